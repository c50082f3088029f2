"""What each printed piece says of where it comes from."""

from rulepress.load.audience import GM
from rulepress.load.game import Game
from rulepress.play.grammar import join
from rulepress.play.narration import Narrator


def edition_notice(game: Game, narrator: Narrator) -> str:
    """The words that keep a game master's edition from being handed out. The default edition has none."""
    is_secret = GM in (game.audiences or ()) and GM not in game.default_audiences
    return narrator.phrase("gm-edition") if is_secret else ""


def byline(game: Game, narrator: Narrator) -> str:
    """The authors' names, as a list in words."""
    return join(narrator.language, [narrator.text(author) for author in game.manifest.authors])


def makers(game: Game, narrator: Narrator) -> str:
    """The authors and the licence, which stand in for credits that a game has not written."""
    return " · ".join(filter(None, (byline(game, narrator), narrator.text(game.manifest.licence))))
