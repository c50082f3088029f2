"""`rulepress build` and `mkdocs build`: what they refuse, and what they leave whole."""

import shutil

import pytest

from support import contents, edit, mkdocs, run


def page_of(project, name="lantern"):
    return (project / "site" / name / "index.html").read_text(encoding="utf-8")


def test_a_wrong_die_stops_every_build_and_spares_the_last_site(book, site):
    shutil.copytree(site, book / "site")
    page = book / "rules/supersix/en/conflicts.md"
    edit(page, "anatole: {defend: true, dice: [3]}", "anatole: {defend: true, dice: [6]}")
    line = edit(page, "cast.anatole.ticked: 2", "cast.anatole.ticked: 2")
    # His 6 beats her 5, and spares the box that her spare die would tick.
    wanted = f"rules/supersix/en/conflicts.md:{line}: cast.anatole.ticked: the book says 2, the engine says 0"

    for command in ("check", "build"):
        result = run(book, command)
        assert (result.exit_code, wanted in result.output) == (1, True)
    plain = mkdocs(book, "build")
    assert (plain.returncode, wanted in plain.stderr, "Traceback" in plain.stderr) == (1, True, False)
    assert contents(book / "site") == contents(site)


def test_plain_mkdocs_builds_the_same_site(starter):
    assert run(starter, "build", "--out", "ours").exit_code == 0
    result = mkdocs(starter, "build", "--strict")
    assert result.returncode == 0, result.stderr
    assert contents(starter / "site") == contents(starter / "ours")
    assert (starter / "site/lantern/pdf/reference-a4.pdf").read_bytes().startswith(b"%PDF")


def test_a_fault_found_while_rendering_spares_the_last_site(starter):
    run(starter, "build", "--no-pdf")
    before = contents(starter / "site")
    line = edit(starter / "rules/lantern/en/index.md", 'odds("way")', 'odds("way", nerve=9)')
    result = run(starter, "build", "--no-pdf")
    assert f"index.md:{line}: no row of `way` has nerve=9; choose from 1, 2, 3, 4" in result.output
    assert (result.exit_code, contents(starter / "site")) == (1, before)


@pytest.mark.parametrize("folder", ["rules", "docs", ".", "mkdocs.yml"])
def test_a_folder_that_is_no_site_is_not_emptied(starter, folder):
    before = contents(starter)
    assert run(starter, "build", "--no-pdf", "--out", folder).exit_code != 0
    assert contents(starter) == before


def test_without_pdfs_no_link_leads_to_one(starter):
    edit(starter / "rules/lantern/en/index.md", "## Is", "[Cards](pdf/cards-a4.pdf)\n\n## Is")
    assert run(starter, "build", "--no-pdf").exit_code == 0
    assert not [file for file, data in contents(starter / "site").items() if b'.pdf"' in data]


def test_images_and_links_are_published(starter):
    (starter / "rules/lantern/carte été.svg").write_text("<svg/>")
    edit(
        starter / "rules/lantern/en/index.md",
        "## Is",
        "![A map](<../carte été.svg>) [up](../../../docs/index.md)\n\n## Is",
    )
    assert run(starter, "build", "--no-pdf").exit_code == 0
    assert '<img src="carte%20%C3%A9t%C3%A9.svg" alt="A map"> <a href="../">up</a>' in page_of(starter)
    assert (starter / "site/lantern/carte été.svg").read_text() == "<svg/>"


def test_names_stay_text(starter):
    hostile = "<script>x</script> {{ 7*7 }} **"
    edit(
        starter / "rules/lantern/characters/wren.yml", "name: Wren Tallow\nshort: Wren", f"name: '{hostile}'"
    )
    edit(starter / "rules/lantern/game.yml", "title: Lantern", f"title: '{hostile}'")
    edit(starter / "rules/lantern/en/index.md", "# How to play", "# `<script>x</script>`")
    edit(starter / "rules/lantern/en/index.md", "title: Wren goes down", f"title: '{hostile}'")
    assert run(starter, "build", "--no-pdf").exit_code == 0
    assert "&lt;script&gt;x&lt;/script&gt; {{ 7*7 }} ** rolls 2 and 4." in page_of(starter)
    assert not [file for file, data in contents(starter / "site").items() if b"<script>x" in data]


def test_a_house_rule_changes_the_text_in_force(starter):
    edit(
        starter / "rules/lantern/game.yml",
        "settings:",
        "settings:\n  dark: {choices: [kind, cruel], value: cruel}",
    )
    readings = (
        f'::: ruling dark "Dark" for=oil when="dark={how}"\nIt is {how}.\n:::\n' for how in ("kind", "cruel")
    )
    edit(starter / "rules/lantern/en/index.md", "## Is", f"{''.join(readings)}\n## Is")
    assert run(starter, "build", "--no-pdf").exit_code == 0
    reference = page_of(starter, "lantern/quick-reference")
    assert ("It is cruel." in reference, "It is kind." in reference, "House rules" in reference) == (
        True,
        False,
        True,
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("name: material", "name: nonsense", "nonsense"),
        ("plugins:\n  - search\n  - rulepress", "plugins: [search]", "add `rulepress`"),
        ("site_name: My games", "site_name: a: b", "mapping values"),
    ],
)
def test_a_fault_in_mkdocs_yml_names_its_line(starter, old, new, cause):
    line = edit(starter / "mkdocs.yml", old, new) - old.startswith("name")
    result = run(starter, "build", "--no-pdf")
    assert result.exit_code == 1
    assert f"mkdocs.yml:{line}: " in result.output
    assert cause in result.output
