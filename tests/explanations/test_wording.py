"""Explanations of known rolls, with each sum worked out by hand, and the forms that they are given in."""

import json
import pickle
import re
from importlib import import_module
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from rulesets import InputError, brutal
from rulesets.brutal import explain
from support import Built, built, cli

TAVERN = Path(__file__).parent / "tavern.yaml"


@pytest.fixture(scope="module")
def tavern(tmp_path_factory):
    return Built(TAVERN, tmp_path_factory.mktemp("tavern"), "tavern")


@pytest.mark.parametrize(
    ("rule", "inputs", "dice", "phrases"),
    [
        (
            "move",
            [1],
            [3, 4],
            ["3 + 4 on 2d6, + Stat 1 = 8", "less than 10 and Total 8 is at least 7", "hard choice"],
        ),
        ("pool", [3], [5, 2, 6], ["Pool: Success; Hits 2", "5, 2, 6 on 3d6 (Rating 3)", "at least 5", "Needed 2"]),
        ("strike", [15, 20], [9], ["Strike: Miss", "Strength 15 − 10 = 5, ÷ 2 = 2.5, rounded down = 2", "class 20"]),
        ("strike", [10, 30, 2, True], [4, 3], ["4, 3 on 2d20 keeping the highest 1"]),
        ("strike", [10, 30, 2, False, 1, 3], [9], ["3 (the higher of Blessing 1 and Song 3) = 14"]),
        ("wrestle", ["ogre", "goblin"], [1, 2], ["Might 5 (Attacker: Ogre)", "Might 2 (Defender: Goblin)"]),
        ("search", [], [5], ["Found loot: 4–6 (Coins 900 cr.; Find: A purse)", "5 on d6", "Luck 1"]),
        ("burden", [[{"title": "Rope", "weight": 3, "number": 2}], 1], [], ["Weight 3 (Rope) × Number 2 (Rope) = 6"]),
        ("volley", [2, 5], [10, 3, 10, 4], ["Arrow 1 — Strike", "Arrow 2 — Strike", "Wounds: 4 + Damage 5 = 9"]),
    ],
)
def test_what_a_player_reads(tavern, rule, inputs, dice, phrases):
    text = str(getattr(tavern.explain, rule)(*inputs, dice=dice))
    assert [phrase for phrase in phrases if phrase not in text] == [], text
    assert ".." not in text


def test_messages_name_fields_and_end_with_one_stop(tavern, tmp_path):
    with pytest.raises(tavern.package.RuleError, match=r"Too heavy: \(Title: Anvil, Weight 50, Number 1\)\.$"):
        tavern.rules.lift({"title": "Anvil", "weight": 50})
    game = built(
        tmp_path,
        """
        rules:
          spend:
            inputs: [{money: {type: int, unit: cr.}}]
            steps: [{flag: money > 10, say: "Money: {money}."}]
        """,
    )
    assert game.rules.spend(900).problems == ("Money: 900 cr.",)


def test_a_test_of_every_item_that_failed_is_not_said_to_hold(tmp_path):
    game = built(tmp_path, "rules: {low: {inputs: [{sizes: list of int}], value: all(size < 3 for size in sizes)}}")
    assert "no, since item by item: (2 is less than 3, 5 is at least 3)" in str(game.explain.low([2, 5]))


def test_a_guard_is_told_only_when_it_stops_the_rule():
    assert "8" not in str(explain.check(4, dice=[3, 4]))
    assert re.search("−9 .*8", str(explain.check(4, modifier=-9, dice=[])))


def test_a_bonus_that_lost_is_shown():
    bonuses = [brutal.Modifier(-2, "wounds"), brutal.Modifier(-3, "wounds")]
    assert "the lowest of Amounts from one cause (0, −2, −3) = −3" in str(explain.net_modifier(bonuses))


def test_a_march_names_the_clock_of_each_check():
    told = explain.journey([{"minutes": 100, "pace": "speed_march", "load": "heavy"}], 3, 4, dice=[3, 4] * 4)
    # Speed march falls due at 30, 60 and 90 minutes, and a heavy load at 30 for each point of Endurance.
    before_rolls = str(told).split("3 + 4 on")[:-1]
    clocks = [re.findall(r"(Speed march|Heavy load) —", "".join(before_rolls[: n + 1]))[-1] for n in range(4)]
    assert clocks == ["Speed march"] * 3 + ["Heavy load"]


