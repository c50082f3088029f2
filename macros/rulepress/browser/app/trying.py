"""The button "Try it": one of the book's examples, played again with the reader's dice and settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypedDict

from markupsafe import Markup

from rulepress.game import Card, Refusal, Spread
from rulepress.game.fields import Face
from rulepress.game.text import find, fold
from rulepress.game_html.pictures import Drawing
from rulepress.load.example import Example
from rulepress.load.nodes import Fields, Scalar, as_fields, as_node
from rulepress.load.settings import Setting
from rulepress.load.shapes.scalars import Choice, Number
from rulepress.play.replay import Replay
from rulepress.play.rounds import rounds_of
from rulepress.play.transcript import as_data, node_data

from .calls import call
from .context import Context
from .links import scene_url
from .tracing import Faces, FaceSource, Trace, origins_in, spelt, traced_replay, written_faces

# The phrase for what stops a replay, by its problem's code. Any other is the engine's own fault.
_NOTES = {"time-limit": "engine-timeout"} | dict.fromkeys(("mistake", "bad-face", "bad-value"), "try-misfit")
_LEFT_IN_THE_BOOK = ("id", "hidden", "captions", "settings")


class Choices(TypedDict):
    """All that the reader has changed. It goes to the page, and comes back with the next change."""

    faces: Faces
    settings: dict[str, str]


class TrialView(TypedDict):
    """What the page is sent, to draw a strip that can be changed. `try-it.js` has the same type."""

    html: str
    choices: Choices
    kinds: dict[str, str]  # for each die's origin, the set of faces that it can be given
    rolled: list[str]  # the origins of the dice that this change called for


class _Control(NamedTuple):
    """A setting, as a menu of `choices` or else a number."""

    name: str
    title: str
    value: int | str
    choices: list[str]
    low: int | None
    high: int | None


@dataclass
class Trial:
    """An example as the reader has made it."""

    played: Replay
    trace: Trace
    rolled: list[str] = field(default_factory=list)
    last_round: int | None = None  # if the book's later rounds were left out
    note: str = ""  # the key of a phrase


def opening(context: Context, example: str) -> TrialView:
    """The book's own strip, with dice that can be tapped. `example` is the key that the strip carries."""
    book = context.replay(example)
    faces = written_faces(book)
    trial = Trial(*traced_replay(context.game, book.example, book.before, faces))
    return _view(context, trial, {"faces": faces, "settings": {}}, yours=False)


@call
def play(context: Context, *, example: str, faces: Faces, settings: dict[str, str]) -> TrialView:
    """Play an example with the reader's dice and settings. Dice that `faces` lacks are rolled."""
    all_fresh = not faces
    trial = try_out(context.replay(example), faces, settings)
    if all_fresh:
        trial.rolled = []
    return _view(context, trial, {"faces": faces, "settings": settings}, yours=True)


def try_out(book: Replay, faces: Faces, settings: Mapping[str, str]) -> Trial:
    """Play the book's example with other dice, keeping as many of its moves as still fit."""
    example, rolled = _made_yours(book, settings), set[str]()

    def attempt(rounds: int | None = None) -> Trial:
        played, trace = traced_replay(book.game, example, book.before, faces, rounds)
        rolled.update(origin for origin, taken in trace.taken.items() if taken.by_chance)
        return Trial(played, trace, [origin for origin in trace.taken if origin in rolled], rounds)

    trial = attempt()
    while mended := _without_misfit(trial.played):
        example = mended
        trial = attempt()
    if last_round := _last_round_that_fits(trial.played, book):
        trial = attempt(last_round)
        trial.note = "try-over" if trial.played.log.turns == {} else "try-parted"
    if not (trial.played.finished or trial.played.refusal):
        errors = (problem for problem in trial.played.problems if problem.severity == "error")
        trial.note = _NOTES.get(next(errors).code, "engine-crash")
    return trial


def _made_yours(book: Replay, settings: Mapping[str, str]) -> Example:
    """With these settings, and without the verdict and the captions, which told another story."""
    example, in_force = book.example, book.game.in_force()
    changed = {name: value for name, value in settings.items() if value != str(in_force[name])}
    chosen = {name: value for name, value in book.choices.items() if name not in settings} | changed
    node = as_node({name: str(value) for name, value in chosen.items()}, example.place)
    options = replace(example.options, settings=node, captions={}, expect=None, refused=None)
    return replace(example, options=options)


