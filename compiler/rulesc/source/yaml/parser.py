"""Builds the located tree from the YAML parser's events."""

from __future__ import annotations

import unicodedata
from typing import Any

import yaml
from yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from ...diagnostics import Fault, Note, Report, SourceFile, Span
from . import pitfalls
from .syntax_errors import syntax_fault
from .tree import Entries, Items, Node, Scalar

DEEPEST = 64
MOST_VALUES = 2_000_000
# The parser in C is much quicker, but PyYAML can be installed without it.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class _Unclosed:
    """A list or mapping whose end has not been met.

    `count_before` is how many values came before it, and `height` how many levels it has so far. An alias to it counts
    as that much again, so that a small file cannot stand for a huge tree.
    """

    __slots__ = ("anchor", "children", "count_before", "height", "node")

    def __init__(self, node: Items | Entries, anchor: str | None, count_before: int) -> None:
        self.node = node
        self.anchor = anchor
        self.count_before = count_before
        self.children: list[Node] = []
        self.height = 1


def read_tree(file: SourceFile, report: Report) -> Node | None:
    """The file's one document, or None if it holds nothing. A fault that leaves no tree is raised."""
    pitfalls.check_lines(file)
    reader = _Reader(file, report)
    try:
        return reader.read()
    except yaml.MarkedYAMLError as problem:
        raise syntax_fault(file, problem, reader.open_bracket()) from None
    except yaml.YAMLError:
        raise Fault.at("yaml", "this file holds a character that YAML does not allow", Span(file)) from None


class _Reader:
    def __init__(self, file: SourceFile, report: Report) -> None:
        self.file = file
        self.report = report
        # Each anchor's node, with the values and levels that an alias to it stands for.
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.stack: list[_Unclosed] = []

    def open_bracket(self) -> int | None:
        """Where the innermost `[` or `{` that is still open stands."""
        # Until it is closed, a node ends just after its opening bracket. A pair such as `[a: b]` has none.
        ends = [part.node.end - 1 for part in self.stack if part.node.flow and part.node.end > part.node.start]
        return next((at for at in reversed(ends) if self.file.text[at] in "[{"), None)

    def read(self) -> Node | None:
        """This loop runs for every value in every file, so the common kinds of event are handled in place."""
        file, source = self.file, self.file.text
        next_event: Any = _Loader(source).get_event  # PyYAML gives its events no types
        stack = self.stack
        documents: list[Node] = []
        children = documents
        count = 0
        while (event := next_event()) is not None:
            kind = type(event)
            start, end = event.start_mark.index, event.end_mark.index
            if kind is ScalarEvent:
                scalar = Scalar(event.value, event.style or "", file, start, end)
                if event.anchor or event.tag or scalar.style in ('"', ">", "|") or source[end : end + 2] == " #":
                    self._unusual_scalar(scalar, event)
                children.append(scalar)
                count += 1
            elif kind is MappingStartEvent or kind is SequenceStartEvent:
                flow = bool(event.flow_style)
                node: Items | Entries
                if kind is MappingStartEvent:
                    node = Entries(flow, file, start, end)
                else:
                    node = Items([], flow, file, start, end)
                if event.tag:
                    self.report.add(pitfalls.tag_error(Span(file, start, start + len(source[start:].split("\n")[0]))))
                stack.append(_Unclosed(node, event.anchor, count))
                children = stack[-1].children
                count += 1
                self._check_depth(len(stack), node.span)
            elif kind is MappingEndEvent or kind is SequenceEndEvent:
                closed = stack.pop()
                self._close(closed, end)
                if closed.anchor:
                    self.anchors[closed.anchor] = closed.node, count - closed.count_before, closed.height
                if stack:
                    stack[-1].height = max(stack[-1].height, closed.height + 1)
                children = stack[-1].children if stack else documents
                children.append(closed.node)
            elif kind is AliasEvent:
                if event.anchor not in self.anchors:
                    raise pitfalls.alias_fault(Span(file, start, end), event.anchor, self.anchors)
                aliased, size, height = self.anchors[event.anchor]
                self._check_depth(len(stack) + height, Span(file, start, end))
                if stack:
                    stack[-1].height = max(stack[-1].height, height + 1)
                children.append(aliased)
                count += size
            elif kind is DocumentStartEvent and documents and pitfalls.holds_anything(source[end:]):
                hint = "delete this `---` line, or move what follows to a file of its own"
                raise Fault.at("two-documents", "this file holds a second document", Span(file, start, end), hint)
            if count > MOST_VALUES:
                message = f"this file holds more than {MOST_VALUES:,} values, counting what each alias stands for"
                raise Fault.at("limit", message, Span(file, start, end))
        return documents[0] if documents and not _is_empty(documents[0]) else None

    def _check_depth(self, depth: int, span: Span) -> None:
        if depth > DEEPEST:
            raise Fault.at("limit", f"this is nested more than {DEEPEST} levels deep", span)

    def _unusual_scalar(self, scalar: Scalar, event: ScalarEvent) -> None:
        if event.anchor:
            self.anchors[event.anchor] = scalar, 1, 0
            self.report.add(pitfalls.swallowed_ampersand(scalar, event.anchor))
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self.report.add(pitfalls.tag_error(scalar.span))
        if scalar.style == '"':
            scalar.text = unicodedata.normalize("NFC", scalar.text)
            self.report.add(pitfalls.escaped_control(scalar))
        elif scalar.style in (">", "|"):
            self.report.add(pitfalls.swallowed_key(scalar))
        elif not scalar.style and scalar.text:
            self.report.add(pitfalls.swallowed_hash(scalar))

    def _close(self, closed: _Unclosed, end: int) -> None:
        node, children = closed.node, closed.children
        if node.flow or not children:
            node.end = end
        else:
            # The parser ends an indented block where the next thing starts, past any comments and blank lines.
            node.end = max(node.start, children[-1].end)
        if isinstance(node, Items):
            self._fill_list(node, children)
        else:
            self._fill_mapping(node, children)

    def _fill_list(self, node: Items, children: list[Node]) -> None:
        for child in children:
            if _is_empty(child):
                self.report.error("empty-value", "this `-` has nothing after it", child.span, "fill it in or delete it")
            else:
                node.items.append(child)

    def _fill_mapping(self, node: Entries, children: list[Node]) -> None:
        """`children` holds keys and values by turns."""
        value_before: Node | None = None
        written_keys: set[str] = set()  # these, unlike keys that come through `<<`, may not be repeated
        for key, value in zip(children[::2], children[1::2]):
            if not isinstance(key, Scalar):
                raise pitfalls.bracket_fault(node if node.flow else key)
            if _is_empty(value):
                self.report.add(pitfalls.empty_value(node, key, value_before))
                continue
            value_before = value
            if key.text == "<<" and not key.style:
                self._merge(node, key, value)
            elif key.text in written_keys:
                first = Note("it is first given here", node.keys[key.text].span)
                hint = "rename or delete one of them"
                self.report.error("duplicate-key", f"`{key.text}` is given twice", key.span, hint, first)
            else:
                written_keys.add(key.text)
                node.put(key, value)

    def _merge(self, node: Entries, key: Scalar, value: Node) -> None:
        for source in value.items if isinstance(value, Items) else [value]:
            if not isinstance(source, Entries):
                self.report.error("wrong-shape", "`<<` takes the keys of an anchor, as in `<<: *common`", key.span)
                continue
            for merged_key, merged in source.pairs():
                if merged_key.text not in node:
                    node.put(merged_key, merged)


def _is_empty(node: Node) -> bool:
    return type(node) is Scalar and not node.text and not node.style
