"""Prints a lowered program as an npm package. Its runtime is `runtime/`, which follows Python's file by file."""
