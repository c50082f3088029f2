"""`rulepress sheet`"""

import pypdfium2
import pytest

from paper.reading import fields, letters, pages, reader
from support import append, run

NAME = "Cœur d’Éloïse <&>"
HERO = f"""
name: {NAME}
alias: "{{{{ 7*7 }}}} </textarea> (\\\\"
role: major
muscle: 3
strengths: [Têtue]
"""


def sheet(folder, *arguments):
    result = run(folder, "sheet", *arguments, "-o", "out.pdf")
    assert result.exit_code == 0, result.output
    return (folder / "out.pdf").read_bytes()


@pytest.fixture(scope="module")
def team(tmp_path_factory):
    """A form for three, made outside any project."""
    folder = tmp_path_factory.mktemp("player")
    (folder / "eloise.yml").write_text(HERO, encoding="utf-8")
    (folder / "lukasz.yml").write_text("name: Łukasz Šťastný", encoding="utf-8")
    return sheet(folder, "supersix", "eloise.yml", "Felicia Grey", "lukasz.yml", "--lang", "fr")


def test_a_team_shares_no_field_and_names_are_as_typed(team):
    values = dict(fields(team))
    assert len(values) == len(fields(team))
    assert len(reader(team).pages) == 3
    assert [values[f"{number}-name"] for number in (1, 2, 3)] == [NAME, "Felicia Grey", "Łukasz Šťastný"]
    assert values["1-alias"] == "{{ 7*7 }} </textarea> (\\"
    assert (values["1-muscle"], values["2-weaknesses"]) == ("3", "Non humaine")
    assert (values["1-role-major"], values["1-role-hero"]) == ("/Yes", "/Off")


def test_values_and_ticks_bring_their_own_drawing(team):
    (viewer := pypdfium2.PdfDocument(team)).init_forms()
    image, page = viewer[0].render(scale=3).to_pil().convert("L"), reader(team).pages[0]
    assert all("/AP" in note.get_object() for note in page["/Annots"])
    assert "/NeedAppearances" not in reader(team).root_object["/AcroForm"]
    places = {note.get_object()["/T"]: note.get_object()["/Rect"] for note in page["/Annots"]}

    def has_ink(name):
        left, bottom, right, top = places[name]
        x, y = page.mediabox.left, page.mediabox.top
        inside = (left + 1 - x, y - top + 1, right - 1 - x, y - bottom - 1)
        return image.crop([round(3 * edge) for edge in inside]).getextrema()[0] < 100

    assert has_ink("1-name") and has_ink("1-role-major")
    assert not has_ink("1-player") and not has_ink("1-role-hero")
    assert (
        pages(team)[2].count("Łukasz Šťastný") == 2
    )  # in place of the field's own drawing, and in the footer


def test_a_flat_sheet_continues_on_another_page_and_loses_nothing(tmp_path):
    powers = "".join(f"  - {{name: Power {n}!, intensity: 1, puissance: 1}}\n" for n in range(40))
    notes = " ".join(f"word{n}" for n in range(1500))
    (tmp_path / "full.yml").write_text(f"{HERO}powers:\n{powers}notes: {notes} {'x' * 300}", encoding="utf-8")
    pdf = sheet(tmp_path, "supersix", "full.yml", "--flat", "--paper", "letter")
    text = pages(pdf)
    assert len(text) > 1 and not fields(pdf)
    assert list(reader(pdf).pages[0].mediabox) == [0, 0, 612, 792]
    assert all(NAME in page for page in text)
    whole = " ".join(text)
    assert all(f"Power {n}!" in whole for n in range(40))
    assert set(notes.split()) <= set(whole.split())
    assert letters(whole).count("x") >= 300


def test_a_full_sheet_shrinks_alone(tmp_path):
    def label_sizes(pdf):
        sizes = []

        def note(text, matrix, text_matrix, font, size):
            if "Alias" in text.title():
                sizes.append(size)

        for page in reader(pdf).pages:
            page.extract_text(visitor_text=note)
        return sizes

    (tmp_path / "full.yml").write_text(f"notes: {'word ' * 140}")
    [roomy] = label_sizes(sheet(tmp_path, "supersix", "felicia-grey", "--flat"))
    [tight] = label_sizes(sheet(tmp_path, "supersix", "full.yml", "--flat"))
    assert tight < roomy
    assert label_sizes(sheet(tmp_path, "supersix", "full.yml", "felicia-grey", "--flat")) == [tight, roomy]


def test_a_field_that_runs_over_a_page_keeps_all_its_words(tmp_path):
    notes = [f"word{n}" for n in range(2000)]
    (tmp_path / "long.yml").write_text(f"notes: {' '.join(notes)}")
    pieces = {
        name: value for name, value in fields(sheet(tmp_path, "supersix", "long.yml")) if "notes" in name
    }
    assert len(pieces) > 1
    assert " ".join(pieces.values()).split() == notes


def test_broken_pages_and_other_characters_do_not_stop_a_sheet(starter, page):
    append(page, "::: rule never-closed {{ nonsense }}")
    (starter / "rules/lantern/characters/broken.yml").write_text("nerve: 99")
    assert run(starter, "sheet", "lantern", "wren").stdout == "Wrote lantern-wren.pdf (1 page).\n"
    assert ("name", "Wren Tallow") in fields((starter / "lantern-wren.pdf").read_bytes())


def test_bad_files_are_all_reported_and_the_last_pdf_is_kept(tmp_path):
    (tmp_path / "a.yml").write_text("name: A\nmuscle: 9")
    (tmp_path / "b.yml").write_text("name: B\n\ngame: superclique")
    (tmp_path / "out.pdf").write_text("the last good one")
    result = run(tmp_path, "sheet", "supersix", "a.yml", "b.yml", "-o", "out.pdf")
    assert result.exit_code == 1
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == ["a.yml:2", "b.yml:3"]
    assert (tmp_path / "out.pdf").read_text() == "the last good one"


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["felicia-gray"], "did you mean `felicia-grey`?"),
        (["--lang", "de"], "choose from `en`, `fr`"),
        (["a.yml", "-o", "a.yml"], "is a character's file"),
    ],
)
def test_wrong_usage(tmp_path, arguments, advice):
    (tmp_path / "a.yml").write_text("name: A")
    result = run(tmp_path, "sheet", "supersix", *arguments)
    assert (result.exit_code, advice in result.stderr) == (2, True)
    assert (tmp_path / "a.yml").read_text() == "name: A"
