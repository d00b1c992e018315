"""Prints a lowered program as a Python package. Its runtime is `rulesc/runtime`, which is copied into the package."""
