"""`rulepress check`"""

from pathlib import Path

import click

from rulepress.check.checked import Checked
from rulepress.check.checker import check_project
from rulepress.check.selection import check_files
from rulepress.load.catalog import find_root

from .options import project_root, set_option
from .report import as_annotation, as_json, counted, engine_prints_aside, print_json, print_problems


@click.command("check")
@click.argument("paths", nargs=-1, metavar="[PATH]...", type=click.Path(exists=True, path_type=Path))
@click.option("--game", metavar="GAME", help="The game of the files that do not name theirs.")
@set_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--format", "style", type=click.Choice(["text", "json", "github"]), default="text")
def command(
    paths: tuple[Path, ...], game: str | None, assignments: tuple[str, ...], strict: bool, style: str
) -> None:
    """Replay the examples of this project, or of just the given pages and characters."""
    with engine_prints_aside():
        checked = _check(
            [path.resolve() if ".." in path.parts else path for path in paths], game, assignments
        )
    checked.project.require_assignments_used()
    problems, errors = list(checked.problems), len(checked.problems.errors)
    examples, passed = len(checked.replays), sum(played.passed for played in checked.replays.values())

    if style == "json":
        figures = {} if checked.figures is None else {"figures": checked.figures}
        print_json(
            {"examples": examples, "passed": passed, **figures, "problems": list(map(as_json, problems))}
        )
    else:
        if style == "github":
            click.echo("".join(f"{as_annotation(problem)}\n" for problem in problems), nl=False)
        else:
            print_problems(problems)
        faults = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
        also = "" if checked.figures is None else f"{counted(checked.figures, 'figure')} checked; "
        click.secho(f"{counted(examples, 'example')}, {passed:,} passed; {also}{faults}", bold=True)
    if errors or (strict and problems):
        raise click.exceptions.Exit(1)


def _check(paths: list[Path], game: str | None, assignments: tuple[str, ...]) -> Checked:
    if not paths:
        checked = check_project(project_root(), assignments)
        if game:
            checked.project.locate(game)
        return checked
    root = find_root(paths[0]) or find_root(Path.cwd())
    if root and [path.absolute() for path in paths] == [root]:
        return check_project(root, assignments)
    return check_files(paths, root, game, assignments)
