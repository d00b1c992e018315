"""Seeded properties of explanations: nothing that decided a result is missing, the sums add up, and they stay short."""

import contextlib
import importlib
import json
import math
import random
import re
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import settings

from explained import explained, opinion_of, shipped
from opinion import python_name
from random_games import random_game, seeds
from support import GAMES, SHIPPED, Built, built

TRIES = settings().max_examples
WIDTH = 140


def words_of(explanation):
    return " ".join(step.text for step in explanation.steps)


def numbers_in(text):
    return {Fraction(found) for found in re.findall(r"\d+(?:[./]\d+)?", text)}


# What decided the result is shown.


def leaves(opinion, slots, values):
    """The path, slot and value of each input, each entry of a map, and each field of a record."""
    for slot in slots:
        value = values.get(slot["id"], slot.get("default"))
        kind = opinion.export["rules"].get(slot["type"].removeprefix("list of "), {})
        if slot["type"].startswith("map of ") and value:
            inner = slot | {"type": slot["type"].split(" to ", 1)[1], "default": None}
            yield from (((slot["id"], key), inner, part) for key, part in value.items())
            continue
        if "fields" not in kind or value is None:
            yield (slot["id"],), slot, value
            continue
        # A derived field is told by its value, so what it rests on need not be.
        fields = [each for each in kind["fields"] if f'"{each["id"]}"' not in json.dumps(kind.get("formulas"))]
        records = [((index,), item) for index, item in enumerate(value)] if isinstance(value, list) else [((), value)]
        for index, record in records:
            for path, field, part in leaves(opinion, fields, record):
                yield (slot["id"], *index, *path), field, part


def replaced(whole, path, part):
    if not path:
        return part
    copy = whole.copy()
    copy[path[0]] = replaced(whole[path[0]], path[1:], part) if path[1:] else part
    return copy


def is_shown(opinion, slot, value, text):
    language = opinion.export["languages"][0]
    kind = slot["type"]
    if value in (None, False, 0, "0", [], {}):
        return True
    if kind in ("int", "number"):
        return abs(Fraction(value)) in numbers_in(text)
    if kind == "bool":
        return slot["name"][language].lower() in text.lower()
    if kind.startswith(("list of ", "map of ")):
        inner = slot | {"type": re.sub(r"^(list of|map of \S+ to) ", "", kind), "default": None}
        return all(is_shown(opinion, inner, item, text) for item in (value.values() if "map" in kind[:3] else value))
    if "rows" in opinion.export["rules"].get(kind, {}):
        rows = opinion.export["rules"][kind]["rows"]
        if any(row.get("effects") for row in rows):
            return True  # only an effect that acts is told
        name = next(row for row in rows if row["id"] == value).get("name")
        return value == slot.get("default") or not name or name[language] in text
    if kind == "dice":
        return all(sides in text for sides in re.findall(r"d\d+", value))
    return True


def decided_by(rule, path, result):
    """What is updated comes back whole, and may take in a whole record, with the parts that decided nothing."""
    updated = list(map(python_name, rule.get("updates", ())))
    if not updated or (len(path) == 1 and python_name(path[0]) not in updated):
        return result
    return {name: value for name, value in vars(result).items() if name not in updated}


def check_inputs_are_shown(opinion, rule, inputs, explanation, rng):
    inputs = {slot["id"]: slot["default"] for slot in rule["inputs"] if "default" in slot} | inputs
    text = words_of(explanation)
    for path, slot, value in leaves(opinion, rule["inputs"], inputs):
        if is_shown(opinion, slot, value, text):
            continue
        for _ in range(6):
            changed = replaced(inputs, path, opinion.random_value(rng, slot))
            dice = {"dice": explanation.dice} if rule["rolls"] else {}
            # An input that only a habit reads is told by the answer.
            dice |= {"choices": explanation.choices} if explanation.choices else {}
            with contextlib.suppress(opinion.package.RuleError):
                other = getattr(opinion.rules, python_name(rule["id"]))(**opinion.for_python(rule, changed), **dice)
                found, told = (decided_by(rule, path, each) for each in (other, explanation.result))
                assert found == told, f"{rule['id']} {path} {inputs}\n{explanation}"


