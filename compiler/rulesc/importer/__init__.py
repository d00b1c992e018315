"""Turns a spreadsheet into a chapter, and says what it assumed on the way."""
