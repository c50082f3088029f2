"""Nothing is lost on paper without an error that names its place."""

import os
import re
import select
import socket
import subprocess
import sys
from ctypes.macholib.dyld import dyld_find

import pytest
from PIL import Image

from paper.reading import documents, pages, pdfs
from rulepress.paper import MissingPango, print_documents
from rulepress.paper.weasy.worker import mac_libraries
from rulepress.problems import InputError
from support import append, run


def faults(root, *names, **options):
    """The message at each place, as `file:line`."""
    with pytest.raises(InputError) as failure:
        pdfs(root, *names, **options)
    return {f"{p.place.file.rpartition('/')[2]}:{p.place.line}": p.message for p in failure.value.problems}


def test_what_the_rulebook_would_lose(starter, page):
    (page.parent / "map.png").write_text("not a picture")
    expected = {
        append(page, "A rune: \U000f0001"): "no font has `\U000f0001` (U+F0001)",
        append(page, "![A map](map.png)"): "the image `map.png` cannot be drawn",
        append(page, f'<div style="white-space:nowrap">Far{" away" * 90}</div>'): "runs off the page",
        append(page, '<div style="max-lines:1;continue:discard">Kept<br>Dropped</div>'): "is dropped",
    }
    append(page, '<div style="display:none">Meant to be unseen</div>')
    found = faults(starter, "rulebook")
    assert set(found) == {f"index.md:{line}" for line in expected}
    for line, words in expected.items():
        assert words in found[f"index.md:{line}"]


def test_a_missing_font_is_named(starter, page, tmp_path, monkeypatch, own_workers):
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    fonts = {
        "🎲": "fonts-noto-color-emoji",
        "⚔": "fonts-noto-color-emoji",
        "⭙": "fonts-noto-core",
        "竜": "fonts-noto-cjk",
        "ᚠ": "noto-core",
    }
    expected = {f"index.md:{append(page, f'Roll {sign} twice.')}": font for sign, font in fonts.items()}
    found = faults(starter, "rulebook")
    assert set(found) == set(expected)
    assert all(font in found[place] for place, font in expected.items())


def test_a_sheet_reads_only_the_project(starter, tmp_path):
    game = starter / "rules/lantern"
    for file in (tmp_path / "outside.png", game / "inside.png", game / ".hidden.png"):
        Image.new("RGB", (4, 4)).save(file)
    (game / "link.png").symlink_to(tmp_path / "outside.png")
    (game / "sheet.html").write_text(
        '<img src="inside.png" alt="In">\n'
        '<img src="../../../outside.png" alt="Out">\n'
        '<img src="link.png" alt="Linked">\n'
        '<img src="absent.png" alt="Absent">\n'
        '<img src=".hidden.png" alt="Hidden">\n'
        '<div style="height:1em;width:3em;overflow:hidden">Too many words for this box</div>\n'
    )
    found = faults(starter, "sheet")
    causes = {
        2: "outside the project",
        3: "outside the project",
        4: "missing",
        5: "hidden",
        6: "out of its box",
    }
    assert set(found) == {f"sheet.html:{line}" for line in causes}
    for line, cause in causes.items():
        assert cause in found[f"sheet.html:{line}"]


def test_the_network_is_never_asked(starter):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/crest.png"
        (starter / "rules/lantern/sheet.html").write_text(f'<p>Crest</p>\n<img src="{address}" alt="Crest">')
        assert "fetched from outside" in faults(starter, "sheet")["sheet.html:2"]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_mistake_in_a_sheet_template_names_its_line(starter):
    (starter / "rules/lantern/sheet.html").write_text("<p>Hello</p>\n{{ field('nerve', character.nreve) }}")
    result = run(starter, "sheet", "lantern", "wren")
    assert result.exit_code == 1
    assert "sheet.html:2: this template fails" in result.stderr and "nreve" in result.stderr


@pytest.fixture
def weasyprint_that(tmp_path, monkeypatch, own_workers):
    """Puts a module with this code in WeasyPrint's place."""

    def install(code):
        (tmp_path / "mock").mkdir()
        (tmp_path / "mock/weasyprint.py").write_text(code)
        monkeypatch.syspath_prepend(tmp_path / "mock")

    return install


def test_without_pango_a_sheet_says_what_to_install(tmp_path, weasyprint_that, capfd):
    weasyprint_that("print('BANNER'); raise OSError('cannot load library libpango')")
    result = run(tmp_path, "sheet", "supersix")
    assert result.exit_code == 1
    assert all(words in result.stderr for words in ("apt install libpango", "brew install pango", "--no-pdf"))
    assert "BANNER" not in result.output + "".join(capfd.readouterr())
    assert not list(tmp_path.glob("*.pdf"))


def test_windows_is_told_its_own_way_to_pango(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    message = str(MissingPango())
    assert "pacman -S" in message and "C:\\msys64" in message and "apt" not in message


def test_homebrews_libraries_are_found_as_python_looks_for_them_on_a_mac(tmp_path):
    (tmp_path / "lib").mkdir()
    (library := tmp_path / "lib/libpango-1.0.dylib").touch()
    folders = mac_libraries({"HOMEBREW_PREFIX": str(tmp_path), "DYLD_FALLBACK_LIBRARY_PATH": "/mine"})
    assert dyld_find(library.name, env={"DYLD_FALLBACK_LIBRARY_PATH": folders}) == str(library)
    assert folders.startswith("/mine:") and "/opt/homebrew/lib" in mac_libraries({})


def test_a_worker_that_dies_is_a_problem_and_not_a_hang(starter, weasyprint_that):
    weasyprint_that("import os; os._exit(1)")
    with pytest.raises(InputError, match="WeasyPrint stopped"):
        print_documents(documents(starter, "cards", "rulebook", "sheet"), None)


def test_arrows_dice_and_suits_need_no_font_of_the_system(starter, page, tmp_path, monkeypatch, own_workers):
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    signs = "🡺⮕→←↔⇒➔➤⚀⚅♠♡♦♣★☐☑✓✗●■▲≥"
    append(page, f"## Go ⮕ on\n\n{' '.join(signs)} **{signs}** *{signs}*\n\nA stray\x81 byte.")
    text = " ".join(pages(pdfs(starter, "rulebook")[0]))
    assert all(text.count(sign) >= 3 for sign in signs) and "A stray byte." in text


@pytest.mark.parametrize("name", ["rulebook", "cards"])
def test_print_says_which_pictures_it_goes_without(starter, page, name):
    Image.effect_noise((300, 300), 50).save(whole := page.with_name("torn.png"))
    whole.write_bytes(whole.read_bytes()[:2000])
    Image.new("1", (14_000, 14_000)).save(page.with_name("vast.png"))
    line = append(page, '::: rule map "The map" played=no\n![Torn](torn.png)\n\n![Vast](vast.png)\n:::')
    said = run(starter, "print", "lantern", name).stderr
    assert re.search(rf"index.md:{line + 1}: .*torn.png", said)
    assert re.search(rf"index.md:{line + 3}: .*vast.png", said)


@pytest.mark.skipif(not hasattr(os, "pidfd_open"), reason="waits for the worker as Linux can")
def test_workers_end_when_their_parent_is_killed():
    script = (
        "import os, time\n"
        "from rulepress.paper.pool import worker_pool\n"
        "with worker_pool() as pool:\n"
        "    print(pool.executor.submit(os.getpid).result(), flush=True)\n"
        "    time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        worker = os.pidfd_open(int(parent.stdout.readline()))
        parent.kill()
    assert select.select([worker], [], [], 60)[0] == [worker]
    os.close(worker)
