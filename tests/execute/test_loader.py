"""Generated code that is imported from memory."""

import sys

import pytest

import rulesc
from rulesc.build.compiler import Compiler
from rulesc.diagnostics import Report
from rulesc.execute.executor import Executor
from support import cli, manifest, write

RULES = """
rules:
  Sword:
    columns: [{blow: {type: int, inputs: [{might: int}]}}]
    rows: {short: {blow: doubled(might)}}
  doubled: {inputs: [{n: int}], value: n * %d}
"""


def executor(folder, factor):
    return Executor(Compiler(Report()).compile(write(folder / "game.yaml", manifest(RULES % factor))).ruleset)


def in_memory():
    return {name for name in sys.modules if name.startswith("_rulesc_")}


def test_two_versions_of_a_game_stand_apart(tmp_path):
    games = [executor(tmp_path, factor) for factor in (2, 3)]
    modules = [game.load() for game in games]
    assert [module.Sword.SHORT.blow(5) for module in modules] == [10, 15]


def test_a_package_goes_with_its_owner(tmp_path):
    before, game = in_memory(), executor(tmp_path, 2)
    game.load()
    assert in_memory() - before
    del game
    assert not in_memory() - before


@pytest.mark.parametrize("name", ["probes", "caller"])
def test_a_script_hides_no_rule(tmp_path, name):
    rules = f"rules: {{{name}: {{value: d6, examples: [{{odds: {{result > 3: 0.5}}}}, {{dice: [2], expect: 2}}]}}}}"
    source = write(tmp_path / "game.yaml", manifest(rules))
    assert rulesc.check(source).diagnostics == ()
    assert cli("simulate", source, name, "--times", 10).exit_code == 0
