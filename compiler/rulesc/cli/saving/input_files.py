"""The files that a call's updated inputs came from."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from ...analysis.values.inputs import Given
from ...build.compiler import Compiled
from ...build.write import check_writable, replace_files
from ...diagnostics import Fault, Report, listing
from ...model.rules import Function, Slot, Table
from ...model.values import RowValue, Value, parts_by_id
from ...source.data_file import is_json
from ...source.files import FileReader
from ...source.rewrite.document import Document
from ...source.rewrite.editor import Unwritable, rewritten
from ...source.text import decoded, shown_path, unicode_encoding
from ...source.yaml.equality import nodes_in
from ...source.yaml.tree import Node, Scalar
from ..arguments import split_inputs
from ..console import fail, stop_on_errors
from ..input_values import CallReader
from .revision import Revision

_MOST_SAID = 12


class NotSaved(Exception):
    """No file was changed."""

    def __init__(self, path: Path, reason: object) -> None:
        super().__init__(f"cannot save {shown_path(path)}: {reason}")


class _File(NamedTuple):
    slot: Slot
    path: Path
    content: bytes


class InputFiles:
    """It is made before any die is rolled, and ends the command if it can tell already that saving would fail."""

    def __init__(self, compiled: Compiled, target: Function | Table | RowValue, inputs: Sequence[str]) -> None:
        if not isinstance(target, Function) or not target.updates:
            name = target.table if isinstance(target, RowValue) else target.id
            fail(f"`{name}` updates none of its inputs, so there is nothing to save", "Leave out --save.")
        self._analysed = compiled.analysed
        self._function = target
        self._reader = CallReader(compiled, target)
        paths = self._reader.files(split_inputs(inputs))
        self._files = [_opened(target.input(name), paths[name]) for name in target.updates if name in paths]
        if not self._files:
            fail(
                f"`{target.id}` updates {listing(target.updates)}, and there is no file to save to",
                f"Give the whole input as a file, as in {target.updates[0]}=@{target.updates[0]}.yaml",
            )
        for first, second in combinations(self._files, 2):
            if os.path.samefile(first.path, second.path):
                both = f"`{first.slot.id}` and `{second.slot.id}` would both be saved to it"
                fail(str(NotSaved(second.path, both)), "Give each a file of its own.")

    def save(self, result: Value) -> list[str]:
        """Gives a line about each updated input."""
        contents, lines = {}, []
        # A text may move from one file to another.
        nodes = (node for file in self._files for node in nodes_in(self._tree(file, file.content, Report())))
        texts = (node.text.strip() for node in nodes if isinstance(node, Scalar))
        typed = {" ".join(text.split()): text for text in texts if "\n" in text}
        for file in self._files:
            content, changes = self._revised(file, parts_by_id(result)[file.slot.id], typed)
            if content == file.content:
                lines.append(f"Nothing has changed in {shown_path(file.path)}.")
                continue
            contents[file.path] = file.content, content
            more = [f"and {len(changes) - _MOST_SAID:,} more"] if len(changes) > _MOST_SAID else []
            lines.append(f"Saved {shown_path(file.path)}: {', '.join([*changes[:_MOST_SAID], *more])}")
        try:
            replace_files(contents)
        except OSError as problem:
            raise NotSaved(Path(problem.filename), problem.strerror) from None
        unsaved = [name for name in self._function.updates if all(file.slot.id != name for file in self._files)]
        return [*lines, *(f"`{name}` came from no file, so it is not saved." for name in unsaved)]

    def _revised(self, file: _File, new: Value, typed: Mapping[str, str]) -> tuple[bytes, list[str]]:
        encoding = _encoding_of(file.content)
        whole = file.content.decode(encoding)
        text = whole.lstrip("\ufeff")
        as_json = is_json(file.path, text)
        # The editor works on whole lines.
        ending = "" if text.endswith(("\r", "\n")) else next((end for end in ("\r\n", "\r") if end in text), "\n")
        document, revision = Document(text + ending, as_json), Revision(self._analysed, as_json, typed)
        wanted = revision.of(self._tree(file, file.content, Report()), document.root.data, file.slot, new)
        try:
            edited = rewritten(document, wanted)
        except Unwritable as problem:
            raise NotSaved(file.path, problem) from None
        content = (whole.removesuffix(text) + (edited.rstrip("\r\n") if ending else edited)).encode(encoding)
        self._read_back(file, content, new)
        return content, revision.changes

    def _tree(self, file: _File, content: bytes, report: Report) -> Node:
        source = decoded(file.path, content, unicode_encoding(content))
        return self._reader.file_tree(file.path, source, file.slot.type, report)

    def _read_back(self, file: _File, content: bytes, new: Value) -> None:
        """Just as the next command will read it."""
        report, slot = Report(), file.slot
        try:
            tree = self._tree(file, content, report)
            given = [Given(Scalar(slot.id, "", *tree.span), tree)]
            found = self._analysed.read_inputs(self._function._replace(inputs=(slot,)), given, tree.span, report)
            if not report.errors and found[slot.id].value == new:
                return
        except Fault as fault:
            report.add(fault.diagnostic)
        errors = [f" ({each.message})" for each in report.diagnostics if each.severity == "error"]
        raise NotSaved(file.path, f"the new `{slot.id}` would not be read back as it is{''.join(errors[:1])}")


def _opened(slot: Slot, path: Path) -> _File:
    report, content = Report(), b""
    try:
        content = FileReader().read_bytes(path)
        check_writable(path)
    except Fault as fault:
        report.add(fault.diagnostic)
    except OSError as problem:
        fail(str(NotSaved(path, problem.strerror)))
    stop_on_errors(report)
    return _File(slot, path, content)


def _encoding_of(content: bytes) -> str:
    """One that keeps the order of the bytes, and leaves any byte order mark in the text."""
    encoding = unicode_encoding(content)
    if encoding in ("utf-16", "utf-32"):
        return f"{encoding}-le" if content.startswith(b"\xff") else f"{encoding}-be"
    return encoding.removesuffix("-sig")
