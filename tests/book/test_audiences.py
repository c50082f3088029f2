"""An edition reads as if its secrets had never been written, and a mark that cannot be read is an error."""

import re
from itertools import count, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from book.rendering import Shown
from regression import GAME, copy_kites, write
from rulepress.book.cutting import cut_page
from rulepress.book.page import Page, parse_into
from rulepress.book.showing import lines, whole_form
from rulepress.load.audience import audiences_in
from rulepress.problems import Place, Problems
from support import append, check

GM, PLAYERS = audiences_in("gm"), audiences_in("players")

# Each is a block as it is written with its secret, and as an author would write it without.
SPANS = [
    "SECRET",
    "**SECRET** [SECRET](x.md)",
    "[SECRET]{.index}",
    "`SECRET` ![SECRET](SECRET.png)",
    "SECRET\nSECRET",
]
WITH_WORDS = [
    ("OPEN @ OPEN.", "OPEN OPEN."),
    ("OPEN @.", "OPEN."),
    ("@ OPEN", "OPEN"),
    ("OPEN (@) OPEN", "OPEN OPEN"),
    ("OPEN *@* OPEN", "OPEN OPEN"),
    ("[OPEN @](y.md)", "[OPEN](y.md)"),
    ("@.", ""),
    ("* OPEN\n* @\n* OPEN", "* OPEN\n* OPEN"),
    ("1. @", ""),
    ("> @", ""),
    ("::: tip OPEN\n@\n:::", ""),
    ("OPEN\n: @", ""),
    ("| OPEN | OPEN |\n| - | - |\n| OPEN | % |\n| % | % |", "| OPEN |\n| - |\n| OPEN |"),
    ("OPEN[^N]\n\n[^N]: %", "OPEN"),
    ("OPEN [SECRET[^N]]{audience=gm}\n\n[^N]: SECRET", "OPEN"),
    ("OPEN[^N]\n\n[^N]: OPEN %", "OPEN[^N]\n\n[^N]: OPEN"),
]
PASSAGES = [
    "::: {audience=gm}\n@\n:::",
    "::: audience=gm\n@\n:::",
    '::: note "SECRET" audience="gm, buyers"\n@\n:::',
    "::: {.sidebar #SECRET audience=GM}\n@\n:::",
    "::: rule rN SECRET audience=gm\n@\n:::",
    '!!! note "SECRET" audience=gm\n    SECRET',
    "> [!tip] SECRET {audience=gm}\n> SECRET",
    "```ad-note audience=gm\nSECRET\n```",
    "::: {audience=buyers}\n::: {audience=gm}\n@\n:::\n:::",
]
INSIDE = [
    "SECRET",
    "- SECRET\n- SECRET",
    "SECRET[^N]\n\n[^N]: SECRET",
    "```\nSECRET\n```",
    "::: tip\nSECRET\n:::",
]


@st.composite
def blocks(draw):
    if draw(st.booleans()):
        return draw(st.sampled_from(PASSAGES)).replace("@", draw(st.sampled_from(INSIDE))), ""
    written, without = draw(st.sampled_from([*WITH_WORDS, ("OPEN", "OPEN")]))
    span = draw(st.sampled_from(SPANS if "\n" not in written and ">" not in written else SPANS[:-1]))
    span = span.replace("[SECRET](x.md)", "SECRET") if "](y.md)" in written else span
    return written.replace("@", f"[{span}]{{audience=gm}}").replace("%", "[SECRET]{audience=gm}"), without


def parsed(text):
    page, problems = Page(Path("en/x.md"), "x", "en", Place("x.md")), Problems()
    parse_into(page, text, problems)
    return page, problems


class NoMacros:
    macro = example = None


