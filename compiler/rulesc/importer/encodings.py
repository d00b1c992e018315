"""A text file's bytes as text, detecting the encoding.

charset-normalizer is not used, since it misreads short tables: it takes Polish in Windows-1250 for Windows-1252.
"""

from __future__ import annotations

import re

from ..diagnostics import Fault, Span
from ..source.text import unicode_encoding
from .sheet import Remarks

_CYRILLIC = {"cp1251": "Windows-1251", "koi8-r": "KOI8-R", "cp866": "DOS Cyrillic", "mac-cyrillic": "Mac Cyrillic"}
_LATIN = {
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "iso8859-2": "ISO 8859-2",
    "mac-roman": "Mac Roman",
    "cp850": "DOS Western",
}
_SIGNS = "–—’“”«»…£€½×°\u00a0"
_WESTERN_LETTERS = "éèêáàâäãåæíìïóòôöõøúùüñçßÉÄÖÜ"
_CENTRAL_LETTERS = "ąćęłńóśźżŁŚŻčřšžěůýČŘŠŽőűáéíúöüä"
_CYRILLIC_LETTERS = "оеаинтсрвлкмдпуяыь"


def decoded(data: bytes, encoding: str | None, where: Span, remarks: Remarks) -> str:
    try:
        text = data.decode(encoding or unicode_encoding(data))
        if not encoding:
            remarks.assume(f"the encoding is {unicode_encoding(data).upper().removesuffix('-SIG')} (--encoding)")
    except LookupError:
        raise Fault.at("encoding", f"there is no encoding `{encoding}`", where, "try utf-8, cp1251 or cp1252") from None
    except UnicodeError:
        if encoding or unicode_encoding(data) != "utf-8-sig" or _is_mostly_utf8(data):
            message = f"this file is not all in {encoding or 'one encoding'}"
            raise Fault.at("encoding", message, where, "save it again as UTF-8") from None
        text = _in_likely_encoding(data, where, remarks) if b"\0" not in data else "\0"
    if "\0" in text:
        raise Fault.at("bad-sheet", "this is not a text file", where, "save the sheet as xlsx or CSV")
    return text


def _high_bytes(data: bytes) -> int:
    return len(re.findall(rb"[\x80-\xff]", data))


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether over two thirds of the high bytes pair up as UTF-8's accented and Cyrillic letters."""
    return len(re.findall(rb"[\xc3\xd0\xd1][\x80-\xbf]", data)) * 3 > _high_bytes(data)


def _in_likely_encoding(data: bytes, where: Span, remarks: Remarks) -> str:
    """Cyrillic words are whole runs of high bytes, where a Latin accent stands among plain letters."""
    # A run of high bytes with no Latin letter beside it, or the Russian letter for dice between two digits.
    cyrillic = re.findall(rb"(?<![A-Za-z\x80-\xff])[\x80-\xff]{2,}(?![A-Za-z])|(?<=\d)[\xaa\xcb\xea](?=\d)", data)
    encodings = _CYRILLIC if sum(map(len, cyrillic)) * 2 > _high_bytes(data) else _LATIN
    texts = {encoding: data.decode(encoding, "replace") for encoding in encodings}
    scores = {encoding: _likeness(text, encoding) for encoding, text in texts.items()}
    best = max(scores, key=lambda encoding: scores[encoding])
    rival = next((other for other in scores if scores[other] == scores[best] and texts[other] != texts[best]), None)
    if rival or scores[best] * 2 < _high_bytes(data):
        sample = re.search(r"\w*[^\x00-\x7f]\w*", texts[best])
        what = f"the encoding is taken to be {encodings[best]}, which gives `{sample[0] if sample else ''}`"
        remarks.doubt(what, where, f"if that is wrong, give another, as in `--encoding {rival or 'cp1253'}`")
    else:
        remarks.assume(f"the encoding is {encodings[best]} (--encoding)")
    return texts[best]


def _likeness(text: str, encoding: str) -> int:
    """How many of its signs are usual. A sign such as £ inside a word counts against it."""
    if encoding in _CYRILLIC:
        return sum(map(text.count, _CYRILLIC_LETTERS)) + len(re.findall(r"\b[А-Я][а-я]", text))
    letters = _CENTRAL_LETTERS if encoding in ("cp1250", "iso8859-2") else _WESTERN_LETTERS
    misplaced = re.findall(r"[£€½°³¹¿¶±](?=[a-z])|(?<=[a-z])[³¹¿¶±£]", text)
    return sum(map(text.count, letters + _SIGNS)) - 2 * len(misplaced)
