"""Runs a ruleset's generated Python in this process, with values in the model's form on the outside."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property, partial
from operator import attrgetter
from types import ModuleType
from typing import Any

from ..lowering import Lowered
from ..lowering.odds.narrow import narrowed
from ..model.expressions import Expr
from ..model.results import Outcome
from ..model.rules import Datum, Function, Grid, Ruleset, Table
from ..model.types import Type
from ..model.uses import mentions, reachable, rules_in
from ..model.values import RecordValue, RowValue, Value, Wording, is_list, is_map
from ..program.statements import Site
from ..runtime.about.game import Game
from ..runtime.answers import AnswerSource, answers_for
from ..runtime.choices.chooser import Chooser
from ..runtime.dice import Dice
from ..runtime.errors import InputError, RuleError
from ..runtime.format.formatter import message
from ..runtime.numbers import to_exact
from ..runtime.odds.distribution import Distribution
from ..runtime.odds.solver import solve
from ..runtime.text import Text
from ..runtime.values import FrozenMap
from ..targets.python.files.about import about_files
from ..targets.python.files.best import BEST, best_text
from ..targets.python.files.explain import explain_files
from ..targets.python.files.odds import odds_files
from ..targets.python.files.plain import plain_files
from ..targets.python.files.probes import CALLER, PROBES, TRACERS, caller_text, probes_text, tracers_text
from ..targets.python.layout import ROOT, Layout, Part, Path
from ..targets.python.names import choices_name, column_name, field_name, function_name, input_name
from .loader import MemoryPackage

# No chapter's file has this name, since theirs start with an underscore.
_ALL = "all"


class Executor:
    """Each part of the package is generated and loaded when it is first needed."""

    def __init__(self, ruleset: Ruleset, only: Collection[str] | None = None, load: str = "") -> None:
        self.ruleset = ruleset
        self._load = load
        self.lowered = Lowered(ruleset, only)
        self._package = MemoryPackage(ruleset)

    @classmethod
    def for_rule(cls, ruleset: Ruleset, *rules: str) -> Executor:
        """Generates only these rules, and all that their code refers to."""
        return cls(ruleset, reachable(lambda name: mentions(ruleset.rules[name]), rules))

    @classmethod
    def for_question(cls, ruleset: Ruleset, function: Function, measures: Sequence[Expr]) -> Executor:
        """Of the rules cut down to what these expressions about the function's result need."""
        # As grids, the measures bring along the rules that they name.
        grids = tuple(Grid(function.header.span, measure, None, None, {}, None, False) for measure in measures)
        ruleset = narrowed(ruleset, function._replace(grids=grids, examples=()), measures)
        return cls.for_rule(ruleset, function.id, *rules_in(measures))

    @cached_property
    def functions(self) -> Sequence[Function]:
        return self.lowered.program.functions

    @cached_property
    def _layout(self) -> Layout:
        return Layout(self.lowered.program, self._load)

    @cached_property
    def _plain_files(self) -> dict[Path, str]:
        return plain_files(self._layout)

    @cached_property
    def _odds_files(self) -> dict[Path, str]:
        return odds_files(self._branch(), self.lowered.odds)

    @cached_property
    def _explain_files(self) -> dict[Path, str]:
        return explain_files(self._branch(), self.lowered.explanations)

    @cached_property
    def _about_files(self) -> dict[Path, str]:
        return about_files(self._branch(), self.lowered.descriptions)

    def about(self) -> Game:
        game: Game = self._package.load(self._plain_files | self._about_files, self._layout.about).__game__
        return game

    def reason(self, problem: RuleError) -> Text:
        """Why a call was refused. Here an error cannot find its game's labels by itself."""
        fault = problem._fault if isinstance(problem, InputError) else None
        return self.about().worded(fault) if fault else problem.text

    def _branch(self) -> Layout:
        """Each later part starts from the names of the plain files, so that none depends on which is written first."""
        _ = self._plain_files
        return self._layout.branch()

    def package_files(self) -> dict[Path, str]:
        files = self._plain_files | self._odds_files | self._explain_files | self._about_files
        self._package.check_depth(files)
        return files

    def load(self) -> ModuleType:
        """The ruleset's own module."""
        return self._package.load(self._plain_files, ROOT)

    def _run(self, path: Path, text: str) -> ModuleType:
        self.load()
        return self._package.run(path, text)

    def _public(self, part: Part, files: Mapping[Path, str], function: Function) -> Any:
        return getattr(self._load_one(part, files, self._layout.file(part, function.id)), function_name(function.id))

    def _load_one(self, part: Part, files: Mapping[Path, str], path: Path) -> ModuleType:
        """A folder's `__init__` would have every chapter compiled, so here it is empty, and `_ALL` stands in for it."""
        folder = self._layout.folder(part)
        return self._package.load({**self._plain_files, **files, folder: "", (folder[0], _ALL): files[folder]}, path)

    def probes(self, wanted: Sequence[tuple[Function, Expr]]) -> dict[Expr, Callable[[Any], Any]]:
        """A function of a result for each expression about one."""
        if not wanted:
            return {}
        routines = [(function, self.lowered.probe(function, question)) for function, question in wanted]
        module = self._run(PROBES, probes_text(self._branch(), routines))
        return {question: probe for (_, question), probe in zip(wanted, module.__probes__)}

    def call(self, function: Function, given: Mapping[str, Datum], dice: Any, choices: Any = None) -> Any:
        """The result as the generated module gives it."""
        target = getattr(self.load(), self._layout.names.rules[function.id])
        if function.takes_answers:
            result = target(**self._arguments(given), dice=dice, **_answers(function, choices))
        else:
            result = target if function.constant else target(**self._arguments(given))
            answers_for(dice, ("", function.id)).finish()
        if not function.chooses:
            Chooser(choices, [], ("", function.id)).finish()
        return result

    def caller(self, function: Function, given: Mapping[str, Datum]) -> Callable[[AnswerSource], Any]:
        """`call` as a function of a source of answers alone, for calling many times."""
        if not function.takes_answers:
            return partial(self.call, function, given)
        text = caller_text(self._branch(), self.lowered.program.signatures[function.id])
        caller: Callable[[AnswerSource], Any] = self._run(CALLER, text).__caller__(**self._arguments(given))
        return caller

    def tracers(self, names: Sequence[str]) -> dict[str, Callable[[Mapping[str, Datum], Any], object]]:
        """For each function, one of its inputs and a trace. It runs the traced routine, and words nothing."""
        if not names:
            return {}
        found = self._run(TRACERS, tracers_text(self._branch(), self.lowered.explanations, names)).__tracers__
        return {name: partial(self._trace, tracer) for name, tracer in zip(names, found)}

    def _trace(self, tracer: Callable[..., Callable[[Any], object]], given: Mapping[str, Datum], trace: Any) -> object:
        return tracer(**self._arguments(given))(trace)

    def odds(self, function: Function, given: Mapping[str, Datum]) -> Distribution[Any]:
        if not function.has_odds:
            return Distribution({self.call(function, given, None): 1}, 1)
        odds = self._public(Part.ODDS, self._odds_files, function)
        found: Distribution[Any] = odds(**self._arguments(given))
        return found

    def best_play(self, function: Function) -> tuple[Callable[[Mapping[str, Datum]], Any] | None, list[Site]]:
        """What `best_text` calls `__start__`, with its sites. None if the player has no choice to make."""
        routines = self.lowered.best_play
        if all(routine.id.function != function.id for routine in routines):
            return None, []
        self._public(Part.ODDS, self._odds_files, function)
        text, sites = best_text(self._branch(), routines, function)
        start = self._run(BEST, text).__start__
        return lambda given: start(**self._arguments(given)), sites

    def table(self, table: Table) -> Any:
        return getattr(self.load(), self._layout.names.rules[table.id])

    def formula_cell(self, formula: Function, row: RowValue, dice: Any) -> Any:
        """A row's cell in a formula column, with the defaults of its inputs."""
        assert formula.column
        method = getattr(self.table(self.ruleset.table(row.table))(row.id), column_name(formula.column.id))
        return method(dice=dice) if formula.takes_answers else method()

    def table_odds(self, name: str) -> Distribution[Any]:
        table = self.ruleset.table(name)
        dice = table.roll
        assert dice
        return solve(name, lambda odds: odds.roll(dice)).map(self.table(table).lookup).distribution()

    def explain(
        self, function: Function, given: Mapping[str, Datum], dice: Any, language: str, choices: Any = None
    ) -> Any:
        explain = self._public(Part.EXPLAIN, self._explain_files | self._about_files, function)
        if not function.chooses:
            Chooser(choices, [], ("", function.id)).finish()
        return explain(**self._arguments(given), dice=dice, lang=language, **_answers(function, choices))

    def explain_table(self, table: Table, keys: Sequence[Value], dice: Any, language: str) -> Any:
        """With no `keys`, it is rolled."""
        path = (self._layout.folder(Part.EXPLAIN)[0], _ALL)
        module = self._load_one(Part.EXPLAIN, self._explain_files | self._about_files, path)
        explained = getattr(module, self._layout.names.rules[table.id])
        return (
            explained.lookup(*map(_to_python, keys), lang=language)
            if keys
            else explained.roll(dice=dice, lang=language)
        )

    def _arguments(self, given: Mapping[str, Datum]) -> dict[str, Any]:
        return {input_name(name): _to_python(datum.value) for name, datum in given.items()}

    def in_words(self, value: object) -> Text:
        return message(self.lowered.program.styles, Text("{0}"), value)

    def wording(self, text: Text) -> Wording:
        return Wording({language: text.to(language) for language in self.ruleset.languages})

    def refusal(self, problem: RuleError) -> Outcome:
        return Outcome(None, self.wording(problem.text), isinstance(problem.args[0], Text))

    def to_model(self, value: Any, kind: Type) -> Value:
        if value is None:
            return None
        match kind.kind:
            case "number":
                return to_exact(value) if isinstance(value, float) else value
            case "text":
                return self.wording(value)
            case "row":
                return RowValue(value._position, kind.name, str(value))
            case "list":
                return tuple(self.to_model(item, kind.inner) for item in value)
            case "map":
                return FrozenMap(
                    (RowValue(row._position, kind.name, str(row)), self.to_model(item, kind.inner))
                    for row, item in value.items()
                )
            case "record":
                fields = (
                    (slot.id, self.to_model(getattr(value, field_name(slot.id)), slot.type))
                    for slot in self.ruleset.parts_of(kind)
                )
                return RecordValue(kind.name, FrozenMap(fields))
        assert isinstance(value, int | Dice)
        return value


def _answers(function: Function, choices: Any) -> dict[str, Any]:
    return {choices_name(function): choices} if function.chooses else {}


def odds_of_part(odds: Distribution[Any], name: str) -> Distribution[Any]:
    """Of one field or output of the results."""
    return odds.map(attrgetter(field_name(name)))


def _to_python(value: Value) -> Any:
    """A value as a caller would give it, so that it suits any version of the ruleset."""
    if isinstance(value, Wording):
        return Text(value.first, **value)
    if isinstance(value, RowValue):
        return value.id
    if isinstance(value, RecordValue):
        return {field_name(name): _to_python(part) for name, part in value.fields.items()}
    if is_map(value):
        return {row.id: _to_python(part) for row, part in value.items()}
    return [_to_python(part) for part in value] if is_list(value) else value