@settings(max_examples=250)
@given(st.lists(st.lists(blocks(), min_size=1, max_size=3), min_size=1, max_size=3))
def test_the_players_get_the_page_that_would_have_been_written_for_them(sections):
    numbers, written, without = count(), ["# Title\n\nOPEN"], ["# Title\n\nOPEN"]
    for section in sections:
        pairs = [
            [text.replace("^N]", f"^{n}]").replace(" rN", f" r{n}") for text in pair]
            for pair, n in zip(section, numbers, strict=False)
        ]
        # Two lists or quotes that met would be one, so a line parts the blocks.
        written += [f"## Part {len(written)}", "\n\n<!-- -->\n\n".join(pair[0] for pair in pairs)]
        without += [written[-2], "\n\n<!-- -->\n\n".join(pair[1] for pair in pairs)] * any(
            pair[1] for pair in pairs
        )
    (page, problems), (wanted, _) = parsed("\n\n".join(written)), parsed("\n\n".join(without))
    assert problems.errors == []
    players, whole = cut_page(page, PLAYERS, ()), cut_page(page, audiences_in("gm,buyers"), ())
    assert whole_form(lines(players.tokens, players, NoMacros)) == whole_form(
        lines(wanted.tokens, wanted, NoMacros)
    )
    assert (
        "SECRET"
        not in repr((players.tokens, players.links, players.index_entries, players.footnotes)).upper()
    )
    assert ([h.text for h in players.headings], players.anchors) == (
        [h.text for h in wanted.headings],
        wanted.anchors,
    )
    assert "audience" not in repr(whole.tokens).replace("{audience", "") and len(whole.rules) == len(
        page.rules
    )


def slips(text):
    """The text with each character of its marks dropped, doubled, swapped or replaced."""
    for mark in re.finditer(r"\{?audience=\w+\}?|:::|!!!|[\[\]]", text):
        for at in range(*mark.span()):
            before, here, after = text[:at], text[at], text[at + 1 :]
            edits = [after, here * 2 + after, after[:1] + here + after[1:], *(new + after for new in " :-é")]
            yield from (before + edit for edit in edits)


@pytest.mark.parametrize("marked", ["OPEN [@]{audience=gm} OPEN", *PASSAGES[:2], *PASSAGES[3:8]])
def test_a_mistyped_mark_is_an_error_or_still_hides(marked):
    pages = {text: parsed(f"# Title\n\nOPEN\n\n{text}\n") for text in slips(marked.replace("@", "SECRET"))}
    assert len(pages) > 50
    assert [
        text
        for text, (page, problems) in pages.items()
        if not problems.errors and "SECRET" in repr(cut_page(page, PLAYERS, ()).tokens)
    ] == []


@pytest.mark.parametrize("secret", ["[SECRET]{audience=gm}", "%% SECRET %%", "<!-- SECRET -->"])
def test_stray_backticks_are_an_error_or_the_secret_is_still_hidden(secret):
    around = ["plain", "it`s", "l`été", "`2d6`", "`so'", "``so''", "d6`"]
    for before, after in product(around, around[:-1]):
        page, problems = parsed(f"# Title\n\nSay {before} and {secret} and {after} too.\n")
        assert problems.errors or "SECRET" not in repr(cut_page(page, PLAYERS, ()).tokens), (before, after)
    assert parsed(f"Write `{secret}`, or two `d6`s and `{secret}`.")[1].errors == []


@pytest.fixture
def project(tmp_path):
    return copy_kites(tmp_path)


def audience_errors(project):
    found = check(project)["problems"]
    return [
        f"{p['file'].rpartition('/')[2]}:{p['line']}"
        for p in found
        if (p["code"], p["severity"]) == ("audience", "error")
    ]


@pytest.mark.parametrize(
    "text",
    [
        "[x]{audience=mg}", "[x]{audience=buyers}", "[x]{audiance=gm}", "[x] {audience=gm}",
        "[x]{audience: gm}", "[x]{for=gm}", "## Plot {audience=gm}", "## Plot [x]{audience=gm}",
        "![x](x.png){audience=gm}", "[x](index.md){audience=gm}", '<div audience="gm">x</div>',
        "``` {audience=gm}\nx\n```", "    ::: {audience=gm}", "!!! note audience=gm\nx", "audience: gm",
        "draft: true", "+++\ndraft = true\n+++", "::: audience gm\nx\n:::", "[x]{gm}",
    ],
)  # fmt: skip
def test_a_mark_that_hides_nothing_is_an_error_at_its_line(project, text):
    write(project / GAME / "en/post.md", f"# Post\n\n{text}\n")
    assert {place.partition(":")[0] for place in audience_errors(project)} == {"post.md"}
    assert audience_errors(project)[0] in ("post.md:3", "post.md:4")


