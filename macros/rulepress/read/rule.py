"""A rule or a ruling: one normative text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from markdown_it.token import Token

from rulepress.game.text import fold, suggest

from .markdown.attributes import read_attributes
from .markdown.inline import LEFTOVER
from .problems import Place, Problems, error, quoted

RuleKind = Literal["rule", "ruling"]

_KINDS: dict[str, RuleKind] = {"rule": "rule", "regle": "rule", "ruling": "ruling", "arbitrage": "ruling"}
_ID = re.compile(r"[\w-]+")


@dataclass(eq=False)
class Rule:
    place: Place
    kind: RuleKind
    id: str
    title: str
    attributes: dict[str, str]
    tokens: list[Token] = field(default_factory=list)

    @property
    def sources(self) -> list[str]:
        return self.attributes.get("source", "").replace(",", " ").split()

    @property
    def parent(self) -> str | None:
        """The id of the rule that this ruling travels with."""
        return fold(self.attributes.get("for", "")) or None

    @property
    def when(self) -> str | None:
        return self.attributes.get("when")


def read_id(text: str, place: Place) -> str:
    if not _ID.fullmatch(text):
        raise error(place, f"{quoted(text)} cannot be an id; use letters, digits and hyphens")
    return fold(text)


def gather_rules(tokens: Sequence[Token], start: Place, problems: Problems) -> Iterator[Token]:
    """The same tokens, with each rule's own folded into one `rule` token."""
    opener: Token | None = None
    body: list[Token] = []
    for token in tokens:
        if token.type != "rule_marker":
            if opener:
                body.append(token)
            else:
                yield token
            continue
        place = place_of(token, start)
        if (
            opener
            and not token.info
            and token.level == opener.level
            and all(t.level >= token.level for t in body)
        ):
            yield from _fold_rule(opener, body, start, problems)
        elif opener:
            cause = "rules cannot be nested" if token.info else "this `:::` is indented unlike its rule"
            problems.error(
                place, f"{cause}; first close the rule of line {place_of(opener, start).line} with `:::`"
            )
            yield from _fold_rule(opener, body, start, problems)
        elif not token.info:
            problems.error(place, "this `:::` closes no rule; remove it, or open the rule with `::: rule ID`")
        opener, body = token if token.info else None, []
    if opener:
        problems.error(place_of(opener, start), "this rule is never closed; end it with a line of `:::`")
        yield from _fold_rule(opener, body, start, problems)


def place_of(token: Token, start: Place) -> Place:
    return start.down(token.map[0] if token.map else 0)


def _fold_rule(opener: Token, body: list[Token], start: Place, problems: Problems) -> Iterator[Token]:
    rule = None
    with problems.gathering():
        rule = _read_heading(opener.info, place_of(opener, start))
    if rule is None:
        yield from body
        return
    if not body:
        problems.error(rule.place, "this rule has no text; write it between the `:::` lines")
    rule.tokens = body
    yield Token("rule", "", 0, map=opener.map, meta={"rule": rule}, block=True)


def _read_heading(text: str, place: Place) -> Rule:
    word, *rest = text.split(maxsplit=1)
    if fold(word) not in _KINDS:
        raise error(place, f"unknown block {quoted(word)}; {suggest(word, ['rule', 'ruling'])}")
    kind = _KINDS[fold(word)]
    known = ("source", "when", "for") if kind == "ruling" else ("source", "when")
    bare, attributes = read_attributes("".join(rest), known, place)
    if len(bare) not in (1, 2):
        raise error(
            place, f'a {kind} takes an id, then a title in quotes; write `::: {kind} some-id "Its title"`'
        )
    if leftover := LEFTOVER.search(text):
        raise error(place, f"`{leftover[0]}` is not read in a title; move it into the text of the {kind}")
    return Rule(place, kind, read_id(bare[0], place), "".join(bare[1:]), attributes)
