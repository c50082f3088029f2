"""Load a game and play its examples. Writes the first problem, or nothing, to `problem.txt`."""

from pathlib import Path

from rulepress.browser.app.context import open_pack
from rulepress.problems import InputError


def first_problem(folder: Path) -> str:
    """The first error met in opening a game's pack and replaying its examples, or ""."""
    try:
        context = open_pack(folder)
        problems = (problem for key in context.shown for problem in context.replay(key).problems)
        return str(next((problem for problem in problems if problem.severity == "error"), ""))
    except InputError as failure:
        return str(failure.problems[0])


if __name__ == "__main__":
    here = Path(__file__).parent
    (here / "problem.txt").write_text(first_problem(here), encoding="utf-8")