@pytest.mark.parametrize(
    ("front_matter", "fate"),
    [
        *(
            (line, "hidden")
            for line in ("draft: 1", "draft: true %% until May %%", "publish: off", "drafts: true")
        ),
        *((line, "hidden") for line in ("private: true", "audience: gm", "Audience: [GM]", "hidden: yes")),
        *(
            (line, "error")
            for line in ("draft: ture", "darft: true", "audiance: gm", "audience: dm", "private: ture")
        ),
        *((line, "public") for line in ("draft: false", "published: 2024-05-01", "secret: He is a vampire")),
        *((line, "public") for line in ("audience: children", "audience: players", "craft: true")),
    ],
)
def test_front_matter_hides_where_it_is_plain_and_fails_where_it_is_not(project, front_matter, fate):
    write(project / GAME / "en/plot.md", f"---\n{front_matter}\n---\n# Plot\n")
    shown = Shown(project, "[The plot](../en/plot.md)")
    assert fate == ("error" if audience_errors(project) else "public" if "<a " in shown.html else "hidden")


@pytest.mark.parametrize("above", ["%% To do %%\n---", "<!-- To do -->\n---", "Plot\n\n---"])
@pytest.mark.parametrize("below", ["---", ""])
def test_front_matter_out_of_place_is_an_error(project, above, below):
    write(project / GAME / "en/plot.md", f"{above}\ntitle: Plot\nprivate: true\n{below}\n\n# Plot\n")
    assert len(audience_errors(project)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "[He did [it]{audience=gm}", "So.[It]{audience=gm}[^n]\n\n[^n]: He did.",
        "<!-- audience: gm -->\nHe did.", "---\ngm: true\n---\nHe did.", "---\nvisibility: GM\n---\nHe did.",
    ],
)  # fmt: skip
def test_what_is_meant_to_be_hidden_and_is_not_gets_a_warning(project, text):
    write(project / GAME / "en/plot.md", text)
    assert "audience" in {p["code"] for p in check(project)["problems"] if p["severity"] == "warning"}


def test_each_edition_has_what_all_of_its_marks_admit(project):
    append(project / GAME / "game.yml", "audiences: [buyers]")
    text = "[a]{audience=gm} [b]{audience=buyers} [c [d]{audience=gm}]{audience=buyers} "
    text += '[e]{audience=players} [f]{audience="gm, buyers"} z'
    said = {
        name: Shown(project, text, audiences_in(name)).text
        for name in ("players", "gm", "buyers", "gm,buyers")
    }
    assert said == {"players": "e z", "gm": "a f z", "buyers": "b c e f z", "gm,buyers": "a b c d f z"}


def test_a_passage_draws_no_box_and_a_link_to_it_keeps_its_words(project):
    text = "[See](#plot) it.\n\n::: {audience=gm}\n## Plot\nHe did it.\n:::"
    assert Shown(project, text).html == "<p>See it.</p>\n"
    assert (
        Shown(project, text, GM).html
        == '<p><a href="#plot">See</a> it.</p>\n<h2 id="plot">Plot</h2>\n<p>He did it.</p>\n'
    )


def test_a_translation_needs_its_marks_but_for_those_of_its_rules(project):
    rule = "::: rule trap played=no{}\n{}\n:::"
    write(project / GAME / "en/plot.md", "Go. [Run.]{audience=gm}\n\n" + rule.format(" audience=gm", "Fall."))
    write(project / GAME / "fr/plot.md", "Va. Cours.\n\n" + rule.format("", "Tombe."))
    assert audience_errors(project) == ["plot.md:1"]
    write(project / GAME / "fr/plot.md", "Va. [Cours.]{audience=gm}\n\n" + rule.format("", "Tombe."))
    assert audience_errors(project) == []


def test_a_box_that_is_only_called_secret_is_warned_of_once_the_game_has_secrets(project):
    assert Shown(project, "::: secret\nHe did it.\n:::").problems == []
    [warning] = Shown(project, "::: secret\nHe did it.\n:::\n\n[x]{audience=gm} y").problems
    assert warning.startswith("1: warning: this is called `secret`")
