"""What looks checked is checked, or else is named."""

import pytest

from regression import assert_says, said, write
from support import append, check, edit

WRONG = (
    "play: delve\ncast: {wren: {character: wren}}\nrounds: [{wren: {dice: [2, 4]}}]\nexpect: {oil.wren: 9}\n"
)


def said_of(project):
    return [line.removeprefix("rules/lantern/") for line in said(check(project), files=True)]


@pytest.mark.parametrize(
    ("name", "remedy"),
    [
        ("fr/index.md", "add `fr` to `languages`"),
        ("combat.md", "move it into en/"),
        ("en/combat.md.txt", "end its name with `.md`"),
    ],
)
def test_a_page_that_is_not_read_is_named(starter, name, remedy):
    write(starter / "rules/lantern" / name, f"```example\n{WRONG}```\n")
    assert_says(said_of(starter), [f"{name}:1: warning: this page is left out … {remedy}"])


def test_a_linked_folder_of_pages_is_named(starter):
    write(starter / "elsewhere/combat.md", f"```example\n{WRONG}```\n")
    (starter / "rules/lantern/en/more").symlink_to(starter / "elsewhere")
    assert_says(said_of(starter), ["en/more:1: warning: the pages in this linked folder are left out"])


def test_a_readme_and_an_editors_lock_are_no_pages(starter):
    write(starter / "rules/lantern/README.md", "About this folder.")
    (starter / "rules/lantern/.#engine.py").symlink_to("someone@somewhere.1234")
    assert said_of(starter) == []


@pytest.mark.parametrize("tag", ["", "yaml"])
def test_a_wrong_example_in_plain_code_is_named_and_a_right_one_is_not(starter, page, tag):
    append(page, f"```{tag}\n{WRONG.replace('9', '2')}```")
    line = append(page, f"```{tag}\n{WRONG}```")
    assert_says(said_of(starter), [f"en/index.md:{line}: warning: this example is shown as plain code"])


@pytest.mark.parametrize(
    ("claim", "warning"),
    [
        ('[7 flasks]{is="first-steps.oil.wren" value=2}', "says 7"),
        ('[seven flasks]{is="first-steps.oil.wren" value=2}', "says 7"),
        ('[3+]{is="settings.target" value=5}', "says 3"),
        ('[5+]{is="settings.target" value=5}', None),
        ('[1 chance in 3]{is="settings.target" value=5}', None),
        ('[a d6]{is="settings.target" value=5}', None),
    ],
)
def test_a_claims_one_number_is_its_value(starter, page, claim, warning):
    line = append(page, claim)
    assert_says(said_of(starter), [f"en/index.md:{line}: warning:  … {warning}"] if warning else [])


@pytest.mark.parametrize(
    "title", ['[9]{is="first-steps.oil.wren"}', "{{ settings.target }}", '{{ ref("oil") }}']
)
def test_a_claim_or_a_macro_in_a_title_is_an_error(starter, page, title):
    line = edit(page, "title: Wren goes down", f"title: 'Wren and {title}'")
    assert_says(said_of(starter), [f"en/index.md:{line}: a claim or a macro is not read"])


def test_a_wrong_face_is_an_error_in_a_refused_move_too(starter, page):
    line = edit(page, "dice: [6, 6]", "dice: [6, 9]")
    assert_says(said_of(starter), [f"en/index.md:{line}:  … 9"])


@pytest.mark.parametrize(("french", "agrees"), [("5", True), ("cinq", True), ("4", False), ("quatre", False)])
def test_a_rules_figures_agree_across_languages(starter, french, agrees):
    game = starter / "rules/lantern"
    edit(game / "game.yml", "languages: [en]", "languages: [en, fr]")
    write(game / "fr/words.yml", (game / "en/words.yml").read_bytes())
    write(game / "fr/index.md", f"::: rule way\nIl faut {french} ou plus.\n:::\n")
    about_figures = [line for line in said_of(starter) if "same figures" in line]
    assert_says(
        about_figures, [] if agrees else ["fr/index.md:1: warning: the rule `way` says 4 here, and 5 in en"]
    )


def test_narration_that_fails_on_its_data_fails_the_check(starter):
    line = edit(starter / "rules/lantern/en/words.yml", "{{ who }} rolls", "{{ who + 1 }} rolls")
    assert_says(said_of(starter), [f"en/words.yml:{line}:  … "])


def test_a_template_that_leads_out_of_the_project_is_refused(starter, tmp_path):
    (starter / "rules/lantern/profile.html").symlink_to(write(tmp_path / "secret.html", "Secret"))
    assert_says(said_of(starter), ["profile.html:1: this is a link to a file outside the project"])
