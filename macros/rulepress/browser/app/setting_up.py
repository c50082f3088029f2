"""The table before play begins: the play, the cast, and the scenario's own fields."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from rulepress.game import Character, Key, Text
from rulepress.game.text import fold
from rulepress.game_html.pictures import Drawing
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.scalars import FreeText
from rulepress.play.narration import Narrator
from rulepress.play.replay import Replay

from .by_shape import chosen_fields
from .context import Context
from .data import Data, get, route_of
from .forms import Slot, WebForm
from .markup import checkbox, radio
from .notices import notice_html
from .roster import Candidate, candidates, enlisted, read_member
from .scene import Scene


def play_label(narrator: Narrator, name: str) -> str:
    return narrator.label(f"play-{name}" if fold(f"play-{name}") in narrator.words.labels else name)


def setting_up_html(context: Context, scene: Scene, built: Sequence[Data], refused: Replay | None) -> Markup:
    game, narrator, layout = context.game, context.narrator, scene.layout
    problems = {route_of(problem.place): problem for problem in refused.problems} if refused else {}
    roster = candidates(scene, built) if layout.cast else []
    cast = {Key(key): _character(scene, key, member) for key, member in scene.cast.items()}
    names = {str(key): narrator.text(each.short or each.name) for key, each in cast.items()}
    form = WebForm(narrator, scene.state, names, problems=problems)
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
    boxes = [(each.is_built, _box(narrator, scene, each)) for each in roster]
    stems = {Key(key): fold((member or {}).get("character", "")) for key, member in scene.cast.items()}
    drawing = Drawing(context.templates, cast, stems)
    return context.fill(
        "table/setting-up.html",
        number=len(scene.state["scenes"]),
        plays=[
            radio(play_label(narrator, name), ("play",), name == scene.scenario["play"], ("play", name))
            for name in game.procedures
        ],
        prepared=list(_prepared(context, scene)),
        layout=layout,
        controls=form.fields(layout.scenario, scene.route, layout.opening_fields),
        ready=[box for is_built, box in boxes if not is_built],
        built=[box for is_built, box in boxes if is_built],
        members=[_member(scene, form, roster, key) | {"nametag": drawing.nametag(key)} for key in cast],
        title=form.control(Slot(FreeText(), (*scene.route, "title"), "", narrator.phrase("table-title"))),
        settings=Markup().join(map(form.control, settings)),
        builder_url=context.builder_url,
        real=scene.state["real"],
        notice=notice_html(context, scene, refused) if refused else None,
    )


def _prepared(context: Context, scene: Scene) -> Iterator[Markup]:
    chosen = WebForm(context.narrator, scene.state).as_text(get(scene.scenario, ("title",)))
    for name in context.prepared:
        title = context.examples[name].options.title or Text(name)
        yield radio(context.narrator.text(title), ("prepared",), title.answers_to(chosen), ("prepared", name))


def _character(scene: Scene, key: str, member: Data) -> Character:
    assert scene.layout.member is not None
    return read_member(scene.game, scene.layout.member, key, member) or Character(name=Text(key))


def _box(narrator: Narrator, scene: Scene, candidate: Candidate) -> Markup:
    key, member, character, _ = candidate
    leave = ("drop", (*scene.route, scene.layout.cast, key))
    return checkbox(narrator.text(character.name), key in scene.cast, ("join", key, member), leave)


def _member(scene: Scene, form: WebForm, roster: Sequence[Candidate], key: str) -> dict[str, object]:
    """What the engine fills in, such as a side, is picked from all that it gives. The rest is folded away."""
    shape, route = scene.layout.member, (*scene.route, str(scene.layout.cast), key)
    assert shape is not None
    given = [enlisted(scene.game, each.character) for each in roster]
    offers: dict[str, list[Data]] = {name: [] for fields in given for name in fields}
    for fields in [*given, *(member or {} for member in scene.cast.values())]:
        for name, values in offers.items():
            if fields.get(name) and fields[name] not in values:
                values.append(fields[name])
    own = WebForm(form.narrator, scene.state, form.names, offers, form.problems)
    # A ready-made character's sheet is in its file, so only what a scene adds to it can be set here.
    on_sheet = shape_of(scene.game.engine.character).fields if "character" in (scene.cast[key] or ()) else {}
    fields = [each for each in chosen_fields(shape) if fold(each.key) not in on_sheet]
    fields.sort(key=lambda each: fold(each.key) in shape_of(scene.game.engine.character).fields)
    return {
        "key": key,
        "route": route,
        "name": form.names[key],
        "picked": own.fields(shape, route, [each for each in fields if each.key in offers]),
        "more": own.fields(shape, route, [each for each in fields if each.key not in offers]),
    }
