"""Takes a rule through every interface, and holds them all to one answer. A new interface is a new method here."""

import dataclasses
import importlib
import json
import math
from collections import Counter
from fractions import Fraction

from in_node import Parity, TooLarge, as_json
from opinion import Opinion
from support import cli

TIMES = 300
# More outcomes than this are compared through their outputs alone, since printing them all takes seconds.
MOST_OUTCOMES = 3_000


def typed(value):
    """A value in the export's form, as it is typed on the command line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)}: {typed(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(typed, value)) + "]"
    return "none" if value is None else json.dumps(value, ensure_ascii=False)


def key_of(result):
    """The same for 2 and 2.0, and for a record in any order."""
    return json.dumps(json.loads(json.dumps(result), parse_int=float), sort_keys=True)


def chances_in(document):
    found = Counter()
    for outcome in document["outcomes"]:
        found[key_of(outcome["result"])] += Fraction(outcome["chance"])
    return found


class Sweep:
    """`source` is what the commands are given, and `package` and `out` what was built from it."""

    def __init__(self, source, package, out, game, rng):
        self.source, self.package, self.rng = source, package, rng
        self.export = json.loads((out / "json" / game / "ruleset.json").read_bytes())
        modules = [importlib.import_module(f"{package.__name__}.{game}{part}") for part in ("", ".odds", ".explain")]
        self.about = importlib.import_module(f"{package.__name__}.{game}.about")
        self.opinion = Opinion(self.export, package, *modules)
        self.javascript = Parity(self.opinion, out / "javascript" / game)
        self.done, self.last = Counter(), None

    def take(self, name):
        try:
            self._take(name)
        except Exception as problem:
            problem.add_note(f"The last command was {self.last}")
            raise

    def _take(self, name):
        self.rule, self.described = self.export["rules"][name], self.about.RULES[name]
        self.lang = self.rng.choice(self.export["languages"])
        assert self.command("show").exit_code == 0
        is_function = self.rule["kind"] in ("formula", "procedure")
        if is_function or self.described.kind == "constant":
            self.given = self.inputs() if is_function else {}
        elif self.rule["kind"] == "table":
            assert self.command("run", name=f"{name}.{self.rule['rows'][0]['id']}").exit_code == 0
            self.given = {} if self.described.rolls else self.keys()
            if not self.given and not self.described.rolls:
                return
        else:
            return
        try:
            self.run()
            if is_function or not self.given:
                self.odds()
        except TooLarge:
            return  # JSON has no such number
        if is_function:
            self.javascript.ask(self.rule, self.given, self.rng)

    def inputs(self):
        """Inputs that the rule accepts, if any are found."""
        tries = [example["given"] for example in self.rule["examples"] if not example.get("refused")]
        tries += [self.opinion.random_inputs(self.rng, self.rule) for _ in range(8)]
        return next((given for given in tries if self.accepts(given)), tries[0])

    def keys(self):
        tries = [
            {slot.id: slot.choices[0].value if slot.choices else number for slot in self.described.inputs.values()}
            for number in (1, 2, 5, 10)
        ]
        return next((given for given in tries if given and self.accepts(given)), {})

    def accepts(self, given):
        try:
            self.described.run(self.parsed(given), dice=self.rng)
        except self.package.RuleError:
            return False
        return True

    def as_typed(self, given):
        first = self.export["languages"][0]
        is_text = {slot.id for slot in self.described.inputs.values() if slot.type == "text"}
        return {name: typed(value[first] if name in is_text and value else value) for name, value in given.items()}

    def parsed(self, given):
        return self.described.parse(self.as_typed(given))

    def command(self, command, *options, given=None, name=None):
        inputs = [f"{name}={value}" for name, value in self.as_typed(given or {}).items()]
        self.last = [command, self.source, name or self.rule["id"], *inputs, *options, "--lang", self.lang]
        done = cli(*self.last)
        assert done.exit_code == 0 or done.stderr.startswith("error: "), done.output
        self.done[command] += done.exit_code == 0
        return done

    def document(self, command, *options, given=None):
        done = self.command(command, *options, "--json", given=self.given if given is None else given)
        return json.loads(done.stdout) if done.exit_code == 0 else None

    def run(self):
        described, given, seed = self.described, self.parsed(self.given), self.rng.randrange(1000)
        told = self.document("run", "--explain", "--seed", seed)
        if told is None:
            assert self.document("run", "--seed", seed) is None
            return
        dice = told["dice"]
        result = described.run(given, dice=dice)
        assert key_of(told["result"]) == key_of(as_json(result, self.lang))
        if dataclasses.is_dataclass(result):
            assert type(result)(**json.loads(json.dumps(self.package.to_data(result)))) == result
        explanation = described.explain(given, dice=dice, lang=self.lang)
        assert (explanation.summary, explanation.result) == (told["summary"], result)
        plain = self.command("run", "--dice", ",".join(map(str, dice)), given=self.given)
        assert set(described.describe(result, lang=self.lang).splitlines()) <= set(plain.stdout.splitlines())

    def package_odds(self, given):
        """Each result with its chance, or None if they are refused."""
        try:
            odds = self.described.odds(self.parsed(given))
        except self.package.RuleError:
            return None
        self.slack = odds.unresolved
        return [(as_json(result, self.lang), chance) for result, chance in odds.items()]

    def assert_same_chances(self, document, expected, output=None):
        """Exploding dice may be followed further in one than in the other."""
        wanted = Counter()
        for result, chance in expected:
            wanted[key_of(result[output] if output else result)] += chance
        found, slack = chances_in(document), self.slack + Fraction(document["unresolved"])
        assert all(abs(found[key] - wanted[key]) <= slack for key in {*found, *wanted}), (self.given, output)

    def parts(self):
        """The outputs of its result, or the fields."""
        whole = self.export["rules"].get(self.rule.get("type"), self.rule)
        return [slot["id"] for slot in whole.get("outputs", whole.get("fields", [])) if slot["id"] != "result"]

    def odds(self):
        expected = self.package_odds(self.given)
        output = self.rng.choice(self.parts() or [None])
        of = ["--of", output or "result"]
        narrow = self.document("odds", *of)
        sample = self.document("simulate", *of, "--times", TIMES, "--seed", 1)
        assert sample and sample["times"] == TIMES
        if expected is None:
            return
        self.assert_same_chances(narrow, expected, output)
        self.assert_is_likely(sample, narrow)
        if len(expected) <= MOST_OUTCOMES:
            assert self.command("odds", given=self.given).exit_code == 0
            if output:
                self.assert_same_chances(self.document("odds"), expected)
        if self.given:
            self.vary(expected, output, of)

    def vary(self, expected, output, of):
        name = self.rng.choice(list(self.given))
        others = {key: value for key, value in self.given.items() if key != name}
        (case,) = self.document("odds", *of, "--vary", f"{name}={self.as_typed(self.given)[name]}", given=others)[
            "cases"
        ]
        self.assert_same_chances(case, expected, output)

    def assert_is_likely(self, sample, exact):
        chances, counts = chances_in(exact), Counter()
        for outcome in sample["outcomes"]:
            counts[key_of(outcome["result"])] += outcome["count"]
        assert not sample["refused"] and counts.keys() <= chances.keys()
        for key, chance in chances.items():
            assert abs(counts[key] - chance * TIMES) <= 3 + 6 * math.sqrt(TIMES * chance * (1 - chance)), key
