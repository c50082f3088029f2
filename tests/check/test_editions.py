"""What goes with a secret, and what an edition cannot do without."""

from zipfile import ZipFile

import pytest

from regression import write
from rulepress.check.checker import check_project
from rulepress.check.edition import select
from rulepress.load.audience import audiences_in
from support import append, build, check, edit, write_game

GAME = "rules/lantern"
SCENE = """```example
{{id: {}, play: delve, cast: {{x: {{character: {}}}}}, rounds: [], expect: {{oil.x: 3}}{}}}
```"""


@pytest.fixture
def plotted(starter):
    """The starter, with a secret of each kind."""
    game = starter / GAME
    write(game / "characters/ghoul.yml", "audience: gm\nnerve: 2\noil: 3")
    write(game / "characters/ghoul.svg", "<svg/>")
    write(game / "tables/traps.yml", "audience: gm\ncolumns: {name: Name}\nrows: [{name: Pit}]")
    write(
        game / "tables/loot.yml",
        "columns: {name: Name, curse: Curse}\nrows: [{name: Rope}, {name: Ring, curse: Yes, audience: gm}]",
    )
    rules = "::: rule trap played=no\nFall.\n:::\n\n" + SCENE.format("ambush", "ghoul", "")
    write(game / "en/plot/index.md", f"---\naudience: gm\n---\n# Plot\n\n{rules}")
    write(game / "en/plot/end.md", "# End\n\nAll die. ^last")
    write(game / "en/rulings.md", "# Rulings\n\nSome.\n\n## Traps\n\n::: ruling deep for=trap\nDeep.\n:::")
    return starter


def test_an_edition_lacks_all_that_goes_with_its_secrets(plotted):
    write(plotted / GAME / "en/aside.md", "---\naudience: gm\n---\n# Aside")
    write(plotted / GAME / "en/grouped.md", "# Grouped")
    append(
        plotted / GAME / "game.yml",
        "pages: [{page: aside, pages: [grouped]}, {title: Ends, pages: [plot/end]}]",
    )
    append(
        plotted / GAME / "game.yml",
        "cards: [{character: ghoul}, {table: traps}, {title: Traps, rules: [trap]}, {table: loot}]",
    )
    checked = check_project(plotted)
    assert list(checked.problems) == []
    [players], [whole] = (select(checked, audiences_in(name)).books.values() for name in ("players", "gm"))
    assert sorted(page.name for page in players.pages) == ["index", "rulings"]
    assert [
        heading.text for page in players.pages if page.name == "rulings" for heading in page.headings
    ] == ["Rulings"]
    game = players.game
    assert (list(game.characters), game.portraits, list(game.tables)) == (["wren"], {}, ["loot"])
    assert (game.tables["loot"].headings, game.tables["loot"].cells) == (["Name"], [["Rope"]])
    assert ([card.table for card in game.manifest.cards], game.manifest.pages) == (["loot"], ())
    assert set(whole.rule_ids()) - set(players.rule_ids()) == {"trap", "deep"}
    assert set(whole.examples) - set(players.examples) == {"ambush"}


@pytest.mark.parametrize(
    "needy",
    [
        '{{ ref("trap") }}', '{{ rule("deep") }}', '{{ example("ambush") }}', '{{ character("ghoul") }}',
        '{{ table("traps") }}', '[3]{is="ambush.oil.x"}', "![[end]]", "![[end#^last]]",
        "![](../characters/ghoul.svg)", SCENE.format("mine", "ghoul", ""),
        SCENE.format("mine", "wren", ", after: ambush"),
    ],
)  # fmt: skip
def test_what_needs_a_secret_is_an_error_until_it_is_one_too(plotted, needy):
    def errors():
        return [
            (each["file"], each["code"]) for each in check(plotted)["problems"] if each["severity"] == "error"
        ]

    write(plotted / GAME / "en/more.md", f"# More\n\nWords.\n\n{needy}")
    assert errors() == [(f"{GAME}/en/more.md", "audience")]
    write(plotted / GAME / "en/more.md", f"# More\n\nWords.\n\n::: {{audience=gm}}\n{needy}\n:::")
    assert errors() == []


def test_a_rule_that_a_public_example_cites_or_a_sheet_repeats_cannot_be_secret(starter, page):
    write(starter / GAME / "sheet.html", '<h1>Sheet</h1>\n{{ reminder("oil") }}')
    edit(page, "::: rule oil ", "::: rule oil audience=gm ")
    found = [each for each in check(starter)["problems"] if each["code"] == "audience"]
    assert {each["file"] for each in found} == {f"{GAME}/en/index.md", f"{GAME}/sheet.html"}


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("tables/t.yml", "die: d4\ncolumns: {roll: d4}\nrows: [{roll: 1-3}, {roll: 4, audience: gm}]"),
        ("tables/t.yml", "columns: {audience: Crowd}\nrows: [{audience: gm}]"),
        ("tables/t.yml", "columns: {a: A}\nrows: [{a: '[x]{audience=gm}'}]"),
        ("characters/x.yml", "nerve: 1\naudience: mg"),
        ("en/x.md", SCENE.format("x", "wren", ", audience: buyers")),
    ],
)
def test_a_mark_in_yaml_that_cannot_hide_is_an_error(starter, file, text):
    write(starter / GAME / file, text)
    assert {(each["file"], each["code"]) for each in check(starter)["problems"]} == {
        (f"{GAME}/{file}", "audience")
    }


def test_the_labels_of_a_secret_roll_go_with_it(tmp_path):
    rule = '::: rule {} "A roll" roll="d6 + {}" {}=0..1 {}\n[4+]{{outcome=hit}} [Else]{{outcome={}}}\n:::\n'
    page = rule.format("try", "luck", "luck", "", "miss") + rule.format(
        "hex", "spite", "spite", "audience=gm", "bane"
    )
    labels = "labels: {luck: Luck, hit: Hit, spite: Spite, bane: Bane, other: Other}"
    write_game(tmp_path, page, files={"en/words.yml": labels})
    build(tmp_path)
    with ZipFile(next((tmp_path / "site").rglob("game*.zip"))) as archive:
        sent = archive.read("prepared.json").decode()
    assert [word for word in ("Luck", "Hit", "Spite", "Bane", "Other") if word in sent] == [
        "Luck",
        "Hit",
        "Other",
    ]
