"""The tables and records of a random game with characters, and the expressions and places that they allow."""

from typing import NamedTuple

ROWS = {"Stat": ("iron", "wits", "edge"), "Talent": ("keen", "tough", "lucky"), "Burden": ("wounded", "shaken", "lame")}
# What each record stores. A type that ends in `?` is optional.
FIELDS = {
    "Gear": {"charge": "int", "wear": "int", "runes": "list of int", "gift": "Talent?"},
    "Hero": {
        **dict.fromkeys(("focus", "health", "momentum", "coins"), "int"),
        "load": "number",
        "omen": "int?",
        "awake": "bool",
        "best": "Stat",
        "stats": "map of Stat to int",
        "notes": "map of Stat to list of int",
        "burdens": "list of Burden",
        "talents": "list of Talent",
        "marks": "list of int",
        "blade": "Gear",
        "spare": "Gear?",
        "kit": "list of Gear",
    },
    "Band": {"morale": "int", "chief": "Hero", "posts": "map of Stat to Hero"},
}
DISTINCT = ("burdens", "talents", "marks")
# Each `<type>` is an expression of that type. Few can be refused, so that most calls run to their end.
FORMS = {
    "int": """(<int> + <int>)|(<int> - <int>)|(<int> * 2)|min(<int>, <int>)|floor(<number>)|(<int> % 3)|-(<int>)
        |(<Hero>).guard|(<Hero>).guard|(<Hero>).momentum|(<Hero>).focus|(<Gear>).worth|(<Gear>).charge|(<Band>).strength
        |count(<list of Burden>)|sum(<list of int>)|get(<map of Stat to int>, <Stat>, 0)|(<Talent>).rank
        |sum(h.health for h in <list of Hero>)|count(g for g in <list of Gear> if g.worth > 1)
        |sum(<each int> for each in <list of int>)""",
    "number": "<int>|(<int> / 2)|(<number> + <number>)|(<number> / 3)|(<Hero>).pace",
    "bool": """(<int> < <int>)|(<int> >= <number>)|(<int> == <int>)|(not <bool>)|(<bool> and <bool>)|(<bool> or <bool>)
        |(<Burden> in <list of Burden>)|(<Talent> not in <list of Talent>)|(<Hero>).down|(<Hero> == <Hero>)
        |(<Gear> in <list of Gear>)|(<list of int> == <list of int>)|any(h.down for h in <list of Hero>)""",
    "Stat": "shift(<Stat>, <int>)|(<Hero>).best",
    "Talent": "shift(<Talent>, <int>)",
    "Burden": "shift(<Burden>, <int>)",
    "int?": "(<int> if <bool> else none)|(<Hero>).omen|<int>",
    "Talent?": "(<Talent> if <bool> else none)|(<Gear>).gift",
    "list of int": "[<int>, <int>]|(<list of int> - <list of int>)|(<list of int> + [<int>])|(<Hero>).marks",
    "list of list of int": "[<list of int>, <list of int>]",
    "list of Burden": "[<Burden>, <Burden>]|(<list of Burden> - [<Burden>])|(<Hero>).burdens",
    "list of Talent": "[<Talent>, <Talent>]|(<Hero>).gifts|(<list of Talent> + <list of Talent>)",
    "Gear": "Gear(wear=<int> % 3, charge=0)|Gear(runes=<list of int>, gift=<Talent?>, charge=0)|(<Hero>).blade",
    "Gear?": "(<Gear> if <bool> else none)|(<Hero>).spare",
    "list of Gear": "[<Gear>, <Gear>]|(<Hero>).kit|(<list of Gear> - [<Gear>])",
    "Hero": """Hero(health=<int> % 6, burdens=<list of Burden>)|Hero(marks=<list of int>, talents=<list of Talent>)
        |Hero(stats={iron: <int>, edge: <int>}, blade=<Gear>)|Hero(momentum=<int> % 3)|(<Band>).chief""",
    "list of Hero": "[<Hero>, <Hero>]|[h for h in <list of Hero> if not h.down]",
    "Band": "Band(chief=<Hero>)",
    "map of Stat to int": "(<Hero>).stats",
    "map of Stat to list of int": "(<Hero>).notes",
    "map of Stat to Hero": "(<Band>).posts",
    "dice": "(<Talent>).harm",
}
ROLLS = {
    "int": "d2|d2|d3|(d2 - 2)|max(faces(2d2))|roll(<dice>)",
    "bool": "(d2 == 1)",
    "Stat": "draw(Stat)",
    "Talent": "draw([Talent.lucky, Talent.keen])",
    "Burden": "draw(Burden)",
    "list of int": "faces(2d2)",
    "list of Burden": "draw(Burden, 2)",
}
LEAVES = {
    **{table: [f"{table}.{row}" for row in rows] for table, rows in ROWS.items()},
    "int": ["0", "1", "1", "2", "3", "-1", "d2"],
    "number": ["0.5", "2", "(1/3)"],
    "bool": ["true", "false", "(d2 == 2)"],
    "int?": ["Hero().omen", "d2", "(d2 if d2 == 1 else none)"],
    "Talent?": ["Gear().gift", "Gear(gift=Talent.tough).gift"],
    "list of int": ["[1, 2]", "[2, 0, 2]"],
    "list of list of int": ["[[1, 2], [2, 1, 0]]"],
    "list of Burden": ["[Burden.lame, Burden.wounded]", "[Burden.shaken, Burden.shaken]"],
    "list of Talent": ["[Talent.lucky, Talent.keen, Talent.lucky]", "[Talent.tough]"],
    "Gear": ["Gear()", "Gear(wear=1)"],
    "Gear?": ["Hero().spare", "Hero(spare=Gear()).spare"],
    "list of Gear": ["[Gear(), Gear(wear=2)]"],
    "Hero": ["Hero()", "Hero(health=2, talents=[Talent.tough, Talent.keen])"],
    "list of Hero": ["[Hero(), Hero(health=1)]"],
    "Band": ["Band()"],
    "map of Stat to int": ["Hero().stats"],
    "map of Stat to list of int": ["Hero().notes"],
    "map of Stat to Hero": ["Band().posts"],
    "dice": ["Talent.keen.harm", "Talent.lucky.harm"],
}


