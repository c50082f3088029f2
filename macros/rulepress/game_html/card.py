"""The front of a card, at its true size."""

import re
import textwrap
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from rulepress.game import Character
from rulepress.load.game import Game

from .imprint import edition_notice, makers
from .portraits import portrait_from
from .profile import profile
from .reminders import NO_REMINDERS, Reminders, reminder_of
from .templates import Templates

LONGEST_CREDIT = 200  # characters; of longer credits, a card has the opening sentences


class CardFormat(NamedTuple):
    """A size of card, and the type sizes that suit it."""

    width: int  # mm
    height: int
    largest: float  # type size of a rule, in points
    smallest: float  # below which a rule rather goes on to another card
    imprint_line: int  # characters of small print that are sure to fit across it


FORMATS = {
    "poker": CardFormat(63, 88, 10, 8, 54),
    "tarot": CardFormat(70, 120, 11, 8.5, 60),
    "mini": CardFormat(44, 68, 8, 7, 40),
}


def card_html(
    templates: Templates,
    game: Game,
    kind: str,
    title: str,
    text: Markup,
    *,
    picture: Markup | None = None,
    overflow: int | None = None,
) -> Markup:
    """A card whose `kind` is `rule`, `character`, `play` or `row`. `overflow` numbers it in a fault."""
    card = FORMATS[game.manifest.print.card]
    imprint = _imprint(templates, game)
    return templates.fill(
        "card.html",
        format=game.manifest.print.card,
        sizes=_sizes(card, kind),
        kind=kind,
        title=title,
        body=text,
        picture=picture,
        overflow=overflow,
        imprint=imprint,
        imprint_lines=sum(len(textwrap.wrap(line, card.imprint_line)) for line in imprint),
    )


def character_card(
    templates: Templates,
    game: Game,
    character: Character,
    reminders: Reminders = NO_REMINDERS,
    portrait: Path | None = None,
    *,
    overflow: int | None = None,
) -> Markup:
    """The front of a character's card."""
    text = profile(templates, game, character, on_card=True, reminder=reminder_of(reminders))
    name, picture = templates.narrator.text(character.name), portrait_from(templates, portrait)
    return card_html(templates, game, "character", name, text, picture=picture, overflow=overflow)


def _sizes(card: CardFormat, kind: str) -> list[float]:
    """By half points. A character's card is denser, since it is best kept to one."""
    less = 1 if kind == "character" else 0
    return [half / 2 - less for half in range(int(2 * card.largest), int(2 * card.smallest) - 1, -1)]


def _imprint(templates: Templates, game: Game) -> list[str]:
    """The small print: the game and its version, then its credit."""
    narrator, manifest = templates.narrator, game.manifest
    house_rules = narrator.phrase("house-rules") if game.house_rules() else ""
    said = narrator.text(manifest.title), manifest.version, edition_notice(game, narrator), house_rules
    heading = " · ".join(filter(None, said))
    credit = narrator.text(manifest.imprint or manifest.credits) or makers(game, narrator)
    first, *others = re.split(r"(?<=[.!?。]\s)", credit)
    openings = [first, *(text for text in accumulate(others, initial=first) if len(text) <= LONGEST_CREDIT)]
    return [line for line in (heading, openings[-1].strip()) if line]
