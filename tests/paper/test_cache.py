"""What is rendered again, and what is not."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from paper.reading import documents, pdfs
from rulepress.book.documents import pdfs as pdfs_of
from rulepress.book_html.lookups import Lookups
from rulepress.check.checker import check_project
from rulepress.check.edition import select
from rulepress.paper import Printable, Printed, compose
from rulepress.paper.pdf_cache import PdfCache, document_key
from support import append, edit


def everything(root):
    checked = select(check_project(root))
    wanted = [
        Printable(game, language, name, "a4")
        for game in checked.games
        for language in game.languages
        for name in pdfs_of(checked.books[game])
    ]
    return {(one.game.name, one.language, one.name): one for one in compose(Lookups(checked), wanted)}


def keep(store, document):
    store.remember(document_key(document), Printed(b"%PDF", 1, b""), {})


def is_kept(store, document):
    return store.recall(document_key(document)) is not None


def test_editing_a_french_rule_outdates_only_the_pdfs_that_hold_it(book, tmp_path):
    store = PdfCache(tmp_path / "cache")
    for document in everything(book).values():
        keep(store, document)
    edit(book / "rules/supersix/fr/conflicts.md", "::: rule groups", "\n\n::: rule groups")
    edit(book / "rules/supersix/en/conflicts.md", "::: rule nature", "\n\n::: rule nature")
    assert all(is_kept(store, document) for document in everything(book).values())

    file = book / "rules/supersix/fr/conflicts.md"
    head = next(line for line in file.read_text("utf-8").splitlines() if line.startswith("::: rule groups"))
    edit(file, head, f"{head}\nOui.")
    outdated = {key for key, document in everything(book).items() if not is_kept(store, document)}
    assert outdated == {("supersix", "fr", name) for name in ("reference", "cards", "rulebook", "booklet")}


def test_a_changed_image_or_a_damaged_entry_is_rendered_again(starter, page, tmp_path, capsys, monkeypatch):
    def build():
        with ThreadPoolExecutor(1) as thread:  # as the live preview does
            made = thread.submit(pdfs, starter, "reference", "rulebook", cache=tmp_path / "cache").result()
        return made, capsys.readouterr().err.splitlines(keepends=True)[-1]

    Image.new("RGB", (9, 9), "red").save(page.parent / "map.png")
    append(page, "![A map](map.png)")
    first, said = build()
    assert said == "PDFs: 2 rendered, 0 from the cache.\n"

    with monkeypatch.context() as patch:
        patch.setattr("rulepress.paper.printing.worker_pool", None)
        assert build() == (first, "PDFs: 0 rendered, 2 from the cache.\n")

    Image.new("RGB", (9, 9), "blue").save(page.parent / "map.png")
    (entry,) = (tmp_path / "cache/pdf").glob("*reference*")
    entry.write_bytes(entry.read_bytes()[:-9])
    again, said = build()
    assert said == "PDFs: 2 rendered, 0 from the cache.\n"
    assert again[0] == first[0] and again[1] != first[1]


def test_editing_one_chapter_lays_out_no_other(starter, page, tmp_path):
    def chapters():
        pdfs(starter, "rulebook", cache=tmp_path / "cache")
        return {file.name for file in (tmp_path / "cache/pdf").glob("*-chapter-*")}

    for name in ("a", "b", "c"):
        page.with_name(f"{name}.md").write_text(
            f"# Chapter {name}\n\nSee [the next](c.md).\n" + "\nWords.\n" * 30
        )
    before = chapters()
    edit(page.with_name("b.md"), "Words.", "Other words.")
    [laid_out] = chapters() - before
    assert "-chapter-page-b-0." in laid_out


def test_a_rulebook_and_its_booklet_share_one_manuscript(starter):
    rulebook, booklet = documents(starter, "rulebook", "booklet")
    assert rulebook.manuscript is booklet.manuscript


def test_an_entry_that_would_run_code_is_as_good_as_missing(starter, tmp_path):
    store, [sheet] = PdfCache(tmp_path / "cache"), documents(starter, "sheet")
    store.remember(document_key(sheet), os.getcwd, {})
    assert not is_kept(store, sheet)


def test_old_versions_and_forgotten_documents_are_dropped(starter, page, tmp_path):
    store, versions = PdfCache(tmp_path / "cache"), []
    keep(store, sheet := documents(starter, "sheet")[0])
    os.utime(*(tmp_path / "cache/pdf").iterdir(), (0, time.time() - 31 * 86400))
    for number in range(5):
        append(page, f"Afterthought {number}.")
        versions += documents(starter, "rulebook")
        keep(store, versions[-1])
    store.tidy()
    assert [is_kept(store, version) for version in versions] == [False, False, True, True, True]
    assert not is_kept(store, sheet)


def test_importing_paper_does_not_import_weasyprint():
    code = "import sys, rulepress.paper; sys.exit('weasyprint' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_ctrl_c_stops_the_workers_quietly(tmp_path):
    stuck = "import os, time; print(os.getpid(), file=open('worker', 'w'), flush=True); time.sleep(600)"
    (tmp_path / "weasyprint.py").write_text(stuck)
    command = subprocess.Popen(
        [sys.executable, "-m", "rulepress", "sheet", "supersix"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path[1:]])},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    worker = tmp_path / "worker"
    while command.poll() is None and not (worker.exists() and worker.read_text()):
        time.sleep(0.05)
    os.killpg(command.pid, signal.SIGINT)
    assert command.communicate(timeout=60)[1].strip() == "Aborted!"
    with pytest.raises(ProcessLookupError):
        os.kill(int(worker.read_text()), 0)