def check_dice_are_shown(explanation):
    """Each face is among those listed before an "on" and its dice, as often as it was thrown."""
    listed = re.findall(r"((?:−?\d+(?:,| \+| −) )*−?\d+) on [(−\d+×]*(?:exploding )?\d*d", words_of(explanation))
    if " drawn from " in words_of(explanation):
        return  # a draw is shown by what was drawn
    # Rerolled and added dice are shown with arrows and brackets, so there only the numbers are looked for.
    if re.search("rerolling|die added|counting each|dropping the", words_of(explanation)):
        listed = [words_of(explanation)]
    faces = [int(face) for run in listed for face in re.findall(r"\d+", run)]
    for face in map(abs, explanation.dice):
        assert face in faces, f"{explanation.dice}\n{explanation}"
        faces.remove(face)


# The sums add up.

_NUMBER = r"−?\d+(?:[./]\d+)?"
_NOT_PLAIN_ARITHMETIC = re.compile(r"^(but )?at |rounded t|multiple|remainder|\bof\b \d| on ")
_ROUNDINGS = {"rounded down": math.floor, "rounded up": math.ceil}


def _value(terms):
    code = re.sub(r"\d+(?:[./]\d+)?", lambda number: f"Fraction('{number[0]}')", terms)
    return eval(code.translate(str.maketrans("−×÷", "-*/")))


def check_sums(explanation):
    """Reads each "a + b = c" as a player would, passing over labels and remarks. Gives how many there were."""
    lines = [step.text for step in explanation.steps]
    text = "; ".join(lines).replace("[", "(").replace("]", ")")
    text = re.sub(r"(,|[-+−×÷=]); |; (?=[+−×÷=] )", lambda end: f"{end[1] or ''} ", text)  # a line that was broken
    text = re.sub(r" on (exploding )?\d*d\d+([+−](exploding )?\d*d\d+)*([+−]\d+)?(?![\d×+−])", "", text)
    remarks = []
    # A bracket after a word or a number is a remark, and any other groups terms.
    while found := re.search(r"\(([^()]*)\)", text):
        is_remark = re.search(r"[^\s+−×÷:(=,] $", text[: found.start()])
        if is_remark:
            remarks.append(found[1])
        text = text[: found.start()] + ("" if is_remark else f"«{found[1]}»") + text[found.end() :]
    checked = 0
    for clause in re.split(r"; |: | — | · |, since | is ", "; ".join([text, *remarks])):
        so_far = None
        for step in clause.replace("«", "(").replace("»", ")").split(", "):
            terms, _, total = step.partition(" = ")
            bare = re.sub(r"[^\d\s+−×÷()./]|(?<!\d)[./]|[./](?!\d)", "", re.sub(r"\b[^\W\d]+\d+", "", terms)).strip()
            if bare[:2] in ("+ ", "− ", "× ", "÷ "):
                bare = f"({so_far}) {bare}" if so_far else ""
            try:
                value = _ROUNDINGS[terms](_value(so_far)) if terms in _ROUNDINGS and so_far else _value(bare)
            except (SyntaxError, TypeError):
                value = None
            stated = None if re.match(r"\S*d\d", total) else re.match(_NUMBER, total)  # a sum of dice is dice
            is_readable = isinstance(value, int | Fraction) and not _NOT_PLAIN_ARITHMETIC.search(terms)
            if stated and is_readable and (terms in _ROUNDINGS or re.search(" [+−×÷] ", bare)):
                assert value == _value(stated[0]), f"{step}\n{explanation}"
                checked += 1
            so_far = stated[0] if stated else bare if is_readable and not so_far and " + " in bare else None
    return checked


def check_rules(opinion, rng, tries):
    sums = 0
    for rule in opinion.functions():
        for inputs in [example["given"] for example in rule["examples"][:2]] + [
            opinion.random_inputs(rng, rule) for _ in range(tries)
        ]:
            if (explanation := explained(opinion, rule, inputs, rng)) is not None:
                check_inputs_are_shown(opinion, rule, inputs, explanation, rng)
                check_dice_are_shown(explanation)
                sums += check_sums(explanation)
    return sums


