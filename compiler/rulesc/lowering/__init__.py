"""From the model to the program that a target prints, once for all targets.

| Pass | Does |
|---|---|
| `flat` | gives a formula, a formula column and a procedure one shape: a list of simple steps |
| `costs`, `conventions` | find what must count its work, and how each function is called |
| `scaled`, `arithmetic`, `expressions`, `statements` | keep fractions out of the arithmetic, and meter it |
| `separating`, `rounds`, `liveness`, `hands`, `two_hands`, `odds` | turn steps into states that move between tallies |
| `risks`, `narrowing` | leave out the steps that a question does not need, and that cannot refuse the call |
| `descriptions` | gathers the names, limits and defaults that a package tells its callers |
| `labels`, `working`, `explanations` | add the notes that an explanation is made from |
"""

from .ruleset import Lowered

__all__ = ["Lowered"]
