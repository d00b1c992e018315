"""Plans which files a build must write and remove, and refuses to touch any that are the user's."""

from __future__ import annotations

import hashlib
import os
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..diagnostics import Report, listing
from ..source.text import nowhere, shown_path
from .manifest import Damage, Manifest, ManifestEntry

STAGE = ".rulesc-stage"
_ASIDE = "set-aside"


class OutputFile(NamedTuple):
    owner: str
    data: bytes


class WritePlan(NamedTuple):
    """`aside` says where each file goes that may be the user's.

    `is_current` is false also where only the manifest, or what an interrupted build left, needs seeing to.
    """

    write: dict[str, bytes]
    remove: list[str]
    aside: dict[str, Path]
    before: Manifest
    after: Manifest
    is_current: bool


def content_hash(data: bytes) -> str:
    # Git may change line ends on checkout, which is no edit.
    return hashlib.sha256(data.replace(b"\r\n", b"\n") if b"\r" in data else data).hexdigest()[:32]


def folded(name: str) -> str:
    """Names that fold alike are one file on macOS, and mostly on Windows."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).casefold())


def _on_disk(folder: Path, name: str, is_link: Callable[[str], bool]) -> str | None:
    """The hash of what is there, "" for something that is no plain file of this folder, or None for nothing."""
    if any(map(is_link, paths_to(name))):
        return ""
    try:
        with open(os.path.join(folder, name), "rb") as file:
            return content_hash(file.read())
    except FileNotFoundError:
        return None
    except (IsADirectoryError, NotADirectoryError, PermissionError):
        return ""


def make_plan(
    folder: Path,
    before: Manifest,
    damage: Damage | None,
    outputs: Mapping[str, OutputFile],
    kept: set[str],
    force: bool,
    report: Report,
) -> WritePlan:
    """What must change. `kept` names the owned files that this build does not make, and that are to stay."""
    _refuse_clashes(folder, outputs, {name: before[name] for name in kept}, report)
    after = {name: before[name] for name in kept}
    leaving = sorted(before.keys() - outputs.keys() - kept)
    is_link = cache(lambda place: os.path.islink(os.path.join(folder, place)))
    found = {name: _on_disk(folder, name, is_link) for name in (*leaving, *outputs)}
    remove = [name for name in leaving if found[name]]
    removed = {(folded(name), found[name]) for name in remove}
    write, replace = {}, []
    for name, output in sorted(outputs.items()):
        data = output.data
        after[name] = ManifestEntry(output.owner, (content_hash(data),))
        if (folded(name), found[name]) in removed:
            # Only the case of its name has changed, so what seems to be here is the old file, which is about to go.
            write[name] = data
        elif found[name] not in after[name].hashes:
            write[name] = data
            if found[name] is not None:
                replace.append(name)

    at_risk = {name: found[name] for name in (*remove, *replace)}
    unsure = _protect_users_files(folder, at_risk, before, damage, force, report)
    aside = _recover(folder, damage, unsure, force, report) if damage else {}
    is_current = not (write or remove or damage or before != after or (folder / STAGE).exists())
    return WritePlan(write, remove, aside, before, after, is_current)


def _protect_users_files(
    folder: Path, found: dict[str, str | None], before: Manifest, damage: Damage | None, force: bool, report: Report
) -> list[str]:
    """Reports each of the `found` files that is not as a build left it. Gives those of which that cannot be told."""
    ours = {(folded(name), known) for name, owned in before.items() for known in owned.hashes}
    unsure = []
    for name, on_disk in found.items():
        if (folded(name), on_disk) in ours:
            continue
        where = nowhere(folder / name)
        if damage and on_disk:
            unsure.append(name)
        elif not on_disk or name not in before:
            hint = "move it away, or build into another folder with `-o`"
            report.error("not-owned", "the build would overwrite this, which it did not write", where, hint)
        elif not force:
            hint = "make the change in the YAML; `--force` discards it here"
            report.error("edited-output", "this generated file was edited by hand", where, hint)
    return unsure


def _refuse_clashes(folder: Path, outputs: Mapping[str, OutputFile], kept: Manifest, report: Report) -> None:
    """Refused on every system, since the output may be copied to one that ignores case."""
    places = {folded(place): (place, owned.owner) for name, owned in kept.items() for place in paths_to(name)}
    for name in outputs:
        for place in paths_to(name):
            if folded(place) not in places:
                break
            theirs, owner = places[folded(place)]
            if theirs != place or place == name:
                message = f"this would take the place of `{theirs}`, which the ruleset `{owner}` uses"
                hint = "build the whole folder of rulesets, or choose a name that differs in more than case"
                report.error("not-owned", message, nowhere(folder / place), hint)
                return


def paths_to(name: str) -> list[str]:
    """The folders that a file is in, from the outermost, and then the file."""
    parts = name.split("/")
    return ["/".join(parts[:count]) for count in range(1, len(parts) + 1)]


def _recover(folder: Path, damage: Damage, unsure: list[str], force: bool, report: Report) -> dict[str, Path]:
    """With a damaged manifest there is no telling whose the `unsure` files are, so not even `force` discards them."""
    aside, number = folder / _ASIDE, 1
    while os.path.lexists(aside):
        number += 1
        aside = folder / f"{_ASIDE}-{number}"
    if unsure and not force:
        message = f"{damage.message}, so there is no telling whether you wrote {listing(unsure)}"
        hint = f"`--force` builds afresh, and keeps what is in the way in `{shown_path(aside)}`"
        report.error("damaged-manifest", message, damage.span, hint)
    elif not report.errors:
        hint = "the build writes it afresh"
        if unsure:
            hint += f", and moves {listing(unsure)} to `{shown_path(aside)}`; delete that if none of it is yours"
        report.warn("damaged-manifest", damage.message, damage.span, hint)
    return {name: aside / name for name in unsure}
