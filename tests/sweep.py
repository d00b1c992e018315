"""Takes a rule through every interface, and holds them all to one answer. A new interface is a new method here."""

import dataclasses
import importlib
import json
import math
from collections import Counter
from fractions import Fraction
from operator import attrgetter

from in_node import Parity, TooLarge, as_json
from opinion import Opinion, python_name
from support import cli

TIMES = 300
# More outcomes than this are compared through their outputs alone, since printing them all takes seconds.
MOST_OUTCOMES = 3_000
MOST_PATHS = 2
MOST_PAUSES = 5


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


def is_pause(done):
    return done.exit_code == 1 and done.stdout.startswith('{"choice": ')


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
        elif self.rule["kind"] == "table" and self.rule["rows"]:
            assert self.command("run", name=f"{name}.{self.rule['rows'][0]['id']}").exit_code == 0
            self.given = {} if self.described.rolls else self.keys()
            if not self.given and not self.described.rolls:
                return
        else:
            if self.rule["kind"] == "record":
                self.javascript.ask_record(self.rule, self.rng)
            return
        try:
            self.run()
            if self.rule.get("chooses"):
                self.converse()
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
        assert done.exit_code == 0 or done.stderr.startswith("error: ") or is_pause(done), done.output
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

    def converse(self):
        """Answers each choice at random, going on from only what the last command printed."""
        dice, choices = [], []
        for _ in range(MOST_PAUSES):
            options = ["--dice", ",".join([*map(str, dice), "..."]), "--seed", self.rng.randrange(1000), "--ask"]
            options += ["--choose", ", ".join(map(typed, choices))] if choices else []
            done = self.command("run", *options, "--json", given=self.given)
            if not done.stdout:
                assert "answer" not in done.stderr, done.stderr
                return
            told = json.loads(done.stdout)
            assert told["dice"][: len(dice)] == dice and len(told["choices"]) == len(choices)
            dice, choices = told["dice"], told["choices"]
            if not is_pause(done):
                result = self.described.run(self.parsed(self.given), dice=dice, choices=choices)
                assert key_of(told["result"]) == key_of(as_json(result, self.lang))
                return
            choice = told["choice"]
            values = [option["value"] for option in choice["options"]]
            taken = self.rng.sample(values, self.rng.randint(choice["least"], choice["most"]))
            choices.append(taken if choice["takes_list"] else taken[0])
            self.done["choice"] += 1

    def package_odds(self, given):
        """Each result with its chance, or None if they are refused."""
        try:
            odds = self.described.odds(self.parsed(given))
        except self.package.RuleError:
            return None
        self.results, self.slack = odds, odds.unresolved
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
        if expected is None and self.rule.get("chooses"):
            return  # a choice with no habit ends a simulation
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
        for path in self.paths():
            self.odds_of_path(path)
        if part := self.part_of_input():
            self.give_part(*part, expected, output, of)

    def paths(self):
        """Some that lead into its records, to a field or to a derived one, each as its ids."""

        def below(slots):
            for slot in (slot for slot in slots if not slot.get("optional")):
                record = self.export["rules"].get(slot["type"], {})
                names = [*(field["id"] for field in record.get("fields", [])), *record.get("formulas", {})]
                yield from ([slot["id"], name] for name in names if "fields" in record and "." not in name)
                yield from ([slot["id"], *path] for path in below(record.get("fields", [])))

        found = list(below(slot for slot in self.rule.get("outputs", []) if slot["id"] != "result"))
        return self.rng.sample(found, min(len(found), MOST_PATHS))

    def odds_of_path(self, path):
        """The rules are cut down to what it reads, which must change no chance."""
        read = attrgetter(".".join(map(python_name, path)))
        try:
            expected = [(as_json(read(result), self.lang), chance) for result, chance in self.results.items()]
        except self.package.RuleError:
            return  # a derived field may refuse
        self.assert_same_chances(self.document("odds", "--of", ".".join(path)), expected)
        self.done["path"] += 1

    def part_of_input(self):
        """An input that is a record, and one of its whole numbers."""
        records = {slot["id"]: self.export["rules"].get(slot["type"], {}) for slot in self.rule.get("inputs", [])}
        found = [
            (name, field["id"])
            for name, value in self.given.items()
            for field in records.get(name, {}).get("fields", [])
            if value and field["type"] == "int" and value[field["id"]] is not None
        ]
        return found and self.rng.choice(found)

    def give_part(self, name, field, expected, output, of):
        part = f"{name}.{field}={self.given[name][field]}"
        others = self.given | {name: {key: value for key, value in self.given[name].items() if key != field}}
        self.assert_same_chances(self.document("odds", part, *of, given=others), expected, output)
        (case,) = self.document("odds", *of, "--vary", part, given=others)["cases"]
        self.assert_same_chances(case, expected, output)
        self.done["part"] += 1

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
