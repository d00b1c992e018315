"""A sheet by itself, as a finished file."""

from __future__ import annotations

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from ....languages import is_right_to_left
from ....model.looks import Looks
from ...document import Page
from ...sheets.parts import Sheet
from .items import Flattener
from .printer import PAPERS, Printed, printed
from .sheets import sheets_on
from .typesetter import Typesetter


def print_sheet(sheet: Sheet, game: str, language: str, looks: Looks, paper: str) -> Printed:
    """`game` is the title of its ruleset."""
    content = {
        "layout": "sheet",
        "title": game,
        "language": re.split("[-_]", language)[0],
        "is_right_to_left": is_right_to_left(language),
        "accent": looks.accent,
        "paper": PAPERS[paper][:2],
        "sheets": sheets_on([Page("sheet", sheet.title, [sheet])], Flattener([]).inline),
    }
    with TemporaryDirectory() as folder:
        return printed(Typesetter(Path(folder), looks, [], "sheet.typ"), content)
