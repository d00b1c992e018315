"""The document tree that Markdown, HTML, PDF and the terminal all render. Nothing in it is escaped yet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby, repeat
from typing import NamedTuple, TypeAlias, TypeVar

from ..model.looks import Asset, Looks
from ..wording.dice.typed import DiceFinder
from ..wording.words import Link, PageLink, Piece, Words, after, marked, separated, words
from .sheets.parts import Sheet

T = TypeVar("T")


class Paragraph(NamedTuple):
    """`role` is "", "needs" for what leads into the steps, "formula", or "small"."""

    text: Words
    role: str = ""


class Listing(NamedTuple):
    """`role` is "", or "options" for those of a choice."""

    items: Sequence[Sequence[PageBlock]]
    numbered: bool = False
    start: int = 1
    role: str = ""


class Tabular(NamedTuple):
    """`numeric` says, for each column, whether it is set flush right.

    `role` is "", or "scores" for one centred row of figures.
    `over`, unless it is empty, has for each column the heading that it shares with its neighbours, or "".
    `notes`, unless it is empty, has for each row what is said about it. There is no table among that.
    """

    header: Sequence[Words]
    rows: Sequence[Sequence[Words]]
    numeric: Sequence[bool]
    caption: Words | None = None
    role: str = ""
    over: Sequence[str] = ()
    notes: Sequence[Sequence[PageBlock]] = ()
    # The heading of the notes, for where they need a column.
    notes_title: str = ""

    def as_listing(self) -> Listing:
        """For where no table can stand. Each line is led by the cell that names its row."""
        titles = [words(f"{over} " if over else "", title) for title, over in zip(self.header, self.over or repeat(""))]
        lines = (
            words(
                marked(words(name, ":"), "strong"),
                " ",
                separated((words(after("", title, " "), cell) for title, cell in zip(titles[1:], cells)), "; "),
            )
            for name, *cells in self.rows
        )
        return Listing([[Paragraph(line), *note] for line, note in zip(lines, self.notes or repeat(()))])


class Bar(NamedTuple):
    label: str
    # The bar's length, as a share of the longest.
    share: Fraction
    figure: str


class Chart(NamedTuple):
    caption: Words
    bars: Sequence[Bar]


class Picture(NamedTuple):
    file: Asset
    caption: Words


class Aside(NamedTuple):
    """`role` is "example", "note", "house", or "box" for one that an editor wrote."""

    role: str
    blocks: Sequence[PageBlock]


class Section(NamedTuple):
    """`rule` is the id of the rule that it is about.

    A rule may have a section on several pages. Links to it lead to the one in its chapter, which `is_home`.
    The title of one that `is_run_in` is no heading, but the first sentence of its text.
    `role` is "", "entry", "subheading" for a heading in prose, "change" for one in the list of house rules, or
    "small" for a run-in one in small type.
    `places` are the links that lead to one on a page at the back. A source has one for each of its rules.
    """

    title: Words
    blocks: Sequence[PageBlock]
    rule: str = ""
    is_home: bool = False
    is_run_in: bool = False
    role: str = ""
    places: Sequence[PageLink] = ()

    @property
    def links(self) -> Sequence[Link]:
        """All that lead here."""
        return [self.rule] if self.is_home else self.places

    @property
    def name(self) -> str:
        """What a list of contents calls it."""
        return self.title[0].text

    def as_running_text(self) -> list[PageBlock]:
        if self.blocks and isinstance(first := self.blocks[0], Paragraph) and not first.role:
            return [Paragraph(words(self.title, " ", first.text)), *self.blocks[1:]]
        return [Paragraph(self.title, self.role), *self.blocks]


PageBlock: TypeAlias = Paragraph | Listing | Tabular | Chart | Aside | Section | Sheet | Picture


class Page(NamedTuple):
    """`stem` is a safe name for its file, which no other page of the book has."""

    stem: str
    title: str
    blocks: Sequence[PageBlock]
    # It only says that there is nothing to list.
    is_empty: bool = False
    # What its marks mean, for a page that is used without the book.
    legend: Sequence[PageBlock] = ()

    @property
    def link(self) -> PageLink:
        return PageLink(self.stem)


class Book(NamedTuple):
    """The first page is the contents. `front` is what that page says besides listing the others.

    `texts` has the wording that it is made of, by the language that this is written in.
    """

    title: str
    language: str
    front: Sequence[PageBlock]
    pages: Sequence[Page]
    phrases: dict[str, str]
    looks: Looks
    index_entries: Sequence[Piece]
    dice_finder: DiceFinder
    texts: Mapping[str, set[str]]
    # What each mark is called, by its link, since a sign such as § tells a listener nothing.
    mark_names: dict[Link, str]

    def page(self, stem: str) -> Page:
        return next(page for page in self.pages if page.stem == stem)


def sections_in(blocks: Iterable[PageBlock]) -> Iterator[Section]:
    for block in blocks:
        if isinstance(block, Section):
            yield block
            yield from sections_in(block.blocks)


def pictures_in(blocks: Iterable[PageBlock]) -> Iterator[Asset]:
    for block in blocks:
        if isinstance(block, Picture):
            yield block.file
        elif isinstance(block, Section | Aside):
            yield from pictures_in(block.blocks)
        elif isinstance(block, Listing):
            yield from pictures_in(inner for item in block.items for inner in item)
        elif isinstance(block, Tabular):
            yield from pictures_in(inner for note in block.notes for inner in note)


def shared_headings(over: Sequence[str]) -> list[tuple[str, int]]:
    """Each heading of a table's `over`, with the number of columns under it."""
    return [(title, len(list(run))) for title, run in groupby(over)]


def target_of(link: Link, targets: Mapping[Link, T]) -> T | None:
    """A link to a part of a page that the page does not have leads to its top."""
    if isinstance(link, PageLink) and link not in targets:
        link = PageLink(link.stem)
    return targets.get(link)
