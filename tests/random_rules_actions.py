"""Makes random rulesets whose procedures change characters, by every kind of action and effect."""

import copy
from typing import NamedTuple

from random_characters import DISTINCT, FORMS, LEAVES, ROLLS, ROWS, Place, slot_of, tables_and_records
from random_rules import RandomRules

INPUTS = (
    *("Hero", "Hero", "Hero", "Hero", "list of Hero", "list of Hero", "Band", "Gear", "Gear", "int", "int", "int"),
    *("number", "list of int", "list of Burden", "list of Gear", "map of Stat to int", "Gear?", "Stat", "dice"),
    *("list of int", "list of Burden", "list of list of int", "int?", "map of Stat to list of int"),
)
FIGHTERS = ("Hero", "Hero", "Hero", "Gear", "int")
VARIABLES = ("int", "int", "int", "number", "bool", "Gear", "Hero", "list of int", "list of Burden", "Stat", "dice")
OUTPUTS = {"int": "0", "bool": "false", "Stat": "wits"}
# Effects take the ids of their own variables from here, and so do their procedures, further down.
COMMON_IDS = ("spoil", "gain")


def _holds_character(kind):
    return "Hero" in kind or kind == "Band"


class Context(NamedTuple):
    """What a step may use: the type of each variable, and the place of each that it may change.

    `looped` has the paths of the lists that the loops around it go through. `common` is the type of the `COMMON_IDS`.
    """

    rule: str
    scope: dict
    places: dict
    looped: tuple = ()
    in_effect: bool = False
    may_flag: bool = False
    common: str | None = None

    def copy(self, **changes):
        return self._replace(scope=dict(self.scope), places=dict(self.places), **changes)


class Action(NamedTuple):
    """A procedure that updates. With `is_single`, its result may stand for its one other output."""

    name: str
    inputs: dict
    outputs: dict
    updates: list
    is_single: bool


class Hook(NamedTuple):
    """An `apply_effects` step, and all that is needed to write another effect for it."""

    key: str
    tables: list
    context: Context
    callees: list
    actions: list


