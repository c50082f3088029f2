"""What all the renderers of one build share, so that it is worked out once."""

from typing import NamedTuple

from rulepress.check.checked import Checked, Target, example_anchor
from rulepress.check.coverage import cited_rules
from rulepress.check.figures import ShowExample, ShowOdds
from rulepress.check.odds import Row, odds_rows
from rulepress.check.scope import Scope
from rulepress.read.example import Example
from rulepress.read.game import Game
from rulepress.read.page import Page
from rulepress.read.prose import Macro


class Appearance(NamedTuple):
    example: Example
    target: Target


class Library:
    def __init__(self, checked: Checked) -> None:
        self.checked = checked
        self._odds: dict[object, list[Row]] = {}
        self._appearances: dict[tuple[Scope, str], dict[str, list[Appearance]]] = {}

    def odds(self, game: Game, figure: ShowOdds) -> list[Row]:
        key = game, figure.name, tuple(game.in_force(figure.choices).items())
        if key not in self._odds:
            self._odds[key] = odds_rows(game, figure.name, figure.choices, self.checked.project.cache)
        return self._odds[key]

    def appearances(self, scope: Scope, language: str, rule: str) -> list[Appearance]:
        """The examples that show a rule, each where it is first shown doing so."""
        if (scope, language) not in self._appearances:
            self._appearances[scope, language] = self._index(scope, language)
        return self._appearances[scope, language].get(rule, [])

    def _index(self, scope: Scope, language: str) -> dict[str, list[Appearance]]:
        found: dict[str, dict[Example, Appearance]] = {}
        for page in pages_in(scope, language):
            for example, showing in self.checked.showings(page).items():
                figure = self.checked.figures[showing] if isinstance(showing, Macro) else None
                only = figure.only if isinstance(figure, ShowExample) else ()
                appearance = Appearance(example, Target(page, example_anchor(example, page)))
                for rule in only or cited_rules(self.checked.replays[example]):
                    found.setdefault(rule, {}).setdefault(example, appearance)
        return {rule: list(examples.values()) for rule, examples in found.items()}


def pages_in(scope: Scope, language: str) -> list[Page]:
    """The pages that a reader of `language` gets: the original stands in for what is not translated."""
    chosen: dict[str, Page] = {}
    for page in scope.pages:
        if page.name not in chosen or page.language == language:
            chosen[page.name] = page
    return list(chosen.values())
