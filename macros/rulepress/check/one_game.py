"""Check one game alone, the project's or an installed one, in order to print from it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from rulepress.book.book import Book
from rulepress.book.project import Project
from rulepress.book.rule import Rule
from rulepress.load.example import Example
from rulepress.problems import InputError, Problem, Problems, start_of
from rulepress.runtime.collector import collector_paused

from .checked import Checked, Target
from .checker import Checker
from .edition import set_aside_unclear
from .pictures import set_aside_unprintable


def check_game(root: Path | None, name: str, assignments: Sequence[str]) -> tuple[Checked, Book]:
    """Check one game, and forget other games' problems. Raises `InputError` only if it cannot be read."""
    project = Project(root, Problems(), assignments)
    name, folder = project.locate(name)
    if name not in project.folders:  # an installed game is a project of its own, in which nothing is written
        project.root, project.folders, project.cache = folder, {name: folder}, None
    checker = Checker(project)
    with collector_paused():
        if (book := project.book(name)) is None:
            raise InputError(*project.problems)
        project.require_assignments_used()
        checker.open_site()
        checker.check_pages(book.pages, start_of(folder))
        checker.check_book(book.game)
        set_aside_unprintable(checker.checked)
    set_aside_unclear(checker.checked)  # before their problems are forgotten
    files = {problem.place.file for problem in project.problems}
    project.problems.forget({file for file in files if project.owner(Path(file)) != name})
    # On paper, a link that leads nowhere keeps its words.
    for page in book.pages:
        for link in page.links:
            if link not in checker.checked.targets and not link.outside:
                checker.checked.targets[link] = Target(page.path.parent / link.address)
    return checker.checked, book


def excuse_house_rules(checked: Checked, book: Book) -> tuple[list[Example], list[Problem]]:
    """The examples that only a house rule makes wrong, and the errors that it does not excuse.

    It excuses none in a rule's own text, since that would be printed.
    """
    game, errors = book.game, checked.problems.errors
    if not (errors and game.house_rules()):
        return [], errors
    root = checked.project.root
    standard, _ = check_game(
        root if root != game.folder else None,
        game.name,
        [f"{name}={setting.standard}" for name, setting in game.settings.items()],
    )
    wrong_anyway = {example.place for example, played in standard.replays.items() if not played.passed}
    failed = [played for played in checked.replays.values() if not played.passed]
    kept = {problem.place for problem in standard.problems.errors}
    kept |= {p.place for played in failed if played.example.place in wrong_anyway for p in played.problems}
    kept |= {problem.place for rule in book.homes for problem in problems_in(rule, errors)}
    changed = [played.example for played in failed if played.example.place not in wrong_anyway]
    return changed, [problem for problem in errors if problem.place in kept]


def problems_in(rule: Rule, problems: Iterable[Problem]) -> list[Problem]:
    """The problems that stand in a rule's text."""
    last = max((token.map[1] for token in rule.tokens if token.map), default=0)
    file, first = rule.place
    return [p for p in problems if p.place.file == file and first <= p.place.line <= last]
