"""Reads the pictures and fonts that a ruleset names, and the manifest's `book`."""

from __future__ import annotations

import hashlib
import math
import re
from collections.abc import Mapping

from ..diagnostics import Fault, Span, listing
from ..model.colours import LEAST_CONTRAST, PAPER, contrast, darkened
from ..model.looks import Asset, Looks
from ..source.files import LARGEST_FILE, LARGEST_FONT, FileReader
from ..source.ruleset import RulesetSource
from ..source.yaml.tree import Entries, Items, Node, Scalar
from .faults import FaultTracker

# Each kind of file, by how it starts.
_PICTURES = {
    "png": rb"\x89PNG\r\n",
    "jpg": rb"\xff\xd8\xff",
    "gif": rb"GIF8",
    "webp": rb"RIFF....WEBP",
    "svg": rb"(?:\xef\xbb\xbf)?\s*(?:<[?!][^>]*>\s*)*<svg",
}
_FONTS = {"ttf": rb"\0\x01\0\0|true", "otf": rb"OTTO", "ttc": rb"ttcf"}
_COLOUR = re.compile(r"#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})")


def read_picture(files: FileReader, name: str, span: Span, owner: RulesetSource) -> Asset:
    return _read_asset(files, name, span, owner, _PICTURES, "picture")


def _read_asset(
    files: FileReader, name: str, span: Span, owner: RulesetSource, kinds: Mapping[str, bytes], what: str
) -> Asset:
    """Rules are handed around, so they may not reach for a file outside their own folder."""
    folder = files.resolve(owner.folder)
    hint = "copy the file into that folder, and give its path from there"
    try:
        path = files.resolve(folder / name.replace("\\", "/"))
        if re.match(r"[A-Za-z][\w+.-]*:|[/\\]", name) or not path.is_relative_to(folder):
            raise Fault.at("bad-file", f"a {what} is a file inside the ruleset's folder", span, hint)
        if not files.is_file(path):
            raise Fault.at("bad-file", f"the ruleset's folder has no file `{name}`", span, hint)
    except (OSError, ValueError):
        raise Fault.at("bad-file", "no file can have this name", span, hint) from None
    data = files.read_bytes(path, LARGEST_FONT if kinds is _FONTS else LARGEST_FILE)
    kind = next((kind for kind, start in kinds.items() if re.match(start, data[:4096], re.DOTALL)), None)
    if kind is None:
        raise Fault.at("bad-file", f"`{name}` is no {what}", span, f"save it as {listing(kinds, 'or')}")
    return Asset(path.relative_to(folder).as_posix(), hashlib.sha256(data).hexdigest()[:12], kind, data, span)


def read_looks(files: FileReader, source: RulesetSource, faults: FaultTracker) -> Looks:
    book = source.manifest.entries("book")

    def assets(node: Node | None, kinds: Mapping[str, bytes], what: str) -> tuple[Asset, ...]:
        found = []
        for name in node.items if isinstance(node, Items) else [node]:
            try:
                if isinstance(name, Scalar):
                    found.append(_read_asset(files, name.text, name.span, source.writer_of(name.file), kinds, what))
            except Fault as fault:
                faults.add(fault)
        return tuple(found)

    fonts = (assets(book.entries("fonts").get(role), _FONTS, "font") for role in ("text", "headings", "extra"))
    cover = assets(book.get("cover"), _PICTURES, "picture")
    return Looks(cover[0] if cover else None, _accent(book, faults), int(book.text("columns", "0")) or None, *fonts)


def _accent(book: Entries, faults: FaultTracker) -> str | None:
    written = book.scalar("accent")
    if written is None:
        return None
    found = _COLOUR.fullmatch(written.text.strip())
    if not found:
        faults.report.error("wrong-value", "this is no colour", written.span, 'write it in quotes, as in `"#8a2b1a"`')
        return None
    digits = found[1].lower()
    colour = "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    ratio = contrast(colour, PAPER)
    if ratio < LEAST_CONTRAST:
        shown = math.floor(ratio * 10) / 10  # or a near miss would be rounded up to the limit
        message = f"this is too pale to read: its contrast with the page is {shown}, where text needs {LEAST_CONTRAST}"
        hint = f'write `"{darkened(colour)}"`, which is darker and of the same hue'
        faults.report.warn("pale-accent", message, written.span, hint)
    return colour
