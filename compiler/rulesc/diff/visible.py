"""Cuts a difference down to what the players may see of it."""

from __future__ import annotations

from ..model.rules import Rule
from ..model.values import matches
from ..model.visibility import Secrets, as_printed, printed_example, printed_rules, reads_hidden_part, shown_in
from .difference import Detail, Difference, MovedExample, MovedOdds, RuleChange
from .parts import PartComparer
from .rules import rule_details


def for_players(difference: Difference) -> Difference:
    """Rules are compared as they are printed. A change to a hidden one goes to the printed rules that show it."""
    old, new = difference.old, difference.new
    parts, by_rule = PartComparer(old, new), {change.rule: change for change in difference.changes}
    printed = {rule.id: _printed_change(difference, parts, by_rule.get(rule.id), rule) for rule in printed_rules(new)}
    # Those that have changed in something hidden.
    secret = {name for name, change in by_rule.items() if name in new.rules and _has_more(change, printed.get(name))}
    changes = []
    for name, change in printed.items():
        through = tuple(other for other in shown_in(new, new.rules[name]) if other in secret) if secret else ()
        if change or through:
            changes.append((change or RuleChange(name, "changed"))._replace(through=through))
    changes += [
        change for change in difference.changes if change.kind == "removed" and _is_printed(old.rules[change.rule])
    ]
    in_both = {name for name in printed if _is_printed(old.rules.get(name))}
    examples = (_printed_example(difference, moved) for moved in difference.examples if moved.rule in in_both)
    return difference._replace(
        changes=tuple(changes),
        settings=tuple(detail for detail in difference.settings if _is_news(detail)),
        examples=tuple(filter(None, examples)),
        odds=tuple(
            moved for moved in difference.odds if moved.rule in in_both and _is_printed_chance(difference, moved)
        ),
        grids=tuple(moved for moved in difference.grids if moved.rule in in_both),
    )


def _is_printed(rule: Rule | None) -> bool:
    return rule is not None and not rule.header.hidden


def _has_more(whole: RuleChange, printed: RuleChange | None) -> bool:
    return printed is None or len(whole.details) > len(printed.details)


def _printed_change(
    difference: Difference, parts: PartComparer, change: RuleChange | None, new: Rule
) -> RuleChange | None:
    old = difference.old.rules.get(new.id)
    if change is None or old is None:
        return change
    if old.header.hidden:
        return RuleChange(new.id, "added")
    details = list(rule_details(parts, as_printed(difference.old, old), as_printed(difference.new, new)))
    details += [
        detail
        for detail in change.details
        if (detail.part, detail.key) in (("rule", "chapter"), ("rule", "type")) and detail not in details
    ]
    if any(detail.is_logic for detail in change.details):
        # Examples and grids follow the new logic, and how results move has sections of its own.
        details = [detail for detail in details if detail.part not in ("example", "grid")]
    return change._replace(details=tuple(details))


def _is_news(setting: Detail) -> bool:
    """A new term with nothing said about it shows in the rules that use it."""
    if setting.part == "term" and setting.action != "changed":
        return bool((setting.new or setting.old).text)
    return setting.part != "removal"


def _printed_example(difference: Difference, moved: MovedExample) -> MovedExample | None:
    example = printed_example(difference.old, difference.old.functions[moved.rule], moved.example)
    example = example and printed_example(difference.new, difference.new.functions[moved.rule], example)
    if example is None or not (example.expect or example.refused):
        return None
    for side, outcome in ((difference.old, moved.old), (difference.new, moved.new)):
        if outcome.refusal and Secrets(side).has_refusal(outcome.refusal):
            return None
    outputs = (expected.output for expected in example.expect)
    is_same = all(matches(moved.old.part(name), moved.new.part(name)) for name in outputs)
    return None if is_same and not example.refused and not moved.new.refusal else moved._replace(example=example)


def _is_printed_chance(difference: Difference, moved: MovedOdds) -> bool:
    is_hidden = any(reads_hidden_part(side, moved.measure) for side in (difference.old, difference.new))
    return not is_hidden and not (moved.example and moved.example.hidden)