def test_summary_and_brief():
    told = explain.opposed_check(4, 5, dice=[1, 2, 3, 4])
    assert told.summary == str(told).split("\n")[0] and told.render("text") == told.render() == str(told)
    assert re.fullmatch(
        rf"{re.escape(told.summary)} — .*1 \+ 2 on 2d6.* = 7.*3 \+ 4 on 2d6.* = 12.*", told.render("brief")
    )
    assert pickle.loads(pickle.dumps(told)).render("brief") == told.render("brief")


@pytest.mark.parametrize("form", ["html", "", None, 3, ["text"]])
def test_a_wrong_format_is_refused(form):
    with pytest.raises(InputError, match="text, brief, markdown, bbcode"):
        explain.check(4).render(form)


HOSTILE = [
    *("[b]x[/b]", "[/noparse][url=x]y", "[*]", "@everyone <@1>", "# one", "- two", "+ three", "4. four", "5) five"),
    *("> six", "*a* **b** _c_ __d__", "~~e~~ ||f|| `g`", "<b>h</b> &amp;", "[i](j) ![k](l)", "m\\", "---", "n\n# o"),
]


def test_an_editors_text_stays_text(tmp_path):
    rules = {
        f"rule_{number}": {"name": name, "inputs": [{"size": {"name": name, "type": "int"}}], "value": "size + d6"}
        for number, name in enumerate(HOSTILE)
    }
    rules["both"] = {
        "outputs": [{"total": "int"}],
        "steps": [{"total": 0}, {"for": "turn", "in": "1..2", "do": [{"total": "rule_0(total) + rule_4(turn)"}]}],
    }
    game = built(tmp_path, f"rules: {json.dumps(rules)}")
    explanations = [getattr(game.explain, f"rule_{number}")(2) for number in range(len(HOSTILE))]
    for told in [*explanations, game.explain.both()]:
        tokens = MarkdownIt("commonmark").enable(["strikethrough", "table"]).parse(told.render("markdown"))
        assert {token.tag for token in tokens} == {"", "p", "ul", "li"}
        lines = [token.children for token in tokens if token.type == "inline"]
        marks = [child.type for line in lines for child in line if child.type != "text"]
        assert marks == [
            "strong_open",
            "strong_close",
        ]
        texts = ["".join(child.content for child in line).replace("\u200b", "") for line in lines]
        assert texts == [step.text for step in told.steps]
        assert not re.search(r"(?<!\\)[|_~]|@\w", told.render("markdown"))

        bbcode = told.render("bbcode")
        tags = re.findall(r"\[[/*\w][^\]]*\]", bbcode)
        assert tags[:2] == ["[b]", "[/b]"] and set(tags[2:]) == {"[list]", "[*]", "[/list]"}
        assert tags.count("[*]") == len(told.steps) - 1 and tags.count("[list]") == tags.count("[/list]")
        assert "@everyone" not in bbcode and "\n" not in told.render("brief")


def test_the_command(tavern):
    call, told = ("run", TAVERN, "move", "stat=1", "--dice", "3,4"), tavern.explain.move(1, dice=[3, 4])
    assert cli(*call, "--explain").stdout == f"{told}\nDice: 3,4\n"
    for form in ("brief", "markdown", "bbcode"):
        assert cli(*call, "--explain", "--format", form).stdout == told.render(form) + "\n"
    assert json.loads(cli(*call, "--explain", "--json").stdout)["summary"] == told.summary
    for wrong in (
        ["--format", "brief"],
        ["--explain", "--format", "html"],
        ["--explain", "--format=text", "--json"],
    ):
        assert cli(*call, *wrong).exit_code == 2


