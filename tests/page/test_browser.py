"""The HTML page, used as a GM would."""

import re
import subprocess

import pytest

from support import GENERATED, ROOT, SHIPPED, needs

pytestmark = [needs("chromium"), pytest.mark.xdist_group("page")]
PHONE = {"width": 360, "height": 700}


def opened(tab, name, viewport=None):
    if viewport:
        tab.set_viewport_size(viewport)
    tab.goto((GENERATED / "html" / f"{name}.html").as_uri())
    return tab


def is_at_the_top(page, selector):
    page.wait_for_function(
        "s => Math.abs(document.querySelector(s).getBoundingClientRect().top - 100) < 100", arg=selector
    )
    return page.is_visible(selector)


def matches(page):
    return page.eval_on_selector_all("#matches > *", "parts => parts.map(part => part.id)")


@pytest.mark.parametrize("scripts", [True, False])
def test_on_a_phone_with_no_network(browser, scripts):
    address = (GENERATED / "html" / "brutal" / "ru.html").as_uri()
    page, asked = browser.new_page(viewport=PHONE, java_script_enabled=scripts), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    assert [url for url in asked if not url.startswith("blob:")] == [address]
    assert page.is_visible("#rule-climb") and page.is_visible("#find") == scripts
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.close()


def test_back_returns_to_the_filtered_rule(tab):
    page = opened(tab, "brutal/en")
    page.fill("#query", "climb")
    link = page.locator("#matches a[href^='#rule-']:not([href*=climb])").first
    link.scroll_into_view_if_needed()
    before, place = matches(page), page.evaluate("scrollY")
    link.click()
    assert page.input_value("#query") == "" and page.is_visible("#rule-Difficulty")
    page.go_back()
    page.wait_for_function("top => Math.abs(scrollY - top) < 5", arg=place)
    assert page.input_value("#query") == "climb" and matches(page) == before and not page.is_visible("#rule-Difficulty")


def test_a_chapters_title_and_a_negative_number(tab):
    page = opened(tab, "brutal/ru")
    jumps = page.eval_on_selector_all("#page-jumping > section", "rules => rules.map(rule => rule.id)")
    page.fill("#query", "ПРЫЖКИ")
    assert jumps and set(jumps) <= set(matches(page))
    page.fill("#query", "-2")
    texts = page.locator("#matches > *").all_inner_texts()
    assert len(texts) > 3 and all(re.search(r"[−-]2(?!\d)", text) for text in texts)


def test_filtering_from_the_middle(tab):
    page = opened(tab, "brutal/en")
    page.evaluate("scrollTo(0, 9000)")
    page.fill("#query", "light levels")
    assert page.locator("#matches > :first-child h3").inner_text().startswith("Light levels")
    assert is_at_the_top(page, "#matches > :first-child")
    assert page.inner_text("#count") == f"Found: {len(matches(page))}" and not page.is_visible("#page-rulings")
    assert not page.locator("#matches h3", has_text="Rulings").count()
    page.fill("#query", "")
    assert page.evaluate("scrollY") == 9000


def test_from_a_change_to_its_rule_and_back(tab):
    page = opened(tab, "rubaily/en")
    page.click("#change-attack > h3 a")
    assert is_at_the_top(page, "#rule-attack")
    page.click("#rule-attack > h3 a:text('‡')")
    assert is_at_the_top(page, "#change-attack")


def test_switching_language_keeps_the_rule(tab):
    page = opened(tab, "brutal/en")
    page.evaluate("document.getElementById('rule-climb').scrollIntoView()")
    assert page.get_attribute(".language", "lang") == "ru"
    box = page.locator(".language").bounding_box()
    page.mouse.click(box["x"] + 5, box["y"] + 5)
    page.wait_for_url(re.compile("ru.html#rule-climb"))
    assert is_at_the_top(page, "#rule-climb")


@needs("pdftotext")
def test_printing(tab, tmp_path):
    page = opened(tab, "rubaily/en")

    def printed():
        page.pdf(path=tmp_path / "page.pdf")
        return subprocess.check_output(["pdftotext", "-bbox", tmp_path / "page.pdf", "-"]).decode()

    # Type of 10 points stands at least as high as that, unless the page has been shrunk to fit.
    heights = [float(end) - float(top) for top, end in re.findall(r'yMin="(.*?)".*yMax="(.*?)">the<', printed())]
    assert sorted(heights)[len(heights) * 3 // 4] >= 10
    page.check("#only-screen")
    screen = printed()
    assert screen.count("<page ") < 8 and ">Glossary<" not in screen and ">screen<" in screen


def test_a_wide_table_on_a_phone(tab):
    page = opened(tab, "brutal/en", viewport=PHONE)
    table = page.locator("section", has=page.locator("h3", has_text="Light levels")).first
    table.locator(".scroll-hint").wait_for()
    table.locator(".scroll").evaluate("box => { box.scrollLeft = 1000 }")
    assert table.locator("tbody th").first.bounding_box()["x"] >= 0
    assert table.locator("thead th").last.bounding_box()["x"] < 360


def test_the_keyboard_can_skip_to_the_rules(tab):
    page = opened(tab, "srd/en")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.evaluate("document.activeElement.id") == "rules"
    assert page.get_by_label("Find a rule").is_visible()


@needs("axe-core")
@pytest.mark.parametrize(
    ("name", "scheme"), [*((f"{game}/en", "dark") for game in SHIPPED[::3]), ("rubaily/ru", "light")]
)
def test_axe(tab, name, scheme):
    tab.emulate_media(color_scheme=scheme)
    page = opened(tab, name, viewport=PHONE if scheme == "dark" else None)
    page.evaluate((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    assert [(each["id"], each["nodes"][0]["html"][:200]) for each in found] == []
