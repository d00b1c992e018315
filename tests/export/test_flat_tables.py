"""The JSON file of a single table."""

from support import built


def test_a_flat_table_says_how_a_row_is_chosen(tmp_path):
    rules = """
        rules:
          Rolled: {roll: 2d6+1, rows: {3-13: A}}
          Found: {by: {weight: {type: number, min: 0.5}}, rows: {0.5+: A}}
          Plain: {rows: {a: A}}
    """
    game = built(tmp_path, rules)
    tables = [game.json(f"tables/{name}.json") for name in ("Rolled", "Found", "Plain")]
    weight = {"id": "weight", "name": {"en": "Weight"}, "type": "number", "min": 0.5}
    assert [(table["roll"], table["by"]) for table in tables] == [("2d6+1", None), (None, weight), (None, None)]