class RandomActions(RandomRules):
    """With `fights`, rules mostly take records, and change them round after round. Odds take such records apart."""

    forms, rolls, leaves = FORMS, ROLLS, LEAVES

    def __init__(self, rng, fights=False):
        super().__init__(rng)
        self.fights = fights
        self.actions = []
        self.hooks = []
        self.made = {}

    def prelude(self):
        self.made = tables_and_records(self.rng)
        return self.made

    def layer(self, base):
        """House rules that add, replace and remove effects, and the same game written out whole."""
        rng, whole, changes = self.rng, copy.deepcopy(base), {}
        for table in ("Talent", "Burden"):
            rows = whole[table]["rows"]
            after, cells = rng.choice(list(rows)), {"rank": "2", "harm": "d3"} if table == "Talent" else {}
            patches = {row: {} for row in rows} | {"odd": {"name": "Odd", "after": after, **cells}}
            order = list(rows)
            order.insert(order.index(after) + 1, "odd")
            rows = whole[table]["rows"] = {row: rows.get(row, {"name": "Odd", **cells}) for row in order}
            for hook in (hook for hook in self.hooks if table in hook.tables):
                self.callees, self.actions = hook.callees, hook.actions
                for row in ["odd", *rng.sample(ROWS[table], 2)]:
                    effects, patch = rows[row].setdefault("effects", {}), patches[row].setdefault("effects", {})
                    if hook.key in effects and rng.random() < 0.4:
                        patch[hook.key] = "remove"
                        del effects[hook.key]
                    else:
                        effects[hook.key] = patch[hook.key] = self.effect(hook.context)
            for row in (row for row in rows.values() if row.get("effects") == {}):
                del row["effects"]
            changes[table] = {"rows": {row: patch for row, patch in patches.items() if patch}}
        return changes, whole

    def expression(self, kind, scope, depth):
        if self.rng.random() < 0.4:
            roots = [Place(name, held, (name,)) for name, held in scope.items() if isinstance(held, str)]
            found = [place for place in self.within(roots, scope) if place.kind == kind and not place.needs]
            if found := [place for place in found if not place.wants or self.rng.random() < 0.03]:
                return self.rng.choice(found).text
        return super().expression(kind, scope, depth)

    def within(self, places, scope):
        """These places, and all their parts."""
        numbers = [name for name, held in scope.items() if held == "int"]
        parts = [part for place in places for part in place.parts(self.rng, numbers)]
        return [*places, *self.within(parts, scope)] if places else []

    def place(self, context, fits):
        """Deep places are many, so each is less likely. None if there is none that fits."""
        found = list(filter(fits, self.within(list(context.places.values()), context.scope)))
        weights = [(2 if place.kind == "int" else 1) / len(place.path) ** 1.5 for place in found]
        return self.rng.choices(found, weights)[0] if found else None

    def guarded(self, step, *places):
        """Now and then it is left to the call to find that an item is missing."""
        is_careful = self.rng.random() < 0.9
        tests = [test for place in places for test in (*place.needs, *place.wants * is_careful)]
        return {"when": " and ".join(tests), "then": [step]} if tests else step

    def function(self, name):
        rng = self.rng
        kinds = rng.choices(FIGHTERS if self.fights else INPUTS, k=rng.randint(1, 2))
        # Often two of one type, which may be given two items of one list, or one that has places for any call.
        kinds += rng.choice([[], [kinds[0]], ["Hero"], ["Hero" if self.actions else "int"]])
        inputs = {self.fresh(): kind for kind in kinds}
        updates = [slot for slot in inputs if rng.random() < 0.7] if rng.random() < 0.9 else []
        rng.shuffle(updates)
        outputs = {self.fresh(): rng.choice(list(OUTPUTS)) for _ in range(rng.randint(0 if updates else 1, 2))}
        rule = {"inputs": [{slot: slot_of(kind)} for slot, kind in inputs.items()]}
        scope = inputs | outputs
        if rng.random() < 0.2:
            scope["luck"] = "int"
            rule["inputs"].append({"luck": slot_of("int", default=str(rng.randrange(3)), shared="true")})
        if outputs:
            rule["outputs"] = [{slot: slot_of(kind, default=OUTPUTS[kind])} for slot, kind in outputs.items()]
        if updates:
            rule["updates"] = updates
        if rng.random() < 0.4:
            rule["reads"] = " ".join(["Act", *(f"on {{{slot}}}" for slot in inputs if rng.random() < 0.6)])
        free = [slot for slot, kind in scope.items() if slot in updates or not _holds_character(kind)]
        context = Context(
            name, scope, {slot: Place(slot, scope[slot], (slot,)) for slot in free}, may_flag=rng.random() < 0.2
        )
        rule["steps"] = [
            *self.steps(context, rng.choice([1, 2, 2, 3]), "int"),
            {"say": " ".join(["Done", *(f"{{{slot}}}" for slot in scope)])},
        ]
        self.shorten_keys(name)
        if updates:
            self.actions.append(Action(name, inputs, outputs, updates, len(outputs) == 1 and not context.may_flag))
        else:
            self.callees.append((name, inputs, outputs))
        return rule

    def shorten_keys(self, rule):
        """An effect may name only the rule, if that has one step for effects."""
        hooks = [hook for hook in self.hooks if hook.context.rule == rule]
        if len(hooks) == 1 and self.rng.random() < 0.5:
            for row in (row for table in hooks[0].tables for row in self.made[table]["rows"].values()):
                if hooks[0].key in row.get("effects", {}):
                    row["effects"][rule] = row["effects"].pop(hooks[0].key)
            self.hooks[-1] = hooks[0]._replace(key=rule)

    def steps(self, context, depth, common=None):
        rng, inner, steps = self.rng, context.copy(common=common), []
        for _ in range(rng.randint(1 + (depth > 1), 2 + min(depth, 2))):
            step = self.step(inner, depth)
            if "say" not in step or isinstance(step, str):
                more = rng.choice([{"hidden": "true"}, {"say": "So be it."}, *[{}] * 14])
                step = ({"do": step} if isinstance(step, str) else step) | more if more else step
            steps.append(step)
        for name in (name for name in inner.scope if name not in context.scope):
            # A variable must be read, and a change to a character must be seen.
            is_character = isinstance(inner.scope[name], str) and _holds_character(inner.scope[name])
            steps.append({"require": f"{name} in [{name}]"} if is_character else {"say": f"Mind {{{name}}}."})
        return steps

    def branch(self, context, depth):
        # After a `stop`, nothing would see a change to a copy of a character.
        is_copied = any(name.startswith("w") for name in context.scope)
        stops = not context.in_effect and not is_copied and self.rng.random() < 0.12
        return self.steps(context, depth - 1) + ["stop"] * stops

    def step(self, context, depth):
        makers = [self.adjustment] * 5 + [self.assignment] * 2 + [self.new_variable, *[self.action] * 5]
        if depth > 0:
            makers += [self.condition, self.cases_by_value, self.loop, self.loop, self.loop]
        if self.fights:
            makers += [self.new_roll] * 4 + [self.rounds] * 8 * (depth > 0 and "turn" not in context.scope)
        if not context.in_effect:
            makers += [self.effects_step] * (1 + depth)
        if context.may_flag and self.rng.random() < 0.2:
            return {"flag": self.value("bool", context), "say": "Mind."}
        if self.rng.random() < 0.02:
            return {"require": f"{self.value('int', context)} < 5"}
        while not (step := self.rng.choice(makers)(context, depth)):
            pass
        return step

    def value(self, kind, context):
        if kind == "dice":
            return self.expression(kind, {}, 1)  # dice that are added to themselves would soon be too many
        if kind == "map of Stat to int" and self.rng.random() < 0.5:
            return self.filled("{wits: <int>, iron: <int>, edge: 1}", context.scope, 1)
        return self.expression(kind, context.scope, self.rng.randint(0, 2))

    def settable(self, context, fits):
        """A loop's list cannot be replaced."""
        return self.place(context, lambda place: fits(place) and not any(map(place.may_hold, context.looped)))

    def adjustment(self, context, _):
        place = self.settable(context, lambda p: p.kind in ("int", "number", "dice") or p.kind.startswith("list"))
        if not place:
            return None
        if place.is_entry:
            place = place._replace(wants=place.wants[:-1])
        kind = self.rng.choice([place.kind, *[place.kind.removeprefix("list of ")] * 2])
        return self.guarded(f"{place.text} {self.rng.choice('+-')}= {self.value(kind, context)}", place)

    def assignment(self, context, _):
        place = self.settable(context, lambda _: True)
        if not place:
            return None
        value = self.value(place.kind, context)
        if _holds_character(place.kind) and place.text in context.places:
            # It reads the old value, or else the changes so far would be lost.
            value = f"{value} if {place.text} != {self.value(place.kind, context)} else {place.text}"
        return self.guarded({place.text: value}, place)

    def declare(self, context, kind):
        """The id of a copy of a character starts with `w`."""
        common = [name for name in COMMON_IDS if name not in context.scope]
        is_common = common and kind == context.common
        name = self.rng.choice(common) if is_common else self.fresh().replace("v", "w" if kind == "Hero" else "v")
        context.scope[name] = kind
        if isinstance(kind, str):
            context.places[name] = Place(name, kind, (name,))
        return name

    def new_variable(self, context, _):
        kind = self.rng.choice([*VARIABLES, *[context.common or "int"] * 4])
        value = self.value(kind, context)
        return {self.declare(context, kind): f"0.5 * {value}" if kind == "number" else value}

    def new_roll(self, context, _):
        earlier = [name for name, kind in context.scope.items() if kind == "int"][-1:]
        return {self.declare(context, "int"): " + ".join(["d2", *earlier * self.rng.randrange(2)])}

    def rounds(self, context, depth):
        inner = context.copy()
        inner.scope["turn"] = "int"
        loop = {"for": "turn", "in": "1..2", "do": self.steps(inner, depth - 1)}
        return loop | ({"while": self.value("bool", context)} if self.rng.random() < 0.3 else {})

    def updating_call(self, context, action):
        """Its text and its places, or None if there are no places for it."""
        name, inputs, places = action.name, action.inputs, {}

        def is_apart(place):
            """Or else only the call can tell."""
            for other in places.values():
                if place.may_hold(other.path) or other.may_hold(place.path):
                    common = list(zip(place.path, other.path))
                    if not any((one is None) != (two is None) for one, two in common):
                        return False
            return True

        for slot in action.updates:
            kind = inputs[slot]
            places[slot] = self.place(context, lambda place, kind=kind: place.kind == kind and is_apart(place))
            if not places[slot]:
                return None
        given = {
            slot: places[slot].text if slot in places else self.value(kind, context) for slot, kind in inputs.items()
        }
        named = [f"{slot}={text}" for slot, text in given.items()]
        arguments = self.rng.sample(named, len(named)) if self.rng.random() < 0.5 else given.values()
        return f"{name}({', '.join(arguments)})", list(places.values())

    def action(self, context, depth):
        rng = self.rng
        action = rng.choice(self.actions) if self.actions else None
        if not (found := action and self.updating_call(context, action)):
            return None
        (call, places), outputs = found, action.outputs
        if not outputs or rng.random() < 0.2:
            return self.guarded(call, *places)
        output, kind = rng.choice(list(outputs.items()))
        written = call if action.is_single and rng.random() < 0.5 else f"{call}.{output}"
        value = f"not {written}" if kind == "bool" and rng.random() < 0.4 else written
        if kind != "int" and depth > 0 and rng.random() < 0.7:
            use = self.condition if kind == "bool" and rng.random() < 0.6 else self.cases_by_value
            return self.guarded(use(context, depth, value, kind), *places)
        if rng.random() < 0.7 and (target := self.settable(context, lambda place: place.kind == kind)):
            return self.guarded({target.text: value if len(target.path) > 1 else f"{call}.{output}"}, *places, target)
        if any(place.needs or place.wants for place in places):
            return None
        return (
            {self.declare(context, kind): f"{call}.{output}"}
            if rng.random() < 0.5
            else {self.declare(context, outputs): call}
        )

    def condition(self, context, depth, test=None, _=None):
        rng = self.rng
        cases = [{"when": test or self.value("bool", context), "then": self.branch(context, depth)}]
        if rng.random() < 0.3:
            cases.insert(rng.randrange(2), {"when": self.value("bool", context), "then": self.branch(context, depth)})
            return {"cases": cases}
        return cases[0] | ({"otherwise": self.steps(context, depth - 1)} if rng.random() < 0.4 else {})

    def cases_by_value(self, context, depth, subject=None, kind=None):
        rng = self.rng
        kind = kind or rng.choice(["bool", "Stat", "Burden", "Talent?"])
        keys = ["true", "false"] if kind == "bool" else list(ROWS[kind.removesuffix("?")])
        rng.shuffle(keys)
        if len(keys) > 2 and rng.random() < 0.5:
            keys[:2] = [", ".join(keys[:2])]
        if kind.endswith("?") and rng.random() < 0.5:
            subject, keys = f"({self.value('Gear', context)}).gift", ["none", *keys]
        kept = keys[: rng.randint(1, len(keys))]
        cases = {key: self.branch(context, depth) for key in kept[1:]} | {kept[0]: self.steps(context, depth - 1)}
        if kept != keys and rng.random() < 0.5:
            cases["otherwise"] = self.branch(context, depth)
        return {"on": subject or self.value(kind, context), "cases": cases}

    def loop(self, context, depth):
        rng, name = self.rng, self.fresh()
        place = self.place(context, lambda place: place.kind.startswith("list") and place.path[-1] not in DISTINCT)
        if place and rng.random() < 0.8:
            items, inner = place.text, context.copy(looped=(*context.looped, place.path))
            kind = place.kind.removeprefix("list of ")
            inner.places[name] = Place(name, kind, (*place.path, None))
            # Often only the item changes, or only it and what holds it, so that the two meet.
            near = rng.choice([[name], [name, place.path[0]], [name, place.path[0]], inner.places])
            inner = inner._replace(places={key: held for key, held in inner.places.items() if key in near})
        else:
            place, kind, inner = None, rng.choice(["int", "Burden"]), context.copy()
            items = self.value(f"list of {kind}", context)
        inner.scope[name] = kind
        loop = {"for": name, "in": items, "do": self.steps(inner, depth - 1)}
        loop |= {"while": self.value("bool", inner)} if rng.random() < 0.25 else {}
        return self.guarded(loop, place) if place else loop

    def effects_step(self, context, _):
        rng, name = self.rng, self.fresh()
        kinds = rng.choices(
            ["list of Talent", "list of Burden", "list of Burden", "Talent?", "Burden"], k=rng.randint(1, 2)
        )
        tables = sorted({kind.removeprefix("list of ").removesuffix("?") for kind in kinds})
        hook = Hook(f"{context.rule}.{name}", tables, context.copy(), list(self.callees), list(self.actions))
        self.hooks.append(hook)
        for table in tables:
            for row in rng.sample(ROWS[table], rng.randint(0, 2) + (len(tables) == 1)):
                self.made[table]["rows"][row].setdefault("effects", {})[hook.key] = self.effect(hook.context)
        return {"id": name, "do": f"apply_effects({', '.join(self.value(kind, context) for kind in kinds)})"}

    def effect(self, context):
        return self.steps(context.copy(in_effect=True), int(self.rng.random() < 0.3), self.rng.choice(list(OUTPUTS)))
