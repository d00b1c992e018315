"""Makes random well-typed rulesets, which use every step and nearly every form of expression."""

import copy
import json

PRELUDE = {
    "cap": {"value": "3"},
    "third": {"value": "1/3"},
    "Tier": {
        "columns": [
            {"size": "int"},
            {"share": "number"},
            {"extra": {"type": "int", "optional": "true"}},
            {"harm": "dice"},
            {"grown": {"type": "number", "inputs": [{"by": "int"}]}},
        ],
        "rows": {
            "low": {"size": "1", "share": "0.5", "harm": "d2", "grown": "by / 2"},
            "mid": {"size": "cap", "share": "third", "extra": "2", "harm": "d3-1", "grown": "by + size"},
            "top": {"size": "-2", "share": "2", "extra": "0", "harm": "2", "grown": "by * d2"},
        },
    },
    "Band": {
        "by": {"x": "number"},
        "columns": [{"size": "int"}],
        "rows": {"under 0": {"size": "-1"}, "up to 2.5": {"size": "0"}, "over 2.5": {"size": "4"}},
    },
    "Omen": {"roll": "d3", "columns": [{"size": "int"}], "rows": {"1": {"size": "5"}, "2-3": {"size": "0"}}},
    "Pack": {"fields": [{"size": {"type": "int", "max": "40"}}, {"share": {"type": "number", "default": "0.1"}}]},
}
TYPES = ("int", "int", "int", "number", "bool", "Tier", "list of int", "Pack", "maybe", "map of Tier to int", "dice")
# Each `<type>` is an expression of that type.
FORMS = {
    "int": """(<int> + <int>)|(<int> - <int>)|(<int> * <int>)|(<int> % <int>)|-(<int>)|abs(<int>)
        |min(<int>, <int>)|max(<int>, <int>, 1)|clamp(<int>, -2, <int>)|round(<number>)|floor(<number>)
        |ceil(<number>)|trunc(<number>)
        |floor(<int> / <int>)|round(<int> / <int>)|ceil(<int> / <int>)|trunc(<int> / <int>)|round(<number>, step=2)
        |ceil(<number>, step=<int>)|sum(<list of int>)|count(<list of int>)|max(<list of int>)|(<list of int>)[<int>]
        |(<Tier>).size|Band[<number>].size|(<Pack>).size|get(<map of Tier to int>, <Tier>, <int>)
        |(<map of Tier to int>)[<Tier>]|sum(<each int> for each in <list of int>)
        |count(each for each in <list of int> if <each bool>)|sum(t.size for t in <map of Tier to int>)""",
    "number": """<int>|(<int> / 2)|(<number> / <int>)|(<number> + <number>)|(<number> * <number>)|(<number> - 0.25)
        |(<number> / -0.3)|(<number> % 1.5)|min(<number>, <number>)|abs(<number>)|-(<number>)|floor(<number>, step=0.5)
        |trunc(<number>, step=<number>)|(<Tier>).share|(<Pack>).share|sum(each / 3 for each in <list of int>)
        |clamp(<number>, 0.5, 4)|max([0.5] + <list of int>)""",
    "bool": """(<int> < <number>)|(<number> >= <number>)|(<int> == <int>)|(<number> != <int>)
        |(<int> <= <int> < <number>)|(<bool> and <bool>)|(<bool> or <bool> or <bool>)|(not <bool>)
        |(<Tier> > <Tier>)|(<Tier> == <Tier>)
        |(<number> in <list of int>)|(<Tier> not in <map of Tier to int>)|(<maybe> == none)|(<Pack> == <Pack>)
        |any(<each bool> for each in <list of int>)|all(<each bool> for each in <list of int>)|(<bool> == <bool>)
        |(<list of int> == <list of int>)|(<maybe> != <int>)|(<Pack> in [<Pack>, <Pack>])
        |(Pack(1, 1/3 + <int> / 100000000000000000000) == Pack(1, 1/3))""",
    "Tier": "max(<Tier>, <Tier>)|min([t for t in Tier if t >= <Tier>])",
    "list of int": """[<int>, <int>]|(<list of int> + <list of int>)|(1..min(<int>, 3))|(0..1)|unique(<list of int>)
        |highest(<list of int>, <int>)|lowest(<list of int>, 2)|[<each int> for each in <list of int> if <each bool>]
        |[t.size for t in Tier]""",
    # The last has shares that differ by less than a float can hold.
    "Pack": "Pack(<int>)|Pack(share=<number>, size=<int>)|Pack(1, 100000000000000000 + <int>)",
    "maybe": "(<Tier>).extra|(<int> if <bool> else none)",
    "map of Tier to int": "stock",
    "dice": "(<Tier>).harm|((<Tier>).harm + <int>)|(2 * (<Tier>).harm - (<Tier>).harm)",
}
ROLLS = {
    "int": """d2|d3|2d2|3d2kh2|2d3kl1|dF|(<int> % 3)d2|d(<int> % 2 + 1)|roll(Omen).size|roll(<dice>)
        |roll(d2 * <int> + 1)
        |count(each for each in faces(3d3) if each >= <int>)|max(faces(2d3))|sum(each * 2 for each in faces(3d2))""",
    "number": "(<Tier>).grown(<int>)",
    "bool": "(2 in faces(2d3))|all(each > 1 for each in faces(2d3))",
    "list of int": "faces(2d2)|faces(3d3kl2)|faces(3d2)",
}
LEAVES = {
    "int": ["0", "1", "2", "3", "-1", "cap", "Tier.mid.size"],
    "number": ["0.5", "third", "2", "0.1", "Tier.mid.share"],
    "bool": ["true", "false"],
    "Tier": ["Tier.low", "Tier.mid", "Tier.top"],
    "list of int": ["[1, 2]", "[3]"],
    "Pack": ["Pack(1)"],
    "maybe": ["Tier.low.extra", "Tier.mid.extra"],
    "map of Tier to int": ["stock"],
    "dice": ["Tier.low.harm"],
}
DEFAULTS = {"int": "1", "number": "0.5", "bool": "false", "Tier": "mid", "list of int": ["2"], "Pack": {"size": "1"}}