def slot_of(kind, **more):
    return {"type": kind.removesuffix("?"), **({"optional": "true"} if kind.endswith("?") else {}), **more}


def _record(name, details, derived):
    fields = [{field: slot_of(kind, **details.get(field, {}))} for field, kind in FIELDS[name].items()]
    return {"fields": fields + [{field: {"value": value}} for field, value in derived.items()]}


def tables_and_records(rng):
    """The limits differ from game to game. The defaults are within them all."""

    def track(lows, highs):
        ends = {"min": rng.choice(lows.split("|")), "max": rng.choice(highs.split("|"))}
        return {"default": "0", "track": {end: limit for end, limit in ends.items() if limit}}

    gear = {
        "charge": track("0|-1|min(wear - 2, 0)", "3 - wear|count(runes) + 1|2"),
        "wear": {"default": "0", "min": "0", "max": "3", "track": "true"},
        "runes": {"default": ["1", "1"], **rng.choice([{}, {"min": "-6"}])},
    }
    hero = {
        # It is declared before the tracks that its limits read.
        "focus": track("0|min(momentum, 0)|", "max(momentum, 0)|health|momentum + 3|abs(momentum) + blade.charge + 1"),
        "health": {"default": "4", "min": "0", "max": "5", "track": "true"},
        "momentum": track(
            "-3|-health|count(burdens) - 2|-count(kit)",
            "4 - count(burdens)|max(guard, 0)|health|3 - blade.wear|sum(g.worth for g in kit)|count(marks) + 1",
        ),
        "coins": {"default": "3", "min": "-4"},
        "load": {"default": "0.5", "max": "12.5"},
        "omen": {"min": "-3", "max": "9"},
        "awake": {"default": "true"},
        "best": {"default": "wits"},
        "stats": {"default": {"iron": "1", "wits": "2"}, **rng.choice([{}, {"min": "-6"}])},
        "notes": {"default": {"wits": ["1", "2"]}},
        "burdens": {"default": [], "distinct": "true"},
        "talents": {"default": ["keen"], "distinct": rng.choice(["true", "false"])},
        "marks": {"default": ["2", "1"], "distinct": "true"},
        "blade": {"default": {}},
        "kit": {"default": [{}, {"wear": "1"}]},
    }
    band = {
        "morale": track("0|-count(posts)", "chief.health|max(chief.momentum, 0) + 1|abs(strength)"),
        "chief": {"default": {}},
        "posts": {"default": {"iron": {}, "wits": {"health": "1"}}},
    }
    of_hero = {
        "guard": "get(stats, Stat.iron, 0) + 2 - count(burdens)",
        "down": "health == 0 or guard < 0",
        "pace": "load / 2 + focus",
        "gifts": "talents + [t for t in Talent if t == blade.gift]",
    }
    talents = zip(ROWS["Talent"], ("d2", "1", "d2+1"))
    rules = {
        **{table: {"rows": {row: {"name": row.title()} for row in ROWS[table]}} for table in ("Stat", "Burden")},
        "Talent": {
            "columns": [{"rank": "int"}, {"harm": "dice"}],
            "rows": {row: {"rank": str(rng.randrange(3)), "harm": harm} for row, harm in talents},
        },
        "Gear": _record("Gear", gear, {"worth": "3 - wear + count(runes)"}),
        "Hero": {"character": "true", **_record("Hero", hero, of_hero)},
        "Band": _record("Band", band, {"strength": "chief.guard + sum(posts[s].health for s in posts)"}),
    }
    rules["Hero"]["fields"].insert(0, {"name": {"type": "text", "default": "Kira"}})
    return rules


