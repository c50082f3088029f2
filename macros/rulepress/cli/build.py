"""`rulepress build`"""

from pathlib import Path

import click
from mkdocs.commands.build import build

from rulepress.load.files import shown
from rulepress.paper import MissingPango
from rulepress.site.config import read_config
from rulepress.site.plugin import plugin_of, publish_for
from rulepress.site.staging import NotASite, Staging

from .options import project_root
from .report import counted, print_problems


@click.command("build")
@click.option(
    "--out", metavar="DIR", type=click.Path(path_type=Path), help="Where to write (default: site/)."
)
@click.option("--no-pdf", is_flag=True, help="Write the site alone.")
def command(out: Path | None, no_pdf: bool) -> None:
    """Check the book, then write its site and every PDF."""
    config = read_config(project_root(), out)
    try:
        site = Staging(Path(config.site_dir)).site
        publication = publish_for(config, pdf=not no_pdf)
        print_problems(publication.checked.problems, err=True)
        publication.finish()
    except NotASite as wrong:
        raise click.UsageError(str(wrong)) from None
    except MissingPango as missing:
        raise click.ClickException(str(missing)) from None
    plugin_of(config).publication = publication
    build(config)

    pages = sum(len(edition.pages) for edition in publication.editions.values())
    examples, pdfs = len(publication.checked.replays), len(publication.printables)
    written = f"{counted(pages, 'page')} and {counted(pdfs, 'PDF')}"
    click.echo(f"{counted(examples, 'example')} checked; {written} written.")
    click.secho(f"Open {shown(site / 'index.html')}", bold=True)
