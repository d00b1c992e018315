"""Turns the many decisions of best play into a few lines of advice.

| File | Does |
|---|---|
| `factors` | the values that a player could go by, and the fewest of them that decide a choice |
| `recipes` | ways to answer that suit many cases, such as "9 − Total" or "the most that are alike" |
| `cover` | finds a few conditions, each a handful of thresholds, under which one recipe is right |
| `advisor` | puts those in words, and makes the table for `--json` |
"""
