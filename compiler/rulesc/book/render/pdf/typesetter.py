"""Runs Typst, in a folder that holds nothing but `sheet.typ` and the book's own pictures and fonts."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import typst

from ....diagnostics import Fault
from ....model.looks import Asset, Looks
from ....resources import PACKAGE

_TEMPLATES = PACKAGE / "book" / "render" / "templates"
_BUILT_IN = ["Libertinus Serif", "New Computer Modern Math", "DejaVu Sans Mono"]
# The text font has all of these.
_USUAL_SIGNS = re.compile(r"[\s -~\xa0-\u017f\u0400-\u045f–—−‘’“”…†‡•]")
_MOST_NAMED = 12


class Typesetter:
    def __init__(self, folder: Path, looks: Looks, pictures: Iterable[Asset], template: str = "book.typ") -> None:
        self._folder = folder
        self._template = (_TEMPLATES / template).read_bytes()
        (folder / "sheet.typ").write_bytes((_TEMPLATES / "sheet.typ").read_bytes())
        text, headings, extra = (
            self._families(fonts) for fonts in (looks.text_fonts, looks.heading_fonts, looks.extra_fonts)
        )
        self._fonts = typst.Fonts(include_system_fonts=False, font_paths=[str(folder)])
        self._text_fonts = [*text, _BUILT_IN[0], *extra, *_BUILT_IN[1:]]
        self.fonts = {"fonts": self._text_fonts, "heading_fonts": [*headings, *self._text_fonts]}
        for picture in pictures:
            name = f"{picture.digest}.{picture.kind}"
            (folder / name).write_bytes(picture.data)
            try:
                self._compile(f'#image("/{name}")'.encode(), {})
            except typst.TypstError:
                message = f"`{picture.name}` is damaged, and cannot be printed"
                raise Fault.at("bad-file", message, picture.span, "open it, and save it again") from None

    def _families(self, fonts: Sequence[Asset]) -> list[str]:
        families: list[str] = []
        for font in fonts:
            own = self._folder / font.digest
            own.mkdir(exist_ok=True)
            (own / f"font.{font.kind}").write_bytes(font.data)
            found = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[str(own)])
            if not found.families():
                raise Fault.at("bad-file", f"`{font.name}` is damaged, and cannot be used", font.span, "fetch it again")
            families += found.families()
        return list(dict.fromkeys(families))

    def _options(self, content: dict[str, Any]) -> dict[str, Any]:
        inputs = {"book": json.dumps(self.fonts | content)}
        return {"root": str(self._folder), "font_paths": self._fonts, "ignore_system_fonts": True, "sys_inputs": inputs}

    def _compile(self, source: bytes, content: dict[str, Any], **options: Any) -> bytes:
        data = typst.compile(source, **self._options(content), **options)
        assert isinstance(data, bytes)
        return data

    def draw(self, content: dict[str, Any]) -> bytes:
        return self._compile(self._template, content)

    def measure(self, content: dict[str, Any]) -> Any:
        return json.loads(typst.query(self._template, "<measures>", field="value", one=True, **self._options(content)))

    def missing_signs(self, text: str) -> list[str]:
        """The first few that no font has. Typst prints boxes for them without a word, but not in an archival PDF."""
        source = b"#let it = json(bytes(sys.inputs.book))\n#set text(font: it.fonts)\n#it.sign"

        def is_missing(signs: Sequence[str]) -> bool:
            try:
                self._compile(source, {"sign": " ".join(signs)}, pdf_standards=["a-2b"], timestamp=0)
            except typst.TypstError as problem:
                return "could not be displayed" in str(problem)
            return False

        missing: list[str] = []
        waiting = [sorted(set(_USUAL_SIGNS.sub("", text)), key=text.index)]
        while waiting and len(missing) < _MOST_NAMED:
            signs = waiting.pop()
            if signs and is_missing(signs):
                half = len(signs) // 2
                missing += signs if len(signs) == 1 else []
                waiting += [signs[half:], signs[:half]] if half else []
        return missing
