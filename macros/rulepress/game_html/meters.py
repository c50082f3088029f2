"""Things that count: boxes, coins, tracks and clocks. One too long to draw piece by piece becomes a bar."""

from math import cos, sin, tau

from markupsafe import Markup

from .markup import signed, span, svg
from .templates import Templates

MOST_BOXES = 40
MOST_STROKES = 4  # in one box
MOST_COINS = 12
MOST_STOPS = 21  # on a track
MOST_SEGMENTS = 24


def boxes(templates: Templates, size: int, before: int = 0, after: int = 0, per_box: int = 1) -> Markup:
    """A row of boxes to tick. `size`, `before` and `after` count ticks, of which a box takes `per_box`."""

    def box(start: int) -> Markup:
        had, has = (max(0, min(per_box, ticks - start)) for ticks in (before, after))
        state = "rp-fresh" if has > had else "rp-cleared" if has < had else "rp-ticked" if has else ""
        if per_box > MOST_STROKES:
            return span(f"rp-box {state}", has or "")
        strokes = 2 * has if per_box == 1 else has  # a plain tick is a cross
        return span(f"rp-box {state} {f'rp-strokes-{strokes}' if strokes else ''}")

    told = templates.narrator.phrase("boxes" if per_box == 1 else "ticks", ticked=after, size=size)
    starts = range(0, size, per_box)
    if len(starts) > MOST_BOXES:
        return span("rp-boxes", _bar(after / size), label=told)
    return span(f"rp-boxes {'rp-many' if len(starts) > 8 else ''}", *map(box, starts), label=told)


def gauge(templates: Templates, size: int, before: int, after: int, per_box: int) -> Markup:
    """A row of boxes, and the count of those that are ticked."""
    return boxes(templates, size, before, after, per_box) + span("rp-count", f"{after}/{size}")


def tokens(templates: Templates, before: int, after: int) -> Markup:
    """A pile of points, as it changes. One too high to count at a glance is shown as a figure."""

    def coin(number: int) -> Markup:
        return span(f"rp-coin {'rp-spent' if number >= after else 'rp-gained' if number >= before else ''}")

    pile = range(max(before, after))
    coins = span("rp-coins", *map(coin, pile)) if 0 < len(pile) <= MOST_COINS else Markup()
    return coins + _change(templates, before, after)


def track(templates: Templates, low: int, high: int, before: int, after: int) -> Markup:
    """A scale from `low` to `high`, which shows where its marker was and where it is."""

    def stop(number: int) -> Markup:
        state = "rp-here" if number == after else "rp-left" if number == before else ""
        return span(f"rp-stop {state} {'rp-zero' if number == 0 and low < 0 else ''}", signed(number))

    if high - low < MOST_STOPS:
        scale = Markup().join(map(stop, range(low, high + 1)))
    else:
        scale = (
            span("rp-end", signed(low)) + _bar((after - low) / (high - low)) + span("rp-end", signed(high))
        )
    told = templates.narrator.phrase("track", value=after, low=low, high=high)
    return span("rp-scale", scale, label=told) + _change(templates, before, after)


def clock(templates: Templates, size: int, before: int, after: int, tint: str) -> Markup:
    """A clock face. Segments just filled are the darkest, and those just emptied are dashed."""
    ink, kept = templates.theme.ink, min(before, after)
    shapes = '<circle cx="12" cy="12" r="11" fill="#fff" stroke="none"/>'
    shapes += _wedge(0, kept, size, f'class="rp-filled" fill="{ink}" fill-opacity=".35"')
    shapes += _wedge(kept, after, size, f'class="rp-just-filled" fill="{ink}" fill-opacity=".8"')
    if size <= MOST_SEGMENTS:
        spokes = "".join(f"M12 12L{_on_dial(number / size)}" for number in range(size if size > 1 else 0))
        shapes += f'<path d="{spokes}" stroke-width=".6"/>'
    shapes += _wedge(after, before, size, f'class="rp-emptied" fill="{tint}"')
    shapes += '<circle cx="12" cy="12" r="11"/>'
    told = templates.narrator.phrase("clock", filled=after, size=size)
    return span("rp-clock", svg("rp-dial", shapes, ink, 1.1), label=told) + span(
        "rp-count", f"{after}/{size}"
    )


def _wedge(start: int, end: int, size: int, attributes: str) -> str:
    """In two arcs, since one cannot go all the way round."""
    if end <= start:
        return ""
    first, middle, last = (_on_dial(turn / size) for turn in (start, (start + end) / 2, end))
    return (
        f'<path d="M12 12L{first}A11 11 0 0 1 {middle}A11 11 0 0 1 {last}z" stroke-width=".6" {attributes}/>'
    )


def _on_dial(turn: float) -> str:
    return f"{12 + 11 * sin(tau * turn):.2f} {12 - 11 * cos(tau * turn):.2f}"


def _bar(share: float) -> Markup:
    return span("rp-meter", Markup(f'<span style="width:{100 * share:.1f}%"></span>'))


def _change(templates: Templates, before: int, after: int) -> Markup:
    if before == after:
        return span("rp-count rp-big", signed(after))
    told = templates.narrator.phrase("from-to", before=before, after=after)
    return span("rp-count rp-big", signed(before), templates.sign("right", 3), signed(after), label=told)
