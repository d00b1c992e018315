"""A file's bytes as clean text, however it was saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from ..diagnostics import Fault, SourceFile, Span

_UNREADABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")


def shown_path(path: Path) -> str:
    """A path as the user would type it from here."""
    try:
        return path.absolute().relative_to(Path.cwd()).as_posix()
    except ValueError:
        return path.as_posix()


def nowhere(path: Path) -> Span:
    """The place of a fault in a file as a whole."""
    return Span(SourceFile(shown_path(path), ""))


def unicode_encoding(data: bytes) -> str:
    """Which of Unicode's encodings the bytes are in, if they are in one."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # UTF-16 with no byte order mark shows itself by the zero byte in each Latin letter.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > len(data[:400]) // 16:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def decoded(path: Path, data: bytes, encoding: str) -> SourceFile:
    try:
        return checked_source(shown_path(path), data.decode(encoding))
    except UnicodeDecodeError:
        file = SourceFile(shown_path(path), tidy(data.decode(encoding, "replace")))
        at = file.text.index("\ufffd")
        raise Fault.at(
            "encoding",
            "this file is not saved as UTF-8, so some of its letters cannot be read",
            Span(file, at, at + 1),
            "save it again, and choose the encoding UTF-8",
        ) from None


def checked_source(name: str, text: str) -> SourceFile:
    file = SourceFile(name, tidy(text))
    if found := _UNREADABLE.search(file.text):
        message = f"there is an invisible control character here (U+{ord(found[0]):04X})"
        raise Fault.at("bad-character", message, Span(file, *found.span()), "delete it, or type the line again")
    return file
