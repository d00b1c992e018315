"""Expressions, values and prose in words: what the reference, the explanations and the docstrings all say."""
