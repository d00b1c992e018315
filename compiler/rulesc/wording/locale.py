"""The compiler's own wording in one language."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import takewhile

import yaml

from ..diagnostics import Report, did_you_mean
from ..languages import own_name
from ..resources import PACKAGE
from ..runtime.format.scalars import Style
from ..source.yaml.tree import Entries, Scalar
from . import english
from .words import HOLE, AnyWords, Piece, Words, separated, words

_FOLDER = PACKAGE / "wording" / "locales"
_FIRST_RETIRED = "expression.same"
_PLACE = re.compile(r"\{(\d|is)\}")


@cache
def built_in(language: str) -> Mapping[str, str]:
    path = _FOLDER / f"{re.split('[-_]', language)[0]}.yaml"
    return yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)) if path.is_file() else {}


def printed_phrases() -> Mapping[str, str]:
    """The English ones that are still in use, which come before `_FIRST_RETIRED`."""
    return dict(takewhile(lambda pair: pair[0] != _FIRST_RETIRED, built_in("en").items()))


class Locale:
    """What neither the compiler nor the ruleset has in this language is given in English."""

    def __init__(self, language: str, supplied: Mapping[str, str]) -> None:
        self._texts = {**built_in("en"), **built_in(language), **supplied}
        if not built_in(language) and "style.language" not in supplied:
            self._texts["style.language"] = own_name(language)
        own = {**built_in(language), **supplied}
        self._own = own
        self.is_english = built_in(language) == built_in("en")
        self.has_idioms = not own or any(key.startswith("idiom.") for key in own)
        self._split: dict[str, list[str]] = {}
        self._plural = tuple(self._texts["verb.plural_endings"].split())
        self._singular = tuple(self._texts["verb.singular_endings"].split())
        signs = {name: self._texts[f"style.{name}"] for name in ("decimal", "die", "yes", "no", "none", "dice")}
        self.style = Style(language, **signs, units=())

    def __getitem__(self, key: str) -> str:
        return self._texts[key]

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def texts(self) -> dict[str, str]:
        """Each phrase that is printed, with the language that it is in."""
        keys = [key for key in printed_phrases() if not key.startswith(("prose.", "verb.plural", "verb.singular"))]
        english_ones = {self[key]: "en" for key in keys if key not in self._own}
        return english_ones | {self[key]: self.style.lang for key in keys if key in self._own}

    def say(self, key: str, *parts: AnyWords) -> Words:
        if key not in self._split:
            self._split[key] = _PLACE.split(self._texts[key])
        found: Words = []
        for index, chunk in enumerate(self._split[key]):
            if not index % 2:
                if chunk:
                    found.append(Piece(chunk))
            elif chunk == "is":
                found.append(Piece(self._verb(words(*parts[:1]))))
            else:
                part = parts[int(chunk)]
                found += [Piece(part)] if isinstance(part, str) else part
        return found

    def _verb(self, subject: Words) -> str:
        return self["verb.are" if self.is_many(subject) else "verb.is"]

    def is_many(self, subject: Words) -> bool:
        """Only a label can be plural, alone or with whose it is."""
        pieces = [piece.text for piece in subject if piece.mark != HOLE and piece.text.strip()]
        if self.is_english and pieces[:1] == ["the "]:
            pieces = pieces[1:2] if pieces[2:3] == [" of "] else pieces[1:]
        if self.is_english and pieces[1:2] == ["'s "]:
            pieces = pieces[2:]
        return len(pieces) == 1 and self.is_plural(pieces[0])

    def is_plural(self, label: str) -> bool:
        if self.is_english:
            return english.is_plural(label)
        return label.endswith(self._plural) and not label.endswith(self._singular)

    def listed(self, parts: Sequence[AnyWords], key: str = "list.and") -> Words:
        if len(parts) < 2:
            return words(parts[0] if parts else self["list.empty"])
        return self.say(key, separated(parts[:-1], ", "), parts[-1])


def check_phrases(manifest: Entries, languages: Sequence[str], report: Report) -> None:
    """A ruleset's `phrases` must be ones that the compiler has, with the same places to fill in."""
    known = built_in("en")
    supplied = manifest.entries("phrases")
    for language, phrases in supplied.pairs():
        if language.text not in languages:
            message = f"`{language.text}` is not among this ruleset's languages"
            report.error("unknown-language", message, language.span, did_you_mean(language.text, languages, "they are"))
        for key, text in phrases.pairs() if isinstance(phrases, Entries) else ():
            if key.text not in known:
                report.error(
                    "unknown-name",
                    f"the compiler has no phrase `{key.text}`",
                    key.span,
                    did_you_mean(key.text, known),
                )
            elif isinstance(text, Scalar) and (places_to_fill(text.text) != places_to_fill(known[key.text])):
                hint = f"in English it is `{known[key.text]}`"
                report.error(
                    "wrong-value", "this phrase must have the same `{0}` places as the compiler's own", text.span, hint
                )


def places_to_fill(text: str) -> set[str]:
    return set(_PLACE.findall(text)) - {"is"}
