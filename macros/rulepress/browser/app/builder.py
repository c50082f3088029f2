"""The builder: a character's form beside its sheet.

Beside an identity (`identity.py`) and steps to undo (`undo.py`), its state holds:

- `character`: as its file would hold it
- `ticks`: the boxes of the sheet that have been ticked or cleared in play (see `ticks.py`)
- `played`, `advice`: whether they have been in play, and whether advice is "on" or "off" regardless
- `unticked`: what stood behind each box of the form that has been cleared, by its route
- `rolled`: whether they are as Random made them
"""

import json
import re
from contextlib import suppress
from functools import partial
from random import Random

from markupsafe import Markup

from rulepress.formulas.parser import Holds
from rulepress.formulas.syntax import FormulaError
from rulepress.game import Character
from rulepress.load.game import Game
from rulepress.load.names import field_value
from rulepress.load.nodes import Fields, Node
from rulepress.load.shapes import shape_of
from rulepress.play.advice import Remark, advice_on
from rulepress.play.transcript import as_yaml
from rulepress.play.values import as_written
from rulepress.problems import InputError, Problem

from .by_shape import respelt
from .calls import call
from .changes import character_changes
from .context import Context
from .data import Data, Route, copied, edit, get, located_fields, located_node, route_of, tidied
from .forms import WebForm
from .identity import new_identity, numbered, received
from .links import compress, decompress, fragment
from .markup import Action, button, tag
from .opening import CannotOpen
from .sheet_preview import preview_html, preview_styles
from .ticks import BoxSet, box_sets, followed, tick, tick_changes
from .undo import become, portable, step, undoable
from .unfinished import read_unfinished
from .wording import as_typed, explain, field_label
from .workspace import stem_of, workspace_html

ROOT = ("character",)

# What a file holds besides the character: in a comment, so that any release and any command can read it.
_COMMENT = re.compile(r"^# rulepress v2=([\w-]+)", re.MULTILINE)


def page(context: Context) -> Markup:
    """The builder as its page first shows it: an empty form, and the ways to start a character."""
    ready = {stem: context.narrator.text(each.name) for stem, each in context.game.characters.items()}
    starts = context.fill("table/starts.html", ready=ready, can_invent=bool(context.game.engine.invent))
    return preview_styles(context) + workspace_html(
        context, "builder", act(context, state=None, actions=[])["html"], starts
    )


def upgraded(state: Data) -> Data:
    """A stored character in today's format, or a blank one for `None`."""
    blank = new_identity() | {"character": {}, "ticks": {}, "played": False, "advice": "", "unticked": {}}
    return {key: (state or {}).get(key, part) for key, part in (blank | {"rolled": False}).items()}


@call
def start(
    context: Context, *, state: Data, ready: str | None = None, random: bool = False
) -> dict[str, Data]:
    """Begin from a ready-made character or a random one, or else from nothing.

    A random one that is open and untouched is rolled again in place: the reply says that it `stays`.
    """
    game = context.game
    if ready:
        return {"state": state_of(context, game.character_files[ready], ready) | {"advice": "off"}}
    if not (random and game.engine.invent):
        return {"state": None}
    invented = located_node(as_written(game.engine.invent(game.setup(), Random())))
    new, old = state_of(context, invented) | {"rolled": True}, upgraded(state)
    if not old["rolled"] or old["played"]:
        return {"state": new}
    become(old, new)
    return {"state": old, "stays": True}


def state_of(context: Context, node: Node, name: str = "") -> Data:
    """The state of a character who is written so, and has that `name` if none is given."""
    record = shape_of(context.game.engine.character)
    character = respelt(record, node, context.game.context())
    known = {field.key for field in record.fields.values()}
    if not isinstance(node, Fields) or (character and len(known & character.keys()) * 2 < len(character)):
        raise CannotOpen("open-not-a-character")
    if name and not character:
        raise CannotOpen("open-not-a-character")
    return upgraded({"character": character | {"name": character.get("name") or name}})


def state_from_link(given: Data) -> Data:
    """The character that a link holds. Raises `CannotOpen`."""
    return received(upgraded(None), given)


def with_comment(state: Data, text: str) -> Data:
    """The state of a file's character, with the identity and the ticks that were saved in it."""
    found = _COMMENT.search(text)
    return state_from_link(decompress(found[1])) | {"character": state["character"]} if found else state


@call
def act(context: Context, *, state: Data, actions: list[Action]) -> dict[str, Data]:
    """Carry out what the form's controls ask, and draw the form and the sheet again."""
    state, game, undone = upgraded(state), context.game, ""
    for action in actions:
        undone = _carry_out(context, state, *action)
    character, problems = _read(game, state["character"])
    remarks = _advice(context, state["character"])
    is_advised = state["advice"] == "on" or not (state["advice"] or state["played"] or state["ticks"])
    advice = remarks if is_advised else []
    form = WebForm(
        context,
        state,
        problems={route_of(problem.place): problem for problem in problems},
        advice={
            (*ROOT, key): [each.text for each in advice if each.field == key] for key, _ in advice if key
        },
    )
    controls = form.fields(shape_of(game.engine.character), ROOT)
    title = title_of(context, state)
    html = context.fill(
        "table/builder.html",
        title=title,
        controls=controls,
        worked_out=[
            (field_label(context.narrator, (str(name),)), "–" if score is None else score)
            for name in game.manifest.character
            if name in game.declared_character.formulas
            for score in [character and field_value(character, name)]
        ],
        unfinished=[*form.unfinished, *_blank_scores(context, state["character"])],
        faults=[_stray(context, state, route, problem) for route, problem in form.problems.items()],
        advice=[each.text for each in advice],
        has_unheard_advice=bool(remarks) and not is_advised,
        rolled=_in_brief(context, state["character"]) if state["rolled"] else "",
        undone=undone,
        state=state,
        preview=preview_html(context, character),
        table_url=context.table_url,
    )
    return {"state": state, "title": title, "html": html}


