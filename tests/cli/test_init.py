"""`init` makes rules that build, and that an editor can check as they are typed."""

import json

import rulesc
from support import ROOT, cli, write


def test_init(tmp_path):
    cli("init", tmp_path / "mine")
    cli("init", tmp_path / "house", "--extends", tmp_path / "mine")
    for litter in (".#a.yaml", "a.yaml~", "#a.yaml#", "._a.yaml", "a.yaml.bak"):
        write(tmp_path / "mine" / litter, "{{{")
    house = tmp_path / "house" / "ruleset.yaml"
    head, _, samples = house.read_text().partition("# changes:")
    house.write_text(f"{head}changes:" + samples.replace("\n# ", "\n"))
    assert rulesc.check(tmp_path, strict=True).rulesets == ("house", "mine") and rulesc.check(tmp_path, strict=True).ok
    assert json.loads(cli("run", tmp_path / "house", "safe_leap", "--json").stdout)["result"] == 3
    assert cli("init", tmp_path / "mine").exit_code == 1


def test_shipped_rules_name_their_schema():
    for path in (ROOT / "rules_data").glob("*/*.yaml"):
        assert (path.parent / path.read_text("utf-8").split("\n")[0].partition("$schema=")[2]).is_file()
