"""The usual ways to miswrite a step, each with the right form."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...diagnostics import Fault, Report
from ...source.yaml.hints import quoted
from ...source.yaml.tree import Node, Scalar
from ..declarations import Declarations

_SIGN_FIRST = re.compile(r"([-+])=\s*(.*)", re.DOTALL)
_SIGN_LAST = re.compile(r"(.*?\S)\s*([-+])=?")
_OTHER_SIGN = re.compile(r"([^\s=(]+?)\s*([*/]?)=(?!=)\s*(.+)", re.DOTALL)
_METHOD = re.compile(r"(\S+)\.(append|add|push|remove)\((.+)\)")
_CHOICES = {
    "may": "a choice has its wording after `may:`, and `then:` lined up under `may`",
    "choose": (
        "put each option under `choose:` as `key: {then: [...]}`, with no `-`, and any `count: 2` beside `choose`; "
        "or write `choose: variable` with `from: list`"
    ),
}
_TWICE = re.compile(r"([^\s=(]+?)\s*([-+])\2")


def check_colon(key: Scalar, written: Node) -> None:
    """For `x: += 1` and `x +=: 1`."""
    value = written.text if isinstance(written, Scalar) else written.span.text
    if found := _SIGN_FIRST.fullmatch(value):
        place, sign, value = key.text, *found.groups()
    elif found := _SIGN_LAST.fullmatch(key.text):
        place, sign = found.groups()
    else:
        return
    span = key.span._replace(end=written.end) if key.file is written.file else key.span
    raise Fault.at("wrong-shape", f"a step with `{sign}=` has no colon", span, f"write `- {place} {sign}= {value}`")


def warn_of_sign(key: Scalar, written: Node, declarations: Declarations, report: Report) -> None:
    """For a place that has a value already."""
    if isinstance(written, Scalar) and written.text.startswith("+") and not declarations.source.inherits(written):
        value = written.text[1:].strip()
        message = f"this sets `{key.text}` to {value}, and adds nothing to it"
        hint = f"to add, write `{key.text} += {value}`; to set it, write `{key.text}: {value}`"
        report.warn("set-not-added", message, written.span, hint)


def not_a_step(line: Scalar) -> Fault:
    """For a plain line that is no `stop`, call, `+=` or `-=`."""
    hint = "a variable is set with `: `, as in `total: 2d6`; wording for the GM goes after `say: `"
    if found := _OTHER_SIGN.fullmatch(line.text):
        place, sign, value = found.groups()
        value = f"({value})" if sign and not value.replace(".", "_").isalnum() else value
        hint = f"write `{place}: {place} {sign} {value}`" if sign else f"write `{place}: {value}`"
    elif found := _METHOD.fullmatch(line.text):
        hint = f"write `{found[1]} {'-' if found[2] == 'remove' else '+'}= {found[3]}`"
    elif found := _TWICE.fullmatch(line.text):
        hint = f"write `{found[1]} {found[2]}= 1`"
    message = "a step belongs here, such as `total: 2d6 + skill`, `total += 1`, `heal(hero)` or `stop`"
    return Fault.at("wrong-shape", message, line.span, hint)


def check_commas(steps: Sequence[Node]) -> None:
    """YAML reads `[heal(hero, 1)]` as two steps."""
    for place, first in enumerate(steps):
        if isinstance(first, Scalar) and not first.style and first.file.text.startswith(",", first.end):
            wholes = (first.span._replace(end=last.end) for last in steps[place:])
            whole = next((span for span in wholes if span.text.count("(") == span.text.count(")")), first.span)
            if whole != first.span:
                message = "inside `[...]`, a comma ends the step"
                raise Fault.at("needs-quotes", message, whole, f"write {quoted(whole.text)}")


def not_a_choice(key: Scalar) -> Fault | None:
    """For a faulty step that sets a variable, since `may` and `choose` are not reserved."""
    if key.text not in _CHOICES:
        return None
    message = f"this is not written as a choice, so it sets a variable called `{key.text}`"
    return Fault.at("wrong-shape", message, key.span, _CHOICES[key.text])
