import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def address(site):
    """The built site on a plain static host, under a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site.parents[1])) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/books/heroes/"
        server.shutdown()


@pytest.fixture(scope="package")
def browser():
    """The system's Chromium, or the one that $CHROMIUM names, or else Chrome."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser")
    path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**({"executable_path": path} if path else {"channel": "chrome"}))


@pytest.fixture
def visit(browser):
    """Open an address as on a first visit. The page notes its `faults` and the `responses` that it gets."""
    contexts = []

    def open_page(url, width=1300, **options):
        context = browser.new_context(viewport={"width": width, "height": 740}, **options)
        contexts.append(context)
        origin = "/".join(url.split("/")[:3])
        page = context.new_page()
        page.faults, page.responses = [], []

        def stop(route):
            page.faults.append(f"outside request: {route.request.url}")
            route.abort()

        context.route(lambda requested: not requested.startswith(origin), stop)
        context.on("response", lambda response: page.responses.append(response))
        page.on("pageerror", lambda failure: page.faults.append(f"script error: {failure}"))
        page.on("console", lambda note: note.type == "error" and page.faults.append(note.text))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
