"""`rulepress sheet`"""

from pathlib import Path

import click

from rulepress.book.documents import PAPERS
from rulepress.game import Character
from rulepress.game.text import fold, slug, suggest
from rulepress.load.cache import write_whole
from rulepress.load.files import YAML_SUFFIXES
from rulepress.load.game import Game
from rulepress.load.nodes import as_text
from rulepress.load.problems import Problems, error, quoted
from rulepress.load.yaml import read_yaml
from rulepress.paper import MissingPango, compose_sheets, print_documents

from .options import choose_language, language_option, open_game
from .report import counted, print_problems


@click.command("sheet")
@click.argument("game_name", metavar="GAME")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@language_option
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", show_default=True)
@click.option("--flat", is_flag=True, help="Plain print, with no form fields.")
@click.option(
    "-o",
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="OUT.pdf",
    help="Default: GAME-sheet.pdf, or GAME-FILE.pdf for one character.",
)
def command(
    game_name: str, files: tuple[str, ...], lang: str | None, paper: str, flat: bool, out: Path | None
) -> None:
    """Print sheets for character files or the game's own characters; a blank one with no FILE."""
    catalog, game = open_game(game_name)
    language, problems = choose_language(game, lang), Problems()
    paths = [_locate(game, name) for name in files]
    out = out or Path(f"{game.name}-{slug(paths[0].stem) if len(paths) == 1 else 'sheet'}.pdf")
    if out.resolve() in (path.resolve() for path in paths):
        raise click.BadParameter(f"{out} is a character's file; choose another name", param_hint="--out")
    team = []
    for path in paths:
        with problems.gathering():
            team.append((_read(game, path, problems), path))
    problems.raise_errors()

    document = compose_sheets(game, language, paper, team, catalog.root, fillable=not flat)
    try:
        printed = print_documents([document], None)[document]
    except MissingPango as missing:
        raise click.ClickException(str(missing)) from None
    write_whole(out, printed.pdf)
    print_problems(problems, err=True)
    click.echo(f"Wrote {out} ({counted(printed.pages, 'page')}).")


def _locate(game: Game, name: str) -> Path:
    """A file, or else one of the game's own characters."""
    folder = game.folder / "characters"
    own = {fold(path.stem): path for path in folder.rglob("*") if path.suffix.lower() in YAML_SUFFIXES}
    if Path(name).is_file():
        return Path(name)
    if fold(name) in own:
        return own[fold(name)]
    raise click.BadParameter(
        f"{quoted(name)} is neither a file nor a character of {game.name}; {suggest(name, sorted(own))}",
        param_hint="FILE",
    )


def _read(game: Game, path: Path, problems: Problems) -> Character:
    fields = read_yaml(path, problems)
    if (named := fields.get("game")) and fold(as_text(named)) != fold(game.name):
        cause = f"this character is for {quoted(as_text(named))}, not `{game.name}`"
        raise error(named.place, "wrong-file", f"{cause}; name that game in the command, or change this line")
    return game.read_character(fields, path.stem)
