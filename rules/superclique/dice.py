"""The arithmetic of the game. Play and the odds both go through these functions."""

from collections.abc import Iterable


def is_effect(face: int) -> bool:
    return face > 3


def earns_a_die(face: int) -> bool:
    return face == 6


def effects(faces: Iterable[int]) -> int:
    return sum(map(is_effect, faces))


def damage(attack: int, defence: int) -> int:
    return max(attack - defence, 0)
