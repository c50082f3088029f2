"""A link or a file that a player opens, on either page, and how it meets what their browser keeps."""

from collections.abc import Sequence
from pathlib import PurePath

from rulepress.load.nodes import Fields

from . import builder, table
from .calls import call
from .changes import Difference, character_changes
from .context import Context
from .data import Data, copied, located_node, tidied
from .examples import adventure_of, examples_in
from .heroes import names_of
from .history import upgraded
from .identity import ids_of, new_identity
from .links import read_link
from .opening import CannotOpen, Upload, read_fields, text_of
from .saved_page import blocks_in, link_in
from .scene import Scene
from .ticks import tick_changes
from .undo import become
from .workspace import answered


@call
def read(context: Context, *, link: str | None = None, file: Upload | None = None) -> dict[str, Data]:
    """Its `kind`, "character" or "scene", and its `state`; or else a `notice` of why it is turned away."""

    def arrival() -> dict[str, Data]:
        kind, state = _from_file(context, file) if file else _from_link(context, link or "")
        return {"kind": kind, "state": state}

    return answered(context, arrival)


@call
def meet(context: Context, *, kind: str, state: Data, kept: Sequence[Data]) -> dict[str, Data]:
    """Compare what has come with the stored items of its kind.

    Gives the id of an item that is the `same`. Or it gives the `new` item, and if that is another version of
    a `rival`, the `question` to ask, and the rival once `replaced`.
    """
    is_hero = kind == "character"
    current = builder.upgraded if is_hero else lambda each: upgraded(context, each)
    state = current(state)
    alike = [item for item in kept if _is_same_one(item["state"], state, is_hero)]
    for item in (*alike, *kept):
        if _contents(item["state"], is_hero, item in alike) == _contents(state, is_hero, item in alike):
            return {"same": item["id"]}
    if not alike:
        return {"new": _item(context, state, is_hero)}

    rival = min(alike, key=lambda item: not ids_of(item["state"]) & ids_of(state))
    old = current(rival["state"])
    replaced = copied(old) | {"also": sorted((ids_of(old) | ids_of(state)) - {old["id"]})}
    become(replaced, state)
    if is_hero:
        replaced["played"] |= state["played"]
    if state["revised"]:  # it is as old as the version that it now holds, whenever that was opened
        replaced["revised"] = state["revised"]
    second = state | (new_identity() if ids_of(old) & ids_of(state) else {})
    second |= {"revised": state["revised"], "copy": max(item["state"].get("copy", 1) for item in alike) + 1}
    question = context.fill(
        "table/rival.html",
        title=_item(context, old, is_hero)["title"],
        kind=kind,
        age="other" if not state["revised"] else "older" if state["revised"] < old["revised"] else "newer",
        changes=_hero_changes(context, old, state) if is_hero else _adventure_changes(context, old, state),
        has_other_ticks=is_hero and any(tick_changes(old["ticks"], state["ticks"], context.narrator)),
    )
    return {
        "new": _item(context, second, is_hero),
        "rival": rival["id"],
        "replaced": _item(context, replaced, is_hero),
        "question": question,
    }


def _from_link(context: Context, text: str) -> tuple[str, Data]:
    match read_link(context, text):
        case {"hero": state}:
            return "character", builder.state_from_link(state)
        case {"character": character}:
            return "character", builder.state_of(context, located_node(character))
        case {"adventure": state}:
            return "scene", table.state_from_link(context, state)
        case {"scenes": list(scenes)}:
            examples = [node for node in map(located_node, scenes) if isinstance(node, Fields)]
            return "scene", adventure_of(context, examples, in_order=True)
    raise CannotOpen("open-foreign-link")


def _from_file(context: Context, file: Upload) -> tuple[str, Data]:
    text = text_of(file)
    examples = examples_in(text, context.game)
    if link := link_in(text):
        return _from_link(context, link)
    if examples:
        return "scene", adventure_of(context, examples, in_order=False)
    [written, *_] = [block.text for block in blocks_in(text)] or [text]  # it may be pasted with its fence
    state = builder.state_of(context, read_fields(written, context.game), PurePath(file["name"]).stem)
    return "character", builder.with_comment(state, text)


def _is_same_one(own: Data, other: Data, is_hero: bool) -> bool:
    """Earlier releases gave characters no identity, so a name is enough to ask."""
    is_namesake = is_hero and names_of(own.get("character", {})) & names_of(other["character"])
    return bool(ids_of(own) & ids_of(other) or is_namesake)


def _contents(state: Data, is_hero: bool, is_same_one: bool) -> Data:
    """An adventure's copy has the same moves, and may have another story."""
    if is_hero:
        return tidied(state.get("character", {})), state.get("ticks", {})
    copy = None if is_same_one else state.get("copy", 1)
    return tidied(state["scenes"]), state["begun"], state.get("name", ""), copy


def _item(context: Context, state: Data, is_hero: bool) -> dict[str, Data]:
    return {"state": state, "title": (builder if is_hero else table).title_of(context, state)}


def _hero_changes(context: Context, old: Data, new: Data) -> list[Difference]:
    return [
        *character_changes(context, old["character"], new["character"]),
        *tick_changes(old["ticks"], new["ticks"], context.narrator),
    ]


def _adventure_changes(context: Context, old: Data, new: Data) -> list[Difference]:
    phrase = context.narrator.phrase

    def reached(state: Data) -> str:
        record, number = Scene(context.game, state).record, len(state["scenes"])
        rounds = [phrase("round", number=record.rounds)] if record and record.rounds else []
        return ", ".join([phrase("table-scene", number=number), *rounds])

    names = [table.name_of(context, each) for each in (old, new)]
    renaming = [Difference(phrase("field-name"), *names)] if names[0] != names[1] else []
    return [*renaming, Difference(phrase("kept-reached"), reached(old), reached(new))]
