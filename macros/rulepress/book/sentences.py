"""What a page's notes say: the examples in its sentences, and the marks of its outcomes."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from markdown_it.token import Token

from rulepress.game.text import suggest
from rulepress.load.example import Example, example_from
from rulepress.load.nodes import as_fields, as_node
from rulepress.load.shapes.scalars import flag
from rulepress.problems import Place, error, quoted

from .headings import plain_text
from .markdown.attributes import read_attributes

_EXPECTED = ("outcome", "result")
_OF_OUTCOMES = ("outcome", "flag", "if")


class OutcomeMark(NamedTuple):
    """`{outcome=critical if="…"}`, or a `flag`."""

    place: Place
    name: str
    condition: str
    is_flag: bool


def noted_tokens(tokens: Sequence[Token], opener: int) -> Sequence[Token]:
    """The tokens of the words that a note is about. One that stands alone has none."""
    depth = 0
    for at in range(opener, len(tokens)):
        if not (depth := depth + tokens[at].nesting):
            break
    return tokens[opener + 1 : at]


def read_note(token: Token, words: Sequence[Token], place: Place) -> Example | OutcomeMark | None:
    """What a note says of its words; nothing for `checked=no`. Raises a problem if it is wrongly written."""
    bare, given = read_attributes(
        token.info, ("play", "checked", *_EXPECTED, *_OF_OUTCOMES), place, takes_others=True
    )
    if bare:
        raise error(place, "attribute", f"{quoted(bare[0])} has no name; put a value with spaces in quotes")
    if "play" in given and token.nesting:
        return _sentence(given, plain_text(words), place)
    known = ("checked",) if "checked" in given else _OF_OUTCOMES
    for name in (name for name in given if name not in known):
        remedy = "an example also needs `play=`" if name in ("result", "dice") else suggest(name, known)
        raise error(place, "attribute", f"unknown attribute {quoted(name)}; {remedy}")
    if "checked" in given:
        if flag(given["checked"]) is not False:
            raise error(place, "attribute", "`checked` only turns a check off; write `checked=no`")
        return None
    name = given.get("outcome") or given.get("flag", "")
    if not name or ("flag" in given and ("outcome" in given or not given.get("if"))):
        remedy = 'write `{outcome=hit}`, `{outcome=critical if="…"}` or `{flag=match if="…"}`'
        raise error(place, "attribute", f"cannot read this mark; {remedy}")
    return OutcomeMark(place, name, given.get("if", ""), "flag" in given)


def _sentence(given: dict[str, str], words: str, place: Place) -> Example:
    expected = {key: given.pop(key) for key in _EXPECTED if key in given}
    if "expect" in given:
        raise error(place, "attribute", "a sentence takes no `expect`; write `outcome=` or `result=`")
    if not expected:
        raise error(place, "no-expectation", "this example checks nothing; add `outcome=` or `result=`")
    data = {**given, "expect": expected}
    source = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in data.items())
    return replace(example_from(as_fields(as_node(data, place), "an example")), source=source, words=words)
