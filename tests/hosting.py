"""A static host and a browser, for the tests and the benchmark."""

import os
import shutil
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import sync_playwright

SUB_PATH = "/books/heroes/"


class Host:
    """A plain web server that offers `folder` under a sub-path. It can be stopped, and started again.

    `requests` lists the paths asked for. A path in `broken` gets a server error, and one in `held` waits
    for `release`. `fault(path)` may give a status, a page or "stall" in place of any file.
    """

    def __init__(self, folder):
        self.folder, self.requests, self.broken, self.held = folder, [], set(), set()
        self.release = threading.Event()
        self.fault = lambda path: None
        self._port, self._server = 0, None

    @property
    def url(self):
        return f"http://127.0.0.1:{self._port}{SUB_PATH}"

    def script(self, path):
        """What to serve in place of the script at `path`, if anything."""
        return

    def answer(self, body):
        """The reply to a POST."""
        raise NotImplementedError

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), partial(_Handler, self))
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.release.set()
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def translate_path(self, path):
        return super().translate_path(
            path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/.outside"
        )

    def do_GET(self):
        path = self.path.partition("?")[0].removeprefix(SUB_PATH)
        self.host.requests.append(path)
        fault = self.host.fault(path)
        if path in self.host.held or fault == "stall":
            self.host.release.wait()
        # Two builds may fall in the same second, and the browser's own cache must not stand in for the host.
        del self.headers["If-Modified-Since"]
        with suppress(ConnectionError):
            if path in self.host.broken:
                self.send_error(500)
            elif isinstance(fault, int):
                self.send_error(fault)
            elif isinstance(fault, bytes):
                self._send(fault, "text/html" if fault.lstrip().startswith(b"<") else self.guess_type(path))
            elif script := self.host.script(path):
                self._send(script, "text/javascript")
            else:
                super().do_GET()

    def do_POST(self):
        reply = self.host.answer(self.rfile.read(int(self.headers["Content-Length"])))
        with suppress(ConnectionError):
            self._send(reply, "application/json")

    def _send(self, body, kind):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def chromium():
    """The browser that $CHROMIUM names, or the system's Chromium, or else Chrome."""
    names = (os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser")
    path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**({"executable_path": path} if path else {"channel": "chrome"}))
