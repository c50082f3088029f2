"""An adventure as a Markdown page: examples that pass `check`, and a comment that holds it all."""

import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from rulepress.load.example import example_from
from rulepress.play.replay import Replay, replay
from rulepress.play.transcript import as_example_block, as_yaml

from .context import Context
from .data import Data, located_fields, tidied
from .links import fragment
from .records import SceneRecord, facts_of, spelt_out
from .scene import Scene

_OPENING = re.compile(r" *(`{3,}|~{3,}) *(?:example|ya?ml)?\s*", re.IGNORECASE)
_COMMENT = re.compile(r"<!-- rulepress ([0-9a-f]{8}) (v\d+=[\w-]+) -->")


class ExampleBlock(NamedTuple):
    """The YAML of an example, and the line of the page at which it starts."""

    text: str
    line: int


def blocks_in(page: str) -> list[ExampleBlock]:
    """The example blocks of a page."""
    lines = page.split("\n")
    blocks, number = [], 0
    while number < len(lines):
        opening, number = _OPENING.fullmatch(lines[number]), number + 1
        if opening:
            closings = (n for n in range(number, len(lines)) if lines[n].strip().startswith(opening[1]))
            end = next(closings, len(lines))
            blocks.append(ExampleBlock("\n".join(lines[number:end]), number + 1))
            number = end + 1
    return blocks


def link_in(page: str) -> str | None:
    """The adventure that a page was saved with, unless someone has edited its examples since."""
    found = _COMMENT.search(page)
    return found[2] if found and found[1] == _checksum(page) else None


def as_page(context: Context, scene: Scene, title: str) -> str:
    """A scene that today's rules would play otherwise is told in words, since no example can show it."""
    scenes = "\n\n".join(_scenes(context, scene.so_far))
    whole = fragment(context, "adventure", spelt_out(scene.state))
    comment = f"<!-- rulepress {_checksum(scenes)} {whole} -->"
    return f"---\ngame: {context.game.name}\n---\n\n# {_escaped(title)}\n\n{scenes}\n\n{comment}\n"


def _scenes(context: Context, scenes: Sequence[Scene]) -> Iterator[str]:
    before: Replay | None = None
    for scene in scenes:
        if not (record := scene.record):
            continue
        scenario = tidied(scene.as_in(record).scenario)
        own = {"id": f"played-{scene.state['id']}-{scene.index + 1}"}
        goes_on = before if before and (before.log.carried or before.log.kept) else None
        for earlier in dict.fromkeys([goes_on, None]):
            keys = own | ({"after": earlier.example.id} if earlier else {})
            example = example_from(located_fields(keys | scenario))
            if _agrees(played := replay(context.game, example, Random(0), earlier), record):
                yield as_example_block(played)
                before = played if played.finished else before
                break
        else:
            yield _in_words(context, scene, record, scenario)


def _agrees(played: Replay, record: SceneRecord) -> bool:
    if played.log.chances or not (played.finished or (played.refusal and record.story)):
        return False
    facts = facts_of(played, record.language)
    return bool(facts) == bool(record.facts) and all(
        facts.get(path, value) == value for path, value in record.facts.items()
    )


def _in_words(context: Context, scene: Scene, record: SceneRecord, scenario: Data) -> str:
    """With its moves and dice in a comment, which is neither checked nor printed."""
    phrase = context.narrator.phrase
    heading = scene.title(context.narrator) or phrase("table-scene", number=scene.index + 1)
    parts = [f"## {_escaped(heading)}", f"*{phrase('table-older-rules')}*"]
    for number, lines in groupby(record.story, lambda line: line[0]):
        parts += [f"**{phrase('round', number=number)}**"] if number else []
        parts.append(" ".join(_escaped(told) for _, told in lines))
    text = as_yaml(scenario | ({"expect": record.facts} if record.facts else {}))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n\n".join([*parts, f"<!--\n{fence}yaml\n{text.replace('-->', '-- >')}{fence}\n-->"])


def _escaped(text: str) -> str:
    return re.sub(r"([^\w\s,.'’·:!?-]|_)", r"\\\1", " ".join(text.split()))


def _checksum(page: str) -> str:
    return f"{zlib.crc32(' '.join(w for block in blocks_in(page) for w in block.text.split()).encode()):08x}"