def test_the_command_on_a_table():
    call = ("run", TAVERN, "Loot", "--dice", "5", "--explain")
    assert re.fullmatch(r"Loot: 4–6 \(5 on 1?d6\)\n  Coins: 900 cr.\n  Find: A purse\nDice: 5\n", cli(*call).stdout)
    assert cli(*call, "--format", "markdown").stdout.endswith("**\n- Coins: 900 cr.\n- Find: A purse\n")


def test_a_records_zero_is_shown_unless_it_is_the_default(tmp_path):
    rules = """
    rules:
      Pile: {fields: [{title: text}, {size: int}, {rust: {type: int, default: 0}}]}
      halve: {inputs: [{piles: list of Pile}], value: "[Pile(pile.title, floor(pile.size / 2)) for pile in piles]"}
    """
    told = built(tmp_path, rules).explain.halve([{"title": "tin", "size": 1}])
    assert told.summary.endswith("(Title: tin; Size 0)")
    assert "Size: 1 (tin) ÷ 2 = 0.5, rounded down = 0" in str(told)


def test_the_reason_for_a_roll_is_not_given_for_its_outcome(tmp_path):
    rules = """
    rules:
      cross:
        inputs: [{depth: int}]
        outputs: [{swept: {type: bool, default: false}}]
        steps: [{when: depth > 2, then: [{swept: d6 < 3}]}]
    """
    text = str(built(tmp_path, rules).explain.cross(4, dice=[1]))
    before, after = text.split("on d6")
    assert "Since Depth 4 is more than 2: " in before and "Depth" not in after


def test_a_limit_that_was_kept_is_shown_if_nothing_else_uses_its_numbers(tmp_path):
    rules = """
    rules:
      haul:
        inputs: [{weight: int}, {might: int}]
        outputs: [{metres: int}]
        steps: [{require: might > 0}, {require: weight / 2 <= might * 10}, {metres: might + 1}]
    """
    text = str(built(tmp_path, rules).explain.haul(50, 3))
    assert "25 (Weight 50 ÷ 2) is at most 30 (Might 3 × 10)" in text and "more than 0" not in text


def test_the_highest_of_one_is_no_choice(tmp_path):
    game = built(tmp_path, "rules: {best: {inputs: [{sizes: list of int}], value: max(sizes)}}")
    assert "highest" not in str(game.explain.best([4])) and "highest" in str(game.explain.best([4, 5]))


def test_a_row_named_like_its_source_is_named_once():
    text = str(explain.throw_object(3, 7, "heavy", dice=[4, 3]))
    assert "Difficulty 10 (Ordinary, Weight class: Heavy)" in text and "Heavy (Weight class: Heavy)" not in text


def test_a_branch_is_no_reason_for_what_a_told_fact_decided(tmp_path):
    rules = """
    rules:
      blow:
        inputs: [{skill: int}]
        outputs: [{hit: bool}, {graze: {type: int, default: 0}}, {wound: {type: int, default: 0}}]
        steps:
          - total: skill + d6
          - hit: total > 3
          - when: hit
            then: [{graze: 0 if total > 8 else 1}, {wound: 5 if total > 8 else 2}]
    """
    text = str(built(tmp_path, rules).explain.blow(2, dice=[3]))
    assert "at most 8" in text and "since Hit" not in text


def test_nothing_is_its_own_reason(tmp_path):
    rules = """
    rules:
      Stance: {columns: [{mobile: bool}], rows: {loose: {mobile: true}, braced: {mobile: false}}}
      react:
        inputs: [{stance: Stance}]
        outputs: [{moves: {type: bool, default: false}}]
        steps: [{when: stance.mobile, then: [{moves: stance.mobile}]}]
    """
    text = str(built(tmp_path, rules).explain.react("loose"))
    assert text == "React: Moves\n  Moves, since Mobile (Loose)"


def test_a_total_from_a_loop_is_put_down_to_each_round(tmp_path):
    rules = """
    rules:
      Kind: {rows: {cover: Cover, status: Status}}
      net:
        outputs: [{modifier: {type: int, default: 0}}]
        steps: [{for: kind, in: Kind, do: [{modifier: modifier - 2}]}]
      ac: {inputs: [{base: int}], value: base + net().modifier}
    """
    assert str(built(tmp_path, rules).explain.ac(18)).split("\n")[1:] == [
        "  Kind: Cover — Modifier: 0 − 2 = −2",
        "  Kind: Status — Modifier: −2 − 2 = −4",
        "  Ac: Base 18 − 4 (Modifier) = 14",
    ]


