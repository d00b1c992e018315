"""Makes random rulesets that also use dice modifiers, draws, random results, weights and two-way tables."""

from random_rules import FORMS, LEAVES, ROLLS, TYPES, RandomRules

MORE_FORMS = {
    "int": """least(<dice>)|most(<dice>)|ByNumbers[<int>, <number>]|(<Card>).rank|Cash[<int>].size
        |count(c for c in <list of Card> if c.tier >= <Tier>)|sum(c.rank for c in <list of Card>)""",
    "number": "average(<dice>)|ByRows[<Tier>, <Card>]",
    "bool": "(<Card> in <list of Card>)|(<Card> < <Card>)|any(c.rank > <int> for c in <list of Card>)",
    "Tier": "shift(<Tier>, <int>)|shift(<Tier>, -1)|(<Card>).tier|Mixed[<int>, <Tier>]",
    "dice": "multiply_dice(<dice>, <int> % 3)|reroll(<dice>, <int>)|(<Card>).harm|Harm[<Tier>, <int>]",
    "Card": "shift(<Card>, <int>)|max(<list of Card>)|(<list of Card>)[1]",
    "list of Card": "[c for c in Card if c.rank >= <int>]|(<list of Card> + [<Card>])|unique(<list of Card>)",
    "text": "(<Card>).name",
}
MORE_ROLLS = {
    "int": """<pool>|<pool>|<pool>|(<int> % 3)d3<modifiers>|d(<int> % 2 + 3)<modifiers>|roll(<dice>)
        |draw(<list of int>)|draw(1..3)|sum(draw(<list of int>, <int> % 3))|roll(Cash).size|Cash[d3 + <int> % 2].size
        |count(each for each in faces(<pool>) if <each bool>)|count(unique(draw([1, 1, 2, 3], 2)))""",
    "number": "draw([0.5, <number>])|sum(draw([third, 0.5, <number>], 2))",
    "bool": "(<int> in draw(1..4, 2))|all(c.rank > <int> for c in draw(Card, 2))|draw([true, <bool>])",
    "Tier": "draw(Tier)|max(draw(Tier, 2))",
    "list of int": "faces(<pool>)|draw(<list of int>, <int> % 3)|draw(0..2, 2)|highest(draw(1..4, 3), 2)",
    "Pack": "draw([<Pack>, <Pack>])",
    "maybe": "draw([<maybe>, <maybe>])",
    "dice": "draw([<dice>, <dice>])",
    "Card": "draw(Card)|roll(Card)|draw(<list of Card>)|min(draw(Card, 2))",
    "list of Card": "draw(Card, 2)|draw(<list of Card>, <int> % 3)",
}
CARDS = {"ace": "Туз", "two": "Двойка", "jack": "Валет", "king": "Король"}
TIERS = ("low", "mid", "top")


def _united(forms, more):
    """The newer forms are put in twice, so that they come up about as often as all the others."""
    kinds = forms | more
    return {kind: "|".join(filter(None, [forms.get(kind), more.get(kind), more.get(kind)])) for kind in kinds}


def random_modifiers(rng, faces, size, endless):
    """For `size` dice with these faces, in any order that is allowed. With `endless`, there may be no last throw."""

    def condition():
        """It leaves out some face, so the dice can stop."""
        inner = rng.choice(faces[1:-1] or faces[:1])
        return rng.choice(["", f"={rng.choice(faces)}", f"<={inner}", f"<{faces[-1]}", f">{inner}", f">={faces[-1]}"])

    least, most = sorted(rng.randint(0, max(faces) + 2) for _ in range(2))
    kinds = [
        rng.choice(["r", "rr"] if endless else ["r"]) + condition(),
        rng.choice(["!", f"x{condition()}", f"x{condition()}"]) if endless else "",
        f"min{least}",
        f"max{most}",
        rng.choice([f"kh{rng.randint(1, size)}", f"kl{rng.randint(1, size)}", "dl1", "dh1"]) if size > 1 else "",
    ]
    chosen = [kind for kind in kinds if rng.random() < 0.4]
    # Nothing is thrown again once dice have been kept.
    shuffled = rng.sample(chosen, len(chosen))
    return "".join(sorted(shuffled, key=lambda kind: kind[:1] in ("k", "d")))


def random_pool(rng, endless, most_dice=2):
    size, sides = rng.randint(1, most_dice), rng.choice(["2", "3", "3", "4", "F"])
    faces = range(-1, 2) if sides == "F" else range(1, int(sides) + 1)
    return f"{size}d{sides}{random_modifiers(rng, faces, size, endless)}"


