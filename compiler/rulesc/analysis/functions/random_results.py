"""One rule with `results`: a formula that gives text at random."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from functools import partial

from ...diagnostics import Fault, Note
from ...model.effects import ROLLS
from ...model.expressions import Expr, Literal, Pick, Roll, Rows, Sentence, structure_of, variables_in
from ...model.rules import Function, Header, Slot
from ...model.steps import RESULT
from ...model.types import DICE, INT, TEXT
from ...model.values import Wording, as_a
from ...runtime.dice import Dice, dice_of, parts_of
from ...runtime.errors import RuleError
from ...runtime.pool import Pool
from ...source.percentile import is_percentile
from ...source.yaml.tree import Entries, Items, Node, Scalar, expression_of
from ...syntax import ParseError
from ...syntax.numbers import Range, read_range
from ...syntax.results import Stretch, parse_result
from ..expressions.environment import Environment
from ..expressions.excerpt import Excerpt
from ..expressions.scope import Scope
from ..expressions.type_checker import TypeChecker, check_expression
from ..expressions.type_rules import FAULTY
from ..faults import FaultTracker
from ..tables.coverage import Coverage, RowRange
from ..tables.ranges import check_weight, ranges_by_weight, read_ranges
from ..values.data import DataReader
from ..wordings import Wordings

_ROLL_TWICE = re.compile(r"\{[^{}]*\}(?:,? \w+ \{[^{}]*\}|[,;] \{[^{}]*\})+\.?")


def signature_of(header: Header, inputs: dict[str, Slot]) -> Function:
    """What a caller needs, as far as it is known before any result is read. It always takes dice, needed or not."""
    result = Slot(RESULT, header.name, header.span, TEXT)
    return Function(header, tuple(inputs.values()), (result,), TEXT, dict(inputs), FAULTY, effects=ROLLS)


class ResultsReader:
    def __init__(
        self,
        header: Header,
        inputs: dict[str, Slot],
        environment: Environment,
        wordings: Wordings,
        faults: FaultTracker,
    ) -> None:
        self._header = header
        self._body = environment.declarations.bodies[header.id]
        self._inputs = dict(inputs)
        self._scope = Scope(self._inputs)
        self._scope.is_in_result = True
        self._environment = environment
        self._wordings = wordings
        self._faults = faults

    def read(self) -> Function:
        try:
            value = self._value(self._body.values["results"])
        except Fault as fault:
            self._faults.add(fault)
            value = Sentence(TEXT, self._wordings.same(""))
        function = signature_of(self._header, self._inputs)
        variables = self._scope.list_variables | self._inputs
        return function._replace(value=value, variables=variables, effects=function.effects | value.effects)

    def _value(self, results: Node) -> Expr:
        has_ranges = isinstance(results, Entries) and any(read_range(key) for key in results.keys)
        if "roll" in self._body:
            if not isinstance(results, Entries):
                hint = "write each as `1-3: ...`, or drop the `roll`, since a list makes its own die"
                raise Fault.at("wrong-shape", "results with a `roll` need their ranges", results.span, hint)
            return self._by_range(results)
        if has_ranges:
            message = "these results have ranges, and the rule does not say of what"
            raise Fault.at("missing-key", message, self._header.span, "add `roll:` with its dice")
        return self._by_weight(results) if isinstance(results, Items) else self._sentence(results)

    def _by_weight(self, results: Items) -> Expr:
        environment = self._environment
        data = DataReader(
            environment.declarations, environment.shapes, environment.definitions, self._wordings, self._faults
        )
        weights, sentences = [], []
        for item in results.items:
            is_long = isinstance(item, Entries) and "result" in item
            sentences.append(self._sentence(item.values["result"] if isinstance(item, Entries) and is_long else item))
            weight = item.get("weight") if isinstance(item, Entries) and is_long else None
            weights.append(check_weight(as_a(int, data.read(weight, INT).value), weight) if weight else 1)
        dice, ranges = ranges_by_weight(weights, results)
        if len(sentences) == 1:
            return sentences[0]
        return Pick(TEXT, tuple(ranges), Roll(INT, Literal(DICE, dice)), *sentences)

    def _by_range(self, results: Entries) -> Expr:
        key = self._key(self._body.values["roll"])
        sentences = [self._sentence(result) for result in results.values.values()]
        written = list(results.keys.values())
        percentile = is_percentile(self._body, self._environment.declarations.source.rules)
        ranges = read_ranges(written, True, percentile, self._faults)
        placed = [RowRange(covered, node.span) for covered, node in zip(ranges, written) if covered]
        coverage = Coverage(self._header.id, self._header.span, placed, self._faults.report, "result")
        coverage.check_overlaps()
        if isinstance(key, Roll) and isinstance(key.args[0], Literal):
            coverage.check_roll(as_a(Dice, key.args[0].value))
        else:
            coverage.check_lookup(Range(None, None), is_whole=True)
        pick = Pick(TEXT, tuple(ranges), key, *sentences)
        pick.find_span = lambda: self._body.values["roll"].span
        return pick

    def _key(self, written: Node) -> Expr:
        """Dice that are known, however they are written, become one roll, whose every total can then be checked."""
        key = check_expression(self._environment, self._faults, written, self._scope)
        if key.type == DICE:
            is_known = (
                not key.effects and not variables_in(key) and not self._environment.call_graph.needs_procedure(key)
            )
            if is_known and not self._environment.call_graph.calls_faulty(key):
                key = Literal(DICE, self._environment.definitions.fold(key, written.span))
            return Roll(INT, key)
        if key.type != INT:
            return check_expression(self._environment, self._faults, written, self._scope, INT, "`roll`")
        try:
            dice = dice_of(expression_of(written).text)
        except RuleError:
            return key
        if not any(isinstance(part, Pool) for part in parts_of(dice)):
            raise Fault.at("bad-dice", f"`{dice}` has no dice in it", written.span, f"did you mean `d{dice}`?")
        return Roll(INT, Literal(DICE, dice)) if not variables_in(key) else key

    def _sentence(self, written: Node) -> Expr:
        texts = self._wordings.by_language(written, compares_braces=False)
        first = next(iter(texts.values()))
        read = {text: self._stretches(text) for text in dict.fromkeys(texts.values())}
        values = [value for _, value in read[first] if value is not None]
        wording = {language: self._template(text, read[text], first, values) for language, text in texts.items()}
        sentence = Sentence(TEXT, Wording(wording), *values)
        sentence.find_span = partial(first.part, 0, len(first.text))
        return sentence

    def _stretches(self, text: Scalar) -> list[tuple[Stretch, Expr | None]]:
        """Each with its value, if it is an expression."""
        try:
            stretches = parse_result(text.text)
        except ParseError as error:
            self._faults.report.error(error.code, error.message, text.part(error.start, error.end), error.hint)
            return [(Stretch(""), FAULTY)]
        return [
            (stretch, None if stretch.start is None else self._shown(Excerpt(text, stretch.text, stretch.start)))
            for stretch in stretches
        ]

    def _shown(self, excerpt: Excerpt) -> Expr:
        try:
            tree = excerpt.parse(self._environment.declarations)
            return self._rolled_if_table(TypeChecker(self._environment, excerpt, self._faults).check(tree, self._scope))
        except Fault as fault:
            self._faults.add(fault)
            return FAULTY

    def _rolled_if_table(self, value: Expr) -> Expr:
        if not isinstance(value, Rows):
            return value
        if "roll" not in self._environment.declarations.bodies[value.name]:
            hint = f"give it a `roll`, or pick any row with `{{draw({value.name})}}`"
            raise Fault.at("wrong-use", f"the table `{value.name}` has no dice", value.span or self._header.span, hint)
        return self._environment.roll_on(value.name)

    def _template(
        self, text: Scalar, stretches: list[tuple[Stretch, Expr | None]], first: Scalar, values: list[Expr]
    ) -> str:
        """Unless it says otherwise, a translation's nth use of an expression is the first language's nth."""
        own = [value for _, value in stretches if value is not None]
        if any(node is FAULTY for value in (*own, *values) for node in value.walk()):
            return ""
        places: dict[Hashable, list[int]] = defaultdict(list)
        for place, value in enumerate(values):
            places[structure_of(value)].append(place)
        # Those that say which they mean choose first.
        chosen: dict[Stretch, int] = {}
        for stretch, shown in sorted(stretches, key=lambda pair: pair[0].ordinal is None):
            if shown is not None:
                alike = places[structure_of(shown)]
                wanted = alike if stretch.ordinal is None else alike[stretch.ordinal - 1 : stretch.ordinal]
                free = [place for place in wanted if place not in chosen.values()]
                if not free:
                    written = stretch.text.strip() + (f"#{stretch.ordinal}" if stretch.ordinal is not None else "")
                    self._report_difference(text, first, f"only this one has `{{{written}}}` here")
                    return ""
                chosen[stretch] = free[0]
        if missing := set(range(len(values))) - set(chosen.values()):
            expressions = [stretch.text for stretch in parse_result(first.text) if stretch.start is not None]
            self._report_difference(text, first, f"add `{{{expressions[min(missing)].strip()}}}`")
        elif text is not first:
            self._check_rolls_are_told_apart(text, first, stretches)
        return "".join(stretch.text if shown is None else f"{{{chosen[stretch]}}}" for stretch, shown in stretches)

    def _check_rolls_are_told_apart(
        self, text: Scalar, first: Scalar, stretches: list[tuple[Stretch, Expr | None]]
    ) -> None:
        """Word order differs between languages, so the second of two equal rolls may be the original's first."""
        rolls = [(stretch, shown) for stretch, shown in stretches if shown and shown.rolls and stretch.ordinal is None]
        counts = Counter(structure_of(shown) for _, shown in rolls)
        twice = next(((stretch, shown) for stretch, shown in rolls if counts[structure_of(shown)] > 1), None)
        if twice is None or self._environment.declarations.source.inherits(text):
            return
        # In "{find} and {find}", nothing belongs to either place.
        if not twice[1].type.is_numeric and _ROLL_TWICE.fullmatch(first.text.strip()):
            return
        roll = twice[0].text.strip()
        message = (
            f"this translation does not say which `{{{roll}}}` is which, so they are taken in the original's order"
        )
        hint = f"write `{{{roll}#1}}` for the original's first, and `{{{roll}#2}}` for its second"
        self._faults.report.warn(
            "translation-drift", message, text.span, hint, Note("the original is here", first.span)
        )

    def _report_difference(self, text: Scalar, first: Scalar, hint: str) -> None:
        message = "every language of a result must hold the same expressions, so that one roll serves them all"
        note = Note("the first language's wording", first.span)
        self._faults.report.error("different-expressions", message, text.span, hint, note)
