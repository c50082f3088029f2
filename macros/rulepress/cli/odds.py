"""`rulepress odds`"""

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from rulepress.game.text import find, suggest
from rulepress.play.odds import odds_names, odds_rows, odds_table
from rulepress.play.rounding import rounded_figure

from .options import open_game, read_rolls, set_option
from .report import engine_prints_aside, print_json


@click.command("odds")
@click.argument("game_name", metavar="GAME")
@click.argument("wanted", metavar="[TABLE]", required=False)
@set_option
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
def command(game_name: str, wanted: str | None, assignments: tuple[str, ...], style: str) -> None:
    """Print a table of exact odds; with no table, list them."""
    catalog, game = open_game(game_name, assignments)
    if find(wanted or "", game.manifest.odds) is None:
        read_rolls(catalog, game)
    tables = {name: odds_table(game, name) for name in odds_names(game)}
    if wanted is None:
        if style == "json":
            print_json([{"table": name, "title": table.title} for name, table in tables.items()])
        else:
            listed = "\n".join(f"{name:12}  {table.title}" for name, table in tables.items())
            click.echo(
                listed
                or f"{game.name} has no odds; give a rule a `roll=`, or declare tables in its game.yml."
            )
        return

    name = find(wanted, tables)
    if name is None:
        raise click.UsageError(f"{game.name} has no odds table `{wanted}`; {suggest(wanted, tables)}")
    with engine_prints_aside():
        rows, table = odds_rows(game, name, {}, catalog.cache), tables[name]
    if style == "json":
        print_json(rows)
        return
    grid = Table(box=None, pad_edge=False)
    for column in (*table.by, *table.figures):
        grid.add_column(Text(column), justify="right")
    for row in rows:
        figures = (
            f"{rounded_figure(row[c], 3):.1%}" if c in table.chances else f"{rounded_figure(row[c], 2):.2f}"
            for c in table.figures
        )
        grid.add_row(*(Text(str(row[column])) for column in table.by), *figures)
    click.secho(table.title, bold=True)
    click.secho(
        "; ".join(f"{column}: {title}" for column, title in {**table.by, **table.figures}.items()), dim=True
    )
    Console(width=1000).print(grid)  # or a narrow terminal would cut figures short
