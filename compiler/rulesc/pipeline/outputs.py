"""The text of every file that a build writes for one ruleset."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence

from ..compare.difference import Difference
from ..export.documents import Exporter, as_text
from ..filenames import Stems, safe_stem
from ..model.rules import Ruleset, Table
from ..reference.book import build_book
from ..reference.document import Book, pictures_in
from ..reference.html import Edition, html_page
from ..reference.markdown import markdown_pages, picture_path
from ..targets.javascript.bundle import page_script
from ..targets.javascript.data import write_data
from ..targets.javascript.module import Game
from ..targets.javascript.package import folder_name, game_files
from ..targets.javascript.routines import write_routines
from ..targets.python.naming import module_name
from ..wording.locale import Locale
from .casts import with_casts
from .evaluating import Checked


def python_files(checked: Checked, package: str) -> dict[str, str]:
    folder = f"python/{package}/{module_name(checked.ruleset.id)}"
    return {f"{folder}/{'/'.join(path)}.py": text for path, text in checked.live.files().items()}


def javascript_game(checked: Checked) -> Game:
    """All but its public functions, which a page does without."""
    lowered = checked.live.lowered
    game = Game(lowered.program, lowered.descriptions)
    write_data(game)
    write_routines(game, lowered.odds, lowered.explanations)
    return game


def javascript_files(game: Game) -> dict[str, str]:
    return {f"javascript/{folder_name(game.ruleset.id)}/{path}": text for path, text in game_files(game).items()}


def json_files(checked: Checked) -> dict[str, str]:
    ruleset = checked.ruleset
    exporter, folder, stems = Exporter(ruleset), f"json/{safe_stem(ruleset.id)}", Stems()
    files = {f"{folder}/ruleset.json": as_text(exporter.whole(), 4) + "\n"}
    # In the order of their ids, so that which of two like names keeps its own does not depend on the chapters.
    for name, rule in sorted(ruleset.rules.items()):
        if isinstance(rule, Table):
            files[f"{folder}/tables/{stems.claim(name)}.json"] = as_text(exporter.flat(rule), 2) + "\n"
    return files


def markdown_files(ruleset: Ruleset, books: Sequence[Book]) -> dict[str, str | bytes]:
    folder = f"markdown/{safe_stem(ruleset.id)}"
    files: dict[str, str | bytes] = {}
    for book in books:
        files |= {f"{folder}/{safe_stem(book.language)}/{name}": text for name, text in markdown_pages(book).items()}
        pictures = [book.looks.cover, *(picture for page in book.pages for picture in pictures_in(page.blocks))]
        files |= {f"{folder}/{picture_path(picture)}": picture.data for picture in pictures if picture}
    return files


def html_files(game: Game, books: Sequence[Book]) -> dict[str, str]:
    ruleset, script = game.ruleset, page_script(game)
    editions = [
        Edition(tag, f"{safe_stem(tag)}.html", Locale(tag, ruleset.phrases.get(tag, {}))["style.language"])
        for tag in ruleset.languages
    ]
    return {
        f"html/{safe_stem(ruleset.id)}/{edition.file}": html_page(
            book, [each for each in editions if each != edition], script
        )
        for edition, book in zip(editions, books)
    }


def files_of(
    checked: Checked, changes: Callable[[], Difference | None], package: str, outputs: Collection[str]
) -> dict[str, str | bytes]:
    """Those of the `outputs` that are asked for."""
    ruleset = checked.ruleset
    files: dict[str, str | bytes] = {}
    books: list[Book] = []
    if "python" in outputs:
        files |= python_files(checked, package)
    if "json" in outputs:
        files |= json_files(checked)
    if "markdown" in outputs or "html" in outputs:
        results, difference = with_casts(checked.live, checked.results), changes()
        books = [build_book(ruleset, language, results, difference) for language in ruleset.languages]
    if "markdown" in outputs:
        files |= markdown_files(ruleset, books)
    if "html" in outputs or "javascript" in outputs:
        game = javascript_game(checked)
        if "html" in outputs:
            files |= html_files(game, books)
        if "javascript" in outputs:
            files |= javascript_files(game)
    return files
