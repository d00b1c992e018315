"""`rulesc build`"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from ...build import DEFAULT_OUTPUT, DEFAULT_PACKAGE
from ...build.build_all import BuildSummary, Progress, build, is_package_name
from ...build.manifest import OUTPUTS
from ...diagnostics import did_you_mean
from ...source.discover import DEFAULT_SOURCE
from ...source.files import FileReader
from ...targets.packages import npm_name
from ..completion import complete_ruleset
from ..console import count_faults, counted, note, show_diagnostics

_EXAMPLES = """\b
Examples:
  rulesc build                        everything in rules_data, into generated
  rulesc build my_game -o out         one ruleset, into out
  rulesc build my_game --watch        again whenever a file is saved
  rulesc build --check --strict       for CI: fail if the output is out of date
"""
_NAMES = dict(zip(OUTPUTS, ("Python", "JavaScript", "JSON", "Markdown", "HTML")))


def _check_package(ctx: click.Context, param: click.Parameter, name: str) -> str:
    if not is_package_name(name):
        raise click.BadParameter("it must be Latin letters, digits and _, and not a name that Python already uses")
    return name


def _read_outputs(ctx: click.Context, param: click.Parameter, lists: Sequence[str]) -> list[str]:
    names = [name.strip().lower() for text in lists for name in text.split(",")]
    for name in names:
        if name not in OUTPUTS:
            raise click.BadParameter(f"there is no output `{name}`; {did_you_mean(name, OUTPUTS, 'they are')}")
    return [name for name in OUTPUTS if name in names or not names]


@click.command("build", epilog=_EXAMPLES)
@click.argument("source", default=DEFAULT_SOURCE, shell_complete=complete_ruleset)
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=click.Path(path_type=Path),
    default=DEFAULT_OUTPUT,
    show_default=True,
    help="Where to write.",
)
@click.option(
    "--package",
    metavar="NAME",
    default=DEFAULT_PACKAGE,
    show_default=True,
    callback=_check_package,
    help="The name of the Python and npm packages.",
)
@click.option(
    "--only",
    "wanted",
    metavar="python,json,...",
    multiple=True,
    callback=_read_outputs,
    help=f"Only these of {', '.join(OUTPUTS)}. The others are left in place.",
)
@click.option("--check", "only_check", is_flag=True, help="Write nothing, and fail if DIR is out of date.")
@click.option("--watch", is_flag=True, help="Rebuild whenever a file is saved.")
@click.option("--strict", is_flag=True, help="Count warnings as errors.")
@click.option("--force", is_flag=True, help="Replace generated files that were edited by hand.")
def command(
    source: str, output: Path, package: str, wanted: list[str], only_check: bool, watch: bool, strict: bool, force: bool
) -> None:
    """Check the rules, run their examples, and write Python, JavaScript, JSON, Markdown and HTML.

    SOURCE is a folder of rulesets, one ruleset's folder or file, or a ruleset's id.
    """
    if watch and only_check:
        raise click.UsageError("Give --check or --watch, not both.")

    if "javascript" in wanted and npm_name(package) != package:
        note(f"npm does not take the name `{package}`, so the JavaScript package is `{npm_name(package)}`.")

    files = FileReader()

    def once() -> BuildSummary:
        with _progress() as progress:
            summary = build(
                source,
                files,
                output,
                package,
                strict=strict,
                force=force,
                only_check=only_check,
                wanted=wanted,
                in_parallel=True,
                progress=progress,
            )
        show_diagnostics(summary.diagnostics)
        note(_last_line(summary, output, wanted, only_check))
        return summary

    if watch:
        with suppress(KeyboardInterrupt):
            _watch(once, files)
    elif once().failed:
        sys.exit(1)


@contextmanager
def _progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    try:
        yield lambda stage: click.echo(f"\r\x1b[K{stage}...", nl=False, err=True)
    finally:
        click.echo("\r\x1b[K", nl=False, err=True)


def _last_line(summary: BuildSummary, output: Path, wanted: Sequence[str], only_check: bool) -> str:
    faults = count_faults(summary.diagnostics)
    if summary.failed:
        return f"Found {faults}. Nothing was written."
    contents = (
        f"{', '.join(summary.rulesets)} ({counted(summary.rules, 'rule')}, {counted(summary.examples, 'example')})"
    )
    warnings = f", with {faults}" if faults else ""
    if only_check:
        return f"{output.as_posix()} is up to date with {contents}{warnings}."
    *others, last = (_NAMES[name] for name in wanted)
    made = f"{', '.join(others)}{' and ' if others else ''}{last} in {output.as_posix()}"
    return f"Built {contents}: {made}; {len(summary.changed):,} of {counted(summary.files, 'file')} changed{warnings}."


def _watch(once: Callable[[], BuildSummary], files: FileReader) -> None:
    from ...build.watch import rebuild_on_save

    if not rebuild_on_save(once, files, note):
        sys.exit(1)
