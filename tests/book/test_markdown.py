"""The Markdown as GitHub and MkDocs render it, and rich prose in each form."""

import html
import json
import re
import unicodedata
from pathlib import Path
from urllib.parse import unquote

import cmarkgfm
import markdown
import pytest

import rulesc
from support import GENERATED, SHIPPED, Built, cli, write

AWKWARD = Path(__file__).parent / "awkward"


def on_github(text):
    page, taken = cmarkgfm.github_flavored_markdown_to_html(text, cmarkgfm.Options.CMARK_OPT_UNSAFE), set()

    def with_id(heading):
        title = html.unescape(re.sub("<.*?>", "", heading[2])).lower()
        slug = "".join(c for c in title if c in " -_" or unicodedata.category(c)[0] in "LM" or c.isdecimal())
        slug = name = slug.replace(" ", "-")
        number = 0
        while name in taken:
            number += 1
            name = f"{slug}-{number}"
        taken.add(name)
        return f'<h{heading[1]} id="{name}">{heading[2]}</h{heading[1]}>'

    return re.sub(r"<h(\d)>(.*?)</h\d>", with_id, page)


def in_mkdocs(text):
    return markdown.markdown(text, extensions=["toc", "tables", "fenced_code"])


def words_of(page):
    return html.unescape(re.sub("<!--.*?-->|<.*?>", "", page)).split()


def outline_of(page):
    """The nesting of its lists, tables and asides."""
    return re.findall(r"<(/?(?:ol|ul|li|table|tr|blockquote|pre))\b", page)


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    return Built(AWKWARD, tmp_path_factory.mktemp("awkward"), "awkward")


@pytest.fixture(params=[*SHIPPED, "awkward"])
def books(request, awkward):
    out = awkward.out if request.param == "awkward" else GENERATED
    return [folder for folder in (out / "markdown" / request.param).iterdir() if folder.name != "pictures"]


def test_both_sites_show_the_same(books):
    for page in (page for book in books for page in book.iterdir()):
        first, second = (render(page.read_text("utf-8")) for render in (on_github, in_mkdocs))
        assert words_of(first) == words_of(second), page
        assert outline_of(first) == outline_of(second) and "pre" not in outline_of(first), page


def test_every_link_leads_to_the_same_place_on_both(books):
    def after(page, anchor):
        assert f'id="{anchor}"' in page, anchor
        return words_of("<" + page.split(f'id="{anchor}"', 1)[1])[:6]

    for book in books:
        pages = {
            path.name: [render(path.read_text("utf-8")) for render in (on_github, in_mkdocs)] for path in book.iterdir()
        }
        for name, (page, _) in pages.items():
            for file, anchor in re.findall(r'href="(?!https?:|mailto:)([^"#]*)#?([^"]*)"', page):
                first, second = pages[unquote(file) or name]
                assert not anchor or after(first, unquote(anchor)) == after(second, unquote(anchor))


@pytest.mark.parametrize("render", [on_github, in_mkdocs])
def test_headings_that_are_alike(awkward, render):
    page = render(awkward.page("prose"))
    links = re.findall(r'href="#(.*?)"', page.split("<p>See ")[1].split("</p>")[0])
    found = [" ".join(words_of("<" + page.split(f'id="{unquote(link)}"', 1)[1])[:6]) for link in links]
    assert re.search(r'<a id="a-limitx"></a>.{0,20}<strong># \[A limit\]\(x\)</strong> is 3', page, re.DOTALL)
    expected = [
        "Area (m²)",
        "Attack The first",
        "Attack 1 The second",
        "Attack The third",
        "हमला",
        "Café",
        "Cafe With none",
    ]
    assert [text[: len(start)] for text, start in zip(found, expected, strict=True)] == expected


def test_rich_prose(awkward):
    book = (awkward.out / "html" / "awkward" / "en.html").read_text("utf-8")
    for page in (on_github(awkward.page("prose")), in_mkdocs(awkward.page("prose")), book):
        assert re.search(r"<h\d[^>]*>Before you start</h", page) and re.search(
            r"<ol>\s*<li>(\s*<p>)?Find some <em>", page
        )
        assert 'href="mailto:club@example.org"' in page and 'alt="The hills, from the east"' in page
        assert "&lt;b&gt;This is no tag." in page and "<b>" not in page
    (picture,) = re.findall(r"!\[.*\]\((.*)\)", awkward.page("prose"))
    assert (awkward.out / "markdown/awkward/en" / picture).read_bytes() == (AWKWARD / "hills.png").read_bytes()
    assert "[Grey heron](tables.md#grey-heron)" in awkward.page("prose") and "Grey heron" in awkward.page("README")


def test_rich_prose_in_a_terminal(tmp_path):
    text = 'format: 2\nid: game\nrules: {a: {text: "## Head\\n3. [Go](https://example.org)\\n> Boxed"}}'
    shown = cli("show", write(tmp_path / "game.yaml", text), "a").stdout
    assert "3. Go (https://example.org)" in shown and "│ Boxed │" in shown and "#" not in shown


def test_format_1_prints_the_signs_as_typed(tmp_path):
    text = "> 5 is a hit\n## Two\n1. [a](b) ![c](d.png)"
    source = write(tmp_path / "game.yaml", json.dumps({"format": 1, "id": "game", "rules": {"a": {"text": text}}}))
    game = Built(source, tmp_path / "out")
    assert " ".join(text.split()) in " ".join(words_of(on_github(game.page())))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("![a](../secret.png)", "bad-file"),
        ("![a](linked.png)", "bad-file"),
        ("![a](/hills.png)", "bad-file"),
        ("![a](https://example.org/a.png)", "bad-file"),
        ("![a](lost.png)", "bad-file"),
        ("![a](game.yaml)", "bad-file"),
        ("[a](javascript:alert(1))", "bad-link"),
        ("[a](other.md)", "bad-link"),
    ],
)
def test_what_prose_may_not_reach(tmp_path, text, code):
    (tmp_path / "secret.png").write_bytes((AWKWARD / "hills.png").read_bytes())
    source = write(tmp_path / "game" / "game.yaml", f"format: 2\nid: game\nrules: {{a: {{text: '{text}'}}}}")
    (source.parent / "linked.png").symlink_to(tmp_path / "secret.png")
    assert [fault.code for fault in rulesc.check(source).diagnostics] == [code]


def test_equal_rows_of_a_grid_merge(awkward):
    assert "| Cold | 0–4 | 5–12 |" in awkward.page("prose")
