"""Files that look like pages and are not read, so that nothing in them is checked or shown."""

import re
from collections.abc import Iterator
from pathlib import Path

from rulepress.game.text import find
from rulepress.load.files import PAGE_SUFFIXES, is_in_drafts, read_text
from rulepress.load.game import MANIFEST
from rulepress.problems import InputError, Problem, Problems, start_of

from .checked import Checked

_MARKDOWN = re.compile(r".*\.(md|markdown|mdown|mkd|mdx|qmd)(\.txt|\.rtf|\.docx?| +)?", re.IGNORECASE)
_ABOUT_THE_FOLDER = re.compile(
    r"readme|lisez-?moi|licen[cs]e|copying|notice|authors|credits|change(s|log)|contributing|notes|todo",
    re.IGNORECASE,
)
_CHECKABLE = re.compile(
    r"^[ \t>]*((```|~~~)+ *ex[ae]mple *$|:::+ *r(ul|[eè]gl))", re.IGNORECASE | re.MULTILINE
)


def left_out(checked: Checked, root: Path) -> Iterator[Problem]:
    """A warning for each file that looks like a page, and is in no book."""
    project = checked.project
    known = {page.path for page in (*checked.scopes, *checked.docs, *checked.drafts)}
    known |= {target.to for target in checked.targets.values() if isinstance(target.to, Path)}
    languages = {game.folder / language for game in checked.games for language in game.languages}
    broken = set(project.folders.values()) - {game.folder for game in checked.games}
    for top in (root / "docs", *sorted(root.glob("rules/*/"))):
        for path in _visible(top) if top not in broken and not top.name.startswith(".") else ():
            if (
                path in known
                or is_in_drafts(path.relative_to(root))
                or path in languages
                or project.settings.excludes(path)
            ):
                continue
            is_read = top.name == "docs" or not languages.isdisjoint(path.parents)
            if path.is_symlink() and path.is_dir():
                if any(map(_looks_like_a_page, _visible(path))):
                    yield _problem(
                        path, "the pages in this linked folder are", "move them here, or link each one"
                    )
            elif not is_read and _looks_like_a_page(path):
                yield _problem(path, "this page is", _where_to(path, top, checked))
            elif is_read and path.suffix.lower() not in PAGE_SUFFIXES and _looks_like_a_page(path):
                yield _problem(path, "this page is", "end its name with `.md`")


def _visible(folder: Path) -> list[Path]:
    paths = sorted(folder.rglob("*"))
    return [path for path in paths if not any(part[0] == "." for part in path.relative_to(folder).parts)]


def _looks_like_a_page(path: Path) -> bool:
    """Whether a file is Markdown, or is a README or a text file that holds an example or a rule."""
    markdown = _MARKDOWN.fullmatch(path.name)
    if markdown and not _ABOUT_THE_FOLDER.match(path.name):
        return path.is_file()
    if not (markdown or path.suffix.lower() in (".txt", "")) or not path.is_file():
        return False
    try:
        return bool(_CHECKABLE.search(read_text(path, Problems())))
    except InputError:
        return False


def _where_to(path: Path, folder: Path, checked: Checked) -> str:
    game = next((game for game in checked.games if game.folder == folder), None)
    if game is None:
        return f"add a {MANIFEST} to rules/{folder.name}/"
    first, *deeper = path.relative_to(folder).parts
    if deeper and re.fullmatch(r"[a-z]{2}(-\w+)?", first) and not find(first, game.languages):
        return f"add `{first}` to `languages` in {MANIFEST}"
    return f"move it into {game.languages[0]}/, or out of the game's folder"


def _problem(path: Path, what: str, remedy: str) -> Problem:
    return Problem(
        start_of(path), "left-out", f"{what} left out of the book, and not checked; {remedy}", "warning"
    )
