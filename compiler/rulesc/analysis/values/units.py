"""The manifest's units: their labels, their plural forms, and what they are also given in."""

from __future__ import annotations

import re

from ...diagnostics import Fault, did_you_mean
from ...languages import PLURAL_FORMS, plural_rules
from ...model.units import Unit
from ...model.values import Wording
from ...runtime.format import scalars
from ...source.units import has_forms, long_unit
from ...source.yaml.tree import Entries, Node, Scalar
from ...syntax.numbers import read_number
from ..faults import FaultTracker
from ..wordings import Wordings

_CONVERSION = re.compile(r"\s*([\d./]+)\s*(\S.*?)\s*")


def read_units(written: Entries, wordings: Wordings, faults: FaultTracker) -> dict[str, Wording]:
    """By their ids."""
    labels: dict[str, dict[str, scalars.Unit]] = {}
    for key, node in written.pairs():
        label = long_unit(node).get("label") or key
        labels[key.text] = {
            language: _label(key.text, text, language, faults) for language, text in wordings.of_unit(label).items()
        }
    units: dict[str, Wording] = {}
    for key, node in written.pairs():
        in_language = dict(labels[key.text])
        try:
            for language, also in wordings.only_given(long_unit(node).get("also")).items():
                in_language[language] = _with_conversion(in_language[language], also, labels, language)
        except Fault as fault:
            faults.add(fault)
        # Its id stands between braces in the templates of messages.
        if any(unit.forms or unit.also for unit in in_language.values()) and not {"{", "}"} & set(key.text):
            units[key.text] = Unit(key.text, in_language)
        else:
            units[key.text] = Wording({language: unit.label for language, unit in in_language.items()})
    return units


def _label(unit_id: str, given: tuple[str, Node], language: str, faults: FaultTracker) -> scalars.Unit:
    """A label that stands in for a missing one keeps the plural rules of its own language."""
    written_in, node = given
    if isinstance(node, Scalar):
        return scalars.Unit(unit_id, node.text.strip())
    assert isinstance(node, Entries)
    for key in node.keys.values():
        if key.text not in PLURAL_FORMS:
            hint = did_you_mean(key.text, PLURAL_FORMS, "they are")
            faults.report.error("unknown-key", f"there is no plural form `{key.text}`", key.span, hint)
    if not has_forms(node):
        hint = "add `other:`, which is for every number that has no form of its own"
        faults.report.error("missing-key", "plural forms need `other`", node.span, hint)
    rules = plural_rules(written_in or language)
    forms = tuple((form, rule, node.text(form)) for form, rule in rules.items() if node.text(form))
    return scalars.Unit(unit_id, node.text("other"), forms)


def _with_conversion(
    unit: scalars.Unit, also: Scalar, labels: dict[str, dict[str, scalars.Unit]], language: str
) -> scalars.Unit:
    found = _CONVERSION.fullmatch(also.text)
    factor = read_number(found[1]) if found else None
    if found is None or not factor:
        hint = f"say how much one `{unit.id}` is in another unit, as in `0.3 m`"
        raise Fault.at("wrong-value", "`also` is a number above zero and a unit", also.span, hint)
    if found[2] not in labels:
        hint = did_you_mean(found[2], labels) or f"add `{found[2]}: {found[2]}` to them"
        raise Fault.at("unknown-name", f"there is no unit `{found[2]}` among the manifest's `units`", also.span, hint)
    return unit._replace(factor=factor, also=labels[found[2]][language])
