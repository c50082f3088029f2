"""The Markdown that people bring from GitHub, Obsidian, Jekyll and Material."""

import pytest

from book.rendering import Shown
from regression import GAME, assert_says, copy_kites, write
from support import append


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = copy_kites(tmp_path_factory.mktemp("dialects"))
    for language in ("en", "fr"):
        write(project / GAME / language / "map.png", b"")
        write(project / GAME / language / "players/combat.md", "# Combat\n\n## Taking cover\n")
    return project


@pytest.mark.parametrize(
    ("source", "html", "text"),
    [
        ("## Fighting {#fight}", '<h2 id="fight">', "Fighting"),
        ("![Map](map.png){width=40%}", "width:40%", ""),
        ('![Map](map.png){: width="100" .left}', 'class="left"', ""),
        ('<img src="map.png" width="100" alt="">', 'src="../en/map.png" width="100"', ""),
        ("| d6 |\n| - |\n| 2–3 |", '<td class="rp-range">', "d6 2–3"),
        ("~~gone~~", "<s>gone</s>", "gone"),
        ("- [x] ticked", "checked", "ticked"),
        ("Term\n: Meaning", "<dt>Term</dt>", "Term Meaning"),
        ('??? note "Aside"\n    Folded.', "<details", "Aside Folded."),
        ("> [!note] Mind\n> The gap.", 'class="admonition note"', "Mind The gap."),
        ("> [!WARNING]\n> Hot.", 'class="admonition warning"', "Warning Hot."),
        ("[[Combat]]", 'href="../players/combat/"', "Combat"),
        ("[[combat#Taking cover|hide]]", 'href="../players/combat/#taking-cover"', "hide"),
        ("![[map.png]]", 'src="../en/map.png"', ""),
        ("Seen %% private %% too", "<p>", "Seen too"),
        ("%%\nprivate\n\nmore\n%%\nSeen", "<p>", "Seen"),
        ("[a](/players/combat/)", 'href="../players/combat/"', "a"),
        ("[a](players/combat.html#taking-cover)", 'href="../players/combat/#taking-cover"', "a"),
        ("[a](players/combat)", 'href="../players/combat/"', "a"),
        ("One\n\n\\newpage\n\nTwo", "<p>One</p>", "One Two"),
        ("[grapple]{.index}", "<span", "grapple"),
        ("[shop](www.example.org/a)", 'href="https://www.example.org/a"', "shop"),
        ('[none]{.index is="settings.head-start" value=0}', 'id="index:1"', "none"),
        ("Plate** and mail**\n** costs double", "<p>", "Plate** and mail** ** costs double"),
        ("## Gear\n\n## Gear\n\n[a](#gear-1)", 'id="gear-1"', "Gear Gear a"),
        ('[[none]{is="settings.head-start" value=0}](post.md)', "none</span></a>", "none"),
        ("A spare</a> tag", "<p>", "A spare tag"),
        ("See www.example.org/a.", 'href="https://www.example.org/a"', "See www.example.org/a."),
        ("Ask ana_b@example.org.", 'href="mailto:ana_b@example.org"', "Ask ana_b@example.org."),
        ("[www.example.org](post.md)", ">www.example.org</a></p>", "www.example.org"),
        ('<iframe src="https://itch.io/embed/1">', 'href="https://itch.io/embed/1"', "itch.io/embed/1"),
        (
            '<iframe src="https://itch.io/embed/1"><a href="https://a.itch.io/b">Buy</a></iframe>',
            'href="https://a.itch.io/b"',
            "Buy",
        ),
        (
            "| a | b |\n|-|-|\n| 1 | A long\nand longer\nrow |",
            "<td>A long and longer row</td>",
            "a b 1 A long and longer row",
        ),
        ("| a | b |\n|-|-|\n| 1\n2 | Two |", "<td>1 2</td>", "a b 1 2 Two"),
        ("| [[Combat|Foe]] | b |\n|-|-|\n| 1 | 2 |", '<th><a href="../players/combat/">Foe</a>', "Foe b 1 2"),
    ],
)
def test_it_is_rendered(project, source, html, text):
    shown = Shown(project, f"{source}\n")
    assert (shown.problems, shown.text) == ([], text)
    assert html in shown.html


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        ('=== "Tab"', "looks like a mark that opens a block"),
        ('--8<-- "other.md"', "looks like a mark that opens a block"),
        ("{% include note.html %}", "looks like a tag"),
        ("[[Nowhere]]", "no page or file is called `Nowhere`"),
        ("[nine]{first-steps.oil.wren}", "looks like a claim"),
    ],
)
def test_what_is_not_rendered_stays_as_typed_with_a_warning(project, source, warning):
    shown = Shown(project, f"Text.\n\n{source}\n")
    assert_says(shown.problems, [f"3: warning:  … {warning}"])
    assert shown.text == f"Text. {source}"


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        ("One\nA **bold ** word", "4: warning: `**bold **` would show its stars"),
        ("**Range:**close", "3: warning: `**Range:**` would show its stars"),
        ("+---+---+\n| a | b |\n+---+---+", "3: warning: this is a Pandoc table"),
        ("Name   Cost\n-----  ----\nRope   2", "4: warning: this is a Pandoc table"),
        ("```mermaid\ngraph TD\n```", "3: warning: a `mermaid` block"),
        ("```statblock\nname: Rat\n```", "3: warning: a `statblock` block"),
        ("<div>\nA **bold** word\n</div>", "4: warning: `**bold**` is Markdown"),
        ("<aside>A [link](post.md)</aside>", "3: warning: `[link](post.md)` is Markdown"),
        ("| a | b |\n|-|-|\n| 1 | 2 |\nAnd then", "6: warning: this line has no `|`"),
        ("One\n(see page XX)", "4: warning: `page XX` names no page; write a link"),
        ("One\nca\x81fe", "4: warning: this line holds the control character U+0081"),
        ('One\n<StatBlock name="Rat" />', "4: warning: `<StatBlock … is no HTML, so it does nothing"),
        ("<GmOnly>He did it.</GmOnly>", "3: warning: `<GmOnly>` is no HTML"),
        ("<Table\n  rows={[1, 2]}\n/>", "3: warning: `<Table rows={` looks like a tag"),
        ("<div>\n\\index{Camel}\n</div>", "4: warning: `\\index{Camel}` looks like a command"),
    ],
)
def test_markup_that_would_print_raw_gets_a_warning_at_its_line(project, source, warning):
    assert_says(Shown(project, f"Text.\n\n{source}\n").problems, [warning])


@pytest.mark.parametrize(
    "claim",
    ['[9]{.index is="P"}', '[9]{is="P" .index}', '[9]{: .a #b is="P"}', '[9]{.index term="x .y" is=P}'],
)
def test_a_claim_is_checked_whatever_else_its_braces_hold(project, claim):
    problems = Shown(project, f"One\n{claim.replace('P', 'settings.head-start')}\n").problems
    assert_says(problems, ["2: settings.head-start"])


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("![Map](Map.PNG)", "1: differs from its file in case … write `map.png`"),
        ("[a](players\\combat.md)", "1: has a backslash"),
        ("[a](C:/rules/combat.md)", "1: warning:  … on your own disk"),
    ],
)
def test_a_link_that_would_die_on_a_web_host_is_reported(project, link, expected):
    assert_says(Shown(project, f"{link}\n").problems, [expected])


def test_a_game_may_keep_each_new_line(kites):
    append(kites / GAME / "game.yml", "line_breaks: true")
    assert Shown(kites, "One\n%% no %%\nTwo\n").html.count("<br>") == 1


def test_front_matter_gives_a_title(project):
    assert Shown(project, "---\ntitle: Down we go\nlayout: default\n---\nText.\n").page.title == "Down we go"
