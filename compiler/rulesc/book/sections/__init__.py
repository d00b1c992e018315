"""Each kind of rule as a section of the document tree."""
