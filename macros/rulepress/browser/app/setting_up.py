"""The table before play begins: the play, the cast, and the scenario's own fields."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from rulepress.game import Character, Key, Text
from rulepress.game.text import fold
from rulepress.game_html.pictures import Drawing
from rulepress.game_html.portraits import portrait
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.collections import MappingOf, bare
from rulepress.load.shapes.records import Record
from rulepress.load.shapes.scalars import FreeText
from rulepress.play.heroes import is_hero
from rulepress.play.narration import Narrator
from rulepress.play.replay import Replay

from .adventure import handed_on
from .by_shape import chosen_fields
from .changes import changed_numbers, character_changes
from .context import Context
from .data import Data, get, route_of
from .forms import Slot, WebForm
from .heroes import Update, coming_cast, updates
from .identity import numbered
from .markup import checkbox, radio, tag
from .members import enlisted, read_member
from .notices import notice_html
from .past import history_html
from .records import facts_of
from .roster import Candidate, candidates
from .scene import Scene
from .wording import as_typed


def play_label(context: Context, name: str) -> str:
    """What players call a play: its label `play-NAME`, or else its rule's title or its name."""
    narrator = context.narrator
    if fold(f"play-{name}") in narrator.words.labels:
        return narrator.label(f"play-{name}")
    return narrator.text(rule.title) if (rule := context.game.rolls.get(name)) else narrator.label(name)


def setting_up_html(context: Context, scene: Scene, built: Sequence[Data], refused: Replay | None) -> Markup:
    """The screen on which a scene is set up. In mid-scene, it only adds newcomers to the cast."""
    game, narrator, layout = context.game, context.narrator, scene.layout
    problems = {route_of(problem.place): problem for problem in refused.problems} if refused else {}
    roster = candidates(scene, built) if layout.cast else []
    others = updates(scene, built) if layout.cast else []
    coming = coming_cast(scene, others)
    cast = {Key(key): _character(narrator, scene, key, member) for key, member in coming.items()}
    names = {str(key): narrator.text(each.short or each.name) for key, each in cast.items()}
    form = WebForm(context, scene.state, names, problems=problems)
    settings = (
        Slot(
            each.shape,
            (*scene.route, "settings", name),
            "",
            narrator.text(each.title),
            str(game.in_force()[name]),
        )
        for name, each in game.settings.items()
    )
    in_play, newer = scene.in_play, [each for each in others if not each.is_older]
    asked = [each for each in layout.opening_fields if not (cast and each in layout.on_the_sheet)]
    drawing = Drawing(context.templates, cast, {Key(key): _stem(each) for key, each in scene.cast.items()})
    return context.fill(
        "table/setting-up.html",
        number=len(scene.state["scenes"]),
        is_under_way=bool(scene.rounds),
        state=scene.state,
        carries_on=bool(handed_on(game, scene.past)),
        updates=[_update(context, scene, each) for each in others],
        is_mustered=bool(scene.state["reserve"]),
        plays=[
            radio(play_label(context, name), ("play",), name == scene.scenario["play"], ("play", name))
            for name in game.procedures
        ],
        prepared=list(_prepared(context, scene)),
        section_url=context.section_url(scene.title(narrator)),
        layout=layout,
        controls=form.fields(layout.scenario, scene.route, asked),
        groups={
            title: [
                _portrait_box(context, each, cast.get(Key(each.key)), each.key in in_play) for each in group
            ]
            for title, group in _grouped(context, scene, roster).items()
        },
        members=[
            _member(scene, form, roster, key, character)
            | {"nametag": drawing.nametag(key)}
            | ({"sheet": ""} if any(each.key == key for each in newer) else {})
            for key, character in cast.items()
            if key not in in_play
        ],
        title=form.control(Slot(FreeText(), (*scene.route, "title"), "", narrator.phrase("table-title"))),
        settings=Markup().join(map(form.control, settings)),
        builder_url=context.builder_url,
        real=scene.state["real"],
        notice=notice_html(context, scene, refused) if refused else None,
        **history_html(context, scene),
    )


def _update(context: Context, scene: Scene, update: Update) -> dict[str, object]:
    """What another sheet changes, and the points on it that the adventure counts for itself."""
    member = update.applied_to(scene.cast[update.key])
    facts = facts_of(scene.but(cast=scene.cast | {update.key: member}).played, context.language)
    # An outcome has them as `cast.nora.oil`, or as `oil.nora`.
    points = [(list(map(fold, path.split("."))), value) for path, value in facts.items()]
    overruled = {
        label: now
        for steps, label, value in changed_numbers(context.narrator, update.old, update.new)
        for path, now in points
        if sorted(path[-len(steps) - 1 :]) == sorted(map(fold, (update.key, *steps)))
        if path[0] != scene.layout.rounds and now != value
    }
    return {
        "key": update.key,
        "is_older": update.is_older,
        "name": as_typed((update.old if update.is_older else update.new).get("name"), context.narrator),
        "changes": character_changes(context, update.old, update.new),
        "overruled": overruled.items(),
    }


