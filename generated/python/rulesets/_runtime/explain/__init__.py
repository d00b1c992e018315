"""Explanations. The compiler has planned the words and brackets of each step, so little is decided here.

| Module | Does |
|---|---|
| `explainer` | runs the plain rule, and then replays it with a trace |
| `trace` | logs the values of a call as it runs |
| `phrases` | fills the slots of each expression's template |
| `rolls` | words a roll, with each face |
| `clauses` | goes through the log, and makes a clause of each statement |
| `layout` | slices back from the outputs, and sets out the clauses that are left |
| `explanation`, `markup` | hold the lines, and render them for a chat or a forum |
"""
