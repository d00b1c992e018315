"""Best play: the answers that make the mean of some measure highest, found exactly.

| File | Does |
|---|---|
| `graph` | notes where each state of a rule leads, as generated code sweeps through them |
| `answers` | lists the answers to one choice |
| `solver` | goes backwards for what each state is worth, and then forwards by the best answers |
| `decisions` | lists the choices that best play comes to, each with all that is known there |
"""
