"""What the page stores outlasts a reload, a second tab, another language, a rebuild and a new release."""

import json

import pytest
from skirmish import ANNA, BORIS, GAME, cards, exported, fix_dice, open_sheet, open_table, panel, seat, take_in, tap

from support import Built, built, manifest, needs, write

pytestmark = [needs("chromium"), pytest.mark.xdist_group("stored values")]


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    return (built(tmp_path_factory.mktemp("stored"), GAME).out / "html" / "game").as_uri()


@pytest.fixture
def page(tab, address):
    tab.goto(f"{address}/en.html")
    return tab


@pytest.fixture
def two_tabs(browser, address):
    context = browser.new_context()
    tabs = [context.new_page(), context.new_page()]
    for each in tabs:
        each.goto(f"{address}/en.html")
    yield tabs
    context.close()


def test_each_rule_has_its_own_values(page):
    sprint, climb = panel(page, "sprint"), panel(page, "climb")
    climb.get_by_label("Modifier").fill("5")
    assert sprint.get_by_label("Modifier").input_value() == "2"
    sprint.get_by_label("Modifier").fill("7")
    sprint.get_by_role("button", name="Reset").click()
    assert [each.get_by_label("Modifier").input_value() for each in (sprint, climb)] == ["2", "5"]
    sprint.get_by_role("button", name="Undo").click()
    page.reload()
    assert [panel(page, rule).get_by_label("Modifier").input_value() for rule in ("sprint", "climb")] == ["7", "5"]


def test_a_field_with_a_default_can_be_emptied_and_typed_in(page):
    field = panel(page, "sprint").get_by_label("Modifier")
    field.select_text()
    page.keyboard.press("Backspace")
    page.keyboard.type("-3")
    assert field.input_value() == "-3"


def test_two_tabs_keep_both_edits(two_tabs):
    first, second = two_tabs
    forms = [panel(each, "loot") for each in two_tabs]
    forms[0].get_by_label("Gold").fill("8")
    second.wait_for_function("document.querySelector('#rule-loot [name=gold]').value === '8'")
    forms[1].get_by_label("Brawn").fill("6")
    first.reload()
    assert panel(first, "loot").get_by_label("Gold").input_value() == "8"
    assert first.input_value("#rule-loot [name=brawn]") == "6"
    seat(first, ANNA)
    open_table(second)
    for each in two_tabs:
        open_sheet(each, "Anna")
    # A tab that is asleep is told of nothing.
    second.evaluate("addEventListener('storage', event => event.stopImmediatePropagation(), true)")
    first.locator("#desk").get_by_label("Gold").fill("9")
    second.wait_for_function("Object.values(localStorage).some(text => text.includes('\"gold\":9'))")
    second.locator("#desk").get_by_label("Lame").check()
    first.locator("#desk .derived", has_text="Guard 4").wait_for()
    anna = exported(first, "Export")
    assert (anna["gold"], anna["burdens"], anna["luck"]) == (9, ["lame"], 3)


def test_a_change_during_a_choice_is_not_written_over(two_tabs):
    first, second = two_tabs
    seat(first, ANNA, BORIS)
    tap(first, "Attack")
    fix_dice(first, 0.15, 0)
    tap(first, "Roll")
    open_table(second)
    open_sheet(second, "Boris")
    second.locator("#desk").get_by_role("radio", name="19").check()
    first.locator("#desk .status", has_text="19/20").wait_for()
    fix_dice(first, 0)
    for _ in range(2):
        tap(first, "yes (usual)")
    assert "Boris: Health 19 → 17" in first.inner_text("#desk .lead") and "Dice: 2, 1, 1, 1" in first.inner_text(
        "#desk"
    )


def test_another_language(page, address):
    seat(page, ANNA)
    page.goto(f"{address}/ru.html")
    open_table(page)
    open_sheet(page, "Анна")
    tap(page, "Здоровье −1")
    page.goto(f"{address}/en.html")
    open_table(page)
    assert cards(page) == ["Anna Health 29/30 · Luck 4/4"]


