"""Values from the command line, which are data as in a YAML file."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ..build.compiler import Compiled
from ..diagnostics import Fault, Report, SourceFile
from ..execute.executor import Executor
from ..model.rules import Datum, Function, Ruleset
from ..runtime.errors import InputFault, RuleError
from ..source.files import FileReader
from ..source.text import checked_source, nowhere
from ..source.yaml.parser import read_tree
from ..source.yaml.tree import Entries, Node, Scalar


def read_inputs(
    compiled: Compiled, function: Function, pairs: Sequence[tuple[str, str]], report: Report
) -> dict[str, Datum]:
    """`@path` takes a value from a file, in which its faults are then located."""
    line = SourceFile("the command line", "")
    given = Entries(True, line, 0, 0)
    kinds = {slot.id: slot.type for slot in function.inputs}
    for name, text in pairs:
        try:
            is_nested = name in kinds and kinds[name].kind in ("list", "map", "record")
            value = _read_value(name, text, is_nested, report)
            given.put(Scalar(name, "", line, 0, 0), value)
        except Fault as fault:
            report.add(fault.diagnostic)
    if report.errors:
        return {}
    try:
        return compiled.analysed.read_inputs(function, given, report)
    except Fault as fault:
        report.add(fault.diagnostic)
        return {}


def read_as_typed(ruleset: Ruleset, function: Function, pairs: Sequence[tuple[str, str]]) -> dict[str, Datum]:
    """As a bot would read them. A wrong one raises a `RuleError` in every language."""
    executor = Executor(ruleset)
    game = executor.about()
    try:
        values = game.rules[function.id].parse(dict(pairs))
    except RuleError as problem:
        raise RuleError(executor.reason(problem)) from None
    for slot in function.inputs:
        if slot.id not in values and not slot.default:
            raise RuleError(game.worded(InputFault("missing", (game.catalogue.game, function.id, slot.id))))
    return {name: Datum(executor.to_model(value, function.input(name).type)) for name, value in values.items()}


def _read_value(name: str, text: str, is_nested: bool, report: Report) -> Node:
    if text.startswith("@") and len(text) > 1:
        path = Path(text[1:]).expanduser()
        if (tree := read_tree(FileReader().read_text(path), report)) is None:
            raise Fault.at("empty-file", "this file is empty", nowhere(path))
        if isinstance(tree, Entries):
            for key in [key for key in tree.keys if key.startswith("x-")]:
                tree.drop(key)
        return tree
    file = checked_source(f"the value of `{name}`", text)
    tree = read_tree(file, report) if is_nested or text[:1] in ("'", '"') else None
    return tree or Scalar(file.text, "", file, 0, len(file.text))
