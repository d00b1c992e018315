"""Rewrites a procedure's steps into others that do the same, and that read as a rulebook would put them."""
