"""Wording in each language, and the warnings that keep translations from drifting apart."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from enum import Enum, auto

from ..diagnostics import Note, Report, Span, did_you_mean, listing
from ..languages import likeliest_language
from ..model.values import Wording, humanised
from ..source.ruleset import Original, RulesetSource
from ..source.translations.inline import id_key
from ..source.units import has_forms
from ..source.yaml.equality import nodes_in
from ..source.yaml.tree import Entries, Node, Scalar
from ..syntax.figures import Figure, figures_in, new_figures
from ..syntax.results import split_ordinal

_LANGUAGE = re.compile(r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,2}")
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


class Use(Enum):
    """What a wording is, as far as its translation cares."""

    TEXT = auto()
    RESULT = auto()
    UNIT = auto()


def is_language(tag: str) -> bool:
    return bool(_LANGUAGE.fullmatch(tag))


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
        self.used: dict[Original, Use] = {}
        # As `Ruleset.texts`.
        self.texts: dict[str, dict[str, str]] = {language: {} for language in languages}

    def same(self, text: str) -> Wording:
        return Wording(dict.fromkeys(self.languages, text))

    def name(self, owner: Entries, fallback_id: str, key: str = "name") -> Wording:
        return self.literal(owner.get(key)) or self.of_id(fallback_id)

    def of_id(self, name: str) -> Wording:
        """The label of something that has no name."""
        self.used[id_key(name)] = Use.TEXT
        added = self._added(id_key(name))
        texts = {language: _one_line(text.text) for language, text in added.items() if isinstance(text, Scalar)}
        for language in self.languages:
            text = texts.get(language, humanised(name))
            self._note(
                language, text, language if language in texts else likeliest_language(text, [*self.languages, "en"])
            )
        return Wording({language: texts.get(language, humanised(name)) for language in self.languages})

    def translated_ids(self) -> dict[str, Wording]:
        keys = (original for original, _ in self._source.translations if isinstance(original, str))
        names = (key.removeprefix(id_key("")) for key in keys if key.startswith(id_key("")) and key in self.used)
        return {name: self.of_id(name) for name in list(names)}

    def literal(self, node: Node | None) -> Wording | None:
        if node is None:
            return None
        return Wording({language: _one_line(text.text) for language, text in self.by_language(node).items()})

    def by_language(self, node: Node, compares_braces: bool = True) -> dict[str, Scalar]:
        """Random results have a stricter check of what is in their braces, and so need none here."""
        self.used[node.span] = Use.TEXT if compares_braces else Use.RESULT
        if node not in self._seen:
            if isinstance(node, Scalar) and not self._source.translations:
                texts = dict.fromkeys(self.languages, node)
            else:
                texts = self._translations(node, compares_braces)
            self._seen[node] = texts
            for language, text in texts.items():
                self._note(language, text.text, self._written_in(text, node, language))
        return self._seen[node]

    def _written_in(self, text: Scalar, node: Node, wanted: str) -> str:
        """`text` is what `node` gives for the language `wanted`."""
        if text is node:
            return likeliest_language(text.text, [*self._source.writer_of(node.file).languages, *self.languages])
        return (
            next((tag for tag, each in node.values.items() if each is text), wanted)
            if isinstance(node, Entries)
            else wanted
        )

    def _note(self, language: str, text: str, written_in: str) -> None:
        if self.texts[language].get(text) != language:
            self.texts[language][text] = written_in

    def of_unit(self, label: Node) -> dict[str, tuple[str, Node]]:
        """A label or its plural forms for each language, with the language that it is written in, if that is known."""
        self.used[label.span] = Use.UNIT
        given = self._added(label.span)
        if isinstance(label, Entries) and not has_forms(label) and label.keys:
            given = self._written(label) | given
            self._note_missing(label, given)
            first = self.languages[0] if self.languages[0] in given else next(iter(given))
            fallback = first, given[first]
        else:
            fallback = self._source.writer_of(label.file).languages[0], label
        found = {tag: (tag, given[tag]) if tag in given else fallback for tag in self.languages}
        for language, (written_in, forms) in found.items():
            for form in (each for each in nodes_in(forms) if isinstance(each, Scalar)):
                self._note(language, form.text, likeliest_language(form.text, [written_in, *self.languages]))
        return found

    def only_given(self, node: Node | None) -> dict[str, Scalar]:
        """For a value that may be by language, where no language stands in for another."""
        given = self._written(node) if isinstance(node, Entries) else dict.fromkeys(self.languages, node)
        return {tag: text for tag, text in given.items() if isinstance(text, Scalar) and tag in self.languages}

    def _added(self, original: Original) -> dict[str, Node]:
        """What later layers and catalogues have added."""
        translations = self._source.translations
        return {tag: translations[original, tag] for tag in self.languages if (original, tag) in translations}

    def _written(self, node: Entries) -> dict[str, Node]:
        for key in node.keys.values():
            if key.text not in self.languages and not self._source.inherits(key):
                self._report_unknown_language(key)
        return dict(node.values)

    def _note_missing(self, node: Node, given: Container[str]) -> None:
        for language in self.languages:
            if language not in given:
                self._missing[node.file.path, language].add(node.span)

    def _translations(self, node: Node, compares_braces: bool) -> dict[str, Scalar]:
        errors = self._report.errors
        written = dict.fromkeys(self.languages, node) if isinstance(node, Scalar) else {}
        given = {tag: text for tag, text in written.items() if isinstance(text, Scalar)}
        if isinstance(node, Entries):
            given = {tag: text for tag, text in self._written(node).items() if isinstance(text, Scalar)}
        if not given or (isinstance(node, Entries) and len(given) < len(node.keys)):
            hint = "write text, or a text for each language; quote text that starts with a bracket"
            self._report.error("wrong-shape", "wording belongs here", node.span, hint)
        is_sound = errors == self._report.errors
        if is_sound and isinstance(node, Entries) and not self._source.inherits(node):
            self._compare(given, compares_braces)
        empty = Scalar("", "", node.file, node.start, node.end)
        fallback = given.get(self.languages[0]) or next(iter(given.values()), empty)
        for language, text in self._added(node.span).items():
            if isinstance(text, Scalar) and self._may_translate(text, fallback, given, compares_braces):
                given[language] = text
        if is_sound:
            self._note_missing(node, given)
        return {language: given.get(language, fallback) for language in self.languages}

    def _may_translate(self, text: Scalar, original: Scalar, others: dict[str, Scalar], compares_braces: bool) -> bool:
        """A translation that stands apart from its original may not change what the rule shows."""
        # A result rolls each of its braces, so there it also matters how often one comes.
        wanted, found = (_braces_in(each.text, counts=not compares_braces) for each in (original, text))
        known = [figure for each in dict.fromkeys((original, *others.values())) for figure in figures_in(each.text)]
        if wanted != found:
            problem = "does not interpolate the same things"
            hint = f"it must have {listing(sorted(wanted.elements()))}" if wanted else "it must have no braces"
        elif not compares_braces and (mistake := _wrong_ordinal(text.text, wanted)):
            problem, hint = (
                f"has `{mistake}` twice, or the original has fewer such rolls",
                "number them from 1, each once",
            )
        elif strange := _only_in(figures_in(text.text), known):
            problem, hint = (
                "has a number, a sign or dice that the original lacks",
                f"take out {listing(sorted(strange))}",
            )
        else:
            return True
        note = Note("the original is here", original.span)
        self._report.warn("translation-drift", f"this translation {problem}, so it is not used", text.span, hint, note)
        return False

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
                ours, theirs = figures_in(first.text), figures_in(text.text)
                in_first, in_other = _only_in(ours, theirs), _only_in(theirs, ours)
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
            self._report.warn(
                "missing-translation", message, first, f"add `{language}: ...`, or use `rulesc translate`", *notes
            )


def _one_line(text: str) -> str:
    if "\n" not in text:
        return text
    return " ".join(line.strip() for line in text.split("\n") if line.strip())


def _interpolations(text: str) -> set[str]:
    return {"{" + inside.strip() + "}" for inside in _INTERPOLATION.findall(text) if inside}


def _braces_in(text: str, counts: bool) -> Counter[str]:
    """A brace with no partner counts too."""
    insides = (split_ordinal(inside)[0] if counts else inside for inside in _INTERPOLATION.findall(text) if inside)
    found = ["{" + "".join(inside.split()) + "}" for inside in insides]
    found += [sign for sign in _INTERPOLATION.sub(lambda match: "{" if match[0] == "{}" else "", text) if sign in "{}"]
    return Counter(found if counts else set(found))


def _wrong_ordinal(text: str, original: Counter[str]) -> str | None:
    seen = set()
    for inside, ordinal in map(split_ordinal, _INTERPOLATION.findall(text)):
        brace = "{" + "".join(inside.split()) + "}"
        if ordinal is not None and ((brace, ordinal) in seen or not 1 <= ordinal <= original[brace]):
            return f"{brace[:-1]}#{ordinal}}}"
        seen.add((brace, ordinal))
    return None


def _only_in(figures: Sequence[Figure], others: Sequence[Figure]) -> set[str]:
    return set(map(str, new_figures(figures, others)))
