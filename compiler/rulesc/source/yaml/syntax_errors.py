"""Puts what the YAML parser rejects in the editor's terms.

The parser speaks of its own grammar ("while scanning a simple key"), and often points past the mistake. In its terms,
"flow" is anything inside `[...]` or `{...}`, and a "simple key" is the key of a `key: value` line.
"""

from __future__ import annotations

import re

import yaml

from ...diagnostics import Fault, Note, SourceFile, Span
from ...syntax.lines import adjustment_in, callee_of
from .hints import quoted

_ODD_DASH = re.compile(r"^ *([–—−•]) ")
# A step that is one line, in a list: up to the next comma or `]` that is outside its own brackets.
_LINE_IN_LIST = re.compile(r"""[\[,] *((?:[^][(),:"']|\([^()]*\)|\[[^][]*\])+)(?=[],])""")
_KEY_AND_VALUE = re.compile(r"^( *(?:- +)*)([^\s:#{\[\"'][^:#]*?): +(\S.*?)(?: +#.*)?$")


def syntax_fault(file: SourceFile, problem: yaml.MarkedYAMLError, open_bracket: int | None) -> Fault:
    """`open_bracket` is the offset of the innermost bracket that was still open."""
    complaint = f"{problem.context} {problem.problem}"
    # The parser gave up at the offset `at`, while reading something that started at `began`.
    at = min(problem.problem_mark.index, len(file.text)) if problem.problem_mark else 0
    began = min(problem.context_mark.index, at) if problem.context_mark else at
    if "flow node" in complaint and open_bracket is not None:
        began = open_bracket  # YAML gives only the place where it wanted a value
    if "nesting" in complaint or "depth" in complaint:
        # The parser reads ahead, so it can meet its own limit before the reader meets ours.
        return Fault.at("limit", "this is nested too many levels deep", Span(file, at, at + 1))
    if "quoted scalar" in complaint:
        if "escape" in complaint or "hexdecimal" in complaint:  # the parser's own spelling
            message = 'inside "double quotes", `\\` starts a special character'
            return Fault.at("yaml", message, Span(file, at, at + 1), "to keep a backslash, use 'single quotes'")
        return Fault.at("yaml", "this quote is never closed", Span(file, began, began + 1))
    if "simple key" in complaint:
        at = began
    if "flow" in complaint:
        return _fault_in_brackets(file, at, began, complaint)
    if fault := _line_fault(file, at, complaint):
        return fault
    if "simple key" in complaint:
        message = "this line is neither `key: value` nor `- item`"
        return Fault.at("yaml", message, _line_at(file, at), "add the missing `: `, or indent it")
    return _indentation_fault(file, _line_at(file, at))


def _fault_in_brackets(file: SourceFile, at: int, began: int, complaint: str) -> Fault:
    # A later line than the bracket's is only where the parser noticed, so it is not examined.
    is_one_line = file.position(at)[0] == file.position(began)[0]
    for offset in (at, began) if is_one_line else (began,):
        if fault := _line_fault(file, offset, complaint):
            return fault
    bracket = file.text[began : began + 1]
    closing = "}" if bracket == "{" else "]"
    hint = f"close it with `{closing}`, and quote any value in it that has `: `, `#` or brackets"
    return Fault.at("yaml", f"this `{bracket}` is not closed properly", Span(file, began, began + 1), hint)


def _indentation_fault(file: SourceFile, line: Span) -> Fault:
    number, column = line.position
    above = _line_above(file, number)
    if above and (fault := _punctuation_fault(above)):
        return fault
    if fault := _punctuation_fault(line):
        return fault
    # YAML notices a misplaced line only at a later one that does not fit with it, so the earlier ones are shown too.
    parent = _line_above(file, number, indented_less_than=column - 1)
    notes = [Note("or this line is the one out of place", other) for other in dict.fromkeys([above, parent]) if other]
    hint = "line it up with the keys or `-` items that it belongs with, and see that the line above has its `: `"
    return Fault.at("indentation", "this line does not fit under the lines above it", line, hint, *notes)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _line_at(file: SourceFile, offset: int) -> Span:
    """Without the spaces around it."""
    number, column = file.position(offset)
    line = file.lines[number - 1]
    start = offset - (column - 1) + _indent(line)
    return Span(file, start, start + len(line.strip()))


