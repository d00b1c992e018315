"""What `odds` and `simulate` ask of a rule, their answers, and how those are set out."""
