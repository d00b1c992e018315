"""`rulesc translate`: lists what there is to translate, and writes it as a catalogue that keeps the work done."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..analysis.wordings import Use
from ..languages import gettext_plurals, plural_rules
from ..model.values import humanised
from ..runtime.format.plurals import takes_form
from ..source.files import FileReader
from ..source.ruleset import Original
from ..source.translations.catalogue import catalogue_path, read_catalogue
from ..source.translations.inline import id_key
from ..source.translations.originals import WordingPlace, original_text, places_in
from ..source.units import has_forms
from ..source.yaml.tree import Entries, Node
from ..wording.locale import built_in, printed_phrases
from .catalogues import source_languages
from .compiler import Compiled
from .result import TranslationProgress

if TYPE_CHECKING:
    from polib import POEntry

_SAMPLES = [*range(201), 1_000_000, Fraction(3, 2)]
_ABOUT_PHRASES = {
    "style.decimal": "The decimal mark.",
    "style.die": "The letter for a die, as in 2d6.",
    "style.language": "The name of your language, in itself.",
    "verb.is": "Fills {is} after a singular.",
    "verb.are": "Fills {is} after a plural.",
    "verb.plural_endings": "The endings by which a label is taken for a plural, with spaces between them.",
    "verb.singular_endings": "The endings that are singular all the same.",
    "prose.exploding": "The words for an exploding die, with commas between them. * stands for any ending.",
    "prose.qualifiers": "Likewise, words that change how dice are rolled. Dice beside one cannot be tapped.",
    "prose.counts": 'Likewise, words that count the dice after them, as in "two d6".',
    "prose.rates": 'Likewise, words that multiply the figure before them, as in "d6 + 1 per level".',
}
_ABOUT_ANY_PHRASE = "The compiler's own wording. Keep each {0} and {1}, in any order; {is} may be left out."
_ABOUT_ANY_IDIOM = f"Optional: translate every idiom, or none for a plainer wording of steps. {_ABOUT_ANY_PHRASE}"


class Translatable(NamedTuple):
    """One entry of a catalogue. `is_done` if any layer translates it, and `is_own` unless that is another file."""

    context: str
    text: str
    comment: str
    node: Node | None
    is_done: bool
    is_own: bool


def progress_of(compiled: Compiled, files: FileReader) -> Iterator[TranslationProgress]:
    """Of each language that a later layer adds, or that has a catalogue."""
    source = compiled.source
    for language in compiled.ruleset.languages:
        if language not in source.layers[0].languages or files.exists(catalogue_path(source, language)):
            wanted = list(wanted_in(compiled, language))
            yield TranslationProgress(source.id, language, sum(each.is_done for each in wanted), len(wanted))


def wanted_in(compiled: Compiled, language: str) -> Iterator[Translatable]:
    """All but the wording that is in that language in the rules themselves."""
    source, used = compiled.source, compiled.analysed.wordings
    languages = source_languages(source, language)
    seen: set[object] = set()

    def wanted(original: Original, context: str, text: str, comment: str, node: Node | None = None) -> Translatable:
        done = source.translations.get((original, language))
        is_own = done is None or (done.file.path.endswith(".po") and not source.inherits(done))
        return Translatable(context, text, comment, node, done is not None, is_own)

    for place in places_in(source):
        node = place.node
        if node.span not in used or node.span in seen or _is_written_in(compiled, node, language):
            continue
        text = original_text(node, languages)
        if not any(map(str.isalpha, text)) or (place.context, text) in seen:
            continue
        seen |= {node.span, (place.context, text)}
        if used[node.span] is Use.UNIT and _has_plurals(node):
            for form, numbers in _forms(language):
                comment = f"A unit. Give the form that follows such numbers as {numbers}."
                if (own := original_text(node, languages, form)) != text:
                    comment += f" In the original, that is “{own}”."
                yield wanted(node.span, f"{place.context} {form}", text, comment, node)
        else:
            yield wanted(node.span, place.context, text, _comment(compiled, place), node)
    for key in sorted(key for key in used if isinstance(key, str)):
        comment = "The label of whatever has this id and no name."
        yield wanted(key, key, humanised(key.removeprefix(id_key(""))), comment)
    if not built_in(language):
        supplied = source.manifest.entries("phrases").entries(language)
        for key, text in printed_phrases().items():
            if key not in supplied:
                usual = _ABOUT_ANY_IDIOM if key.startswith("idiom.") else _ABOUT_ANY_PHRASE
                yield wanted(f"phrase {key}", f"phrase {key}", text, _ABOUT_PHRASES.get(key, usual))


def _is_written_in(compiled: Compiled, node: Node, language: str) -> bool:
    """Wording that names no language is taken to be in the first one of the layer that wrote it."""
    if isinstance(node, Entries) and not has_forms(node):
        return language in node
    return compiled.source.writer_of(node.file).languages[0] == language


def _has_plurals(label: Node) -> bool:
    return has_forms(label) or (isinstance(label, Entries) and any(map(has_forms, label.values.values())))


def _forms(language: str) -> Iterator[tuple[str, str]]:
    """Each of its plural forms, with some numbers that take it."""
    left = _SAMPLES
    for form, condition in plural_rules(language).items():
        taken = [number for number in left if takes_form(condition, number)]
        left = [number for number in left if number not in taken]
        yield form, ", ".join(f"{float(number):.7g}" for number in taken[:4])
    yield "other", ", ".join(f"{float(number):.7g}" for number in left[:4])


def _comment(compiled: Compiled, place: WordingPlace) -> str:
    rule = compiled.ruleset.rules.get(place.rule)
    return rule.header.name.first if rule else compiled.ruleset.title.first


class RefreshedCatalogue(NamedTuple):
    path: Path
    text: str
    translated: int
    marked: int
    total: int


def refreshed(compiled: Compiled, language: str, files: FileReader) -> RefreshedCatalogue:
    """A translation whose original has changed is kept and marked. One that has lost its place is kept at the end."""
    import polib

    path = catalogue_path(compiled.source, language)
    old = read_catalogue(files, path).document if files.exists(path) else polib.POFile()
    wanted = [each for each in wanted_in(compiled, language) if each.is_own]
    current = {(each.context, each.text) for each in wanted}
    kept = {(entry.msgctxt or "", entry.msgid): entry for entry in old}
    spare = [entry for key, entry in kept.items() if key not in current and entry.msgstr]

    document = polib.POFile(wrapwidth=78)
    document.header = old.header
    document.metadata = _metadata(compiled, language) | old.metadata | {"Content-Type": "text/plain; charset=UTF-8"}
    for each in wanted:
        entry = kept.get((each.context, each.text)) or _carried_over(each, spare) or polib.POEntry()
        entry.msgctxt, entry.msgid, entry.comment, entry.obsolete = each.context, each.text, each.comment, False
        entry.occurrences = [_occurrence(each.node, compiled)] if each.node else []
        document.append(entry)
    translated, marked = len(document.translated_entries()), len(document.fuzzy_entries())
    for entry in spare:
        entry.obsolete, entry.occurrences = True, []
        document.append(entry)
    return RefreshedCatalogue(path, str(document), translated, marked, len(wanted))


def _carried_over(wanted: Translatable, spare: list[POEntry]) -> POEntry | None:
    """Takes out of `spare` the entry for the same place, or else for the same text elsewhere, and marks it."""
    entry = next((entry for entry in spare if entry.msgctxt == wanted.context), None)
    entry = entry or next((entry for entry in spare if entry.msgid == wanted.text), None)
    if entry is None:
        return None
    spare[:] = [other for other in spare if other is not entry]
    if not entry.fuzzy:
        entry.previous_msgctxt, entry.previous_msgid = entry.msgctxt, entry.msgid
        entry.flags.append("fuzzy")
    return entry


def _occurrence(node: Node, compiled: Compiled) -> tuple[str, str]:
    """A file in another ruleset goes by that ruleset's id, since its path differs from machine to machine."""
    writer = compiled.source.writer_of(node.file)
    name = Path(node.file.path).name
    if writer is not compiled.source and writer.path == writer.folder:
        name = f"{writer.id}/{name}"
    return name.replace(" ", "_"), str(node.span.position[0])


def _metadata(compiled: Compiled, language: str) -> dict[str, str]:
    return {
        "Project-Id-Version": f"{compiled.ruleset.id} {compiled.ruleset.version or ''}".strip(),
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": gettext_plurals(language),
    }
