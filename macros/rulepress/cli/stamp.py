"""`rulepress stamp`"""

from pathlib import Path

import click

from rulepress.book.project import Project
from rulepress.check.checker import Checker
from rulepress.check.stamps import stamp_file, stamp_text
from rulepress.load.catalog import find_root
from rulepress.load.files import real
from rulepress.problems import Problems, shown
from rulepress.runtime.cache import write_whole

from .options import project_root
from .report import counted, engine_prints_aside


@click.command("stamp")
@click.argument("paths", nargs=-1, metavar="[PATH]...", type=click.Path(exists=True, path_type=Path))
def command(paths: tuple[Path, ...]) -> None:
    """Record that these translated pages, or all of them, match their originals."""
    root = (find_root(real(paths[0])) if paths else None) or project_root()
    checker = Checker(Project(root, Problems()))
    with engine_prints_aside():
        checker.open_site()
    checker.problems.raise_errors()
    originals = checker.checked.originals

    chosen = {} if paths else originals
    for path in paths:
        under = {
            page: first for page, first in originals.items() if real(page.path).is_relative_to(real(path))
        }
        if not under:
            theirs = [shown(page.path) for page, first in originals.items() if real(first.path) == real(path)]
            remedy = f"stamp {' or '.join(theirs)}" if theirs else "name a page in another language's folder"
            raise click.UsageError(f"{path} is not a translation of a public page; {remedy}")
        chosen |= under

    written = 0
    for page, original in chosen.items():
        file, text = stamp_file(page), stamp_text(original).encode()
        if not file.is_file() or file.read_bytes().replace(b"\r\n", b"\n") != text:
            write_whole(file, text)
            click.echo(f"Stamped {shown(page.path)}")
            written += 1
    click.secho(
        f"{counted(written, 'page')} stamped; {len(chosen) - written:,} already up to date.", bold=True
    )
