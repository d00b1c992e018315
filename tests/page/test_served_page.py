"""The page under `rulesc serve`, which follows its rules through a rename, in many tabs, and across a restart."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from support import needs, write

pytestmark = [needs("chromium"), pytest.mark.xdist_group("page")]


class Editor:
    """One who keeps a folder of games, and a server on it."""

    def __init__(self, folder):
        self.folder, self.port, self.server = folder, 0, None

    def save(self, file="a", id="game", languages="en", value=101):
        rules = f"  leap: {{value: {value}}}\n"
        write(self.folder / f"{file}.yaml", f"format: 2\nid: {id}\nlanguages: [{languages}]\nrules:\n{rules}")

    def start(self):
        line = [sys.executable, "-m", "rulesc", "serve", self.folder, "--port", str(self.port)]
        self.server = subprocess.Popen(line, stderr=subprocess.PIPE, encoding="utf-8")
        self.port = next(found[1] for line in self.server.stderr if (found := re.search(r"Serving .*:(\d+)/", line)))

    def stop(self):
        self.server.terminate()
        assert "Traceback" not in self.server.communicate(timeout=30)[1]

    def at(self, path):
        return f"http://127.0.0.1:{self.port}/{path}"


@pytest.fixture
def editor(tmp_path):
    expect.set_options(timeout=30_000)
    editor = Editor(tmp_path)
    editor.save()
    editor.start()
    yield editor
    editor.stop()


@pytest.fixture
def window(browser):
    """Its tabs share their connections."""
    with browser.new_context() as context:
        yield context


def opened(window, address):
    page = window.new_page()
    page.goto(address)
    return page


def test_it_follows_a_new_id_and_a_new_language(editor, window):
    page = opened(window, editor.at("game/en.html#rule-leap"))
    editor.save(id="поход")
    expect(page).to_have_url(editor.at("%D0%BF%D0%BE%D1%85%D0%BE%D0%B4/en.html#rule-leap"))
    editor.save(id="news", languages="ru")
    expect(page).to_have_url(editor.at("news/ru.html#rule-leap"))

    # Among several games it keeps to its own, and to its language.
    editor.save(file="b", id="other")
    other = opened(window, editor.at(""))
    while other.url != editor.at("other/en.html"):
        other.goto(editor.at("other/en.html"))
    editor.save(id="trek", languages="en, ru")
    expect(page).to_have_url(editor.at("trek/ru.html#rule-leap"))
    assert opened(window, editor.at("game/en.html")).url == editor.at("trek/en.html")
    assert other.url == editor.at("other/en.html")
    (editor.folder / "b.yaml").unlink()
    expect(other).to_have_url(editor.at("trek/en.html"))


def test_many_tabs_all_reload(editor, window):
    pages = [opened(window, editor.at("")) for _ in range(7)]
    editor.save(value=202)
    for page in pages:
        expect(page.locator("#rule-leap")).to_contain_text("202")


def test_it_says_that_the_server_has_stopped_and_catches_up(editor, window):
    page = opened(window, editor.at(""))
    faults = page.locator("#faults")
    page.evaluate("window.isUntouched = true")
    editor.stop()
    expect(faults).to_contain_text("has stopped")
    editor.save(value="mihgt")
    editor.start()
    expect(faults).to_contain_text("mihgt")
    editor.save()
    expect(faults).to_have_count(0)
    assert page.evaluate("window.isUntouched")

    editor.stop()
    editor.save(id="trek", value=303)
    editor.start()
    expect(page.locator("#rule-leap")).to_contain_text("303")
    assert page.url == editor.at("trek/en.html") and faults.count() == 0
