"""Who stands with whom in a scene, for an engine that offers targets."""

from collections.abc import Collection, Mapping

from .text import Key, spellings


class Sides:
    """The sides of a cast, as the next round opens. It orders choices, and decides no rule.

    `sides` gives each cast key its side, or `None` for one of its own. Those in `out` take no part in that
    round. Among enemies, `heroes` and the others prefer each other as targets.
    """

    def __init__(
        self, sides: Mapping[Key, str | None], out: Collection[Key] = (), heroes: Collection[Key] = ()
    ) -> None:
        self._given, self._heroes = sides, heroes
        self._names = {key: spellings(side or key) for key, side in sides.items()}
        self.still_in = [key for key in sides if key not in out]

    def allied(self, one: Key, other: Key) -> bool:
        """Whether these two are on one side, however its name is spelt."""
        return not self._names[one].isdisjoint(self._names[other])

    def targets(self, who: Key, *, spread: bool = False) -> list[Key]:
        """Everyone else who is still in, enemies first. With `spread`, allies start on different enemies."""

        def reluctance(other: Key) -> tuple[bool, bool]:
            return self.allied(who, other), (other in self._heroes) == (who in self._heroes)

        others = sorted((key for key in self.still_in if key != who), key=reluctance)
        if spread and others:
            allies = [key for key in self.still_in if self.allied(key, who)]
            enemies = [key for key in others if self.allied(key, others[0])]
            opposite = enemies[allies.index(who) % len(enemies)]
            others.sort(key=lambda key: key != opposite)
        return others

    def next_target(self, who: Key, last: Key) -> Key:
        """The `last` target again. If they are out, the next of their side, or else the first enemy."""
        if last != who and last in self.still_in:
            return last
        keys, targets = list(self._given), self.targets(who)
        from_last = keys[keys.index(last) :] + keys[: keys.index(last)]
        return next((key for key in from_last if key in targets and self.allied(key, last)), targets[0])

    @property
    def only_heroes_left(self) -> bool:
        """Whether nobody was given a side and only heroes remain, who would now turn on each other."""
        heroes_alone = len(self.still_in) > 1 and all(key in self._heroes for key in self.still_in)
        return heroes_alone and not any(self._given.values())
