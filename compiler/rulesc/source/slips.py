"""The ways in which YAML splits, swallows or rejects what an editor typed, each put in the editor's terms."""

from __future__ import annotations

import re
from collections.abc import Iterable

import yaml

from ..diagnostics import Diagnostic, Fault, Note, SourceFile, Span, closest, error
from .tree import Entries, Node, Scalar

_FENCE = re.compile(r"^(?:```|~~~).*", re.MULTILINE)
_CONFLICT = re.compile(r"^(?:<{7}|>{7}) .*", re.MULTILINE)
_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200b\u202f\u3000\ufeff"
_ODD_INDENT = re.compile(rf"^ *(?:-|[\w-]+:)?([{_ODD_SPACES}])", re.MULTILINE)
_ODD_DASH = re.compile(r"^ *([–—−•]) ")
_KEY_AND_VALUE = re.compile(r"^( *(?:- +)*)([^\s:#{\[\"'][^:#]*?): +(\S.*?)(?: +#.*)?$")
_KEY_IN_PROSE = re.compile(
    r"\n +((?:screen|hidden): (?:true|false)$|(?:[a-z]{2}|say|text|ruling|gap|why): [>|]-?$|(?:steps|rows|inputs):$)",
    re.MULTILINE,
)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_LONGEST_QUOTE = 70


def quoted(text: str) -> str:
    """`text` as YAML that is read exactly as it stands."""
    text = " ".join(text.split())
    if len(text) > _LONGEST_QUOTE:
        text = f"{text[: _LONGEST_QUOTE - 20]} ... {text[-15:]}"
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def holds_anything(text: str) -> bool:
    return any(line.strip() and not line.lstrip().startswith(("#", "---", "...")) for line in text.split("\n"))


def check_lines(file: SourceFile) -> None:
    """Refuse leftovers of pasting that YAML would take for part of a key."""
    if found := _FENCE.search(file.text):
        hint = "delete this line and the one that closes it"
        raise Fault.at("code-fence", "a code fence was pasted in with the rules", Span(file, *found.span()), hint)
    if found := _CONFLICT.search(file.text):
        hint = "keep one of the two versions, and delete the marker lines"
        raise Fault.at("yaml", "a merge conflict is left in this file", Span(file, *found.span()), hint)
    if any(space in file.text for space in _ODD_SPACES) and (found := _ODD_INDENT.search(file.text)):
        message = "this is a no-break or other special space, which YAML does not count as a space"
        raise Fault.at("bad-character", message, Span(file, *found.span(1)), "type ordinary spaces in its place")


def tag_error(span: Span) -> Diagnostic:
    return error("needs-quotes", "YAML swallows a word that starts with `!`", span, f"write {quoted(span.text)}")


def swallowed_ampersand(scalar: Scalar, anchor: str) -> Diagnostic | None:
    if f"*{anchor}" in scalar.file.text:
        return None
    message = f"YAML takes `&{anchor}` for an anchor, and nothing uses it"
    return Diagnostic(
        "warning", "needs-quotes", message, scalar.span, f"if it is wording, write {quoted(scalar.span.text)}"
    )


def escaped_control(scalar: Scalar) -> Diagnostic | None:
    if found := _CONTROL.search(scalar.text):
        message = f"a `\\` here makes an invisible control character (U+{ord(found[0]):04X})"
        return error("bad-character", message, scalar.span, "to keep a backslash, use 'single quotes'")
    return None


def swallowed_hash(scalar: Scalar) -> Diagnostic | None:
    source = scalar.file.text
    rest = source[scalar.end : scalar.end + 200].split("\n")[0]
    if not re.match(r" #[^\s#]", rest):
        return None
    span = Span(scalar.file, scalar.end + 1, scalar.end + len(rest))
    hint = f"to keep it, write {quoted(scalar.text + rest)}; for a comment, put a space after the `#`"
    return Diagnostic("warning", "swallowed-text", "YAML takes the rest of this line for a comment", span, hint)


def swallowed_key(scalar: Scalar) -> Diagnostic | None:
    if not (found := _KEY_IN_PROSE.search(scalar.file.text, scalar.start, scalar.end)):
        return None
    span, hint = Span(scalar.file, *found.span(1)), "indent it less, to line up with the other keys"
    return Diagnostic("warning", "swallowed-text", "this key is taken for part of the wording above it", span, hint)