@pytest.mark.parametrize("value", ["roll(Scar)", "roll(Scar).harm + 1", "draw(Scar)", "Scar[d2]"])
def test_a_row_that_came_up_gives_its_text_once(tmp_path, value):
    rules = f"""
    rules:
      Scar:
        roll: d2
        columns: [{{harm: int}}]
        rows:
          walloped: {{range: 1, harm: 1, text: Deprived until you rest.}}
          doomed: {{range: 2, harm: 9, text: You die.}}
      hurt: {{value: "{value}"}}
    """
    text = str(built(tmp_path, rules).explain.hurt(dice=[1]))
    assert text.count("Walloped: Deprived until you rest.") == 1 and "You die" not in text


def test_a_roll_that_nothing_reads_says_what_it_was_for(tmp_path):
    rules = """
    rules:
      term:
        outputs: [{aged: bool}, {stays: bool}]
        steps: [{aged: d6 > 5}, {stays: 2d6 >= 6}]
      life: {value: 40 if term().aged else 18}
    """
    assert "Stays: no, since 2 (1 + 1 on 2d6) is less than 6" in str(
        built(tmp_path, rules).explain.life(dice=[6, 1, 1])
    )


@pytest.mark.parametrize(("value", "dice"), [("2d6 - 7 + size", [1, 6]), ("size", []), ("max(size, 0)", [])])
def test_a_condition_names_the_variable_that_it_tests(tmp_path, value, dice):
    rules = f"""
    rules:
      world:
        inputs: [{{size: int}}]
        outputs: [{{thin: bool}}]
        steps: [{{atmosphere: "{value}"}}, {{thin: atmosphere <= 3}}]
    """
    assert "Thin, since Atmosphere 3 is at most 3" in str(built(tmp_path, rules).explain.world(3, dice=dice))


def test_a_roll_between_two_bounds_is_shown_once(tmp_path):
    game = built(tmp_path, "rules: {safe: {value: 2 <= d6 <= 4}}")
    assert str(game.explain.safe(dice=[3])).endswith("since 2 ≤ 3 on d6 ≤ 4")
    assert str(game.explain.safe(dice=[1])).endswith("since not (2 ≤ 1 on d6 ≤ 4)")


def test_a_long_list_with_no_dice_takes_few_steps(tmp_path):
    game = built(
        tmp_path, 'rules: {total: {inputs: [{n: int}], value: "sum(sum(i * j for j in 1..100) for i in 1..n)"}}'
    )
    told = game.explain.total(2_000)
    assert told.result == 5050 * 2_000 * 2_001 // 2 and "N 2000" in str(told)


SMALL = """
rules:
  Grid: {by: [{down: int}, {over: int}], across: [1-3, 4-6], cell: int, rows: {1-3: [1, 2], 4-6: [3, 4]}}
  twice: {value: "Grid[d6, d6]"}
  strike:
    outputs: [{hit: bool}]
    steps:
      - die: d10
      - total: die + 14
      - {when: die == 1, then: [{total: total - d10}]}
      - hit: die == 10 or (die != 2 and die > 3) or total > 10
  chill:
    inputs: [{cold: int}]
    outputs: [{fatigue: int}]
    steps:
      - cases:
          - {when: cold > 20, then: [{fatigue: 2}]}
          - {when: cold > 10, then: [{fatigue: 1}]}
          - {otherwise: [{fatigue: 0}]}
  halved: {value: floor(2d6 / 2)}
"""


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return built(tmp_path_factory.mktemp("small"), SMALL).explain


def test_two_rolls_that_read_alike_are_both_shown(small):
    assert str(small.twice(dice=[3, 3])).count("3 on d6") == 2


def test_the_brief_form_goes_on_to_the_verdict(small):
    assert re.search(r"= 15, − 7 on d10 = 8.*Total 8 is at most 10$", small.strike(dice=[1, 7]).render("brief"))


