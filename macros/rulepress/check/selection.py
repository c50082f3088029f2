"""Check just the given files: pages or characters, of a project or on their own."""

from collections.abc import Sequence
from pathlib import Path

from rulepress.book.audiences import mark_pages
from rulepress.book.page import Page, read_page
from rulepress.book.project import Project
from rulepress.load.files import PAGE_SUFFIXES, YAML_SUFFIXES, files_in, real
from rulepress.load.nodes import as_text
from rulepress.load.yaml import read_yaml
from rulepress.problems import Problems, error, shown, start_of
from rulepress.runtime.collector import collector_paused

from .checked import Checked
from .checker import Checker
from .figures import check_figures
from .rolls import check_rolls


def check_files(
    paths: Sequence[Path],
    root: Path | None,
    game: str | None,
    assignments: Sequence[str],
    *,
    to_publish: bool = False,
) -> Checked:
    """Check these files and folders. `game` is for the files that neither belong to a game nor name one."""
    project = Project(root, Problems(), assignments, to_publish=to_publish)
    files = list(dict.fromkeys(file for path in paths for file in _files(path, project.problems)))
    with collector_paused():
        if game:
            project.game(game)
        return _check(files, project, game, paths)


def _check(files: Sequence[Path], project: Project, game: str | None, asked: Sequence[Path]) -> Checked:
    checker, root = Checker(project), project.root
    if any(project.owner(file) or (root and file.is_relative_to(root / "docs")) for file in files):
        checker.open_site()
    in_site = {real(page.path): page for page in (*checker.checked.scopes, *checker.checked.docs)}
    drafts = {real(page.path) for page in checker.checked.drafts} - set(
        map(real, asked)
    )  # unless one is named
    pages = []
    for file in (file for file in files if real(file) not in drafts):
        if file.suffix.lower() in YAML_SUFFIXES:
            with project.problems.gathering():
                _check_character(checker, file, game)
        else:
            pages.append(in_site.get(real(file)) or _lone_page(checker, file, game))
    if pages or not files:
        checker.check_pages(pages, pages[0].place if pages else start_of(asked[0]))
    for book in checker.checked.books.values():
        if own := [page for page in pages if checker.checked.scopes.get(page) is book]:
            check_rolls(book.game, project.problems)
            check_figures(checker.checked, book, own)
    _keep_to(files, checker.checked)
    return checker.checked


def _files(path: Path, problems: Problems) -> list[Path]:
    if not path.is_dir():
        return [path.absolute()]
    return files_in(path.absolute(), (*PAGE_SUFFIXES, *YAML_SUFFIXES), path, problems)


def _lone_page(checker: Checker, file: Path, game: str | None) -> Page:
    page = read_page(file, file.stem, None, checker.problems)
    for example in page.examples:
        example.folder = file.parent
    with checker.problems.gathering():
        if language := page.front_matter.get("lang"):
            page.language = as_text(language)
    checker.adopt(page, checker.project.owner(file) or game)
    mark_pages([page], [], checker.checked.books, checker.problems)
    return page


def _check_character(checker: Checker, file: Path, default: str | None) -> None:
    owner = checker.project.owner(file)
    if owner:
        folder, *deeper = real(file).relative_to(real(checker.project.folders[owner])).parts
        if file.name in ("game.yml", "words.yml") or (deeper and folder in ("characters", "tables")):
            return  # it was read with its game
    fields = read_yaml(file, checker.problems)
    if fields.get("play") and (fields.get("expect") or fields.get("cast")):
        remedy = "put it in a page's ```example block, or play it with `rulepress run`"
        raise error(fields.place_of("play"), "wrong-file", f"this is an example, not a character; {remedy}")
    name = checker.game_named(fields, owner or default)
    if name is None:
        raise error(
            start_of(file),
            "no-game",
            "this character does not say which game it is for; add `game:`, or use --game",
        )
    if game := checker.project.game(name):
        game.read_character(game.unmarked(fields)[0], file.stem)


def _keep_to(files: Sequence[Path], checked: Checked) -> None:
    """Forget the problems of pages and characters that were read only in case these files named them."""
    replays = checked.replays.values()
    used = {played.example.place.file for played in replays}
    used |= {problem.place.file for played in replays for problem in played.problems}
    read = {page.place.file for page in (*checked.scopes, *checked.docs)}
    read |= {shown(file) for game in checked.books for file in game.folder.glob("characters/**/*")}
    checked.problems.forget(read - used - {shown(real(file)) for file in files} - set(map(shown, files)))
