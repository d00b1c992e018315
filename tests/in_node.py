"""Holds generated JavaScript to generated Python: results, refusals, explanations and odds."""

import contextlib
import dataclasses
import json
import random
import re
import subprocess
from collections.abc import Mapping
from fractions import Fraction
from inspect import signature
from pathlib import Path

from opinion import derived_fields, python_name

FORMS = ("text", "brief", "markdown", "bbcode")


class TooLarge(Exception):
    pass


def as_json(value, lang):
    if dataclasses.is_dataclass(value):
        return {re.sub(r"(?<=[a-z])_$", "", name): as_json(part, lang) for name, part in vars(value).items()}
    if isinstance(value, Mapping):
        return {str(key): as_json(part, lang) for key, part in value.items()}
    if isinstance(value, tuple | list):
        return [as_json(item, lang) for item in value]
    if isinstance(value, str):
        return value.to(lang) if type(value).__name__ == "Text" else str(value)
    if isinstance(value, int | float) and abs(value) >= 2**53:
        raise TooLarge
    return float(value) if isinstance(value, Fraction) else value


class Parity:
    def __init__(self, opinion, folder):
        self._opinion, self._folder = opinion, folder
        self._calls, self._expected = [], []

    def _add(self, how, rule, given, lang, work, dice=None):
        package = self._opinion.package
        try:
            expected = {"gives": work()}
        except package.RuleError as problem:
            expected = {"refusal": problem.text.to(lang), "isInput": isinstance(problem, package.InputError)}
        except TooLarge:
            refusal = "a result is too large for JavaScript, whose whole numbers are exact only up to 2^53"
            expected = {"refusal": refusal, "isInput": False}
        inputs = {name: as_json(given[python_name(name)], lang) for name in rule["given"]}
        self._calls.append({"how": how, "rule": rule["id"], "given": inputs, "dice": dice, "lang": lang})
        self._expected.append(expected)

    def ask(self, rule, given, rng, with_odds=False):
        opinion, name = self._opinion, python_name(rule["id"])
        ours, lang = opinion.for_python(rule, given), rng.choice(opinion.export["languages"])
        rule, faces = {**rule, "given": given}, []

        try:
            faces = list(getattr(opinion.explain, name)(**ours, dice=random.Random(rng.random())).dice)
        except opinion.package.RuleError:
            faces = [1] * 60 if rule["rolls"] else []

        def explained():
            told = getattr(opinion.explain, name)(**ours, dice=faces, lang=lang)
            steps = [dataclasses.asdict(step) for step in told.steps]
            forms = [told.render(form) for form in FORMS]
            return {
                "result": as_json(told.result, lang),
                "dice": faces,
                "steps": steps,
                "summary": told.summary,
                "forms": forms,
            }

        def plain():
            return as_json(getattr(opinion.rules, name)(**ours, **({"dice": faces} if rule["rolls"] else {})), lang)

        def odds():
            found = getattr(opinion.odds, name)(**ours)
            outcomes = [{"result": as_json(result, lang), "chance": str(chance)} for result, chance in found.items()]
            return {"outcomes": outcomes, "unresolved": str(found.unresolved)}

        self._add("explain", rule, ours, lang, explained, faces)
        if hasattr(opinion.rules, name):
            self._add("plain", rule, ours, lang, plain, faces)
        if with_odds:
            self._add("odds", rule, ours, lang, odds)

    def ask_table(self, table, rng):
        """Compares the explanations of a roll on it, and of looking up each of some numbers."""
        explained = getattr(self._opinion.explain, python_name(table["id"]), None)
        lang = rng.choice(self._opinion.export["languages"])
        asked = []
        if hasattr(explained, "roll"):
            told = explained.roll(dice=rng, lang=lang)
            asked.append(({"how": "roll", "dice": told.dice}, told))
        for _ in range(4 if explained else 0):
            keys = [rng.randint(-2, 12) for name in signature(explained.lookup).parameters if name != "lang"]
            try:
                getattr(self._opinion.rules, python_name(table["id"])).lookup(*keys)
            except self._opinion.package.RuleError:
                continue
            asked.append(({"how": "lookup", "given": keys}, explained.lookup(*keys, lang=lang)))
        self._calls += [{**call, "rule": table["id"], "lang": lang} for call, _ in asked]
        self._expected += [{"gives": str(told)} for _, told in asked]
        return len(asked)

    def ask_record(self, record, rng):
        """Compares the derived fields of a random one."""
        opinion, lang = self._opinion, self._opinion.export["languages"][0]
        with contextlib.suppress(opinion.package.RuleError, TooLarge):
            made = opinion.made_in_python(record, opinion.random_value(rng, {"type": record["id"]}))
            call = {"how": "derived", "rule": record["id"], "given": as_json(made, lang)}
            for name in derived_fields(record):
                self._expected.append({"gives": as_json(getattr(made, python_name(name)), lang)})
                self._calls.append({**call, "field": name})

    def check(self):
        asked = json.dumps({"folder": str(self._folder), "calls": self._calls})
        line = ["node", Path(__file__).with_suffix(".js")]
        done = subprocess.run(line, input=asked, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == 0, done.stderr
        wrong = [
            each
            for each in zip(self._calls, json.loads(done.stdout), self._expected, strict=True)
            if each[1] != each[2]
        ]
        for call, found, expected in wrong:
            assert found == expected, (call, len(wrong))
