"""Makes random rules that come to choices: each of the other kinds of random rules with them, and small gambles."""

import functools
import re

from random_rules import RandomRules, as_text
from random_rules_actions import RandomActions
from random_rules_pools import RandomPools

_ROLLS_OR_CALLS = re.compile(r"(?<![A-Za-z])d[\dF(]|\b(roll|draw|faces|grown)\(|rule_")
_KEYS = ("strike", "guard", "flee", "pray")


def _going_on(steps):
    """If every answer stopped, the steps after the choice would be an error."""
    return [step for step in steps if step != "stop"]


class Choosing:
    """The three forms, for any maker. Its `value(kind)` makes an expression, and its `block()` a list of steps."""

    def start_choosing(self):
        # Odds need a habit at every choice, so most games have them all.
        self.habits = self.rng.choice([1, 1, 1, 0.7, 0.3])

    def sometimes(self, chance, key, make):
        return {key: make()} if self.rng.random() < chance else {}

    def calm(self, value, kind):
        """A habit may not roll or choose."""
        while _ROLLS_OR_CALLS.search(text := value(kind)):
            pass
        return text

    def finished(self, step):
        self.count += 1
        has_habit = "usually" in step or any("usually" in each for each in self.options_of(step))
        who = self.sometimes(0.2 if has_habit else 0.02, "who", lambda: "the GM")
        return step | who | self.sometimes(0.3, "id", lambda: f"choice_{self.count}")

    def options_of(self, step):
        return step["choose"].values() if isinstance(step.get("choose"), dict) else ()

    def may(self, value, block, shown):
        return self.finished(
            {
                "may": self.rng.choice(["Press on", f"Press on with {{{shown}}}"]),
                **self.sometimes(0.4, "when", lambda: value("bool")),
                **self.sometimes(self.habits, "usually", lambda: self.calm(value, "bool")),
                "then": block(),
                **self.sometimes(0.35, "otherwise", lambda: _going_on(block())),
            }
        )

    def options(self, value, block):
        rng = self.rng
        options = {
            key: {
                "name": key.title(),
                **self.sometimes(0.35, "when", lambda: value("bool")),
                **self.sometimes(0.9, "then", block),
            }
            for key in rng.sample(_KEYS, rng.choice([2, 2, 3, 3, 4]))
        }
        one = rng.choice(list(options.values()))
        one["then"] = _going_on(one.get("then") or block())
        if rng.random() < self.habits:
            for key in rng.sample(list(options), rng.randint(1, len(options))):
                options[key]["usually"] = self.calm(value, "bool")
        counts = ["1", "2", "0..1", "0..2", "1..2", "2..5", "{} % 3", "0..({} % 3)", "({} % 3 - 1)..2", "1..({} % 4)"]
        count = self.sometimes(0.45, "count", lambda: rng.choice(counts).format(f"({value('int')})"))
        return self.finished({"choose": options, **count})

    def select(self, name, items, value, takes_list, is_of_numbers):
        """Now and then its list is too short, or its habit gives what is not offered."""
        rng, step = self.rng, {"choose": name, "from": items}
        number, test = f"({self.calm(value, 'int')})", self.calm(value, "bool")
        if takes_list:
            step["count"] = rng.choice(["0..1", "0..2", "0..9", "1..2", "1", "2", f"0..(({value('int')}) % 3)"])
            least = int(step["count"][0])
            first, last = (f"[({items})[{at}] for at in 1..{least}]" for at in ("at", f"count({items}) + 1 - at"))
            habits = [first, last, f"{first} if {test} else {last}"]
            if step["count"] == "0..9":
                habits += [items, f"unique({items})", *[f"[x for x in {items} if x > {number}]"] * 3 * is_of_numbers]
            if is_of_numbers and step["count"][-1].isdigit():
                habits += [f"{end}({items}, {step['count'][-1]})" for end in ("highest", "lowest")]
        else:
            habits = [f"({items})[1]", *[f"({items})[{number} % sum(1 for x in {items}) + 1]"] * 3]
            if is_of_numbers:
                habits += [f"max({items})", f"min({items}) if {test} else max({items})"] * 2 + [number]
        if rng.random() < self.habits and not _ROLLS_OR_CALLS.search(items):
            step["usually"] = rng.choice(habits)
        return self.finished(step | self.sometimes(0.15, "say", lambda: "Take your pick."))

    def offer(self, value, kind, has_lists):
        """A list of that kind, often with an item twice."""
        make = value if self.habits < 1 else lambda kind: self.calm(value, kind)
        if has_lists and self.rng.random() < 0.6:
            return make(f"list of {kind}")
        items = [make(kind) for _ in range(self.rng.randint(2, 3))]
        return f"[{', '.join(items + items[: self.rng.randrange(2)])}]"


