"""One example, played by its game's engine and judged."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from random import Random

from rulepress.game import Mistake, Play, Refusal
from rulepress.game.play import ImpossibleFace, Log, Settings, Step
from rulepress.game.text import find, fold, suggest
from rulepress.read.crashes import crash
from rulepress.read.engine import Procedure
from rulepress.read.example import TOOLKIT_KEYS, Example
from rulepress.read.game import Game
from rulepress.read.nodes import Fields, as_fields
from rulepress.read.problems import BookError, Place, Problem, Problems, error, quoted
from rulepress.read.settings import read_choices
from rulepress.read.shapes import Reading, read_as

from .expectations import unmet

MAX_STEPS_TOLD = 40


@dataclass(eq=False)
class Replay:
    game: Game
    example: Example
    reading: Reading
    log: Log
    choices: Settings = field(default_factory=dict)  # the example's own `settings`
    scenario: object = None
    outcome: object = None
    finished: bool = False
    refusal: Refusal | None = None
    problems: list[Problem] = field(default_factory=list)

    @property
    def steps(self) -> list[Step]:
        return self.log.steps

    @property
    def passed(self) -> bool:
        return self.example.fields is not None and not self.problems

    def place_of(self, fault: Mistake | Refusal) -> Place:
        return self.reading.locate(fault.at, fault.field) or self.example.place


def replay(game: Game, example: Example, random: Random | None = None) -> Replay:
    """With `random` this is a scenario: its missing dice are rolled, and it need expect nothing."""
    played = Replay(game, example, game.reading(), Log(random))
    bad_faces = played.reading.bad_faces = []
    if example.fields is None:
        return played
    if not random:
        played.problems += _lacks_verdict(example, example.fields)
    try:
        _play(played, example.fields)
        if verdict := list(_judge(played, example.fields)):
            steps = _steps_played(played)
            played.problems += _under_house_rules(played, [p._replace(details=steps) for p in verdict])
    except BookError as failure:
        played.problems += [*bad_faces, *_under_house_rules(played, failure.problems)]
    except RecursionError:
        played.finished = False
        played.problems.append(Problem(example.place, "the engine's outcome holds itself; return plain data"))
    return played


def _under_house_rules(played: Replay, problems: Iterable[Problem]) -> list[Problem]:
    """An example that a house rule changes is not wrong in itself, so say what it was played under."""
    house_rules = (
        f"{n}={value}" for n, value in played.game.house_rules().items() if n not in played.choices
    )
    if not (played.steps and (listed := ", ".join(house_rules))):
        return list(problems)
    note = f"played under the house rule {listed}; `settings:` in the example would keep another reading"
    return [problem._replace(details=f"{problem.details}\n{note}".strip()) for problem in problems]


def _lacks_verdict(example: Example, fields: Fields) -> Iterator[Problem]:
    expect, refused = example.heading.expect, example.heading.refused
    if refused and expect:
        yield Problem(fields.place_of("refused"), "an example has `expect` or `refused`, not both; keep one")
    elif not refused and (expect is None or (isinstance(expect, Fields) and not expect.entries)):
        empty = (fields.place_of(key) for key in ("expect", "refused") if key in fields.entries)
        place = next(empty, example.place)
        yield Problem(
            place, "this example checks nothing; add `expect:` with an outcome, or `refused: RULE-ID`"
        )


def _procedure(game: Game, name: str | None, place: Place) -> Procedure:
    if known := find(name or "", game.procedures):
        return game.procedures[known]
    cause = f"{game.name} cannot play {quoted(name)}" if name else "`play` is missing"
    raise error(place, f"{cause}; {suggest(name or '', game.procedures)}")


def _play(played: Replay, fields: Fields) -> None:
    game, heading = played.game, played.example.heading
    procedure = _procedure(game, heading.play, fields.place_of("play"))
    faults = Problems()
    if heading.settings:
        with faults.gathering():
            played.choices = read_choices(game.settings, heading.settings)
    with faults.gathering():
        played.scenario = read_as(procedure.scenario, fields, "the example", played.reading, TOOLKIT_KEYS)
    faults.raise_errors()
    play = Play(game.setup(played.choices), played.log)
    try:
        played.outcome = procedure.function(played.scenario, play)
        for dice, _ in played.reading.dice_fields:
            play.done(dice)
        if played.outcome is None:
            raise Mistake(f"the engine gives no outcome; make `{heading.play}` return a dataclass or a dict")
        played.finished = True
    except Refusal as refusal:
        played.refusal = refusal
        play.step(refusal.rule, refusal.say, **refusal.data)
    except ImpossibleFace:
        raise BookError from None  # the reading has its problem
    except Mistake as mistake:
        raise error(played.place_of(mistake), str(mistake)) from None
    except (Exception, SystemExit) as failure:
        raise crash(failure, played.example.place) from None


def _judge(played: Replay, fields: Fields) -> Iterator[Problem]:
    heading, refusal = played.example.heading, played.refusal
    if heading.refused:
        if not refusal or fold(refusal.rule) != fold(heading.refused):
            engine = f"refused under `{refusal.rule}`" if refusal else "that every move is allowed"
            book = f"refused under {quoted(heading.refused)}"
            yield Problem(fields.place_of("refused"), f"the book says {book}, the engine says {engine}")
    elif refusal:
        remedy = f"change the move, or write `refused: {refusal.rule}` in place of `expect`"
        yield Problem(played.place_of(refusal), f"the rule `{refusal.rule}` refuses this move; {remedy}")
    elif heading.expect:
        yield from unmet(as_fields(heading.expect, "`expect`"), played.outcome)


def _steps_played(played: Replay) -> str:
    from .narration import Narrator  # Jinja is slow to import, and a passing example tells nothing

    narrator = Narrator(played.game, played.game.languages[0])
    name = f" in `{played.example.id}`" if played.example.id else ""
    lines = [f"steps played{name}:", *(["  …"] if len(played.steps) > MAX_STEPS_TOLD else [])]
    for step in played.steps[-MAX_STEPS_TOLD:]:
        try:
            told = narrator.tell(step, played.reading.cast)
        except BookError:  # the words have their own check
            told = step.say
        lines.append(f"  {f'round {step.round}, ' if step.round else ''}{step.rule}: {told}")
    return "\n".join(lines)
