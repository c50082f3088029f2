"""`rulepress new`"""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click
import yaml

from rulepress.book.bringing import BroughtBook, bring
from rulepress.book.page import title_from
from rulepress.game.text import fold, slug
from rulepress.load.catalog import Catalog, find_root
from rulepress.load.files import PAGE_SUFFIXES
from rulepress.load.shapes.scalars import LANGUAGE
from rulepress.load.words import built_in, phrases_to_translate
from rulepress.problems import Problems

from .report import counted

_STARTER = Path(__file__).parents[1] / "starter"
_NOT_SOURCE = shutil.ignore_patterns("__pycache__", ".*")
_MANIFEST = """\
{facts}
languages: [{language}]  # the name of the folder of pages
theme: classic
accent: "#7a2a1d"

{printing}
#   papers: [a4, 6x9in]
#   documents: [rulebook, epub, interior, cover]  # the last two are for a print shop
#   shop: lulu  # or kdp
#   columns: 2

# character: {{might: 0..9, gear: list}}  # gives a sheet and a builder

# The order of pages and folders. What is not listed comes after, by name.
{pages}"""
_HINTS = {"tagline": "One line about the game", "authors": "[Your name]", "licence": "CC BY 4.0"}
_IGNORED = "/site/\n/site-*/\n.cache/\n__pycache__/\n"
_ALL_DRAFTS = (
    "The book is empty, as every page is a draft for the reasons above. "
    "Take `draft: true` off each public page, or move it out of _drafts/."
)
_STAGING = ".rulepress-new"
_WORDS = """\
# The toolkit's own words. Translate what follows each colon, and keep what stands in {{ braces }}.
# A line that you remove stays in English.
"""


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from", "original", metavar="GAME", help="Copy this game, to house-rule it.")
@click.option(
    "--pages",
    metavar="PATH",
    type=click.Path(exists=True, path_type=Path),
    help="Bring a book with no engine: Markdown, .docx or .odt, or a folder or a .zip of them.",
)
@click.option("--lang", metavar="L", help="The language of those pages, such as fr or pt-BR (default: en).")
def command(folder: Path, original: str | None, pages: Path | None, lang: str | None) -> None:
    """Start a project that builds at once."""
    if original and pages:
        raise click.UsageError("a project starts from a game or from pages; give --from or --pages, not both")
    if lang and not pages:
        raise click.UsageError("--lang names the language of the pages that you bring; give --pages too")
    if lang and not LANGUAGE.fullmatch(fold(lang)):
        raise click.UsageError(f"`{lang}` is not a language code; write one like en, fr or pt-BR")
    if taken := sorted(path.name for path in folder.resolve().glob("*") if not path.name.startswith(".")):
        raise click.UsageError(f"{folder} already holds {taken[0]}; choose a new or empty folder")
    with _all_or_nothing(folder) as staging:
        project = staging / "project"
        if pages:
            book = bring(pages, title_from(folder.resolve().name), staging / "unpacked")
            game = folder / "rules" / slug(folder.resolve().name)
            report = _from_pages(book, pages, lang, project, game)
        else:
            game, report = folder / "rules" / _from_game(project, original), []
        with (project / ".gitignore").open("a", encoding="utf-8") as ignored:
            ignored.write(_IGNORED)

    for line in report:
        click.echo(line)
    click.echo(f"The game is in {game}. Next:\n")
    click.echo(f"  cd {_for_the_shell(folder)}")
    click.echo(
        f"  rulepress check    {'checks its links, tables and markup' if pages else 'replays its examples'}"
    )
    click.echo("  rulepress serve    shows the site as you edit")
    click.echo("  rulepress build    writes the site and the PDFs")
    if pages:
        click.echo(f"\nIts title, credits, order and paper are in {game / 'game.yml'}.")
        click.echo("The site's name is in mkdocs.yml, and its home page is docs/index.md.")
        click.echo("Wrap a rule, and its examples are checked: see “Checking with no Python” in the manual.")
        if not book.public_pages:
            click.echo(f"\n{_ALL_DRAFTS}")


def _for_the_shell(path: Path) -> str:
    """Windows's cmd knows no single quotes."""
    return subprocess.list2cmdline([str(path)]) if os.name == "nt" else shlex.quote(str(path))


@contextmanager
def _all_or_nothing(folder: Path) -> Iterator[Path]:
    """Give a hidden folder to work in, and move its `project` into place only once that is whole."""
    staging, is_new, moved = folder / _STAGING, not folder.exists(), []
    shutil.rmtree(staging, ignore_errors=True)  # of a run that was killed
    try:
        (staging / "project").mkdir(parents=True)
        yield staging
        ignored = staging / "project/.gitignore"
        if (folder / ignored.name).exists():
            ignored.unlink()
        for path in list((staging / "project").iterdir()):
            moved.append((folder / path.name, path))
            path.rename(folder / path.name)
    except BaseException:
        for path, back in moved:
            with suppress(FileNotFoundError):
                path.rename(back)
        shutil.rmtree(staging, ignore_errors=True)
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise
    shutil.rmtree(staging)


