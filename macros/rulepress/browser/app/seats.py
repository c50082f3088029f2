"""A seat for each of the cast: a row that tells their round, and opens on their controls."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from copy import copy
from typing import NamedTuple

from markupsafe import Markup

from rulepress.game import Badge, Hand, Key, Spread, Sum, Tokens, Track, Turn
from rulepress.game.pictures import Picture
from rulepress.game.text import fold
from rulepress.game_html.pictures import Drawing
from rulepress.game_html.profile import profile
from rulepress.load.shapes import shape_of
from rulepress.load.shapes.collections import bare
from rulepress.load.shapes.records import CastOf
from rulepress.load.shapes.scalars import Number
from rulepress.problems import InputError

from .by_shape import chosen_fields
from .context import Context
from .forms import WebForm
from .layout import EVERYONE
from .markup import button, checkbox, chips
from .recap import Meter, Recap, has_changed
from .scene import Scene
from .wording import field_label

MOST_PILES = 2  # of points that have not changed, in a row; the others are in the seat


class Seat(NamedTuple):
    """One row of the table's screen: a member of the cast or, with no key, what belongs to them all."""

    key: str
    name: Markup
    standing: list[Markup]
    did: list[str]  # their move in the latest round
    rolled: list[Markup]  # its dice, and what came of them
    will_do: list[str]  # their next move, if it is another
    reserves: list[Markup]  # the standing that the row has no room for
    sheet: Markup  # the character at a glance
    afterwards: Markup  # what can be added, having seen the dice
    second_thoughts: Markup  # the rest of that move, for what was forgotten
    move: Markup
    is_idle: bool
    is_at_fault: bool
    is_undrawn: bool  # whether it has controls that are left for a second drawing


