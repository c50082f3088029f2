"""The characters that sheets and cards are printed for."""

from pathlib import Path
from typing import NamedTuple

from rulepress.game import Character
from rulepress.load.game import PICTURE_SUFFIXES, Game
from rulepress.problems import Problems


class TeamMember(NamedTuple):
    """A character, with the file that it was read from and its portrait."""

    character: Character
    file: Path
    portrait: Path | None


def own_member(game: Game, stem: str) -> TeamMember:
    """One of the game's own characters."""
    return TeamMember(game.characters[stem], game.character_path(stem), game.portraits.get(stem))


def read_member(game: Game, file: Path, problems: Problems) -> TeamMember:
    """Read a player's character file. An image of the same name beside it is the portrait."""
    fields, _ = game.character_fields(file, problems)
    character = game.read_character(fields, file.stem)
    images = (file.absolute().with_suffix(suffix) for suffix in PICTURE_SUFFIXES)
    return TeamMember(character, file, next((image for image in images if image.is_file()), None))
