"""Reads a translator's `ID.LANG.po`."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ...diagnostics import Fault, SourceFile, Span
from ...filenames import safe_stem
from ..files import FileReader
from ..ruleset import RulesetSource
from ..text import decoded, tidy, unicode_encoding
from ..yaml.tree import Scalar

if TYPE_CHECKING:
    from polib import POEntry, POFile

_STRING = r'"(?:[^"\\]|\\[\\"abfnrtv0-7x])*"'
_KEYWORD = re.compile(r"msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?")
# `mark` makes it part of an obsolete entry, or the earlier original of a changed one.
_LINE = re.compile(rf"(?P<mark>#~\|?|#\|)?\s*(?P<keyword>{_KEYWORD.pattern})?(?P<strings>(?:\s*{_STRING})*)\s*(?:#.*)?")
_BYTES = re.compile(r"\\\\|(?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+")
_CHARSET = re.compile(rb'"Content-Type:[^"]*charset=([\w.:-]+)')
# What may come next. An entry ends with its `msgstr`.
_FOLLOWERS = {
    "msgctxt": ("msgid",),
    "msgid": ("msgstr", "msgid_plural"),
    "msgid_plural": ("msgstr[]",),
    "msgstr": ("msgctxt", "msgid"),
    "msgstr[]": ("msgstr[]", "msgctxt", "msgid"),
}


class CatalogueEntry(NamedTuple):
    context: str
    original: str
    text: Scalar
    is_fuzzy: bool


class Catalogue(NamedTuple):
    """`entries` are those that have a translation. `document` is all of it, with the translator's own comments."""

    file: SourceFile
    entries: list[CatalogueEntry]
    document: POFile


def catalogue_path(source: RulesetSource, language: str) -> Path:
    return source.folder / f"{safe_stem(source.id)}.{language}.po"


def read_catalogue(files: FileReader, path: Path) -> Catalogue:
    import polib

    data = files.read_bytes(path)
    encoding = _encoding_of(data)
    file = decoded(path, data, encoding)
    places = _check_lines(file)
    try:
        # polib takes a text with no line break in it for the name of a file.
        document = polib.pofile(_for_polib(file, encoding) + "\n", encoding="utf-8", wrapwidth=0)
    except (OSError, ValueError) as problem:
        line = re.search(r"line (\d+)", str(problem))
        raise _damaged("this line is out of place", _line_span(file, int(line[1]) - 1 if line else 0)) from None
    current = [entry for entry in document if not entry.obsolete]
    # The header is an entry too, and comes first.
    places = places[max(len(places) - len(current), 0) :]
    seen: dict[tuple[str | None, str], POEntry] = {}
    entries = []
    for entry, span in zip(current, places):
        if seen.setdefault((entry.msgctxt, entry.msgid), entry) is not entry:
            raise _damaged("this entry is given twice", span)
        if entry.msgstr.strip():
            entries.append(
                CatalogueEntry(entry.msgctxt or "", entry.msgid, Scalar(entry.msgstr.strip(), "", *span), entry.fuzzy)
            )
    return Catalogue(file, entries, document)


def _encoding_of(data: bytes) -> str:
    """The one that its header declares, unless an editor has since saved it as Unicode."""
    unicode, declared = unicode_encoding(data), _CHARSET.search(data)
    if declared is None or (not data.isascii() and "\ufffd" not in data.decode(unicode, "replace")):
        return unicode
    name = declared[1].decode()
    try:
        "".encode(name)
    except LookupError:  # a template has `CHARSET` there
        return unicode
    return name


def _for_polib(file: SourceFile, encoding: str) -> str:
    """Line for line, in the one spelling that polib reads: gettext allows more."""
    lines = []
    for index, line in enumerate(map(str.strip, file.lines)):
        found = _LINE.fullmatch(line)
        if found and (found["keyword"] or found["strings"]):
            text = "".join(string[1:-1] for string in re.findall(_STRING, found["strings"]))
            try:
                text = _BYTES.sub(lambda escapes: _unescaped(escapes[0], encoding), text)
            except ValueError:
                raise _damaged(
                    "these escapes are no letters in the file's `charset`", _line_span(file, index)
                ) from None
            line = " ".join(filter(None, [found["mark"], found["keyword"], f'"{text}"']))
        elif flags := re.match(r"#([,.:])(.*)", line):
            line = f"#{flags[1]} {flags[2].strip()}"
        elif line.startswith("#") and not line.startswith("# "):
            line = f"# {line[1:]}"
        lines.append(line)
    return "\n".join(lines)


def _unescaped(escapes: str, encoding: str) -> str:
    """Octal and hexadecimal escapes are bytes."""
    from polib import escape

    if escapes == "\\\\":
        return escapes
    data = bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in escapes.split("\\")[1:])
    return escape(tidy(data.decode("utf-8" if encoding.startswith("utf-") else encoding)))


def _check_lines(file: SourceFile) -> list[Span]:
    """Gives the place of each entry's translation. polib would pass over much of what this refuses."""
    places: list[Span] = []
    last, start, last_span = None, 0, Span(file)
    for line in file.lines:
        text, span = line.strip(), Span(file, start, start + len(line))
        start += len(line) + 1
        if not text or text.startswith("#"):
            continue
        if text.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            raise _damaged("a merge conflict is left here", span)
        if not _LINE.fullmatch(text):
            raise _damaged('this is no `msgid "..."` or the like: look for a lost quote, or one that needs `\\`', span)
        if keyword := _KEYWORD.match(text):
            kind = re.sub(r"\d", "", keyword[0])
            if kind not in _FOLLOWERS[last or "msgstr"]:
                raise _damaged(f"`{_FOLLOWERS[last or 'msgstr'][-1 if last != 'msgid' else 0]}` belongs here", span)
            if kind.startswith("msgstr") and last != "msgstr[]":
                places.append(span)
            last = kind
        elif last is None:
            raise _damaged("`msgid` belongs here", span)
        elif last == "msgstr":
            places[-1] = places[-1]._replace(end=span.end)
        last_span = span
    if last and not last.startswith("msgstr"):
        raise _damaged("the file ends before this entry's `msgstr`", last_span)
    return places


def _line_span(file: SourceFile, index: int) -> Span:
    index = min(index, len(file.lines) - 1)
    start = sum(len(line) + 1 for line in file.lines[:index])
    return Span(file, start, start + len(file.lines[index]))


def _damaged(message: str, span: Span) -> Fault:
    return Fault.at("damaged-translation", message, span, "mend it in a text editor, or restore the file")
