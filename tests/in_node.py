"""Holds generated JavaScript to generated Python: results, refusals, explanations and odds."""

import contextlib
import dataclasses
import importlib
import json
import random
import re
import subprocess
from collections.abc import Mapping
from fractions import Fraction
from inspect import signature
from pathlib import Path

from opinion import derived_fields, python_name, takes_dice

FORMS = ("text", "brief", "markdown", "bbcode")
_MOST_PAUSES = 6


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


def _details_of(problem, lang):
    """What an error says of where the call stopped."""
    if getattr(problem, "sides", 0):
        return {"sides": problem.sides, "purpose": problem.purpose and problem.purpose.to(lang)}
    if not hasattr(problem, "choice"):
        return {}
    choice = {
        name: as_json(getattr(problem.choice, name), lang) for name in ("rule", "id", "text", "who", "least", "most")
    }
    choice["takesList"] = problem.choice.takes_list
    choice["options"] = [
        [_by_ids(_as_answer(problem, each.value)), each.name.to(lang)] for each in problem.choice.options
    ]
    working = problem.working and [problem.working.render(form) for form in FORMS]
    return {"choice": choice, "dice": problem.dice, "choices": _by_ids(problem.choices), "working": working}


def _by_ids(answer):
    """Either target reads a field such as `class` with or without Python's underscore."""
    if isinstance(answer, dict):
        return {re.sub(r"(?<=[a-z])_$", "", name): _by_ids(part) for name, part in answer.items()}
    return list(map(_by_ids, answer)) if isinstance(answer, tuple | list) else answer


def _as_answer(paused, value):
    """As the package that paused would keep it."""
    runtime = type(paused).__module__.rpartition(".")[0]
    return importlib.import_module(f"{runtime}.matching").as_answer(value)


def _random_answer(paused, rng):
    choice = paused.choice
    values = [_as_answer(paused, option.value) for option in choice.options]
    return rng.sample(values, rng.randint(choice.least, choice.most)) if choice.takes_list else rng.choice(values)


class Parity:
    def __init__(self, opinion, folder):
        self._opinion, self._folder = opinion, folder
        self._calls, self._expected = [], []

    def _add(self, how, rule, ours, lang, work, **options):
        package = self._opinion.package
        try:
            expected = {"gives": work()}
        except package.RuleError as problem:
            expected = {"refusal": problem.text.to(lang), "isInput": isinstance(problem, package.InputError)}
            expected |= _details_of(problem, lang)
        except TooLarge:
            refusal = "a result is too large for JavaScript, whose whole numbers are exact only up to 2^53"
            expected = {"refusal": refusal, "isInput": False}
        inputs = {name: as_json(ours[python_name(name)], lang) for name in rule["given"]}
        self._calls.append({"how": how, "rule": rule["id"], "given": inputs, "lang": lang, **options})
        self._expected.append(expected)

    def call(self, rule, given, lang, dice, choices=None, is_decided=False):
        """Compares one call, plain and explained. If it `is_decided`, JavaScript gets its answers from a function."""
        opinion, name = self._opinion, python_name(rule["id"])
        rule, ours = {**rule, "given": given}, opinion.for_python(rule, given)
        answers = {} if choices is None else {"choices": choices}

        def explained():
            told = getattr(opinion.explain, name)(**ours, **answers, dice=dice, lang=lang)
            return {
                "result": as_json(told.result, lang),
                "dice": dice,
                "choices": _by_ids(told.choices),
                "steps": [dataclasses.asdict(step) for step in told.steps],
                "summary": told.summary,
                "forms": [told.render(form) for form in FORMS],
            }

        def plain():
            faces = {"dice": dice} if takes_dice(rule) else {}
            return as_json(getattr(opinion.rules, name)(**ours, **answers, **faces), lang)

        options = {"dice": dice, "choices": choices, "isDecided": is_decided}
        self._add("explain", rule, ours, lang, explained, **options)
        if hasattr(opinion.rules, name):
            self._add("plain", rule, ours, lang, plain, **options)

    def ask(self, rule, given, rng, with_odds=False):
        """Compares a call by its habits and, if it chooses, one with random answers."""
        opinion, name = self._opinion, python_name(rule["id"])
        ours, lang = opinion.for_python(rule, given), rng.choice(opinion.export["languages"])
        try:
            faces = list(getattr(opinion.explain, name)(**ours, dice=random.Random(rng.random())).dice)
        except opinion.package.ChoiceNeeded as paused:
            faces = paused.dice
        except opinion.package.RuleError:
            faces = [1] * 60 if rule["rolls"] else []

        def odds():
            found = getattr(opinion.odds, name)(**ours)
            outcomes = [{"result": as_json(result, lang), "chance": str(chance)} for result, chance in found.items()]
            return {"outcomes": outcomes, "unresolved": str(found.unresolved)}

        self.call(rule, given, lang, faces)
        if with_odds:
            self._add("odds", {**rule, "given": given}, ours, lang, odds)
        if rule.get("chooses"):
            self._converse(rule, given, lang, random.Random(rng.random()))

    def _converse(self, rule, given, lang, rng):
        """Compares each pause of a call, its end, and that end with one face too few."""
        package, explain = self._opinion.package, getattr(self._opinion.explain, python_name(rule["id"]))
        ours, faces, answers = self._opinion.for_python(rule, given), [], []
        for _ in range(_MOST_PAUSES):
            try:
                faces = list(explain(**ours, dice=package.roll_on(faces, rng), choices=answers).dice)
            except package.ChoiceNeeded as paused:
                self.call(rule, given, lang, paused.dice, answers)
                faces, answers = paused.dice, [*paused.choices, _random_answer(paused, rng)]
                continue
            except package.RuleError:
                self.call(rule, given, lang, faces + [1] * 60, answers)
                return
            self.call(rule, given, lang, faces, answers, is_decided=rng.random() < 0.5)
            if faces:
                self.call(rule, given, lang, faces[:-1], answers)
            return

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
