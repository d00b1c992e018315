"""What a tap rolls, and what a table's Roll button does besides. Each die shows its highest face unless a test says."""

import pytest

from support import built, needs

pytestmark = [needs("chromium"), pytest.mark.xdist_group("tapped dice")]

HUNDRED = ", ".join(f"{face}: Name {face}" for face in range(1, 101))
LONG = ", ".join(f"{face}: A rather longer line than could be folded with number {face}" for face in range(1, 101))
ENTRIES = ", ".join(f"{face}: {{name: Beast {face}, text: It is seen far off.}}" for face in range(1, 21))
GAME = f"""
    languages: [en, ru]
    rules:
      sum: {{value: d6 + 2d6 * 10}}
      less: {{value: 10 - d6 + 2}}
      part: {{inputs: [{{might: int}}], value: might - d6 + 2}}
      many: {{inputs: [{{might: int}}], value: (might)d6}}
      best: {{type: dice, value: 4d6dl1}}
      rats: {{text: "You meet 1d4-1 rats, with **2d6** × 1000 fleas and {{best}} tails."}}
      boom: {{text: {{en: Add an exploding d10., ru: Прибавьте взрывающийся d10.}}}}
      vague: {{text: "Roll 2d20, keeping the highest. Roll 3 d6, or some d6s, or {{best}} twice. Add {{fee}} × 10."}}
      fee: {{type: dice, value: d6+d4}}
      omen: {{results: [A crow, "{{d4}} owls and 2d8 bats"]}}
      Hoard: {{roll: d2, rows: {{1: Nothing, 2: 3d6 × 10 coins}}}}
      Weapon:
        roll: d2
        columns: [{{damage: dice}}]
        rows: {{club: {{range: 1, damage: d4}}, sword: {{range: 2, damage: d8}}}}
      Meeting:
        roll: d2
        columns:
          - number: dice
          - secret: {{type: dice, hidden: true}}
          - carrying: text
          - paces: {{type: int, inputs: []}}
        rows:
          nobody: {{range: 1, number: 0, secret: d4, carrying: Nothing, paces: 0}}
          orcs:
            range: 2
            number: 2d6
            secret: d12
            carrying: Hoard
            paces: d6 * 10
            text: They have d3 wolves. Roll on {{omen}} and {{Weapon}}.
      Maze: {{roll: d2, rows: {{1: Out, 2: {{name: Lost, text: "Go to {{Maze}}, {{Maze}} and {{Cave}}."}}}}}}
      Cave: {{roll: d2, rows: {{1: Up, 2: {{name: Down, text: "Go to {{Maze}}."}}}}}}
      Folded: {{roll: d100, rows: {{{HUNDRED}}}}}
      Long: {{roll: d100, rows: {{{LONG}}}}}
      Beasts: {{roll: d20, layout: entries, rows: {{{ENTRIES}}}}}
"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    return (built(tmp_path_factory.mktemp("tapped"), GAME).out / "html" / "game").as_uri()


@pytest.fixture
def page(tab, address):
    tab.set_viewport_size({"width": 360, "height": 640})
    tab.goto(f"{address}/en.html")
    tab.evaluate("Math.random = () => 0.999")
    return tab


def tapped(page, rule):
    """What is underlined, with the total that it gives."""
    totals = {}
    for dice in page.locator(f"#rule-{rule} button.dice").all():
        dice.click()
        totals[dice.inner_text()] = int(page.inner_text("#toast").split()[0])
    return totals


def rolled(page, rule):
    page.click(f"#rule-{rule} .roller .roll")
    return page.locator(f"#rule-{rule} .roller .result :is(.summary, .step)").all_inner_texts()


def test_a_tap_rolls_what_is_underlined(page):
    assert list(tapped(page, "sum").values()) == [6 + 12 * 10]
    assert list(tapped(page, "less").values()) == [10 - 6 + 2]
    assert tapped(page, "part") == {"d6": 6}
    assert tapped(page, "rats") == {"1d4-1": 3, "2d6 × 1000": 12_000, "4d6 (drop the lowest 1)": 18}
    assert tapped(page, "many") == tapped(page, "vague") == {}


@pytest.mark.parametrize(("language", "words"), [("en", "exploding d10"), ("ru", "взрывающийся d10")])
def test_an_exploding_die_explodes(page, address, language, words):
    page.goto(f"{address}/{language}.html")
    page.evaluate("() => { const shares = [0.99, 0.25]; Math.random = () => shares.shift() }")
    assert tapped(page, "boom") == {words: 10 + 3}


def test_the_dice_and_tables_of_a_row_are_rolled_too(page):
    lines = rolled(page, "Meeting")
    assert lines[0] == "Meeting: Orcs (2 on d2)"
    # The hidden column is not rolled.
    assert lines[lines.index("Also rolled:") + 1 :] == [
        "Number: 12 (6 + 6 on 2d6)",
        "Carrying: Hoard: 3d6 × 10 coins (2 on d2)",
        "3d6 × 10 coins: 180 (6, 6, 6 on 3d6×10)",
        "Paces: 60",
        "Paces: 6 on d6 × 10 = 60",
        "They have d3 wolves: 3 on d3",
        "Omen: 4 owls and 2d8 bats (2 on d2, 4 on d4)",
        "owls and 2d8 bats: 16 (8 + 8 on 2d8)",
        "Weapon: Sword (2 on d2)",
        "Damage: d8",
        "Damage: 8 on d8",
    ]
    assert rolled(page, "omen")[-1] == "owls and 2d8 bats: 16 (8 + 8 on 2d8)"


def test_an_entry_that_the_filter_has_moved_is_still_counted(page):
    page.fill("#query", "beast 20")
    page.evaluate("document.querySelector('#rule-Beasts .roll').click()")
    assert "Beast 20" in page.text_content(".rolled")


def test_tables_that_lead_to_each_other_come_to_an_end(page):
    lines = rolled(page, "Maze")
    assert "Cave: Down (2 on d2)" in lines and len(lines) < 20 and lines[-1].startswith("No more is rolled")


@pytest.mark.parametrize("rule", ["Folded", "Long", "Beasts"])
def test_the_row_and_the_result_are_both_in_view(page, rule):
    for share in (0.999, 0, 0.5):
        page.evaluate("share => { Math.random = () => share }", share)
        name = rolled(page, rule)[0].split(": ")[1].split(" (")[0]
        assert name in page.inner_text(f"#rule-{rule} .rolled")
        bar, result, row = (
            page.locator(each).bounding_box() for each in ("#bar", f"#rule-{rule} .roller", f"#rule-{rule} .rolled")
        )
        assert bar["height"] <= result["y"] + 1 and result["y"] + result["height"] <= row["y"] <= 640 - row["height"]
