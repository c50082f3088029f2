"""What several commands share."""

from collections.abc import Sequence
from pathlib import Path

import click

from rulepress.game.text import find, suggest
from rulepress.read.game import Game
from rulepress.read.problems import BookError, Problems
from rulepress.read.project import Project, find_root

from .report import engine_prints_aside

set_option = click.option(
    "--set", "assignments", multiple=True, metavar="KEY=VALUE", help="Try a house rule. May be repeated."
)
language_option = click.option(
    "--lang", metavar="L", help="One of the game's languages (default: its first)."
)


def project_root() -> Path:
    root = find_root(Path.cwd())
    if root is None:
        raise click.UsageError(
            "no project here (no rules/GAME/game.yml); go to one, or start one with `rulepress new DIR`"
        )
    return root


def open_game(name: str, assignments: Sequence[str] = ()) -> tuple[Project, Game]:
    """The project's own game of that name, or else the installed one."""
    project = Project(find_root(Path.cwd()), Problems(), assignments)
    with engine_prints_aside():
        game = project.game(name)
    if game is None:
        raise BookError(*project.problems)
    project.require_assignments_used()
    return project, game


def choose_language(game: Game, wanted: str | None) -> str:
    if wanted and find(wanted, game.languages) is None:
        raise click.BadParameter(
            f"{game.name} is not in `{wanted}`; {suggest(wanted, game.languages)}", param_hint="--lang"
        )
    return game.language_for(wanted)
