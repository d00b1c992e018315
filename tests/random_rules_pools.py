"""Makes random rules that keep hands of dice or cards, which odds try not to list."""

from random_rules import as_text


class RandomPools:
    """Procedures that keep pools in variables, roll them again in loops and branches, and read them face by face.

    These are small enough for every way that their dice can fall to be tried.
    """

    def __init__(self, rng, hands=("faces(2d3)",)):
        self.rng = rng
        self.hands = hands
        self.count = 0

    def text(self, functions=6):
        rules = {f"rule_{number}": self.function() for number in range(functions)}
        strict = {"inputs": [{"x": {"type": "int", "max": "2"}}], "value": "x"}
        return as_text(rules={"strict": strict, **rules})

    def function(self):
        steps = [{"pool": self.rng.choice(self.hands)}, {"need": "2"}, *self.steps(["need", "1", "2"], ["pool"], 2)]
        return {
            "inputs": [{"push": "bool"}],
            "outputs": [{"hits": {"type": "int", "default": "0"}}],
            "steps": [*steps, {"say": "{pool} {need}"}],
        }

    def steps(self, numbers, lists, depth):
        numbers, lists = list(numbers), list(lists)
        steps = [self.step(numbers, lists, depth) for _ in range(self.rng.randint(1, 3))]
        return [*steps, {"say": " ".join(f"{{{name}}}" for name in [*numbers, *lists])}]

    def each(self, numbers, lists):
        rng = self.rng
        item = rng.choice(["f", "f", "f", f"f * {rng.choice(numbers)}", "strict(f)"])
        condition = rng.choice(["", f" if f >= {rng.choice(numbers)}", f" if f == {rng.choice(numbers)}"])
        return f"{item} for f in {rng.choice(lists)}{condition}"

    def reading(self, numbers, lists):
        rng = self.rng
        each, items, number = self.each(numbers, lists), rng.choice(lists), rng.choice(numbers)
        return rng.choice(
            [
                f"count({each})",
                f"count({each})",
                f"sum({each})",
                f"max({each})",
                f"count({items})",
                f"count(unique({items}))",
                f"sum({rng.choice(['highest', 'lowest'])}({items}, {number}))",
                f"(1 if {number} in {items} else 0)",
                f"(1 if any(f > {number} for f in {items}) else 0)",
            ]
        )

    def step(self, numbers, lists, depth):
        rng = self.rng
        choices = ["read", "read", "read", "roll", "need", "number", "list", "go through"]
        if depth > 0:
            choices += ["when", "when", "for", "for"]
        self.count += 1
        name = f"v{self.count}"
        match rng.choice(choices):
            case "read":
                return {"hits": f"hits + {self.reading(numbers, lists)}"}
            case "roll":
                return {"pool": rng.choice(self.hands)}
            case "need":
                return {"need": rng.choice(["need + 1", "3", "1"])}
            case "number":
                numbers.append(name)
                return {name: str(rng.randint(1, 3))}
            case "list":
                step = {name: f"[{self.each(numbers, lists)}]"}
                lists.append(name)
                return step
            case "go through":
                condition = rng.choice([f"{name} >= {rng.choice(numbers)}", f"strict({name}) > 0"])
                then = rng.choice([{"hits": "hits + 1"}, {"say": "Nothing happens."}])
                return {"for": name, "in": rng.choice(lists), "do": [{"when": condition, "then": [then]}]}
            case "when":
                then = self.steps(numbers, lists, depth - 1)
                if rng.random() < 0.15:
                    then.append("stop")
                return {"when": rng.choice(["push", "hits > 0", "not push"]), "then": then}
        loop = {"for": name, "in": "1..2", "do": self.steps([*numbers, name, name], lists, depth - 1)}
        if rng.random() < 0.2:
            loop["while"] = "hits < 2"
        return loop
