"""Shares the rulesets of a build among the cores. What is guessed here only decides how long that takes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from .forking import can_fork, each_result, usable_cores
from .made import Made, Order
from .making import Maker

_EXTENDS = re.compile(r"^extends:(.*(?:\n[ -].*)*)", re.MULTILINE)


class _Job(NamedTuple):
    """`extends` holds the words under that key."""

    path: Path
    size: int
    extends: frozenset[str]


class _Family(NamedTuple):
    base: _Job
    extensions: list[_Job]


def make_each(paths: Sequence[Path], order: Order, may_fork: bool) -> Iterator[tuple[Path, Made]]:
    """As each is done."""
    may_fork = may_fork and can_fork()
    families = _families([_job(path) for path in paths])
    # An extension has its base's rules as well as its own.
    sizes = {job: job.size + base.size for base, extensions in families for job in extensions}
    sizes |= {base: base.size for base, _ in families}
    fair_share = sum(sizes.values()) / usable_cores()

    def works() -> Iterator[Callable[[], tuple[Path, Made]]]:
        for base, extensions in families:
            maker = Maker(order)
            if extensions:
                maker.prepare(base.path)
            for job in (*extensions, base):
                # Forking has its price, so the outputs of one are only shared out if a core would be left idle.
                ends_late = sizes[job] > fair_share or job is families[-1].base
                yield partial(_make, maker, job.path, may_fork and ends_late)

    is_forked = may_fork and len(paths) > 1
    if is_forked:
        import_module(".outputs", __package__)  # here, and not in each process again
    return each_result(works(), is_forked)


def _make(maker: Maker, path: Path, may_fork: bool) -> tuple[Path, Made]:
    return path, maker.make(path, may_fork)


def _job(path: Path) -> _Job:
    try:
        files = [file for file in (path.glob("*.y*ml") if path.is_dir() else [path]) if file.is_file()]
        size = sum(file.stat().st_size for file in files)
        manifests = [file for file in files if file == path or file.stem == "ruleset"]
        found = _EXTENDS.search(manifests[0].read_text("utf-8", "replace")) if manifests else None
    except OSError:
        return _Job(path, 0, frozenset())
    return _Job(path, size, frozenset(re.findall(r"\w+", found[1]) if found else ()))


def _families(jobs: Sequence[_Job]) -> list[_Family]:
    """The largest go first, so that the cores end together. One that extends an extension is left on its own."""
    names = {job.path.stem for job in jobs}
    by_size = sorted(jobs, key=lambda job: job.size, reverse=True)
    bases = {job.path.stem for job in jobs if not job.extends & names}
    families = [_Family(job, []) for job in by_size if not job.extends & bases]
    for job in by_size:
        if job.extends & bases:
            next(family for family in families if family.base.path.stem in job.extends).extensions.append(job)
    return families
