"""Runs the manual: each page in an empty folder, top to bottom, as a reader would."""

import doctest
import re
import shlex
import shutil
import sys

import pytest

import rulesc
from support import ROOT, cli, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def run_console(text):
    for line, expected in re.findall(r"^\$ rulesc (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
        result = cli(*shlex.split(line))
        assert result.exit_code == expected.startswith("error"), result.output
        assert doctest.OutputChecker().check_output(expected, result.output, doctest.ELLIPSIS), result.output


def apply_diff(path, text):
    old, new = ("".join(line[1:] for line in text.splitlines(keepends=True) if line[0] == sign) for sign in "-+")
    assert path.read_text("utf-8").count(old) == 1
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A page may import what it has built, by a relative path.
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setattr(sys, "path_importer_cache", {})
    shutil.copytree(ROOT / "docs" / "samples", tmp_path / "docs" / "samples")
    names, rulesets = {}, set()
    for kind, title, text in BLOCK.findall(page.read_text("utf-8")):
        assert title or kind != "yaml", "a YAML block names its file, so that it is checked"
        if kind == "console":
            run_console(text)
        elif kind == "diff":
            apply_diff(tmp_path / title, text)
        elif kind == "pycon":
            session = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session, clear_globs=False).failed
            names = session.globs
        elif title:
            write(tmp_path / title, text)
            rulesets |= {title.partition("/")[0]} if kind == "yaml" else set()
    for source in rulesets:
        faults = [fault for fault in rulesc.check(source).diagnostics if fault.code != "missing-translation"]
        assert list(map(str, faults)) == []


@pytest.mark.parametrize("name", ["dice", "expressions", "tables"])
def test_tables_of_examples(name, tmp_path):
    """Each line under "Example" and "Gives" becomes a formula with an example, in the page's first game."""
    page = (ROOT / "docs" / f"{name}.md").read_text("utf-8")
    files = [(title, text) for kind, title, text in BLOCK.findall(page) if kind == "yaml"]
    for title, text in files:
        write(tmp_path / title, text)
    rules = {}
    for table in re.findall(r"^\| Example \|.*\n(?:\|.*\n)+", page, re.MULTILINE):
        headings, _, *lines = ([cell.strip(" `") for cell in line.split("|")] for line in table.splitlines())
        for cells in (dict(zip(headings, line)) for line in lines):
            example = f"expect: {cells['Gives']}" + (f", dice: [{cells['Faces']}]" if cells.get("Faces") else "")
            rules[f"example{len(rules)}"] = f'{{value: "{cells["Example"]}", examples: [{{{example}}}]}}'
    text = f"format: 2\nid: examples\nextends: ./{files[0][0].partition('/')[0]}\nrules:\n"
    text += "".join(f"  {rule}: {body}\n" for rule, body in rules.items())
    assert len(rules) > 10
    assert [str(fault) for fault in rulesc.check(write(tmp_path / "examples.yaml", text)).diagnostics] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r'(?:\]\(|src=")([^)#"]*)(?:#([^)]*))?[)"]', BLOCK.sub("", page.read_text("utf-8"))
    ):
        if target.startswith(("https:", "maps/")):
            continue  # samples of what an editor may write
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
