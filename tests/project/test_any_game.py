"""An author's own game gets all that the bundled ones get."""

import json
import shutil

import pypdf
import pytest

from support import GAMES, ROOT, check, edit, run


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in pypdf.PdfReader(pdf).pages).split())


@pytest.fixture(scope="module")
def third(tmp_path_factory):
    project = tmp_path_factory.mktemp("third")
    run(project, "new", ".")
    shutil.rmtree(project / "rules")
    shutil.copytree(ROOT / "tests" / "games" / "sturmfahrt", project / "rules" / "sturmfahrt")
    result = run(project, "build")
    assert result.exit_code == 0, result.output
    return project


def test_the_third_game_is_clean(third):
    assert check(third) == {"examples": 1, "passed": 1, "problems": []}


def test_its_only_language_is_at_the_root_with_its_own_dice(third):
    page = (third / "site/sturmfahrt/index.html").read_text(encoding="utf-8")
    assert '<html lang="de"' in page
    assert "rp-language" not in page.partition("<script>\n// Opened")[0]
    for shown in (
        "Tag 2",
        "Heute gibt es Sturm.",
        "Das Boot schafft 7 Meilen.",
        'rp-numeral">10<',
        'rp-numeral">+<',
    ):
        assert shown in page


def test_its_odds(third):
    # One sail: a calm gives 1/3 mile (3 days in 10), a breeze 3 (6 in 10), a storm 6 (1 in 10).
    rows = json.loads(run(third, "odds", "sturmfahrt", "etappe", "--format", "json").stdout)
    assert rows[0] == {"segel": 1, "meilen": pytest.approx(2.5)}
    assert "2,50" in (third / "site/sturmfahrt/index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("reference", "Flaute"),
        ("cards", "Windwürfel"),
        ("rulebook", "7 Meilen"),
        ("sheet-moewe", "Ein Klavier"),
    ],
)
def test_its_paper(third, name, words):
    assert words in text_of(third / f"site/sturmfahrt/pdf/{name}-letter.pdf")


def test_a_game_in_another_language_joins_a_bilingual_book(book):
    shutil.copytree(ROOT / "tests" / "games" / "sturmfahrt", book / "rules" / "sturmfahrt")
    assert run(book, "build", "--no-pdf").exit_code == 0
    in_french = (book / "site/fr/sturmfahrt/index.html").read_text(encoding="utf-8")
    assert "pas traduite" in in_french
    assert '<div class="rp" lang="de">' in in_french
    assert (book / "site/de/supersix/conflicts/index.html").is_file()


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_a_bundled_game_stands_alone(tmp_path, game):
    assert run(tmp_path, "new", "mine", "--from", game).exit_code == 0
    assert run(tmp_path / "mine", "check", "--strict").exit_code == 0


def test_new_overwrites_nothing(starter):
    edit(starter / "rules/lantern/game.yml", "Lantern", "Mine")
    result = run(starter, "new", ".")
    assert result.exit_code == 2
    assert "title: Mine" in (starter / "rules/lantern/game.yml").read_text(encoding="utf-8")
