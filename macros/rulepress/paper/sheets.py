"""Character sheets, each starting a page."""

from collections.abc import Sequence
from pathlib import Path

from rulepress.draw.sheet import sheet_html
from rulepress.game import Character
from rulepress.load.game import OWN_SHEET

from .composer import Composer
from .job import Manuscript


def sheets(composer: Composer, team: Sequence[tuple[Character, Path]], *, fillable: bool) -> Manuscript:
    characters: list[Character | None] = [character for character, _ in team] or [None]
    names = [composer.narrator.text(character.name) if character else "" for character in characters]
    filled = [
        sheet_html(
            composer.canvas, composer.game, one, fillable=fillable, prefix=f"{number}-" * (len(team) > 1)
        )
        for number, one in enumerate(characters, 1)
    ]
    body = composer.fill("sheets.html", sheets=zip(names, filled, strict=True))
    sources = [*(file for _, file in team), composer.game.folder / OWN_SHEET]
    return composer.manuscript(", ".join(names) or composer.narrator.phrase("sheet"), body, sources)
