"""What each programming language needs of its own: names, a table of operations, a printer and a runtime."""
