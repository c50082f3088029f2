"""Problems are data: gathered through a whole run, then printed."""

from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias, cast

from rulepress.game import Mistake

# The kinds of problem, which stay the same when a message is reworded.
Code: TypeAlias = Literal[
    "disagreement", "refused", "mistake", "no-expectation", "no-example", "unchecked", "claim", "formula",
    "macro", "rule-block", "attribute", "unclosed", "audience", "lost-text", "foreign-markup", "left-out",
    "uncited-rule", "translation", "unknown-game", "unknown-play", "unknown-rule", "unknown-example",
    "unknown-character", "unknown-path", "unknown-name", "no-game", "duplicate", "reserved-name", "yaml",
    "unknown-key", "missing-key", "bad-value", "bad-face", "too-few", "not-in-cast", "table",
    "broken-link", "outside-project", "missing-file", "unreadable-file", "wrong-file", "encoding",
    "limit", "time-limit", "adventure", "ambiguous", "engine", "odds", "no-narration", "template",
    "overflow", "printing", "mkdocs",
]  # fmt: skip


class Place(NamedTuple):
    """A line of a file."""

    file: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    def down(self, lines: int) -> "Place":
        return Place(self.file, self.line + lines)


def shown(path: Path) -> str:
    """A path as messages give it: relative, if it is under the working directory."""
    path, here = path.absolute(), Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def start_of(path: Path) -> Place:
    """The first line of a file, as problems name it."""
    return Place(shown(path))


class Problem(NamedTuple):
    """An error or a warning, at a line of a user's file."""

    place: Place
    code: Code
    message: str
    severity: Literal["error", "warning"] = "error"
    details: str = ""  # further lines, which several problems may share
    say: str | None = None  # the key of an engine's own words for it

    def __str__(self) -> str:
        return f"{self.place}: {'warning: ' if self.severity == 'warning' else ''}{self.message}"


class InputError(Exception):
    """Stops one piece of work, and carries its problems to whoever gathers them."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def error(place: Place, code: Code, message: str) -> InputError:
    """An `InputError` of one problem, ready to raise."""
    return InputError(Problem(place, code, message))


def mistake_at(place: Place, mistake: Mistake) -> InputError:
    """What an engine finds malformed, as an error at this line."""
    return InputError(Problem(place, cast("Code", mistake.code), str(mistake), say=mistake.say))


def quoted(text: str) -> str:
    """A user's text as a message shows it: on one line, and not too long."""
    line = " ".join(text[:200].split())
    return f"`{line[:60]}…`" if len(line) > 60 else f"`{line}`"


class Problems:
    """Gathers problems, and gives each once, in the order of files and lines."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found, key=lambda problem: problem.place))

    def add(self, problems: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(problems))

    def error(self, place: Place, code: Code, message: str) -> None:
        self._found[Problem(place, code, message)] = None

    def warning(self, place: Place, code: Code, message: str) -> None:
        self._found[Problem(place, code, message, "warning")] = None

    def forget(self, files: Container[str]) -> None:
        self._found = {problem: None for problem in self._found if problem.place.file not in files}

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self if problem.severity == "error"]

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Note an `InputError`, and carry on after the block."""
        try:
            yield
        except InputError as failure:
            self.add(failure.problems)

    def raise_errors(self) -> None:
        if self.errors:
            raise InputError(*self)
