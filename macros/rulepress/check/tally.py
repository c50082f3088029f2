"""What a check comes to: its examples, those that passed, and its problems."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from rulepress.read.problems import Place, Problem, Problems

from .checked import Checked

NO_EXAMPLE = "no example was found, so nothing is checked; add an ```example block"


@dataclass(frozen=True)
class Tally:
    passed: dict[Place, bool]  # for each example
    problems: list[Problem]

    @classmethod
    def of(cls, checked: Checked) -> Self:
        checked.project.require_assignments_used()
        return cls(
            {example.place: played.passed for example, played in checked.replays.items()}, [*checked.problems]
        )

    @classmethod
    def sum(cls, tallies: Sequence[Self]) -> Self:
        """As if their files had been checked together."""
        passed = {place: verdict for tally in tallies for place, verdict in tally.passed.items()}
        problems = Problems()
        problems.add(
            problem for tally in tallies for problem in tally.problems if problem.message != NO_EXAMPLE
        )
        if not passed and not problems.errors:
            problems.add(
                sorted(p for tally in tallies for p in tally.problems if p.message == NO_EXAMPLE)[:1]
            )
        return cls(passed, list(problems))
