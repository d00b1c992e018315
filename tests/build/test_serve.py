"""`rulesc serve`, on a port of its own choosing."""

import http.client
import re
import signal
import subprocess
import sys

import pytest

from support import cli, manifest, needs, write

FILLER = "".join(f"  rule_{number}: {{value: d6 + {number}}}\n" for number in range(30))


def rules(value):
    return manifest(f"rules:\n{FILLER}  leap: {{value: {value}}}\n{FILLER.replace('rule_', 'other_')}")


@pytest.fixture
def port(tmp_path):
    write(tmp_path / "game.yaml", rules("2d6 + 101"))
    line = [sys.executable, "-m", "rulesc", "serve", "game.yaml", "--port", "0"]
    with subprocess.Popen(line, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stderr.readline())[1])
        finally:
            server.send_signal(signal.SIGINT)
            assert "Traceback" not in server.communicate(timeout=30)[1]
    assert [path.name for path in tmp_path.iterdir()] == ["game.yaml"]


def status(port, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status


def test_it_serves_only_its_pages_and_only_under_its_own_name(port):
    assert [status(port, path) for path in ("/", "/game/en.html", "/game.yaml", "/game/../game.yaml")] == [
        302,
        200,
        404,
        404,
    ]
    assert status(port, "/game/en.html", Host=f"localhost:{port}") == 200
    assert status(port, "/game/en.html", Host=f"other.example:{port}") == 403


def test_a_port_that_is_taken(port, tmp_path):
    done = cli("serve", tmp_path / "game.yaml", "--port", port)
    assert done.exit_code == 1 and "--port" in done.stderr


def test_no_ruleset(tmp_path):
    assert cli("serve", tmp_path / "nothing", "--port", "0").exit_code == 1


@needs("chromium")
def test_it_reloads_in_place_and_shows_faults(port, tmp_path, browser):
    page = browser.new_page()
    page.goto(f"http://127.0.0.1:{port}/")
    page.click("#rule-leap .try > summary")
    top = "Math.round(document.querySelector('#rule-leap').getBoundingClientRect().top)"
    before = page.evaluate(top)
    write(tmp_path / "game.yaml", rules("2d6 + mihgt"))
    assert re.search(r"game\.yaml:34:\d+.*\^\^\^\^\^", page.inner_text("#faults"), re.DOTALL)
    assert "101" in page.inner_text("#rule-leap")
    write(tmp_path / "game.yaml", rules("2d6 + 202"))
    page.locator("#rule-leap .odds").get_by_text("Mean: 209").wait_for()
    assert page.locator("#faults").count() == 0 and abs(page.evaluate(top) - before) < 3
