"""What several commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulepress.game.text import find, suggest
from rulepress.load.audience import audiences_in
from rulepress.load.catalog import Catalog, find_root
from rulepress.load.game import Game
from rulepress.problems import InputError, Problems

from .report import engine_prints_aside

if TYPE_CHECKING:
    from rulepress.book.book import Book

set_option = click.option(
    "--set", "assignments", multiple=True, metavar="KEY=VALUE", help="Try a house rule. May be repeated."
)
language_option = click.option(
    "--lang", metavar="L", help="One of the game's languages (default: its first)."
)
audience_option = click.option(
    "--audience",
    "audiences",
    metavar="NAME,…",
    callback=lambda context, option, value: audiences_in(value) if value else None,
    help="The edition: players, gm, or audiences of game.yml.",
)


def project_root() -> Path:
    """The folder of the project that the command is run in. With none, that is a usage error."""
    root = find_root(Path.cwd())
    if root is None:
        raise click.UsageError(
            "no project here (no rules/GAME/game.yml); go to one, or start one with `rulepress new DIR`"
        )
    return root


def open_game(name: str, assignments: Sequence[str] = ()) -> tuple[Catalog, Game]:
    """The project's own game of that name, or else the installed one."""
    catalog = Catalog(find_root(Path.cwd()), Problems(), assignments)
    with engine_prints_aside():
        game = catalog.game(name)
    if game is None:
        raise InputError(*catalog.problems)
    catalog.require_assignments_used()
    return catalog, game


def read_rolls(catalog: Catalog, game: Game) -> "Book":
    """Read a game's book, which gives the game its rules that roll. Raises the faults that these have."""
    from rulepress.book.book import read_book  # Markdown is slow to import, and an engine does without

    problems = Problems()
    book = read_book(game, game.languages, catalog.settings, problems)
    if game.unread_rolls:
        problems.raise_errors()
    return book


def choose_language(game: Game, wanted: str | None) -> str:
    """The game's language that `--lang` names, or its first."""
    if wanted and find(wanted, game.languages) is None:
        raise click.BadParameter(
            f"{game.name} is not in `{wanted}`; {suggest(wanted, game.languages)}", param_hint="--lang"
        )
    return game.language_for(wanted)
