"""Scenes for two engines to play: the book's own, with other dice, scores and moves, and played further."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import deepcopy
from random import Random
from typing import Any, NamedTuple, TypeAlias

from rulepress.game import Character, Turn
from rulepress.game.text import fold
from rulepress.load.example import TOOLKIT_KEYS
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.base import Shape
from rulepress.load.shapes.collections import ListOf, MappingOf, bare
from rulepress.load.shapes.records import CastOf, Field, Record
from rulepress.load.shapes.scalars import CastKey, Choice, Flag, Number, whole_number
from rulepress.play.likeliest import likeliest
from rulepress.play.repeat import next_round
from rulepress.play.replay import Replay
from rulepress.play.rounds import rounds_of
from rulepress.play.transcript import as_data, node_data
from rulepress.play.values import as_written

Scenario: TypeAlias = dict[str, Any]  # as YAML holds it

MOST_ROUNDS_ADDED_TO = 8


class Entry(NamedTuple):
    """A field of a record in a scenario, whether it is written or left out."""

    holder: dict[str, Any]
    record: Record
    field: Field

    def put(self, value: object) -> None:
        """Write the field, in place of any that a move has instead of it."""
        for other in self.record.fields.values():
            if other.one_of and other.one_of == self.field.one_of:
                self.holder.pop(other.key, None)
        self.holder[self.field.key] = deepcopy(value)


def standalone(played: Replay) -> Scenario:
    """The scenario with its characters written out, so that both revisions play the very same ones."""
    record, context = shape_of(type(played.scenario)), played.context
    kept = ("play", "after", "settings", *record.fields)
    scenario = {key: part for key, part in as_data(played).items() if fold(key) in kept}
    scenario = {fold(key) if fold(key) in TOOLKIT_KEYS else key: part for key, part in scenario.items()}
    for holder, _, field in entries(record, scenario):
        if isinstance(bare(field.shape), CastOf):
            for key, member in holder.get(field.key, {}).items():
                if stem := context.stems.get(key):
                    file = node_data(played.game.character_files[stem], context, {})
                    fields = {fold(name): part for name, part in (*file.items(), *member.items())}
                    holder[field.key][key] = {
                        name: part for name, part in fields.items() if name != "character"
                    }
    return scenario


def entries(shape: Shape, data: Any) -> Iterator[Entry]:
    """Every field of every record in this data. On the way, keys are respelt and blank records filled in."""
    match bare(shape), data:
        case Record() as record, dict():
            for key in list(data):
                if (known := record.fields.get(fold(key))) and key != known.key:
                    data[known.key] = data.pop(key)
            for field in record.fields.values():
                yield Entry(data, record, field)
                yield from entries(field.shape, data.get(field.key))
        case ListOf(item), list():
            for each in data:
                yield from entries(item, each)
        case MappingOf(_, value) | CastOf(value), dict():
            for key in data:
                if isinstance(bare(value), Record):
                    data[key] = data[key] or {}
                yield from entries(value, data[key])


class Improviser:
    """Makes up variations on the scenarios of one play."""

    def __init__(self, record: Record, scenarios: Sequence[Scenario], random: Random) -> None:
        self._record, self._random = record, random
        self._seen: defaultdict[tuple[type, str], list[object]] = defaultdict(list)  # each field's values
        for scenario in scenarios:
            for holder, owner, field in entries(record, scenario):
                if field.key in holder:
                    self._seen[owner.type, field.key].append(holder[field.key])

    def varied(self, scenario: Scenario) -> Scenario:
        """A copy with a few fields changed, and with most of its dice left to be rolled again."""
        scenario, random = deepcopy(scenario), self._random
        found, keep_dice = list(entries(self._record, scenario)), random.choice((0, 0, 0.8))
        keys = [
            key
            for each in found
            if isinstance(bare(each.field.shape), CastOf)
            for key in each.holder.get(each.field.key, ())
        ]
        self._change_some(found, keys, random.choice((0, 1, 2, 3, 5)))
        for holder, _, field in entries(self._record, scenario):
            if field.is_dice and random.random() >= keep_dice:
                holder.pop(field.key, None)
        return scenario

    def continued(self, played: Replay) -> Scenario | None:
        """The scenario as it was played, with one more round of moves, if the scene can go on."""
        rounds, turns = rounds_of(played), played.log.turns
        if not (played.finished and rounds and rounds.by_cast) or turns == {}:
            return None
        scenario, move = as_data(played), bare(rounds.move)
        if not isinstance(move, Record) or len(scenario.get(rounds.key) or ()) >= MOST_ROUNDS_ADDED_TO:
            return None
        repeated, moves = next_round(played), {}
        for who, turn in (turns or dict.fromkeys(played.context.cast, Turn(optional=True))).items():
            if who in repeated or not turn.optional or self._random.random() < 0.5:
                moves[str(who)] = as_written(repeated.get(who)) or likeliest(move, turn.choices)
                self._choose(move, moves[who], turn)
        found = [entry for each in moves.values() for entry in entries(move, each)]
        self._change_some(found, list(map(str, played.context.cast)), self._random.choice((0, 0, 1)))
        for holder, _, field in (entry for each in moves.values() for entry in entries(move, each)):
            if field.is_dice:
                holder.pop(field.key, None)
        return scenario | {rounds.key: [*(scenario.get(rounds.key) or ()), moves]}

    def _choose(self, record: Record, move: dict[str, Any], turn: Turn) -> None:
        """Take some of what the engine offers."""
        for dotted, values in turn.choices.items():
            key, *inner = dotted.split(".")
            if values and (field := record.fields.get(fold(key))) and self._random.random() < 0.25:
                value = as_written(self._random.choice(values))
                for name in reversed(inner):
                    value = {name: value}
                match bare(field.shape):
                    case ListOf():
                        value = [value]
                    case MappingOf(_, part) if isinstance(value, str):
                        value = {value: self._value(part, None, [])}
                Entry(move, record, field).put(value)

    def _change_some(self, found: Sequence[Entry], keys: Sequence[str], count: int) -> None:
        """Scores and choices get any value. Other fields get one that the book has there, or are left out."""
        changeable = [
            each
            for each in found
            if isinstance(bare(each.field.shape), Number | Choice | Flag | CastKey)
            or (
                not (each.field.is_dice or each.field.required or each.field.key in Character.__annotations__)
                and self._seen[each.record.type, each.field.key]
            )
        ]
        for entry in self._random.sample(changeable, min(count, len(changeable))):
            holder, record, field = entry
            if value := self._value(field.shape, holder.get(field.key), keys):
                entry.put(value)
            elif field.key in holder and not field.required:
                del holder[field.key]
            elif seen := self._seen[record.type, field.key]:
                entry.put(self._random.choice(seen))

    def _value(self, shape: Shape, now: object, keys: Sequence[str]) -> str:
        """Any value of a single field, or `""`. A number mostly stays near to what it is `now`."""
        match bare(shape):
            case Number(limits):
                low, high = (limits.low, limits.high) if limits else (None, None)
                if low is not None and high is not None and self._random.random() < 0.5:
                    return str(self._random.randint(low, high))
                number = (whole_number(str(now)) or low or 0) + self._random.randint(-2, 3)
                return str(_held(number, low, high))
            case Choice(options):
                return self._random.choice(list(options))
            case Flag():
                return "true" if now != "true" else ""
            case CastKey() if keys:
                return self._random.choice(keys)
        return ""


def _held(number: int, low: int | None, high: int | None) -> int:
    number = number if low is None else max(number, low)
    return number if high is None else min(number, high)


class StreakyDice(Random):
    """Dice that often repeat their last face, so that a short search meets ties, triples and chains."""

    _last: Any = None

    def choice(self, options: Any) -> Any:
        if self._last not in options or self.random() < 0.6:
            self._last = super().choice(options)
        return self._last
