"""Values as a reader of one language expects them. The book and the command line use this too."""
