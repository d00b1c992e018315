"""Everyday ways of saying common expressions. Each gives None where it does not fit, and the plain wording is used.

A language has them only if it has the `idiom.` phrases, so a translation without those stays in one language.
"""
