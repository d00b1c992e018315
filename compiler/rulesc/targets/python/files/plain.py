"""The files of a ruleset's plain calls: its data, its functions, and the module that makes them public."""

from __future__ import annotations

from typing import assert_never

from ....model.rules import Function, Guidance, Record, Rule, Table
from ....program.expressions import RoutineId
from ....program.routines import Signature
from ....wording.voice import Voice
from ....wording.words import plain
from ...pretty import Code, Run, call
from ..code import String, dict_of, subscript, tuple_of
from ..docstrings import Docstrings
from ..expressions import Expressions, Mode, routine_name
from ..layout import ROOT, Layout, Part, Path
from ..module import Module, texts_of
from ..names import choices_name, column_name
from ..signatures import (
    check_inputs,
    check_limits,
    choices_parameter,
    dice_parameter,
    function_block,
    input_path,
    parameters,
    routine_parameters,
    typed,
)
from ..statements import Statements
from ..values import Representation, annotation, style_literal, text_literal, to_public, tuple_annotation
from . import data
from .chapters import Chapters, write_exports
from .two_way import write_two_way

_ANNOTATIONS = (
    "Any",
    "Dice",
    "Exact",
    "Given",
    "Iterable",
    "Mapping",
    "Number",
    "bool",
    "float",
    "int",
    "object",
    "str",
    "tuple",
)


def plain_files(layout: Layout) -> dict[Path, str]:
    printer = _PlainPrinter(layout)
    for rule in layout.program.rules:
        printer.write(rule)
    return texts_of(printer.modules())


