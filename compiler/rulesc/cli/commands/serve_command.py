"""`rulesc serve`"""

from __future__ import annotations

import sys
import threading
from contextlib import suppress

import click

from ...build.build_all import BuildSummary
from ...build.preview import Preview
from ...build.server import ADDRESS, ServedPages, Server
from ...build.watch import rebuild_on_save
from ...diagnostics.render import as_text
from ...source.discover import DEFAULT_SOURCE
from ...source.files import FileReader
from ..completion import complete_ruleset
from ..console import count_faults, fail, note, show_diagnostics

_EXAMPLES = """\b
Examples:
  rulesc serve my_game
  rulesc serve my_game --port 8100
"""
# They are tried in order, so that a server that is started again is likely to be where its pages look for it.
_USUAL_PORTS = range(8000, 8020)
_MOST_SHOWN = 30


@click.command("serve", epilog=_EXAMPLES)
@click.argument("ruleset", default=DEFAULT_SOURCE, shell_complete=complete_ruleset)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The default is the first free one from 8000.")
def command(ruleset: str, port: int | None) -> None:
    """Show the page in a browser, and reload it whenever a file is saved."""
    site, files = ServedPages(), FileReader()
    preview = Preview(ruleset, files)
    server = _server(port, site)
    serving = threading.Thread(target=server.serve_forever, daemon=True)

    def once() -> BuildSummary:
        summary, pages = preview.pages()
        faults = sorted(summary.diagnostics, key=lambda fault: fault.severity != "error")
        title = f"Found {count_faults(faults)}." if faults else ""
        with site.lock:
            site.update(None if summary.failed else pages, [as_text(fault) for fault in faults[:_MOST_SHOWN]], title)
        show_diagnostics(summary.diagnostics)
        if summary.source:
            if not serving.is_alive():
                serving.start()
            note(f"{title} Serving http://{ADDRESS}:{server.server_port}/".strip())
        return summary

    with server, suppress(KeyboardInterrupt):
        if not rebuild_on_save(once, files, note):
            sys.exit(1)


def _server(port: int | None, site: ServedPages) -> Server:
    for usual in _USUAL_PORTS if port is None else ():
        with suppress(OSError):
            return Server(usual, site)
    try:
        return Server(port or 0, site)
    except OSError as problem:
        fail(f"cannot listen on port {port or 0}: {problem.strerror or problem}", "Choose another with `--port`.")