def _prepared(context: Context, scene: Scene) -> Iterator[Markup]:
    chosen = scene.title(context.narrator)
    for name in context.prepared:
        title = context.examples[name].options.title or Text(name)
        yield radio(context.narrator.text(title), ("prepared",), title.answers_to(chosen), ("prepared", name))


def _character(narrator: Narrator, scene: Scene, key: str, member: Data) -> Character:
    assert scene.layout.member is not None
    name = as_typed(get(member, ("name",)), narrator) or key
    return read_member(scene.game, scene.layout.member, key, member) or Character(name=Text(name))


def _stem(member: Data) -> str:
    return fold(get(member, ("character",)))


def _grouped(context: Context, scene: Scene, roster: Sequence[Candidate]) -> dict[str, list[Candidate]]:
    """The players' own characters, the book's heroes, its opponents, and the extras of earlier scenes."""
    game = context.game
    groups: dict[str, list[Candidate]] = {name: [] for name in ("built", "heroes", "opponents", "met")}
    for each in roster:
        if not _stem(each.member):
            groups["built" if each.hero or each.key in scene.state["heroes"] else "met"].append(each)
        else:
            groups["heroes" if is_hero(game, each.character) else "opponents"].append(each)
    titles = {"heroes": "ready"} if not groups["opponents"] else {}
    phrase = context.narrator.phrase
    return {phrase(f"table-{titles.get(name, name)}"): group for name, group in groups.items() if group}


def _portrait_box(
    context: Context, candidate: Candidate, in_cast: Character | None, is_fixed: bool
) -> Markup:
    """One of the players' characters who is in the cast bears the name that they will play under."""
    key, member, character, hero = candidate
    character = in_cast if hero and in_cast else character
    name = numbered(context.narrator.text(character.name), hero or {})
    initial = tag("span", name[:1].upper(), class_="rp-token", aria_hidden="true")
    label = (portrait(context.templates, _stem(member)) or initial) + name
    return checkbox(
        label, in_cast is not None, ("join", key, member, hero and hero["id"]), ("leave", key), is_fixed
    )


def _member(
    scene: Scene, form: WebForm, roster: Sequence[Candidate], key: str, character: Character
) -> dict[str, object]:
    """One of the cast, with the fields that a scene adds to them apart from those of their sheet."""
    shape, route = scene.layout.member, (*scene.route, str(scene.layout.cast), key)
    assert shape is not None
    sides = _sides(scene, roster)
    own = WebForm(form.context, scene.state, form.names, sides | _own_names(shape, character), form.problems)
    on_sheet = shape_of(scene.game.engine.character).fields
    added = [each for each in chosen_fields(shape) if fold(each.key) not in on_sheet]
    added.sort(key=lambda each: (each.key not in sides, not each.this_scene))
    # A ready-made character's sheet is in its file.
    sheet = [] if _stem(scene.cast[key]) else [each for each in chosen_fields(shape) if each not in added]
    return {
        "key": key,
        "name": form.names[key],
        "summary": own.summary(
            shape, route, [each for each in added if each.key in sides or each.this_scene]
        ),
        "added": own.fields(shape, route, added),
        "sheet": own.fields(shape, route, sheet),
        "is_unfinished": bool(own.unfinished),
    }


def _sides(scene: Scene, roster: Sequence[Candidate]) -> dict[str, list[object]]:
    """What the engine fills in, such as a side, is picked from all the values that it gives."""
    given = [enlisted(scene.game, each.character) for each in roster]
    offers: dict[str, list[object]] = {name: [] for fields in given for name in fields}
    for fields in [*given, *(member or {} for member in scene.cast.values())]:
        for name, values in offers.items():
            if fields.get(name) and fields[name] not in values:
                values.append(fields[name])
    return offers


def _own_names(shape: Record, character: Character) -> dict[str, list[object]]:
    """A mapping inside a field, such as `gains.relations`, is keyed by the character's list of that name."""
    offers: dict[str, list[object]] = {}
    for outer in shape.fields.values():
        for inner in record.fields.values() if isinstance(record := bare(outer.shape), Record) else ():
            listed = getattr(character, inner.attribute, None)
            if isinstance(bare(inner.shape), MappingOf) and isinstance(listed, tuple):
                offers[f"{outer.key}.{inner.key}"] = [getattr(each, "name", each) for each in listed]
    return offers
