"""`rulepress print`, in a folder that is no project."""

import pytest
from PIL import Image

from paper.reading import letters, pages, reader
from regression import write
from support import edit, run

ANA = "Nom: Ana\nRôle: héros\nForces: [Têtue]\n"
REPORT = """# Saturday

![The map](map.png)

```example
play: action
cast: {ana: {character: ana.yml}}
rounds: [{ana: {domain: muscle, dice: [5]}}]
expect: {rounds.1.ana.score: 5}
```
"""


def printed(folder, *arguments):
    result = run(folder, "print", *arguments, "-o", "out.pdf")
    assert result.exit_code == 0, result.output
    return " ".join(pages((folder / "out.pdf").read_bytes())), result.stderr


def test_my_players_cards_and_no_others(tmp_path):
    write(tmp_path / "ana.yml", ANA)
    text, _ = printed(tmp_path, "supersix", "cards", "ana.yml", "--lang", "fr")
    assert "Têtue" in text and "Felicia" not in text and "Attaque" not in text


def test_tonights_reference_under_a_house_rule_says_which_examples_it_changes(tmp_path):
    text, said = printed(tmp_path, "superclique", "reference", "--set", "toughness=4")
    assert "A hero has 4." in text and "houserulestoughness4" in letters(text).replace("aheros", "")
    assert "toughness=4 changes" in said and "fights.md:" in said


def test_a_house_rule_in_game_yml_stops_the_rulebook_but_not_the_cards(starter):
    edit(starter / "rules/lantern/game.yml", "target: 5", "target: {standard: 5, value: 4, range: 1-6}")
    assert "shows 4 or more" in printed(starter, "lantern", "cards")[0]
    result = run(starter, "print", "lantern", "rulebook")
    assert (result.exit_code, "first-steps" in result.stderr) == (1, True)


def test_a_play_report_is_a_handout_once_it_checks(tmp_path):
    write(tmp_path / "ana.yml", ANA)
    Image.new("RGB", (9, 9)).save(tmp_path / "map.png")
    report = write(tmp_path / "report.md", REPORT)
    text, _ = printed(tmp_path, "supersix", "handout", "report.md")
    assert all(words in letters(text) for words in ("saturday", "anasmuscle", "éricblaise", "unofficial"))
    assert len(reader((tmp_path / "out.pdf").read_bytes()).pages[0].images) == 1

    line = edit(report, "score: 5", "score: 6")
    result = run(tmp_path, "print", "supersix", "handout", "report.md")
    assert (result.exit_code, f"report.md:{line}: " in result.output) == (1, True)


def test_a_file_is_named_after_its_game_and_language(tmp_path):
    assert run(tmp_path, "print", "supersix", "sheet", "--lang", "fr").exit_code == 0
    assert [file.name for file in tmp_path.iterdir()] == ["supersix-fr-sheet.pdf"]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["cards", "--paper", "a5"], "for the rulebook alone"),
        (["reference", "notes.txt"], "takes no FILE"),
        (["handout"], "one Markdown page"),
        (["sheet", "-o", "notes.txt"], "not a PDF"),
    ],
)
def test_wrong_usage(tmp_path, arguments, advice):
    notes = write(tmp_path / "notes.txt", "Mine")
    result = run(tmp_path, "print", "supersix", *arguments)
    assert (result.exit_code, advice in result.stderr, notes.read_text()) == (2, True, "Mine")