class ChoosingRules(Choosing, RandomRules):
    """Choices among every form of expression, and formulas that call them."""

    def __init__(self, rng):
        super().__init__(rng)
        self.start_choosing()

    def step(self, scope, depth):
        rng = self.rng
        if rng.random() < 0.65:
            return super().step(scope, depth)

        def value(kind):
            return self.expression(kind, scope, 1)

        def block():
            return self.steps(scope, depth - 2) + ["stop"] * (rng.random() < 0.15)

        if depth > 0 and rng.random() < 0.6:
            return self.may(value, block, rng.choice(list(scope))) if rng.random() < 0.5 else self.options(value, block)
        kind = rng.choice(["int", "int", "int", "number", "bool", "Tier", "Pack", "list of int", "maybe"])
        takes_list = kind == "int" and rng.random() < 0.5
        held = "list of int" if takes_list else kind
        name = rng.choice([self.fresh(), *(name for name in scope if scope[name] == held)])
        step = self.select(name, self.offer(value, kind, kind == "int"), value, takes_list, kind == "int")
        scope[name] = held
        return step

    def steps(self, scope, depth):
        return super().steps(scope, max(depth, 0))


class ChoosingActions(Choosing, RandomActions):
    """Choices that change characters, in called procedures and in the effects of rows."""

    def __init__(self, rng, fights=False):
        super().__init__(rng, fights)
        self.start_choosing()

    def step(self, context, depth):
        rng = self.rng
        if rng.random() < 0.75:
            return super().step(context, depth)

        def value(kind):
            return self.expression(kind, context.scope, 1)

        def block():
            return self.branch(context, depth)

        if depth > 0 and rng.random() < 0.2 and (guarded := self.guarded_by_option(context, value)):
            return guarded
        if depth > 0 and rng.random() < 0.7:
            shown = rng.choice(list(context.scope))
            return self.may(value, block, shown) if rng.random() < 0.5 else self.options(value, block)
        kind = rng.choice(["int", "int", "Burden", "Talent", "Gear", "Stat", "list of int"])
        has_lists = f"list of {kind}" in self.leaves
        takes_list = has_lists and rng.random() < 0.4
        step = self.select(None, self.offer(value, kind, has_lists), value, takes_list, kind == "int")
        held = f"list of {kind}" if takes_list else kind
        known = self.settable(context, lambda place: place.kind == held and place.text in context.places)
        return step | {"choose": known.text if known and rng.random() < 0.5 else self.declare(context, held)}

    def guarded_by_option(self, context, value):
        """Only its `when` lets its habit and its steps read the optional value."""
        place = self.settable(context, lambda place: place.needs and place.kind == "int")
        if not place or _ROLLS_OR_CALLS.search(place.text):
            return None
        when = " and ".join((*place.needs, *place.wants))
        option = {"when": when, "usually": f"{place.text} > 0", "then": [f"{place.text} += {value('int')}"]}
        if self.rng.random() < 0.5:
            return self.finished({"may": f"Raise {{{place.path[0]}}}", **option})
        count = self.sometimes(0.5, "count", lambda: "0..2")
        return self.finished({"choose": {"wait": {"name": "Wait"}, "boost": option}, **count})


