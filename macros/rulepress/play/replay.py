"""One example, played by its game's engine and judged."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from random import Random

from rulepress.game import Mistake, Play, Refusal
from rulepress.game.play import ImpossibleFace, Log, Settings, Step
from rulepress.game.text import find, fold, suggest
from rulepress.load.crashes import crash
from rulepress.load.engine import Procedure
from rulepress.load.example import TOOLKIT_KEYS, Example
from rulepress.load.game import Game
from rulepress.load.nodes import Fields, as_fields
from rulepress.load.problems import InputError, Place, Problem, Problems, error, quoted
from rulepress.load.settings import read_choices
from rulepress.load.shapes import ShapeContext, read_as

from .expectations import unmet
from .narration import Narrator

MAX_STEPS_TOLD = 40


@dataclass(eq=False)
class Replay:
    """What came of playing an example: its steps, its outcome or refusal, and its problems."""

    game: Game
    example: Example
    context: ShapeContext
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
        return self.context.locate(fault.at, fault.field) or self.example.place


def replay(game: Game, example: Example, random: Random | None = None) -> Replay:
    """With `random` this is a scenario: its missing dice are rolled, and it need expect nothing."""
    played = Replay(game, example, game.context(), Log(random))
    bad_faces = played.context.bad_faces = []
    if example.fields is None:
        return played
    if not random:
        played.problems += _lacks_verdict(example, example.fields)
    try:
        _play(played, example.fields)
        if verdict := list(_judge(played, example.fields)):
            steps = _steps_played(played)
            played.problems += _under_house_rules(played, [p._replace(details=steps) for p in verdict])
    except InputError as failure:
        played.problems += [*bad_faces, *_under_house_rules(played, failure.problems)]
    except RecursionError:
        played.finished = False
        played.problems.append(
            Problem(example.place, "engine", "the engine's outcome holds itself; return plain data")
        )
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
    expect, refused = example.options.expect, example.options.refused
    if refused and expect:
        yield Problem(
            fields.place_of("refused"),
            "no-expectation",
            "an example has `expect` or `refused`, not both; keep one",
        )
    elif not refused and (expect is None or (isinstance(expect, Fields) and not expect.entries)):
        empty = (fields.place_of(key) for key in ("expect", "refused") if key in fields.entries)
        place = next(empty, example.place)
        yield Problem(
            place,
            "no-expectation",
            "this example checks nothing; add `expect:` with an outcome, or `refused: RULE-ID`",
        )


def _procedure(game: Game, name: str | None, place: Place) -> Procedure:
    if known := find(name or "", game.procedures):
        return game.procedures[known]
    cause = f"{game.name} cannot play {quoted(name)}" if name else "`play` is missing"
    raise error(place, "unknown-play", f"{cause}; {suggest(name or '', game.procedures)}")


def _play(played: Replay, fields: Fields) -> None:
    game, options = played.game, played.example.options
    procedure = _procedure(game, options.play, fields.place_of("play"))
    faults = Problems()
    if options.settings:
        with faults.gathering():
            played.choices = read_choices(game.settings, options.settings)
    with faults.gathering():
        played.scenario = read_as(procedure.scenario, fields, "the example", played.context, TOOLKIT_KEYS)
    faults.raise_errors()
    play = Play(game.setup(played.choices), played.log)
    try:
        played.outcome = procedure.function(played.scenario, play)
        for dice, _ in played.context.dice_fields:
            play.done(dice)
        if played.outcome is None:
            raise Mistake(f"the engine gives no outcome; make `{options.play}` return a dataclass or a dict")
        played.finished = True
    except Refusal as refusal:
        played.refusal = refusal
        play.step(refusal.rule, refusal.say, **refusal.data)
    except ImpossibleFace:
        raise InputError from None  # `bad_faces` has its problem
    except Mistake as mistake:
        raise error(played.place_of(mistake), "mistake", str(mistake)) from None
    except (Exception, SystemExit) as failure:
        raise crash(failure, played.example.place) from None


def _judge(played: Replay, fields: Fields) -> Iterator[Problem]:
    options, refusal = played.example.options, played.refusal
    if options.refused:
        if not refusal or fold(refusal.rule) != fold(options.refused):
            engine = f"refused under `{refusal.rule}`" if refusal else "that every move is allowed"
            book = f"refused under {quoted(options.refused)}"
            yield Problem(
                fields.place_of("refused"), "disagreement", f"the book says {book}, the engine says {engine}"
            )
    elif refusal:
        remedy = f"change the move, or write `refused: {refusal.rule}` in place of `expect`"
        yield Problem(
            played.place_of(refusal), "refused", f"the rule `{refusal.rule}` refuses this move; {remedy}"
        )
    elif options.expect:
        yield from unmet(as_fields(options.expect, "`expect`"), played.outcome)


def _steps_played(played: Replay) -> str:
    narrator = Narrator(played.game, played.game.languages[0])
    name = f" in `{played.example.id}`" if played.example.id else ""
    lines = [f"steps played{name}:", *(["  …"] if len(played.steps) > MAX_STEPS_TOLD else [])]
    for step in played.steps[-MAX_STEPS_TOLD:]:
        try:
            told = narrator.tell(step, played.context.cast)
        except InputError:  # the words have their own check
            told = step.say
        lines.append(f"  {f'round {step.round}, ' if step.round else ''}{step.rule}: {told}")
    return "\n".join(lines)
