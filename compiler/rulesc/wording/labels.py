"""What things are called inside one rule. No two of them share a label."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from ..model.expressions import (
    Apply,
    Call,
    Constant,
    Each,
    Expr,
    Faces,
    Field,
    Literal,
    Roll,
    Variable,
    structure_of,
    unguarded,
    variables_in,
)
from ..model.rules import OUTCOME, ROW, Function, Ruleset, Slot
from ..model.steps import (
    Adjust,
    Assign,
    Loop,
    Select,
    Stop,
    all_steps,
    assigned_in,
    expressions_in,
    read_in,
    variables_set_by,
)
from ..model.types import Type
from ..model.values import humanised
from . import english
from .distinct import script_of, told_apart, unused
from .voice import Voice
from .words import plain, words

# An id this short, such as the `x` of `[x for x in items]`, is no word to print.
TARGETS = ("Target", "Victim")
_LONGEST_PLACEHOLDER = 1
_PEOPLE = ("Adventurer", "Character", "Hero", "Investigator", "Player", "Traveler", "Traveller")

# Variables for what the sentence before has just given. Several results in a row are LAST with a number after it.
LAST, TOTAL, DICE, ENTRY, RESULTS = "#result", "#total", "#dice", "#entry", "#results"
# Stands for a variable whose only use is to end a loop early.
GOING_ON = "#going_on"
THROW, DRAWN = "#throw", "#drawn"
JUST_GIVEN = (THROW, DRAWN, LAST, TOTAL, DICE, ENTRY, RESULTS)


class Labels:
    """Of one function, or of expressions that stand in none."""

    def __init__(self, voice: Voice, function: Function | None = None) -> None:
        self._voice = voice
        self._ruleset = voice.ruleset
        self._function = function
        self._slots = dict(function.variables) if function else {}
        self._parts: dict[str, dict[str, str]] = {}
        # The variables of hidden formulas that are being spelt out, under names that no id can have.
        self._borrowed: dict[str, str] = {}

    def variable(self, name: str) -> str:
        if name in self._borrowed:
            return self._borrowed[name]
        if name in self._variables:
            return self._variables[name]
        if name in self._ruleset.terms:
            return self._voice.label(self._ruleset.terms[name])
        if name == TOTAL and self.is_a_variable("Total"):
            return self._voice.locale["idiom.that_roll"]
        if name in JUST_GIVEN:
            return self._voice.locale[f"idiom.{name[1:]}"]
        if name.startswith(LAST):
            ordinal = self._voice.locale["idiom.ordinals"].split()[int(name.removeprefix(LAST)) - 1]
            return plain(self._voice.say("idiom.nth_result", ordinal))
        return self._voice.locale["name.result"] if name == OUTCOME else self._voice.label_of_id(name)

    @cached_property
    def you(self) -> str | None:
        """Its first character. In English, failing that, one that it makes or goes through, if it has no other."""
        function = self._function
        if function is None:
            return None
        if found := first_character(self._ruleset, function):
            return None if self._is_about_a_target else found
        characters = [name for name, slot in function.variables.items() if is_person(self._ruleset, slot.type)]
        set_by_steps = _set_outside_lists(function)
        is_own = len(characters) == 1 and characters[0] in set_by_steps - {ROW} and not self.is_input(characters[0])
        return characters[0] if is_own and self._voice.locale.is_english else None

    @cached_property
    def _is_about_a_target(self) -> bool:
        """The reader is then the one who acts."""
        function = self._function
        return bool(function and self._voice.locale.is_english and role_of(self._voice, function) in TARGETS)

    @property
    def has_one_step(self) -> bool:
        return bool(self._function and len(list(all_steps(self._function.steps))) == 1)

    @cached_property
    def is_in_rounds(self) -> bool:
        return bool(self._function and any(isinstance(step, Loop) for step in self._function.steps))

    def is_taken_from(self, name: str, whole: Expr) -> bool:
        """Whether the variable is how much of `whole` was chosen in the step before the only one that reads it."""
        steps = list(all_steps(self._function.steps)) if self._function else []
        readers = [
            at for at, step in enumerate(steps) if any(name in variables_in(node) for node in expressions_in(step))
        ]
        choice = steps[readers[0] - 1] if len(readers) == 1 and readers[0] else None
        if not isinstance(choice, Select) or choice.name != name or not isinstance(choice.items, Apply):
            return False
        return choice.items.name == "range" and structure_of(choice.items.args[1]) == structure_of(whole)

    @cached_property
    def has_company(self) -> bool:
        """Whether the rule has more characters than one."""
        return sum(is_person(self._ruleset, slot.type.leaf) for slot in self._slots.values() if not slot.is_local) > 1

    @cached_property
    def has_others(self) -> bool:
        """Whether "you" goes by another label here than a called rule might think."""
        return self.has_company and bool(self._function and not role_of(self._voice, self._function))

    @cached_property
    def has_other_people(self) -> bool:
        return sum(is_person(self._ruleset, slot.type.leaf) for slot in self._slots.values()) > 1

    def is_understood(self, name: str) -> bool:
        """Whether a step is taken to be about this character without saying so: "you", or else the only one."""
        if self.you or not self._function or self._is_about_a_target:
            return name == self.you
        characters = [slot.id for slot in self._slots.values() if is_person(self._ruleset, slot.type)]
        return characters == [name] and name not in (
            step.name for step in all_steps(self._function.steps) if isinstance(step, Loop)
        )

    def is_output(self, name: str) -> bool:
        """Whether it is one that is not an input too."""
        return bool(self._function and any(slot.id == name for slot in self._function.outputs)) and not self.is_input(
            name
        )

    def is_changed(self, name: str) -> bool:
        return bool(self._function and name in assigned_in(self._function.steps))

    def times_set(self, name: str) -> int:
        steps = all_steps(self._function.steps) if self._function else ()
        return sum(name in variables_set_by(step) for step in steps)

    def is_input(self, name: str) -> bool:
        return bool(self._function and any(slot.id == name for slot in self._function.inputs))

    def is_a_variable(self, label: str) -> bool:
        return label in self._variables.values()

    def has_a_value_called(self, label: str) -> bool:
        """Whether the page gives that label to a value of this rule's own, and not just to a copy of an output."""
        owners = (slot.type for name in self._owners_of_parts.get(label.casefold(), ()) if (slot := self.slot(name)))
        is_a_field = any(kind.kind == "record" and kind.name not in self._ruleset.functions for kind in owners)
        return is_a_field or any(own == label and name not in self.copies for name, own in self._variables.items())

    def is_in_use(self, label: str) -> bool:
        """Whether the rule's steps may call some value just that: a variable, or a part that needs no owner's name."""
        if self.is_a_variable(label):
            return True
        owners = self._owners_of_parts.get(label.casefold(), set())
        return len(owners) == 1 and self.goes_without_saying(min(owners), label)

    def goes_without_saying(self, owner: str, part: str) -> bool:
        """ "Success" needs no more after one check, and "Load penalty" says whose it is."""
        slot = self._slots.get(owner)
        is_result = slot is not None and isinstance(self._ruleset.rules.get(slot.type.required.name), Function)
        return is_result or self.variable(owner).casefold() in part.casefold() or self._is_subject(owner)

    def slot(self, name: str) -> Slot | None:
        return self._slots.get(name)

    def slots(self) -> list[Slot]:
        return list(self._slots.values())

    def borrow(self, slot: Slot, is_item: bool = False) -> str:
        """A new variable for one of a hidden formula's. Gives its name."""
        name = f"#{len(self._borrowed)}"
        taken = {label.casefold() for label in (*self._variables.values(), *self._borrowed.values())}
        self._borrowed[name] = unused(self._own_label(slot, is_item), taken)
        self._slots[name] = slot
        return name

    def stand_in(self, text: str) -> str:
        """A new variable that is called just that. Gives its name."""
        name = f"#{len(self._borrowed)}"
        self._borrowed[name] = text
        return name

    def forget_borrowed(self) -> None:
        self._borrowed.clear()

    @cached_property
    def _variables(self) -> dict[str, str]:
        function = self._function
        if function is None:
            return {}
        items = {node.name for node in function.nodes() if isinstance(node, Each)} - _set_outside_lists(function)
        items |= {step.name for step in all_steps(function.steps) if isinstance(step, Loop)}
        labels = {
            name: self._own_label(slot, name in items) for name, slot in function.variables.items() if name != ROW
        }
        # Those of two effects never meet, and each is printed with its own row.
        local = {name: labels.pop(name) for name, slot in function.variables.items() if slot.is_local}
        # The variables of two lists never meet, unless one list is made inside the other.
        apart = {name for name in items if self._meets_no_other_item(name, items) and name in labels}
        found = told_apart({name: label for name, label in labels.items() if name not in apart})
        beside = {name: {found[other].casefold() for other in self._read_beside(name) & found.keys()} for name in apart}
        return found | local | {name: unused(labels[name], beside[name]) for name in apart}

    def _read_beside(self, item: str) -> set[str]:
        """The variables of the expressions that a list's item stands in."""
        expressions = self._function.expressions() if self._function else []
        having = (
            each for each in expressions if any(isinstance(node, Each) and node.name == item for node in each.walk())
        )
        return set[str]().union(*map(variables_in, having))

    def _meets_no_other_item(self, name: str, items: set[str]) -> bool:
        assert self._function
        if any(isinstance(step, Loop) and step.name == name for step in all_steps(self._function.steps)):
            return False
        for outer in (node for node in self._function.nodes() if isinstance(node, Each)):
            inside = {node.name for node in outer.walk() if isinstance(node, Each)}
            if name in inside and len(inside & items) > 1:
                return False
        return True

    def _own_label(self, slot: Slot, is_item: bool) -> str:
        """Where the editor gave no name, the id is used if it is a word in this language's script."""
        voice, label = self._voice, self._voice.label(slot)
        if voice.locale.is_english and slot.type.kind == "row" and english.wants_a_noun(label):
            return f"{label} {humanised(slot.type.name).lower()}"
        if (
            voice.locale.is_english
            and slot.type.kind == "list"
            and (english.wants_a_noun(label) or label in ("Kept", "Dealt"))
        ):
            is_of_dice = self._function and any(isinstance(node, Faces) for node in self._function.nodes())
            rows = f"{humanised(slot.type.inner.name).lower()}s" if slot.type.inner.name else ""
            noun = rows or ("dice" if is_of_dice else "values")
            return {"Rolled dice": "dice", f"Seen {noun}": f"{noun} that you saw"}.get(
                f"{label} {noun}", f"{label} {noun}"
            )
        if voice.locale.is_english and (told := self._as_its_rule_says(slot, label) or self._as_its_roll(slot, label)):
            return told
        if slot.is_named:
            return label
        is_placeholder = is_item and len(slot.id) <= _LONGEST_PLACEHOLDER
        if slot.type.kind in ("row", "record"):
            kind = voice.text(self._ruleset.rules[slot.type.name].header.name)
            is_result = isinstance(self._ruleset.rules[slot.type.name], Function)
            rivals = [*(other.type for other in self._slots.values()), *(call.type for call in self._unkept_results)]
            is_only_result = is_result and sum(other.name == slot.type.name for other in rivals) == 1
            if is_only_result or script_of(kind) != script_of(label) or (is_placeholder and slot.type.kind == "record"):
                has_another = sum(other.type == slot.type for other in self._slots.values()) > 1
                return "Member" if is_placeholder and has_another and voice.locale.is_english else kind
        if is_placeholder and voice.locale.is_english and slot.type.kind == "row":
            return humanised(slot.type.name)
        if is_placeholder and self._goes_through_dice(slot.id):
            return voice.locale["name.die"]
        if is_placeholder:
            return voice.locale["idiom.number" if slot.type.is_numeric and voice.locale.has_idioms else "name.item"]
        return label

    def _as_its_rule_says(self, slot: Slot, label: str) -> str | None:
        """ "Stress taken", for an input of "Take {amount} stress" whose label says nothing, or is a field's too."""
        function = self._function
        if not function or not function.reads or not self.is_input(slot.id):
            return None
        fields = (
            part for each in function.inputs if each.type.kind == "record" for part in self._ruleset.parts_of(each.type)
        )
        if label != "Amount" and all(self._voice.label(part) != label for part in fields):
            return None
        text = plain(
            self._voice.line(function.reads, lambda run: words("{}" if _is_just(run.expression, slot.id) else "?"))
        )
        found = re.search(r"(\w+?)s? \{\} (\w+)\.?$", text)
        done = english.participle_of(found[1].lower()) if found else None
        return f"{found[2].capitalize()} {done}" if found and done else None

    def _as_its_roll(self, slot: Slot, label: str) -> str | None:
        """ "Growth roll", for a Growth that is only ever a roll of the dice that a row gives by that label."""
        function = self._function
        if function and self.is_input(slot.id):
            # It goes by the name that its only caller has for it.
            given = [
                call.args[call.labels.index(slot.id)]
                for call in self._voice.calls.get(function.id, ())
                if slot.id in call.labels
            ]
            if not given or not all(isinstance(each, Variable) and each.name == slot.id for each in given):
                return None
            callers = [each for each in self._voice.callers[function.id] if any(node in given for node in each.nodes())]
            function = (
                callers[0] if len(callers) == 1 and all(each.id != slot.id for each in callers[0].inputs) else None
            )
        steps = all_steps(function.steps) if function else ()
        values = [step.value for step in steps if isinstance(step, Assign | Adjust) and step.name == slot.id]
        dice = self._voice.slot_of(values[0].args[0]) if len(values) == 1 and isinstance(values[0], Roll) else None
        return f"{label} roll" if dice and self._voice.label(dice) == f"{label} roll" else None

    def _goes_through_dice(self, name: str) -> bool:
        function = self._function
        if function is None:
            return False
        lists = [node.source for node in function.nodes() if isinstance(node, Each) and node.name == name]
        lists += [step.items for step in all_steps(function.steps) if isinstance(step, Loop) and step.name == name]
        return bool(lists) and all(isinstance(items, Faces) for items in lists)

    def part(self, owner: Type, name: str) -> str:
        """A column, a field or an output."""
        if owner.name not in self._parts:
            labels = {slot.id: self._voice.label(slot) for slot in self._ruleset.parts_of(owner)}
            self._parts[owner.name] = told_apart(labels)
        return self._parts[owner.name].get(name) or self._voice.locale[f"name.{name}"]

    def rule(self, name: str, alone: bool = False) -> str:
        """`alone` is for a place where only a rule can be meant, as after "Resolve"."""
        function = self._ruleset.functions[name]
        label = self._rules.get(name) or self._voice.text(function.header.name)
        # A call with nothing to say about its inputs is its rule's bare name, which a variable may have too.
        is_taken = label.casefold() in (other.casefold() for other in self._variables.values())
        if is_taken and not alone and function.is_bare and not function.constant:
            return plain(self._voice.say("name.by_rule", label))
        return label

    def is_only_record(self, variable: str) -> bool:
        """Whether it is the only record that the rule is given, apart from characters."""
        return self._records == [variable]

    def is_listed(self, variable: str) -> bool:
        """Whether it is the rule's one record, which it only reads, and which its callers all take from a table."""
        slot = self.slot(variable)
        if not slot or not self.is_only_record(variable) or self.is_changed(variable) or not self.you:
            return False
        calls = self._voice.calls.get(self._function.id, ()) if self._function else ()
        given = [unguarded(call.args[call.labels.index(variable)]) for call in calls if variable in call.labels]
        return bool(given) and all(isinstance(each, Field) and each.args[0].type.kind == "row" for each in given)

    def is_main_row(self, variable: str) -> bool:
        """Whether it is a row that the rule must be given, and reads so much of that its name would be tiresome."""
        slot, nodes = self.slot(variable), self._function.nodes() if self._function else ()
        read = {node.name for node in nodes if isinstance(node, Field) and variables_in(node) == {variable}}
        return bool(slot and slot.type.kind == "row" and self.is_input(variable) and not slot.default and len(read) > 2)

    def is_given_record(self, variable: str) -> bool:
        return variable in self._records

    @cached_property
    def _records(self) -> list[str]:
        inputs = [slot for slot in self._function.inputs if slot.type.kind == "record"] if self._function else []
        return [slot.id for slot in inputs if not is_person(self._ruleset, slot.type)]

    def _is_subject(self, variable: str) -> bool:
        """Whether it is a record that is the rule's only input, so that all the rule is about it."""
        inputs = [slot for slot in self._function.inputs if not slot.gained] if self._function else []
        return [(slot.id, slot.type.kind) for slot in inputs] == [(variable, "record")]

    @cached_property
    def _rules(self) -> dict[str, str]:
        nodes = self._function.nodes() if self._function else ()
        used = {node.name: self._ruleset.functions[node.name] for node in nodes if isinstance(node, Call | Constant)}
        names = {name: self._voice.text(used[name].header.name) for name in sorted(used) if not used[name].is_column}
        return told_apart(names)

    def is_only_one_so_called(self, owner: str, part: str) -> bool:
        """Whether a part's label alone says whose it is, since nothing else in the rule goes by that label."""
        label = part.casefold()
        if owner in self._borrowed:
            return False
        variables = [
            name for name, other in self._variables.items() if label in (other.casefold(), _without_participle(other))
        ]
        if any(name not in self.copies for name in variables):
            return False
        return len(self._owners_of_parts.get(label, ())) <= 1

    @cached_property
    def _owners_of_parts(self) -> dict[str, set[str]]:
        """By the label of a part, the variables that have such a part."""
        owners: dict[str, set[str]] = {}
        for name, slot in self._slots.items():
            if slot.type.kind in ("row", "record") and name not in self._borrowed:
                for part in self._ruleset.parts_of(slot.type):
                    owners.setdefault(self.part(slot.type, part.id).casefold(), set()).add(name)
        for number, call in enumerate(self._unkept_results):
            for part in self._ruleset.parts_of(call.type):
                owners.setdefault(self.part(call.type, part.id).casefold(), set()).add(f"{LAST}{number}")
        return owners

    @cached_property
    def _results(self) -> list[Call]:
        """The calls that give outputs."""
        calls = (node for node in (self._function.nodes() if self._function else ()) if isinstance(node, Call))
        return [call for call in calls if call.type.kind == "record" and call.type.name in self._ruleset.functions]

    @cached_property
    def _unkept_results(self) -> list[Call]:
        """Those that no variable holds, but that a reader has seen all the same."""
        steps = all_steps(self._function.steps) if self._function else ()
        kept = {step.value for step in steps if isinstance(step, Assign)}
        return [call for call in self._results if call not in kept]

    def times_given(self, label: str) -> int:
        """How many of its calls have an output of that label."""
        outputs = ((call.type, slot) for call in self._results for slot in self._ruleset.parts_of(call.type))
        return sum(self.part(kind, slot.id) == label for kind, slot in outputs)

    def is_own_and_contested(self, label: str) -> bool:
        return any(own == label and self.is_contested(name) for name, own in self._variables.items())

    def is_contested(self, name: str) -> bool:
        """Whether a variable's label could be taken for a call's output that it is not just a copy of."""
        steps = all_steps(self._function.steps) if self._function else ()
        values = [step.value for step in steps if isinstance(step, Assign) and step.name == name]
        times = self.times_given(self.variable(name))
        return times > 1 or (times == 1 and not all(isinstance(value, Field | Literal) for value in values))

    @cached_property
    def copies(self) -> dict[str, Assign]:
        """The variables that only pass on a called rule's output of the same label, each with the step that does so.

        The page has one word for the two, so it need not print that step.
        """
        function = self._function
        if function is None:
            return {}
        times_set = Counter(step.name for step in all_steps(function.steps) if isinstance(step, Assign | Loop | Select))
        times_set.update(slot.id for slot in function.inputs)
        copies: dict[str, Assign] = {}
        read: set[str] = set()
        for step in function.steps:
            if isinstance(step, Assign) and times_set[step.name] == 1 and step.name not in read:
                value = step.value
                if (
                    self._is_output_so_called(step)
                    and isinstance(value.args[0], Variable)
                    and times_set[value.args[0].name] == 1
                ):
                    copies[step.name] = step
            inside = list(all_steps([step]))
            if any(isinstance(inner, Stop) for inner in inside):
                break
            read |= read_in([step])
        return copies

    def _is_output_so_called(self, step: Assign) -> bool:
        value = step.value
        if (
            step.path
            or not isinstance(value, Field)
            or not isinstance(self._ruleset.rules[value.args[0].type.name], Function)
        ):
            return False
        label = self.part(value.args[0].type, value.name).casefold()
        return label == self._variables[step.name].casefold() and len(self._owners_of_parts.get(label, ())) == 1

    def negative(self, slot: Slot | None) -> str | None:
        """What a yes-or-no value is called when it is no, unless something else in the rule is called that."""
        text = self._voice.text(slot.negative) if slot else ""
        if not slot or not text:
            return None
        others: Iterable[Slot] = (other for other in self._slots.values() if other.name != slot.name)
        is_taken = any(text in (self._voice.label(other), self._voice.text(other.negative)) for other in others)
        return None if is_taken else text


