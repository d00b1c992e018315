"""The page rolls its own rules. Each expected figure is worked out here from the dice."""

import pytest

from support import GENERATED, ROOT, SHIPPED, built, needs

pytestmark = [needs("chromium"), pytest.mark.xdist_group("live page")]

GAME = """
    languages: [en, ru]
    terms:
      might: {type: int, min: 0, max: 5, name: {en: Might, ru: Сила}}
    rules:
      Sky: {roll: d4, rows: {clear: {range: 1-3}, rain: {range: 4}}}
      Sack: {fields: [{weight: int}, {wet: {type: bool, default: false}}]}
      omen: {roll: d2, results: {1: A crow, 2: "{d1} owl"}}
      leap:
        text: "Or roll 3d1kh2+4. </script><b>"
        inputs: [might]
        outputs: [{falls: bool}]
        steps:
          - {require: might != 3, say: {en: Not three., ru: Не три.}}
          - falls: 2d6 + might < 9
      carry:
        inputs: [might, {sacks: {type: list of Sack, default: []}}]
        value: might - sum(sack.weight for sack in sacks)
      kept: {value: 4d1dl1 + 2}
      Hero: {fields: [{brawn: int}, {wits: int}, {will: int}, {grace: int}, {gold: int}, {age: int}, {luck: int}]}
      toll: {results: [Hurt., "{toll} {toll}", Late., Lost.]}
      birth:
        outputs: [{hero: Hero}, {order: list of int}, {joker: bool}, {cost: text}]
        steps:
          - hero: Hero(3d6, 3d6, 3d6, 3d6, 2d20, 2d6, d4)
          - order: draw(1..54, 6)
          - joker: any(card >= 53 for card in order)
          - cost: toll()
      gamble:
        outputs: [{result: int}]
        steps:
          - hand: faces(2d6)
          - {choose: kept, from: hand, count: 1..2}
          - result: sum(kept)
          - {may: Halve it, who: the GM, then: [{result: floor(result / 2)}], usually: result > 10}
          - {may: {en: "Add a die to {result}", ru: "Добавить кость к {result}"}, then: [result += d4]}
          - {choose: bonus, from: 0..30}
          - result += bonus
      again:
        outputs: [{result: int}]
        steps:
          - result: d2
          - {may: Throw again, then: [{result: d2}], usually: result == 1}
      war:
        outputs: [{first: {type: int, default: 0}}, {second: {type: int, default: 0}}]
        steps:
          # A loop that ends by its own count is not refused early, so this spends the whole budget.
          - {for: turn, in: 1..40, while: turn < 39, do: [{first: first + d12 + second % 2}, {second: second + d12}]}
"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    return (built(tmp_path_factory.mktemp("live"), GAME).out / "html" / "game").as_uri()


@pytest.fixture
def page(tab, address):
    tab.set_viewport_size({"width": 360, "height": 700})
    tab.goto(f"{address}/en.html")
    return tab


def panel(page, rule):
    page.locator(f"#rule-{rule} .try > summary").press("Enter")
    return page.locator(f"#rule-{rule} .try")


def test_typed_faces_odds_and_copy(page):
    leap = panel(page, "leap")
    leap.get_by_label("Might").fill("2")
    # It falls on 6 or less: 15 ways in 36.
    leap.get_by_role("row", name="yes 41.7%").wait_for()
    leap.get_by_role("button", name="Real dice").click()
    page.keyboard.type("1, 2\n")
    assert "Leap: Falls" in leap.inner_text() and "1 + 2 on 2d6" in leap.inner_text()
    leap.get_by_role("button", name="Copy").click()
    leap.get_by_role("button", name="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()").startswith("[b]Leap: Falls[/b]")
    leap.get_by_label("Might").fill("4")
    leap.get_by_role("row", name="yes 16.7%").wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_odds_go_by_a_habit_and_a_roll_asks(page):
    again = panel(page, "again")
    again.get_by_role("row", name="2 75.0%").wait_for()
    again.get_by_role("button", name="Real dice").click()
    for answer in ("1", "yes (usual)", "2"):
        again.get_by_role("button", name=answer).click()
    assert "Again: 2" in again.inner_text() and "Throw again: yes" in again.inner_text()


def test_a_choice_with_no_habit_is_asked(page):
    gamble = panel(page, "gamble")
    gamble.get_by_text("No odds: they depend on a choice").wait_for()
    page.evaluate("Math.random = () => 0.99")
    gamble.get_by_role("button", name="Roll").click()
    page.evaluate("Math.random = () => 0")
    assert "Kept (1–2)" in gamble.inner_text() and gamble.get_by_role("button", name="Choose").is_disabled()
    for box in gamble.get_by_role("checkbox").all():
        box.check()
    gamble.get_by_role("button", name="Choose").click()
    # The two sixes stay, and the GM halves them.
    gamble.get_by_role("button", name="yes (usual)").click()
    assert "Add a die to 6" in gamble.inner_text()
    page.keyboard.press("Enter")
    gamble.get_by_role("combobox", name="Bonus").select_option("30")
    gamble.get_by_role("button", name="Choose").click()
    assert gamble.locator(".summary").inner_text() == "Gamble: 37" and "Dice: 6, 6, 1" in gamble.inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("button", name="Log", exact=True).click()
    assert page.locator("#log .summary").all_inner_texts() == ["Gamble: 37"]


def test_messages_are_in_the_language_of_the_page(page, address):
    page.goto(f"{address}/ru.html")
    leap = panel(page, "leap")
    for might, message in (("9", "«Сила» — здесь ожидается целое число от 0 до 5, а не 9."), ("3", "Не три.")):
        leap.get_by_label("Сила").fill(might)
        leap.get_by_role("button", name="Бросить", exact=True).click()
        assert message in leap.locator(".refusal").inner_text()


def test_lists_of_records_are_stored(page):
    carry = panel(page, "carry")
    carry.get_by_label("Might").fill("5")
    for weight in "21":
        carry.get_by_role("button", name="Add").click()
        page.keyboard.type(weight)
    assert carry.locator(".summary").inner_text() == "Carry: 2"
    carry.get_by_role("button", name="Remove no. 1").click()
    page.reload()
    assert panel(page, "carry").locator(".summary").inner_text() == "Carry: 4"


def test_two_games_share_nothing(page, tmp_path):
    panel(page, "leap").get_by_label("Might").fill("5")
    page.goto((built(tmp_path, f"    title: Another{GAME}").out / "html" / "game" / "en.html").as_uri())
    assert panel(page, "leap").get_by_label("Might").input_value() == ""


def test_tables_dice_and_the_log(page):
    page.evaluate("Math.random = () => 0.99")
    for rule, row in (("Sky", "Rain"), ("omen", "owl")):
        page.click(f"#rule-{rule} .roller .roll")
        assert row in page.inner_text(f"#rule-{rule} tr.rolled") and row in page.inner_text(f"#rule-{rule} .summary")
    page.click("#rule-leap .dice")
    assert page.inner_text("#toast").startswith("6 (")
    page.click("#rule-kept .dice")
    assert page.inner_text("#toast").startswith("5 ")
    page.reload()
    page.get_by_role("button", name="Log", exact=True).click()
    assert page.locator("#log .summary").count() == 4
    page.get_by_role("button", name="Clear").click()
    assert page.locator("#log .summary").count() == 0


def test_odds_that_are_too_large_come_output_by_output(page):
    birth = panel(page, "birth")
    birth.get_by_role("row", name="18 0.5%").wait_for()
    birth.locator(".odds select").select_option(label="Hero: Luck")
    assert birth.locator(".chart .n").all_inner_texts() == ["25.0%"] * 4
    birth.locator(".odds select").select_option(label="Joker")
    # 1 - (48 * 47) / (54 * 53)
    birth.get_by_role("row", name="yes 21.2%").wait_for()
    for output in ("Order", "Cost"):
        birth.locator(".odds select").select_option(label=output)
        assert "too large" in birth.locator(".odds").inner_text()


def test_heavy_odds_leave_the_page_alive(page):
    war = panel(page, "war")
    war.get_by_text("Working out the odds").wait_for()
    war.get_by_role("button", name="Roll").click()
    assert war.locator(".summary").inner_text().startswith("War: First")
    assert war.locator(".odds").get_attribute("aria-busy") == "true"


def test_print_has_none_of_it(page):
    panel(page, "leap")
    page.emulate_media(media="print")
    assert "Try it" not in page.inner_text("main") and "3d1kh2+4" in page.inner_text("main")


@needs("axe-core")
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_open_panel_is_accessible(page, scheme):
    page.emulate_media(color_scheme=scheme)
    leap = panel(page, "leap")
    leap.get_by_label("Might").fill("1")
    leap.get_by_role("button", name="Roll").click()
    leap.locator(".odds[aria-busy=false] .chart").wait_for()
    panel(page, "carry").get_by_role("button", name="Add").click()
    page.click("#rule-Sky .roll")
    page.evaluate((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8"))
    assert page.evaluate("async () => (await axe.run()).violations.map(each => each.id + each.nodes[0].html)") == []


@pytest.mark.parametrize("game", SHIPPED)
def test_every_shipped_panel_opens_and_rolls(page, game):
    path = max((GENERATED / "html" / game).iterdir())
    page.goto(path.as_uri())
    # With no workers, this is only about the panels.
    page.evaluate("window.Worker = undefined; for (const each of document.querySelectorAll('.try')) each.open = true")
    page.wait_for_function("[...document.querySelectorAll('.try')].every(each => each.querySelector('form'))")
    page.evaluate("""() => {
        for (const each of document.querySelectorAll('.try input[type=number]')) {
            each.value ||= each.min || 3;
            each.dispatchEvent(new Event('input', { bubbles: true }));
        }
        for (const each of document.querySelectorAll('.try form')) each.requestSubmit();
        for (const each of document.querySelectorAll('.roller .roll')) each.click();
    }""")
    assert page.locator(".result:empty").count() == 0 and page.locator(".summary").count() > 15
    assert page.evaluate("document.documentElement.scrollWidth") == 360 and path.stat().st_size < 1_500_000
