"""`rulepress diff`"""

from collections.abc import Mapping, Sequence

import click

from rulepress.book.book import Book
from rulepress.game.text import find, suggest
from rulepress.load.audience import Audiences, require_known
from rulepress.load.catalog import Catalog
from rulepress.problems import Problems
from rulepress.revisions.change import GameChanges
from rulepress.revisions.compare import compare
from rulepress.revisions.errata import errata_page, lagging_notes
from rulepress.revisions.git import UnreadableRevision
from rulepress.revisions.report import report_lines, search_notes
from rulepress.revisions.revision import old_revision, read_revision
from rulepress.revisions.secrets import Secrets

from .options import audience_option, choose_language, project_root
from .report import counted, engine_prints_aside, print_json


@click.command("diff")
@click.argument("old_name", metavar="[OLD]", default="HEAD")
@click.option("--game", metavar="GAME", help="Compare this game alone.")
@click.option("--lang", metavar="L", help="Compare the words of this language alone.")
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "markdown"]),
    default="text",
    help="For the author, for a script, or as a page of errata for players.",
)
@audience_option
def command(
    old_name: str, game: str | None, lang: str | None, style: str, audiences: Audiences | None
) -> None:
    """Say what has changed since OLD: a git revision (HEAD by default), or another project's folder."""
    root = project_root()
    try:
        with engine_prints_aside(), old_revision(root, old_name, game) as old:
            new = read_revision(root, game)
            require_known(
                audiences, (name for book in new.books.values() for name in book.game.known_audiences)
            )
            if not (old.root / "docs").is_dir():  # a copy of the games alone
                new.docs = []
            if style == "markdown" or audiences is not None:
                old, new = (each.for_audiences(audiences or frozenset()) for each in (old, new))
            books = [*new.books.values(), *old.books.values()]
            if game and not books:
                known = Catalog(root, Problems()).folders
                raise click.UsageError(f"neither revision has a game called `{game}`; {suggest(game, known)}")
            languages = [code for book in books for code in book.game.languages]
            if lang and find(lang, languages) is None:
                raise click.BadParameter(
                    f"no game is in `{lang}`; {suggest(lang, languages)}", param_hint="--lang"
                )
            found = list(compare(old, new, lang))
            lags = list(lagging_notes(old, new, lang)) if style == "markdown" and lang else []
    except UnreadableRevision as failure:
        raise click.ClickException(str(failure)) from None

    changes = [change for each in found for change in each.changes]
    if style == "json":
        print_json({"changes": [change.as_json() for change in changes]})
    elif style == "markdown":
        click.echo(_errata(found, lang, {**old.books, **new.books}), nl=False)
        for note in lags:
            click.secho(note, fg="yellow", err=True)
    else:
        for line in (line for each in found for line in report_lines(each, lang)):
            click.echo(line)
    for note in (note for each in found for note in search_notes(each)):
        click.echo(note, err=style != "text")
    if style == "text":
        click.secho(
            f"{counted(len(changes), 'change') if changes else 'No change'} since {old_name}.", bold=True
        )


def _errata(found: Sequence[GameChanges], language: str | None, books: Mapping[str, Book]) -> str:
    changed = [each for each in found if each.changes]
    if changed[1:]:
        names = " or ".join(f"--game {each.game.name}" for each in changed)
        raise click.UsageError(f"errata are for one game, and several have changed; add {names}")
    [only] = changed or found[:1]
    return errata_page(only, choose_language(only.game, language), Secrets(books[only.game.name]))
