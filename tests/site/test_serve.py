"""The live preview, as an author sees it in a browser."""

import re
import signal
import subprocess
import sys
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from support import edit

PATIENCE = 20_000  # milliseconds; how fast it is belongs to the benchmark


@pytest.fixture
def preview(starter):
    command = [sys.executable, "-m", "rulepress", "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=starter, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.communicate(timeout=30)[1]


def get(preview, path, **headers):
    connection = HTTPConnection(preview.split("/")[2], timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.read()


def test_each_save_shows_and_a_fault_passes(visit, preview, starter):
    game, body = starter / "rules/lantern", visit(f"{preview}lantern/").locator("body")
    for file, old, new, shown in [
        ("en/index.md", "# How to play", "# Down we go", "Down we go"),
        ("characters/wren.yml", "short: Wren", "short: Finch", "Finch rolls 2 and 4."),
        ("engine.py", ">= target", "== target", "the book says"),
        ("engine.py", "== target", ">= targit", "engine.py:26"),
        ("engine.py", ">= targit", ">= target", "Finch rolls 2 and 4."),
    ]:
        edit(game / file, old, new)
        expect(body).to_contain_text(shown, timeout=PATIENCE)
    (game / "en/monsters.md").write_text("# Monsters\n")
    expect(body.locator(".md-nav--primary")).to_contain_text("Monsters", timeout=PATIENCE)


def test_a_pdf_is_made_when_asked_for(preview):
    status, pdf = get(preview, "/lantern/pdf/reference-a4.pdf")
    assert (status, pdf[:4]) == (200, b"%PDF")


def test_only_the_site_is_served(preview):
    for path in (
        "/../mkdocs.yml",
        "/%2e%2e/rules/lantern/engine.py",
        "/rules/lantern/engine.py",
        "/nowhere/",
    ):
        assert get(preview, path)[0] == 404
    assert get(preview, "/", Host="example.org")[0] == 403
    assert get(preview, "/lantern")[0] == 302
