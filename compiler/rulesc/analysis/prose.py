"""Resolves what prose interpolates."""

from __future__ import annotations

from urllib.parse import unquote

from ..diagnostics import Fault
from ..model.expressions import Expr, Known, unguarded, variables_in
from ..model.prose import Paragraph, Run
from ..model.types import UNKNOWN
from ..source.files import FileReader
from ..source.ruleset import RulesetSource
from ..source.translations.originals import as_typed
from ..source.yaml.tree import Scalar
from ..syntax import ParseError, nodes
from ..syntax.prose import WrittenRun, parse_prose
from .assets import read_picture
from .expressions.environment import Environment
from .expressions.excerpt import Excerpt
from .expressions.names import meaning_of
from .expressions.scope import Scope
from .expressions.type_checker import TypeChecker
from .faults import FaultTracker
from .layers.bindings import Meaning
from .prose_queue import WaitingProse
from .values.terms import Terms
from .wordings import Wordings


class ProseReader:
    def __init__(
        self, environment: Environment, terms: Terms, wordings: Wordings, files: FileReader, faults: FaultTracker
    ) -> None:
        self._files = files
        self._environment = environment
        self._terms = terms
        self._wordings = wordings
        self._faults = faults

    def fill(self, waiting: WaitingProse) -> None:
        scope = waiting.scope or Scope()
        # A translation is read under the format of its original, and shares its pictures.
        owner = self._environment.declarations.source.writer_of(waiting.written.file)
        read: dict[Scalar, tuple[Paragraph, ...]] = {}
        # Translations share a run where they interpolate the same thing, so its value is evaluated once.
        runs: dict[str, Run] = {}
        for language, text in self._wordings.by_language(waiting.written).items():
            if text not in read:
                read[text] = self._paragraphs(text, owner, scope, runs)
            waiting.prose[language] = read[text]

    def _paragraphs(
        self, text: Scalar, owner: RulesetSource, scope: Scope, runs: dict[str, Run]
    ) -> tuple[Paragraph, ...]:
        wrapped = text.style in (">", "|")
        if wrapped:
            text = as_typed(text)
        try:
            paragraphs = parse_prose(text.text, wrapped, rich=owner.manifest.text("format") != "1")
        except ParseError as error:
            self._faults.report.error(error.code, error.message, text.part(error.start, error.end), error.hint)
            return ()
        found = []
        for extent, written, file in paragraphs:
            picture = None
            try:
                if file:
                    name = unquote(text.text[slice(*file)].strip(" <>"))
                    picture = read_picture(self._files, name, text.part(*file), owner)
            except Fault as fault:
                self._faults.add(fault)
            read = tuple(self._run(text, run, scope, runs) for run in written)
            found.append(Paragraph(extent.kind, read, extent.number, extent.aside, picture))
        return tuple(found)

    def _run(self, text: Scalar, written: WrittenRun, scope: Scope, runs: dict[str, Run]) -> Run:
        if written.start is None:
            return Run("text", written.text, written.mark, address=written.address)
        source = written.text.strip()
        if source not in runs:
            try:
                runs[source] = self._interpolated(Excerpt(text, written.text, written.start), scope)
            except Fault as fault:
                self._faults.add(fault)
                return Run("text", source)
        return runs[source]._replace(mark=written.mark, address=written.address)

    def _interpolated(self, excerpt: Excerpt, scope: Scope) -> Run:
        tree = excerpt.parse(self._environment.declarations)
        source = excerpt.text.strip()
        if isinstance(tree, nodes.Name) and (run := self._rule_or_term(excerpt, tree, scope)):
            return run
        call_graph = self._environment.call_graph
        faults_before = self._faults.count
        expression = TypeChecker(self._environment, excerpt, self._faults).check(tree, scope.for_prose())
        if self._faults.count != faults_before or expression.type == UNKNOWN or call_graph.calls_faulty(expression):
            raise Fault
        if expression.effects or call_graph.needs_procedure(expression):
            hint = "write dice without braces, or name a constant with `type: dice`; to have them rolled, use `results`"
            raise Fault.at("wrong-use", "prose cannot roll dice or run a procedure", excerpt.span(tree), hint)
        expression = unguarded(expression)
        if variables := variables_in(expression):
            has_value = variables <= scope.ready and _is_guarded(expression, scope)
            return Run("variable" if has_value else "label", source, expression=expression)
        value = self._environment.definitions.fold(expression, excerpt.span(tree))
        return Run("value", source, expression=expression, value=value)

    def _rule_or_term(self, excerpt: Excerpt, tree: nodes.Name, scope: Scope) -> Run | None:
        """None for a variable or a constant, which has a value to show."""
        name, meaning = tree.name, meaning_of(self._environment.declarations, excerpt, tree, scope.for_prose())
        if meaning == Meaning.RULE and not self._environment.constant(name):
            return Run("rule", name)
        if meaning is None and (term := self._terms.find(name, scope.terms)):
            return Run("term", name, value=self._wordings.name(term, name))
        return None


def _is_guarded(expression: Expr, scope: Scope) -> bool:
    """Whether the scope really has all the guards that `Scope.for_prose` took for granted."""
    return all(isinstance(scope.narrowed(node.args[0]), Known) for node in expression.walk() if isinstance(node, Known))
