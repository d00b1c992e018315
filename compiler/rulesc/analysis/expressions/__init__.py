"""Name resolution, type checking and constant folding of one expression."""
