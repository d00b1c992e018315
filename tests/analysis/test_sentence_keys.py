"""The keys that an editor words a page with: a case's `say`, `negative`, and an example's `text`."""

from support import Built, built, manifest, write

GAME = """
terms:
  success: {type: bool, name: Success, negative: Failure}
rules:
  bonus: {value: 2}
  lucky: {value: d6 == 6, negative: Unlucky}
  test:
    inputs:
      - {earlier: {like: success}}
      - {helped: {like: success, name: Helped}}
      - {lit: {like: success, name: Lit, negative: Dark}}
    outputs: [success]
    steps:
      - cases:
          - {when: earlier, then: [{success: true}], say: "After {earlier}, you succeed."}
          - {when: helped, then: [{success: lit}]}
          - {otherwise: [{success: false}], say: You fail.}
      - {when: not lit, then: [{success: false}], say: Darkness spoils it.}
    examples:
      - {text: "Oru has {bonus} friends.", given: {earlier: true, helped: true, lit: true}, expect: {success: true}}
"""


def test_they_reach_the_export(tmp_path):
    rules = built(tmp_path, GAME).json()["rules"]
    test = rules["test"]
    assert [slot.get("negative") for slot in test["inputs"]] == [{"en": "Failure"}, None, {"en": "Dark"}]
    assert rules["lucky"]["outputs"][0]["negative"] == {"en": "Unlucky"}
    cases, when = test["steps"]
    assert [case.get("say") for case in cases["cases"]] == [{"en": "After Success (Earlier), you succeed."}, None]
    assert cases["otherwise_say"] == {"en": "You fail."}
    assert when["say"] == {"en": "Darkness spoils it."} and "say" not in when["cases"][0]
    assert test["examples"][0]["text"] == {"en": "Oru has 2 friends."}


def test_house_rules_change_a_negative(tmp_path):
    write(tmp_path / "game.yaml", manifest(GAME))
    changes = "extends: game\nchanges: {lucky: {negative: Jinxed}, test: {inputs: [{lit: {negative: remove}}]}}"
    rules = Built(write(tmp_path / "house.yaml", manifest(changes, "house")), tmp_path / "out", "house").json()["rules"]
    assert rules["lucky"]["outputs"][0]["negative"] == {"en": "Jinxed"}
    assert "negative" not in rules["test"]["inputs"][2]
