"""The HTTP server of `serve`, which listens on this machine alone. Nothing is written, and no file is served."""

from __future__ import annotations

import json
import re
import sys
import threading
from collections.abc import Mapping, Sequence
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from urllib.parse import quote, unquote, urlsplit

from ..resources import PACKAGE
from .plan import content_hash

ADDRESS = "127.0.0.1"
_LIST = "/"
_PAGE = re.compile(r"/(?P<game>[^/.]+)(?:/(?P<file>[^/]+\.html)?)?")
_BARE_PAGE = '<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8"><title>rulesc</title>\n<body>{}</body></html>\n'


class ServedPages:
    """The last good pages, by their paths, and what the last build reported. Its user holds the `lock`."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self._pages: Mapping[str, str] = {_LIST: _BARE_PAGE.format("")}
        # They go by content, so that a server that is started again reloads only what has changed meanwhile.
        self._versions: Mapping[str, str] = {}
        # The paths of each game's pages, and the present folder of a game whose id has changed.
        self._games: dict[str, list[str]] = {}
        self._renamed: dict[str, str] = {}
        self._report: Mapping[str, object] = {}

    def update(self, pages: Mapping[str, str] | None, faults: Sequence[str], title: str) -> None:
        """With no `pages` the build has failed, and the last good ones stay."""
        self._report = {"failed": pages is None, "faults": faults, "title": title}
        if pages is None:
            return
        games: dict[str, list[str]] = {}
        for path in pages:
            games.setdefault(path.split("/")[1], []).append(path)
        # Games come in the order of their files, which a new id does not change.
        gone = [name for name in self._games if name not in games]
        renamed = dict(zip(gone, (name for name in games if name not in self._games)))
        self._renamed = {old: renamed.get(name, name) for old, name in self._renamed.items()} | renamed
        links = (f'<p><a href="{escape(quote(path))}">{escape(path[1:])}</a></p>' for path in pages)
        self._games, self._pages = games, {**pages, _LIST: _BARE_PAGE.format("".join(links))}
        self._versions = {path: content_hash(f"{path} {page}".encode()) for path, page in self._pages.items()}

    def leads_to(self, path: str) -> str | None:
        """The nearest page that there is now: of the same game, and in the same language. None if it is no page's."""
        found = _PAGE.fullmatch(path)
        if not found and path != _LIST:
            return None
        if not self._games:
            return path  # it is kept for when the rules are mended
        game, file = found.groups() if found else ("", "")
        paths = self._games.get(game) or self._games.get(self._renamed.get(game, ""))
        if not paths and len(self._games) == 1:
            (paths,) = self._games.values()
        return next((each for each in paths if each.endswith(f"/{file}")), paths[0]) if paths else _LIST

    def page(self, path: str) -> str:
        """Where there is none, the list of those that there are."""
        page = self._pages.get(path, self._pages[_LIST])
        page = page.replace("default-src 'none';", "default-src 'none'; connect-src 'self';", 1)
        script = (PACKAGE / "book" / "render" / "templates" / "reload.js").read_text("utf-8")
        start, end, rest = page.rpartition("</body>")
        tag = f'<script id="reload" type="module" data-version="{self._version(path)}">'
        return f"{start}{tag}{script}</script>{end}{rest}"

    def news(self, path: str) -> str:
        """For the page at `path`. Until a build has succeeded, there is no `version`."""
        return json.dumps({"version": self._version(path), **self._report})

    def _version(self, path: str) -> str:
        return self._versions.get(self.leads_to(path) or _LIST, "")


class Server(ThreadingHTTPServer):
    # On Windows that option would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"
    # Every open tab asks for news, and they queue up during a build.
    request_queue_size = 128

    def __init__(self, port: int, site: ServedPages) -> None:
        super().__init__((ADDRESS, port), _Handler)
        self.site = site

    def server_bind(self) -> None:
        """The usual one also looks up this machine's name, which can take seconds."""
        TCPServer.server_bind(self)
        self.server_port = self.socket.getsockname()[1]

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser may hang up at any time."""


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the faults in the rules."""

    def do_GET(self) -> None:
        site, port, asked = self.server.site, self.server.server_port, urlsplit(self.path)
        # Another site could point its own name at this address, and so read the pages.
        hosts = [f"{name}:{port}" for name in (ADDRESS, "localhost")] + ([ADDRESS, "localhost"] if port == 80 else [])
        if self.headers.get("Host", "").lower() not in hosts:
            self.send_error(HTTPStatus.FORBIDDEN, f"Open http://{ADDRESS}:{port}/")
            return
        with site.lock:
            status, headers, text = _answer(site, unquote(asked.path), unquote(asked.query))
        data = text.encode()
        self.send_response(status)
        headers |= {"Content-Length": str(len(data)), "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)


def _answer(site: ServedPages, path: str, query: str) -> tuple[HTTPStatus, dict[str, str], str]:
    # Its dot keeps it from being the folder of any game.
    if path == "/news.json":
        return HTTPStatus.OK, {"Content-Type": "application/json"}, site.news(query)
    nearest = site.leads_to(path)
    if nearest and nearest != path:
        return HTTPStatus.FOUND, {"Location": quote(nearest)}, ""
    status = HTTPStatus.OK if nearest else HTTPStatus.NOT_FOUND
    return status, {"Content-Type": "text/html; charset=utf-8"}, site.page(path)
