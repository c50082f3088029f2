"""A picture shows the numbers that it was given, and says them aloud."""

import re

import pytest
from markupsafe import Markup

from rulepress.game import Badge, Clock, Die, Gauge, Hand, Sum, Track
from rulepress.game_html.pictures import Drawing
from rulepress.game_html.templates import Templates
from rulepress.load.catalog import Catalog
from rulepress.problems import Problems


@pytest.fixture(scope="module")
def draw():
    return Drawing(Templates(Catalog(None, Problems()).game("lantern"), "en")).picture


def count(html, css_class):
    return sum(css_class in classes.split() for classes in re.findall('class="(.*?)"', html))


def test_a_long_gauge_has_all_its_boxes(draw):
    html = draw(Gauge(None, 40, 24, 26))
    assert (count(html, "rp-box"), count(html, "rp-strokes-2"), count(html, "rp-fresh")) == (40, 26, 2)
    assert "26/40" in html


def test_boxes_of_four_ticks(draw):
    html = draw(Gauge(None, 40, 0, 6, per_box=4))
    assert (count(html, "rp-box"), count(html, "rp-strokes-4"), count(html, "rp-strokes-2")) == (10, 1, 1)


@pytest.mark.parametrize(
    ("label", "shown"), [("Momentum -4", "Momentum -4"), ("d8", "d8"), ("left-hand", "Left hand")]
)
def test_a_label_keeps_its_signs_and_dice(draw, label, shown):
    assert Markup(draw(Badge(None, "cross", label))).striptags() == shown


def test_a_track_runs_below_zero(draw):
    html = draw(Track(None, -6, 10, 2, -4))
    assert count(html, "rp-stop") == 17
    assert re.search(r"rp-here[^>]*>−4<", html)


def test_a_clock_says_how_full_it_is(draw):
    assert "3/6" in draw(Clock(None, 6, 1, 3))


def test_a_sum_adds_up(draw):
    assert Markup(draw(Sum(None, [Die(15, kind="d20"), 3, -1]))).striptags().endswith("= 17")


def test_each_die_has_its_own_silhouette(draw):
    kinds = ("d4", "d8", "d10", "d12", "d20", "d100")
    assert len({re.search(' d="(.*?)"', draw(Hand(None, [Die(1, kind=kind)])))[1] for kind in kinds}) == 6


def test_a_die_bears_the_games_own_word(draw):
    assert Markup(draw(Hand(None, [Die(5, "miss", note="Beats you")]))).striptags() == "Beats you"
