"""Runs rules from `ruleset.json` alone: the generator's second opinion, and the proof that the export is complete.

It shares no code with the compiler. Values: numbers, bools, None, `Row`, `Map`, `Fields`, `Pool` and `Joined` for dice,
tuples for lists, strings for text in the interpreter's `language`, and `PROBLEM` for the message of any `flag`.
"""

import itertools
import math
import operator
import re
from fractions import Fraction
from typing import NamedTuple

import interpreter_choices as choices
import interpreter_dice as dice
from interpreter_dice import SIGNS, Joined, Pool, Refused, require

PROBLEM = "a problem"


class _Stop(Exception):
    pass


class Row(NamedTuple):
    position: int
    table: str
    id: str


class Map(frozenset):
    """Pairs of a row and a value."""

    def as_dict(self):
        return dict(sorted(self, key=lambda pair: pair[0]))


class Fields(NamedTuple):
    rule: str
    pairs: tuple


class Place(NamedTuple):
    """A part of a variable. A loop's variable holds one, while it stands for an item where that is."""

    variables: dict
    name: str
    keys: tuple

    def inner(self, *keys):
        return self._replace(keys=self.keys + keys)

    def overlaps(self, other):
        return self.name == other.name and all(map(operator.eq, self.keys, other.keys))

    def held(self):
        value = self.variables[self.name]
        for key in self.keys:
            value = _part(value, key)
        return value


def _part(whole, key):
    require(whole is not None)
    if isinstance(whole, Fields):
        return dict(whole.pairs)[key]
    return OPERATIONS["entry" if isinstance(whole, Map) else "item"](whole, key)


def _without(items, taken):
    left = list(items)
    for item in taken:
        if item in left:
            left.remove(item)
    return tuple(left)


def _nearest(number):
    return int(math.copysign(1, number)) * math.floor(abs(number) + Fraction(1, 2))


def _to_step(rounded):
    def to_step(number, step):
        require(step > 0)
        return rounded(Fraction(number) / step) * step

    return to_step


def _checked(test, function):
    def checked(*operands):
        require(test(*operands))
        return function(*operands)

    return checked


def _holds(items, item):
    return item in (items.as_dict() if isinstance(items, Map) else items)


ROUNDINGS = {"round": _nearest, "floor": math.floor, "ceil": math.ceil, "trunc": math.trunc}
OPERATIONS = {
    **SIGNS,
    **ROUNDINGS,
    **{f"{name}_to": _to_step(rounded) for name, rounded in ROUNDINGS.items()},
    **{f"dice_{name}": lambda a, b, name=name: Joined(name, a, b) for name in SIGNS},
    "as_dice": lambda number: Joined("add", 0, number),
    "multiply_dice": dice.multiply_dice,
    "reroll": dice.reroll,
    "least": dice.least,
    "most": dice.most,
    "average": dice.average,
    "shift": lambda row, places, rows: rows[sorted([0, row.position + places, len(rows) - 1])[1]],
    "divide": _checked(lambda a, b: b, lambda a, b: Fraction(a) / b),
    "modulo": _checked(lambda a, b: b, operator.mod),
    "negate": operator.neg,
    "abs": abs,
    "min": min,
    "max": max,
    "clamp": _checked(lambda x, low, high: low <= high, lambda x, low, high: sorted([low, x, high])[1]),
    "list": lambda *items: items,
    "range": lambda first, last: tuple(range(first, last + 1)),
    "item": _checked(lambda items, at: 1 <= at <= len(items), lambda items, at: items[at - 1]),
    "entry": _checked(_holds, lambda pairs, key: dict(pairs)[key]),
    "get": lambda pairs, key, fallback: dict(pairs).get(key, fallback),
    "keys": lambda pairs: tuple(pairs.as_dict()),
    "count": len,
    "join": operator.add,
    "without": _without,
    "map": lambda *parts: Map(dict(zip(parts[::2], parts[1::2])).items()),
    "sum": sum,
    "min_of": _checked(len, min),
    "max_of": _checked(len, max),
    "any": any,
    "all": all,
    "unique": lambda items: tuple(item for index, item in enumerate(items) if item not in items[:index]),
    "highest": lambda items, n: tuple(sorted(items)[::-1][: max(n, 0)]),
    "lowest": lambda items, n: tuple(sorted(items)[: max(n, 0)]),
    "not": operator.not_,
    "equal": operator.eq,
    "unequal": operator.ne,
    "less": operator.lt,
    "at_most": operator.le,
    "greater": operator.gt,
    "at_least": operator.ge,
    "in": lambda item, items: _holds(items, item),
    "not_in": lambda item, items: not _holds(items, item),
}


