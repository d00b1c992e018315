"""Text that the YAML parser accepts, but splits or drops in a way that the editor cannot have meant."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ...diagnostics import Diagnostic, Fault, SourceFile, Span, closest, error
from ...syntax.lines import adjustment_in
from .hints import comma_advice, quoted
from .tree import Entries, Node, Scalar

_FENCE = re.compile(r"^(?:```|~~~).*", re.MULTILINE)
_CONFLICT = re.compile(r"^(?:<{7}|>{7}) .*", re.MULTILINE)
_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200b\u202f\u3000\ufeff"
_ODD_INDENT = re.compile(rf"^ *(?:-|[\w-]+:)?([{_ODD_SPACES}])", re.MULTILINE)
_KEY_IN_PROSE = re.compile(
    r"\n +((?:screen|hidden): (?:true|false)$|(?:[a-z]{2}|say|text|ruling|gap|why): [>|]-?$|(?:steps|rows|inputs):$)",
    re.MULTILINE,
)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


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


def empty_value(mapping: Entries, key: Scalar, value_before: Node | None) -> Diagnostic:
    """A key with no value, which inside `{...}` is most often the second half of a value with a comma in it."""
    if adjustment_in(key.text) and not key.text.endswith("="):
        return error("wrong-shape", "a step with `+=` or `-=` has no colon", key.span, f"write `- {key.text}`")
    message = f"`{key.text}` has no value"
    if not mapping.flow or mapping.file.text[key.end :].lstrip(" ").startswith(":"):
        return error("empty-value", message, key.span, "fill it in, indent what belongs to it, or delete it")
    if isinstance(value_before, Scalar) and not value_before.style:
        return _split_at_comma(value_before, key)
    if value_before is None and "," not in mapping.span.text and "=" not in key.text:
        hint = f"write {quoted(mapping.span.text)}"
        if ":" in key.text:
            hint += ", or put a space after the `:`"
        return error("needs-quotes", "YAML takes a value that starts with `{` for its own brackets", mapping.span, hint)
    return error("empty-value", message, key.span, "write `key: value`, with a space after the `:`")


def _split_at_comma(value: Scalar, key: Scalar) -> Diagnostic:
    """YAML read `{a: one, two}` as the value `one`, and then the key `two`."""
    both = Span(key.file, value.start, key.end)
    if re.fullmatch(r"[-+−]?\d+,\d+", both.text):
        return error("decimal-comma", f"a comma splits `{both.text}` in two", both, comma_advice(both.text))
    if re.match(r"\w+:\S", key.text):
        return error("yaml", "a `:` needs a space after it", key.span, f"write `{key.text.replace(':', ': ', 1)}`")
    if pair := re.fullmatch(r"([a-z_]+)[ =]+([-+−]?\d\S*|true|false)", key.text):
        hint = f"write `{pair[1]}: {pair[2]}`, or quote wording with a comma"
        return error("yaml", "a `:` is missing here", key.span, hint)
    # Point at the whole value, so that a value with several commas is one fault.
    rest = re.match(r"(?:,[^,:{}\n]*(?=[,}\n]))*", key.file.text[value.end :])
    assert rest  # the pattern also matches nothing
    whole = Span(key.file, value.start, max(key.end, value.end + rest.end()))
    return error("needs-quotes", "inside `{...}`, a comma ends the value", whole, f"write {quoted(whole.text)}")
