"""What the table shows of an adventure as a whole: its scenes so far, and any change of rules."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from rulepress.play.replay import Replay

from .context import Context
from .history import Retelling, changed_settings, is_told_alike, news_mark, retelling
from .scene import Scene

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
    return PastScene(scene.index + 1, scene.title(context.narrator), ending, retelling(context, scene))


def chapters_html(context: Context, scenes: list[Scene]) -> Markup:
    """A fold for each. Its story is drawn only once it is opened, so a long campaign costs a tap nothing."""
    return context.fill("table/chapters.html", chapters=[chapter_of(context, each) for each in scenes])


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
    )


def news_html(context: Context, scene: Scene, *, insist: bool = False) -> Markup:
    """That the rules have changed, until the players have noted it."""
    mark = news_mark(context, scene)
    if not mark or (mark == scene.state["noted"] and not insist):
        return Markup()
    retold = [each for each in (chapter_of(context, one) for one in scene.so_far) if each.retelling]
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
