"""One round of a fight: everyone rolls, then the attacks land in order of initiative."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from rulepress.game import Badge, Dice, Gauge, Hand, Key, Mistake, OneOf, Play, Shout, Tokens

from . import dice
from .character import Super, Supers
from .rolling import Roll, counted, roll_sixes
from .support import Rolled, roll_round


@dataclass(frozen=True, kw_only=True)
class Posture:
    attack: Annotated[Key | None, OneOf("posture")] = None
    defend: Annotated[bool, OneOf("posture")] = False


@dataclass(frozen=True, kw_only=True)
class Move(Roll, Posture):
    support: Annotated[Key | None, OneOf("posture")] = None
    reflex: Dice

    def __post_init__(self) -> None:
        if sum(map(bool, (self.attack, self.defend, self.support))) != 1:
            raise Mistake(
                "a move does one thing: write `attack: KEY`, `defend: true` or `support: KEY`",
                self,
                say="one-posture",
            )


@dataclass(frozen=True)
class Clashed(Rolled):
    taken: int


class Clash:
    def __init__(self, play: Play, cast: Supers, moves: Mapping[Key, Move]) -> None:
        self.play, self.cast, self.moves = play, cast, moves
        self.attacks = {key: target for key in cast if key in moves and (target := moves[key].attack)}
        self.totals: dict[Key, int] = {}
        self.defences: dict[Key, int] = {}
        self.taken = dict.fromkeys(moves, 0)

    def resolve(self) -> dict[Key, Clashed]:
        self._show_moves()
        rolls = roll_round(self.play, self.cast, self.moves)
        self.totals = {key: rolled.total for key, rolled in rolls.items()}
        self._land_attacks()
        for move in self.moves.values():
            self.play.done(move.reflex)
        return {key: Clashed(own.effect, own.total, self.taken[key]) for key, own in rolls.items()}

    def _show_moves(self) -> None:
        defenders = [key for key, move in self.moves.items() if move.defend]
        supports = [(key, move.support) for key, move in self.moves.items() if move.support]
        self.play.step(
            "defence",
            "moves",
            *(Badge(key, "burst", "attack") for key in self.attacks),
            *(Badge(key, "shield", "defend") for key in defenders),
            *(Badge(key, "link", "support") for key, _ in supports),
            attacks=[*self.attacks.items()],
            defenders=defenders,
            supports=supports,
        )

    def _land_attacks(self) -> None:
        order = sorted(self.attacks, key=lambda key: self.totals[key], reverse=True)
        if not order:
            return
        totals = list(dict.fromkeys(self.totals[key] for key in order))
        waves = [[key for key in order if self.totals[key] == total] for total in totals]
        pictures = [Tokens(key, self.totals[key], self.totals[key], "effect") for key in order]
        self.play.step(
            "initiative", "initiative", *pictures, first=waves[0], total=totals[0], attackers=order
        )
        for wave in waves:
            # Equal totals land together, so all are judged before any of them does damage.
            for attacker in [key for key in wave if self._lands(key, totals[0])]:
                self._strike(attacker, self.cast[self.attacks[attacker]])

    def _lands(self, attacker: Key, highest: int) -> bool:
        target, total = self.attacks[attacker], self.totals[attacker]
        if total == 0:
            why = "lost-no-effect"
        elif total < highest and self.play.choice("initiative") == "highest-only":
            why = "lost-not-highest"
        elif self.cast[attacker].out:
            why = "lost-maker-out"
        elif self.cast[target].out:
            why = "lost-target-out"
        else:
            return True
        self.play.step("initiative", why, Badge(attacker, "cross", "lost"), who=attacker, target=target)
        return False

    def _strike(self, attacker: Key, target: Super) -> None:
        if target.key not in self.defences:
            self.defences[target.key] = self._defend(target.key)
        attack, defence, before = self.totals[attacker], self.defences[target.key], target.damage
        blow = dice.damage(attack, defence)
        taken = min(blow, target.toughness_left)
        target.damage += taken
        self.taken[target.key] += taken
        self.play.step(
            "damage",
            "damage",
            Shout("hit" if blow else "blocked"),
            Gauge(target.key, target.toughness, before, target.damage, "damage"),
            who=attacker,
            target=target.key,
            attack=attack,
            defence=defence,
            taken=taken,
            left=target.toughness_left,
        )
        if taken and target.out:
            self.play.step("knocked-out", "knocked-out", Badge(target.key, "dizzy", "out"), who=target.key)

    def _defend(self, key: Key) -> int:
        move, total = self.moves[key], self.totals[key]
        if move.defend:
            self.play.step(
                "defence", "full-defence", Tokens(key, total, total, "defend"), who=key, effect=total
            )
            return total
        first = [self.play.draw(move.reflex)]
        extra = roll_sixes(self.play, first, move.reflex)
        effect = dice.effects([*first, *extra])
        shown = Hand(key, counted(first, extra), "reflex")
        self.play.step("defence", "reflex", shown, who=key, faces=[*first, *extra], effect=effect)
        return effect
