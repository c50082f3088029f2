"""The builder: a character's form beside its sheet.

Its state is `{"character": …, "ticks": …}`: the character as its file would hold it, and the boxes of the
sheet that have been ticked or cleared in play. After a removal it also has `removed`, for Undo.
"""

from copy import deepcopy
from pathlib import PurePath
from random import Random

from markupsafe import Markup

from rulepress.game import Character
from rulepress.load.game import Game
from rulepress.load.nodes import Fields, Node
from rulepress.load.shapes import shape_of
from rulepress.play.advice import Remark, advice_on
from rulepress.play.transcript import as_yaml
from rulepress.play.values import as_written
from rulepress.problems import InputError, Problem

from .by_shape import respelt
from .calls import call
from .context import Context
from .data import Data, Route, edit, get, located_fields, located_node, route_of, tidied
from .forms import WebForm
from .links import link_to, read_link
from .markup import Action, button, tag
from .opening import CannotOpen, Upload, read_fields, text_of
from .sheet_preview import box_sets, preview_html, preview_styles
from .unfinished import read_unfinished
from .wording import as_typed, explain, field_label
from .workspace import started, stem_of, workspace_html

ROOT = ("character",)


def page(context: Context) -> Markup:
    """The builder as its page first shows it: an empty form, and the ways to start a character."""
    ready = {stem: context.narrator.text(each.name) for stem, each in context.game.characters.items()}
    starts = context.fill("table/starts.html", ready=ready, can_invent=bool(context.game.engine.invent))
    return preview_styles(context) + workspace_html(
        context, "builder", act(context, state=None, actions=[])["html"], starts
    )


@call
def start(
    context: Context,
    *,
    link: str | None = None,
    file: Upload | None = None,
    ready: str | None = None,
    random: bool = False,
) -> dict[str, Data]:
    """Begin from a link, a file, a ready-made character or a random one; or else from nothing."""
    game = context.game

    def state() -> Data:
        if link:
            return _state(context, located_node(read_link(link, game.name, "character")))
        if file:
            return _state(context, read_fields(text_of(file), game), PurePath(file["name"]).stem)
        if ready:
            return _state(context, game.character_files[ready], ready)
        if random and game.engine.invent:
            return _state(context, located_node(as_written(game.engine.invent(game.setup(), Random()))))
        return None

    return started(context, state)


def _state(context: Context, node: Node, name: str = "") -> Data:
    record = shape_of(context.game.engine.character)
    character = respelt(record, node, context.game.context())
    known = {field.key for field in record.fields.values()}
    if not isinstance(node, Fields) or (character and len(known & character.keys()) * 2 < len(character)):
        raise CannotOpen("open-not-a-character")
    if name and not character:
        raise CannotOpen("open-not-a-character")
    return {"character": character | {"name": character.get("name") or name}, "ticks": {}}


@call
def act(context: Context, *, state: Data, actions: list[Action]) -> dict[str, Data]:
    """Carry out what the form's controls ask, and draw the form and the sheet again."""
    state = {"character": {}, "ticks": {}} | (state or {})
    before = deepcopy(state["character"])
    for action in actions:
        _carry_out(context, state, *action)
    game = context.game
    character, problems = _read(game, state["character"])
    preview = preview_html(context, character)
    if state["ticks"] and state["character"] != before:
        _drop_overruled_ticks(state, preview_html(context, _read(game, before)[0]), preview)

    advice = _advice(context, state["character"])
    form = WebForm(
        context,
        state,
        problems={route_of(problem.place): problem for problem in problems},
        advice={
            (*ROOT, key): [each.text for each in advice if each.field == key] for key, _ in advice if key
        },
    )
    controls = form.fields(shape_of(game.engine.character), ROOT)
    title = _name(context, state)
    html = context.fill(
        "table/builder.html",
        title=title,
        controls=controls,
        unfinished=form.unfinished,
        faults=[_stray(context, state, route, problem) for route, problem in form.problems.items()],
        advice=[each.text for each in advice],
        removed=state["removed"][-1]["what"] if state.get("removed") else None,
        preview=preview,
        link=link_to(context.builder_url, game.name, "character", tidied(state["character"])),
        table_url=context.table_url,
    )
    return {"state": state, "title": title, "html": html}


def _carry_out(context: Context, state: Data, verb: Data, *arguments: Data) -> None:
    """Removals can be undone, the latest first, until something else is changed."""
    removed = state.pop("removed", [])
    if verb == "undo":
        if removed:
            state.update(character=removed.pop()["character"], removed=removed)
        return
    if verb == "remove":
        route = tuple(arguments[0])
        part = get(state, route)
        what = as_typed(get(part, ("name",)) or part or "", context.narrator)
        entry = {
            "what": what or field_label(context.narrator, route),
            "character": deepcopy(state["character"]),
        }
        state["removed"] = [*removed, entry]
    edit(state, verb, *arguments)


def _read(game: Game, data: Data) -> tuple[Character | None, tuple[Problem, ...]]:
    """As much of the character as can be read, which is nothing for an empty form, and what is wrong."""
    record, node = shape_of(game.engine.character), located_fields(data, ROOT)
    problems: tuple[Problem, ...] = ()
    try:
        character = record.read(node, "the character", game.context())
    except InputError as failure:
        character, problems = read_unfinished(record, node, game.context()), failure.problems
    return character if tidied(data) else None, problems


def _drop_overruled_ticks(state: Data, was: Markup, now: Markup) -> None:
    """A value that is changed in the form replaces what was ticked for it on the sheet."""
    before = {name: ticked for boxes in box_sets(was) for name, ticked in boxes.items()}
    for boxes in box_sets(now):
        if any(ticked != before.get(name, False) for name, ticked in boxes.items()):
            state["ticks"] = {name: tick for name, tick in state["ticks"].items() if name not in boxes}


def _advice(context: Context, data: Data) -> list[Remark]:
    """The engine's, once the character lacks nothing but perhaps a name."""
    if not tidied(data):
        return []
    unnamed = context.narrator.phrase("builder-unnamed")
    character, problems = _read(context.game, data | {"name": data.get("name") or unnamed})
    try:
        return advice_on(context.game, character, context.narrator) if character and not problems else []
    except InputError:
        return [Remark(None, context.narrator.phrase("problem-crash"))]


def _name(context: Context, state: Data) -> str:
    narrator = context.narrator
    return as_typed(get(state, (*ROOT, "name")), narrator) or narrator.phrase("builder-unnamed")


def _stray(context: Context, state: Data, route: Route | None, problem: Problem) -> Markup:
    """A problem that belongs to no control, such as a field that the game no longer has."""
    narrator = context.narrator
    if route in (None, ROOT):
        return explain(problem, narrator)
    assert route is not None
    label = field_label(narrator, route)
    told = narrator.phrase("setting", title=label, value=as_typed(get(state, route), narrator))
    remove = button(narrator.phrase("form-remove", label=label), ("remove", route))
    return Markup(" ").join([tag("b", told), explain(problem, narrator), remove])


@call
def save(context: Context, *, state: Data) -> dict[str, str]:
    """The character as the YAML file that `rulepress sheet` reads."""
    character = tidied(get(state, ROOT) or {})
    order = [field.key for field in shape_of(context.game.engine.character).fields.values()]
    ordered = {key: character[key] for key in order if key in character} | character
    text = as_yaml({"game": context.game.name} | ordered)
    return {"name": f"{stem_of(_name(context, state), 'character')}.yml", "text": text}
