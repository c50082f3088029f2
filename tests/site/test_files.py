"""A build touches only what a build wrote, and leaves one whole site whatever happens."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from regression import write
from rulepress.site.staging import RECORD, staging
from support import append, build, contents, mkdocs, run

THEIRS = {"sitemap.xml": b"<urlset/>", "CNAME": b"example.org", "blog/post.html": b"A post"}


def publish(folder, files):
    with staging(folder / "site") as staged:
        staged.add(files)
        staged.commit()


def test_other_files_in_the_folder_are_left_as_they_are(starter):
    for path, content in THEIRS.items():
        write(starter / "www" / path, content)
    write(starter / "rules/lantern/en/extra.md", "# Extra")
    build(starter, "--out", "www")
    assert (starter / "www/lantern/extra/index.html").is_file()
    (starter / "rules/lantern/en/extra.md").unlink()
    build(starter, "--out", "www")
    assert not (starter / "www/lantern/extra").exists()
    assert THEIRS.items() <= contents(starter / "www").items()


def test_somebody_elses_file_is_never_replaced(starter):
    for path in ("sitemap.xml", "index.html"):
        write(starter / "www" / path, "Mine")
    result = run(starter, "build", "--no-pdf", "--out", "www")
    assert (result.exit_code, "index.html" in result.output) == (2, True)
    assert contents(starter / "www") == {"sitemap.xml": b"Mine", "index.html": b"Mine"}


def test_a_site_with_no_record_is_overwritten_and_loses_nothing(starter, page):
    build(starter)
    (starter / "site" / RECORD).unlink()
    write(starter / "site/lantern/old/index.html", "Old")
    append(page, "Something new.")
    assert "lantern/old/index.html" in build(starter).stderr
    build(starter)
    site = contents(starter / "site")
    assert site["lantern/old/index.html"] == b"Old"
    assert b"Something new." in site["lantern/index.html"]


def test_a_second_build_waits_for_the_first(starter):
    command = [sys.executable, "-m", "rulepress", "build", "--no-pdf"]
    with staging(starter / "site"):
        second = subprocess.Popen(command, cwd=starter, stderr=subprocess.PIPE, text=True)
        assert second.stderr.readline().startswith("Waiting for another build")
        assert not (starter / "site/index.html").exists()
    said = second.communicate()[1]
    assert second.returncode == 0, said
    assert (starter / "site/lantern/index.html").is_file()


def test_a_build_goes_on_if_the_one_before_takes_the_folder_away_as_it_is_made(tmp_path, monkeypatch):
    site, mkdir = tmp_path / "site", os.mkdir

    def found_then_gone(path, mode):
        monkeypatch.setattr(os, "mkdir", mkdir)
        raise FileExistsError(errno.EEXIST, "File exists", str(path))

    monkeypatch.setattr(os, "mkdir", found_then_gone)
    publish(tmp_path, {"index.html": b"new"})
    assert (site / "index.html").read_bytes() == b"new"


def test_a_link_to_nowhere_is_not_waited_for(tmp_path):
    (tmp_path / "site").symlink_to(tmp_path / "gone")
    with pytest.raises(FileExistsError):
        publish(tmp_path, {})


@pytest.mark.parametrize("failure", [PermissionError, KeyboardInterrupt])
@pytest.mark.parametrize("renames", range(8))
def test_a_swap_that_fails_leaves_the_old_site_whole(tmp_path, monkeypatch, failure, renames):
    publish(tmp_path, {"index.html": b"old", "gone/page.html": b"old"})
    before, rename, left = contents(tmp_path / "site"), Path.rename, iter(range(renames))

    def rename_until_it_fails(source, target):
        if next(left, None) is None:
            raise failure
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", rename_until_it_fails)
    with pytest.raises(failure):
        publish(tmp_path, {"index.html": b"new", "come/page.html": b"new"})
    assert contents(tmp_path / "site") == before
    assert sorted(path.name for path in (tmp_path / "site").iterdir()) == [RECORD, "gone", "index.html"]


def test_a_strict_build_that_aborts_writes_nothing(starter, page):
    append(starter / "mkdocs.yml", "strict: true")
    append(page, '=== "Tab"')
    assert run(starter, "build", "--no-pdf").exit_code == 1
    assert mkdocs(starter, "build").returncode == 1
    assert not (starter / "site").exists()


@pytest.mark.parametrize("option", ["exclude_docs", "draft_docs"])
def test_a_draft_is_absent_everywhere(starter, option):
    write(starter / "docs/drafts/plot.md", "# Butler\n\nThe butler did it.")
    append(starter / "mkdocs.yml", f"{option}: drafts/")
    build(starter)
    assert not [path for path, data in contents(starter / "site").items() if b"Butler" in data]
    assert b">None<" not in (starter / "site/index.html").read_bytes().replace(b" ", b"").replace(b"\n", b"")


def test_a_link_to_a_file_outside_the_project_is_not_published(starter, tmp_path):
    (starter / "docs/note.txt").symlink_to(write(tmp_path / "secret.txt", "Secret"))
    result = run(starter, "build", "--no-pdf")
    assert (result.exit_code, "docs/note.txt:1: this is a link" in result.output) == (1, True)


def test_an_editors_lock_does_not_stop_a_build(starter):
    (starter / "rules/lantern/.#engine.py").symlink_to("someone@somewhere.1234")
    assert build(starter).stderr.count("No such file") == 0


def test_a_books_own_page_keeps_its_address_and_the_table_gets_another(starter, page):
    shutil.copy(write(starter / "mine.md", "# At the table\n\nBring snacks."), page.with_name("table.md"))
    build(starter)
    site = contents(starter / "site")
    assert (
        b"Bring snacks." in site["lantern/table/index.html"]
        and b"rp-app" in site["lantern/play-table/index.html"]
    )
    assert b'href="lantern/play-table/"' in site["index.html"] and ".nojekyll" in site


def test_a_page_that_is_renamed_by_its_case_alone_keeps_its_file(tmp_path, monkeypatch):
    def as_on_a_mac(look):
        def caseless(path, **options):
            twins = (Path(folder, name) for folder, _, names in os.walk(tmp_path) for name in names)
            return look(
                next((file for file in twins if str(file).lower() == str(path).lower()), path), **options
            )

        return caseless

    publish(tmp_path, {"Combat/index.html": b"same"})
    with monkeypatch.context() as patch:
        for method in ("is_file", "read_bytes"):
            patch.setattr(Path, method, as_on_a_mac(getattr(Path, method)))
        patch.setattr(os.path, "lexists", as_on_a_mac(os.path.lexists))
        publish(tmp_path, {"combat/index.html": b"same"})
    assert contents(tmp_path / "site").keys() == {RECORD, "combat/index.html"}