def _blank_scores(context: Context, character: Data) -> list[str]:
    """A file may leave out a score that game.yml declares, but no roll can be made with it."""
    return [
        field_label(context.narrator, (name,))
        for name, declared in context.game.declared_character.inputs.items()
        if declared.holds is Holds.NUMBER and character.get(name) in ("", None)
    ]


def _carry_out(context: Context, state: Data, verb: Data, *arguments: Data) -> str:
    """Gives words for what has gone, or what Undo or Redo has changed, since that may be out of sight."""
    before, ticks = copied([state["character"], state["ticks"]])
    if verb in ("undo", "redo"):
        step(state, verb)
        changes = character_changes(context, before, state["character"])
        changes += tick_changes(ticks, state["ticks"], context.narrator)
        labels = list(dict.fromkeys(each.what for each in changes))
        return context.narrator.phrase(f"builder-{verb}ne", labels=labels) if labels else ""
    draw = partial(_boxes, context)
    with undoable(state, typed_in=arguments[0] if verb == "type" else None):
        if verb == "box":
            tick(state, shape_of(context.game.engine.character), arguments[0], arguments[1], draw)
            ticks = state["ticks"]
        else:
            _edit(state, verb, *arguments)
        if state["character"] != before:
            state["rolled"] = False
            if ticks and verb != "box":
                state["ticks"] = followed(ticks, draw(before), draw(state["character"]))
    gone = character_changes(context, before, state["character"]) if verb == "drop" else []
    return context.narrator.phrase("builder-removed", what=gone[0].old) if gone and gone[0].old else ""


def _edit(state: Data, verb: str, route: Data, value: Data = None) -> None:
    """What stood behind a box comes back when it is ticked again."""
    if verb == "untick":
        state["unticked"][json.dumps(route)] = get(state, route)
    elif verb == "tick":
        value = state["unticked"].pop(json.dumps(route), "") or value
    edit(state, verb, route, value)


def _boxes(context: Context, character: Data) -> list[BoxSet]:
    return box_sets(preview_html(context, _read(context.game, character)[0]), character, context.narrator)


def _in_brief(context: Context, character: Data) -> str:
    """All that is filled in, on a few lines."""
    changes = character_changes(context, {}, character)
    return " · ".join(f"{each.what} {each.new}" if each.new.isdecimal() else each.new for each in changes)


def _read(game: Game, data: Data) -> tuple[Character | None, tuple[Problem, ...]]:
    """As much of the character as can be read, which is nothing for an empty form, and what is wrong."""
    record, node = shape_of(game.engine.character), located_fields(data, ROOT)
    problems: tuple[Problem, ...] = ()
    try:
        character = record.read(node, "the character", game.context())
    except InputError as failure:
        character, problems = read_unfinished(record, node, game.context()), failure.problems
        with suppress(FormulaError):  # which is among the problems
            game.declared_character.fill_in(character, game.setup())
    return character if tidied(data) else None, problems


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


def title_of(context: Context, state: Data) -> str:
    """What a character is listed as."""
    name = as_typed(get(state, (*ROOT, "name")), context.narrator)
    return numbered(name or context.narrator.phrase("builder-unnamed"), state)


def _stray(context: Context, state: Data, route: Route | None, problem: Problem) -> Markup:
    """A problem that belongs to no control, such as a field that the game no longer has."""
    narrator = context.narrator
    if route in (None, ROOT):
        return explain(problem, narrator)
    assert route is not None
    label = field_label(narrator, route)
    told = narrator.phrase("setting", title=label, value=as_typed(get(state, route), narrator))
    remove = button(narrator.phrase("form-remove", label=label), ("drop", route))
    return Markup(" ").join([tag("b", told), explain(problem, narrator), remove])


@call
def share(context: Context, *, state: Data) -> str:
    """A link that holds the whole character."""
    return f"{context.builder_url}#{fragment(context, 'hero', _sent(upgraded(state)))}"


def _sent(state: Data) -> Data:
    kept = portable(state) | {"character": tidied(state["character"])}
    return {key: part for key, part in kept.items() if part and key not in ("unticked", "rolled", "copy")}


@call
def save(context: Context, *, state: Data) -> dict[str, str]:
    """The character as the YAML file that `rulepress sheet` reads."""
    rest = _sent(state := upgraded(state))
    character = rest.pop("character", {})
    order = [field.key for field in shape_of(context.game.engine.character).fields.values()]
    ordered = {key: character[key] for key in order if key in character} | character
    text = as_yaml({"game": context.game.name} | ordered) + f"# rulepress v2={compress(rest)}\n"
    return {"name": f"{stem_of(title_of(context, state), 'character')}.yml", "text": text}
