"""What generated rules need at run time. Standard library only: a copy goes into every generated package."""
