"""`rulepress build`"""

from pathlib import Path

import click
from mkdocs.commands.build import build

from rulepress.load.audience import Audiences, edition_name
from rulepress.load.catalog import Catalog
from rulepress.paper import MissingPango
from rulepress.problems import Problem, Problems, shown
from rulepress.site.build import Build, building
from rulepress.site.config import listening, plugins_started, read_config, running_mkdocs
from rulepress.site.plugin import plugin_of
from rulepress.site.staging import NotASite

from .options import audience_option, project_root
from .report import counted, engine_prints_aside, print_problems


@click.command("build")
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Where to write (default: site/, or site-gm/ and the like).",
)
@click.option("--no-pdf", is_flag=True, help="Write the site alone.")
@audience_option
def command(out: Path | None, no_pdf: bool, audiences: Audiences | None) -> None:
    """Check the book, then write its site and every PDF."""
    root = project_root()
    aside = None if out else _folder_aside(root, audiences)
    try:
        done = _build(root, out or aside, audiences, pdf=not no_pdf)
    except NotASite as wrong:
        raise click.UsageError(str(wrong)) from None
    except MissingPango as missing:
        raise click.ClickException(str(missing)) from None

    if aside:  # the project's own .gitignore may be older than this edition
        (aside / ".gitignore").write_text("*\n")
    publication = done.publication
    ebooks = sum(printable.name == "epub" for printable in publication.printables.values())
    pages, pdfs = (
        counted(len(publication.pages), "page"),
        counted(len(publication.printables) - ebooks, "PDF"),
    )
    written = f"{pages}, {pdfs} and {counted(ebooks, 'EPUB')}" if ebooks else f"{pages} and {pdfs}"
    click.echo(f"{counted(publication.checked.examples_checked, 'example')} checked; {written} written.")
    click.echo(f"This is the edition for {publication.checked.name}.")
    click.secho(f"Open {shown(done.staged.site / 'index.html')}", bold=True)


def _folder_aside(root: Path, audiences: Audiences | None) -> Path | None:
    """Where an edition goes, unless it is the default one."""
    if audiences is None:
        return None
    catalog = Catalog(root, Problems())
    with engine_prints_aside():
        games = [catalog.game(name) for name in catalog.folders]
    if all(game and game.default_audiences == audiences for game in games):
        return None
    return root / f"site-{edition_name(audiences).replace(',', '-')}"


def _build(root: Path, out: Path | None, audiences: Audiences | None, *, pdf: bool) -> Build:
    with listening(root, _warn, _note):
        config = read_config(root, out)
        with building(config, pdf=pdf, audiences=audiences) as whole:
            plugin_of(config).build = whole
            with running_mkdocs(root), plugins_started(config, "build"):
                build(config)
    return whole


def _warn(problem: Problem) -> None:
    print_problems([problem], err=True)


def _note(message: str) -> None:
    click.echo(message, err=True)
