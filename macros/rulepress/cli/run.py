"""`rulepress run`"""

from itertools import groupby
from pathlib import Path
from random import Random, randrange

import click

from rulepress.load.example import read_scenario
from rulepress.play.narration import Narrator
from rulepress.play.replay import Replay, replay
from rulepress.play.transcript import as_example_block
from rulepress.play.values import plain

from .options import choose_language, language_option, open_game
from .report import engine_prints_aside, print_json, print_problems


@click.command("run")
@click.argument("game_name", metavar="GAME")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--seed", type=int, help="The same seed rolls the same dice.")
@language_option
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "example"]),
    default="text",
    help="The story, the outcome, or an example block to paste and review.",
)
def command(game_name: str, file: Path, seed: int | None, lang: str | None, style: str) -> None:
    """Play a scenario, rolling the dice that it leaves out."""
    catalog, game = open_game(game_name)
    narrator = Narrator(game, choose_language(game, lang))
    seed = randrange(1_000_000) if seed is None else seed
    with engine_prints_aside():
        played = replay(game, read_scenario(file, catalog.problems), Random(seed))
    catalog.problems.add(played.problems)
    if not (played.finished or played.refusal):
        catalog.problems.raise_errors()

    if style == "text":
        _tell(played, narrator)
    elif style == "example":
        click.echo(as_example_block(played))
    else:
        print_json(
            {"refused": played.refusal.rule} if played.refusal else plain(played.outcome, narrator.language)
        )
    if style != "json" and any(len(faces) > len(dice.faces) for dice, faces in played.log.drawn.items()):
        click.secho(f"Rolled with --seed {seed}.", dim=True, err=True)
    print_problems((p._replace(details="") if style == "text" else p for p in catalog.problems), err=True)
    if catalog.problems.errors:
        raise click.exceptions.Exit(1)


def _tell(played: Replay, narrator: Narrator) -> None:
    for index, (number, steps) in enumerate(groupby(played.steps, key=lambda step: step.round)):
        if index:
            click.echo()
        if number:
            click.secho(narrator.phrase("round", number=number), bold=True)
        for step in steps:
            rule = click.style(f"[{step.rule}]", dim=True)
            click.echo(f"{'  ' if number else ''}{narrator.tell(step, played.context.cast)} {rule}")
