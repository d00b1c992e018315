"""A difference between two rulesets as a document: the house-rules handout, and what `diff` prints."""
