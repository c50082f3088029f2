"""`![[Page]]` and its kin, block ids, and aliases."""

import pytest

from book.rendering import Shown
from regression import GAME, assert_says, copy_kites, picture, write
from support import append

MOVES = """---
aliases: [Gambits]
---
# Moves

Opening.[^1]

## Strike

Hit [hard](../index.md). ![Axe](axe.png) ^blow

### Miss

> [!tip] Ouch
> - Pay
> ^price

| d4 | Cost |
| -- | ---- |
| 1+ | Coin |
^costs

## Parry

- First ^step
- Second

::: rule parry "Parrying" played=no
Roll area r ^2
:::

[^1]: A note.
"""


@pytest.fixture
def project(tmp_path):
    project = copy_kites(tmp_path)
    for language in ("en", "fr"):
        folder = project / GAME / language / "play"
        write(folder / "Moves.md", MOVES)
        picture(folder / "axe.png")
        write(folder / "Flow.canvas", "{}")
        write(folder / "Sheet.pdf", "%PDF")
    return project


@pytest.mark.parametrize(
    ("embed", "text"),
    [
        ("![[Moves#Miss]]", "Miss Ouch Pay d4 Cost 1+ Coin"),
        ("![[Gambits#Strike#Miss]]", "Miss Ouch Pay d4 Cost 1+ Coin"),
        ("## ![[Moves#^blow]]", "Hit hard."),
        ("![](play/Moves.md#^step)", "First"),
        ("![[Moves#^price]]", "Ouch Pay"),
        ("![[Moves#^costs]]", "d4 Cost 1+ Coin"),
        ("![[#^own]]\n\nMine. ^own", "Mine. Mine."),
        ("## See ![[Moves]]", "See Moves"),
    ],
)
def test_an_embed_shows_just_what_it_names(project, embed, text):
    shown = Shown(project, f"{embed}\n")
    assert (shown.problems, shown.text) == ([], text)


def test_a_whole_page_keeps_its_links_and_notes_and_defines_nothing_again(project):
    shown = Shown(project, "# Mine\n\n## Here\n\n![[Moves]]\n")
    assert shown.problems == [] and shown.text.endswith("Parrying Roll area r ^2 A note.")
    for html in ('href="../"', 'src="../en/play/axe.png"', "<h3>Moves</h3>", "<h4>Strike</h4>"):
        assert html in shown.html
    assert 'id="rule-parry"' not in shown.html and "^blow" not in shown.html


def test_an_id_that_may_be_a_power_is_hidden_only_once_a_link_names_it(project):
    assert Shown(project, "Area r ^2\n").text == "Area r ^2"
    shown = Shown(project, "Area r ^2\n\n[[#^2|See]]\n")
    assert shown.text == "Area r See" and 'id="^2"' in shown.html and 'href="#%5E2"' in shown.html


@pytest.mark.parametrize("embed", ["![[Flow.canvas]]", "![[Sheet.pdf]]", "![Sheet](play/Sheet.pdf)"])
def test_a_file_that_is_no_picture_is_linked(project, embed):
    shown = Shown(project, f"{embed}\n")
    assert shown.problems == [] and '<a href="../en/play/' in shown.html and "<img" not in shown.html


def test_a_dead_anchor_still_leads_to_its_page(project):
    shown = Shown(project, "![[Moves#^gone|the blow]]\n")
    assert_says(shown.problems, ["1: warning:  … has no anchor `^gone`"])
    assert '<a href="../play/Moves/">the blow</a>' in shown.html


def test_a_loop_is_an_error(project):
    append(project / GAME / "en/play/Moves.md", "![[post]]")
    assert any("would never end" in problem for problem in Shown(project, "![[Moves]]\n").problems)
    assert_says(Shown(project, "## A\n\n![[#A]]\n").problems, ["3: would never end"])


def test_embeds_cannot_multiply_without_bound(project):
    levels = "".join(f"## L{level}\n\n" + f"![[#L{level + 1}]]\n" * 10 + "\n" for level in range(9))
    assert "over the limit" in Shown(project, f"{levels}## L9\n").problems[0]
