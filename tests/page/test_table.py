"""A fight at the page's table, on a phone. Each expected figure is worked out here from the dice."""

import json

import pytest
import yaml
from skirmish import ANNA, BORIS, GAME, cards, exported, fix_dice, open_sheet, open_table, panel, seat, take_in, tap

from support import GENERATED, ROOT, built, cli, needs

pytestmark = [needs("chromium"), pytest.mark.xdist_group("table")]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return built(tmp_path_factory.mktemp("table"), GAME)


@pytest.fixture
def page(tab, game):
    tab.set_viewport_size({"width": 360, "height": 640})
    tab.goto((game.out / "html" / "game" / "en.html").as_uri())
    return tab


def is_in_view(page, selector):
    return page.locator(selector).evaluate("""element => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return [top + 1, bottom - 1].every(y => element.contains(document.elementFromPoint((left + right) / 2, y)));
    }""")


def lead(page):
    return page.locator("#desk .lead > p").all_inner_texts()


def question(page):
    return page.inner_text("#desk .asking .summary")


def test_an_attack_takes_three_taps_and_carries_on(page):
    seat(page, ANNA, BORIS)
    page.reload()
    # 10 + 3 against 1 + 4, and then 6 + 1.
    fix_dice(page, 0.99, 0, 0.99, 0)
    tap(page, "Table", "#bar")
    tap(page, "Attack")
    tap(page, "Roll")
    assert lead(page) == ["Anna → Boris — Attack: Hit", "Boris: Health 20 → 13"]
    assert is_in_view(page, "#desk .lead") and page.evaluate("document.querySelector('#desk .body').scrollWidth") == 360
    tap(page, "Roll")
    tap(page, "Swap")
    tap(page, "Roll")
    assert lead(page) == ["Boris → Anna — Attack: Hit", "Anna: Health 30 → 23"]
    assert cards(page) == ["Anna Health 23/30 · Luck 4/4", "Boris Health 6/20 · Luck 4/4"]
    page.reload()
    open_table(page)
    for healths in (["30/30", "6/20"], ["30/30", "13/20"], ["30/30", "20/20"]):
        page.click("#desk .undo")
        assert [line.split()[2] for line in cards(page)] == healths
    tap(page, "Redo")
    assert "13/20" in cards(page)[1]
    tap(page, "Log")
    assert page.locator("#log .summary").all_inner_texts() == ["Anna → Boris — Attack: Hit"]


def test_a_choice_is_asked_even_if_it_has_a_habit(page):
    seat(page, ANNA, BORIS)
    tap(page, "Attack")
    # 2 + 3 against 1 + 4.
    fix_dice(page, 0.15, 0)
    tap(page, "Roll")
    assert question(page) == "Spend luck" and "2 on d10" in page.inner_text("#desk .so-far")
    assert page.locator("#desk .answers button").all_inner_texts() == ["yes (usual)", "no"]
    assert is_in_view(page, "#desk .asking")
    fix_dice(page, 0.99)
    tap(page, "Choose as usual from here on")
    assert lead(page)[1:] == ["Anna: Luck 4 → 3", "Boris: Health 20 → 8"] and "Dice: 2, 1, 6, 6" in page.inner_text(
        "#desk"
    )


def test_real_dice_are_asked_for_by_name_and_used_once(page):
    seat(page, ANNA, BORIS)
    tap(page, "Attack")
    tap(page, "Real dice")
    assert question(page) == "d10 for Swing"
    tap(page, "9", "#desk .answers")
    assert question(page) == "d10 for Defence"
    page.get_by_label("Face of the d10").fill("11")
    page.keyboard.press("Enter")
    assert question(page) == "d10 for Defence" and "from 1 to 10" in page.inner_text("#desk .refusal:not(.warning)")
    tap(page, "10", "#desk .answers")
    tap(page, "Back", "#desk .asking")
    tap(page, "1", "#desk .answers")
    assert question(page) == "2d6 for Damage"
    tap(page, "4", "#desk .answers")
    assert question(page) == "2d6 for Damage" and page.inner_text("#desk .answers > p") == "d6: 4, ?"
    tap(page, "5", "#desk .answers")
    assert lead(page)[1] == "Boris: Health 20 → 11"
    fix_dice(page, 0.99, 0, 0, 0)
    tap(page, "Roll")
    assert "Dice: 10, 1, 1, 1" in page.inner_text("#desk")
    tap(page, "Real dice")
    assert question(page) == "d10 for Swing"


def test_an_undone_result_says_so(page):
    seat(page, ANNA, BORIS)
    tap(page, "Attack")
    fix_dice(page, 0.99, 0)
    tap(page, "Roll")
    page.click("#desk .undo")
    assert "has been undone" in page.inner_text("#desk .result")
    tap(page, "Redo")
    tap(page, "Log")
    tap(page, "Clear")
    tap(page, "Back")
    assert "undone" not in page.inner_text("#desk .result")


