"""Choices in JavaScript: as in Python, word for word, and as a program meets them."""

import json
import random
import subprocess

import pytest

from in_node import Parity
from opinion import Opinion
from support import ROOT, built, needs, write

pytestmark = [needs("node"), pytest.mark.xdist_group("javascript choices")]

PARTS = ("index", "odds", "explain")
GAME = """
    languages: [en, ru]
    rules:
      Weapon:
        columns: [{harm: int}]
        rows: {axe: {name: {en: Axe, ru: Топор}, harm: 3}, bow: {name: {en: Bow, ru: Лук}, harm: 2}}
      Foe: {fields: [{name: text}, {class: Weapon}, {speed: number}]}
      Kin: {columns: [{word: text}], rows: {orc: {word: {en: Orc, ru: Орк}}, elf: {word: Elf}}}
      Game: {columns: [{prize: {type: int, inputs: []}}], rows: {dice: {prize: 10 * throws()}}}
      Spot: {fields: [{x: int}, {y: int}]}
      throws:
        outputs: [{result: int}]
        steps:
          - result: d6
          - for: throw
            in: 1..2
            do:
              - may: {en: "Throw the {result} again.", ru: "Перебросить {result}."}
                id: again
                when: result < 6
                then: [{result: d6}]
                otherwise: [stop]
                usually: result <= 3
      test:
        inputs: [{luck: {type: int, min: 0, max: 3}}]
        updates: [luck]
        outputs: [{success: bool}]
        steps:
          - total: 2d6 + 1
          - {choose: spent, from: 0..luck, usually: 9 - total if 0 < 9 - total <= luck else 0}
          - luck -= spent
          - success: total + spent >= 9
      tests:
        inputs: [{luck: {type: int, min: 0, max: 3}}]
        outputs: [{passed: {type: int, default: 0}}]
        steps:
          - {for: turn, in: 1..2, do: [{when: test(luck), then: [passed += 1]}]}
      alike:
        outputs: [{result: bool}]
        steps:
          - hand: faces(3d6)
          - {choose: kept, from: hand, count: 0..3}
          - hand: kept + faces((3 - count(kept))d6)
          - result: count(unique(hand)) == 1
      spoils:
        inputs: [{armed: bool}, {shares: {type: int, min: -1, max: 4}}]
        outputs: [{gold: {type: int, default: 0}}, {fame: {type: int, default: 0}}]
        steps:
          - choose:
              loot: {name: {en: Loot, ru: Грабить}, then: [gold += 2d6]}
              boast: {name: {en: Boast, ru: Хвастать}, then: [fame += 1], usually: true}
              duel: {name: {en: Duel, ru: Поединок}, when: armed, then: [fame += d4]}
            count: shares
          - choose:
              tax: {name: {en: Tax, ru: Налог}, when: gold > 0, then: [gold -= 1], usually: true}
              slander: {name: {en: Slander, ru: Клевета}, when: fame > 0, then: [fame -= 1]}
            who: {en: the GM, ru: ведущий}
      orc: {value: "Foe(Kin.orc.word, Weapon.axe, 1/3)"}
      elf: {value: "Foe(Kin.elf.word, Weapon.bow, 2)"}
      purses: {type: list of map of Weapon to number, value: [{axe: 1/3}, {axe: 1/3, bow: 1}]}
      pools: {type: list of dice, value: [d6, 2d4 + 1]}
      values:
        outputs:
          - {weapon: Weapon}
          - {share: number}
          - {foes: list of Foe}
          - {spot: Spot}
          - {path: list of int}
          - {purse: map of Weapon to number}
          - {thrown: dice}
          - {word: text}
        steps:
          - {choose: weapon, from: Weapon}
          - {choose: share, from: "[1/3, 0.5, 2, 1 + 1/100000000000000000003]"}
          - {choose: foes, from: "[orc, elf, elf]", count: 1..2}
          - {choose: spot, from: "[Spot(0, d2), Spot(1, 1)]"}
          - {choose: path, from: "[[1, 2], [2, 1], []]"}
          - {choose: purse, from: purses}
          - {choose: thrown, from: pools}
          - {choose: word, from: "[orc.name, elf.name]"}
      rash:
        inputs: [{most: {type: int, min: -1, max: 3}}]
        outputs: [{picked: list of int}]
        steps:
          - {choose: picked, from: 1..most, count: 1, usually: "[3]"}
      rumour: {results: ["He throws {throws()}.", Nothing.]}
      calm: {value: 2d6 + 1}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return built(tmp_path_factory.mktemp("choices"), GAME)


@pytest.fixture(scope="module")
def opinion(game):
    return Opinion.of(game)


@pytest.fixture
def parity(game, opinion):
    return Parity(opinion, game.out / "javascript" / "game")


def rule_of(opinion, name):
    return next(rule for rule in opinion.functions() if rule["id"] == name)


def test_habits_pauses_and_odds_are_as_in_python(opinion, parity):
    rng = random.Random(1)
    for rule in opinion.functions():
        for number in range(10):
            parity.ask(rule, opinion.random_inputs(rng, rule), rng, with_odds=number < 3)
    parity.check()


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_right_and_wrong_answers_are_as_in_python(opinion, parity, lang):
    start = ["axe", "1/3"]
    calls = [
        *(("throws", {}, [2], answers) for answers in ([1], ["yes"], [False, False], [[]])),
        *(("test", {"luck": 2}, [2, 4], [answer]) for answer in (2, 2.0, "4/2", 3, 0.5, "2")),
        *(("alike", {}, [6, 6, 1], [answer]) for answer in ([1, 6, 6], [2], 6)),
        *(("spoils", {"armed": False, "shares": 1}, [], [answer]) for answer in (["boast"], "boast", [], [2])),
        *(("values", {}, [], answers) for answers in (["Axe"], ["bow", 1 / 3], ["bow", 0.333])),
        *(("values", {}, [1], [*start, foes]) for foes in ([{"name": "Orc"}], [{"class": "bow"}, {"class_": "bow"}])),
        ("values", {}, [1], [*start, [{"speed": 2}], {"x": 0}, [], {"bow": 1, "axe": "1/3"}, "2d4+1", {"en": "Orc"}]),
    ]
    for name, given, faces, answers in calls:
        parity.call(rule_of(opinion, name), given, lang, faces, answers)
    parity.check()


def printed(game, script):
    imports = """
        import { ChoiceNeeded, InputError, RuleError, rollOn } from "./index.js";
        import * as game from "./game/index.js";
        import * as explain from "./game/explain.js";
        const thrown = (call) => { try { call(); } catch (error) { return error; } };
    """
    file = write(game.out / "javascript" / "script.js", imports + script)
    done = subprocess.run(["node", file], capture_output=True, encoding="utf-8", check=False)
    return (done.stdout + done.stderr).splitlines()


def test_a_call_goes_on_from_what_json_has_kept(game):
    script = """
        const paused = thrown(() => game.throws({}, { dice: () => 0.2, choices: [true] }));
        console.log(paused instanceof ChoiceNeeded && paused instanceof RuleError, paused.message, paused.working);
        const { dice, choices } = JSON.parse(JSON.stringify(paused));
        const told = explain.throws({}, { dice: rollOn(dice, () => 0.7), choices: [...choices, true] });
        console.log(told.result, `${told.dice}`, `${told.choices}`);
        console.log(game.throws({}, { dice: rollOn([1], [4]), choices: ({ text }) => text.to("en").includes("1") }));
        console.log(game.alike({}, { dice: [6, 1, 6, 6], choices: ({ options }) => [options[0].value, 6n] }));
        console.log(game.Game.dice.prize({}, { dice: [5, 1], choices: [true, false] }));
        console.log(thrown(() => game.alike({}, { dice: [6, 1, 6], choices: [[6, 6, 6]] })).message);
    """
    assert printed(game, script) == [
        "true throws: this choice needs an answer: Throw the 2 again: yes / no null",
        "5 2,2,5 true,true",
        "4",
        "true",
        "10",
        'alike: the answer to "Kept" must be a list of 0 to 3 of 6, 6, 1, not [6,6,6]',
    ]


def test_wrong_options(game):
    calls = {
        "throws({}, { dice: [2], choices: ['yes'] })": '"Throw the 2 again." must be one of true, false, not "yes"',
        "throws({}, { dice: [2], choices: () => {} })": "must be one of true, false, not undefined",
        "throws({}, { dice: [6], choices: [true] })": "throws: too many answers in choices: 1 given, and 0 needed",
        "calm({}, { choices: [true] })": "calm: too many answers in choices: 1 given, and 0 needed",
        "throws({}, { choices: 'yes' })": "throws: choices must be a list of at most 1,000,000 answers, or a function",
        "throws({}, { dice: [2], choices: async () => true })": "throws: choices must answer at once",
        "throws({}, { dice: rollOn([6, 1]) })": "throws: too many dice: 2 were given and 1 needed",
        "throws({}, { dice: rollOn([6], [1]) })": "throws: too many dice: 1 were given and 0 needed",
        "throws({}, { dice: rollOn(6) })": "rollOn: faces must be a list of at most 1,000,000 faces, not 6",
    }
    script = "const show = (error) => console.log(error instanceof InputError && error.message);"
    lines = printed(game, script + "".join(f"show(thrown(() => game.{call}));" for call in calls))
    for line, expected in zip(lines, calls.values(), strict=True):
        assert expected in line


@needs("esbuild")
def test_a_bundle_has_the_chooser_only_if_it_chooses(game):
    def parts_of(name):
        folder = game.out / "javascript"
        imports = (f"import {{ {name} as {part} }} from './game/{part}.js';" for part in PARTS)
        write(folder / "one.js", f"{''.join(imports)} console.log({', '.join(PARTS)});")
        line = [ROOT / "node_modules/.bin/esbuild", "one.js", "--bundle", "--outfile=out.js", "--metafile=meta.json"]
        subprocess.run(line, cwd=folder, capture_output=True, check=True)
        (output,) = json.loads((folder / "meta.json").read_text())["outputs"].values()
        return [name for name, part in output["inputs"].items() if part["bytesInOutput"] and "/choices/" in name]

    assert parts_of("calm") == [] and parts_of("throws")


def test_dice_may_be_answered_in_any_spelling(tmp_path):
    rules = """
        rules:
          pools: {type: list of dice, value: [d6, 2d4 + 1]}
          pick: {outputs: [{result: dice}], steps: [{choose: result, from: pools}]}
    """
    game = built(tmp_path, rules)
    assert [game.rules.pick(choices=[answer]) for answer in ("d6", "2d4 + 1")] == ["1d6", "2d4+1"]
    assert printed(
        game, 'for (const each of ["d6", "2d4 + 1"]) console.log(`${game.pick({}, { choices: [each] })}`);'
    ) == [
        "1d6",
        "2d4+1",
    ]
