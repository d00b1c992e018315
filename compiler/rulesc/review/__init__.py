"""Keeps an editor's sentences, and the steps that are hidden, true to the logic."""