class RandomTables(RandomRules):
    """With `explodes`, dice may go on without end, and results may lead back to themselves."""

    types = ("Card", "list of Card", "text", *TYPES)
    forms = _united(FORMS, MORE_FORMS)
    rolls = _united(ROLLS, MORE_ROLLS)
    leaves = LEAVES | {
        "Card": [f"Card.{card}" for card in CARDS],
        "list of Card": ["[Card.ace, Card.king]", "[c for c in Card]"],
        "text": ["Card.ace.name"],
        "dice": ["Tier.low.harm", "Card.ace.harm", "Card.two.harm"],
    }

    def filled(self, form, scope, depth):
        form = super().filled(form, scope, depth)
        pool = random_pool(self.rng, self.explodes)
        modifiers = random_modifiers(self.rng, range(1, 4), 1, self.explodes)
        # In brackets, since a comparison may follow a bare `r` or `x`.
        form = f"({form})" if form == "<pool>" or "<modifiers>" in form else form
        return form.replace("<pool>", pool).replace("<modifiers>", modifiers)

    def prelude(self):
        rng = self.rng

        def number():
            return str(rng.randint(-2, 5))

        def pool():
            return random_pool(rng, self.explodes and rng.random() < 0.5)

        def two_way(by, down, across, cell, entry):
            rows = {heading: [entry() for _ in across] for heading in down}
            return {"by": by, "across": list(across), "cell": cell, "rows": rows}

        weights = rng.sample(["0", "1", "1", "2", "3"], len(CARDS))
        tier, card, whole = {"tier": "Tier"}, {"card": "Card"}, {"x": "int"}
        return super().prelude() | {
            "Card": {
                "roll": {"weights": "rarity"},
                "columns": [{"rank": "int"}, {"tier": "Tier"}, {"harm": "dice"}, {"rarity": "int"}],
                "rows": {
                    name: [{"en": name.title(), "ru": CARDS[name]}, number(), rng.choice(TIERS), pool(), weight]
                    for name, weight in zip(CARDS, weights)
                },
            },
            "Cash": {
                "roll": "d3",
                "by": {"total": {"type": "int", "min": "-1", "max": "4"}},
                "columns": [{"size": "int"}],
                "rows": {"up to 1": [number()], "2-3": [number()], "4": [number()]},
            },
            "ByNumbers": two_way(
                [whole, {"y": "number"}], ["up to 0", "1", "2+"], ["under 0.5", "0.5..2", "over 2"], "int", number
            ),
            "ByRows": two_way([tier, card], TIERS, rng.sample(list(CARDS), 4), "number", lambda: f"{number()}.5"),
            "Mixed": two_way([whole, tier], ["under 2", "2+"], TIERS, "Tier", lambda: rng.choice(TIERS)),
            "Harm": two_way([tier, whole], rng.sample(TIERS, 3), ["up to 1", "2+"], "dice", pool),
        }

    def function(self, name):
        if self.rng.random() < 0.6:
            return super().function(name)
        inputs = {self.fresh(): self.rng.choice(self.types) for _ in range(self.rng.randrange(2))}
        inputs = {slot: kind for slot, kind in inputs.items() if kind != "maybe"} | {"stock": "map of Tier to int"}
        rule = {"inputs": [{slot: kind} for slot, kind in inputs.items()], **self.results(name, inputs)}
        self.callees.append((name, inputs, {"result": "text"}))
        return rule

    def results(self, name, scope):
        rng = self.rng
        match rng.choice(["one", "list", "list", "dice", "number"]):
            case "one":
                return {"results": self.result(scope)}
            case "dice":
                ranges = rng.sample(["2", "3-4", "5", "6"], 4)
                return {"roll": "2d3", "results": {covered: self.result(scope) for covered in ranges}}
            case "number":
                ranges = ["up to 0", "1", "2", "3", "4+"]
                roll = f"d3 + count(stock) % 2 - {self.expression('int', scope, 1)}"
                return {"roll": roll, "results": {covered: self.result(scope) for covered in ranges}}
        results = [self.result(scope) for _ in range(rng.randint(1, 4))]
        results += [{"weight": str(rng.randrange(4)), "result": self.result(scope)} for _ in range(rng.randrange(3))]
        if self.explodes and rng.random() < 0.4:
            again = ", ".join(f"{slot}={slot}" for slot in scope)
            results.append(f"{{{name}({again})}} again")
        return {"results": rng.sample(results, len(results))}

    def result(self, scope):
        """Its languages have their expressions in different orders."""
        rng, word = self.rng, self.fresh()
        kinds = rng.choices(["int", "int", "Card", "text", "text"], k=rng.choice([0, 0, 1, 1, 2]))
        parts = [f"{{{self.expression(kind, scope, 2)}}}" for kind in kinds]
        parts += rng.sample(["{Omen}", "{Card}"], rng.random() < 0.15)
        return {"en": " and ".join([word, *parts]), "ru": " и ".join([*rng.sample(parts, len(parts)), word])}
