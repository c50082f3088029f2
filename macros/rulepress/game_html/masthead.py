"""What a loose printed piece says of itself: whose game it is, and under which house rules."""

from markupsafe import Markup

from rulepress.load.game import Game

from .imprint import makers
from .templates import Templates


def masthead(templates: Templates, game: Game, kind: str) -> Markup:
    """The head of a page. `kind` says what it is, such as a quick reference."""
    narrator, manifest = templates.narrator, game.manifest
    return templates.fill(
        "masthead.html",
        title=narrator.text(manifest.title),
        kind=kind,
        credits=narrator.text(manifest.credits or manifest.imprint) or makers(game, narrator),
        house_rules=narrator.settings(game.house_rules()),
    )