class ChoosingPools(Choosing, RandomPools):
    """Choices made on seeing a hand, and among its dice or cards."""

    def __init__(self, rng):
        super().__init__(rng)
        self.start_choosing()

    def step(self, numbers, lists, depth):
        rng = self.rng
        if rng.random() < 0.6:
            return super().step(numbers, lists, depth)

        def value(kind):
            number = rng.choice([*numbers, "hits", *[self.reading(numbers, lists)] * 3])
            return number if kind == "int" else f"{number} {rng.choice(['>', '<', '=='])} {rng.randint(1, 3)}"

        def block():
            return self.steps(numbers, lists, 0) + ["stop"] * (rng.random() < 0.1)

        if depth > 0 and rng.random() < 0.55:
            return self.may(value, block, rng.choice(lists)) if rng.random() < 0.6 else self.options(value, block)
        self.count += 1
        takes_list = rng.random() < 0.6
        name = rng.choice([f"v{self.count}", "pool" if takes_list else "need"])
        step = self.select(name, self.items(numbers, lists), value, takes_list, True)
        (lists if takes_list else numbers).append(name)
        return step


GAMBLE_HELPERS = {
    "Card": {
        "columns": [{"worth": "int"}],
        "rows": {
            "ace": {
                "worth": "3",
                "effects": {"play": [{"may": "Double", "usually": "true", "then": ["won += d3 - 2"]}]},
            },
            "jack": {"worth": "1"},
            "fool": {"worth": "-1", "effects": {"play": ["hero.grit -= 1"]}},
        },
    },
    "Hero": {
        "character": "true",
        "fields": [
            {"grit": {"type": "int", "default": "2", "min": "0", "max": "3", "track": "true"}},
            {"coins": {"type": "int", "default": "1", "min": "-1"}},
            {"charm": {"type": "int", "optional": "true"}},
        ],
    },
    "play": {
        "inputs": [{"hero": "Hero"}, {"card": "Card"}],
        "updates": ["hero"],
        "outputs": [{"won": {"type": "int", "default": "0"}}],
        "steps": ["won += card.worth", {"do": "apply_effects(card)"}],
    },
    "gap": {"inputs": [{"high": "int"}, {"low": "int"}], "value": "abs(high - low)"},
}


