"""The book's frame in a browser: links, Back, the top bar, the filter, languages and printing."""

import json
import re
import subprocess

import pytest

from support import cli, needs, write

pytestmark = [needs("chromium"), pytest.mark.xdist_group("page")]
PHONE = {"width": 360, "height": 640}
LANGUAGES = ("en", "ru", "ja", "pt_BR", "ar")
LONG = "The road runs on through wet country, and nobody who walks it hurries."


def worded(en, ru=None, ja=None):
    return dict.fromkeys(LANGUAGES, en) | {"ru": ru or en, "ja": ja or en}


def table(columns, rows, cell, **header):
    """Each column has a heading of one long word, which cannot be wrapped."""
    kind = "int" if isinstance(cell(0, 0), int) else "text"
    slots = [{f"c{x}": {"name": f"Heading{chr(97 + x)}", "type": kind}} for x in range(columns)]
    lines = {f"r{y}": {"name": f"Line{y}"} | {f"c{x}": cell(x, y) for x in range(columns)} for y in range(rows)}
    return {"columns": slots, "rows": lines, **header}


def figure(x, y):
    return 70_000 + 100 * x + y


GAME = {
    "format": 2,
    "id": "game",
    "languages": LANGUAGES,
    "book": {"accent": "#000"},
    # Their order in Russian is the reverse.
    "terms": {
        f"t{n}": {"name": worded(f"Term {n + 10}", f"Слово {60 - n}"), "type": "int", "text": LONG} for n in range(30)
    },
    "rules": {
        "sum": {"inputs": [f"t{n}" for n in range(30)], "value": " + ".join(f"t{n}" for n in range(30))},
        "leap": {"text": worded("One jump. See {rest}.", "Один прыжок. См. {rest}.", "これは跳躍の規則です。{rest}")},
        "light": {"text": worded("It is dim here. See {rest}.", "После боя темно. См. {rest}.")},
        "fate": {"text": worded("Vadim is running 2d6 stories.", "Любой спорит с судьбой, боится 2к6 и более.")},
        **{
            f"note_{n}": {
                "text": worded(f"{LONG} See {{rest}}.", f"{LONG * 2} См. {{rest}}."),
                **{kind: f"The {kind} of {n}. {LONG}" for kind in ("ruling", "gap", "provisional")},
                "source": f"Page {n // 2}",
            }
            for n in range(12)
        },
        "rest": {"text": LONG, "gap": "Only a gap."},
        "Long": table(1, 100, lambda _, y: "A wyvern" if y == 79 else f"Nothing but the wind in the grass {y}"),
        "Thirteen": table(12, 4, figure),
        "Twenty": table(19, 4, lambda x, y: figure(x, y) + 10_000),
        "Wordy": table(9, 3, lambda x, y: f"{LONG} end{x}x{y}"),
        **{f"Small{n}": table(2, 5 + n, lambda x, y, n=n: f"s{n}s") for n in range(12)},
    },
}
HOUSE = {
    "format": 2,
    "id": "house",
    "extends": "game",
    "languages": ["en", "ru"],
    "changes": {f"note_{n}": {"text": f"Changed. {LONG}", "why": f"The change of {n}."} for n in range(12)},
}


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("frame")
    for rules in (GAME, HOUSE):
        write(folder / "rules" / f"{rules['id']}.yaml", json.dumps(rules, ensure_ascii=False, indent=1))
    result = cli("build", folder / "rules", "-o", folder / "out", "--only", "html")
    assert result.exit_code == 0, result.output
    return folder / "out" / "html"


@pytest.fixture
def phone(tab, pages):
    def opened(name="game/en", place=""):
        tab.set_viewport_size(PHONE)
        tab.goto((pages / f"{name}.html").as_uri() + place)
        return tab

    return opened


def wait_until_at_the_top(page, selector):
    clearance = "document.querySelector(s).getBoundingClientRect().top - bar.getBoundingClientRect().bottom"
    page.wait_for_function(f"s => {clearance} >= 0 && {clearance} < 30", arg=selector)


def is_in_view(element):
    """Whether it is what a finger would touch, at its top corner and at its bottom one."""
    return element.evaluate(
        """element => {
            const box = element.getClientRects()[0];
            const corners = [[box.left + 3, box.top + 3], [box.right - 3, box.bottom - 3]];
            return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
        }"""
    )


def found(page, query):
    page.fill("#query", query)
    return page.eval_on_selector_all("#matches > *", "parts => parts.map(part => part.id)")


