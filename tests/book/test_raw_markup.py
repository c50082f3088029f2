"""No markup prints raw in silence, whatever tool it is for; and prose gets no warning."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.book.page import Page, parse_into
from rulepress.problems import Place, Problems

# `W` and `V` stand for any two words.
MARKUP = r"""
\W{V} ¦ \W ¦ \W[V] ¦ \begin{W} ¦ $2 \W V$ ¦ $W^2$ ¦ 1^W^ ¦ H~W~O ¦ ^[W V] ¦ [^W] ¦ [@W] ¦ [see]{=W}
{% W V %} ¦ {%- W -%} ¦ {# W #} ¦ {/* W */} ¦ <% W.V %> ¦ <?W V ?> ¦ {@W 1d6} ¦ {: .W-&-V } ¦ {::W}
{#W-&-V} ¦ x {.W} ¦ x {width=3in} ¦ {++W++} ¦ {--W--} ¦ {>>W<<} ¦ W:: 12 ¦ [W]V[/W] ¦ [!W] ¦ ![W][V]
[W] (#V) ¦ </W> ¦ <W V="1"> ¦ <Big W="1" /> ¦ @W[V] ¦ #W[V] ¦ :W[V] ¦ image::W.png[] ¦ '''W''' ¦ ++W++
^^W^^ ¦ :W: ¦ **W ** ¦ &nbsp W ¦ W<span>
**W V ¦ W](V.md) ¦ ${W} ¦ [W][] ¦ [Big W][V] ¦ [the W][V] ¦ [W][W-V]
"""
OPENERS = """
=== "W" ¦ --8<-- "W.md" ¦ /// W ¦ *[W]: V ¦ ##W ¦ h2. W ¦ == W == ¦ .. W:: V ¦ #+W: V ¦ [TOC]
Do *W *V
import W from './V' ¦ export const W = 1 ¦ @import "W"
"""
PROSE = r"""
$5 ¦ $5 or $10 ¦ $5-$10 ¦ 5$ ¦ US$ 20 ¦ $, $$ or $$$ ¦ 2d6+1 ¦ 3d6*10 gp ¦ 2 * 3 ¦ d% ¦ 4dF ¦ 1d6^2 ¦ 10^3
+1/+1 ¦ Plate** ¦ Sword* ¦ (*) ¦ *** stars ¦ {2}{G} ¦ {T}: add {W} ¦ {AC 12, HP 7} ¦ {+1} ¦ {fire}
{STR=12} ¦ {.5} ¦ {#1} ¦ [ ][ ][ ] ¦ [Fire][Magic] ¦ [1] (once) ¦ [+][-] ¦ [+1] ¦ Cost: [2] ¦ <your name>
a < b > c ¦ -> ¦ <= 3 ¦ ~10 ft ¦ 5~10~15 feet ¦ 12:30:45 ¦ 3:1 ¦ and/or ¦ C:\Games\rules ¦ R&D ¦ AT&T;
#1 ¦ #2 pencil ¦ @home ¦ 50% ¦ C++ ¦ ++ ¦ +++ / --- ¦ 5'6" ¦ l'épée d'or ¦ page 12 ¦ p. 20
the XX century ¦ ____ ¦ Name:______ ¦ a = b ¦ :) ¦ (a) ¦ import duties from afar ¦ `\index{W}` ¦ `{% W %}`
\\W ¦ \{% W %} ¦ 1st ¦ x2 ¦ HP:[ ][ ] ¦ Stress:[1][2] ¦ Harm:[x]
[X][ ] ¦ [x][] ¦ [Wounds][][][] ¦ a[1][2] ¦ [heavy][loud] ¦ [Fire Bolt][Magic] ¦ [Armour][2] ¦ [Used][x]
<?> ¦ [pick one: fast, sly][pick one: hit, run] ¦ [Name][your class]
"""
PLACES = (
    "…",
    "# …",
    "- …",
    "> …",
    "_So … it is_",
    "| a |\n|-|\n| … |",
    "::: tip\n…\n:::",
    "x[^n]\n\n[^n]: …",
)

WORD = st.text("bcdfgkmvz", min_size=3, max_size=7)


def one_of(samples):
    listed = [sample for line in samples.strip().splitlines() for sample in line.split(" ¦ ")]
    return st.builds(
        lambda text, w, v: text.replace("W", w).replace("V", v), st.sampled_from(listed), WORD, WORD
    )


PHRASE = st.lists(one_of(PROSE), max_size=3).map(lambda parts: " and ".join(["Take", *parts, "go"]))


def lines_with_problems(text):
    problems = Problems()
    parse_into(Page(None, "page", "en", Place("page.md")), text, problems)
    return [problem.place.line for problem in problems]


@settings(max_examples=400)
@given(PHRASE, one_of(MARKUP), st.sampled_from(PLACES))
def test_markup_of_any_origin_is_reported_at_its_line(prose, markup, place):
    text = f"{prose}\n\n" + place.replace("…", f"Then {markup} again")
    assert set(lines_with_problems(text)) == {3 + place.partition("…")[0].count("\n")}


@pytest.mark.parametrize("markup", re.split(" ¦ |\n", MARKUP.strip()))
def test_markup_is_reported_however_long_it_is(markup):
    text = markup.replace("W", "bcd" * 100).replace("V", "fgk" * 100)
    assert set(lines_with_problems(f"Then {text} again")) == {1}


@settings(max_examples=60)
@given(PHRASE, one_of(OPENERS))
def test_a_line_that_opens_another_tools_block_is_reported(prose, opener):
    assert lines_with_problems(f"{prose}\n\n{opener}\n") == [3]


@settings(max_examples=400)
@given(PHRASE, st.sampled_from(PLACES))
def test_prose_gets_no_warning(prose, place):
    assert lines_with_problems(place.replace("…", prose)) == []


@pytest.mark.parametrize("marks", ["*", "**", "_", "__"])
@pytest.mark.parametrize("words", ["A map", "Look more\n  closely."])
def test_emphasis_inside_html_is_reported(marks, words):
    assert lines_with_problems(f"<div>\n<small>{marks}{words}{marks}</small>\n</div>") == [2]


@pytest.mark.parametrize("cells", [("*Heavy", "Plate*"), ("Name: ____", "Age: ____"), ("a_b_c", "/_x_/")])
def test_stars_and_blanks_in_a_table_of_html_are_not(cells):
    assert lines_with_problems("<table><tr>\n<td>{}</td>\n<td>{}</td>\n</tr></table>".format(*cells)) == []