class RandomGambles(Choosing):
    """Short rules with few dice, so that every history can be tried, in which what is known at a choice matters."""

    def __init__(self, rng):
        self.rng, self.count = rng, 0
        self.actions, self.formulas = [], []
        self.start_choosing()

    def text(self, functions=5):
        rules = dict(GAMBLE_HELPERS)
        for name in (f"rule_{number}" for number in range(functions)):
            makers = [self.procedure] * 8 + [self.formula, self.formula, self.table, self.results] * bool(self.formulas)
            rules[name] = self.rng.choice(makers)(name)
        return as_text(rules=rules)

    def table(self, name):
        rows = {"safe": {"pay": "stake"}, "wild": {"pay": self.rng.choice(self.formulas).format("stake")}}
        rules = {"columns": [{"pay": {"type": "int", "inputs": [{"stake": "int"}]}}], "rows": rows}
        self.formulas.append(f"draw({name}).pay({{}})")
        return rules

    def results(self, _):
        return {"results": ["Nothing", f"You win {{{self.rng.choice(self.formulas).format('d2')}}}"]}

    def formula(self, name):
        call = self.rng.choice(self.formulas)
        forms = ["d2 * {}", "{} * d2", "max({}, d3)", "{} - {}", "({} if d2 == 1 else 1)", "sum({} for i in 1..2)"]
        value = self.rng.choice(forms).format(call.format("stake"), call.format("d2"))
        self.formulas.append(f"{name}({{}})")
        return {"inputs": [{"stake": {"type": "int", "default": "1"}}], "value": value}

    def procedure(self, name):
        has_hero = self.rng.random() < 0.5
        self.left = self.rng.randint(3, 7)
        places = ["score", "score", "other", *["hero.grit", "hero.coins"] * has_hero]
        steps = self.steps(places, ["stake"], [], 2)
        if "usually" not in str(steps):
            block = functools.partial(self.steps, places, ["stake"], [], 0)
            steps.insert(self.rng.randint(0, len(steps)), self.may(lambda _: "score < stake", block, "stake"))
        call = f"{name}({{}}{', hero' * has_hero}).{self.rng.choice(['score', 'score', 'total'])}"
        (self.actions if has_hero else self.formulas).append(call)
        return {
            "inputs": [{"stake": "int"}, *[{"hero": "Hero"}] * has_hero],
            **({"updates": ["hero"]} if has_hero else {}),
            "outputs": [{slot: {"type": "int", "default": "0"}} for slot in ("score", "other", "total")],
            "steps": [*steps, {"say": "{stake}"}],
        }

    def number(self, names, lists):
        rng = self.rng
        one, two = (rng.choice([*names, *names[-2:] * 2, "1", "2"]) for _ in range(2))
        forms = [one, one, f"({one} - {two})", f"({one} * {two})", f"gap({one}, {two})", f"({one} % 2)", f"(3 - {one})"]
        for hand in lists[-2:]:
            forms += [f"sum({hand})", f"count(unique({hand}))", f"count(f for f in {hand} if f >= {one})"]
            forms += [f"max({hand} + [0])", f"({hand} + [0])[1]"]
        return rng.choice(forms)

    def value(self, kind, names, lists):
        number = self.number(names, lists)
        if kind == "bool":
            other = self.rng.choice(["1", "2", self.number(names, lists), *["d2"] * (self.rng.random() < 0.3)])
            return f"{number} {self.rng.choice(['<', '>=', '==', '!='])} {other}"
        return number

    def steps(self, places, numbers, lists, depth):
        inner, hands, steps = list(numbers), list(lists), []
        for _ in range(self.rng.randint(1 + depth // 2, 1 + depth + depth // 2)):
            steps += self.step(places, inner, hands, depth)
        made = [*inner[len(numbers) :], *hands[len(lists) :]]
        if made:
            steps.append(f"{self.rng.choice([*places, 'total'])} += {self.number([*places, *inner], hands)}")
        return steps + [{"say": " ".join(f"{{{name}}}" for name in made)}] * bool(made)

    def step(self, places, numbers, lists, depth):
        """One or two steps. `left` is how many more may roll or choose. Nothing reads `total`, a running score."""
        rng, names = self.rng, [*places, *numbers]
        self.count += 1
        name, place, number = f"v{self.count}", rng.choice([*places, "total"]), self.number(names, lists)
        kinds = ["change"] * 6 + ["require"] + ["when", "for"] * 2 * (depth > 0)
        if self.left > 0:
            kinds += ["roll", "roll", "risk", "hand", "call", *["choice"] * 3] * 2
            kinds += ["keep", "rounds", "rounds"] * (depth == 2)
        kind = rng.choice(kinds)
        self.left -= kind not in ("change", "require", "when")
        match kind:
            case "change":
                return [rng.choice([f"{place} += {number}", f"{place} -= {number}", {place: number}])]
            case "require":
                return [{"require": f"{rng.choice(names)} != {rng.choice(['-1', '2', '3', '4'])}"}]
            case "roll":
                numbers.append(name)
                return [{name: rng.choice(["d2", "d3", "d3 - 2", "2d2", f"d2 + {number}", "draw(Card).worth"])}]
            case "risk":
                return [f"{place} += {rng.choice(['d3 - 2', 'd2', f'(d2 * 2 - 3) * {number}', f'gap(d2, {number})'])}"]
            case "hand":
                hands = ["faces(2d2)", "faces(2d3)", "draw([1, 2, 2], 2)", "[d2, d2]", "faces(3d2kh2)"]
                # The compiler takes a size that is worked out for large, and does not list such a hand.
                hands += ["faces((max(min(stake, 2), 2))d2)", "faces(d2) + faces((max(min(stake, 1), 1))d3)"]
                hands += [f"{hand} + faces((max(2 - count({hand}), 0))d2)" for hand in lists[-1:]] * 4
                lists.append(name)
                return [{name: rng.choice(hands)}]
            case "call":
                actions = [*self.actions, "play(hero, draw(Card)).won"] if "hero.grit" in places else []
                calls = [*self.formulas, *actions] or ["gap({}, d2)"]
                numbers.append(name)
                return [{name: rng.choice(calls).format(rng.choice(["1", "d2", *numbers[:-1]]))}]
            case "keep":
                self.left -= 3
                steps = self.keep_and_throw(name, lambda kind: self.value(kind, names, lists))
                lists.append(name)
                return steps
            case "rounds":
                self.left -= 3
                return [self.rounds(name, places, numbers, lists)]
            case "when":
                then = self.steps(places, numbers, lists, depth - 1) + ["stop"] * (rng.random() < 0.2)
                return [{"when": self.value("bool", names, lists), "then": then}]
            case "for":
                items = rng.choice(["1..2", "1..2", "draw(1..3, 2)", *lists])
                loop = {"for": name, "in": items, "do": self.steps(places, [*numbers, name], lists, depth - 1)}
                return [loop | self.sometimes(0.3, "while", lambda: self.value("bool", names, lists))]
        if rng.random() < 0.1:
            cards = rng.choice(["Card", "[Card.fool, Card.ace, Card.fool]", "draw(Card, 2)"])
            chosen = {"choose": name, "from": cards} | ({} if "draw" in cards else {"usually": "Card.ace"})
            numbers.append(f"{name}_worth")
            worth = f"play(hero, {name}).won" if "hero.grit" in places else f"{name}.worth"
            return [self.finished(chosen), {f"{name}_worth": worth}]
        return [self.choice(places, numbers, lists, depth)]

    def keep_and_throw(self, hand, value):
        rng, kept = self.rng, f"{hand}_kept"
        choice = self.select(kept, hand, value, True, True)
        again = rng.choice(
            [f"{kept} + faces((2 - count({kept}))d2)", f"{kept} + [d2]", f"faces(d3) + ({hand} - {kept})"]
        )
        throws = {"for": f"{hand}_throw", "in": rng.choice(["1..1", "1..2"]), "do": [choice, {hand: again}]}
        return [{hand: rng.choice(["faces(2d2)", "faces(2d3)"])}, throws]

    def rounds(self, name, places, numbers, lists):
        """Each has one die and one choice, in either order, and adds to the running score."""
        rng, face, self.left = self.rng, f"{name}_face", 0
        inner, hands, roll = [*numbers, name], list(lists), {face: "d2"}
        is_seen = rng.random() < 0.6
        inner += [face] * is_seen
        choice = self.choice(places, inner, hands, 0)
        gain = f"total += {face} * {self.number([*places, *inner], hands)}"
        then = [gain, *[f"{rng.choice(places)} -= 1"] * rng.randrange(2), *["stop"] * (rng.random() < 0.2)]
        ending = {"when": self.value("bool", [*places, *inner, face], hands), "then": then}
        said = {"say": " ".join(f"{{{each}}}" for each in (*inner, *hands))}
        steps = [*([roll, choice] if is_seen else [choice, roll]), ending, said]
        return {"for": name, "in": rng.choice(["1..2", "1..3", "1..min(stake, 3)"]), "do": steps}

    def choice(self, places, numbers, lists, depth):
        rng, names = self.rng, [*places, *numbers]

        def value(kind):
            return self.value(kind, names, lists)

        def block():
            return self.steps(places, numbers, lists, max(depth - 1, 0)) + ["stop"] * (rng.random() < 0.15)

        form = rng.choice(["may", "may", "options", "value", "list", *["charm"] * ("hero.grit" in places)])
        if form == "may":
            return self.may(value, block, "score")
        if form == "options":
            return self.options(value, block)
        if form == "charm":
            spend = ["score += hero.charm * d2", {"hero.charm": "none"}]
            option = {"when": "hero.charm != none", "usually": "hero.charm > 1", "then": spend}
            return self.finished({"choose": {"wait": {"then": block()}, "spend": option}})
        self.count += 1
        name, number = f"v{self.count}", self.number(names, lists)
        items = rng.choice(["1..2", "[2, 0, 2, 1]", f"0..({number} % 3)", f"[{number}, 1, -1]", *lists * 3])
        step = self.select(name, items, value, form == "list", True)
        (lists if form == "list" else numbers).append(name)
        return step
