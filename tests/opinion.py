"""Holds generated Python to the interpreter: plain calls, explanations and odds."""

import contextlib
import dataclasses
import heapq
import inspect
import json
import keyword
import random
import re
from enum import Enum
from fractions import Fraction

import jsonschema_rs
import pytest

from interpreter import PROBLEM, Fields, Interpreter, Map, Row
from interpreter_dice import Joined, Pool, Refused, read_dice, total
from support import ROOT, every_replay

REFUSED = "refused"
EXPORT = jsonschema_rs.validator_for(json.loads((ROOT / "schemas" / "export.schema.json").read_bytes()))


def python_name(name):
    return f"{name}_" if keyword.iskeyword(name) or name in ("dice", "lang") else name


def takes_dice(rule):
    return rule["rolls"] or rule.get("chooses", False)


def derived_fields(record):
    return [name for name in record.get("formulas", {}) if "." not in name]


def _dice_print(dice):
    """Rolls are compared by what they give, since one may be written in several ways."""
    rng = random.Random(1)
    return "dice", *(total(dice, lambda sides, lowest=1: lowest + rng.randrange(sides)) for _ in range(8))


class _NeedsFace(Exception):
    pass


def likeliest_replays(call, most):
    """The chance of each result of `call(die)` over the likeliest ways to throw it, and the chance of all the rest."""
    chances, waiting = {}, [(1, ())]
    for _ in range(most):
        if not waiting:
            break
        one_in, faces = heapq.heappop(waiting)
        rest = iter(faces)

        def die(sides, lowest=1, rest=rest):
            face = next(rest, None)
            if face is None:
                raise _NeedsFace(range(lowest, lowest + sides))
            return face

        try:
            result = call(die)
            chances[result] = chances.get(result, 0) + Fraction(1, one_in)
        except _NeedsFace as need:
            for face in need.args[0]:
                heapq.heappush(waiting, (one_in * len(need.args[0]), (*faces, face)))
    return chances, 1 - sum(chances.values())


def check_chances(odds, expected, about):
    """Either side may have left some throws untried, so neither may give an outcome more than the other allows."""
    untried = 1 - sum(expected.values())
    assert sum(odds.values()) + odds.unresolved == 1 and odds.unresolved < 1e-9, about
    assert untried or not odds.unresolved, about
    for outcome in {*odds, *expected}:
        assert -odds.unresolved <= odds.get(outcome, 0) - expected.get(outcome, 0) <= untried, (about, outcome)


def from_interpreter(value):
    if isinstance(value, Row):
        return value.id
    if isinstance(value, Pool | Joined):
        return _dice_print(value)
    if isinstance(value, Fields):
        return tuple(from_interpreter(part) for _, part in value.pairs)
    if isinstance(value, Map):
        return tuple((row.id, from_interpreter(part)) for row, part in value.as_dict().items())
    if isinstance(value, tuple):
        return tuple(map(from_interpreter, value))
    return _as_given_out(value)


def _as_given_out(value):
    """A `number` comes out as a float, and the interpreter does not tell a whole one from an `int`."""
    is_huge = isinstance(value, int) and abs(value) > 2**52
    return float(value) if isinstance(value, Fraction) or is_huge else value


def from_python(value):
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str):
        return _dice_print(read_dice(value)) if type(value).__name__ == "Dice" else str(value)
    if dataclasses.is_dataclass(value):
        parts = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        if "problems" in parts:
            parts["problems"] = (PROBLEM,) * len(parts["problems"])
        return tuple(map(from_python, parts.values()))
    if isinstance(value, dict):
        return tuple((row.value, from_python(part)) for row, part in value.items())
    assert type(value) in (tuple, int, bool, type(None)) or isinstance(value, float), value
    return tuple(map(from_python, value)) if isinstance(value, tuple) else _as_given_out(value)


