"""Each way of installing runs the main job, away from the checkout. It needs the package index."""

import os
import shutil
import subprocess
import sys

import pytest

from support import GENERATED, ROOT

pytestmark = pytest.mark.skipif("TEST_INSTALLS" not in os.environ, reason="TEST_INSTALLS is not set")


def run(*line, cwd):
    return subprocess.run(list(map(str, line)), cwd=cwd, capture_output=True, check=True, text=True).stdout


def installed(folder, *requirement):
    """The Python of a new environment that has only this."""
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv", cwd=folder)
    python = shutil.which("python", path=f"{folder / 'venv/bin'}{os.pathsep}{folder / 'venv/Scripts'}")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", *requirement, cwd=folder)
    return python


@pytest.mark.parametrize("way", ["wheel", "sdist", "git", "editable"])
def test_compiler(way, tmp_path):
    if way in ("wheel", "sdist"):
        run(sys.executable, "-m", "build", f"--{way}", "--outdir", tmp_path / "dist", cwd=ROOT)
        requirement = list((tmp_path / "dist").iterdir())
    else:
        requirement = [f"git+{ROOT.as_uri()}"] if way == "git" else ["--editable", ROOT]
    python = installed(tmp_path, *requirement)
    run(python, "-m", "rulesc", "build", "brutal", cwd=tmp_path)
    assert run(python, "-m", "rulesc", "review", "brutal", cwd=tmp_path) == ""  # its lock came with it
    run(python, "-m", "rulesc", "init", "mine", cwd=tmp_path)
    assert (tmp_path / "generated" / "html" / "brutal" / "ru.html").is_file()
    assert run(python, "-c", "import importlib.util as u; print(u.find_spec('rulesets'))", cwd=tmp_path) == "None\n"
    said = subprocess.run([python, "-m", "rulesc", "print", "mine"], cwd=tmp_path, capture_output=True, check=False)
    assert said.stderr.count(b"\n") == 1 and b"pip install typst" in said.stderr


def test_generated_package_needs_nothing(tmp_path):
    python = installed(tmp_path, GENERATED / "python")
    program = "from rulesets.brutal import odds; print(odds.check(5, 12).chance(lambda result: result.success))"
    assert run(python, "-c", program, cwd=tmp_path) == "7/12\n"
