"""From the model to the program that a target prints, once for all targets.

| Pass | Does |
|---|---|
| `shorthand/` | says actions, effects, tracks and `distinct` in the simple steps of the model |
| `flat` | gives a formula, a formula column and a procedure one shape: a list of simple steps |
| `costs`, `conventions` | find what must count its work, and how each function is called |
| `scaled`, `arithmetic`, `expressions`, `statements` | keep fractions out of the arithmetic, and meter it |
| `random_results`, `messages` | turn random results into plain cases, and messages into templates in every language |
| `hoist_rolls`, `odds/` | give each roll a step, and turn steps into states that move between tallies |
| `risks`, `odds/narrow` | leave out the steps that a question does not need, and that cannot refuse the call |
| `descriptions` | gathers the names, limits and defaults that a package tells its callers |
| `explain/` | adds the events of a trace to the plain routine, and gathers their plan |
"""

from .ruleset import Lowered

__all__ = ["Lowered"]
