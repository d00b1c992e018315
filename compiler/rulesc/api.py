"""Building and loading from code. Each function imports the compiler itself, so that `import rulesc` stays quick."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

# The first import of this package sets `rulesc.build` to it, so that must come before the function takes the name.
from .build import DEFAULT_OUTPUT, DEFAULT_PACKAGE

if TYPE_CHECKING:
    from .build.build_all import BuildSummary


@dataclass(frozen=True)
class Message:
    """An error or a warning. `text`, which is also its `str`, shows it as the command does."""

    severity: str
    code: str
    message: str
    file: str
    line: int
    column: int
    hint: str | None
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Result:
    """`rulesets` holds their ids; `changed` the files written or removed, by their path in the output folder."""

    ok: bool
    diagnostics: tuple[Message, ...]
    rulesets: tuple[str, ...]
    changed: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.ok


@dataclass(frozen=True, eq=False)
class Loaded(Result, Mapping[str, ModuleType]):
    """The rulesets as modules, by id. It stands for their package too, as in `games.roll_on` and `games.my_game`."""

    _package: ModuleType = field(repr=False)
    # Each ruleset's name in the package.
    _names: Mapping[str, str] = field(repr=False)

    __eq__, __hash__ = object.__eq__, object.__hash__

    def __getitem__(self, ruleset: str) -> ModuleType:
        if ruleset not in self._names:
            raise _NotLoaded(self._why_not(ruleset))
        module: ModuleType = getattr(self._package, self._names[ruleset])
        return module

    def __contains__(self, ruleset: object) -> bool:
        return ruleset in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __getattr__(self, name: str) -> Any:
        if "_names" not in vars(self):
            raise AttributeError(name)  # `copy` asks one that it has not filled in yet
        if name not in (*self._package.__all__, *self._names.values()):
            raise AttributeError(self._why_not(name))
        return getattr(self._package, name)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._package.__all__, *self._names.values()]

    def _why_not(self, name: str) -> str:
        if self.ok:
            return f"no ruleset {name!r} was loaded, only {', '.join(self._names)}"
        errors = (fault.text for fault in self.diagnostics if fault.severity == "error")
        return "\n\n".join([f"{name!r} was not loaded, since the rules have errors:", *errors])


class _NotLoaded(KeyError):
    """A plain `KeyError` would quote its message, on one line."""

    def __str__(self) -> str:
        return str(self.args[0])


def check(source: str | os.PathLike[str] = "rules_data", *, strict: bool = False) -> Result:
    """Check the rules and run their examples, as `rulesc check` does. Faults are returned, not raised."""
    from .build import build_all
    from .source.files import FileReader

    return _result(build_all.check(os.fspath(source), FileReader(), strict))


def build(
    source: str | os.PathLike[str] = "rules_data",
    output: str | os.PathLike[str] = DEFAULT_OUTPUT,
    *,
    package: str = DEFAULT_PACKAGE,
    strict: bool = False,
    force: bool = False,
) -> Result:
    """Write every output, as `rulesc build` does. If the result is not `ok`, nothing was written."""
    from .build import build_all
    from .source.files import FileReader

    if not build_all.is_package_name(package):
        raise ValueError(f"{package!r} cannot name a package: use Latin letters, digits and _")
    return _result(build_all.build(os.fspath(source), FileReader(), Path(output), package, strict=strict, force=force))


def load(source: str | os.PathLike[str] = "rules_data", *, strict: bool = False) -> Loaded:
    """Build the Python package in memory, and import it. Nothing is written. If the result is not `ok`, it is empty."""
    from .build.load import load
    from .source.files import FileReader

    summary, package, names = load(os.fspath(source), FileReader(), strict)
    result = _result(summary)
    return Loaded(result.ok, result.diagnostics, result.rulesets, (), package, names)


def _result(summary: BuildSummary) -> Result:
    from .diagnostics.render import as_text

    messages = tuple(
        Message(
            found.severity,
            found.code,
            found.message,
            found.span.file.path,
            *found.span.position,
            found.hint,
            as_text(found),
        )
        for found in summary.diagnostics
    )
    return Result(not summary.failed, messages, tuple(summary.rulesets), () if summary.failed else summary.changed)