def _covers(covered, number):
    if not covered:
        return False
    low, high = (
        Fraction(covered[end]) if covered[end] is not None else sign * math.inf
        for end, sign in (("min", -1), ("max", 1))
    )
    excluded = [end for end, key in ((low, "min_exclusive"), (high, "max_exclusive")) if covered.get(key)]
    return low <= number <= high and number not in excluded


def _place(headings, key):
    """Which of some rows, columns or results a number or a row picks."""
    for place, heading in enumerate(headings):
        if heading["id"] == key.id if isinstance(key, Row) else _covers(heading["range"], key):
            return place
    raise Refused


def _distinct(items):
    once = OPERATIONS["unique"](items)
    return tuple(sorted(once)) if all(isinstance(item, Row) for item in once) else once


class Interpreter:
    def __init__(self, export):
        self.rules = export["rules"]
        self.language = export["languages"][0]
        self.die = self.answer = None
        self._rows = {}

    def function(self, name):
        table, _, column = name.partition(".")
        return self.rules[table]["formulas"][column] if column else self.rules[name]

    def rows(self, table):
        if table not in self._rows:
            rows = enumerate(self.rules[table]["rows"])
            self._rows[table] = tuple(Row(position, table, row["id"]) for position, row in rows)
        return self._rows[table]

    def parts(self, name):
        rule = self.rules[name]
        return rule.get("fields") or rule.get("outputs") or []

    def read(self, value, kind):
        """A value of the export, by its type."""
        if value is None or kind == "bool":
            return value
        if kind in ("int", "number"):
            return Fraction(value) if isinstance(value, str) else value
        if kind in ("text", "dice"):
            return value[self.language] if kind == "text" else dice.read_dice(value)
        if kind.startswith("list of "):
            return tuple(self.read(item, kind.removeprefix("list of ")) for item in value)
        if found := re.fullmatch(r"map of (\S+) to (.*)", kind):
            return Map((self.read(key, found[1]), self.read(item, found[2])) for key, item in value.items())
        if self.rules[kind]["kind"] == "table":
            return next(row for row in self.rows(kind) if row.id == value)
        return self.record(kind, {slot["id"]: self.read(value[slot["id"]], slot["type"]) for slot in self.parts(kind)})

    def record(self, name, values):
        lists = {slot["id"] for slot in self.parts(name) if slot.get("distinct") and values[slot["id"]]}
        return Fields(name, tuple((key, _distinct(part) if key in lists else part) for key, part in values.items()))

    def settled(self, record):
        """With each track within its limits. A limit may read other tracks, so those that move go last, in order."""
        values, formulas = dict(record.pairs), self.rules[record.rule].get("formulas", {})
        tracks = {slot["id"]: slot for slot in self.parts(record.rule) if slot.get("track")}
        moving = list(dict.fromkeys(name.partition(".")[0] for name in formulas if "." in name))
        for name in [*(name for name in tracks if name not in moving), *moving]:
            scope = {"#row": Fields(record.rule, tuple(values.items()))}
            # `min` comes last, since it holds where the two cross.
            for end, nearer in (("max", min), ("min", max)):
                if limit := formulas.get(f"{name}.{end}"):
                    values[name] = nearer(values[name], self.value(limit["expression"], scope))
                if end in tracks[name]:
                    values[name] = nearer(values[name], tracks[name][end])
        return Fields(record.rule, tuple(values.items()))

    def run(self, name, given, die, answer=choices.by_habit):
        """`die(sides, lowest)` gives each face, and `answer(asked)` each answer."""
        self.die, self.answer = die, answer
        return self.call(name, given)

    def filled(self, slots, given):
        values = {
            slot["id"]: given[slot["id"]] if slot["id"] in given else self.read(slot["default"], slot["type"])
            for slot in slots
        }
        for slot in slots:
            self.check_limits(values[slot["id"]], slot)
        return values

    def check_limits(self, value, slot):
        if isinstance(value, Fields):
            if self.rules[value.rule]["kind"] == "record":
                self.filled(self.parts(value.rule), dict(value.pairs))
                require(self.settled(value) == value)
        elif isinstance(value, Map) or type(value) is tuple:
            for item in value.as_dict().values() if isinstance(value, Map) else value:
                self.check_limits(item, slot)
        elif value is not None and ("min" in slot or "max" in slot):
            require(Fraction(slot.get("min", value)) <= value <= Fraction(slot.get("max", value)))

    def call(self, name, given):
        rule = self.function(name)
        # A record's own formula may be working out one of its limits, so the record is not checked again.
        variables = self.filled([slot for slot in rule["inputs"] if slot["id"] != "#row"], given) | given
        if "expression" in rule:
            return self.value(rule["expression"], variables)
        for slot in rule["outputs"]:
            if slot["id"] not in variables and "default" in slot:
                variables[slot["id"]] = self.read(slot["default"], slot["type"])
        variables["#rule"] = name
        try:
            self.steps(rule["steps"], variables)
        except _Stop:
            pass
        outputs = tuple((slot["id"], variables[slot["id"]]) for slot in rule["outputs"])
        return outputs[0][1] if [name for name, _ in outputs] == ["result"] else Fields(name, outputs)

    def steps(self, steps, variables):
        for step in steps:
            match step["step"]:
                case "set":
                    self.store(self.target(step, variables), self.value(step["value"], variables))
                case "add" | "subtract":
                    self.adjust(step, variables)
                case "do":
                    self.value(step["call"], variables)
                case "cases":
                    taken = next(
                        (case["then"] for case in step["cases"] if self.value(case["when"], variables)),
                        step["otherwise"],
                    )
                    self.steps(taken, variables)
                case "on":
                    value = self.value(step["value"], variables)
                    key = value.id if isinstance(value, Row) else value
                    taken = next((case["then"] for case in step["cases"] if key in case["values"]), step["otherwise"])
                    self.steps(taken, variables)
                case "apply_effects":
                    self.apply_effects(step, variables)
                case "for":
                    self.loop(step, variables)
                case "may":
                    self.steps(step["then" if self.chosen(choices.may, step, variables) else "otherwise"], variables)
                case "choose":
                    for option in self.chosen(choices.choose, step, variables):
                        self.steps(option["then"], variables)
                case "select":
                    taken = self.chosen(choices.select, step, variables)
                    self.store(self.place({"node": "variable", "name": step["variable"]}, variables), taken)
                case "require":
                    require(self.value(step["condition"], variables))
                case "flag":
                    variables["problems"] += (PROBLEM,) * self.value(step["condition"], variables)
                case "stop":
                    raise _Stop
                case kind:
                    assert kind == "say", kind

    def chosen(self, form, step, variables):
        return form(variables["#rule"], step, lambda node: self.value(node, variables), self.answer)

    def loop(self, step, variables):
        if step.get("in_place"):
            whole = self.place(step["in"], variables)
            items = [whole.inner(at + 1) for at in range(len(whole.held()))]
        else:
            items = self.value(step["in"], variables)
        for item in items:
            variables[step["variable"]] = item
            if step["while"] and not self.value(step["while"], variables):
                break
            if isinstance(item, Place):
                item.held()
            self.steps(step["do"], variables)
        variables.pop(step["variable"], None)

    def adjust(self, step, variables):
        place = self.target(step, variables)
        amount = self.value(step["value"], variables)
        amount = (amount,) if step.get("item") else amount
        is_list = type(amount) is tuple
        owner = place._replace(keys=place.keys[:-1]).held() if place.keys else None
        old = dict(owner).get(place.keys[-1], () if is_list else 0) if isinstance(owner, Map) else place.held()
        if is_list:
            name = "join" if step["step"] == "add" else "without"
        else:
            name = (
                f"dice_{step['step']}"
                if isinstance(amount, Pool | Joined) or isinstance(old, Pool | Joined)
                else step["step"]
            )
        self.store(place, OPERATIONS[name](old, amount))

    def apply_effects(self, step, variables):
        rows = []
        for source in step["sources"]:
            found = self.value(source["rows"], variables)
            rows += [found] if isinstance(found, Row) else sorted(found or ())
        effects = {(effect["table"], effect["row"]): effect["steps"] for effect in step["effects"]}
        for row in rows:
            self.steps(effects.get((row.table, row.id), ()), variables)

    def target(self, step, variables):
        keys = [part if isinstance(part, str) else self.value(part, variables) for part in step["path"]]
        return self.place({"node": "variable", "name": step["variable"]}, variables).inner(*keys)

    def place(self, node, variables):
        if node["node"] == "variable":
            held = variables.get(node["name"])
            return held if isinstance(held, Place) else Place(variables, node["name"], ())
        if node["node"] == "field":
            return self.place(node["of"], variables).inner(node["name"])
        assert node["operation"] in ("item", "entry"), node
        whole, key = node["args"]
        return self.place(whole, variables).inner(self.value(key, variables))

    def store(self, place, new):
        place.variables[place.name] = self.changed(place.variables.get(place.name), place.keys, new)
        for item in place.variables.values():
            if isinstance(item, Place):
                item.held()  # no change may take away the item that a loop is at

    def changed(self, whole, path, new):
        if not path:
            return new
        key, *rest = path
        if isinstance(whole, Map):
            return Map({**dict(whole), key: self.changed(_part(whole, key), rest, new) if rest else new}.items())
        part = self.changed(_part(whole, key), rest, new)
        if not isinstance(whole, Fields):
            return (*whole[: key - 1], part, *whole[key:])
        copy = self.settled(self.record(whole.rule, {**dict(whole.pairs), key: part}))
        self.check_limits(copy, {})
        return copy

    def updating_call(self, node, variables):
        given, places = {}, {}
        for part in node["given"]:
            if part["id"] in node["updates"]:
                places[part["id"]] = self.place(part["value"], variables)
                given[part["id"]] = places[part["id"]].held()
            else:
                given[part["id"]] = self.value(part["value"], variables)
        require(not any(one.overlaps(other) for one, other in itertools.combinations(places.values(), 2)))
        result = self.call(node["rule"], given)
        for name in node["updates"]:
            self.store(places[name], _part(result, name))
        return result

    def value(self, node, variables):
        def of(key):
            return self.value(node[key], variables)

        match node["node"]:
            case "literal":
                return self.read(node["value"], node["type"])
            case "variable":
                return self.place(node, variables).held()
            case "constant":
                return self.call(node["name"], {})
            case "rows":
                return self.rows(node["name"])
            case "field":
                return self.field(of("of"), node["name"])
            case "lookup":
                return self.rows(node["name"])[_place(self.rules[node["name"]]["rows"], of("of"))]
            case "cell":
                return self.cell(self.rules[node["name"]], of("down"), of("across"))
            case "draw":
                items = list(of("of"))
                if "weights" in node:
                    return self.drawn_by_weight(dict(zip(items, node["weights"])), of("count"))
                return self.drawn(items, of("count")) if node["count"] else self.drawn(items, 1)[0]
            case "results":
                return self.value(node["results"][_place(node["results"], of("roll"))]["result"], variables)
            case "text":
                values = [self.words(self.value(part, variables)) for part in node["values"]]
                return node["text"][self.language].format(*values)
            case "if":
                return of("then") if of("condition") else of("otherwise")
            case "apply" if node["operation"] in ("and", "or"):
                return (all if node["operation"] == "and" else any)(self.value(arg, variables) for arg in node["args"])
            case "apply":
                return OPERATIONS[node["operation"]](*[self.value(arg, variables) for arg in node["args"]])
            case "compare":
                operands = (self.value(arg, variables) for arg in node["args"])
                left = next(operands)
                return all(OPERATIONS[name](left, left := right) for name, right in zip(node["operations"], operands))
            case "each":
                scopes = ({**variables, node["variable"]: item} for item in of("in"))
                return tuple(
                    self.value(node["item"], scope)
                    for scope in scopes
                    if not node["condition"] or self.value(node["condition"], scope)
                )
            case "call" if node.get("updates"):
                return self.updating_call(node, variables)
            case "call" | "record":
                given = {part["id"]: self.value(part["value"], variables) for part in node["given"]}
                if node["node"] == "call":
                    return self.call(node["rule"], given)
                made = self.record(node["rule"], self.filled(self.parts(node["rule"]), given))
                self.check_limits(made, {})
                return made
            case "per_row":
                return self.value(node["cells"][variables["#row"].id], variables)
            case "dice":
                count, sides = of("count"), node["sides"] if isinstance(node["sides"], str) else of("sides")
                modifiers = {key: node[key] for key in Pool._fields[2:] if key in node}
                return Pool(count, sides, **modifiers).checked()
            case "roll":
                return dice.total(of("of"), self.die)
        pool = of("of")
        require(isinstance(pool, Pool))
        return dice.thrown(pool, self.die)

    def field(self, owner, name):
        if isinstance(owner, Fields):
            return dict(owner.pairs)[name]
        table = self.rules[owner.table]
        kind = next((column["type"] for column in table["columns"] if column["id"] == name), None)
        row = table["rows"][owner.position]
        return self.read(row["cells"][name], kind) if kind else self.read(row.get(name), "text")

    def cell(self, table, down, across):
        row = table["rows"][_place(table["rows"], down)]
        column = table["columns"][_place(table["columns"], across)]
        return self.read(row["cells"][column["id"]], table["cell"]["type"])

    def drawn(self, items, count):
        require(0 <= count <= len(items))
        return tuple(items.pop(self.die(len(items)) - 1) for _ in range(count))

    def drawn_by_weight(self, weights, count):
        faces, hand = [item for item, weight in weights.items() for _ in range(weight)], ()
        require(0 <= count <= len(set(faces)))
        for _ in range(count):
            hand += (faces[self.die(len(faces)) - 1],)
            faces = [item for item in faces if item not in hand]
        return hand

    def words(self, value):
        """A value within a random result. The export does not say how other kinds than these are worded."""
        if isinstance(value, Row):
            return self.field(value, "name")
        if type(value) is tuple:
            return ", ".join(map(self.words, value))
        return value if isinstance(value, str) else str(value).replace("-", "−")
