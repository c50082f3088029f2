"""An example as a strip: a panel for each step, grouped by round. A theme may set the panels as lines."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from markupsafe import Markup, escape

from rulepress.game import Badge, Balloon, Hand, Shout, Spread, Sum, Text, Tokens
from rulepress.game.pictures import Picture
from rulepress.game.text import fold
from rulepress.play.replay import Replay

from .comic_rows import ComicRow, comic_rows
from .panels import Panel, owner
from .pictures import Drawing
from .templates import Templates


@dataclass
class Tier:
    """One round, or the panels before the first. In a strip of a single round, none has a number."""

    number: int | None
    caption: str
    panels: list[Panel] = field(default_factory=list)

    @property
    def runs(self) -> list[list[Panel]]:
        """The panels that share a frame on paper: a round's rolls, or one rule played several times over."""
        return [list(run) for _, run in groupby(self.panels, lambda panel: (panel.topic, panel.style))]

    @property
    def rows(self) -> list[ComicRow]:
        """The same as a printed comic has them: in rows across the page."""
        return comic_rows(self.runs)


def strip_html(
    templates: Templates,
    played: Replay,
    *,
    only: Sequence[str] = (),
    anchor: str | None = None,
    cite: Callable[[str], Markup] = escape,
    checked: bool = True,
    growing: bool = False,
) -> Markup:
    """The whole strip, or the panels of `only` these rules.

    `cite` gives a panel's link to its rule. A strip that a reader made or changed is not `checked`.
    One that is `growing` has a heading for its first round, as more will follow.
    """
    in_force = played.game.in_force()
    rejected = {name: value for name, value in played.choices.items() if checked and value != in_force[name]}
    return templates.fill(
        "strip.html",
        example=played.example,
        key=strip_key(played),
        anchor=anchor,
        whole=not only,
        checked=checked,
        settings=templates.narrator.settings({n: v for n, v in played.choices.items() if n not in rejected}),
        rejected=templates.narrator.settings(rejected),
        tiers=_tiers(templates, played, only, cite, growing),
    )


def strip_key(played: Replay) -> str:
    """The name by which a page's script asks for this example."""
    return f"{played.game.name}/{zlib.crc32(played.example.source.encode()):08x}"


def _tiers(
    templates: Templates, played: Replay, only: Sequence[str], cite: Callable[[str], Markup], growing: bool
) -> list[Tier]:
    drawing, narrator = Drawing(templates, played.context.cast, played.context.stems), templates.narrator
    captions = {fold(key): narrator.text(text) for key, text in played.example.options.captions.items()}
    by_round = growing or len({step.round for step in played.steps} - {None}) > 1
    laid_out: list[Tier] = []
    cited: set[str] = set()
    for step in played.steps:
        rule = fold(step.rule)
        if only and rule not in only:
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
                caption=captions.pop(rule, ""),
                shown=pictures,
                drawing=drawing,
                # On paper a citation takes room, and once in a strip is enough.
                citation=Markup() if templates.output != "site" and rule in cited else cite(rule),
                style=style,
                topic="" if _is_part_of_a_roll(pictures) else rule,
            )
        )
        cited.add(rule)
    return laid_out if by_round else [replace(tier, number=None) for tier in laid_out]


def _is_part_of_a_roll(pictures: Sequence[Picture]) -> bool:
    """It shows one character's dice or cards, or what they spend on them, and no outcome."""
    rolling = all(isinstance(one, Hand | Sum | Spread | Tokens | Badge | Balloon) for one in pictures)
    return rolling and len(set(map(owner, pictures))) == 1
