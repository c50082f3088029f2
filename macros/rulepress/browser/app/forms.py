"""A form for any of an engine's dataclasses, made from the shapes that read YAML into it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from markupsafe import Markup

from rulepress.game import Key, Range, Text
from rulepress.game.text import fold, spellings
from rulepress.game_html.chosen_rows import rows_html
from rulepress.load.shapes.base import Shape
from rulepress.load.shapes.collections import ListOf, MappingOf, Optional, bare
from rulepress.load.shapes.records import Field, Record
from rulepress.load.shapes.rows import TableRow
from rulepress.load.shapes.scalars import CastKey, Choice, Flag, FreeText, Number
from rulepress.play.likeliest import Choices
from rulepress.play.narration import Narrator
from rulepress.play.values import as_written
from rulepress.problems import Problem

from .by_shape import chosen_fields, default_of
from .context import Context
from .data import Data, Route, get, tidied
from .markup import button, checkbox, chips, radio, tag
from .wording import as_typed, explain, field_label, field_words, value_label

MOST_NUMBER_CHIPS = 7
MOST_CHIPS = 14  # more go in a menu
MAX_TYPED = 2000


class Option(NamedTuple):
    """One value that a control offers. If it is not `offered`, the rules forbid it for now."""

    data: Data
    label: str
    spellings: set[str]
    offered: bool = True

    def matches(self, data: Data) -> bool:
        texts = data.values() if isinstance(data, dict) else [data]
        return any(fold(str(text)) in self.spellings for text in texts)


class Slot(NamedTuple):
    """A place in the data that gets a control."""

    shape: Shape
    route: Route
    dotted: str  # as an engine's offers name it
    label: str
    default: Data = ""


@dataclass
class WebForm:
    """Writes the controls that edit `data`. A problem leaves `problems` once it is shown by its control."""

    context: Context
    data: Data
    names: Mapping[str, str] = field(default_factory=dict)  # of the cast, by key
    offers: Choices = field(default_factory=dict)
    problems: dict[Route | None, Problem] = field(default_factory=dict)
    is_live: bool = True  # whether text counts as it is typed, or only once it is whole
    advice: Mapping[Route, Sequence[str]] = field(default_factory=dict)
    unfinished: list[str] = field(default_factory=list)  # the labels of what has to be filled in or mended

    @property
    def narrator(self) -> Narrator:
        return self.context.narrator

    def fields(
        self, record: Record, route: Route, only: Iterable[Field] | None = None, prefix: str = ""
    ) -> Markup:
        """The controls of a record, or of `only` some of its fields."""
        shown = chosen_fields(record) if only is None else list(only)
        incomplete = route in self.problems and self.problems[route].code == "missing-key"
        controls = []
        for each in shown:
            rivals = [
                self._slot(record, f, route, prefix) for f in shown if f.one_of and f.one_of == each.one_of
            ]
            slot = self._slot(record, each, route, prefix)
            if not rivals:
                is_missing = incomplete and each.required and get(self.data, slot.route) in ("", None, [])
                controls.append(self.control(slot, self.narrator.phrase("form-needed") if is_missing else ""))
            elif rivals[0] == slot:
                controls.append(self._one_of(str(each.one_of), route, rivals))
        if incomplete and only is None:
            del self.problems[route]
        return Markup().join(controls)

    def control(self, slot: Slot, remark: str = "") -> Markup:
        """The control of one value, with its label, its hint and what is wrong with it."""
        shape, options = bare(slot.shape), self._options(slot)
        lead = self._lead(slot)
        if options == [] or (lead and not self._options(lead)):
            return Markup()
        match shape:
            case Flag():
                body, is_group = self._flag(slot), False
            case MappingOf():
                body, is_group = self._entries(slot, shape), True
            case ListOf() if options or lead:
                body, is_group = self._toggles(slot, shape, lead), True
            case ListOf():
                body, is_group = self._rows(slot, shape), True
            case Record():
                body, is_group = self._record(slot, shape, lead), True
            case _ if options and len(options) <= MOST_CHIPS:
                body, is_group = self._radios(slot, options), True
            case _:
                body, is_group = self._typed(slot, options), False
        notes = self._notes(slot, remark) + self._chosen_rows(slot)
        css_class = f"rp-control rp-is-{type(shape).__name__.lower()}"
        if is_group:
            return tag(
                "fieldset", tag("legend", slot.label), body, notes, class_=css_class, data_key=slot.route
            )
        return tag("div", body, notes, class_=css_class, data_key=slot.route)

    def summary(self, record: Record, route: Route, only: Iterable[Field] | None = None) -> list[str]:
        """What is filled in, in a few words each, with what a move chiefly does first."""
        fields = sorted(
            chosen_fields(record) if only is None else only,
            key=lambda each: (not each.one_of, not each.required),
        )
        return list(filter(None, (self._in_words(self._slot(record, each, route, "")) for each in fields)))

    def _in_words(self, slot: Slot) -> str:
        value = get(self.data, slot.route)
        if value in ("", None, [], "false") or value == slot.default:
            return ""
        if lead := self._lead(slot):
            routes = (
                [(*slot.route, n) for n in range(len(value))] if isinstance(value, list) else [slot.route]
            )
            return ", ".join(self._in_words(lead._replace(route=(*each, lead.route[-1]))) for each in routes)
        chosen = next((option.label for option in self._options(slot) or () if option.matches(value)), "")
        match bare(slot.shape):
            case CastKey():
                return f"{slot.label} → {chosen or self.names.get(value, value)}"
            case Number():
                return f"{slot.label} {value}"
            case MappingOf() if not tidied(value):
                return ""
            case MappingOf(CastKey()):
                names = [self.names.get(key, key) for key in tidied(value)]
                return self.narrator.phrase("setting", title=slot.label, value=names)
            case ListOf(FreeText()):
                return ", ".join(as_typed(item, self.narrator) for item in value if item)
            case Flag() | ListOf() | MappingOf() | Record():
                return slot.label
        return chosen or slot.label

    def _slot(self, record: Record, each: Field, route: Route, prefix: str) -> Slot:
        inside = (*route, each.key)
        default = default_of(record, each)
        if not default and isinstance(bare(each.shape), Number):  # the engine may still have one
            setting = self.context.game.in_force().get(each.key, "")
            default = str(setting) or field_words(self.narrator, inside, "-default")
        return Slot(each.shape, inside, prefix + each.key, field_label(self.narrator, inside), default)

    def _lead(self, slot: Slot) -> Slot | None:
        """The field by which a record is picked, as a power is by its name."""
        shape = bare(slot.shape)
        record = bare(shape.item) if isinstance(shape, ListOf) else shape
        if not isinstance(record, Record):
            return None
        slots = (
            self._slot(record, f, slot.route, f"{slot.dotted}.") for f in chosen_fields(record) if f.required
        )
        return next((each for each in slots if each.dotted in self.offers), None)

    def _options(self, slot: Slot) -> list[Option] | None:
        """The values to pick from, or `None` if the value is typed."""
        shape = bare(slot.shape)
        single = bare(shape.item) if isinstance(shape, ListOf) else shape
        if slot.dotted in self.offers:
            offered = list(map(self._option, self.offers[slot.dotted]))
            if not (offered and isinstance(single, Choice)):
                return offered
            # One that the rules forbid for now can still be tapped, to learn why.
            keys = [option.data for option in offered]
            return [self._choice(slot, key)._replace(offered=key in keys) for key in single.options]
        match single:
            case Choice(options):
                return [self._choice(slot, key) for key in options]
            case TableRow():
                return list(map(self._option, single.names(self.context.game.context())))
            case CastKey():
                return [self._option(Key(key)) for key in self.names]
            case Number(Range(low, int(high))) if single is shape and high - low < MOST_NUMBER_CHIPS:
                return list(map(self._option, range(low, high + 1)))
        return None

    def _choice(self, slot: Slot, key: str) -> Option:
        return Option(key, value_label(self.narrator, slot.route, key), {fold(key)})

    def _option(self, value: object) -> Option:
        data = as_written(value)
        if isinstance(value, Key):
            return Option(data, self.names.get(value, value), {fold(value)})
        if isinstance(data, dict):
            text = Text(next(iter(data.values())), data)
            # A name is cited in any language, but a value that is shown needs all of them.
            written = data if isinstance(value, dict) else text.in_language(self.narrator.language)
            return Option(written, self.narrator.text(text), spellings(text))
        return Option(data, self.narrator.label(value if isinstance(value, Text) else data), {fold(data)})

    def _notes(self, slot: Slot, remark: str) -> Markup:
        hint = field_words(self.narrator, slot.route, "-hint") if isinstance(slot.route[-1], str) else ""
        problem = self.problems.pop(slot.route, None)
        fault = self._fault(problem, bare(slot.shape)) if problem else ""
        if fault or remark:
            self.unfinished.append(slot.label)
        advice = " ".join(self.advice.get(slot.route, ()))
        notes = {"rp-hint": hint, "rp-needed": remark, "rp-fault": fault, "rp-advice": advice}
        return Markup().join(tag("div", note, class_=css_class) for css_class, note in notes.items() if note)

    def _chosen_rows(self, slot: Slot) -> Markup:
        """What a table says of the rows that a field holds."""
        shape, value = bare(slot.shape), get(self.data, slot.route)
        if not isinstance(table := shape.item if isinstance(shape, ListOf) else shape, TableRow):
            return Markup()
        held = value if isinstance(value, list) else [value or ""]
        rows = self.context.game.context().rows[table.row]
        chosen = [row for row in rows if any(map(self._option(row.name).matches, held))]
        return rows_html(self.context.templates, self.context.game, chosen, self.context.table_cells)

    def _fault(self, problem: Problem, shape: Shape) -> str:
        match shape, problem.code:
            case Number(limits), "bad-value":
                low, high = (limits.low, limits.high) if limits else (None, None)
                return self.narrator.phrase("form-number", low=low, high=high)
            case (ListOf(_, Range(low)) | MappingOf(_, _, Range(low)), "too-few"):
                return self.narrator.phrase("form-at-least", count=low)
        return explain(problem, self.narrator)

    def _flag(self, slot: Slot) -> Markup:
        checked = (get(self.data, slot.route) or slot.default) == "true"
        return chips(checkbox(slot.label, checked, ("put", slot.route, "true"), ("put", slot.route, "false")))

    def _radios(self, slot: Slot, options: Sequence[Option], key: str | None = None) -> Markup:
        """With a `key`, each option stands for a record that holds it there."""
        value = get(self.data, (*slot.route, key) if key else slot.route) or slot.default
        nothing = field_words(self.narrator, slot.route, "-none") or self.narrator.phrase("form-none")
        none = radio(nothing, slot.route, value == "", ("put", slot.route, ""))
        radios = (
            radio(
                o.label,
                slot.route,
                o.matches(value),
                ("put", slot.route, {key: o.data} if key else o.data),
                not o.offered,
            )
            for o in options
        )
        return chips(none if isinstance(slot.shape, Optional) and not slot.default else "", *radios)

    def _typed(self, slot: Slot, options: Sequence[Option] | None) -> Markup:
        value, shape = get(self.data, slot.route) or "", bare(slot.shape)
        shared: dict[str, object] = {
            "data_do": ("put" if options else "type", slot.route),
            "aria_invalid": "true" if slot.route in self.problems else None,
        }
        if options:
            value = value or slot.default
            listed = (tag("option", o.label, value=o.data, selected=o.matches(value)) for o in options)
            control = tag("select", tag("option", value=""), *listed, **shared)
            return tag("label", tag("span", slot.label), control)
        text = as_typed(value, self.narrator)
        shared |= {
            "placeholder": as_typed(slot.default, self.narrator) or None,
            "maxlength": MAX_TYPED,
            "autocomplete": "off",
            "data_on_change": not self.is_live,
        }
        if slot.route[-1] == "notes" or "\n" in text:
            control = tag("textarea", f"\n{text}", rows=3, **shared)
        else:
            control = tag(
                "input", type="text", value=text, inputmode=isinstance(shape, Number) and "numeric", **shared
            )
        labelled = tag("label", tag("span", slot.label), control)
        return self._stepper(slot, shape, labelled) if isinstance(shape, Number) else labelled

    def _stepper(self, slot: Slot, shape: Number, labelled: Markup) -> Markup:
        """Each tap says how far to go, and not where, so that none is lost while the page catches up."""
        low, high = (shape.limits.low, shape.limits.high) if shape.limits else (None, None)
        may_empty = isinstance(slot.shape, Optional) and not slot.default
        bounds = {"default": slot.default, "low": low, "high": high, "may_empty": may_empty}

        def step(sign: str, phrase: str, by: int) -> Markup:
            name = self.narrator.phrase(phrase, label=slot.label)
            return button(sign, ("step", slot.route, {"by": by} | bounds), "rp-sign", name, repeats=True)

        steps = step("−", "form-less", -1), step("+", "form-more", 1)
        return tag("div", labelled, *steps, class_="rp-stepper")

    def _one_of(self, name: str, route: Route, rivals: Sequence[Slot]) -> Markup:
        """Fields of which a move has just one share their radio buttons, so that one tap picks and aims."""
        cleared = {str(slot.route[-1]): "" for slot in rivals}

        def row(slot: Slot) -> Markup:
            def pick(label: str, value: Data, checked: bool) -> Markup:
                return radio(
                    label, (*route, name), checked, ("merge", route, cleared | {slot.route[-1]: value})
                )

            value, options, shape = get(self.data, slot.route), self._options(slot), bare(slot.shape)
            if options == []:
                return Markup()
            if isinstance(shape, Flag):
                return chips(pick(slot.label, "true", value == "true"))
            if options and not isinstance(shape, ListOf):
                picks = chips(*(pick(o.label, o.data, o.matches(value)) for o in options))
                return tag("fieldset", tag("legend", slot.label), picks, class_="rp-control")
            is_picked = any(
                other.route == slot.route for other in rivals if get(self.data, other.route) != ""
            )
            inside = self.control(slot._replace(shape=shape)) if is_picked else ""
            return chips(pick(slot.label, {} if isinstance(shape, Record) else None, is_picked)) + inside

        return tag("div", *map(row, rivals), class_="rp-control rp-one-of", data_key=(*route, name))

    def _record(self, slot: Slot, record: Record, lead: Slot | None) -> Markup:
        is_there, route = isinstance(get(self.data, slot.route), dict), slot.route
        if lead:
            opener = self._radios(slot, self._options(lead) or (), str(lead.route[-1]))
        elif isinstance(slot.shape, Optional):
            yes = self.narrator.phrase("yes").capitalize()
            opener = chips(checkbox(yes, is_there, ("tick", route, {}), ("untick", route)))
        else:
            return self.fields(record, route, prefix=f"{slot.dotted}.")
        return opener + (self._rest(record, route, slot.dotted, lead) if is_there else "")

    def _rest(self, record: Record, route: Route, dotted: str, lead: Slot | None) -> Markup:
        others = [each for each in chosen_fields(record) if not lead or each.key != lead.route[-1]]
        return self.fields(record, route, others if lead else None, f"{dotted}.")

    def _toggles(self, slot: Slot, shape: ListOf, lead: Slot | None) -> Markup:
        """A list that is picked from: a box for each option, then whatever else the picked ones ask."""
        key, items = lead.route[-1:] if lead else (), get(self.data, slot.route) or []
        boxes, details = [], []
        for option in self._options(lead or slot) or ():
            item = {key[0]: option.data} if key else option.data
            index = next((n for n, each in enumerate(items) if option.matches(get(each, key))), None)
            undo = ("discard", slot.route, item) if index is None else ("drop", (*slot.route, index))
            boxes.append(checkbox(option.label, index is not None, ("add", slot.route, item), undo))
            record = bare(shape.item)
            if index is not None and isinstance(record, Record):
                rest = self._rest(record, (*slot.route, index), slot.dotted, lead)
                details.append(rest and tag("fieldset", tag("legend", option.label), rest, class_="rp-item"))
        return chips(*boxes) + Markup().join(details)

    def _rows(self, slot: Slot, shape: ListOf) -> Markup:
        items, item, limits = get(self.data, slot.route), bare(shape.item), shape.limits or Range(0)
        is_record = isinstance(item, Record)
        count = max(len(items) if isinstance(items, list) else 0, limits.low, 0 if is_record else 1)

        def row(index: int) -> Markup:
            inside = Slot(item, (*slot.route, index), slot.dotted, f"{slot.label} {index + 1}")
            return tag(
                "div",
                self.control(inside),
                self._remove(inside),
                class_="rp-item" if is_record else "rp-line",
            )

        # A record with nothing to fill in counts as soon as it is added.
        new: Data = (
            {} if isinstance(item, Record) and not any(f.required for f in chosen_fields(item)) else ""
        )
        name = self.narrator.phrase("form-add-to", label=slot.label)
        add = button(self.narrator.phrase("form-add"), ("put", (*slot.route, count), new), "rp-add", name)
        return tag("div", *map(row, range(count))) + ("" if count == limits.high else add)

    def _remove(self, slot: Slot) -> Markup:
        return button(
            "×", ("drop", slot.route), "rp-sign", self.narrator.phrase("form-remove", label=slot.label)
        )

    def _entries(self, slot: Slot, shape: MappingOf) -> Markup:
        held = list(value) if isinstance(value := get(self.data, slot.route), dict) else []
        keys = self._options(slot._replace(shape=shape.key))
        if keys is not None:
            # A key may have been written in another language.
            written = {next(filter(key.matches, held), key.data): key.label for key in keys}
            return Markup().join(
                self._entry(Slot(shape.value, (*slot.route, key), "", label))
                for key, label in written.items()
            )
        named = [Slot(shape.value, (*slot.route, key), "", key) for key in held]
        rows = (tag("div", self.control(each), self._remove(each), class_="rp-by-name") for each in named)
        new = tag(
            "input", type="text", data_do=("name", slot.route), data_on_change=True, maxlength=MAX_TYPED
        )
        return tag("div", *rows) + tag("label", tag("span", self.narrator.phrase("form-add-named")), new)

    def _entry(self, slot: Slot) -> Markup:
        """Where a value may be left out, having its key still says something, so the key gets a box."""
        if not isinstance(slot.shape, Optional):
            return self.control(slot._replace(shape=Optional(slot.shape)))
        box = checkbox(
            slot.label, get(self.data, slot.route) != "", ("tick", slot.route, None), ("untick", slot.route)
        )
        return tag("div", chips(box), self.control(slot), class_="rp-line rp-keyed")