class Place(NamedTuple):
    """In `path`, which starts at a variable that is no loop's item, None is a key that only the call can tell.

    `needs` must be tested before it is used. It may be missing unless `wants` hold too.
    """

    text: str
    kind: str
    path: tuple
    needs: tuple = ()
    wants: tuple = ()
    is_entry: bool = False

    def part(self, text, kind, key, *wants):
        is_entry = self.kind.startswith("map of ")
        return Place(self.text + text, kind, (*self.path, key), self.needs, self.wants + wants, is_entry)

    def may_hold(self, path):
        """Whether `path` may be this place or a part of it."""
        return len(self.path) <= len(path) and all(None in keys or keys[0] == keys[1] for keys in zip(self.path, path))

    def parts(self, rng, numbers):
        """One step further in. `numbers` are the variables that a key may read."""
        if self.kind in ("Gear?", "int?") and "d2" not in self.text:
            return [
                Place(
                    self.text,
                    self.kind.removesuffix("?"),
                    self.path,
                    (*self.needs, *self.wants, f"{self.text} != none"),
                )
            ]
        if self.kind in FIELDS:
            return [self.part(f".{name}", kind, name) for name, kind in FIELDS[self.kind].items()]
        number = rng.choice([*numbers, "d2"])
        if self.kind.startswith("list of "):
            if number != "d2" and rng.random() < 0.3:
                within = f"1 <= {number} <= count({self.text})"
                return [self.part(f"[{number}]", self.kind.removeprefix("list of "), None, within)]
            text, key = rng.choice([("1", 1), ("2", 2), *[(f"{number} % 2 + 1", None)] * 2])
            return [self.part(f"[{text}]", self.kind.removeprefix("list of "), key, f"count({self.text}) > 1")]
        if self.kind.startswith("map of "):
            row = rng.choice(ROWS["Stat"])
            text, key = rng.choice([(f".{row}", row), (f"[Stat.{row}]", row), (f"[shift(Stat.iron, {number})]", None)])
            wants = f"Stat.{row} in {self.text}" if key else f"count({self.text}) == 3"
            return [self.part(text, self.kind.removeprefix("map of Stat to "), key, wants)]
        return []