def test_a_link_lands_again_after_another_filter(phone):
    page = phone()
    for query in ("jump", "dim"):
        page.fill("#query", query)
        page.click("#matches a[href='#rule-rest']")
        wait_until_at_the_top(page, "#rule-rest")
        assert page.input_value("#query") == ""
    page.go_back()
    page.wait_for_selector("#matches #rule-light")
    page.evaluate("location.hash = 'rule-Thirteen'")
    wait_until_at_the_top(page, "#rule-Thirteen")


@pytest.mark.parametrize(("language", "style"), [("ru", ""), ("ar", "#bar { padding-top: 70px }")])
def test_the_bar_hides_neither_a_heading_nor_the_focus(phone, language, style):
    page = phone(f"game/{language}", "#rule-rest")
    wait_until_at_the_top(page, "#rule-rest")
    page.add_style_tag(content=f"/**/{style}")
    page.click("#rule-note_11 a[href='#rule-rest']")
    wait_until_at_the_top(page, "#rule-rest")
    for _ in range(16):
        page.keyboard.press("Shift+Tab")
        assert page.evaluate("document.activeElement.getBoundingClientRect().top - bar.offsetHeight") >= 0


def test_the_bar_is_two_rows_for_a_thumb(phone):
    page = phone("game/ru", "#rule-rest")
    page.evaluate(
        """() => {
            for (const button of document.querySelectorAll("#bar button")) button.remove();
            for (const textContent of ["Стол", "Журнал"])
                bar.firstChild.append(Object.assign(document.createElement("button"), { textContent }));
        }"""
    )
    assert page.locator("#bar").bounding_box()["height"] < 100
    targets, top = page.locator("#bar :is(a, input, button)").all(), page.evaluate("scrollY")
    assert len(targets) == 8
    for target in targets:
        target.focus()
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 44 and box["x"] + 44 <= 360
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [top, 360]


@pytest.mark.parametrize("scripts", [True, False])
def test_the_way_back_to_the_contents(browser, pages, scripts):
    page = browser.new_page(viewport=PHONE, java_script_enabled=scripts)
    page.goto((pages / "game" / "ru.html").as_uri() + "#page-rulings")
    if scripts:
        page.fill("#query", "бой")
    page.get_by_role("link", name="Содержание").click()
    assert is_in_view(page.locator("#contents"))
    page.close()


def test_the_skip_link_leads_to_the_matches(phone):
    page = phone()
    before = found(page, "dim")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    assert page.input_value("#query") == "dim" and page.locator("#matches #rule-light :focus").count() == 1
    page.go_back()
    page.wait_for_selector(".skip:focus")
    assert page.input_value("#query") == "dim" and page.locator("#matches > *").count() == len(before)


@pytest.mark.parametrize("query", ["", "hurries"])
def test_back_and_tab_go_on_from_the_link(phone, query):
    page = phone(place="#rule-leap")
    page.fill("#query", query)
    page.focus("#rule-note_7 a[href='#rule-rest']")
    top = page.evaluate("scrollY")
    page.keyboard.press("Enter")
    wait_until_at_the_top(page, "#rule-rest")
    page.go_back()
    page.wait_for_function("top => scrollY === top && document.activeElement.matches('a')", arg=top)
    page.keyboard.press("Tab")
    assert page.locator("#rule-note_8 h3 :focus").count() == 1
    page.go_forward()
    wait_until_at_the_top(page, "#rule-rest")


def test_a_mark_leads_to_its_own_note_and_back(phone):
    page = phone("house/en")
    notes = {
        "Provisional": "The provisional of 5.",
        "House rule": "The change of 5.",
        "Ruling": "The ruling of 5.",
        "Source": "Page 2: Note 4, Note 5.",
    }
    for name, note in notes.items():
        mark = page.locator("#rule-note_5").get_by_role("link", name=f"{name}: Note 5")
        box = mark.bounding_box()
        assert min(box["width"], box["height"]) >= 24
        mark.click()
        target = page.locator(":target")
        assert note in target.inner_text() and is_in_view(target.locator("a").first)
        target.get_by_role("link", name="Note 5").click()
        wait_until_at_the_top(page, "#rule-note_5")
    page.click("#ruling-note_5 a:text('Left to the GM')")
    assert "The gap of 5." in page.inner_text(":target")
    page.locator("#rule-rest").get_by_role("link", name="Left to the GM: Rest").click()
    assert "Only a gap." in page.inner_text(":target")


