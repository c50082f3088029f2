"""An example as a comic strip: a panel for each step, grouped by round."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup, escape

from rulepress.game import Shout, Text
from rulepress.game.text import fold
from rulepress.play.replay import Replay

from .canvas import Canvas
from .pictures import Drawing


@dataclass
class Panel:
    narration: str
    caption: str  # the author's own words, if any
    pictures: list[Markup]
    citation: Markup
    style: str


@dataclass
class Tier:
    """One round, or the panels before the first. A strip of a single round has a single tier."""

    number: int | None
    caption: str
    panels: list[Panel] = field(default_factory=list)


def strip_html(
    canvas: Canvas,
    played: Replay,
    *,
    only: Sequence[str] = (),
    anchor: str | None = None,
    cite: Callable[[str], Markup] = escape,
) -> Markup:
    """The whole strip, or the panels of `only` these rules. `cite` gives a panel's link to its rule."""
    return canvas.fill(
        "strip.html",
        example=played.example,
        anchor=anchor,
        whole=not only,
        settings=canvas.narrator.settings(played.choices),
        tiers=_tiers(canvas, played, only, cite),
    )


def _tiers(canvas: Canvas, played: Replay, only: Sequence[str], cite: Callable[[str], Markup]) -> list[Tier]:
    drawing, narrator = Drawing(canvas, played.context.cast), canvas.narrator
    captions = {fold(key): narrator.text(text) for key, text in played.example.options.captions.items()}
    by_round = len({step.round for step in played.steps} - {None}) > 1
    laid_out: list[Tier] = []
    for step in played.steps:
        if only and fold(step.rule) not in only:
            continue
        number = step.round if by_round or (str(step.round) in captions and not only) else None
        if not laid_out or number not in (None, laid_out[-1].number):
            laid_out.append(Tier(number, captions.get(str(number), "")))
        pictures, style = step.pictures, ""
        if step is played.steps[-1]:
            style = "rp-refused" if played.refusal else "rp-verdict"
            if played.refusal:
                pictures = (Shout(Text(narrator.phrase("refused"))),)
        laid_out[-1].panels.append(
            Panel(
                narration=narrator.tell(step, played.context.cast),
                caption=captions.pop(fold(step.rule), ""),
                pictures=list(map(drawing.picture, pictures)),
                citation=cite(fold(step.rule)),
                style=style,
            )
        )
    return laid_out
