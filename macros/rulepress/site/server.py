"""The live preview over HTTP, on loopback. Each page asks when to reload."""

from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote

from rulepress.draw.canvas import Canvas
from rulepress.load.problems import InputError, Problem

from .preview import Preview, Reply

HOST = "127.0.0.1"

_VERSION = ".rulepress/version"
_PREVIEW = Path(__file__).parent / "assets" / "preview.html"
_EMPTY_PAGE = '<!doctype html><html lang="en"><meta charset="utf-8"><title>{}</title><body></body></html>'


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, preview: Preview, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.preview = preview


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        # Another site's script can reach loopback only under that site's name.
        if self.headers.get("Host", HOST).partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        path, preview = unquote(self.path.partition("?")[0]).lstrip("/"), self.server.preview
        if path == _VERSION:
            self._send(HTTPStatus.OK, Reply("text/plain", str(preview.version).encode()))
            return
        version = preview.version
        try:
            reply = preview.get(path)
            if reply is None and preview.get(f"{path}/"):
                self._send(HTTPStatus.FOUND, Reply("text/plain", b""), location=f"/{quote(path)}/")
            elif reply is None:
                self._send_page(HTTPStatus.NOT_FOUND, _EMPTY_PAGE.format("Not found"), version, [])
            elif reply.content_type == "text/html":
                self._send_page(HTTPStatus.OK, reply.body.decode(errors="replace"), version, preview.problems)
            else:
                self._send(HTTPStatus.OK, reply)
        except InputError as failure:
            self._send_page(HTTPStatus.OK, _EMPTY_PAGE.format("Problems"), version, list(failure.problems))

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for the book's problems."""

    def _send_page(self, status: int, html: str, version: int, problems: list[Problem]) -> None:
        extra = Canvas(None, "en").fill_file(
            _PREVIEW,
            url=f"/{_VERSION}",
            version=version,
            problems=problems,
            missing=status == HTTPStatus.NOT_FOUND,
        )
        before, _, after = html.rpartition("</body>")
        self._send(status, Reply("text/html", f"{before}{extra}</body>{after}".encode()))

    def _send(self, status: int, reply: Reply, location: str | None = None) -> None:
        with suppress(ConnectionError):
            self.send_response(status)
            charset = "; charset=utf-8" if reply.content_type.startswith("text/") else ""
            self.send_header("Content-Type", reply.content_type + charset)
            self.send_header("Content-Length", str(len(reply.body)))
            self.send_header("Cache-Control", "no-store")
            if location:
                self.send_header("Location", location)
            self.end_headers()
            self.wfile.write(reply.body)