def test_a_roll_that_is_under_way_is_never_lost(page):
    seat(page, ANNA, BORIS)
    tap(page, "Attack")
    tap(page, "Real dice")
    for answer in ("2", "1", "yes (usual)", "6"):
        tap(page, answer, "#desk .answers")
    cards(page)
    open_sheet(page, "Anna")
    page.locator("#desk").get_by_label("Gold").fill("1")
    tap(page, "Attack")
    # The choice is asked again, and this answer needs no dice for damage.
    for answer in ("6", "no"):
        tap(page, answer, "#desk .answers")
    tap(page, "Real dice")
    tap(page, "7", "#desk .answers")
    tap(page, "Real dice")
    tap(page, "Log")
    assert page.locator("#log .summary").all_inner_texts() == [
        "Anna → Boris — Attack: not finished. Dice: 7",
        "Anna → Boris — Attack: Miss",
    ]


def test_back_closes_the_table(page):
    for _ in range(2):
        open_table(page)
        tap(page, "Close")
    open_table(page)
    page.go_back()
    assert page.url.endswith("en.html") and page.locator("#desk").is_hidden()


def test_namesakes_are_told_apart(page):
    seat(page, BORIS, BORIS)
    open_sheet(page, "Boris 2")
    page.locator("#desk [name=name]").first.fill("Boris")
    assert [line.split(" Health")[0] for line in cards(page)] == ["Boris", "Boris (2)"]


def test_cards_are_asked_for_by_their_names(page):
    foretell = panel(page, "foretell")
    foretell.get_by_role("button", name="Real dice").click()
    for offered, drawn in (
        ("Sun Moon Star", "Moon"),
        ("Sun Star", "Star"),
        ("Crow Owl Wren", "Owl"),
        ("Crow Wren", "Wren"),
    ):
        assert foretell.locator(".answers button").all_inner_texts() == offered.split()
        foretell.get_by_role("button", name=drawn).click()
    assert foretell.locator(".summary").inner_text() == "Foretell: Cards: Moon, Star; Omens: Owl, Wren"


def test_a_sheet(page):
    open_table(page)
    tap(page, "New: Fighter")
    page.keyboard.type("Clara")
    desk = page.locator("#desk")
    tap(page, "Health −1")
    desk.get_by_label("Blind").check()
    # Luck follows its limit down, and Guard is 3 + 2 - 1.
    assert desk.get_by_role("radio", name="3").is_checked() and desk.get_by_role("radio").count() == 4
    assert desk.locator(".derived").last.inner_text() == "Guard 4"
    desk.get_by_role("radio", name="1").check()
    # Half-typed, it would take Health down to 10.
    desk.get_by_label("Brawn").select_text()
    page.keyboard.type("12\t")
    assert desk.locator(".rules button").all_inner_texts() == ["Attack", "Loot", "Bribe", "Close ranks"]
    tap(page, "Make a copy")
    desk.get_by_label("Brawn").fill("2")
    page.keyboard.press("Tab")
    assert cards(page) == [
        f"{start} · Luck 1/3 · Burdens: Blind" for start in ("Clara Health 29/120", "Clara 2 Health 20/20")
    ]
    open_sheet(page, "Clara 2")
    tap(page, "Remove")
    labels = []
    while page.get_attribute("#desk .undo", "aria-disabled") == "false":
        labels.append(page.inner_text("#desk .undo small"))
        page.click("#desk .undo")
    assert labels == [
        "Removed: Clara 2",
        "Clara 2: Brawn 12 → 2, Health 29 → 20",
        "Added: Clara 2",
        "Clara: Brawn 3 → 12",
        "Clara: Luck 3 → 1",
        "Clara: Luck 4 → 3, Burdens + Blind",
        "Clara: Health 30 → 29",
        "Fighter: Name: Fighter → Clara",
        "Added: Fighter",
    ]
    assert cards(page) == []


def test_characters_come_from_rules_and_constants(page):
    open_table(page)
    for name in ("Ogre", "Doom"):
        page.get_by_label("Ready-made").select_option(label=name)
        tap(page, "Add")
    tap(page, "Recruit")
    fix_dice(page, 0.99)
    tap(page, "Roll")
    tap(page, "Add to the table: Recruit")
    assert [line.split(" ·")[0] for line in cards(page)] == [
        "Ogre Health 50/50",
        "Doom Filled 3/4",
        "Recruit Health 16/30",
    ]
    open_sheet(page, "Recruit")
    tap(page, "Bribe")
    tap(page, "Apply to Recruit")
    cards(page)
    assert [each.get("gold") for each in exported(page)] == [0, None, -1]


def test_a_list_is_known_by_its_members_and_not_by_their_places(page):
    seat(page, ANNA, BORIS, {"name": "Clara", "brawn": 7, "health": 1})
    open_sheet(page, "Anna")
    tap(page, "Close ranks")
    tap(page, "Apply")
    assert [page.locator("#desk").get_by_label(name).is_checked() for name in ("Anna", "Boris", "Clara")] == [
        True,
        False,
        True,
    ]
    assert [line.split()[0] for line in cards(page)] == ["Clara", "Boris", "Anna"]
    assert [each["gold"] for each in exported(page)] == [7, 0, 3]


