"""Problems, printed for a person, a script or GitHub."""

import json
import sys
import textwrap
from collections.abc import Iterable
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path

import click

from rulepress.load.catalog import find_root
from rulepress.problems import Problem


def print_problems(problems: Iterable[Problem], *, err: bool = False) -> None:
    """Print problems. Neighbours that share their details, such as one example's steps, get them once."""
    listed = list(problems)
    for problem, following in zip(listed, [*listed[1:], None], strict=False):
        click.secho(str(problem), fg="red" if problem.severity == "error" else "yellow", err=err)
        if problem.details and problem.details != (following and following.details):
            click.secho(textwrap.indent(problem.details, "    "), dim=True, err=err)


def engine_prints_aside() -> AbstractContextManager[object]:
    """Send an engine's `print` to standard error, so that it stays out of the JSON that a script reads."""
    return redirect_stdout(sys.stderr)


def print_json(value: object) -> None:
    """Print a value as indented JSON."""
    click.echo(json.dumps(value, indent=2))


def as_json(problem: Problem) -> dict[str, object]:
    """A problem as `--format json` gives it."""
    file, line = problem.place
    return {
        "severity": problem.severity,
        "file": file,
        "line": line,
        "code": problem.code,
        "message": _whole_message(problem),
    }


def as_annotation(problem: Problem) -> str:
    """A problem as a GitHub annotation, whose path starts at the top of the repository."""
    path = Path(problem.place.file).absolute()
    top = next((folder for folder in path.parents if (folder / ".git").exists()), None) or find_root(path)
    file = (
        _escape(path.relative_to(top).as_posix() if top else problem.place.file)
        .replace(":", "%3A")
        .replace(",", "%2C")
    )
    return f"::{problem.severity} file={file},line={problem.place.line}::{_escape(_whole_message(problem))}"


def counted(number: int, noun: str) -> str:
    """A number with its noun, as in "2 pages"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _whole_message(problem: Problem) -> str:
    return f"{problem.message}\n{problem.details}".rstrip()


def _escape(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
