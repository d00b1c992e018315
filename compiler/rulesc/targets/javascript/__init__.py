"""Prints a lowered program as an npm package. Its runtime is `runtime/`, which has the same subfolders as Python's."""