def _is_just(node: Expr | None, name: str) -> bool:
    return isinstance(node, Variable) and node.name == name


def _without_participle(label: str) -> str:
    name, _, last = label.casefold().rpartition(" ")
    return name if english.is_participle(last) or last.endswith("ed") else ""


def is_person(ruleset: Ruleset, kind: Type) -> bool:
    """A character, or a record that is called what characters are."""
    return ruleset.is_character(kind) or (kind.kind == "record" and kind.name in _PEOPLE)


def first_character(ruleset: Ruleset, function: Function) -> str | None:
    """The input that is "you" on the rule's page."""
    inputs = (slot for slot in function.inputs if slot.id != ROW and not slot.type.optional and not slot.gained)
    return next((slot.id for slot in inputs if slot.type.kind == "record" and is_person(ruleset, slot.type)), None)


def role_of(voice: Voice, function: Function) -> str | None:
    """The label of its "you", if that is not what most rules call such a character: "Healer", "Target"."""
    ruleset, name = voice.ruleset, first_character(voice.ruleset, function)
    if name is None:
        return None
    slot = function.input(name)
    if slot.type.name not in voice.usual_labels:
        firsts = (each.input(you) for each in ruleset.functions.values() if (you := first_character(ruleset, each)))
        labels = Counter(voice.label(other) for other in firsts if other.type == slot.type)
        voice.usual_labels[slot.type.name] = labels.most_common(1)[0][0] if labels else ""
    label = voice.label(slot)
    return None if label in (voice.usual_labels[slot.type.name], plain(voice.link(slot.type.name))) else label


def labels_of(voice: Voice, function: Function | None) -> Labels:
    """Finding them means reading the whole function, so it is done once, and not for each of its sentences."""
    labels = voice.known_labels.get(id(function))
    if not isinstance(labels, Labels):
        labels = voice.known_labels[id(function)] = Labels(voice, function)
    return labels


def _set_outside_lists(function: Function) -> set[str]:
    names = {slot.id for slot in (*function.inputs, *function.outputs)}
    return names | {step.name for step in all_steps(function.steps) if isinstance(step, Assign | Loop | Select)}