def _line_above(file: SourceFile, number: int, indented_less_than: int = 10_000) -> Span | None:
    """The nearest line above that is neither blank nor a comment."""
    end = sum(len(line) + 1 for line in file.lines[: number - 1]) - 1
    for line in reversed(file.lines[: number - 1]):
        text = line.lstrip()
        if text and text[0] != "#" and _indent(line) < indented_less_than:
            return Span(file, end - len(text), end)
        end -= len(line) + 1
    return None


def _punctuation_fault(line: Span) -> Fault | None:
    if re.match(r"(?:-\w|[–—−•] ).*: ", line.text):
        return Fault.at(
            "bad-character", "a list item starts with a plain `-` and a space", line, "write `- ` before it"
        )
    if found := re.match(r"(?:- )?([a-z_]+)(?::(?=[^\s/])|;)", line.text):
        return Fault.at("yaml", "a key is followed by `:` and a space", line, f"write `{found[1]}: `")
    return None


def _line_fault(file: SourceFile, at: int, complaint: str) -> Fault | None:
    """What is wrong with the line at `at`, if the line shows it by itself."""
    number, column = file.position(at)
    line = file.lines[number - 1]
    line_start = at - column + 1
    if "\t" in line[: _indent(line)] or line[column - 1 : column] == "\t" or "tab " in complaint:
        tab = line_start + max(line.find("\t"), 0)
        message = "YAML is indented with spaces, and this is a tab"
        return Fault.at("tab", message, Span(file, tab, tab + 1), "use spaces")
    if dash := _ODD_DASH.match(line):
        span = Span(file, line_start + dash.start(1), line_start + dash.end(1))
        message = f"a list item starts with `-`, and this is `{dash[1]}`"
        return Fault.at("bad-character", message, span, "type a plain `-`")
    pair = _KEY_AND_VALUE.match(line)
    if pair is None or column <= pair.start(3):
        return None
    key, value = pair[2], pair[3]
    if value[0] in "{[" and "flow" in complaint:
        if value.count("{") + value.count("[") != value.count("}") + value.count("]"):
            return None  # the caller reports the bracket as not closed
        if re.match(r"\{\s*[\w-]+: ", value):
            start = max(line.rfind(": ", 0, column - 1), pair.start(3)) + 2
            message = "inside `{...}`, a value with `: ` or brackets in it needs quotes"
            hint = 'if a comma is missing, add it; else put "quotes" around the value'
            return Fault.at("needs-quotes", message, Span(file, line_start + start, at + 1), hint)
        for item in _LINE_IN_LIST.finditer(line, pair.start(3)):
            if "[" in item[1] and (adjustment_in(item[1]) or callee_of(item[1])):
                span = Span(file, line_start + item.start(1), line_start + item.end(1))
                message = "inside `[...]`, a step with square brackets needs quotes"
                return Fault.at("needs-quotes", message, span, f"write {quoted(span.text)}")
    return _value_fault(key, Span(file, line_start + pair.start(3), line_start + pair.end(3)))


def _value_fault(key: str, span: Span) -> Fault | None:
    """What is wrong with the value, at `span`, of a `key: value` line."""
    value = span.text
    if value.count("{") != value.count("}") or "{" in key:
        message = "the `{`, `}` and `:` of this line do not pair up"
        return Fault.at("yaml", message, span, "write `id: {key: value, key: value}`")
    if re.search(r"\w\(.*\w: ", value):
        hint = "name an input with `=`, as in `test(might=3)`; if this is wording, put quotes around it"
    elif value.endswith(":") and ": " not in value:
        hint = "delete the last `:`, or put quotes around the value"
    else:
        hint = f"write {key}: {quoted(value)}"
    if value[0] in "{[*&!%@`>|\"'" or value.startswith(("- ", "? ")):
        message = f"a value that starts with `{value[0]}` means something else to YAML"
        return Fault.at("needs-quotes", message, span, hint)
    if ": " in value or value.endswith(":"):
        return Fault.at("needs-quotes", "YAML takes the `:` in this value for the start of another", span, hint)
    return None
