"""However a file is saved, it reads the same, and its lines keep their numbers."""

import codecs
import unicodedata

import pytest

from regression import GAME, KITES, assert_says, copy_kites, said, write
from rulepress.book.project import Project
from rulepress.load.files import read_text
from rulepress.problems import Problems
from support import check, edit

SAVINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \n").encode(),
    "trailing tabs": lambda text: text.replace("\n", "\t\n").encode(),
    "trailing no-break spaces": lambda text: text.replace("\n", "\u00a0\n").encode(),
}
KINDS = ("fr/index.md", "characters/zoe.yml", "game.yml", "fr/words.yml", "tables/prizes.yml")


def resave(project, save):
    for file in [*project.rglob("*.md"), *project.rglob("*.yml")]:
        file.write_bytes(save(file.read_text(encoding="utf-8")))


def contents(project):
    book = Project(project, Problems()).book("kites")
    game = book.game
    return (
        (game.manifest.title.translations, game.in_force(), game.dice),
        [(character.name, character.tricks[0].name.translations) for character in game.characters.values()],
        {key: phrase.text for key, phrase in game.words["fr"].steps.items()},
        game.tables["prizes"].cells,
        [(rule.place.line, rule.title) for rule in book.written_in("fr")[0].rules],
    )


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_saving_reads_as_usual(tmp_path, saving):
    project = copy_kites(tmp_path)
    resave(project, SAVINGS[saving])
    assert check(project) == {"examples": 2, "passed": 2, "problems": []}
    assert contents(project) == contents(KITES)


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_saving_keeps_the_lines(tmp_path, saving):
    project = copy_kites(tmp_path)
    line = edit(project / GAME / "en/index.md", "winner: Zoé", "winner: Zed")
    resave(project, SAVINGS[saving])
    assert_says(said(check(project)), [f"{line}: the book says Zed, the engine says Zoé"])


def test_windows_1252_reads_as_usual_with_a_warning(tmp_path):
    project = copy_kites(tmp_path)
    edit(project / GAME / "game.yml", "Notes", "Carnet d’été")
    resave(project, lambda text: text.encode("cp1252"))
    report = check(project)
    assert report["passed"] == 2
    assert contents(project) == contents(KITES)
    assert {problem["file"] for problem in report["problems"]} >= {f"{GAME}/{kind}" for kind in KINDS}
    assert all("warning: this file is not UTF-8" in message for message in said(report))


@pytest.mark.parametrize("text", ["♥♠♦♣ ⚀⚁ ½×§¶", "é", "# coding: cp1252 é", "Ã©"])
def test_odd_text_in_utf_8_is_not_taken_for_another_encoding(tmp_path, text):
    problems = Problems()
    assert read_text(write(tmp_path / "odd.md", text), problems) == text
    assert list(problems) == []


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "2: binary file … UTF-8"),
        (b"a: b\nc: \0\n", "2: binary file … U+0000"),
        (b"a: b\n\nc: \x81\n", "1: no encoding fits it; save it as UTF-8"),
        ("a: Ċ\nb: c".encode("utf-16") + b"\0", "1: save it as plain text in UTF-8"),
        ("a: b\n".encode("utf-16-le"), "1: save it as plain text in UTF-8"),
    ],
    ids=["an image", "a null", "no encoding", "cut UTF-16", "UTF-16 with no BOM"],
)
def test_what_is_not_text_is_an_error(tmp_path, kind, data, expected):
    project = copy_kites(tmp_path)
    write(project / GAME / kind, data)
    messages = [message for message in said(check(project), files=True) if message.startswith(kind)]
    assert_says(messages, [f"{kind}:{expected}"])


def test_a_line_separator_pasted_into_yaml_moves_no_line(tmp_path):
    file = write(tmp_path / "ann.yml", "name: Ann\u2028Lee\ncoeur: 9\n")
    assert_says(said(check(KITES, file, "--game", "kites")), ["2: from 1 to 4"])


def test_a_language_of_three_letters_is_known_by_game_yml(tmp_path):
    project = copy_kites(tmp_path)
    edit(project / GAME / "game.yml", "[en, fr]", "[en, fr, gsw]\ntagline: {gsw: Drache}")
    write(project / GAME / "gsw/words.yml", "")
    file = write(tmp_path / "ann.yml", "motto: {gsw: Ufe}\n")
    assert said(check(project, file, "--game", "kites")) == []


def test_a_link_out_of_the_project_is_not_read(tmp_path):
    project = copy_kites(tmp_path)
    (project / GAME / "characters/spy.yml").symlink_to(write(tmp_path / "private.yml", "secret: word\n"))
    assert_says(said(check(project), files=True), ["characters/spy.yml:1: outside the project"])


@pytest.mark.parametrize("target", ["loop.md", "gone.md"])
def test_a_broken_link_is_reported(tmp_path, target):
    project = copy_kites(tmp_path)
    (project / "docs/loop.md").symlink_to(target)
    assert_says(said(check(project), files=True), ["docs/loop.md:1: cannot read this file"])


def test_the_files_of_editors_are_ignored(tmp_path):
    project = copy_kites(tmp_path)
    for name in ("en/._index.md", "en/index.md~", "characters/.zoe.yml.swp", "characters/.DS_Store"):
        write(project / GAME / name, b"\0\5\x16\7")
    assert said(check(project)) == []