def _from_game(project: Path, original: str | None) -> str:
    """Copy a game, and give its name."""
    if original:
        name, source = Catalog(find_root(Path.cwd()), Problems()).locate(original)
    else:
        source = next(_STARTER.glob("*/game.yml")).parent
        name = source.name
    _copy(_STARTER / "project", project)
    _copy(source, project / "rules" / name)
    return name


def _from_pages(
    book: BroughtBook, pages: Path, wanted_language: str | None, project: Path, game: Path
) -> list[str]:
    """Write a book into the `project`, and give lines that say what was done. `game` is its final place."""
    page_names = book.pages.keys() | {file for file in book.files if file.lower().endswith(PAGE_SUFFIXES)}
    if not any(map(str.strip, book.pages.values())):
        raise click.UsageError(
            f"{pages} holds no text in Markdown, .docx or .odt; name your manuscript, or its folder"
        )
    codes = (wanted_language, book.facts.pop("language", None))
    known = next(
        (str(code).replace("_", "-") for code in codes if code and LANGUAGE.fullmatch(fold(str(code)))), ""
    )
    language, folder = known or "en", project / "rules" / game.name
    _copy(_STARTER / "project", project)
    _write_pages(book, folder / language)
    _write_settings(book, project, folder, language)
    untracked = (name for name in book.untracked if (folder / language / name).exists())
    patterns = (
        re.sub(r"[\[\]*?\\]", r"\\\g<0>", f"/rules/{game.name}/{language}/{name}\n") for name in untracked
    )
    (project / ".gitignore").write_text("".join(dict.fromkeys(patterns)), encoding="utf-8")

    others = len(book.files.keys() - page_names) + len(book.pictures)
    report = [f"Copied {counted(len(page_names), 'page')} and {counted(others, 'other file')}.", *book.notes]
    for heading, names in book.named.items():
        if names:
            report.append(f"{heading}: {', '.join(dict.fromkeys(names))}.")
    if "title" not in book.facts:
        report.append(
            f"With no title, it is called “{book.name}”; rename it in game.yml, mkdocs.yml and docs/index.md."
        )
    if language != "en" and not wanted_language:
        report.append(f"Its settings say that the book is in `{language}`. If not, start again with --lang.")
    if not known:
        report.append(
            "The book is taken to be in English. If it is not, start again with --lang, as in --lang fr."
        )
    elif not built_in(language).phrases:
        words = _WORDS + _as_yaml(book=phrases_to_translate())
        (folder / language / "words.yml").write_text(words, encoding="utf-8")
        report += [
            f"Rulepress has no words of its own in `{language}`, so “Contents” and the like are in English.",
            f"Translate them in {game / language / 'words.yml'}.",
        ]
    return report


def _write_pages(book: BroughtBook, folder: Path) -> None:
    for name in book.files.keys() | book.pages.keys() | book.pictures.keys():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if name in book.pages:
            (folder / name).write_text(book.pages[name], encoding="utf-8")
        elif name in book.pictures:
            (folder / name).write_bytes(book.pictures[name])
        else:
            shutil.copyfile(book.files[name], folder / name)


def _write_settings(book: BroughtBook, project: Path, game: Path, language: str) -> None:
    facts = {"title": book.name} | book.facts
    title = facts["title"]
    manifest = _MANIFEST.format(
        facts=_as_yaml(**facts)
        + "".join(f"# {key}: {hint}\n" for key, hint in _HINTS.items() if key not in facts),
        language=language,
        printing="print:\n  index: true" if book.has_index else "# print:",
        pages=_as_yaml(pages=book.order) if book.order else "# pages: [index, players, wardens]\n",
    )
    (game / "game.yml").write_text(manifest, encoding="utf-8")
    (project / "docs/index.md").write_text(
        f"---\n{_as_yaml(title=title)}---\n\n{{{{ games() }}}}\n", encoding="utf-8"
    )
    config = (project / "mkdocs.yml").read_text(encoding="utf-8").partition("\n")[2]
    config = config.replace("language: en", _as_yaml(language=language).rstrip())
    (project / "mkdocs.yml").write_text(_as_yaml(site_name=title) + config, encoding="utf-8")


def _as_yaml(**values: object) -> str:
    return yaml.safe_dump(values, allow_unicode=True, sort_keys=False, width=1000)


def _copy(origin: Path, destination: Path) -> None:
    # Plain copies: an installed package's files may be read-only.
    shutil.copytree(
        origin, destination, ignore=_NOT_SOURCE, copy_function=shutil.copyfile, dirs_exist_ok=True
    )
