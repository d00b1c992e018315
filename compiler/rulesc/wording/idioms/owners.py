"""A field, a cell or an output, and whose it is: "your Luck", "the Foe's Armor", or just "the Margin"."""

from __future__ import annotations

from ...model.expressions import Expr, Field, Variable, substituted, unguarded
from ...model.rules import OUTCOME, ROW, Record
from ...model.types import BOOL
from ...model.values import humanised
from .. import english
from ..labels import ENTRY, LAST
from ..phrase import Operand, Phrase, Speaker
from ..precedence import Binding
from ..words import Piece, Words, plain, words


def owner_of(
    speaker: Speaker, label: str, owner: Expr, may_go_unsaid: bool = True, is_thing: bool = False
) -> Words | None:
    """Whose a part is, or None where that goes without saying."""
    if not isinstance(owner, Variable):
        return speaker.phrase(owner).closed(Binding.WHOLE).text
    if owner.name in (ROW, OUTCOME, LAST):
        return None
    labels, name = speaker.labels, owner.name
    is_plain = (
        labels.goes_without_saying(name, label)
        or labels.is_only_record(name)
        or (is_thing and labels.is_given_record(name))
    )
    is_unsaid = may_go_unsaid and is_plain and labels.is_only_one_so_called(name, label) and name != labels.you
    return None if is_unsaid else speaker.phrase(owner).text


def part(speaker: Speaker, label: str, owner: Expr, node: Expr | None = None, names_owner: bool = False) -> Phrase:
    """A column's label leads to its table. Without the `node` that reads it, the owner is always named."""
    name = owner.name if isinstance(owner, Variable) else ""
    if name == LAST and speaker.labels.has_a_value_called(label):
        return Phrase(speaker.voice.say("idiom.resulting", label))
    if (
        speaker.voice.locale.is_english
        and node
        and english.is_relation(label)
        and node.type.leaf.kind == "row"
        and name != ROW
    ):
        kind = humanised(node.type.leaf.name) + ("s" if node.type.item else "")
        return Phrase(words(f"the {kind} that ", speaker.phrase(owner).closed(Binding.WHOLE).text, " ", label.lower()))
    if speaker.voice.locale.is_english and not english.is_noun(label) and not (node and node.type == BOOL):
        label = plain(speaker.voice.say("name.quoted", label))
    if (
        speaker.voice.locale.is_english
        and node
        and node.type.is_numeric
        and english.wants_a_noun(label)
        and name != ROW
    ):
        label = f"{label} {_counted_by(speaker, node) or 'count'}"
    text = [Piece(label, link=speaker.voice.link(owner.type.name)[0].link if owner.type.kind == "row" else "")]
    if name == speaker.labels.you:
        key = "expression.yours" if speaker.labels.has_company else "expression.yours_alone"
        return Phrase(words(plain(speaker.voice.say(key, label))))
    if name in (ROW, OUTCOME):
        return Phrase(words(label))
    if name == ENTRY and speaker.voice.locale.is_english and node and node.type.item and label.startswith("“"):
        return Phrase(words("those that it lists"))
    if name in (ENTRY, speaker.it) and name and speaker.voice.locale.is_english:
        return Phrase(words("that " if name == ENTRY and node and node.type.kind == "row" else "its ", text))
    if speaker.voice.locale.is_english and node and node.type != BOOL and speaker.labels.is_listed(name):
        return Phrase(words("the listed ", text))
    is_thing = node is not None and node.type.kind in ("record", "list")
    # Beside a character's own figures, another record's would be taken for more of them.
    is_mistakable = names_owner or (not is_thing and speaker.labels.you and speaker.labels.is_only_record(name))
    if name and owner_of(speaker, label, owner, node is not None and not is_mistakable, is_thing) is None:
        return Phrase(with_article(speaker, text, node) if node else text)
    whose = speaker.phrase(owner)
    # A second possessive, or one after a plural, is hard to read.
    is_one_name = name or (isinstance(owner, Field) and not any(word in plain(whose.text) for word in (" of ", "its ")))
    if (
        is_one_name
        and not plain(whose.text).endswith("s")
        and "'s " not in plain(whose.text)
        and plain(whose.text) != "Mine"
    ):
        return speaker.compose("expression.part", Binding.WHOLE, text, whose.text)
    is_only_row = speaker.labels.is_main_row(name) and speaker.labels.is_only_one_so_called(name, label)
    if speaker.voice.locale.is_english and is_only_row and node and " " in label and label[0] != "“":
        return Phrase(english.the(text))
    if speaker.voice.locale.is_english:
        return Phrase(words(english.the(text), " of ", whose.closed(Binding.WHOLE).text))
    return speaker.compose("expression.by_row", Binding.WHOLE, text, Operand(whose, Binding.LOOSE))


def _counted_by(speaker: Speaker, track: Expr) -> str | None:
    """ "Segments", for a track that ends at its record's field of that label."""
    limit = moving_maximum(speaker, track)
    found = speaker.part_in(unguarded(limit)) if limit else None
    return found[1] if found and english.is_plural(found[1]) else None


def with_article(speaker: Speaker, label: Words, node: Expr) -> Words:
    """A thing has one, and a quantity does not."""
    is_thing = node.type.kind in ("row", "record", "list", "map") or english.is_of_dice(plain(label))
    return english.the(label) if speaker.voice.locale.is_english and is_thing and node.type != BOOL else label


def moving_maximum(speaker: Speaker, track: Expr) -> Expr | None:
    """Where a track ends, if that is worked out from its owner's other fields."""
    track = unguarded(track)
    record = speaker.voice.ruleset.rules.get(track.args[0].type.name) if isinstance(track, Field) else None
    if not isinstance(track, Field) or not isinstance(record, Record):
        return None
    limit = record.limits.get(track.name, (None, None))[1]
    return substituted(limit.value, {ROW: unguarded(track.args[0])}) if limit and limit.value else None