class Opinion:
    def __init__(self, export, package, rules, odds, explain):
        self.export, self.package = export, package
        self.rules, self.odds, self.explain = rules, odds, explain
        self.interpreter = Interpreter(export)

    @classmethod
    def of(cls, game):
        """For a `Built` game, whose export must fit its schema."""
        EXPORT.validate(game.json())
        return cls(game.json(), game.package, game.rules, game.odds, game.explain)

    def functions(self):
        return [rule for rule in self.export["rules"].values() if rule["kind"] in ("formula", "procedure")]

    def tables(self):
        return [rule for rule in self.export["rules"].values() if rule["kind"] == "table"]

    def records(self):
        return [rule for rule in self.export["rules"].values() if rule["kind"] == "record"]

    def random_value(self, rng, slot, kind=None):
        """A value in the export's form."""
        if kind is None and slot.get("optional") and rng.random() < 0.3:
            return None
        kind = kind or slot["type"]
        if self.export["rules"].get(kind.split()[-1], {}).get("rows") == []:
            return {} if kind.startswith("map of ") else [] if kind.startswith("list of ") else None
        if kind in ("int", "number"):
            low = int(Fraction(slot.get("min", min(-2, Fraction(slot.get("max", 0))))))
            value = rng.randint(low, min(low + rng.choice([4, 14]), int(Fraction(slot.get("max", low + 14)))))
            if kind == "number" and rng.random() < 0.4:
                value += Fraction(rng.choice([1, 5]), rng.choice([2, 3, 10]))
                return str(min(value, Fraction(slot.get("max", value))))
            return value
        if kind in ("bool", "text", "dice"):
            words = dict.fromkeys(self.export["languages"], "words")
            return rng.choice({"bool": [True, False], "text": [words], "dice": ["1d4", "2d6+1", "1d6*2-1d4"]}[kind])
        if kind.startswith("list of "):
            return [self.random_value(rng, slot, kind.removeprefix("list of ")) for _ in range(rng.randrange(4))]
        if found := re.fullmatch(r"map of (\S+) to (.*)", kind):
            rows = [row["id"] for row in self.export["rules"][found[1]]["rows"] if rng.random() < 0.9]
            return {row: self.random_value(rng, slot, found[2]) for row in rows}
        rule = self.export["rules"][kind]
        if rule["kind"] == "table":
            return rng.choice(rule["rows"])["id"]
        return self._random_record(rng, rule)

    def _random_record(self, rng, rule):
        """Nearly always one that is within the limits of its tracks, since any other is refused."""
        fields = {
            field["id"]: field["default"]
            if "default" in field and rng.random() < 0.5
            else self.random_value(rng, field)
            for field in rule["fields"]
        }
        tracks = [field["id"] for field in rule["fields"] if field.get("track")]
        if tracks and rng.random() < 0.98:
            with contextlib.suppress(Refused):
                settled = dict(self.interpreter.settled(self.interpreter.read(fields, rule["id"])).pairs)
                fields |= {name: settled[name] for name in tracks}
        return fields

    def random_inputs(self, rng, rule):
        """Often an example's, with one changed, so that rules with many conditions get past them."""
        slots = rule["inputs"]
        if rule["examples"] and slots and rng.random() < 0.5:
            changed = rng.choice(slots)
            return rng.choice(rule["examples"])["given"] | {changed["id"]: self.random_value(rng, changed)}
        return {
            slot["id"]: self.random_value(rng, slot) for slot in slots if "default" not in slot or rng.random() < 0.4
        }

    def _for_python(self, value, kind):
        if (
            value is None
            or kind in ("bool", "int", "dice")
            or kind in self.export["rules"]
            and self.export["rules"][kind]["kind"] == "table"
        ):
            return value
        if kind in ("number", "text"):
            return Fraction(value) if kind == "number" else value[self.export["languages"][0]]
        if kind.startswith("list of "):
            return [self._for_python(item, kind.removeprefix("list of ")) for item in value]
        if found := re.fullmatch(r"map of \S+ to (.*)", kind):
            return {key: self._for_python(item, found[1]) for key, item in value.items()}
        return {
            field["id"]: self._for_python(value[field["id"]], field["type"])
            for field in self.export["rules"][kind]["fields"]
        }

    def _both_forms(self, rule, given):
        kinds = {slot["id"]: slot["type"] for slot in rule["inputs"]}
        self.interpreter.language = self.export["languages"][0]
        theirs = {name: self.interpreter.read(value, kinds[name]) for name, value in given.items()}
        return theirs, {python_name(name): self._for_python(value, kinds[name]) for name, value in given.items()}

    def for_python(self, rule, given):
        return self._both_forms(rule, given)[1]

    def _expected(self, rule, given, die, language=None):
        self.interpreter.language = language or self.export["languages"][0]
        try:
            return from_interpreter(self.interpreter.run(rule["id"], given, die))
        except Refused:
            return REFUSED

    def check_call(self, rule, given, rng):
        """Gives whether the call had a result."""
        theirs, ours = self._both_forms(rule, given)
        faces = []

        def die(sides, lowest=1):
            faces.append(lowest + rng.randrange(sides))
            return faces[-1]

        expected = self._expected(rule, theirs, die)
        plain, told = (getattr(module, python_name(rule["id"])) for module in (self.rules, self.explain))
        dice = {"dice": faces} if takes_dice(rule) else {}
        if expected == REFUSED:
            # Either may find the fault a few dice later than the other, but not a lack of dice.
            for function in (plain, told):
                with pytest.raises(self.package.RuleError) as refusal:
                    function(**ours, **({"dice": [*faces, *[1] * 200]} if dice else {}))
                assert "too many dice" not in str(refusal.value)
            return False
        result = plain(**ours, **dice)
        assert from_python(result) == expected, (rule["id"], given, faces)
        for language in self.export["languages"]:
            if "lang" in inspect.signature(plain).parameters:
                replay = iter(faces)
                expected = self._expected(rule, theirs, lambda *_, replay=replay: next(replay), language)
                result = plain(**ours, **dice, lang=language)
                assert from_python(result) == expected, (rule["id"], given, faces, language)
            explanation = told(**ours, **dice, lang=language)
            assert (explanation.result, list(explanation.dice)) == (result, faces)
            assert explanation.steps and not re.search(r"[{}]", str(explanation)), str(explanation)
        return True

    def made_in_python(self, record, value):
        fields = self._for_python(value, record["id"])
        return getattr(self.rules, python_name(record["id"]))(**{python_name(key): fields[key] for key in fields})

    def check_record(self, record, value):
        """As a program makes it, and reads its derived fields."""
        self.interpreter.language = self.export["languages"][0]
        theirs = self.interpreter.read(value, record["id"])
        try:
            self.interpreter.check_limits(theirs, {})
        except Refused:
            with pytest.raises(self.package.RuleError):
                self.made_in_python(record, value)
            return
        ours = self.made_in_python(record, value)
        assert from_python(ours) == from_interpreter(theirs), value
        for name in derived_fields(record):
            try:
                found = from_python(getattr(ours, python_name(name)))
            except self.package.RuleError:
                found = REFUSED
            assert found == self._expected(record["formulas"][name], {"#row": theirs}, None), (name, value)

    def check_odds(self, rule, given, most):
        """Gives whether there were few enough ways to try them all."""
        theirs, ours = self._both_forms(rule, given)
        expected = every_replay(lambda die: self._expected(rule, theirs, die), most)
        if expected is None:
            return False
        function = getattr(self.odds, python_name(rule["id"]))
        if REFUSED in expected:
            with pytest.raises(self.package.RuleError):
                pytest.fail(f"{rule['id']} of {given} has odds, {function(**ours)}, though it can be refused")
            return True
        odds = function(**ours)
        assert sum(odds.values()) == 1 and not odds.unresolved
        assert dict(odds.map(from_python)) == expected, (rule["id"], given)
        return True

    def check_likeliest_odds(self, rule, given, most):
        """For dice that may have no end to their throws. Gives whether there were odds to compare."""
        theirs, ours = self._both_forms(rule, given)
        expected, untried = likeliest_replays(lambda die: self._expected(rule, theirs, die), most)
        try:
            odds = getattr(self.odds, python_name(rule["id"]))(**ours)
        except self.package.RuleError:
            assert REFUSED in expected or untried, (rule["id"], given)
            return False
        assert REFUSED not in expected, (rule["id"], given)
        check_chances(odds.map(from_python), expected, (rule["id"], given))
        return True
