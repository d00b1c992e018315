"""The same games as Markov decision processes in the PRISM language, for the model checker Storm."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import stormpy

_FACES = range(1, 7)


def solver(model: str, formula: str) -> Callable[[], Fraction]:
    """It builds the model and checks it, in exact arithmetic. The text is parsed beforehand."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "game.prism")
        path.write_text(f"mdp\n{model}", "utf-8")
        program = stormpy.parse_prism_program(str(path))
    formulas = stormpy.parse_properties(formula, program)

    def solve() -> Fraction:
        built = stormpy.build_model[stormpy.Rational](program, formulas)
        return Fraction(str(stormpy.model_checking(built, formulas[0]).get_value(built.initial_states[0])))

    return solve


def five_alike() -> Callable[[], Fraction]:
    """A hand is how many dice show each face. Dice are picked up, and thrown, one at a time."""
    counts = "\n".join(f"n{face} : [0..5] init 0;" for face in _FACES)
    throw = " + ".join(f"1/6 : (n{face}'=min(n{face}+1,5)) & (held'=held-1)" for face in _FACES)
    pick_up = "\n".join(
        f"[] picking & face={face} & n{face}>0 & held<5 -> (n{face}'=n{face}-1) & (held'=held+1);" for face in _FACES
    )
    alike = " | ".join(f"n{face}=5" for face in _FACES)
    model = f"""
        module game
        {counts}
        held : [0..5] init 5; left : [0..2] init 2; picking : bool init false; face : [1..6] init 1;
        [] !picking & held>0 -> {throw};
        [] !picking & held=0 & left>0 -> (picking'=true) & (left'=left-1);
        {pick_up}
        [] picking & face<6 -> (face'=face+1);
        [] picking & face=6 -> (face'=1) & (picking'=false);
        [] !picking & held=0 & left=0 -> true;
        endmodule
        label "alike" = !picking & held=0 & left=0 & ({alike});
    """
    return solver(model, 'Pmax=? [F "alike"]')


def pig(throws: int) -> Callable[[], Fraction]:
    more = " + ".join(f"1/6 : (score'=min(score+{face},{6 * throws})) & (left'=left-1)" for face in range(2, 7))
    model = f"""
        module game
        score : [0..{6 * throws}] init 0; left : [0..{throws}] init {throws}; over : bool init false;
        [] !over & left>0 -> 1/6 : (over'=true) & (score'=0) & (left'=0) + {more};
        [hold] !over -> (over'=true) & (score'=0) & (left'=0);
        [] over -> true;
        endmodule
        rewards [hold] true : score; endrewards
    """
    return solver(model, "Rmax=? [F over]")


def checks(luck: int, times: int) -> Callable[[], Fraction]:
    totals = Counter(first + second + 1 for first, second in product(_FACES, repeat=2))
    roll = " + ".join(f"{ways}/36 : (total'={total})" for total, ways in totals.items())
    spend = "\n".join(
        f"[spend{spent}] total>0 & left>0 & luck>={spent} -> (luck'=luck-{spent}) & (total'=0) & (left'=left-1);"
        for spent in range(luck + 1)
    )
    passes = "\n".join(f"[spend{spent}] total+{spent}>=9 : 1;" for spent in range(luck + 1))
    model = f"""
        module game
        luck : [0..{luck}] init {luck}; left : [0..{times}] init {times}; total : [0..13] init 0;
        [] total=0 & left>0 -> {roll};
        {spend}
        [] left=0 -> true;
        endmodule
        rewards {passes} endrewards
    """
    return solver(model, "Rmax=? [F left=0]")
