"""What happened in a scene, written down as it is played so that no later rules can change it.

A state holds each record as one compressed string, since a tap reads none but the last.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from rulepress.play.narration import Narrator, Person
from rulepress.play.replay import Replay
from rulepress.play.transcript import leaves
from rulepress.play.values import plain

from .carrying import as_json
from .data import Data
from .links import compress, decompress
from .opening import CannotOpen
from .undo import portable


class SceneRecord(NamedTuple):
    """One scene as it was played, told in the `language` of its players."""

    language: str
    rounds: int
    names: dict[str, str]  # of the cast, by key
    settings: dict[str, str]  # the game's, as they then were
    facts: dict[str, Data]  # its outcome, as `expect` would give it; none if it was refused
    story: list[tuple[int, str]]  # each step's round, or 0, and its sentence
    kept: dict[str, Data] | None  # what it hands on, by folded key; `None` if that is not plain data
    former: str = ""  # how it first ended, where an earlier release let new rules retell it

    @property
    def ending(self) -> str:
        return self.story[-1][1] if self.story else ""

    @property
    def packed(self) -> str:
        return compress(self._asdict())


def record_of(played: Replay, rounds: int, narrator: Narrator) -> SceneRecord:
    """The record of a playing. One that is not finished hands nothing on."""
    cast, language = played.context.cast, narrator.language
    return SceneRecord(
        language=language,
        rounds=rounds,
        names={str(key): str(Person(each, language)) for key, each in cast.items()},
        settings={name: str(value) for name, value in played.game.in_force().items()},
        facts=facts_of(played, language),
        story=story_of(played, narrator),
        kept=kept_by(played),
    )


def facts_of(played: Replay, language: str) -> dict[str, Data]:
    """Its outcome as `expect` would give it, or nothing if it has none."""
    return dict(leaves(plain(played.outcome, language))) if played.finished else {}


@lru_cache(maxsize=8)
def story_of(played: Replay, narrator: Narrator) -> list[tuple[int, str]]:
    """Each step's round, or 0, and its sentence."""
    return [(step.round or 0, narrator.tell(step, played.context.cast)) for step in played.steps]


def kept_by(played: Replay) -> dict[str, Data] | None:
    """What a playing hands on, as a record holds it."""
    kept: Mapping[str, object] = played.log.kept if played.finished else {}
    with suppress(TypeError):
        return {who: as_json(each) for who, each in kept.items()}
    return None


@lru_cache(maxsize=256)
def can_hand_on(records: tuple[str | None, ...]) -> list[bool]:
    """Whether each scene has a record that says what it hands on."""
    return [bool(each and unpacked(each).kept is not None) for each in records]


def spelt_out(state: Data) -> Data:
    """An adventure for a link, which is shorter if its records are compressed together and not one by one."""
    return portable(state) | {"records": [each and decompress(each) for each in state["records"]]}


@lru_cache(maxsize=256)
def unpacked(packed: str) -> SceneRecord:
    """The record that a state holds. Raises `CannotOpen` if it is damaged."""
    match data := decompress(packed):
        case {
            "language": str(),
            "rounds": int(),
            "names": dict(),
            "settings": dict(),
            "facts": dict(),
            "story": list(story),
            "kept": dict() | None,
            "former": str(),
        } if all(isinstance(line, list) and list(map(type, line)) == [int, str] for line in story):
            return SceneRecord(**{key: data[key] for key in SceneRecord._fields})._replace(
                story=list(map(tuple, story))
            )
    raise CannotOpen("open-broken-link")
