"""Anchors for the headings of a Markdown page that work both on GitHub and in MkDocs, which make them differently."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple


class Anchor(NamedTuple):
    """One that `is_written` needs a tag in the page. Any other is what both sites make of the heading."""

    name: str
    is_written: bool


def anchors_for(titles: Sequence[tuple[str, bool]]) -> list[Anchor]:
    """Each title comes with whether it is printed as a heading."""
    headings = [title for title, is_heading in titles if is_heading]
    on_github, in_mkdocs = _github_ids(headings), _mkdocs_ids(headings)
    made = iter(zip(on_github, in_mkdocs))
    taken, by_mkdocs = {*on_github, *in_mkdocs}, set(in_mkdocs)
    anchors = []
    for title, is_heading in titles:
        github, mkdocs = next(made) if is_heading else ("", "")
        if github and github == mkdocs:
            anchors.append(Anchor(github, is_written=False))
        elif github.strip("-") and github not in by_mkdocs:
            anchors.append(Anchor(github, is_written=True))
        else:
            anchors.append(Anchor(_unused(_github_slug(title).strip("-") or "rule", "-", taken), is_written=True))
    return anchors


def _unused(name: str, separator: str, taken: set[str]) -> str:
    """It is added to `taken`."""
    found, number = name, 0
    while found in taken:
        number += 1
        found = f"{name}{separator}{number}"
    taken.add(found)
    return found


def _github_slug(title: str) -> str:
    """Letters, marks, plain digits, `_` and `-` stay."""
    kinds = ((sign, unicodedata.category(sign)) for sign in title.strip().lower())
    kept = (sign for sign, kind in kinds if kind[0] in "LM" or kind in ("Nd", "Nl", "Pc") or sign in " -")
    return "".join(kept).replace(" ", "-")


def _github_ids(headings: Sequence[str]) -> list[str]:
    taken: set[str] = set()
    return [_unused(_github_slug(title), "-", taken) for title in headings]


def _mkdocs_ids(headings: Sequence[str]) -> list[str]:
    """Only ASCII stays, and a repeat counts on from any number at its end."""
    ids: list[str] = []
    taken = {""}
    for title in headings:
        text = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
        name = re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", text).strip().lower())
        while name in taken:
            counted = re.fullmatch(r"(.*)_([0-9]+)", name)
            name = f"{counted[1]}_{int(counted[2]) + 1}" if counted else f"{name}_1"
        taken.add(name)
        ids.append(name)
    return ids
