"""`rulepress run`"""

from itertools import groupby
from pathlib import Path
from random import Random, randrange

import click

from rulepress.game.text import find
from rulepress.load.catalog import Catalog
from rulepress.load.example import Example, read_scenario
from rulepress.load.game import Game
from rulepress.play.adventure import earlier_scenes
from rulepress.play.narration import Narrator
from rulepress.play.repeat import next_round, play_to_the_end
from rulepress.play.replay import Replay, replay
from rulepress.play.rounds import rounds_of, written_rounds
from rulepress.play.transcript import as_example_block
from rulepress.play.trials import Trials
from rulepress.play.values import plain
from rulepress.problems import Problem, Problems

from .options import choose_language, language_option, open_game, read_rolls, set_option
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
@click.option("--to-the-end", is_flag=True, help="Repeat the last round until the scene is over.")
@click.option("--times", type=click.IntRange(1), metavar="N", help="Play it N times, and say how it ends.")
@set_option
def command(
    game_name: str,
    file: Path,
    seed: int | None,
    lang: str | None,
    style: str,
    to_the_end: bool,
    times: int | None,
    assignments: tuple[str, ...],
) -> None:
    """Play a scenario, rolling the dice that it leaves out."""
    if times and style == "example":
        raise click.UsageError("an example is one run; leave out --times, or choose --format text or json")
    catalog, game = open_game(game_name, assignments)
    narrator = Narrator(game, choose_language(game, lang))
    seed = randrange(1_000_000) if seed is None else seed
    with engine_prints_aside():
        scenario = read_scenario(file, catalog.problems)
        before = _scene_before(catalog, game, scenario)
        played = replay(game, scenario, Random(seed), before)
    if times:
        _run_many(Trials(played, seed, to_the_end=to_the_end), times, narrator, style, catalog.problems)
    else:
        _run_once(played, seed if to_the_end else None, narrator, style, catalog.problems)
    if style != "json" and (played.log.chances or to_the_end):
        click.secho(f"Rolled with --seed {seed}.", dim=True, err=True)
    print_problems((p._replace(details="") if style == "text" else p for p in catalog.problems), err=True)
    if catalog.problems.errors:
        raise click.exceptions.Exit(1)


def _run_many(trials: Trials, times: int, narrator: Narrator, style: str, problems: Problems) -> None:
    from .times import as_shares, play_many, print_charts  # rich is slow to import

    first = trials.first
    if not (first.finished or first.refusal):
        problems.add(first.problems)
    problems.raise_errors()
    play_many(trials, times)
    if style == "json":
        print_json(as_shares(trials, narrator.language))
        return
    print_charts(trials, narrator)
    if not trials.to_the_end and first.finished and first.log.turns and next_round(first):
        click.secho("Only the rounds of the file were played; --to-the-end goes on.", fg="yellow", err=True)
    elif trials.to_the_end and first.finished and not first.steps and not next_round(first):
        click.secho(
            "Nothing was played: write a first round, for --to-the-end to repeat.", fg="yellow", err=True
        )


def _run_once(played: Replay, seed: int | None, narrator: Narrator, style: str, problems: Problems) -> None:
    """With the `seed` that it was played with, the scene is played on to its end."""
    scenario, to_the_end = played.example, seed is not None
    if seed is not None:
        with engine_prints_aside():
            played = play_to_the_end(played, seed)
    problems.add(played.problems if played.example is scenario else _of_added_round(played))
    if not (played.finished or played.refusal):
        problems.raise_errors()

    if style == "text":
        _tell(played, narrator)
    elif style == "example":
        click.echo(as_example_block(played))
    else:
        print_json(
            {"refused": played.refusal.rule} if played.refusal else plain(played.outcome, narrator.language)
        )
    for advice in played.log.advice:
        click.secho(narrator.tell(advice, played.context.cast), fg="yellow", err=True)
    if to_the_end and played.finished and played.log.turns != {}:
        field, rounds = rounds_of(played), written_rounds(played)
        stop = (
            f"The scene is not over after {len(rounds.items)} rounds."
            if field and field.by_cast and rounds and rounds.items
            else "It has no round to repeat."
        )
        click.secho(stop, fg="yellow", err=True)


def _of_added_round(played: Replay) -> list[Problem]:
    """The problems of a round that `--to-the-end` added. It is in no file, so it cannot be edited."""
    rounds = written_rounds(played)
    assert rounds is not None
    if not played.refusal:
        return played.problems
    cause = (
        f"the rule `{played.refusal.rule}` refuses this move when it is repeated in round {len(rounds.items)}"
    )
    remedy = "play stops there; to go on, write that round with another move"
    return [
        problem._replace(message=f"{cause}, so {remedy}") if problem.code == "refused" else problem
        for problem in played.problems
    ]


def _scene_before(catalog: Catalog, game: Game, scenario: Example) -> Replay | None:
    """The example of the game's book that `after:` names, played as the book plays it."""
    if not scenario.options.after and find(scenario.options.play or "", game.procedures):
        return None
    book = read_rolls(catalog, game)
    played = None
    for scene in reversed([*earlier_scenes(game, scenario, book.example)]):
        played = replay(game, scene, before=played)
    return played


def _tell(played: Replay, narrator: Narrator) -> None:
    for index, (number, steps) in enumerate(groupby(played.steps, key=lambda step: step.round)):
        if index:
            click.echo()
        if number:
            click.secho(narrator.phrase("round", number=number), bold=True)
        for step in steps:
            rule = click.style(f"[{step.rule}]", dim=True)
            click.echo(f"{'  ' if number else ''}{narrator.tell(step, played.context.cast)} {rule}")
