"""What only the meaning of merged layers shows: whose name is whose, their conflicts, and whose fault a fault is."""
