"""An example: the toolkit's own keys, and the scenario that is left for the game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulepress.game import Text
from rulepress.game.text import fold
from rulepress.problems import InputError, Place, Problems, error, quoted, start_of

from .comments import has_comments, public_fields, public_yaml
from .files import read_text
from .nodes import Fields, Node, as_fields
from .shapes import ShapeContext, read_as
from .yaml import parse_yaml

TOOLKIT_KEYS = (
    "id",
    "title",
    "captions",
    "hidden",
    "play",
    "after",
    "settings",
    "expect",
    "refused",
    "audience",
)

_ID = re.compile(r"[\w-]+")
_ID_LINE = re.compile(r"^id *: *([\w-]+)", re.MULTILINE | re.IGNORECASE)
_FENCED = re.compile(r"(\s*+(`{3,}+|~{3,}+)[^\n]*+\n)(.*\n)\2", re.DOTALL)


@dataclass(frozen=True, kw_only=True)
class Options:
    """The keys of an example that belong to the toolkit and not to the game."""

    id: str | None = None
    title: Text | None = None
    captions: Mapping[str, Text] = field(default_factory=dict)
    hidden: bool = False
    play: str | None = None
    after: Node | None = None  # unless the scenario has a field of that name
    settings: Node | None = None
    expect: Node | None = None
    refused: str | None = None
    audience: Node | None = None  # unless the scenario has a field of that name


@dataclass(eq=False)
class Example:
    """An example as written. `fields` is `None` if its YAML cannot be read, which is reported already."""

    place: Place
    source: str
    id: str | None = None
    options: Options = field(default_factory=Options)
    fields: Fields | None = None
    folder: Path | None = None  # of a lone page or scenario, whose cast may name the files there
    words: str | None = None  # of the sentence that it is, if it has no fence
    language: str | None = None  # of those words
    is_claimed: bool = False  # so that it need expect nothing
    number: int = 0  # in its page, from 1


def read_id(text: str, place: Place) -> str:
    """The folded id of a rule or an example."""
    if not _ID.fullmatch(text):
        raise error(place, "bad-value", f"{quoted(text)} cannot be an id; use letters, digits and hyphens")
    return fold(text)


def read_scenario(path: Path, problems: Problems) -> Example:
    """An example in a file of its own, with or without the fence that it was copied with."""
    text, start = read_text(path, problems), start_of(path)
    if fenced := _FENCED.fullmatch(text.rstrip()):
        example = read_example(fenced[3], start, start.down(fenced[1].count("\n")), problems)
    else:
        example = read_example(text, start, start, problems)
    example.folder = path.parent
    return example


def read_example(source: str, place: Place, first_line: Place, problems: Problems) -> Example:
    """An example from its YAML. `place` is its fence, and `first_line` the line after."""
    try:
        fields = as_fields(parse_yaml(source, first_line), "an example")
        if has_comments(source):
            fields = public_fields(fields, problems)
        return replace(example_from(fields), place=place, source=public_yaml(source))
    except InputError as failure:
        problems.add(failure.problems)
        # Keeping the id spares a second error at each claim about this example.
        found = _ID_LINE.search(source)
        return Example(place, source, fold(found[1]) if found else None)


def example_from(fields: Fields) -> Example:
    """An example from YAML that is already parsed."""
    own = Fields(fields.place, {key: fields.entries[key] for key in TOOLKIT_KEYS if key in fields.entries})
    options = read_as(Options, own, "the example", ShapeContext())
    name = read_id(options.id, fields.place_of("id")) if options.id else None
    return Example(fields.place, "", name, options, fields)
