"""Characters in explanations and on pages."""

import pytest

from support import CASES, Built, built, cli


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return Built(CASES / "additions" / "characters.yaml", tmp_path_factory.mktemp("sailors"))


def test_each_change_is_told_with_its_cause(game):
    told = game.explain.hurt({"grit": 6, "knacks": ["strong"]}, 3)
    assert told.summary == "Hurt: Out: no; Ada: Health 6 → 4, Grit 6 → 4"
    for words in ("3 − 1 (Strong) = 2", "Health 6 → 4 (− Harm 2)", "Grit 6 → 4 (but at most 4)"):
        assert words in str(told)


@pytest.mark.parametrize("track", ["track: {max: 2 * size}", "min: 0, track: {max: 2 * size}"])
def test_a_track_that_is_set_outright(track, tmp_path):
    rules = """
    rules:
      Ox: {fields: [{size: int}, {hp: {type: int, %s}}]}
      revive: {inputs: [{ox: Ox}], updates: [ox], steps: [{ox.hp: 3}]}
    """
    revive = built(tmp_path, rules % track).explain.revive
    assert revive({"size": 5, "hp": 0}).steps[1].text == "Ox: Hp 0 → 3"
    assert revive({"size": 1, "hp": 0}).steps[1].text == "Ox: Hp 0 → 2 (3, but at most 2)"


def test_a_limit_that_holds_nothing_back_is_not_told(game):
    assert "Scurvy" not in str(game.explain.hurt({"ailments": ["scurvy"]}, 1))


def test_characters_go_by_name_unless_two_share_it(game):
    assert game.explain.lend({}, {"name": "Bo"}, 2).summary == "Lend: Ada: Pay 4 → 2; Bo: Pay 4 → 6"
    assert game.explain.lend({}, {}, 2).summary == "Lend: Giver: Pay 4 → 2; Taker: Pay 4 → 6"


def test_changes_inside_lists_and_maps(game):
    crew = [{"tools": [{"name": "Knife", "wear": 2}]}, {"name": "Bo"}]
    told = game.explain.storm(crew, dice=[1, 3]).summary
    assert "Knife: Wear 2 → 3" in told and "Bo: Health 6 → 3" in told
    assert "Skills (Helm) 0 → 1" in game.explain.work({}, dice=[6]).summary
    assert "Ailments + Seasick" in game.explain.work({}, dice=[1]).summary


@pytest.mark.parametrize(
    "words",
    [
        "**Seasick.** In [Haul](#haul), reduce the Bonus by 1.",
        "Apply the effects of [your Ailments](#ailment) and [your Knacks](#knack).",
        "Lose Health equal to the Harm.",
        "**On Heave,** gain 2 Pay, and add 1 to your Helm.",
        "[Suffer](#hurt) 2 harm (see [Hurt](#hurt)). If not out, add Seasick to your Ailments.",
        "The Taker gains Pay equal to the Amount.",
        "Here you are the Giver.",
        "**Fitness** …… — Health + Grit",
        "max …… — Health − the number of Ailments",
        "Crew no. 2’s Health goes from 3 to 0, Grit goes from 2 to 0, and Crew no. 2 is no longer Aboard.",
    ],
)
def test_the_page(game, words):
    assert words in game.page()


def test_a_list_that_is_put_in_another_order(tmp_path):
    rules = """
    rules:
      Runner: {character: true, fields: [{name: text}, {laps: {type: int, default: 0}}]}
      overtake:
        inputs: [{field: list of Runner}]
        updates: [field]
        steps: [{field: "[field[2], field[1]]"}, "field[1].laps += 1"]
    """
    told = built(tmp_path, rules).explain.overtake([{"name": "Ada"}, {"name": "Bo"}])
    assert told.summary == "Overtake: Bo: Laps 0 → 1; Field: Ada, Bo → Bo, Ada"


def test_an_effect_that_leaves_nothing_is_told(game):
    assert "(Seasick) = 0" in str(game.explain.haul({"ailments": ["seasick"]}, dice=[3]))


def test_a_result_shows_a_track_that_is_at_its_default(game):
    assert "Health 6" in cli("run", game.source, "hurt", "sailor.health=4", "harm=-2").stdout


def test_one_of_a_list_goes_by_its_name_or_else_its_place(tmp_path):
    rules = """
    rules:
      Orc: {character: true, fields: [{name: text}, {hp: {type: int, default: 3}}]}
      hurt: {inputs: [{orc: Orc}], updates: [orc], steps: [orc.hp -= 2]}
      volley: {inputs: [{band: list of Orc}], updates: [band], steps: ["hurt(band[d2])"]}
      scout: {inputs: [{band: list of Orc}], outputs: [{hp: int}], steps: [{seen: draw(band)}, {hp: seen.hp}]}
    """
    explain = built(tmp_path, rules).explain
    assert "Band (no. 2): Hp 3 → 1" in explain.volley([{"name": "Orc"}] * 2, dice=[2]).steps[-1].text
    assert "Seen: Gor drawn from Band;" in str(explain.scout([{"name": "Ug"}, {"name": "Gor"}], dice=[2]))
