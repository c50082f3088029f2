"""`rulepress new`"""

import json
import shlex
import shutil
from pathlib import Path

import click

from rulepress.book.bringing import Brought
from rulepress.book.page import title_from
from rulepress.game.text import slug
from rulepress.load.catalog import Catalog, find_root
from rulepress.problems import Problems

from .report import counted

_STARTER = Path(__file__).parents[1] / "starter"
_NOT_SOURCE = shutil.ignore_patterns("__pycache__", ".*")
_MANIFEST = """\
title: {title}
languages: [en]  # the name of the folder of pages
theme: classic
accent: "#7a2a1d"

# pages: [index, players, wardens]  # the order of pages and folders

# print:
#   papers: [a4, a5]
#   columns: 2
"""


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from", "original", metavar="GAME", help="Copy this game, to house-rule it.")
@click.option(
    "--pages",
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Copy this folder of Markdown, as a book with no engine.",
)
def command(folder: Path, original: str | None, pages: Path | None) -> None:
    """Start a project that builds at once."""
    if original and pages:
        raise click.UsageError("a project starts from a game or from pages; give --from or --pages, not both")
    if taken := sorted(path.name for path in folder.glob("*") if not path.name.startswith(".")):
        raise click.UsageError(f"{folder} already holds {taken[0]}; choose a new or empty folder")
    game = _from_pages(folder, pages) if pages else _from_game(folder, original)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("/site/\n.cache/\n__pycache__/\n", encoding="utf-8")

    click.echo(f"The game is in {game}. Next:\n")
    click.echo(f"  cd {shlex.quote(str(folder))}")
    click.echo(f"  rulepress check    {'checks its links and markup' if pages else 'replays its examples'}")
    click.echo("  rulepress serve    shows the site as you edit")
    click.echo("  rulepress build    writes the site and the PDFs")


def _from_game(folder: Path, original: str | None) -> Path:
    if original:
        name, source = Catalog(find_root(Path.cwd()), Problems()).locate(original)
    else:
        source = next(_STARTER.glob("*/game.yml")).parent
        name = source.name
    _copy(_STARTER / "project", folder)
    _copy(source, folder / "rules" / name)
    return folder / "rules" / name


def _from_pages(folder: Path, pages: Path) -> Path:
    brought, name = Brought(pages), folder.resolve().name
    if not brought.page_count:
        raise click.UsageError(f"{pages} holds no Markdown; name the folder that has your .md files")
    game, title = folder / "rules" / slug(name), json.dumps(title_from(name), ensure_ascii=False)
    _copy(_STARTER / "project", folder)
    for path, content in brought.files.items():
        file = game / "en" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            file.write_text(content, encoding="utf-8")
        else:
            shutil.copyfile(content, file)
    (game / "game.yml").write_text(_MANIFEST.format(title=title), encoding="utf-8")
    (folder / "docs/index.md").write_text(
        f"---\ntitle: {title}\n---\n\n{{{{ games() }}}}\n", encoding="utf-8"
    )
    config = (folder / "mkdocs.yml").read_text(encoding="utf-8").partition("\n")[2]
    (folder / "mkdocs.yml").write_text(f"site_name: {title}\n{config}", encoding="utf-8")

    others = len(brought.files) - brought.page_count
    click.echo(f"Copied {counted(brought.page_count, 'page')} and {counted(others, 'other file')}.")
    for link in brought.skipped:
        click.echo(f"Left out {link}, a link that leads out of {pages}.")
    return game


def _copy(origin: Path, destination: Path) -> None:
    # Plain copies: an installed package's files may be read-only.
    shutil.copytree(
        origin, destination, ignore=_NOT_SOURCE, copy_function=shutil.copyfile, dirs_exist_ok=True
    )
