"""`rulepress build`"""

from pathlib import Path

import click
from mkdocs.commands.build import build

from rulepress.paper import MissingPango
from rulepress.problems import Problem, shown
from rulepress.site.build import Build, building
from rulepress.site.config import listening, plugins_started, read_config, running_mkdocs
from rulepress.site.plugin import plugin_of
from rulepress.site.staging import NotASite

from .options import project_root
from .report import counted, print_problems


@click.command("build")
@click.option(
    "--out", metavar="DIR", type=click.Path(path_type=Path), help="Where to write (default: site/)."
)
@click.option("--no-pdf", is_flag=True, help="Write the site alone.")
def command(out: Path | None, no_pdf: bool) -> None:
    """Check the book, then write its site and every PDF."""
    try:
        done = _build(project_root(), out, pdf=not no_pdf)
    except NotASite as wrong:
        raise click.UsageError(str(wrong)) from None
    except MissingPango as missing:
        raise click.ClickException(str(missing)) from None

    publication = done.publication
    ebooks = sum(printable.name == "epub" for printable in publication.printables.values())
    pages, pdfs = (
        counted(len(publication.pages), "page"),
        counted(len(publication.printables) - ebooks, "PDF"),
    )
    written = f"{pages}, {pdfs} and {counted(ebooks, 'EPUB')}" if ebooks else f"{pages} and {pdfs}"
    click.echo(f"{counted(len(publication.checked.replays), 'example')} checked; {written} written.")
    click.secho(f"Open {shown(done.staged.site / 'index.html')}", bold=True)


def _build(root: Path, out: Path | None, *, pdf: bool) -> Build:
    with listening(root, _warn, _note):
        config = read_config(root, out)
        with building(config, pdf=pdf) as whole:
            plugin_of(config).build = whole
            with running_mkdocs(root), plugins_started(config, "build"):
                build(config)
    return whole


def _warn(problem: Problem) -> None:
    print_problems([problem], err=True)


def _note(message: str) -> None:
    click.echo(message, err=True)
