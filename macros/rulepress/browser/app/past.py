"""What the table shows of an adventure as a whole: its scenes so far, and any change of rules."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from rulepress.play.replay import Replay

from .adventure import dice_routes
from .context import Context
from .data import get
from .history import Retelling, changed_settings, is_told_alike, news_mark, retelling
from .records import SceneRecord
from .scene import Scene
from .wording import as_typed, field_label

MOST_RETOLD = 3  # in the news. Each scene's own fold tells of the others.


class PastScene(NamedTuple):
    """A scene in the list of those that have been played."""

    number: int
    title: str
    ending: str
    retelling: Retelling | None


def chapter_of(context: Context, scene: Scene) -> PastScene:
    """What is said of a scene before its story is unfolded."""
    ending = record.ending if (record := scene.record) else ""
    title = scene.title(context.narrator)
    if not title and (rule := context.game.rolls.get(scene.scenario.get("play"))):
        names = (get(member, ("name",)) or context.narrator.label(key) for key, member in scene.cast.items())
        title = " · ".join(
            [context.narrator.text(rule.title), *(as_typed(name, context.narrator) for name in names)]
        )
    return PastScene(scene.index + 1, title, ending, retelling(context, scene))


def history_html(context: Context, scene: Scene, *, is_closed: bool = False) -> dict[str, Markup]:
    """The `news` of changed rules, and as `chapters` a fold for each scene that is over."""
    chapters = tuple(chapter_of(context, each) for each in scene.so_far)
    over = scene.so_far if is_closed else scene.so_far[:-1]
    older = tuple(each.index + 1 for each in over if each.record and not is_told_alike(context, each))
    return {
        "news": _news(context, scene, [each for each in chapters if each.retelling], insist=is_closed),
        "chapters": _folds(context, chapters[: len(over)], older),
    }


@lru_cache(maxsize=4)
def _folds(context: Context, chapters: tuple[PastScene, ...], older: tuple[int, ...]) -> Markup:
    """A story is drawn only once its fold is opened, so that a long campaign does not slow each tap."""
    return context.fill("table/chapters.html", chapters=chapters, older=older)


def story_html(context: Context, scene: Scene) -> Markup:
    """The scene as it was played: as a strip if today's rules tell it alike, or else in its own words."""
    if not (record := scene.record):
        return Markup()
    return context.fill(
        "table/story.html",
        chapter=chapter_of(context, scene),
        strip=strip(context, scene.as_in(record).played) if is_told_alike(context, scene) else None,
        rounds=[(n, [told for _, told in lines]) for n, lines in groupby(record.story, lambda line: line[0])],
        record=record,
        dice=_dice_by_round(context, scene.as_in(record), record),
    )


def _dice_by_round(context: Context, scene: Scene, record: SceneRecord) -> dict[int, list[tuple[str, str]]]:
    """Whose dice were rolled, and their faces. Those of no round that the story numbers are under 0."""
    found: dict[int, list[tuple[str, str]]] = {}
    if not scene.is_known:
        return found
    numbered = {number for number, _ in record.story}
    for dice, (_, _, *route) in dice_routes(scene.played).items():
        if dice.faces:
            number = int(route[1]) + 1 if route[0] == scene.layout.rounds else 0
            whose = [record.names[step] for step in map(str, route[:-1]) if step in record.names]
            label = " · ".join([*whose, field_label(context.narrator, tuple(route))])
            rolls = found.setdefault(number if number in numbered else 0, [])
            rolls.append((label, ", ".join(map(str, dice.faces))))
    return found


def _news(context: Context, scene: Scene, retold: list[PastScene], *, insist: bool) -> Markup:
    """That the rules have changed, until the players have noted it."""
    mark = news_mark(context, scene, [each.number for each in retold])
    if not mark or (mark == scene.state["noted"] and not insist):
        return Markup()
    return context.fill(
        "table/news.html",
        settings=changed_settings(context, scene),
        retold=retold[-MOST_RETOLD:],
        count=len(retold),
        insist=insist,
    )


@lru_cache(maxsize=32)
def strip(context: Context, played: Replay) -> Markup:
    """Cached, since most taps leave the story as it is."""
    return context.strip(played, growing=True)