def test_one_character_cannot_be_changed_twice(page):
    seat(page, ANNA, BORIS)
    tap(page, "Attack")
    page.locator("#desk").get_by_label("Target").select_option(label="Anna")
    tap(page, "Roll")
    assert "Anna is picked twice" in page.inner_text("#desk .result")


def test_any_record_that_a_rule_updates_carries_on(page):
    tick = panel(page, "tick")
    for _ in range(2):
        tick.get_by_role("button", name="Apply").click()
    assert tick.get_by_role("radio", name="2").is_checked()
    tick.get_by_role("button", name="Undo").click()
    tick.get_by_role("button", name="Add to the table").click()
    tick.get_by_role("button", name="Apply").click()
    open_table(page)
    open_sheet(page, "Clock")
    page.locator("#desk").get_by_label("Name").fill("Alarm")
    assert cards(page) == ["Alarm Filled 2/4"]


def test_a_file_is_what_a_program_and_the_command_use(page, game, tmp_path):
    rules, to_data = game.rules, game.package.to_data
    anna = rules.Fighter(**ANNA, class_="moon")
    seat(page, to_data(anna))
    open_sheet(page, "Anna")
    assert page.locator("#desk").get_by_label("Class").input_value() == "moon"
    tap(page, "Loot")
    tap(page, "Apply")
    tap(page, "Back")
    data = exported(page, "Export")
    assert data == to_data(rules.loot(anna).looter) and data["name"]["ru"] == "Анна"
    (file := tmp_path / "anna.json").write_text(json.dumps(data))
    assert "Gold 10)" in cli("run", game.source, "loot", f"looter=@{file}").output


@pytest.mark.parametrize(
    ("content", "said", "count"),
    [
        (b'\xef\xbb\xbf{"name": "Eve", "health": 1}', "Added: Eve", 1),
        (b"name: Eve", "party.json — This is not JSON", 0),
        ({"name": "Eve"}, "Eve — Fighter: Health must be given", 1),
        ([BORIS, 7], "no character of this game", 0),
        ({"hull": 3}, "no character of this game", 0),
        ([BORIS] * 201, "too large", 0),
        ({**BORIS, "health": 21}, "Health must be a whole number of at most 20, not 21", 1),
        ({"name": "<img src=x onerror=alert(1)>", "health": 1, "__proto__": {"gold": 9}}, "Added: <img src=x", 1),
    ],
)
def test_awkward_files(page, content, said, count):
    open_table(page)
    assert said in take_in(page, content) and len(cards(page)) == count and page.locator("#desk img").count() == 0


def test_the_log_is_copied_and_thinned(page):
    seat(page, ANNA, BORIS)
    tap(page, "Attack")
    fix_dice(page, 0.99, 0, 0, 0)
    for _ in range(3):
        tap(page, "Roll")
    tap(page, "Log")
    page.keyboard.press("Space")
    lines = page.locator("#log li")
    assert lines.count() == 3 and "on d10" not in lines.first.inner_text()
    lines.first.locator("summary").click()
    assert "10 on d10" in lines.first.inner_text()
    for place in (0, 2):
        lines.nth(place).get_by_role("checkbox").check()
    tap(page, "Copy")
    page.get_by_role("button", name="Copied").wait_for()
    posts = page.evaluate("navigator.clipboard.readText()").split("\n\n")
    start = "[b]Anna → Boris — Attack: Hit[/b]\n[list]\n[*]Boris: Health "
    assert [post.removeprefix(start)[:7] for post in posts] == ["20 → 18", "16 → 14"]
    tap(page, "Remove")
    assert lines.count() == 1 and "18 → 16" in lines.inner_text()
    tap(page, "Clear")
    assert lines.count() == 0
    for _ in range(2):
        page.click("#desk .undo")
    assert lines.count() == 3


@needs("axe-core")
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_view_is_accessible(page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.evaluate((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8"))
    seat(page, ANNA, {**BORIS, "scars": 2})
    check = "async () => (await axe.run('#desk')).violations.map(each => each.id + each.nodes[0].html)"
    assert page.evaluate(check) == []
    open_sheet(page, "Boris")
    assert page.evaluate(check) == []
    fix_dice(page, 0)
    for steps in (["Attack", "Real dice", "10"], ["And all the rest"], ["Log"]):
        for step in steps:
            tap(page, step)
        assert page.evaluate(check) == []


def test_an_attack_in_a_shipped_game(page):
    page.goto((GENERATED / "html" / "rubaily" / "en.html").as_uri())
    seat(
        page,
        *(
            yaml.safe_load((ROOT / "docs" / "samples" / f"{name}.yaml").read_text("utf-8"))
            for name in ("vesna", "bandit")
        ),
    )
    page.reload()
    fix_dice(page, 0.55)
    tap(page, "Table", "#bar")
    for name in ("One character attacks another", "Roll", "none (usual)"):
        tap(page, name)
    assert lead(page)[0].startswith("Vesna → Bandit — ") and "Bandit: Hit points 25 → " in lead(page)[2]
    assert is_in_view(page, "#desk .lead")
