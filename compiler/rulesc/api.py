"""Building from code. Each function imports the compiler itself, so that `import rulesc` stays quick."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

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
