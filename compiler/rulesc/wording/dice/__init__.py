"""Dice in words: the rolls of an expression, and those that an editor has typed in a sentence."""
