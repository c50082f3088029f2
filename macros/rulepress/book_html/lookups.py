"""Look-ups that many pages repeat, worked out once for a build: where each rule is played."""

from typing import NamedTuple

from rulepress.book.scope import Scope
from rulepress.check.checked import Target, example_anchor
from rulepress.check.coverage import cited_rules
from rulepress.check.edition import Edition
from rulepress.load.example import Example


class Appearance(NamedTuple):
    """An example, and where a page shows it."""

    example: Example
    target: Target


class Lookups:
    """Keeps the examples of each rule, once they are worked out."""

    def __init__(self, checked: Edition) -> None:
        self.checked = checked
        self._appearances: dict[tuple[Scope, str], dict[str, list[Appearance]]] = {}

    def appearances(self, scope: Scope, language: str, rule: str) -> list[Appearance]:
        """The examples that show a rule, each where it is first shown doing so."""
        if (scope, language) not in self._appearances:
            self._appearances[scope, language] = self._index(scope, language)
        return self._appearances[scope, language].get(rule, [])

    def _index(self, scope: Scope, language: str) -> dict[str, list[Appearance]]:
        found: dict[str, dict[Example, Appearance]] = {}
        for page in scope.pages_in(language):
            for example, showing in self.checked.showings(page).items():
                only = showing.display.only if showing.display else ()
                appearance = Appearance(example, Target(page, example_anchor(example)))
                played = self.checked.replays.get(example)  # a handout is checked without its book
                for rule in (
                    (only or cited_rules(played))
                    if played and (showing.display or example.words is None)
                    else ()
                ):
                    found.setdefault(rule, {}).setdefault(example, appearance)
        return {rule: list(examples.values()) for rule, examples in found.items()}
