"""Which variables are still to be read at each point of a rule. A state need hold no others."""

from __future__ import annotations

from typing import assert_never

from ...model.expressions import variables_in
from .. import flat


class Liveness:
    def __init__(self, steps: flat.Steps, outputs: set[str]) -> None:
        self._outputs = outputs
        # By the identity of the step, since two steps may be alike.
        self._before: dict[int, set[str]] = {}
        self._after: dict[int, set[str]] = {}
        self._at_head: dict[int, set[str]] = {}
        self._round_reads: dict[int, set[str]] = {}
        self._block(steps, outputs, set())

    def before(self, step: flat.Step) -> set[str]:
        return self._before[id(step)]

    def after(self, step: flat.Step) -> set[str]:
        return self._after[id(step)]

    def at_head(self, loop: flat.Repeat) -> set[str]:
        """Between one round and the next."""
        return self._at_head[id(loop)]

    def _block(self, steps: flat.Steps, live: set[str], after_loop: set[str]) -> set[str]:
        for step in reversed(steps):
            self._after[id(step)] = live
            live = self._before[id(step)] = self._step(step, live, after_loop)
        return live

    def _read_by_a_round(self, loop: flat.Repeat) -> set[str]:
        """It is the same whatever follows the loop. Finding it anew would double the work with each level of loops."""
        if id(loop) not in self._round_reads:
            self._round_reads[id(loop)] = self._block(loop.steps, set(), set()) - {loop.item.name}
        return self._round_reads[id(loop)]

    def _step(self, step: flat.Step, live: set[str], after_loop: set[str]) -> set[str]:
        match step:
            case flat.Stop():
                return self._outputs
            case flat.LeaveUnless():
                return live | after_loop | flat.reads(step)
            case flat.Branch():
                return flat.reads(step).union(*(self._block(block, live, after_loop) for block in flat.blocks_in(step)))
            case flat.Repeat():
                head = self._at_head[id(step)] = live | self._read_by_a_round(step)
                self._block(step.steps, head, live)
                return head | variables_in(step.items)
            case flat.Set() | flat.SetPart() | flat.Draw() | flat.Require() | flat.Flag() | flat.Instruct():
                return live.difference(flat.writes(step)) | flat.reads(step)
        assert_never(step)
