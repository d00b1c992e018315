"""The text of every file that a build writes for one ruleset."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Self

from ..compare.difference import Difference
from ..export.documents import Exporter, as_text
from ..filenames import Stems, safe_stem
from ..lowering import Lowered
from ..model.rules import Ruleset, Table
from ..model.visibility import run_by_the_page
from ..reference.book import build_book
from ..reference.document import Book, pictures_in
from ..reference.html import Edition, html_page
from ..reference.markdown import markdown_pages, picture_path
from ..targets.javascript.bundle import page_script
from ..targets.javascript.data import write_data
from ..targets.javascript.module import Game
from ..targets.javascript.public import game_files
from ..targets.javascript.routines import write_routines
from ..targets.packages import folder_name
from ..targets.python.layout import Path
from ..targets.python.naming import module_name
from ..wording.locale import Locale
from .casts import Casts
from .forking import Task
from .made import Order
from .trials import Trials


class Rendering(ExitStack):
    """What needs no example's result is begun at once, on other cores if `is_forked`."""

    def __init__(self, trials: Trials, order: Order, is_forked: bool) -> None:
        super().__init__()
        self._trials = trials
        self._live = trials.whole
        self._order = order
        self._is_forked = is_forked
        self._has_pages = "markdown" in order.outputs or "html" in order.outputs
        if is_forked and trials.runs_all:
            # Both tasks need these, so they are lowered before those part.
            _ = self._live.lowered.program
            if self._has_pages or "python" in order.outputs:
                _ = self._live.lowered.explanations
        self._javascript = self.enter_context(Task(self._make_javascript, is_forked))

    def __enter__(self) -> Self:
        try:
            self._trials.working.load()
        except BaseException:
            self.close()
            raise
        self._explained = self.enter_context(Task(self._make_explained, self._is_forked))
        return self

    def _make_javascript(self) -> tuple[dict[str, str], str]:
        """The package's files, and the script of the pages."""
        wanted, lowered, ruleset = self._order.outputs, self._live.lowered, self._live.ruleset
        script = page_script(_in_javascript(lowered.cut_down_to(run_by_the_page(ruleset)))) if "html" in wanted else ""
        files = game_files(_in_javascript(lowered)) if "javascript" in wanted else {}
        return {f"javascript/{folder_name(ruleset.id)}/{path}": text for path, text in files.items()}, script

    def _make_explained(self) -> tuple[dict[Path, str], Casts]:
        files = self._live.wording_files() if "python" in self._order.outputs else {}
        casts = self._trials.casts() if self._has_pages else {}
        return files, casts

    def files(self, printed: Ruleset, changes: Callable[[], Difference | None]) -> dict[str, str | bytes]:
        """`printed` is the ruleset as the pages word it."""
        live, (wanted, package) = self._live, self._order
        ruleset = live.ruleset
        files: dict[str, str | bytes] = {**json_files(ruleset)} if "json" in wanted else {}
        difference = changes() if self._has_pages else None
        explained, casts = self._explained.result()
        if "python" in wanted:
            folder = f"python/{package}/{module_name(ruleset.id)}"
            files |= {f"{folder}/{'/'.join(path)}.py": text for path, text in (live.rule_files() | explained).items()}
        books = []
        if self._has_pages:
            results = self._trials.conclude(casts)
            books = [build_book(printed, tag, results, difference) for tag in ruleset.languages]
        if "markdown" in wanted:
            files |= markdown_files(ruleset, books)
        javascript, script = self._javascript.result()
        return {**files, **javascript, **(html_files(ruleset, books, script) if "html" in wanted else {})}


def _in_javascript(lowered: Lowered) -> Game:
    game = Game(lowered.program, lowered.descriptions)
    write_data(game)
    write_routines(game, lowered.odds, lowered.explanations)
    return game


def json_files(ruleset: Ruleset) -> dict[str, str]:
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


def html_files(ruleset: Ruleset, books: Sequence[Book], script: str) -> dict[str, str]:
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
