"""One round of a conflict: postures, dice, pairings, gauges."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from rulepress.game import (
    AfterRoll,
    Badge,
    Die,
    Faceoff,
    Gauge,
    Hand,
    Key,
    Mark,
    Mistake,
    OneOf,
    Play,
    Text,
    require_distinct,
)

from . import dice
from .character import Domain, Protagonist, Protagonists
from .rolling import Roll, roll

WEAKENING_BOXES_LEFT = (2, 1)


@dataclass(frozen=True, kw_only=True)
class Posture:
    attack: Annotated[Key | None, OneOf("posture")] = None
    defend: Annotated[bool, OneOf("posture")] = False


@dataclass(frozen=True, kw_only=True)
class Move(Roll, Posture):
    inflicts: Annotated[tuple[Text, ...], AfterRoll()] = ()

    def __post_init__(self) -> None:
        if bool(self.attack) == self.defend:
            raise Mistake(
                "a move takes one posture: write either `attack: KEY` or `defend: true`",
                self,
                say="one-posture",
            )
        if self.defend and self.inflicts:
            raise Mistake(
                "only an attack inflicts weaknesses; remove `inflicts`",
                self,
                "inflicts",
                say="defender-inflicts",
            )


@dataclass(frozen=True)
class Exchanged:
    hand: dice.Faces
    kept: int
    surplus: int
    taken: int


class Exchange:
    """`moves` is in cast order, which is the order of the rolls."""

    def __init__(self, play: Play, cast: Protagonists, moves: Mapping[Key, Move]) -> None:
        self.play, self.cast, self.moves = play, cast, moves
        self.attacks = {key: move.attack for key, move in moves.items() if move.attack}
        self.reading = play.choice("surplus")
        self.hands: dict[Key, dice.Faces] = {}
        self.fates: dict[Key, list[Mark]] = {key: [] for key in moves}
        # For each gauge, the dice that tick or spare its boxes.
        self.counted: dict[Key, list[Hand]] = {key: [] for key in moves}
        self.weakened_by: dict[Key, list[Key]] = {}  # whose attacks gave each a temporary weakness

    def resolve(self, domain: Domain) -> dict[Key, Exchanged]:
        self._show_postures()
        for key, move in self.moves.items():
            self.hands[key] = roll(self.play, self.cast[key], move, domain, in_conflict=True)
        for attacker, target in self.attacks.items():
            # Two who attack each other share one pairing.
            if not self.fates[attacker]:
                self._pair(attacker, target)
        return {
            key: Exchanged(self.hands[key], fates.count("kept"), fates.count("left-over"), self._tick(key))
            for key, fates in self.fates.items()
        }

    def _show_postures(self) -> None:
        badges = [
            Badge(key, "shield", "defend") if move.defend else Badge(key, "burst", "attack")
            for key, move in self.moves.items()
        ]
        defenders = [key for key, move in self.moves.items() if move.defend]
        self.play.step("posture", "postures", *badges, attacks=[*self.attacks.items()], defenders=defenders)

    def _pair(self, attacker: Key, target: Key) -> None:
        fates = {
            attacker: dice.compare(self.hands[attacker], self.hands[target]),
            target: dice.compare(self.hands[target], self.hands[attacker]),
        }
        shown = {key: Hand(key, list(map(Die, self.hands[key], fates[key]))) for key in fates}
        answers = self.moves[target].defend or self.attacks[target] == attacker
        self.play.step(
            "compare-dice",
            "compare",
            Faceoff(shown[attacker], shown[target]),
            who=attacker,
            target=target,
            kept=fates[attacker].count("kept"),
            target_kept=fates[target].count("kept"),
            tied=fates[attacker].count("tied"),
            answers=answers,
        )
        for key in (attacker, target) if answers else (attacker,):
            self.fates[key] += fates[key]
            self.counted[self.attacks.get(key, key)].append(shown[key].only("kept", "left-over"))
            if left_over := fates[key].count("left-over"):
                self.play.step(
                    "surplus",
                    "surplus",
                    shown[key].only("left-over"),
                    who=key,
                    dice=left_over,
                    boxes=dice.surplus_boxes(left_over, self.reading),
                    defending=self.moves[key].defend,
                )

    def _tick(self, key: Key) -> int:
        who, defending = self.cast[key], self.moves[key].defend
        blows = {
            attacker: dice.ticks(self.hands[attacker], self.hands[key], defending, self.reading)
            for attacker, target in self.attacks.items()
            if target == key
        }
        if not blows:
            return 0
        before, left_before = who.ticked, who.boxes_left
        taken = min(sum(blows.values()), left_before)
        who.ticked += taken
        self.play.step(
            "gauge",
            "gauge",
            *(hand for hand in self.counted[key] if hand.dice),
            Gauge(key, who.sheet.boxes, before, who.ticked, "gauge"),
            who=key,
            blows=[*blows.items()],
            defending=defending,
            taken=taken,
            left=who.boxes_left,
        )
        if not who.out:
            self._weaken(who, left_before, [by for by, boxes in blows.items() if boxes])
        return taken

    def _weaken(self, who: Protagonist, left_before: int, attackers: list[Key]) -> None:
        names = [name for by in attackers for name in self.moves[by].inflicts]
        for left in WEAKENING_BOXES_LEFT:
            if left_before > left >= who.boxes_left:
                name = names.pop(0) if names else None
                who.temporary.append(name)
                self.weakened_by[who.key] = attackers
                require_distinct([*who.sheet.strengths, *who.weaknesses])
                badge = Badge(who.key, "bolt", name or "temporary-weakness")
                self.play.step("temporary-weakness", "weakened", badge, who=who.key, name=name, left=left)
