"""`rulepress new`"""

import shlex
import shutil
from pathlib import Path

import click

from rulepress.load.catalog import Catalog, find_root
from rulepress.load.problems import Problems

_STARTER = Path(__file__).parents[1] / "starter"
_NOT_SOURCE = shutil.ignore_patterns("__pycache__", ".*")


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from", "original", metavar="GAME", help="Copy this game, to house-rule it.")
def command(folder: Path, original: str | None) -> None:
    """Start a project that builds at once."""
    if original:
        name, source = Catalog(find_root(Path.cwd()), Problems()).locate(original)
    else:
        source = next(_STARTER.glob("*/game.yml")).parent
        name = source.name
    if taken := sorted(path.name for path in folder.glob("*") if not path.name.startswith(".")):
        raise click.UsageError(f"{folder} already holds {taken[0]}; choose a new or empty folder")

    for origin, destination in ((_STARTER / "project", folder), (source, folder / "rules" / name)):
        # Plain copies: an installed package's files may be read-only.
        shutil.copytree(
            origin, destination, ignore=_NOT_SOURCE, copy_function=shutil.copyfile, dirs_exist_ok=True
        )
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("/site/\n.cache/\n__pycache__/\n", encoding="utf-8")

    click.echo(f"The game is in {folder / 'rules' / name}. Next:\n")
    click.echo(f"  cd {shlex.quote(str(folder))}")
    click.echo("  rulepress check    replays its examples")
    click.echo("  rulepress serve    shows the site as you edit")
    click.echo("  rulepress build    writes the site and the PDFs")
