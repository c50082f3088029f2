"""What a careful reader would notice on paper."""

import re

import pypdfium2

from paper.reading import MM, fields, letters, pages, pdfs
from support import append, edit


def test_the_default_sheet_writes_scores_and_keeps_its_captions_whole(starter):
    game = starter / "rules/lantern"
    scores = "".join(f"    {name}: Annotated[int, Range(0, 4)] = 0\n" for name in ("wit", "grit", "grace"))
    more = f"{scores}    might: Annotated[int, Range(0, 9)] = 0\n    arts: tuple[Art, ...] = ()\n"
    edit(game / "engine.py", "    oil: Annotated", f"{more}    oil: Annotated")
    edit(
        game / "engine.py",
        "@dataclass",
        "@dataclass\nclass Art:\n    name: str\n    accomplishment: int\n\n\n@dataclass",
    )
    edit(game / "game.yml", "theme: classic", "theme: comic")
    [pdf] = pdfs(starter, "sheet")
    names = [re.sub(r"[_\d]", "", name) for name, _ in fields(pdf)]
    assert [names.count(name) for name in ("might", "wit", "grit", "grace", "oil")] == [1, 1, 1, 1, 6]
    assert "accomplishment" in pages(pdf)[0].lower()


def test_a_short_page_number_leaves_no_gap_before_it(starter, page):
    append(page, "Turn to [HHH](index.md).")
    text = next(
        leaf
        for leaf in (one.get_textpage() for one in pypdfium2.PdfDocument(pdfs(starter, "rulebook")[0]))
        if "HHH" in leaf.get_text_range()
    )
    said = text.get_text_range()
    word = said.index("HHH") + 2
    assert text.get_charbox(said.index("(", word))[0] - text.get_charbox(word)[2] < 5  # a space is under 3 pt


def test_a_ruling_stays_with_its_rule(starter, page):
    for number in range(14):
        append(page, "\\newpage\n\n" + "Words.\n\n" * (14 + number))
        append(page, f'::: rule r{number} "Rule{number}x" played=no\nStand.\n:::')
        append(page, f'::: ruling s{number} "Ruling{number}x" for=r{number} played=no\nStill.\n:::')
    for text in pages(pdfs(starter, "rulebook", paper="a5")[0]):
        assert re.findall(r"Rule(\d+)x", text) == re.findall(r"Ruling(\d+)x", text)


def test_a_chart_on_a_small_page_has_room_for_its_bars(starter):
    leaves = pypdfium2.PdfDocument(pdfs(starter, "rulebook", paper="a5")[0])
    text = next(one for one in (leaf.get_textpage() for leaf in leaves) if "80%" in one.get_text_range())
    assert text.get_charbox(text.get_text_range().index("80%"))[0] > 110 * MM


def test_whole_averages_have_no_decimals_and_a_single_round_no_number(starter, page):
    game = starter / "rules/lantern"
    append(
        game / "odds.py",
        "def loot(settings):\n    return [{'depth': n, 'gems': 10 * n, 'rats': n / 2} for n in (1, 2)]",
    )
    edit(
        game / "game.yml",
        "odds:",
        "odds:\n  loot: {title: Loot, by: {depth: Depth}, averages: {gems: Gems, rats: Rats}}",
    )
    scene = "play: delve\ncast: {wren: {}}\nrounds: [{wren: {dice: [2, 4]}}]\nexpect: {oil.wren: 2}"
    page.with_name("z.md").write_text(
        f'# Last\n\n{{{{ odds("loot") }}}}\n\n```example\n{scene}\ncaptions: {{1: Hush.}}\n```'
    )
    text = " ".join(pages(pdfs(starter, "rulebook")[0])).rpartition("Gems")[2]
    assert "1 10 0.50 2 20 1.00" in text
    assert "Hush." in text and "round1" not in letters(text)
