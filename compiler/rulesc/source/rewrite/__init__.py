"""Changes the data of a YAML or JSON file, and leaves the rest of its text as it is.

`document.py` finds where each value and comment stands, `spelling.py` writes new values, and `editor.py` edits.
"""