class _PlainPrinter:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._names = layout.names
        self._program = layout.program
        self._docstrings = Docstrings(layout)
        self._voices = [Voice(layout.ruleset, language) for language in layout.ruleset.languages]
        self._data = Chapters(layout, self._docstrings, Part.DATA)
        self._rules = Chapters(layout, self._docstrings, Part.RULES)
        self._public: list[tuple[Path, str]] = []

    def write(self, rule: Rule) -> None:
        match rule:
            case Table():
                self._table(rule)
            case Record():
                data.write_record(self._data.of(rule), self._docstrings, rule)
                self._make_class_public(self._data.of(rule), rule)
                for formula in rule.formulas.values():
                    self._routine(self._rules.of(rule), self._program.signatures[formula.id])
            case Function():
                self._function(rule)
            case Guidance():
                pass
            case _:
                assert_never(rule)

    def _make_class_public(self, module: Module, rule: Rule) -> None:
        self._public.append((module.path, self._names.class_of(rule.id)))

    def _table(self, table: Table) -> None:
        module = self._data.of(table)
        if table.across:
            write_two_way(module, self._docstrings, table, table.across)
            self._make_class_public(module, table)
            return
        module.body.blank(2)
        with module.body.block("class ", call(self._names.class_of(table.id), module.imported("Row"))):
            data.write_table_members(module, self._docstrings, table)
            for formula in table.formulas.values():
                module.body.blank()
                self._public_function(module, self._program.signatures[formula.id])
        data.write_cells(module, self._voices, table)
        self._make_class_public(module, table)
        for formula in table.formulas.values():
            self._routine(self._rules.of(table), self._program.signatures[formula.id])

    def _function(self, function: Function) -> None:
        signature = self._program.signatures[function.id]
        if function.constant:
            module = self._data.of(function)
            data.write_constant(module, self._docstrings, function)
        else:
            module = self._rules.of(function)
            if not function.is_bare:
                data.write_result(module, self._docstrings, function)
                self._make_class_public(module, function)
            module.body.blank(2)
            self._public_function(module, signature)
        self._public.append((module.path, self._names.rules[function.id]))
        if _has_routine(signature):
            self._routine(self._rules.of(function), signature)

    def _routine(self, module: Module, signature: Signature) -> None:
        function, routine, out = signature.function, self._program.routines[signature.function.id], module.body
        expressions = Expressions(module, function, Mode.PLAIN)
        context = []
        if function.takes_answers:
            context.append(typed("dice", module.imported("AnswerSource")))
        if signature.is_metered:
            context.append(typed(expressions.site.work, module.imported("Work")))
        if signature.gives_outputs:
            result = tuple_annotation(module, [annotation(module, slot.type) for slot in function.outputs])
        else:
            result = annotation(module, function.type)
        inputs = [*context, *routine_parameters(module, signature, routine)]
        out.blank(2)
        with function_block(out, routine_name(module, routine.id, Mode.PLAIN), inputs, result):
            check_limits(module, out, signature)
            Statements(expressions, out).body(routine)

    def _public_function(self, module: Module, signature: Signature) -> None:
        """It checks what a caller passes. A formula column's is a method of the row."""
        function, out = signature.function, module.body
        routine = self._program.routines[function.id]
        dice = [dice_parameter(module), *choices_parameter(module, function)] if function.takes_answers else []
        if function.column:
            name = column_name(function.column.id)
            row = Code(self._names.local(routine.parameters[0]))
            inputs = [row, *parameters(module, function.inputs[1:], dice, is_method=True)]
        else:
            name, inputs = self._names.rules[function.id], parameters(module, function.inputs, dice)
        with function_block(out, name, inputs, annotation(module, function.type, Representation.PUBLIC)):
            out.docstring(self._docstrings.of_function(function))
            if function.column:
                data.import_routines(module, [function])
            check_inputs(module, out, function.id, function.inputs, as_floats=signature.only_compared)
            if _has_routine(signature):
                self._call_routine(module, signature)
            else:
                Statements(Expressions(module, function, Mode.PLAIN), out, is_public=True).body(routine)

    def _call_routine(self, module: Module, signature: Signature) -> None:
        function, out = signature.function, module.body
        name, rule = self._names.routine(RoutineId(function.id)), String(function.id)
        arguments: list[Code | str] = [call(module.imported("Work"), rule)] if signature.is_metered else []
        arguments += map(self._names.local, self._program.routines[function.id].parameters)

        def give(result: Code) -> None:
            if signature.gives_outputs:
                result = call(module.class_of(function.id), Run("*", result))
            out.line("return ", to_public(module, result, function.type))

        if function.chooses:
            choices = choices_name(function)
            asking = call(
                module.imported("with_choices"), "dice", choices, input_path(module, function.id), name, *arguments
            )
            if function.may_pause:
                give(asking)
                return
            # Where every choice has a habit, a call with no answers keeps no record.
            with out.block(f"if {choices} is not None"):
                give(asking)
        if function.takes_answers:
            with out.block("if dice is None"):
                give(call(name, module.imported("DEFAULT_DICE"), *arguments))
            give(call(module.imported("with_dice"), "dice", input_path(module, function.id), name, *arguments))
        else:
            give(call(name, *arguments))

    def modules(self) -> list[Module]:
        modules = [self._root(), self._styles()]
        for chapters in (self._data, self._rules):
            if chapters.modules:
                modules += [chapters.folder(), *chapters.modules.values()]
        return modules

    def _styles(self) -> Module:
        module = Module(
            self._layout, self._layout.styles, ["The words and signs of each language that values are shown with."]
        )
        styles = (style_literal(module, style) for style in self._program.styles)
        module.body.line(f"{module.styles()} = ", tuple_of(styles))
        return module

    def _root(self) -> Module:
        module = Module(self._layout, ROOT, self._docstrings.of_ruleset())
        out, name = module.body, module.imported
        write_exports(module, self._public, own=["PROVISIONAL"])
        version = self._layout.ruleset.version
        out.blank()
        out.line(typed("__version__", name("Final"), String(version) if version else "None"))
        reasons = [
            (
                String(rule.id),
                text_literal(module, {voice.language: plain(voice.line(reason)) for voice in self._voices}),
            )
            for rule in self._program.rules
            if (reason := rule.header.provisional)
        ]
        kind = subscript(name("Final"), subscript(name("Mapping"), name("str"), name("Text")))
        out.blank()
        out.line(typed("PROVISIONAL", kind, call(name("FrozenMap"), dict_of(reasons))))
        out.docstring(["The rules whose values the source lacks, each with where they come from instead."])
        if self._public:
            out.blank()
            out.line("# The names in the classes' annotations are looked up in the module that they say they are from.")
            out.line(f"{self._names.own('_ANNOTATED')} = ", tuple_of(self._annotation_names(module)))
            out.line(call(name("publish"), "__name__", call(name("globals")), "__all__"))
        return module

    def _annotation_names(self, module: Module) -> list[str]:
        names = [module.imported(name) for name in _ANNOTATIONS]
        rules = (rule for rule in self._program.rules if isinstance(rule, Table | Record))
        return [
            *names,
            *(module.class_of(rule.id) for rule in rules if self._names.rules[rule.id] in self._names.inner),
        ]


def _has_routine(signature: Signature) -> bool:
    """Whether the rule itself is a second, private function behind the one that checks a caller's inputs."""
    function = signature.function
    return (
        function.takes_answers
        or function.is_column
        or signature.is_metered
        or signature.is_called
        or signature.changes_inputs
    )
