"""The live preview over HTTP, on loopback. Each page asks when to reload."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, unquote

from rulepress.problems import InputError, Problem

from .preview import VERSION_PATH, Preview, Reply

HOST = "127.0.0.1"


class PreviewServer(ThreadingHTTPServer):
    """Serves a `Preview`. `report` is told of the problems that only a request meets, such as a PDF's."""

    request_queue_size = 64  # a page asks for many files at once

    def __init__(self, preview: Preview, port: int, report: Callable[[Sequence[Problem]], None]) -> None:
        super().__init__((HOST, port), _Handler)
        self.preview, self.report = preview, report


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        # Another site's script can reach loopback only under that site's name.
        if self.headers.get("Host", HOST).partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        path, preview = unquote(self.path.partition("?")[0]).lstrip("/"), self.server.preview
        try:
            if path == VERSION_PATH:
                self._send(HTTPStatus.OK, Reply("text/plain", preview.version.encode()))
            elif reply := preview.get(path):
                self._send(HTTPStatus.OK, reply)
            elif preview.get(f"{path}/"):
                self._send(HTTPStatus.FOUND, Reply("text/plain", b""), location=f"/{quote(path)}/")
            else:
                self._send(HTTPStatus.NOT_FOUND, preview.page_of([]))
        except InputError as failure:
            self.server.report([problem for problem in failure.problems if problem not in preview.problems])
            self._send(HTTPStatus.OK, preview.page_of(failure.problems))

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for the book's problems."""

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