@pytest.mark.parametrize(
    ("language", "cases"),
    [
        (
            "en",
            {
                "jumps": ("leap", "jump"),
                "JUMPING": ("leap", "jump"),
                "dim,": ("light", "dim"),
                "“story”": ("fate", "stories"),
                "d6": ("fate", "2d6"),
                "vadims": ("fate", "Vadim"),
                "ump": None,
                "d60": None,
            },
        ),
        ("ru", {"«бой»": ("light", "боя"), "прыжками": ("leap", "прыжок"), "судьба": ("fate", "судьбой")}),
        ("ja", {"跳躍": ("leap", "跳躍"), "「規則」": ("leap", "規則")}),
    ],
)
def test_what_the_filter_finds(phone, language, cases):
    page = phone(f"game/{language}")
    whole = page.inner_text("#page-rules")
    for query, expected in cases.items():
        results = found(page, query), page.locator("mark").all_inner_texts()
        assert results == (([f"rule-{expected[0]}"], [expected[1]]) if expected else ([], [])), query
    page.fill("#query", "")
    assert page.inner_text("#page-rules") == whole and not page.locator("mark").count()


def test_a_match_deep_in_a_table_is_in_view(phone):
    page = phone()
    for query in ("wyverns", "long wyvern", "grass 90", "end8x2", str(figure(18, 3) + 10_000)):
        assert found(page, query)
        assert is_in_view(page.locator("#matches > :first-child table mark:visible").last), query
    found(page, "wyvern")
    assert is_in_view(page.locator("#rule-Long h3")) and page.locator("#rule-Long tbody tr:visible").count() == 1
    page.get_by_role("button", name="Show all rows").click()
    assert page.locator("#rule-Long tbody tr:visible").count() == 100


def switch_language(page):
    other = page.get_attribute(".language", "hreflang")
    page.click(".language")
    page.wait_for_url(re.compile(rf"{other}\.html#"))


def test_another_language_opens_at_the_same_place(phone):
    page = phone("house/en")
    for place in ("#in-screen-Small3", "#term-t12", "#gap-note_3", "#change-note_6", "#contents"):
        page.eval_on_selector(place, "part => part.scrollIntoView()")
        switch_language(page)
        wait_until_at_the_top(page, place)


def test_another_language_from_a_long_table_and_from_the_filter(phone):
    page = phone("house/en")
    row = "#in-screen-Long tbody tr:nth-child(80)"
    page.eval_on_selector(row, "row => row.scrollIntoView({block: 'center'})")
    switch_language(page)
    assert is_in_view(page.locator(f"{row} th"))
    page.go_back()
    found(page, "dim")
    switch_language(page)
    wait_until_at_the_top(page, "#rule-light")
    page.go_back()
    page.wait_for_selector("#matches #rule-light")


@needs("pdftotext")
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_printing_loses_no_column_and_splits_no_small_table(phone, tmp_path, paper):
    page = phone()
    page.check("#only-screen")
    page.pdf(path=tmp_path / "screen.pdf", format=paper)
    sheets = subprocess.check_output(["pdftotext", "-bbox", tmp_path / "screen.pdf", "-"]).decode().split("<page ")[1:]
    words = [re.findall(r'xMax="(.*?)".*>(.*)</word>', sheet) for sheet in sheets]
    # The margin is 45 points, and the paper 595 or 612.
    inside = {word for sheet in words for right, word in sheet if float(right) <= (551 if paper == "A4" else 568)}
    cells = {str(figure(x, y) + more) for more, count in ((0, 12), (10_000, 19)) for x in range(count) for y in (0, 3)}
    cells |= {f"end{x}x2" for x in range(9)} | {f"Heading{chr(97 + x)}" for x in range(19)}
    assert cells - inside == set()
    for n in range(12):
        assert sum(any(word in (f"s{n}s", f"Small{n}") for _, word in sheet) for sheet in words) == 1


def test_the_darkest_accent_can_be_read_in_the_dark(phone):
    page = phone()
    page.emulate_media(color_scheme="dark")
    channels = re.findall(r"[\d.]+", page.eval_on_selector("h3", "heading => getComputedStyle(heading).color"))
    # The tint of the dark scheme has a luminance under 0.02, and a contrast of 4.5 with that takes a grey of 0.56.
    assert min(map(float, channels)) >= 0.56 and max(map(float, channels)) <= 1
