"""Sets out the answers to a question about odds: as bars, a table, CSV, JSON or a chart."""