class Seating:
    """Makes the rows of a scene's screen. While a real die is awaited they have no controls."""

    def __init__(
        self, context: Context, scene: Scene, recap: Recap, drawing: Drawing, *, in_sight_only: bool
    ) -> None:
        self.in_sight_only = in_sight_only
        self.context, self.scene, self.recap, self.drawing = context, scene, recap, drawing
        self.names = {who: scene.name_of(who, context.language) for who in scene.cast}
        self.is_settled = recap.cut is None
        self.turns = scene.turns if self.is_settled else {}
        self.earlier_turns = scene.turns_in(recap.before)
        self.moves = {"next": scene.next_moves() if self.is_settled else {}}
        self.movers = [who for who in self.turns if not scene.is_resting(who)]
        self.is_by_volunteers = scene.is_by_volunteers
        self.record = scene.layout.move
        settled = scene.layout.on_the_sheet if scene.cast else []
        self.before_roll = [
            each
            for each in chosen_fields(self.record)
            if not (each.after_roll or each in settled or isinstance(bare(each.shape), CastOf))
        ]
        self.before_roll.sort(key=lambda each: not (each.required or each.one_of))
        self.after_roll = [each for each in chosen_fields(self.record) if each.after_roll]

    def seats(self, at_fault: Collection[str]) -> Iterator[Seat]:
        for who in [*self.scene.cast, EVERYONE] if EVERYONE in self.turns else [EVERYONE, *self.scene.cast]:
            seat = self._seat(who, who in at_fault)
            if who or seat.standing or seat.afterwards or seat.second_thoughts or seat.move:
                yield seat

    def after_roll_labels(self) -> list[str]:
        """What a move calls the fields that are chosen having seen its dice."""
        return [field_label(self.context.narrator, (each.key,)) for each in self.after_roll]

    def can_add_to_a_roll(self) -> bool:
        """Whether some row has a field to fill in, now that its dice are down."""
        lasts = ((who, self.scene.last_move(who)) for who in self.scene.cast if self.is_settled)
        return any(last and self._past(who).fields(self.record, last, self.after_roll) for who, last in lasts)

    def _past(self, who: str) -> WebForm:
        """The form of their move in the latest round."""
        offers = self.earlier_turns.get(who, Turn()).choices
        return WebForm(self.context, self.scene.state, self.names, offers, is_live=False)

    def _seat(self, who: str, is_at_fault: bool) -> Seat:
        scene, recap, record = self.scene, self.recap, self.record
        key, last = Key(who) if who else None, scene.last_move(who)
        past = self._past(who)
        future = WebForm(self.context, self.moves, self.names, self.turns.get(who, Turn()).choices)
        did = past.summary(record, last) if last else []
        is_idle = scene.layout.by_cast and bool(key) and self.is_settled and who not in self.turns
        standing, reserves = _split(recap.standing_of(key), 0 if is_idle else MOST_PILES if key else None)
        is_drawn = not (key and self.in_sight_only)
        can_amend = last and self.is_settled and is_drawn
        return Seat(
            key=who,
            name=self.drawing.nametag(key),
            standing=self._drawn(standing),
            did=did,
            rolled=self._drawn(self._deeds(key, did)) if key else [],
            will_do=self._intent(who, future, past.summary(record, last, self.before_roll) if last else None),
            reserves=self._drawn(reserves) if is_drawn else [],
            sheet=self._sheet(key) if is_drawn else Markup(),
            afterwards=past.fields(record, last, self.after_roll) if last and can_amend else Markup(),
            second_thoughts=past.fields(record, last, self.before_roll) if last and can_amend else Markup(),
            move=self._move(who, future) if who in self.turns and is_drawn else Markup(),
            is_idle=is_idle and bool(self.turns),
            is_at_fault=is_at_fault,
            is_undrawn=not is_drawn and bool(reserves or who in self.turns or (last and self.is_settled)),
        )

    def _sheet(self, who: Key | None) -> Markup:
        """With the points that they have now, in place of those that they started with."""
        played = self.scene.played if self.is_settled else self.recap.before
        if not (who and (character := played.context.cast.get(who))):
            return Markup()
        meters = [each for each in self.recap.standing_of(who) if isinstance(each, Meter) and each.label]
        points = {fold(str(each.label)): each.after for each in meters if isinstance(each, Tokens | Track)}
        character = copy(character)
        for field in shape_of(type(character)).fields.values():
            if fold(field.key) in points and isinstance(bare(field.shape), Number):
                object.__setattr__(character, field.attribute, points[fold(field.key)])  # it is frozen
        now = {self.context.narrator.text(each.label): each.after for each in meters}
        with suppress(InputError):  # a game's own template may fail on a player's character
            kept = played.log.kept.get(fold(who))
            return profile(self.context.templates, self.context.game, character, now=now, kept=kept)
        return Markup()

    def _drawn(self, pictures: Sequence[Picture]) -> list[Markup]:
        return [self.drawing.picture(each, named=False) for each in pictures]

    def _deeds(self, who: Key, did: Sequence[str]) -> list[Picture]:
        """Their dice and results, without the words that their move has said already."""

        def is_said(picture: Badge | Hand | Spread | Sum) -> bool:
            label = self.context.narrator.label(picture.label)
            return any(words.startswith(label) for words in did)

        dice = self.recap.dice_of(who)
        if dice and is_said(dice[0]):
            dice[0] = dice[0]._replace(label=None)
        results = self.recap.results_of(who)
        return [*dice, *(each for each in results if not (isinstance(each, Badge) and is_said(each)))]

    def _intent(self, who: str, form: WebForm, last: list[str] | None) -> list[str]:
        if who not in self.turns:
            return []
        if who not in self.movers:
            return [] if self.is_by_volunteers else [self.context.narrator.phrase("table-rest")]
        words = form.summary(self.record, ("next", who))
        if self.is_by_volunteers:
            return words or [self.context.narrator.phrase("table-acts")]
        return [each for each in words if each not in (last or ())] or (words if words != last else [])

    def _move(self, who: str, form: WebForm) -> Markup:
        phrase, rests = self.context.narrator.phrase, who not in self.movers
        controls = form.fields(self.record, ("next", who), self.before_roll)
        rest, act = ("put", ("resting", who), True), ("put", ("resting", who), False)
        if self.is_by_volunteers:
            names = [name for key, name in self.names.items() if key == who or key in self.movers]
            roll = button(phrase("table-roll-for", names=names), ("roll", who), "rp-go")
            return controls + chips(checkbox(phrase("table-acts"), not rests, act, rest), roll)
        if self.turns[who].optional and len(self.turns) > 1:
            return (Markup() if rests else controls) + chips(checkbox(phrase("table-rest"), rests, rest, act))
        return controls


def _split(standing: Sequence[Picture], most_piles: int | None) -> tuple[list[Picture], list[Picture]]:
    """What a row has room for, and the rest. Points give way to gauges, states and changes."""
    piles = [each for each in standing if isinstance(each, Tokens) and not has_changed(each)]
    room = len(piles) if most_piles is None else max(0, most_piles - max(0, len(standing) - len(piles) - 1))
    reserves: list[Picture] = [*piles[room:]]
    return [each for each in standing if each not in reserves], reserves
