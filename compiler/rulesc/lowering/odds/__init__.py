"""The passes that only odds need: fewer outputs, fewer live variables, and hands that are counted and not listed."""
