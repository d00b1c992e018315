"""From located trees to the model: names, types, constants, unset variables, table coverage and cycles.

The files, in the order in which they build on one another:

- `faults`, `bindings`, `declarations`, `wordings`, `resolver`, `call_graph`: bookkeeping.
- `types`, `terms`, `totals`, `coverage`, `ranges`, `axes`, `shapes`: what is known of a rule before any value.
- `scope`, `prose_queue`: the variables at one point of a rule, and the prose that waits to name them.
- `definitions`: the interface to values and functions, which are worked out on demand since they need each other.
- `data`, `bounds`, `slots`, `headers`, `variables`, `folding`: data and constants.
- `environment`, `excerpt`, `type_rules`, `names`, `calls`, `checker`: expressions.
- `prose`, `steps`, `formulas`, `procedures`, `results`, `circles`, `sharing`, `row_ranges`, `tables`, `two_way`,
  `examples`: the kinds of rule.
- `collisions`, `row_order`: the conflicts between layers that only their meaning shows.
- `analyser` connects all these and implements `definitions`; `ruleset` assembles the result.
"""

from .ruleset import Analysed, analyse

__all__ = ["Analysed", "analyse"]
