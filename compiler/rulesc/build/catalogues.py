"""Matches the entries of a layer's `.po` files with the wording that they translate."""

from __future__ import annotations

from collections import defaultdict

from ..diagnostics import Fault, Note, Report, listing
from ..languages import PLURAL_FORMS
from ..source.files import FileReader
from ..source.ruleset import Original, RulesetSource
from ..source.translations.catalogue import Catalogue, CatalogueEntry, catalogue_path, read_catalogue
from ..source.translations.originals import WordingPlace, original_text, places_in
from ..source.yaml.tree import Entries, Scalar
from ..syntax.figures import figures_in, new_figures
from ..wording.locale import built_in, places_to_fill

_REFRESH = "run `rulesc translate`, and go over the entries that it marks"


def add_catalogues(files: FileReader, source: RulesetSource, report: Report) -> None:
    """Adds to the source's translations."""
    for language in source.languages:
        path = catalogue_path(source, language)
        if files.exists(path):
            try:
                catalogue = read_catalogue(files, path)
            except Fault as fault:
                report.add(fault.diagnostic)
                continue
            source.files = [*source.files, catalogue.file]
            _Matcher(source, language, report).add(catalogue)


def source_languages(source: RulesetSource, language: str) -> list[str]:
    """Those to translate from, the game's own first."""
    return [tag for layer in source.layers for tag in layer.languages if tag != language]


class _Matcher:
    def __init__(self, source: RulesetSource, language: str, report: Report) -> None:
        self._source = source
        self._language = language
        self._report = report
        self._languages = source_languages(source, language)
        self._places: dict[str, list[WordingPlace]] = defaultdict(list)
        for place in places_in(source):
            self._places[place.context].append(place)

    def add(self, catalogue: Catalogue) -> None:
        forms: dict[Original, Entries] = {}
        for entry in catalogue.entries:
            unit, _, form = entry.context.rpartition(" ")
            if entry.context.startswith("units.") and form in PLURAL_FORMS:
                for original in self._originals(entry._replace(context=unit)):
                    label = forms.setdefault(original, Entries(False, *entry.text.span))
                    label.put(Scalar(form, "", *entry.text.span), entry.text)
            else:
                for original in self._originals(entry):
                    self._source.translations[original, self._language] = entry.text
        for original, label in forms.items():
            if "other" in label:
                self._source.translations[original, self._language] = label

    def _originals(self, entry: CatalogueEntry) -> list[Original]:
        """None, with no warning, for what the ruleset no longer has."""
        if entry.context.startswith("phrase "):
            return self._phrase(entry)
        if entry.context.startswith("id "):
            return [] if self._is_fuzzy(entry) else [entry.context]
        places = self._places.get(entry.context, [])
        found = [place for place in places if original_text(place.node, self._languages) == entry.original]
        if places and not found:
            notes = [Note("the original is now this", places[0].node.span)] if len(places) == 1 else []
            self._stale("the original of this translation has changed, so it is not used", entry, _REFRESH, *notes)
        if not found or self._is_fuzzy(entry):
            return []
        return [place.node.span for place in found]

    def _phrase(self, entry: CatalogueEntry) -> list[Original]:
        english = built_in("en").get(entry.context.removeprefix("phrase "))
        if english is None or self._is_fuzzy(entry):
            return []
        # The compiler's English may be reworded in any release. While the places are the same, so is the sense.
        if places_to_fill(entry.text.text) != places_to_fill(english):
            message = "this phrase does not have the same `{0}` places as the compiler's own, so it is not used"
            self._report.warn("translation-drift", message, entry.text.span, f"in English it is `{english}`")
            return []
        if strange := new_figures(figures_in(entry.text.text), figures_in(english)):
            message = f"this phrase has {listing(map(str, strange))}, which the compiler's own lacks, so it is not used"
            self._report.warn("translation-drift", message, entry.text.span, f"in English it is `{english}`")
            return []
        return [entry.context]

    def _is_fuzzy(self, entry: CatalogueEntry) -> bool:
        if entry.is_fuzzy:
            hint = "go over it, and clear its mark, which is `fuzzy` in the file and “Needs work” in Poedit"
            self._stale("this translation is marked as needing work, so it is not used", entry, hint)
        return entry.is_fuzzy

    def _stale(self, message: str, entry: CatalogueEntry, hint: str, *notes: Note) -> None:
        self._report.warn("stale-translation", message, entry.text.span, hint, *notes)
