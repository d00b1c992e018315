"""What an example tells, and in which words. `sections/examples.py` puts its sentences together."""
