"""Any change to the logic under a sentence, or in a hidden step, fails `check --strict`."""

import random
import re

import pytest

import rulesc
from support import cli, write

# All that stands between « and » is logic that the page does not show.
GAME = """\
format: 2
id: game
rules:
  cap: {value: 3}
  top: {value: 9}
  Task:
    columns: [{target: int}, {strain: {type: int, hidden: true, inputs: [{a: int}]}}]
    rows:
      plain: {target: 7, strain: "«a + 1»"}
      hard: {target: 12, strain: "«max(a, 2) * d4»"}
  Pack: {hidden: true, fields: [{size: {type: int, default: «2», max: «50»}}]}
  limit: {hidden: true, value: "«cap * 2 + Task.hard.target»"}
  inner: {hidden: true, inputs: [{a: int}, {b: {type: int, default: «4»}}], value: "«floor(a / 3) - b»"}
  outer:
    hidden: true
    inputs: [{a: {type: int, min: «1»}}]
    outputs: [{result: {type: int, default: «5»}}]
    steps:
      - when: "«a > 2 and true»"
        then: [{result: "«inner(a) + Pack().size»"}]
  worded: {inputs: [{a: int}, {b: int}], value: "«a + 2d6kh1 if a >= b else min(b, limit)»", say: Work it out.}
  test:
    inputs: [{a: int}, {b: int}, {task: Task}]
    outputs: [{total: int}, {marks: list of int}, {spent: {type: int, hidden: true, default: «0»}}]
    steps:
      - {require: "«a + b > 0 or false»", say: Too weak.}
      - {flag: "«1 <= a < top»", say: Odd.}
      - {total: "«3d6! + outer(a) * task.strain(b)»", say: Roll.}
      - {marks: "«[n * 2 for n in 1..4 if n != b]»", hidden: true}
      - {"marks[«1»]": "«sum(marks) - (a)d6»", hidden: true}
      - for: n
        in: "«1..cap»"
        while: "«total < 30»"
        do:
          - when: "«n == 2»"
            then: [{total: "«total + Task.plain.target»"}]
            otherwise: [{spent: "«spent + 1»", hidden: true}]
        say: Keep going.
      - cases:
          - {when: "«total >= task.target»", then: [{total: "«ceil(total / 2)»"}], say: Halve it.}
          - {otherwise: [{total: "«total - 1»"}], say: Lower it.}
      - when: "«a == b»"
        then: [{spent: "«7»", hidden: true}]
"""
ALIKE = ["a b", "+ - *", "< <= > >= == !=", "and or", "true false", "min max", "floor ceil", "cap top", "plain hard"]
ALIKE += ["kh kl", "sum count"]
TOKEN = re.compile(r"\d+|[<>=!]=|[-+*<>!]|[A-Za-z]+")
SITES = [token for part in re.finditer("«(.*?)»", GAME) for token in TOKEN.finditer(GAME, *part.span(1))]


def mutated(token, chance):
    """Another token for this one's place, or None if it has no fellow."""
    if token.isdigit():
        return str(int(token) + chance.randint(1, 3))
    if token == "!":
        return ""
    others = [other for group in map(str.split, ALIKE) if token in group for other in group if other != token]
    return chance.choice(others) if others else None


@pytest.mark.parametrize("seed", [1, 2])
def test_every_token_is_watched(seed, tmp_path):
    def saved(text):
        return write(tmp_path / "game.yaml", re.sub("[«»]", "", text))

    cli("review", saved(GAME), "--accept")
    assert rulesc.check(saved(GAME), strict=True).ok
    chance, noticed = random.Random(seed), 0
    for site in SITES:
        if (token := mutated(site[0], chance)) is not None:
            result = rulesc.check(saved(GAME[: site.start()] + token + GAME[site.end() :]), strict=True)
            assert not result.ok, (GAME[site.start() - 20 : site.end() + 20], token)
            noticed += {fault.code for fault in result.diagnostics} == {"stale-sentence"}
    # The few others are no longer valid rules, such as those that name a `b` where there is none.
    assert noticed > 80