def _slot(name, kind, **more):
    return {name: {"type": "int", "optional": "true"} if kind == "maybe" else {"type": kind, **more}}


def as_text(**keys):
    return json.dumps({"format": "2", "id": "game", "languages": ["en", "ru"], **keys}, indent=1)


class RandomRules:
    types, forms, rolls, leaves = TYPES, FORMS, ROLLS, LEAVES

    def __init__(self, rng, explodes=False):
        self.rng = rng
        self.explodes = explodes
        self.callees = []
        self.count = 0

    def prelude(self):
        return copy.deepcopy(PRELUDE)

    def rules(self, functions=4):
        rules = self.prelude()
        for number in range(functions):
            rules[f"rule_{number}"] = self.function(f"rule_{number}")
        return rules

    def text(self, functions=4):
        return as_text(rules=self.rules(functions))

    def layer(self, base):
        """House rules for `base`, and the same game written out whole, by plain editing of its text."""
        rng = self.rng
        whole = copy.deepcopy(base)
        size = str(rng.randint(-2, 4))
        changes = {
            "cap": {"value": "previous + 1"},
            "Tier": {"rows": {"low": {"size": size, "grown": "previous * 3"}}},
        }
        whole["cap"]["value"] = "4"
        whole["Tier"]["rows"]["low"] |= {"size": size, "grown": "(by / 2) * 3"}
        callees = self.callees
        for position, (name, inputs, outputs) in enumerate(callees):
            self.callees = callees[:position]
            rule = whole[name]
            if "value" in rule:
                other, condition = (self.expression(kind, inputs, 2) for kind in (outputs["result"], "bool"))
                changes[name] = {"value": f"previous if {condition} else {other}"}
                rule["value"] = f"({rule['value']}) if {condition} else {other}"
            else:
                output, kind = rng.choice(list(outputs.items()))
                step = {output: self.expression(kind, inputs | outputs, 2)}
                changes[name] = {"steps": {"added": {"after": "first", **step}}}
                rule["steps"].insert(1, step)
        self.callees = callees
        return changes, whole

    def expression(self, kind, scope, depth):
        rng = self.rng
        names = [name for name, held in scope.items() if held == kind or (held, kind) == ("int", "number")]
        names += [
            f"{name}.{part}"
            for name, held in scope.items()
            if isinstance(held, dict)
            for part in held
            if held[part] == kind
        ]
        chance = rng.random()
        if depth <= 0 or chance < 0.25:
            return rng.choice(names if names and rng.random() < 0.75 else self.leaves[kind])
        calls = [(callee, part) for callee in self.callees for part, held in callee[2].items() if held == kind]
        optionals = [name for name, held in scope.items() if held == "maybe"]
        if chance < 0.35 and calls:
            callee, part = rng.choice(calls)
            return self.call(callee, scope, depth) + ("" if part == "result" else f".{part}")
        if chance < 0.42 and kind == "int" and optionals:
            name = rng.choice(optionals)
            return f"({name} + 1 if {name} != none else 0)"
        if chance < 0.48:
            form = f"(<{kind}> if <bool> else <{kind}>)"
        elif chance < 0.65 and kind in self.rolls:
            form = (
                "d3!"
                if self.explodes and kind == "int" and chance < 0.52
                else rng.choice(self.rolls[kind].split("|")).strip()
            )
        else:
            form = rng.choice(self.forms[kind].split("|")).strip()
        return self.filled(form, scope, depth)

    def filled(self, form, scope, depth):
        for hole in [*(f"each {held}" for held in self.forms), *self.forms]:
            while f"<{hole}>" in form:
                inner = scope | {"each": "int"} if hole.startswith("each ") else scope
                # Marked, so that a `<` in what is put in cannot be taken for a hole.
                filling = self.expression(hole.removeprefix("each "), inner, depth - 1).replace("<", "\0")
                form = form.replace(f"<{hole}>", filling, 1)
        return form.replace("\0", "<")

    def call(self, callee, scope, depth):
        name, inputs, _ = callee
        arguments = [f"{slot}={self.expression(kind, scope, depth - 1)}" for slot, kind in inputs.items()]
        self.rng.shuffle(arguments)
        return f"{name}({', '.join(arguments)})"

    def fresh(self):
        self.count += 1
        return f"v{self.count}"

    def function(self, name):
        rng = self.rng
        inputs = {self.fresh(): rng.choice(self.types) for _ in range(rng.randrange(3))} | {
            "stock": "map of Tier to int"
        }
        rule = {"inputs": [_slot(*pair) for pair in inputs.items()]}
        shared = {}
        if rng.random() < 0.4:
            shared = {"luck": "int"}
            rule["inputs"].append(_slot("luck", "int", default=str(rng.randrange(3)), shared="true"))
        if rng.random() < 0.3:
            outputs = {"result": rng.choice(self.types[:-1])}
            rule["value"] = self.expression(outputs["result"], inputs | shared, 4)
        else:
            outputs = {self.fresh(): rng.choice([*DEFAULTS, "int", "maybe"]) for _ in range(rng.randint(1, 3))}
            rule["outputs"] = [
                _slot(slot, kind, default=DEFAULTS.get(kind), by_name=rng.choice(["false", "false", "true"]))
                for slot, kind in outputs.items()
            ]
            rule["steps"] = self.steps(inputs | shared | outputs, 3)
            rule["steps"][0]["id"] = "first"
        self.callees.append((name, inputs, outputs))
        return rule

    def steps(self, scope, depth):
        scope, steps = dict(scope), []
        for _ in range(self.rng.randint(1, 1 + depth)):
            step = self.step(scope, depth)
            if "say" not in step and self.rng.random() < 0.15:
                step |= self.rng.choice(
                    [{"hidden": "true"}, {"say": "So be it."}, {"say": f"Mind {{{self.rng.choice(list(scope))}}}."}]
                )
            steps.append(step)
        # A `say` reads, which keeps every new variable legal without keeping it alive.
        return [*steps, {"say": " ".join(f"{{{name}}}" for name in scope)}]

    def step(self, scope, depth):
        rng = self.rng
        choice = rng.choice(
            ["set", "set", "set", "new", "new", "call", "part", "check", *["when", "cases", "for", "for"] * (depth > 0)]
        )

        def value(kind, inner=scope):
            return self.expression(kind, inner, 2)

        def branch():
            return self.steps(scope, depth - 1) + ["stop"] * (rng.random() < 0.2)

        procedures = [callee for callee in self.callees if "result" not in callee[2]]
        if choice == "call" and procedures:
            callee, name = rng.choice(procedures), self.fresh()
            step = {name: self.call(callee, scope, 2)}
            scope[name] = callee[2]
            return step
        if choice == "part":
            parts = {
                "Pack": (".share", "number"),
                "list of int": ("[1]", "int"),
                "map of Tier to int": (f"[{value('Tier')}]", "int"),
            }
            name = rng.choice([name for name, held in scope.items() if isinstance(held, str) and held in parts])
            return {name + parts[scope[name]][0]: value(parts[scope[name]][1])}
        if choice == "check":
            return (
                {"flag": value("bool"), "say": "Mind {stock}."}
                if rng.random() < 0.7
                else {"require": f"{value('bool')} or d3 > 0"}
            )
        if choice == "when":
            return {"when": value("bool"), "then": branch()} | (
                {"otherwise": self.steps(scope, depth - 1)} if rng.random() < 0.5 else {}
            )
        if choice == "cases":
            return {"cases": [{"when": value("bool"), "then": branch()} for _ in range(rng.randint(2, 3))]}
        if choice == "for":
            name = self.fresh()
            inner = scope | {name: "int"}
            loop = {"for": name, "in": value("list of int"), "do": self.steps(inner, depth - 1)}
            return loop | ({"while": value("bool", inner)} if rng.random() < 0.4 else {})
        if choice == "new":
            name, kind = self.fresh(), rng.choice(self.types)
            step = {name: value(kind)}
            scope[name] = kind
            return step
        name = rng.choice([name for name, held in scope.items() if isinstance(held, str)])
        return {name: value(scope[name])}
