"""Reads the pictures and fonts that a ruleset names, and the manifest's `book`."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Mapping

from ..diagnostics import Fault, Span, listing
from ..model.looks import Asset, Looks
from ..source.decoding import read_bytes
from ..source.observing import observe
from ..source.ruleset import RulesetSource
from ..source.tree import Entries, Items, Node, Scalar
from .faults import Faults

# Each kind of file, by how it starts.
_PICTURES = {
    "png": rb"\x89PNG\r\n",
    "jpg": rb"\xff\xd8\xff",
    "gif": rb"GIF8",
    "webp": rb"RIFF....WEBP",
    "svg": rb"(?:\xef\xbb\xbf)?\s*(?:<[?!][^>]*>\s*)*<svg",
}
_FONTS = {"ttf": rb"\0\x01\0\0|true", "otf": rb"OTTO", "ttc": rb"ttcf"}
_LARGEST_FONT = 64 * 2**20
_COLOUR = re.compile(r"#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})")


def read_picture(name: str, span: Span, owner: RulesetSource) -> Asset:
    return _read_asset(name, span, owner, _PICTURES, "picture")


def _read_asset(name: str, span: Span, owner: RulesetSource, kinds: Mapping[str, bytes], what: str) -> Asset:
    """Rules are handed around, so they may not reach for a file outside their own folder."""
    folder = (owner.path if owner.path.is_dir() else owner.path.parent).resolve()
    hint = "copy the file into that folder, and give its path from there"
    try:
        observe("link", folder / name.replace("\\", "/"))
        path = (folder / name.replace("\\", "/")).resolve()
        if re.match(r"[A-Za-z][\w+.-]*:|[/\\]", name) or not path.is_relative_to(folder):
            raise Fault.at("bad-file", f"a {what} is a file inside the ruleset's folder", span, hint)
        if not path.is_file():
            raise Fault.at("bad-file", f"the ruleset's folder has no file `{name}`", span, hint)
    except (OSError, ValueError, RuntimeError):
        raise Fault.at("bad-file", "no file can have this name", span, hint) from None
    data = read_bytes(path, _LARGEST_FONT) if kinds is _FONTS else read_bytes(path)
    kind = next((kind for kind, start in kinds.items() if re.match(start, data[:4096], re.DOTALL)), None)
    if kind is None:
        raise Fault.at("bad-file", f"`{name}` is no {what}", span, f"save it as {listing(kinds, 'or')}")
    return Asset(path.relative_to(folder).as_posix(), hashlib.sha256(data).hexdigest()[:12], kind, data, span)


def read_looks(source: RulesetSource, faults: Faults) -> Looks:
    book = source.manifest.entries("book")

    def assets(node: Node | None, kinds: Mapping[str, bytes], what: str) -> tuple[Asset, ...]:
        found = []
        for name in node.items if isinstance(node, Items) else [node]:
            try:
                if isinstance(name, Scalar):
                    found.append(_read_asset(name.text, name.span, source.writer_of(name.file), kinds, what))
            except Fault as fault:
                faults.add(fault)
        return tuple(found)

    fonts = (assets(book.entries("fonts").get(role), _FONTS, "font") for role in ("text", "headings", "extra"))
    cover = assets(book.get("cover"), _PICTURES, "picture")
    return Looks(cover[0] if cover else None, _accent(book, faults), int(book.text("columns", "0")) or None, *fonts)


def _accent(book: Entries, faults: Faults) -> str | None:
    written = book.scalar("accent")
    if written is None:
        return None
    if found := _COLOUR.fullmatch(written.text.strip()):
        digits = found[1].lower()
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    faults.report.error("wrong-value", "this is no colour", written.span, 'write it in quotes, as in `"#8a2b1a"`')
    return None
