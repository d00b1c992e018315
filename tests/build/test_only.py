"""`build --only`"""

import pytest

from support import cli, manifest, write

OUTPUTS = ("python", "javascript", "json", "markdown", "html")


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.glob("*/**/*") if path.is_file()}


@pytest.mark.parametrize("output", OUTPUTS)
def test_the_others_are_left_in_place(tmp_path, output):
    source, out = write(tmp_path / "game.yaml", manifest("rules: {leap: {value: d6}}")), tmp_path / "out"
    cli("build", source, "-o", out)
    old = contents(out)
    write(source, manifest("version: 2.1\nrules: {jump: {value: d8}}"))
    cli("build", source, "-o", tmp_path / "whole")
    assert cli("build", source, "-o", out, "--only", output).exit_code == 0
    expected = {name: data for name, data in old.items() if not name.startswith(f"{output}/")}
    expected |= {name: data for name, data in contents(tmp_path / "whole").items() if name.startswith(f"{output}/")}
    assert contents(out) == expected
    assert [cli("build", source, "-o", out, "--check", *only).exit_code for only in (["--only", output], [])] == [0, 1]


def test_an_unknown_output():
    done = cli("build", "--only", "json,pyton")
    assert done.exit_code == 2 and "`python`" in done.stderr