def test_a_running_total_is_one_line(tmp_path):
    rules = """
    rules:
      blow:
        inputs: [{might: int}, {times: int}]
        outputs: [{damage: int}]
        steps:
          - thrown: 2d6
          - damage: thrown + might
          - {when: times != 1, then: [{damage: damage * times}]}
          - damage: min(damage, 20)
    """
    told = built(tmp_path, rules).explain.blow(4, 2, dice=[3, 5])
    assert [step.text for step in told.steps[1:]] == [
        "Damage: 3 + 5 on 2d6, + Might 4 = 12, × Times 2 = 24, but at most 20 = 20"
    ]


TOTALS = """
    rules:
      Good: {rows: {salt: {}, tea: {}}}
      Port: {columns: [{dues: {type: int, optional: true}}], rows: {free: {}, royal: {dues: 2}}}
      dues: {inputs: [{port: Port}], value: port.dues}
      Ship: {fields: [{hull: int}]}
      ram:
        inputs: [{ship: Ship}, {foe: Ship}]
        outputs: [{ship: Ship}, {foe: Ship}]
        steps: [{foe.hull: foe.hull - d6}, {ship.hull: foe.hull * 2}]
      gusts:
        inputs: [{wet: bool}, {cold: bool}]
        outputs: [{harm: int}]
        steps:
          - harm: d6
          - {when: wet, then: [{harm: harm + 2}, {harm: harm * 3}]}
          - {when: cold, then: [{harm: harm - 1}]}
      toll:
        inputs: [{carts: int}]
        outputs: [{fee: {type: int, default: 5}}]
        steps: [{when: carts != 1, then: [{fee: fee + carts}]}]
      gale:
        outputs: [{way: {type: int, default: 0}}]
        steps: [{when: d6 > 3, then: [{way: 1}]}, {when: way > 0 and d6 > 3, then: [{way: way + 1}]}]
      lull: {inputs: [{wind: int}], outputs: [{way: int}], steps: [{way: d6}, {way: way * wind + 4}]}
      stock: {inputs: [{hold: map of Good to int}], value: "10 - get(hold, Good.tea, 1)"}
"""


def test_nothing_is_put_down_to_the_wrong_owner_or_reason(tmp_path):
    explain = built(tmp_path, TOTALS).explain
    assert "Hull (Foe): 5 − 3 on d6 = 2" in str(explain.ram({"hull": 9}, {"hull": 5}, dice=[3]))
    assert "Harm: 15 − 1 = 14, since Cold" in str(explain.gusts(True, True, dice=[3]))
    assert "since Carts 3 is not 1" in str(explain.toll(3))
    assert str(explain.gale(dice=[5, 5])).count("5 on d6") == 2
    assert "(Free)" in str(explain.dues("free"))
    assert "3 on d6 × Wind 0 + 4 = 4" in str(explain.lull(0, dice=[3]))
    assert "Tea 1 (not in Hold)" in str(explain.stock({"salt": 3}))


def test_what_the_shipped_games_must_not_leave_unsaid():
    brutal, witcher, srd = (import_module(f"rulesets.{game}.explain") for game in ("brutal", "witcher", "srd"))
    assert "Standing start" in str(srd.long_jump(15, running=False))
    assert "Cannot be made, since First side's modifier −9" in str(
        brutal.opposed_check(4, 0, first_modifier=-9, dice=[1, 1])
    )
    spell = {"kind": "invocation", "target": 14, "cost": 3}
    assert "Harm for the whole round 20 − Already lost this round 5 = 15" in str(
        witcher.cast(7, 4, spell, stamina=3, vigor=2, earlier_cost=3, dice=[9])
    )


def test_reasons_that_others_imply_are_left_out(small):
    assert "is not 10" not in str(small.strike(dice=[1, 7]))
    assert str(small.chill(5)).endswith("since Cold 5 is at most 10")


def test_faces_are_added_up_before_they_are_divided(small):
    assert "3 + 4 on 2d6 = 7, ÷ 2 = 3.5" in str(small.halved(dice=[3, 4]))
