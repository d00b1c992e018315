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


class Wordings:
    def __init__(self, source: RulesetSource, report: Report) -> None:
        self._source = source
        self.report = report
        self._missing: dict[tuple[str, str], dict[Span, None]] = defaultdict(dict)
        self._strangers: dict[str, Span] = {}
        self._seen: dict[Node, dict[str, Scalar]] = {}
        self.languages = self._read_languages()

    def _read_languages(self) -> tuple[str, ...]:
        found: dict[str, str] = {}
        for node in self._source.manifest.items("languages"):
            assert isinstance(node, Scalar)
            if not _LANGUAGE.fullmatch(node.text):
                self.report.error(
                    "wrong-value", f"`{node.text}` is not a language code", node.span, "write `en`, `ru` or `pt-BR`"
                )
            elif node.text.lower() in found:
                self.report.error("duplicate-id", f"`{node.text}` is listed twice", node.span)
            else:
                found[node.text.lower()] = node.text
        return tuple(found.values()) or ("en",)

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

    def by_language(self, node: Node) -> dict[str, Scalar]:
        if isinstance(node, Scalar):
            return dict.fromkeys(self.languages, node)
        if node not in self._seen:
            self._seen[node] = self._translations(node)
        return self._seen[node]

    def _translations(self, node: Node) -> dict[str, Scalar]:
        given: dict[str, Scalar] = {}
        pairs = list(node.pairs()) if isinstance(node, Entries) else []
        errors = self.report.errors
        if not pairs or not all(isinstance(text, Scalar) for _, text in pairs):
            hint = "write text, or a text for each language; quote text that starts with a bracket"
            self.report.error("wrong-shape", "wording belongs here", node.span, hint)
        for key, text in pairs:
            if key.text not in self.languages and not self._source.inherits(node):
                hint = did_you_mean(key.text, self.languages) or (
                    "add it to `languages` in the manifest"
                    if _LANGUAGE.fullmatch(key.text)
                    else "put quotes around wording that has `: ` in it"
                )
                message = f"`{key.text}` is not among this ruleset's languages, {listing(self.languages)}"
                # One fault in the manifest may be behind them all, so each language is reported once.
                self.report.error("unknown-language", message, self._strangers.setdefault(key.text, key.span), hint)
            if isinstance(text, Scalar):
                given[key.text] = text
        fallback = given.get(self.languages[0]) or next(
            iter(given.values()), Scalar("", "", node.file, node.start, node.end)
        )
        if errors == self.report.errors:
            for language in self.languages:
                if language not in given:
                    self._missing[node.file.path, language][node.span] = None
            if not self._source.inherits(node):
                self._compare(given)
        return {language: given.get(language, fallback) for language in self.languages}

    def _compare(self, given: dict[str, Scalar]) -> None:
        (first_language, first), *others = given.items()
        for language, text in others:
            for what, mine, theirs in zip(
                ("interpolate different things", "hold different numbers"), _facts(first.text), _facts(text.text)
            ):
                if mine != theirs:
                    sides = ((first_language, mine - theirs), (language, theirs - mine))
                    hint = "; ".join(f"only `{side}` has {listing(sorted(extra))}" for side, extra in sides if extra)
                    note = Note(f"the `{first_language}` wording", first.span)
                    self.report.warn("translation-drift", f"these translations {what}", text.span, hint, note)
                    break

    def report_missing(self) -> None:
        """One warning for each file and language, so that a game halfway through translation stays readable."""
        for (_, language), found in self._missing.items():
            first, *others = sorted(found, key=lambda span: span.start)
            more = f", like {len(others)} more in this file" if others else ""
            notes = [Note("another is here", span) for span in others[:_MOST_SHOWN]]
            message = f"this wording has no `{language}` translation{more}"
            self.report.warn("missing-translation", message, first, f"add `{language}: ...`", *notes)


def _one_line(text: str) -> str:
    return " ".join(filter(None, (line.strip() for line in text.split("\n")))) if "\n" in text else text


def _facts(text: str) -> tuple[set[str], set[str]]:
    """What a wording interpolates, and the numbers that it spells out in digits."""
    paths = set()
    if "{" in text:
        paths = {f"{{{path.strip()}}}" for path in _INTERPOLATION.findall(text) if path}
        text = _INTERPOLATION.sub("", text)
    return paths, set(_DIGITS.findall(_THOUSANDS.sub("", text))) if _DIGITS.search(text) else set()
