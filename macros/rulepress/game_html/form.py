"""What a sheet is made of: lines to write on and boxes to tick, as form fields or flat."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, Self, TypeAlias

from jinja2 import ChainableUndefined
from markupsafe import Markup

from rulepress.game.text import slug
from rulepress.play.values import agrees, parts, plain

from .profile import lines as in_words
from .templates import Templates

# What can be filled in: nothing, the boxes (in a browser), or every field (in a PDF).
Fillable: TypeAlias = Literal["none", "boxes", "all"]

MOST_BOXES = 60  # more are written as a number
ENCODING = "cp1252"  # of form fields
_LACKING = "ƒ†‡‰ŠšŽžŸµ\xad"  # in the font of some theme
_TYPABLE = set(bytes(range(256)).decode(ENCODING, errors="ignore")) - set(_LACKING)


class Blank(ChainableUndefined):
    """The character of a blank sheet. All its parts are blank too, so one template serves both."""

    def __call__(self, *args: object, **kwargs: object) -> Self:  # type: ignore[override]
        return self


BLANK = Blank(hint="the blank sheet has no number to work with; write `(character.field or 0)`")


def _is_typable(text: str) -> bool:
    """Whether a form field can show it in every viewer."""
    return _TYPABLE.issuperset(text)


def rows(items: Iterable[object], least: int) -> list[object]:
    """All the items, then blank ones to make up the number."""
    listed = list(items)
    return listed + [BLANK] * (least - len(listed))


class SheetFields:
    """The functions with which a sheet's template draws its lines and boxes.

    In a PDF, fields that share a name share their value. So each gets its own, after the sheet's `prefix`.
    """

    def __init__(self, templates: Templates, fillable: Fillable, prefix: str) -> None:
        self._templates, self._narrator = templates, templates.narrator
        self._fillable, self._prefix = fillable, prefix
        self._uses: Counter[str] = Counter()
        self._sets = 0  # of boxes that together show one value

    def field(self, key: str, value: object = None, lines: int = 1, caption: str | bool = True) -> Markup:
        """It grows to hold its value. Its caption is the key's label, or other words, or none."""
        label = caption if isinstance(caption, str) else self._narrator.label(key)
        if parts(value) is not None:
            value = ("\n" if lines > 1 else ", ").join(in_words(value, self._narrator))
        text = "" if value is None else str(value).strip()
        if self._fillable == "all":
            written = Markup('<textarea class="{}" name="{}" title="{}" rows="{}">{}</textarea>').format(
                "value" if _is_typable(text) else "value printed", self._name(key), label, lines, text
            )
        else:
            written = Markup('<div class="value">{}</div>').format(text)
        return Markup('<div class="field{}" style="--lines:{}">{}<div class="space">{}</div></div>').format(
            " tall" if lines > 1 else "",
            lines,
            Markup('<div class="caption">{}</div>').format(label) if caption else "",
            written,
        )

    def tick(self, key: str, ticked: object = False, label: str = "") -> Markup:
        self._sets += 1
        return self._box(key, ticked, label)

    def _box(self, key: str, ticked: object, label: str = "") -> Markup:
        cross = self._templates.icon("cross", 3.4)
        if self._fillable == "none":
            return Markup('<span class="tick">{}</span>').format(cross if ticked else "")
        box = Markup('<input type="checkbox" name="{0}" title="{1}" aria-label="{1}"{2}>').format(
            self._name(key), label or self._narrator.label(key), " checked" if ticked else ""
        )
        if self._fillable == "boxes":
            return Markup('<span class="tick live" data-set="{}">{}{}</span>').format(self._sets, box, cross)
        return Markup('<span class="tick">{}</span>').format(box)

    def boxes(self, key: str, count: int | Blank | None, ticked: int | None = 0) -> Markup:
        if isinstance(count, Blank):  # nobody knows yet how many
            return self.field(key, caption=False)
        if (count or 0) > MOST_BOXES:
            return self.field(key, f"{ticked or 0} / {count}", caption=False)
        self._sets += 1
        boxes = (self._box(key, number < (ticked or 0)) for number in range(count or 0))
        return Markup('<span class="ticks">{}</span>').format(Markup(" ").join(boxes))

    def choice(self, key: str, options: Iterable[object], chosen: object = None) -> Markup:
        """A labelled box for each option."""
        self._sets += 1
        labels = {plain(option): self._narrator.label(plain(option)) for option in options}
        return Markup(" ").join(
            Markup('<span class="option">{} {}</span>').format(
                self._box(f"{key}-{option}", agrees(str(option), chosen), label), label
            )
            for option, label in labels.items()
        )

    def _name(self, key: str) -> str:
        name = slug(str(key)).replace("_", "-")
        self._uses[name] += 1
        return f"{self._prefix}{name}" + (f"_{self._uses[name]}" if self._uses[name] > 1 else "")
