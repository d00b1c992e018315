"""The text of every file that a build writes for one ruleset."""

from __future__ import annotations

from ..compare.difference import Difference
from ..export.documents import Exporter, as_text
from ..filenames import Stems, safe_stem
from ..model.rules import Table
from ..reference.book import build_book
from ..reference.html import html_page
from ..reference.markdown import markdown_pages
from ..targets.python.naming import module_name
from ..wording.locale import Locale
from .casts import with_casts
from .evaluating import Checked


def python_files(checked: Checked, package: str) -> dict[str, str]:
    folder = f"python/{package}/{module_name(checked.ruleset.id)}"
    return {f"{folder}/{'/'.join(path)}.py": text for path, text in checked.live.files().items()}


def json_files(checked: Checked) -> dict[str, str]:
    ruleset = checked.ruleset
    exporter, folder, stems = Exporter(ruleset), f"json/{safe_stem(ruleset.id)}", Stems()
    files = {f"{folder}/ruleset.json": as_text(exporter.whole(), 4) + "\n"}
    # In the order of their ids, so that which of two like names keeps its own does not depend on the chapters.
    for name, rule in sorted(ruleset.rules.items()):
        if isinstance(rule, Table):
            files[f"{folder}/tables/{stems.claim(name)}.json"] = as_text(exporter.flat(rule), 2) + "\n"
    return files


def page_files(checked: Checked, difference: Difference | None) -> dict[str, str]:
    ruleset = checked.ruleset
    folder = safe_stem(ruleset.id)
    names = {
        f"{safe_stem(language)}.html": Locale(language, ruleset.phrases.get(language, {}))["style.language"]
        for language in ruleset.languages
    }
    files: dict[str, str] = {}
    results = with_casts(checked.live, checked.results)
    for language, page in zip(ruleset.languages, names):
        book = build_book(ruleset, language, results, difference)
        files |= {
            f"markdown/{folder}/{safe_stem(language)}/{name}": text for name, text in markdown_pages(book).items()
        }
        files[f"html/{folder}/{page}"] = html_page(
            book, {other: name for other, name in names.items() if other != page}
        )
    return files
