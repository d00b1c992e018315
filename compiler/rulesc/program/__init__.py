"""The typed tree that a target prints. Every decision that two targets would share is already made in it."""
