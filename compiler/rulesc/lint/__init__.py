"""Warnings about rules that are sound, and still unlikely to be what was meant. Each is given only when it is sure.

| File | Job |
|---|---|
| `intervals` | the least and the most that a value can be |
| `range_analysis` | follows a rule with those, to find cases that are never taken and look-ups that seem to miss |
| `possible` | follows one call to its end, to tell a very rare result from an impossible one |
| `no_effect` | `no-effect` |
| `units` | `mixed-units` |
| `braces` | `unrolled-braces` |

A look-up that seems to miss is only a suspect: `execute/counterexamples.py` looks for a call that really does.
"""
