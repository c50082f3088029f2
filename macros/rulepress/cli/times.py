"""`rulepress run --times`: play a scenario many times, and print how often it ends each way."""

import click
from rich.bar import Bar
from rich.console import Console
from rich.table import Table
from rich.text import Text

from rulepress.play.forecast import caveats, charts, percent
from rulepress.play.narration import Narrator
from rulepress.play.trials import Trials
from rulepress.play.values import plain, spelt
from rulepress.runtime.progress import progress_shown

from .report import engine_prints_aside

BAR_WIDTH = 30


def play_many(trials: Trials, times: int) -> None:
    """Play the scenario this many times, showing progress."""
    with progress_shown("Playing") as show, engine_prints_aside():
        while trials.count < times:
            trials.play_one()
            show(trials.count / times)


def as_shares(trials: Trials, language: str) -> dict[str, object]:
    """The JSON that the command prints."""
    return {
        "times": trials.count,
        "refused": {rule: times / trials.count for rule, times in trials.refused.most_common()},
        "rounds": {str(number): times / trials.count for number, times in sorted(trials.rounds.items())},
        "outcomes": {
            ".".join(path): {spelt(plain(value, language)): share for value, share in shares}
            for path, shares in trials.outcomes().items()
        },
    }


def print_charts(trials: Trials, narrator: Narrator) -> None:
    """Print how the runs ended, as bars."""
    found = charts(trials, narrator)
    width = max((len(bar.label) for chart in found for bar in chart.bars), default=0)
    for chart in found:
        grid = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        grid.add_column(min_width=width)
        grid.add_column(justify="right", min_width=4)
        for label, share in chart.bars:
            grid.add_row(Text(label), percent(share), Bar(1, 0, share, width=BAR_WIDTH))
        click.secho(chart.title, bold=True)
        Console().print(grid)
        click.echo()
    if not found:
        click.echo(narrator.phrase("forecast-alike"))
    for note in caveats(trials, narrator):
        click.echo(click.wrap_text(note))
