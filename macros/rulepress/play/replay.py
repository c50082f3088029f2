"""One example, played by its game's engine and judged."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

from rulepress.game import Mistake, Play, Refusal
from rulepress.game.log import Log, Step
from rulepress.game.setup import Settings
from rulepress.game.text import find, fold, suggest
from rulepress.load.audience import Marks
from rulepress.load.engine import Procedure
from rulepress.load.example import TOOLKIT_KEYS, Example
from rulepress.load.files import YAML_SUFFIXES, file_under
from rulepress.load.game import Game
from rulepress.load.nodes import Fields, Scalar, as_fields
from rulepress.load.settings import read_choices
from rulepress.load.shapes import ShapeContext, read_as
from rulepress.problems import InputError, Place, Problem, Problems, error, mistake_at, quoted
from rulepress.runtime.crashes import crash

from .expectations import unmet
from .narration import Narrator

MAX_STEPS_TOLD = 40
MAX_TIMEOUTS = 3  # for a game, or an engine that always loops would hold up a whole book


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
    mistake: Mistake | None = None
    before: "Replay | None" = None  # the scene that it goes on from
    marks: Marks = ()  # of the files, beside the scenario, that its cast comes from
    problems: list[Problem] = field(default_factory=list)

    @property
    def steps(self) -> list[Step]:
        return self.log.steps

    @property
    def passed(self) -> bool:
        return self.example.fields is not None and all(
            problem.severity != "error" for problem in self.problems
        )

    def place_of(self, fault: Mistake | Refusal) -> Place:
        """The line that a mistake or a refusal points to."""
        return self.context.locate(fault.at, fault.field) or self.example.place


def replay(
    game: Game,
    example: Example,
    random: Random | None = None,
    before: Replay | None = None,
    *,
    mend_dice: bool = False,
) -> Replay:
    """Play an example, and check its `expect` or `refused`. It goes on from the scene `before`.

    With `random`, missing dice are rolled and nothing need be expected. With `mend_dice`, written dice that
    no longer fit are dropped or rolled afresh.
    """
    played = Replay(game, example, game.context(), Log(random, mend_dice), before=before)
    if example.fields is None:
        return played
    if example.folder:
        played.context.open_character = partial(_open_character, played, example.folder)
    try:
        if before:
            _go_on(played, before, example.fields.place_of("after"))
        _play_in_time(played, example.fields)
        if verdict := list(_judge(played, example.fields)):
            steps = _steps_played(played)
            played.problems += _under_house_rules(played, [p._replace(details=steps) for p in verdict])
    except InputError as failure:
        played.problems += _under_house_rules(played, failure.problems)
    except RecursionError:
        played.finished = False
        played.problems.append(
            Problem(example.place, "engine", "the engine's outcome holds itself; return plain data")
        )
    return played


def _under_house_rules(played: Replay, problems: Iterable[Problem]) -> list[Problem]:
    """The problems, each with a note of the house rules in force, which may be their cause."""
    house_rules = (
        f"{n}={value}" for n, value in played.game.house_rules().items() if n not in played.choices
    )
    if not (played.steps and (listed := ", ".join(house_rules))):
        return list(problems)
    note = f"played under the house rule {listed}; `settings:` in the example would keep another reading"
    return [problem._replace(details=f"{problem.details}\n{note}".strip()) for problem in problems]


def _open_character(played: Replay, folder: Path, name: Scalar) -> Fields:
    warnings = Problems()
    file = file_under(folder, name.text, name.place, YAML_SUFFIXES)
    fields, marks = played.game.character_fields(file, warnings)
    played.marks += marks
    played.problems += warnings
    return fields


def _go_on(played: Replay, before: Replay, place: Place) -> None:
    """Start from what the engine kept in the scenes before."""
    if not before.finished:
        fate = "is refused" if before.refusal else "cannot be played"
        raise error(place, "adventure", f"the scene before {fate}, so has no end; go on from one that has")
    played.log.carried = {**before.log.carried, **before.log.kept}
    if not played.log.carried:
        cause = "the engine keeps nothing from the scene before, so `after` changes nothing"
        played.problems.append(Problem(place, "adventure", f"{cause}; call `play.keep` there", "warning"))


def _play_in_time(played: Replay, fields: Fields) -> None:
    game, example = played.game, played.example
    if game.timeouts >= MAX_TIMEOUTS:
        raise error(
            example.place, "time-limit", "not played, as the engine keeps running out of time; mend it first"
        )
    try:
        with game.time_limit(example.place, f"the example `{example.id}`" if example.id else "this example"):
            _play(played, fields)
    except InputError as failure:
        if any(problem.code == "time-limit" for problem in failure.problems):
            game.timeouts += 1
            played.log = Log()  # it may have grown without end
        raise


def _procedure(game: Game, name: str | None, place: Place) -> Procedure:
    if not game.procedures:
        remedy = 'give a rule a formula, as in `roll="2d6"`, or write an engine in its __init__.py'
        raise error(place, "unknown-play", f"{game.name} has no engine to play this; {remedy}")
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
    played.log.written = [dice for dice, _ in played.context.dice_fields]
    play = Play(game.setup(played.choices), played.log)
    try:
        played.outcome = procedure.function(played.scenario, play)
        for dice in played.log.written:
            play.done(dice)
        if played.outcome is None:
            raise Mistake(f"the engine gives no outcome; make `{options.play}` return a dataclass or a dict")
        played.finished = True
    except Refusal as refusal:
        played.refusal = refusal
        play.step(refusal.rule, refusal.say, **refusal.data)
    except Mistake as mistake:
        played.mistake = mistake
        raise mistake_at(played.place_of(mistake), mistake) from None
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
        instead = " in place of `expect`" if options.expect else " if that is what it should show"
        remedy = f"change the move, or write `refused: {refusal.rule}`{instead}"
        yield Problem(
            played.place_of(refusal), "refused", f"the rule `{refusal.rule}` refuses this move; {remedy}"
        )
    elif options.expect:
        expected, rule = as_fields(options.expect, "`expect`"), fold(options.play or "")
        given = played.outcome if rule in played.game.rolls else None
        if isinstance(given, dict) and expected.get("outcome") and "outcome" not in given:
            remedy = "start two items of a list with results, or mark words like `[On a 4+]{outcome=hit}`"
            yield Problem(expected.place_of("outcome"), "unknown-path", f"`{rule}` has no outcomes; {remedy}")
        else:
            yield from unmet(expected, played.outcome)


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