def comma_advice(number: str) -> str:
    point, bare = number.replace(",", "."), number.replace(",", "")
    return (
        f"write `{bare}` if it is thousands, or `{point}` if it is a fraction"
        if re.search(r"[1-9]\d*,\d{3}$", number)
        else f"write `{point}`"
    )


def alias_fault(span: Span, name: str, anchors: Iterable[str]) -> Fault:
    if match := closest(name, anchors):
        return Fault.at("yaml", f"there is no anchor `&{name}` above this line", span, f"did you mean `*{match}`?")
    value = span.file.text[span.start :].split("\n")[0]
    message = f"YAML takes a value that starts with `*` for an alias, and there is no anchor `&{name}` above"
    return Fault.at("needs-quotes", message, span, f"if it is wording, write {quoted(value)}")


def bracket_fault(node: Node) -> Fault:
    value = node.file.text[node.start :].split("\n")[0]
    message = f"YAML takes a value that starts with `{value[:1]}` for its own brackets"
    return Fault.at("needs-quotes", message, node.span, f"write {quoted(value)}")


def empty_value(mapping: Entries, key: Scalar, last: Node | None) -> Diagnostic:
    """A key with no value, which inside `{...}` is most often the second half of a value with a comma in it."""
    source = mapping.file.text
    if not mapping.flow or source[key.end :].lstrip(" ").startswith(":"):
        return error(
            "empty-value", f"`{key.text}` has no value", key.span, "fill it in, indent what belongs to it, or delete it"
        )
    if not isinstance(last, Scalar) or last.style:
        if last is None and "," not in mapping.span.text and "=" not in key.text:
            return error(
                "needs-quotes",
                "YAML takes a value that starts with `{` for its own brackets",
                mapping.span,
                f"write {quoted(mapping.span.text)}" + (", or put a space after the `:`" if ":" in key.text else ""),
            )
        return error(
            "empty-value", f"`{key.text}` has no value", key.span, "write `key: value`, with a space after the `:`"
        )
    whole = Span(mapping.file, last.start, key.end)
    if re.fullmatch(r"[-+−]?\d+,\d+", whole.text):
        hint = comma_advice(whole.text)
        return error("decimal-comma", f"a comma splits `{whole.text}` in two", whole, hint)
    if re.match(r"\w+:\S", key.text):
        return error("yaml", "a `:` needs a space after it", key.span, f"write `{key.text.replace(':', ': ', 1)}`")
    if forgot := re.fullmatch(r"([a-z_]+)[ =]+([-+−]?\d\S*|true|false)", key.text):
        return error(
            "yaml",
            "a `:` is missing here",
            key.span,
            f"write `{forgot[1]}: {forgot[2]}`, or quote wording with a comma",
        )
    # Point at the whole value, so that a value with several commas is one fault.
    rest = re.match(r"(?:,[^,:{}\n]*(?=[,}\n]))*", source[last.end :])
    whole = Span(mapping.file, last.start, max(key.end, last.end + (rest.end() if rest else 0)))
    return error("needs-quotes", "inside `{...}`, a comma ends the value", whole, f"write {quoted(whole.text)}")


def syntax_fault(file: SourceFile, problem: yaml.MarkedYAMLError, open_bracket: int | None) -> Fault:
    said = f"{problem.context} {problem.problem}"
    at = min(problem.problem_mark.index if problem.problem_mark else 0, len(file.text))
    began = min(problem.context_mark.index, at) if problem.context_mark else at
    if "flow node" in said and open_bracket is not None:
        began = open_bracket  # YAML gives only the place where it wanted a value
    if "nesting" in said or "depth" in said:
        # The parser reads ahead, so it can meet its own limit before the reader meets ours.
        return Fault.at("limit", "this is nested too many levels deep", Span(file, at, at + 1))
    if "quoted scalar" in said:
        if "escape" in said or "hexdecimal" in said:
            hint = "to keep a backslash, use 'single quotes'"
            return Fault.at(
                "yaml", 'inside "double quotes", `\\` starts a special character', Span(file, at, at + 1), hint
            )
        return Fault.at("yaml", "this quote is never closed", Span(file, began, began + 1))
    if "simple key" in said:
        at = began
    for offset in (at, began):
        if "flow" in said and offset == at and file.position(at)[0] != file.position(began)[0]:
            continue
        if fault := _line_fault(file, offset, said):
            return fault
        if "flow" not in said:
            break
    if "flow" in said:
        bracket = file.text[began : began + 1]
        closing = "}" if bracket == "{" else "]"
        hint = f"close it with `{closing}`, and quote any value in it that has `: `, `#` or brackets"
        return Fault.at("yaml", f"this `{bracket}` is not closed properly", Span(file, began, began + 1), hint)
    number, _ = file.position(at)
    line = file.lines[number - 1]
    start = file.text.rfind("\n", 0, at) + 1 + len(line) - len(line.lstrip())
    span = Span(file, start, start + len(line.strip()))
    if "simple key" in said:
        return Fault.at(
            "yaml", "this line is neither `key: value` nor `- item`", span, "add the missing `: `, or indent it"
        )
    hint = "line it up with the keys or `-` items that it belongs with, and see that the line above has its `: `"
    above = _line_above(file, number)
    if above and (fault := _broken_line(above)):
        return fault
    # YAML notices a line that is out of place only at one that does not fit with it.
    parent = _line_above(file, number, less_than=len(line) - len(line.lstrip()))
    notes = [Note("or this line is the one out of place", other) for other in dict.fromkeys([above, parent]) if other]
    return _broken_line(span) or Fault.at(
        "indentation", "this line does not fit under the lines above it", span, hint, *notes
    )


