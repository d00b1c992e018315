"""Wording in each language, and the warnings that keep translations from drifting apart."""

from __future__ import annotations

import re
from collections import defaultdict

from ..diagnostics import Note, Report, Span, did_you_mean, listing
from ..model.values import Wording, humanised
from ..source.ruleset import RulesetSource
from ..source.tree import Entries, Node, Scalar

_LANGUAGE = re.compile(r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,2}")
_THOUSANDS = re.compile(r"(?<=\d)[,.\s](?=\d{3}(?!\d))")
_DIGITS = re.compile(r"\d+")
_INTERPOLATION = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
_MOST_SHOWN = 2


def read_languages(manifest: Entries, report: Report) -> tuple[str, ...]:
    found: dict[str, str] = {}
    for node in manifest.items("languages"):
        assert isinstance(node, Scalar)
        if not _LANGUAGE.fullmatch(node.text):
            report.error(
                "wrong-value", f"`{node.text}` is not a language code", node.span, "write `en`, `ru` or `pt-BR`"
            )
        elif node.text.lower() in found:
            report.error("duplicate-id", f"`{node.text}` is listed twice", node.span)
        else:
            found[node.text.lower()] = node.text
    return tuple(found.values()) or ("en",)


class Wordings:
    def __init__(self, source: RulesetSource, languages: tuple[str, ...], report: Report) -> None:
        self.languages = languages
        self._source = source
        self._report = report
        # The wordings that lack a translation, by file and language.
        self._missing: dict[tuple[str, str], set[Span]] = defaultdict(set)
        # Where each language that the manifest does not list is first used.
        self._unknown_languages: dict[str, Span] = {}
        self._seen: dict[Node, dict[str, Scalar]] = {}

    def same(self, text: str) -> Wording:
        return Wording(dict.fromkeys(self.languages, text))

    def name(self, owner: Entries, fallback_id: str, key: str = "name") -> Wording:
        return self.literal(owner.get(key)) or self.same(humanised(fallback_id))

    def literal(self, node: Node | None) -> Wording | None:
        if node is None:
            return None
        if isinstance(node, Scalar):
            return self.same(_one_line(node.text))
        return Wording({language: _one_line(text.text) for language, text in self.by_language(node).items()})

    def by_language(self, node: Node, compares_braces: bool = True) -> dict[str, Scalar]:
        """Random results have a stricter check of what is in their braces, and so need none here."""
        if isinstance(node, Scalar):
            return dict.fromkeys(self.languages, node)
        if node not in self._seen:
            self._seen[node] = self._translations(node, compares_braces)
        return self._seen[node]

    def _translations(self, node: Node, compares_braces: bool) -> dict[str, Scalar]:
        given: dict[str, Scalar] = {}
        pairs = list(node.pairs()) if isinstance(node, Entries) else []
        errors = self._report.errors
        if not pairs or not all(isinstance(text, Scalar) for _, text in pairs):
            hint = "write text, or a text for each language; quote text that starts with a bracket"
            self._report.error("wrong-shape", "wording belongs here", node.span, hint)
        for key, text in pairs:
            if key.text not in self.languages and not self._source.inherits(node):
                self._report_unknown_language(key)
            if isinstance(text, Scalar):
                given[key.text] = text
        if errors == self._report.errors:
            for language in self.languages:
                if language not in given:
                    self._missing[node.file.path, language].add(node.span)
            if not self._source.inherits(node):
                self._compare(given, compares_braces)
        empty = Scalar("", "", node.file, node.start, node.end)
        fallback = given.get(self.languages[0]) or next(iter(given.values()), empty)
        return {language: given.get(language, fallback) for language in self.languages}

    def _report_unknown_language(self, key: Scalar) -> None:
        if _LANGUAGE.fullmatch(key.text):
            advice = "add it to `languages` in the manifest"
        else:
            advice = "put quotes around wording that has `: ` in it"
        message = f"`{key.text}` is not among this ruleset's languages, {listing(self.languages)}"
        # One fault in the manifest may be behind them all, so each language is reported once.
        first_use = self._unknown_languages.setdefault(key.text, key.span)
        self._report.error("unknown-language", message, first_use, did_you_mean(key.text, self.languages) or advice)

    def _compare(self, given: dict[str, Scalar], compares_braces: bool) -> None:
        (first_language, first), *others = given.items()
        for language, text in others:
            what = "interpolate different things"
            in_first, in_other = _interpolations(first.text), _interpolations(text.text)
            if in_first == in_other or not compares_braces:
                what = "hold different numbers"
                in_first, in_other = _numbers(first.text), _numbers(text.text)
            if in_first != in_other:
                sides = ((first_language, in_first - in_other), (language, in_other - in_first))
                hint = "; ".join(f"only `{side}` has {listing(sorted(extra))}" for side, extra in sides if extra)
                note = Note(f"the `{first_language}` wording", first.span)
                self._report.warn("translation-drift", f"these translations {what}", text.span, hint, note)

    def report_missing(self) -> None:
        """One warning for each file and language, so that a game halfway through translation stays readable."""
        for (_, language), found in self._missing.items():
            first, *others = sorted(found, key=lambda span: span.start)
            more = f", like {len(others)} more in this file" if others else ""
            notes = [Note("another is here", span) for span in others[:_MOST_SHOWN]]
            message = f"this wording has no `{language}` translation{more}"
            self._report.warn("missing-translation", message, first, f"add `{language}: ...`", *notes)


def _one_line(text: str) -> str:
    if "\n" not in text:
        return text
    return " ".join(line.strip() for line in text.split("\n") if line.strip())


def _interpolations(text: str) -> set[str]:
    return {"{" + inside.strip() + "}" for inside in _INTERPOLATION.findall(text) if inside}


def _numbers(text: str) -> set[str]:
    """Those that a wording spells out in digits, however it groups their thousands."""
    if not _DIGITS.search(text):
        return set()
    return set(_DIGITS.findall(_THOUSANDS.sub("", _INTERPOLATION.sub("", text))))