@pytest.mark.parametrize("game", SHIPPED)
def test_shipped_rules(game):
    assert check_rules(shipped(game), random.Random(game), TRIES // 25) > (100 if game in GAMES else 20)


def test_other_games(tour, tmp_path):
    tavern = Built(Path(__file__).parent / "tavern.yaml", tmp_path, "tavern")
    delve = Built(Path(__file__).parent / "delve.yaml", tmp_path / "delve", "delve")
    for game in (tour, tavern, delve):
        assert check_rules(opinion_of(game), random.Random(1), TRIES // 4) > 20


@seeds(20)
def test_random_rulesets(tmp_path_factory, seed):
    check_rules(opinion_of(random_game(tmp_path_factory, "rules", seed)), random.Random(seed), 6)


# They stay short, and in their language.


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize(
    ("game", "name", "most"), [("witcher", "attack", 18), ("rubaily", "attack", 21), ("brutal", "climb", 9)]
)
def test_length(game, name, most, lang):
    opinion, rng, told = shipped(game), random.Random(1), []
    rule = opinion.export["rules"][name]
    for _ in range(TRIES * 3):
        if (explanation := explained(opinion, rule, opinion.random_inputs(rng, rule), rng, lang)) is not None:
            lines = str(explanation).split("\n")
            assert len(lines) <= most and max(map(len, lines)) <= WIDTH, str(explanation)
            told += lines
    assert len(told) > TRIES


@pytest.mark.parametrize("game", GAMES)
def test_russian_has_no_english(game):
    opinion, rng = shipped(game), random.Random(1)
    for rule in opinion.functions():
        for inputs in [example["given"] for example in rule["examples"]]:
            if (explanation := explained(opinion, rule, inputs, rng, "ru")) is not None:
                # Text that a call is given, such as the name of a purchase, comes back as it was given.
                given = set(re.findall(r"\w+", " ".join(re.findall(r'"en": "(.*?)"', json.dumps(inputs)))))
                assert set(re.findall("[A-Za-z]{2,}", str(explanation))) <= {"words", *given}, str(explanation)


def test_a_record_that_is_given_back_shows_what_changed(tmp_path):
    rules = """
    rules:
      Foe: {fields: [{armour: int}, {health: int}]}
      strike: {inputs: [{foe: Foe}], outputs: [{foe: Foe}], steps: [{foe.health: "max(0, foe.health - d6)"}]}
    """
    told = built(tmp_path, rules).explain.strike({"armour": 2, "health": 3}, dice=[5])
    assert told.summary == "Strike: Foe: Health 0"


def test_a_list_that_is_rolled_again_keeps_its_name(tmp_path):
    rules = """
    rules:
      push:
        outputs: [{hits: int}, {banes: int}]
        steps:
          - pool: faces(2d6)
          - pool: "[die if die == 6 else d6 for die in pool]"
          - hits: count(die for die in pool if die == 6)
          - banes: count(die for die in pool if die == 1)
    """
    lines = str(built(tmp_path, rules).explain.push(dice=[6, 2, 1])).split("\n")
    assert any(line.startswith("  Pool: ") and "1 on d6" in line for line in lines), lines


def test_each_check_of_a_march_starts_a_line():
    legs = [{"minutes": 70, "pace": "speed_march", "load": "heavy"}]
    told = importlib.import_module("rulesets.brutal.explain").journey(legs, 2, 4, dice=[2, 5, 1, 3, 1, 4])
    assert [step.text.count("on 2d6") for step in told.steps if "on 2d6" in step.text] == [1, 1, 1]
    assert " · " not in str(told)


def test_an_entry_of_a_cell_names_its_row():
    told = importlib.import_module("rulesets.rubaily.explain").origin_bonus("education", "human", "redania", "scholar")
    assert "Skill bonuses 1 (Education, Redania) + Skill bonuses 1 (Education, Scholar)" in str(told)
