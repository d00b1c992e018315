"""The sentences of a formula or a procedure."""
