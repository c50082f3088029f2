"""The cells of `tables/`: plain ones, and those of a `markdown` column."""

import pytest

from book.rendering import Shown
from regression import GAME, assert_says, write

ASSETS = """columns: {name: Name, text: Text}
markdown: [text]
rows:
  - name: Hawk %% a spy %%
    text: |
      Start with {{ settings.head_start }}. <!-- or not -->

      - [x] Far-seeing
      - [ ] [Fierce](index.md)
      MORE
"""


def shown(kites, more=""):
    write(kites / GAME / "tables/assets.yml", ASSETS.replace("MORE", more))
    return Shown(kites, '{{ table("assets") }}\n')


def test_a_cell_holds_paragraphs_tick_boxes_links_and_macros(kites):
    table = shown(kites)
    assert (table.problems, table.text) == ([], "NameText HawkStart with 0. Far-seeing Fierce")
    assert table.html.count('type="checkbox"') == 2 and 'href="../"' in table.html


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ('[9]{is="settings.head-start"}', "10: settings.head-start"),
        ("[gone](gone.md)", "10: is broken"),
        ('{{ table("assets") }}', "10: cannot show a table"),
    ],
)
def test_a_cell_is_checked_at_its_own_line(kites, more, expected):
    assert_says(shown(kites, more).problems[:1], [expected])
