"""The arguments that several commands share: a ruleset, one of its rules, that rule's inputs, and a language."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from ..build.compiler import Compiled, Compiler, compiler_settings
from ..diagnostics import Report, listing
from ..execute.table_rolls import look_up_call
from ..model.rules import Datum, Function, Ruleset, Slot, Table
from ..model.types import Type
from ..model.values import as_written
from ..runtime.errors import RuleError
from ..runtime.inputs import describe_range
from ..source.discover import shipped
from ..syntax.numbers import TypedFraction
from ..wording.voice import Voice
from .completion import complete_ruleset
from .console import fail, note, stop_on_errors
from .input_values import CallReader

F = TypeVar("F", bound=Callable[..., Any])
_MOST_ROWS_LISTED = 12


def _for_completion(source: str | None) -> Ruleset | None:
    """The ruleset named so far. Its faults are not shown, since the user is still typing."""
    if not source:
        return None
    compiler = Compiler(Report())
    with compiler_settings():
        paths = compiler.paths(source)
        compiled = compiler.compile(paths[0]) if paths else None
    return compiled.ruleset if compiled else None


def complete_rule(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    ruleset = _for_completion(ctx.params.get("ruleset"))
    if ruleset is None:
        return []
    table = ruleset.rules.get(typed.partition(".")[0])
    if "." in typed and isinstance(table, Table) and ctx.command.name in ("run", "show"):
        names = [f"{table.id}.{row.id}" for row in table.rows]
    else:
        names = list(ruleset.rules)
    return [name for name in names if name.startswith(typed)]


def complete_input(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    ruleset = _for_completion(ctx.params.get("ruleset"))
    rule = ruleset.rules.get(ctx.params.get("rule", "")) if ruleset else None
    function = look_up_call(rule) if isinstance(rule, Table) and ctx.command.name == "run" else rule
    if not isinstance(function, Function):
        return []
    assert ruleset
    *steps, _ = typed.split(".")
    kinds = {slot.id: slot.type for slot in function.inputs}
    for step in steps:
        kinds = _parts_of(ruleset, kinds[step]) if step in kinds else {}
    names = (".".join([*steps, name]) for name in kinds)
    return [f"{name}=" for name in names if name.startswith(typed)]


def _parts_of(ruleset: Ruleset, kind: Type) -> dict[str, Type]:
    if kind.kind == "map":
        return {row.id: kind.inner for row in ruleset.table(kind.name).rows}
    return {field.id: field.type for field in ruleset.parts_of(kind)} if kind.kind == "record" else {}


ruleset_argument = click.argument("ruleset", shell_complete=complete_ruleset)
language_option = click.option(
    "--lang", metavar="L", help="The language to word it in. The default is the ruleset's first."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for a program to read.")


def call_arguments(command: F) -> F:
    command = click.argument("inputs", nargs=-1, metavar="[INPUT=VALUE]...", shell_complete=complete_input)(command)
    return ruleset_argument(click.argument("rule", shell_complete=complete_rule)(command))


def compile_one(name: str, compiler: Compiler | None = None, rule: str | None = None) -> Compiled:
    """`rule` is the only one that the command uses, if it has one."""
    click.get_current_context().with_resource(compiler_settings())
    compiler = compiler or Compiler(Report())
    paths = compiler.paths(name)
    if len(paths) > 1:
        fail(
            f"`{name}` holds {len(paths)} rulesets, and this command takes one",
            f"Name one of {listing((path.as_posix() for path in paths), 'or')}.",
        )
    compiled = compiler.compile(paths[0]) if paths else None
    if compiled and compiled.disputed and rule and compiled.is_sound_for(rule.partition(".")[0]):
        note(
            f"warning: the layers are in conflict over {listing(dict.fromkeys(compiled.disputed))}; see `rulesc check`"
        )
        return compiled
    stop_on_errors(compiler.report)
    assert compiled
    return compiled


def check_is_own(name: str, compiled: Compiled, advice: str) -> None:
    """For a command that writes beside the manifest. An id alone may have found one of the installed games."""
    path = compiled.source.path
    if path.is_absolute() and path.is_relative_to(shipped()) and not Path(name).is_absolute():
        fail(f"`{compiled.ruleset.id}` is installed with rulesc, and its files are not yours to change", advice)


def language_of(ruleset: Ruleset, language: str | None) -> str:
    if language is not None and language not in ruleset.languages:
        fail(f"`{ruleset.id}` has no language `{language}`", f"It has {listing(ruleset.languages)}.")
    return language or ruleset.languages[0]


def describe_input(ruleset: Ruleset, slot: Slot) -> str:
    kind = slot.type
    text = describe_range(str(kind), slot.min, slot.max)
    if kind.leaf.kind == "row":
        rows = [row.id for row in ruleset.table(kind.leaf.name).rows]
        if len(rows) > _MOST_ROWS_LISTED:
            rows = [*rows[:_MOST_ROWS_LISTED], "..."]
        text += f" ({', '.join(rows)})"
    elif kind.leaf.kind == "record":
        text += f" {{{', '.join(field.id for field in ruleset.parts_of(kind.leaf))}}}"
    if slot.default and isinstance(usual := slot.default.value, TypedFraction):
        return f"{text}; default {usual.top}/{usual.bottom}"
    return f"{text}; default {as_written(slot.default.value)}" if slot.default else text


def accepted_inputs(ruleset: Ruleset, function: Function) -> list[str]:
    width = max((len(slot.id) for slot in function.inputs), default=0)
    lines = [f"  {slot.id:<{width}}  {describe_input(ruleset, slot)}" for slot in function.inputs]
    return [f"`{function.id}` takes:", *lines] if lines else [f"`{function.id}` takes no inputs."]


def split_inputs(inputs: Sequence[str]) -> list[tuple[str, str]]:
    pairs: dict[str, str] = {}
    for written in inputs:
        name, sign, value = unicodedata.normalize("NFC", written).partition("=")
        if not sign:
            raise click.UsageError(f"An input is written as name=value, with no spaces: {written!r}")
        if name in pairs:
            raise click.UsageError(f"The input {name!r} is given twice.")
        pairs[name] = value
    return list(pairs.items())


def inputs_of(reader: CallReader, inputs: Sequence[str], language: str | None = None) -> dict[str, Datum]:
    """Values are data as in the YAML. What is not is tried as a player would type it, with names in any language."""
    report, pairs = Report(), split_inputs(inputs)
    given = reader.as_data(pairs, report)
    if not report.errors:
        return given
    ruleset, function = reader.ruleset, reader.function
    reasons, as_typed = [], Report()
    try:
        if (given := reader.as_typed(pairs, as_typed)) and not as_typed.errors:
            return given
    except RuleError as problem:
        # A fault in a file is better shown at its place there.
        if not any(value.startswith("@") for _, value in pairs):
            voice = Voice(ruleset, language if language in ruleset.languages else ruleset.languages[0])
            reasons.append(problem.text.to(voice.language))
            if not voice.language.startswith("en"):
                fail(*reasons, *(f"  {slot.id}  {voice.label(slot)}" for slot in function.inputs))
    stop_on_errors(as_typed if as_typed.errors else report, *reasons, *accepted_inputs(ruleset, function))
    return given
