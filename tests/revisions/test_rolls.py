"""`diff`, on rules that roll."""

import shutil

import pytest

from support import ROOT, edit, run, write_game


@pytest.fixture
def changed(tmp_path):
    """`changed(old, new)` edits Marsh's English page, and gives what `diff` then says."""
    for name in ("old", "new"):
        write_game(tmp_path / name, "")
        shutil.copytree(ROOT / "tests/games/marsh", tmp_path / name / "rules/marsh")

    def diff(*edits):
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            edit(tmp_path / "new/rules/marsh/en/index.md", old, new)
        result = run(tmp_path / "new", "diff", "../old")
        assert result.exit_code == 0, result.output
        return result.output

    return diff


def test_other_dice_show_in_the_formula_and_the_odds(changed):
    said = changed("2d6 + grit", "2d8 + grit")
    assert '[-roll="2d6-] {+roll="2d8+}' in said
    assert "Grit 0 · Dry: [-16.7%-] {+43.8%+}" in said  # 6 in 36, then 28 in 64
    assert "scenes of `cross` alike" not in said


def test_other_results_are_compared_before_they_are_translated(changed):
    said = changed("**7–", "**6–", "**6 or less", "**5 or less")
    assert "outcome: [-sunk-] {+wet+}" in said


def test_errata_do_not_point_at_what_has_become_secret(tmp_path):
    page = 'She owes money{}.\n\n::: rule hex "Hex" roll=d6{}\nRoll.\n:::'
    write_game(tmp_path / "old", page.format(" to Zorblax", ""))
    write_game(tmp_path / "new", page.format("[ to Zorblax]{audience=gm}", " audience=gm"))
    assert "##" not in run(tmp_path / "new", "diff", "../old", "--format", "markdown").stdout


def test_errata_state_a_new_formula(changed, tmp_path):
    edit(tmp_path / "new/rules/marsh/game.yml", "3 + 2 * grit", "4 + 2 * grit")
    edit(tmp_path / "new/rules/marsh/characters/ana.yml", "breath: 5", "breath: 6")
    said = run(tmp_path / "new", "diff", "../old", "--format", "markdown").stdout
    assert r"Breath \= ~~3~~ **4** \+ 2 \* grit" in said


def test_halves_go_up_as_in_a_claim(tmp_path):
    page = '::: rule dig "Dig" roll=2d{}\n- **2:** sand.\n- **3+:** water.\n:::'
    write_game(tmp_path / "old", page.format(2))
    write_game(tmp_path / "new", page.format(4))
    assert "[-25.0%-] {+6.3%+}" in run(tmp_path / "new", "diff", "../old").stdout  # 1 in 16 is 6.25%