def test_a_rebuild_drops_nothing(tab, tmp_path):
    def rebuild(text, name="game"):
        source = write(tmp_path / "game.yaml", manifest(text).replace("id: game", f"id: {name}"))
        tab.goto((Built(source, tmp_path / "out", name).out / "html" / name / "en.html").as_uri())
        open_table(tab)

    blades = [{"name": "Axe", "damage": "d8", "weight": 2}, {"name": "Awl", "damage": "d2", "weight": 3}]
    rebuild(GAME)
    take_in(tab, {**BORIS, "gold": 3, "luck": 1, "burdens": ["blind"], "blades": blades})
    changed = GAME.replace("Skirmish", "Brawl").replace("Fighter", "Warrior").replace("gold", "silver")
    rebuild(changed.replace(", blind: Blind", "").replace("weight:", "bulk:"))
    open_sheet(tab, "Boris")
    named = tab.locator("#desk .item > span").all_inner_texts()
    assert named == ["gold: 3", 'burdens[1]: "blind"', "blades[1].weight: 2", "blades[2].weight: 3"]
    tap(tab, "Remove no. 1")
    tap(tab, "Loot")
    tap(tab, "Apply")
    rebuild(GAME)
    [boris] = exported(tab)
    assert (boris["gold"], boris["silver"], sorted(boris["burdens"])) == (3, 5, ["blind", "lame"])
    assert [(each["name"]["en"], each["weight"]) for each in boris["blades"]] == [("Awl", 3)]
    open_sheet(tab, "Boris")
    tab.locator("#desk .item", has_text="silver: 5").get_by_role("button").click()
    assert "silver" not in exported(tab, "Export")
    rebuild(GAME, "other")
    assert cards(tab) == []
    tab.get_by_label("Ready-made").select_option(label="Boris — game Skirmish")
    tap(tab, "Add")
    assert exported(tab)[0]["gold"] == 3


def test_what_the_released_page_stored(page):
    steps = [{"depth": 0, "text": "Sprint: 5"}, {"depth": 1, "text": "3 on d6"}]
    stored = {
        ".modifier int": 4,
        "loot.looter record Fighter": {"name": "Old", "brawn": 6, "health": 44, "luck": 2, "burdens": ["blind"]},
        "format": "markdown",
        "log": [
            {"time": 1700000002000, "steps": steps},
            {"time": 1700000001000, "steps": [{"depth": 0, "text": "4 on d6"}]},
        ],
    }
    for name, value in stored.items():
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"rulesc game Skirmish {name}", json.dumps([value])]
        )
    for _ in range(2):
        page.reload()
    assert [panel(page, rule).get_by_label("Modifier").input_value() for rule in ("sprint", "climb")] == ["4", "4"]
    panel(page, "loot").get_by_role("button", name="Add to the table").click()
    open_table(page)
    assert cards(page) == ["Old Health 44/60 · Luck 2/3 · Burdens: Blind"]
    tap(page, "Log")
    assert page.locator("#log .summary").all_inner_texts() == ["Sprint: 5", "4 on d6"]
    assert page.locator("#log select").input_value() == "markdown"


@pytest.mark.parametrize("text", ["[7]", "{", '[{"data": 3, "steps": [null]}]', "[[null]]"])
def test_damaged_values_are_passed_over(page, text):
    for name in ("#done", "#used", "#member 1", "#roll 1", "#picks attack", "log", "sprint.modifier int"):
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"rulesc game Skirmish {name}", text])
    page.reload()
    seat(page, ANNA, BORIS)
    tap(page, "Attack")
    fix_dice(page, 0.99, 0)
    tap(page, "Roll")
    tap(page, "Log")
    assert page.locator("#log li").count() == 1


@pytest.mark.parametrize(
    "refusal",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError') } })",
    ],
)
def test_a_browser_that_will_not_store(browser, address, refusal):
    page = browser.new_page()
    page.add_init_script(refusal)
    page.goto(f"{address}/en.html")
    seat(page, ANNA, BORIS)
    assert "not storing" in page.inner_text("#desk [role=alert]")
    tap(page, "Attack")
    fix_dice(page, 0.99, 0)
    tap(page, "Roll")
    assert "Boris Health 13/20" in cards(page)[1] and exported(page)[1]["health"] == 13
    page.close()
