"""The HTTP server of `serve`, which listens on this machine alone. Nothing is written, and no file is served."""

from __future__ import annotations

import json
import secrets
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from urllib.parse import quote, unquote, urlsplit

from ..resources import PACKAGE

ADDRESS = "127.0.0.1"
# A connection that says nothing for long cannot be told from one that has gone.
_PING_SECONDS = 15
_BARE_PAGE = '<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8"><title>rulesc</title>\n<body>{}</body></html>\n'


class ServedPages:
    """The last good pages, by their paths, and what the last build reported."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.pages: Mapping[str, str] = {}
        self.version = ""
        self.news = ""

    def update(self, pages: Mapping[str, str] | None, faults: Sequence[str], title: str) -> None:
        """With no `pages` the build has failed, and the last good ones stay."""
        with self.changed:
            if pages is not None and pages != self.pages:
                self.pages, self.version = pages, secrets.token_hex(8)
            self.news = json.dumps({"version": self.version, "failed": pages is None, "faults": faults, "title": title})
            self.changed.notify_all()

    def page(self, path: str) -> str | None:
        with self.changed:
            pages, version = self.pages, self.version
        if path in pages:
            page = pages[path].replace("default-src 'none';", "default-src 'none'; connect-src 'self';", 1)
        elif path == "/" or not pages:
            links = (f'<p><a href="{escape(quote(name))}">{escape(name[1:])}</a></p>' for name in pages)
            page = _BARE_PAGE.format("".join(links))
        else:
            return None
        script = (PACKAGE / "book" / "render" / "templates" / "reload.js").read_text("utf-8")
        start, end, rest = page.rpartition("</body>")
        return f'{start}<script id="reload" type="module" data-version="{version}">{script}</script>{end}{rest}'

    def only_game(self) -> str | None:
        """The path of its first page, if there is just one game."""
        paths = list(self.pages)
        return paths[0] if len({path.rpartition("/")[0] for path in paths}) == 1 else None


class Server(ThreadingHTTPServer):
    # On Windows that option would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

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
        site, port, path = self.server.site, self.server.server_port, unquote(urlsplit(self.path).path)
        # Another site could point its own name at this address, and so read the pages.
        hosts = [f"{name}:{port}" for name in (ADDRESS, "localhost")] + ([ADDRESS, "localhost"] if port == 80 else [])
        if self.headers.get("Host", "").lower() not in hosts:
            self.send_error(HTTPStatus.FORBIDDEN, f"Open http://{ADDRESS}:{port}/")
        elif path == "/events":
            self._send_news(site)
        elif path == "/" and (first := site.only_game()):
            self._start(HTTPStatus.FOUND, {"Location": quote(first), "Content-Length": "0"})
        elif (page := site.page(path)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            data = page.encode()
            self._start(HTTPStatus.OK, {"Content-Type": "text/html; charset=utf-8", "Content-Length": str(len(data))})
            self.wfile.write(data)

    def _start(self, status: HTTPStatus, headers: Mapping[str, str]) -> None:
        self.send_response(status)
        for name, value in {**headers, "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}.items():
            self.send_header(name, value)
        self.end_headers()

    def _send_news(self, site: ServedPages) -> None:
        self._start(HTTPStatus.OK, {"Content-Type": "text/event-stream"})
        sent = ""
        with suppress(OSError):
            while True:
                with site.changed:
                    if site.news == sent:
                        site.changed.wait(_PING_SECONDS)
                    news = site.news
                self.wfile.write(f"data: {news}\n\n".encode() if news != sent else b":\n\n")
                sent = news