def _line_above(file: SourceFile, number: int, less_than: int = 10_000) -> Span | None:
    """The nearest line above with anything on it, and indented `less_than` so far."""
    end = sum(len(line) + 1 for line in file.lines[: number - 1]) - 1
    for line in reversed(file.lines[: number - 1]):
        text = line.lstrip()
        if text and text[0] != "#" and len(line) - len(text) < less_than:
            return Span(file, end - len(text), end)
        end -= len(line) + 1
    return None


def _broken_line(line: Span) -> Fault | None:
    if re.match(r"(?:-\w|[–—−•] ).*: ", line.text):
        return Fault.at(
            "bad-character", "a list item starts with a plain `-` and a space", line, "write `- ` before it"
        )
    if found := re.match(r"(?:- )?([a-z_]+)(?::(?=[^\s/])|;)", line.text):
        return Fault.at("yaml", "a key is followed by `:` and a space", line, f"write `{found[1]}: `")
    return None


def _line_fault(file: SourceFile, at: int, said: str) -> Fault | None:
    """What is wrong with the line at `at`, if the line shows it by itself."""
    number, column = file.position(at)
    line, line_start = file.lines[number - 1], at - column + 1
    if "\t" in line[: len(line) - len(line.lstrip())] or line[column - 1 : column] == "\t" or "tab " in said:
        tab = line_start + max(line.find("\t"), 0)
        return Fault.at(
            "tab", "YAML is indented with spaces, and this is a tab", Span(file, tab, tab + 1), "use spaces"
        )
    if dash := _ODD_DASH.match(line):
        span = Span(file, line_start + dash.start(1), line_start + dash.end(1))
        return Fault.at(
            "bad-character", f"a list item starts with `-`, and this is `{dash[1]}`", span, "type a plain `-`"
        )
    if not (pair := _KEY_AND_VALUE.match(line)) or column <= pair.start(3):
        return None
    value = pair[3]
    span = Span(file, line_start + pair.start(3), line_start + pair.end(3))
    hint = f"write {pair[2]}: {quoted(value)}"
    if value[0] in "{[" and "flow" in said:
        if sum(map(value.count, "{[")) != sum(map(value.count, "}]")):
            return None
        if value[0] == "{" and re.match(r"\{\s*[\w-]+: ", value):
            start = max(line.rfind(": ", 0, column - 1), pair.start(3)) + 2
            message = "inside `{...}`, a value with `: ` or brackets in it needs quotes"
            return Fault.at(
                "needs-quotes",
                message,
                Span(file, line_start + start, at + 1),
                'if a comma is missing, add it; else put "quotes" around the value',
            )
    if value.count("{") != value.count("}") or "{" in pair[2]:
        return Fault.at(
            "yaml", "the `{`, `}` and `:` of this line do not pair up", span, "write `id: {key: value, key: value}`"
        )
    if re.search(r"\w\(.*\w: ", value):
        hint = "name an input with `=`, as in `test(might=3)`; if this is wording, put quotes around it"
    elif value.endswith(":") and ": " not in value:
        hint = "delete the last `:`, or put quotes around the value"
    if value[0] in "{[*&!%@`>|\"'" or value.startswith(("- ", "? ")):
        return Fault.at(
            "needs-quotes", f"a value that starts with `{value[0]}` means something else to YAML", span, hint
        )
    if ": " in value or value.endswith(":"):
        return Fault.at("needs-quotes", "YAML takes the `:` in this value for the start of another", span, hint)
    return None
