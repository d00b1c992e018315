"""The pages: their words, the browser, and the PDF."""

import re
import shutil
import subprocess

import pytest

from support import GAMES, ROOT, SHIPPED, Built, cli, manifest, write

PAGES = ROOT / "generated" / "markdown"


@pytest.mark.parametrize("game", SHIPPED)
def test_words_and_never_code(game):
    for page in (PAGES / game).glob("*/*.md"):
        whole = page.read_text("utf-8")
        text = re.sub(r"\]\(.*?\)", "", whole)
        assert not re.findall(r"\w\(|==|!=|\\_|\\\[|[{}]", text), page
        if page.parent.name == "ru":
            assert not re.findall(r"\b(?:the|and|if|of|yes|no|\d*d\d+)\b", text), page
        for target, anchor in re.findall(r"\]\(([^#)]*)#?([^)]*)\)", whole):
            headings = re.findall(r"^#+ (.*)", (page.parent / (target or page.name)).read_text("utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert not anchor or anchor in slugs or re.sub(r"-\d+$", "", anchor) in slugs, (page, anchor)


def test_grid(tour):
    # Might 1 adds nothing: 21 of the 36 rolls reach 7, and 6 reach 10.
    assert "| 1 | 58% | 17% |" in tour.page()


def test_house_rule_moves_code_prose_and_odds(tmp_path):
    source = write(
        tmp_path / "game.yaml", manifest("extends: brutal\nchanges: {Difficulty: {rows: {ordinary: {target: 9}}}}")
    )
    game = Built(source, tmp_path / "out")
    assert game.rules.running_long_jump(3, 4, 4, dice=[3, 4]).distance == 4.4
    assert set(re.findall(r"Ordinary\S* \((\d+)\)", game.page("jumping"))) == {"9"}
    assert "## Difficulties‡" in game.page("checks") and "42% → 28%" in game.page("changes")


@pytest.mark.parametrize(("game", "language"), [*((game, "ru") for game in GAMES), *((game, "en") for game in SHIPPED)])
def test_screen_fits_four_sides(game, language, tmp_path):
    pytest.importorskip("typst")
    said = cli("print", game, "--screen", "--lang", language, "-o", tmp_path / "screen.pdf").stderr
    assert re.fullmatch(r"Printed .*: [1-4] pages?\.\n", said)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_pdf_keeps_wording_as_text_and_is_repeatable(tmp_path):
    pytest.importorskip("typst")
    source = write(tmp_path / "game.yaml", manifest("rules: {a: {name: '#panic() $x$ @y Сила', value: d6}}"))
    for name in ("a.pdf", "b.pdf"):
        cli("print", source, "-o", tmp_path / name)
    assert "#panic() $x$ @y Сила" in subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"]).decode()
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
@pytest.mark.parametrize("scripts", [True, False])
def test_html_on_a_phone(scripts):
    from playwright.sync_api import sync_playwright

    address = (ROOT / "generated" / "html" / "brutal" / "ru.html").as_uri()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, asked = browser.new_page(viewport={"width": 360, "height": 700}, java_script_enabled=scripts), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(address)
        assert asked == [address] and page.is_visible("#rule-climb") and page.is_visible("#find") == scripts
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        if scripts:
            page.fill("#find input", "ВЗБИРАНИЕ")
            assert page.is_visible("#rule-climb") and not page.is_visible("#rule-Difficulty")
            page.emulate_media(media="print")
            assert not page.is_visible("#find")