def _without_misfit(played: Replay) -> Example | None:
    """The example without the one value that the engine has found fault with, such as a face to reroll."""
    mistake, fields = played.mistake, played.example.fields
    if not (mistake and mistake.field and fields):
        return None
    context, name = played.context, mistake.field.rstrip("_")
    record = context._origins.get(id(mistake.at), (None, None))[1]
    # A dataclass keeps each default as an attribute, and a field with none cannot be left out.
    optional = any(hasattr(type(mistake.at), attribute) for attribute in (name, f"{name}_"))
    if not (optional and isinstance(record, Fields) and isinstance(record.get(name), Scalar)):
        return None
    mended = node_data(fields, context, {record: {name: None}})
    if mended == node_data(fields, context, {}):  # the value is in a character's own file
        return None
    return replace(played.example, fields=as_fields(as_node(mended, fields.place), "the example"))


def _last_round_that_fits(played: Replay, book: Replay) -> int | None:
    """The round before one that can no longer begin. A refusal that is the example's own point stays."""
    if not (played.mistake or (played.refusal and not _alike(played.refusal, book.refusal))):
        return None
    stopped = played.log.round or 0
    told = played.steps[:-1] if played.refusal else played.steps
    return stopped - 1 if stopped > 1 and not any(step.round == stopped for step in told) else None


def _alike(refusal: Refusal, other: Refusal | None) -> bool:
    return other is not None and (refusal.rule, refusal.say) == (other.rule, other.say)


def _view(context: Context, trial: Trial, choices: Choices, *, yours: bool) -> TrialView:
    played, taken, game = trial.played, trial.trace.taken, context.game
    drawing = Drawing(context.templates)
    pictured = {origin for step in played.steps for origin in origins_in(step.pictures)}
    sources = {
        source: str(number) for number, source in enumerate({one.source: None for one in taken.values()})
    }
    values = game.in_force(played.choices)
    html = context.fill(
        "browser/try-it.html",
        strip=context.strip(played),
        unpictured=[
            _lone(drawing, one.value, one.source) for one in taken.values() if one.origin not in pictured
        ],
        yours=yours,
        ending=context.narrator.tell(played.steps[-1], played.context.cast) if played.steps else "",
        note=trial.note,
        rolled=trial.rolled,
        faces={key: _options(context, drawing, source) for source, key in sources.items()},
        settings=[
            _control(context, setting, values[name])
            for name, setting in game.settings.items()
            if name in trial.trace.settings or name in choices["settings"]
        ],
        onward=_onward(context, trial),
    )
    kinds = {origin: sources[one.source] for origin, one in taken.items()}
    return {"html": html, "choices": choices, "kinds": kinds, "rolled": trial.rolled}


def _options(context: Context, drawing: Drawing, source: FaceSource) -> dict[Face, Markup]:
    setup = context.game.setup()
    values = setup.cards(source.name) if source.is_deck else setup.faces(source.name)
    return {spelt(value): _lone(drawing, value, source) for value in values}


def _lone(drawing: Drawing, value: Face | Card, source: FaceSource) -> Markup:
    if isinstance(value, Card):
        return drawing.picture(Spread(None, [value]))
    return drawing.dice(value, kind=source.name)


def _control(context: Context, setting: Setting, value: int | str) -> _Control:
    shape = setting.shape
    choices = list(map(str, shape.options)) if isinstance(shape, Choice) else []
    limits = shape.limits if isinstance(shape, Number) else None
    low, high = (limits.low, limits.high) if limits else (None, None)
    return _Control(setting.name, context.narrator.text(setting.title), value, choices, low, high)


def _onward(context: Context, trial: Trial) -> str | None:
    """The table's address, with the rounds that were played to their end."""
    played = trial.played
    if not context.table_url or not (played.finished or played.log.round):
        return None
    scenario = {key: value for key, value in as_data(played).items() if fold(key) not in _LEFT_IN_THE_BOOK}
    if played.choices:
        scenario["settings"] = {name: str(value) for name, value in played.choices.items()}
    kept = trial.last_round if played.finished else (played.log.round or 1) - 1
    if kept is not None:
        rounds = rounds_of(played)
        if not (key := rounds and find(rounds.key, scenario)):
            return None
        scenario[key] = scenario[key][:kept] if isinstance(scenario[key], list) else []
    return scene_url(context, scenario)
