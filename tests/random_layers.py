"""Makes random layers on one small game. They draw their ids from a short list, so that ids often meet."""

from random_rules import as_text

BASE = {
    "cap": {"value": "8"},
    "usual": {"value": "Task.plain"},
    "Task": {
        "columns": [{"target": "int"}, {"cost": {"type": "int", "inputs": [{"k": "int"}]}}],
        "rows": {"plain": {"target": "7", "cost": "k + cap + target"}, "hard": {"target": "10", "cost": "k * cap"}},
    },
    "Gear": {"columns": [{"size": "int"}], "rows": {"rope": {"size": "1"}, "tent": {"size": "5"}}},
    "Pack": {"fields": [{"size": "int"}, {"task": {"type": "Task", "default": "usual"}}]},
    "bird": {"results": ["crow", "{round(d6 / 2)} gulls"]},
    "sight": {"inputs": [{"n": "int"}], "results": "{bird} at {n + cap}"},
    "harm": {"inputs": [{"n": "int"}, {"level": {"type": "int", "default": "20"}}], "value": "round(n / 2) + level"},
    "load": {"inputs": [{"n": "int"}], "value": "sum(g.size for g in Gear) + Pack(n).task.cost(max(n, 1))"},
    "hit": {
        "inputs": [{"n": "int"}],
        "outputs": [{"total": "int"}, {"noise": {"type": "int", "default": "0"}}],
        "steps": [
            {"id": "s1", "total": "harm(n) + d6"},
            {"id": "s2", "spare": "floor(total / 3)"},
            {"id": "s3", "for": "i", "in": "1..2", "do": [{"id": "s4", "total": "total + i + spare"}]},
            {"id": "s5", "flag": "total > cap", "say": "Past {cap}."},
        ],
    },
}
FUNCTIONS = ("sight", "harm", "load", "hit")
# What the base calls something, and what nothing is called yet.
TAKEN = ("round", "floor", "max", "sum", "cap", "usual", "target", "size", "bird", "n", "k", "i", "level", "spare")
FREE = ("extra", "edge")


def _optional(name, rng):
    return {name: {"type": "int", "default": str(rng.randint(30, 90))}}


def inert_layer(rng):
    """It only adds things, and uses none of them in any inherited rule."""
    rules, changes, terms = {}, {}, {}
    for name in rng.sample((*TAKEN, *FREE), 3):
        match rng.choice(["rule", "constant", "column", "column input", "input", "field", "term", "row"]):
            case "rule" if name not in BASE:
                rules[name] = {"inputs": [{"x": "number"}, {"y": {"type": "int", "default": "0"}}], "value": "99"}
            case "constant" if name not in BASE:
                rules[name] = {"value": "99"}
            case "column" if name != "target":
                changes["Task"] = {"columns": [_optional(name, rng)]}
            case "column input" if name != "k":
                changes["Task"] = {"columns": [{"cost": {"inputs": [{"k": "int"}, _optional(name, rng)]}}]}
            case "input" if name not in ("n", "level"):
                changes[rng.choice(["sight", "harm", "load"])] = {"inputs": [_optional(name, rng)]}
            case "field" if name != "size":
                changes["Pack"] = {"fields": [_optional(name, rng)]}
            case "term" if name != "k":  # which a "column input" restates
                terms[name] = {"type": rng.choice(["int", "bool"])}
                terms[name] |= {"min": "1", "max": "2"} if terms[name]["type"] == "int" else {}
            case "row":
                changes["Task"] = {"rows": {name: {"after": "hard", "target": "99", "cost": "99"}}}
    return {key: part for key, part in {"rules": rules, "changes": changes, "terms": terms}.items() if part}


def busy_layer(rng, own):
    """It changes what the rules give. `own` starts the ids that are its alone."""
    rules, changes, steps = {}, {}, {}
    name, number = rng.choice(FREE), rng.randint(1, 9)

    def place():
        return {rng.choice(["after", "after", "before"]): rng.choice(["s2", "s3", "s4", "s5"])}

    for what in rng.sample(["variable", "step", "step", "input", "task", "gear", "previous", "order", "call"], 3):
        match what:
            case "variable":
                steps[f"{own}1"] = {"after": rng.choice(["s1", "s2"]), name: str(number)}
                steps[f"{own}2"] = {"after": rng.choice([f"{own}1", "s4", "s5"]), "total": f"total + {name}"}
            case "step":
                choices = [{"noise": "d6"}, {"total": "total * d4"}, {"flag": "d6 > 2", "say": own}]
                steps[f"{own}3"] = place() | rng.choice([*choices, {"noise": "count(problems)"}])
            case "input":
                changes["harm"] = {"inputs": [_optional(f"{own}_bonus", rng)]}
                rules[f"{own}_smite"] = {"inputs": [{"n": "int"}], "value": "harm(n, 1, 5)"}
                changes["harm"] |= rng.choice([{}, {"value": f"previous + {own}_bonus"}])
            case "task":
                changes["Task"] = {"rows": {own: {"after": "plain", "target": str(number), "cost": "k"}}}
            case "gear":
                changes["Gear"] = {"rows": {own: {"after": "rope", "size": str(number)}}}
            case "previous":
                changes["cap"] = {"value": "previous + 1"}
            case "order":
                values = ["shift(Task.plain, 1).target", "draw(Gear).size", "[g.size for g in Gear][2]", "count(Gear)"]
                rules[f"{own}_next"] = {"inputs": [{"n": "int"}], "value": rng.choice(values)}
            case "call":
                rules[f"{own}_call"] = {"inputs": [{"n": "int"}], "value": "hit(n).total + load(n)"}
    changes |= {"hit": {"steps": steps}} if steps else {}
    return {key: part for key, part in {"rules": rules, "changes": changes}.items() if part}


def write_layer(folder, name, **keys):
    path = folder / f"{name}.yaml"
    path.write_text(as_text(**{"id": name, "languages": ["en"], **keys}), "utf-8")
    return path
