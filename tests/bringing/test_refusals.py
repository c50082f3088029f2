"""A manuscript that cannot be brought, and a `new` that is stopped, leave nothing in the way of the next."""

import errno
import io
import os
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from bringing.brought import write_all, zipped
from bringing.office import docx, paragraph
from support import run

DOCUMENT = docx(paragraph("A", style="H1"))


def swollen(name, megabytes):
    """An archive that says it holds this much."""
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, "a")
        archive.getinfo(name).file_size = megabytes << 20
    return packed.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.docx", DOCUMENT[:900], "it is damaged"),
        ("a.docx", DOCUMENT.replace(b"<w:body>", b"<w:bodi>"), "it is damaged"),
        ("a.docx", zipped({"word/document.xml": "<a>"}), "it is damaged"),
        ("a.odt", DOCUMENT, "this is no .odt file"),
        ("a.zip", b"", "it is damaged"),
        ("a.zip", swollen("a.md", 2000), "over the limit of 1,024 MB"),
        ("a.docx", swollen("word/document.xml", 200), "over the limit of 100 MB"),
        ("a.zip", zipped({"../../../out.md": "# A"}), "leads out of its folder"),
        ("a.zip", zipped({"/out.md": "# A"}), "leads out of its folder"),
        ("a.md", "\0# A", "control character U+0000"),
        ("a.doc", b"x", "save it as .docx"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, content, cause):
    write_all(tmp_path, {name: content})
    result = run(tmp_path, "new", "mine", "--pages", name)
    assert result.exit_code == 1 and result.output.startswith(f"{name}:1: ") and cause in result.output
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_with_no_pandoc_it_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    write_all(tmp_path, {"a.docx": DOCUMENT})
    assert "sudo apt install pandoc" in run(tmp_path, "new", "mine", "--pages", "a.docx").output


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))])
@pytest.mark.parametrize("step", ["write_text", "rename"])
def test_stopped_at_any_step_it_can_be_run_again(tmp_path, monkeypatch, failure, step):
    write_all(tmp_path, {"old/a.md": "# A", "old/b.md": "# B", "mine/.git/HEAD": ""})
    original, stops = getattr(Path, step), 0
    while True:
        calls = iter(range(stops + 1))

        def failing(*arguments, calls=calls, stops=stops, **options):
            if next(calls, None) == stops:
                raise failure
            return original(*arguments, **options)

        monkeypatch.setattr(Path, step, failing)
        if run(tmp_path, "new", "mine", "--pages", "old").exit_code == 0:
            break
        assert [path.name for path in (tmp_path / "mine").iterdir()] == [".git"]
        stops += 1
    assert stops > 3 and run(tmp_path / "mine", "check", "--strict").exit_code == 0


def test_a_folder_is_known_however_its_path_is_written(tmp_path):
    write_all(tmp_path, {"a.zip": b""})
    assert "already holds a.zip" in run(tmp_path, "new", "gone/..", "--pages", "a.zip").output


def test_what_a_killed_run_left_is_swept_away(tmp_path):
    write_all(tmp_path, {"mine/.rulepress-new/project/rules/x/a.md": "# Half"})
    assert run(tmp_path, "new", "mine").exit_code == 0
    assert not list(tmp_path.glob("mine/**/a.md"))
