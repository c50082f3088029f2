"""A book with what checking it found: all that the renderer needs."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rulepress.read.example import Example
from rulepress.read.game import Game
from rulepress.read.page import Page, slug
from rulepress.read.problems import Problems
from rulepress.read.project import Project
from rulepress.read.prose import Link, Macro

from .figures import Figure, ShowExample
from .replay import Replay
from .scope import Scope


class GeneratedPage(NamedTuple):
    """One of a game's `GENERATED_PAGES`, or with the name `pdf/…` one of its PDFs."""

    game: Game
    name: str


class Target(NamedTuple):
    to: Page | GeneratedPage | Path
    anchor: str = ""


@dataclass
class Checked:
    project: Project
    books: dict[Game, Scope] = field(default_factory=dict)
    games: list[Game] = field(default_factory=list)  # those that the site shows
    docs: list[Page] = field(default_factory=list)
    scopes: dict[Page, Scope] = field(default_factory=dict)
    replays: dict[Example, Replay] = field(default_factory=dict)
    figures: dict[Macro, Figure] = field(default_factory=dict)
    targets: dict[Link, Target] = field(default_factory=dict)

    @property
    def problems(self) -> Problems:
        return self.project.problems

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys(language for game in self.games for language in game.languages))

    def showings(self, page: Page) -> dict[Example, Example | Macro]:
        """Each example that a page shows, with the fence or macro that shows the most of it."""
        whole: dict[Example, Example | Macro] = {e: e for e in page.examples if not e.heading.hidden}
        pieces: dict[Example, Example | Macro] = {}
        for macro in page.macros:
            if isinstance(figure := self.figures.get(macro), ShowExample):
                (pieces if figure.only else whole).setdefault(figure.example, macro)
        return pieces | whole


def rule_anchor(name: str) -> str:
    return f"rule-{name}"


def example_anchor(example: Example, page: Page) -> str:
    return f"example-{example.id or page.examples.index(example) + 1}"


def character_anchor(stem: str) -> str:
    return f"character-{slug(stem)}"
