"""A newcomer's slips, each of which would otherwise reach the reader."""

import pypdf
import pytest

from support import check, edit, run

TABLE = """\
die: d6
columns: {roll: Roll, find: Find}
rows:
  - {roll: 1-4, find: Dust}
  - {roll: 5-6, find: Gold}
"""


@pytest.fixture
def game(starter):
    folder = starter / "rules" / "lantern"
    (folder / "tables").mkdir()
    (folder / "tables/finds.yml").write_text(TABLE)
    (folder / "sheet.html").write_text('<p>Explorer</p>\n{{ field("pack", character.pack) }}\n')
    edit(folder / "en/index.md", "## Is", 'Dig.[^dig] {{ table("finds") }}\n\n[^dig]: Slowly.\n\n## Is')
    return folder


@pytest.mark.parametrize(
    ("file", "old", "new", "says"),
    [
        ("tables/finds.yml", "5-6", "6", "no row is for a roll of 5"),
        ("tables/finds.yml", "5-6", "4-6", "4 is in an earlier row too"),
        ("tables/finds.yml", "5-6", "5-7", "7 is not a face of a d6"),
        ("en/index.md", "[^dig]:", "[^dug]:", "nothing refers to the footnote `[^dug]`"),
        ("en/index.md", '"finds"', "finds", "not in quotes"),
        ("en/words.yml", "{{ who }} rolls", "{who} rolls", "write {{ who }}"),
        ("sheet.html", "{{ field", "{% field", "not valid Jinja"),
    ],
)
def test_check_names_the_slip(game, file, old, new, says):
    line = edit(game / file, old, new)
    [problem] = check(game)["problems"]
    assert (problem["file"], problem["line"], says in problem["message"]) == (file, line, True)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("found.probability(True)", "100 * found.probability(True)", "give it from 0 to 1"),
        ("found.probability(True)", "found", "give a number"),
        ("yield", "return", "`yield` a dict of nerve, chance"),
        ('"chance"', '"chanse"', "did you mean `chanse`?"),
    ],
)
def test_odds_name_the_function(game, old, new, says):
    line = edit(game / "odds.py", "def way", "def way")
    edit(game / "odds.py", old, new)
    result = run(game, "odds", "lantern", "way")
    assert (result.exit_code, f"odds.py:{line}: " in result.output, says in result.output) == (1, True, True)


def test_lists_and_records_are_told_in_words(game):
    edit(game / "engine.py", "who=who, faces=faces", "who=scenario.cast[who], faces=faces")
    edit(game / "en/words.yml", "faces | list", "faces")
    (game / "scene.yml").write_text("play: delve\ncast: {w: {character: wren}}\nrounds: [w: {dice: [2, 4]}]")
    assert "Wren rolls 2 and 4." in run(game, "run", "lantern", "scene.yml").output
    run(game, "sheet", "lantern", "wren", "--flat", "-o", "wren.pdf")
    assert "A ball of string, Half a map" in pypdf.PdfReader(game / "wren.pdf").pages[0].extract_text()


def test_a_setting_can_be_shown_by_its_label(game, starter):
    edit(game / "game.yml", "settings:", "settings:\n  dark: {choices: [kind, cruel]}")
    edit(game / "en/words.yml", "labels:", "labels:\n  kind: merely gloomy")
    edit(game / "en/index.md", "Dig.", "It is {{ settings.dark | label }}.")
    run(starter, "build", "--no-pdf")
    assert "It is merely gloomy." in (starter / "site/lantern/index.html").read_text(encoding="utf-8")
