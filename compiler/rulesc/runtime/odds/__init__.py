"""Exact odds: a solver over weighted states, and the counts of what dice and draws can give."""
