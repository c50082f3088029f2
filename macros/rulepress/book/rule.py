"""A rule or a ruling: one normative text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from markdown_it.token import Token

from rulepress.game.text import fold, suggest
from rulepress.load.example import read_id
from rulepress.load.shapes.scalars import flag
from rulepress.problems import Place, Problems, error, quoted

from .markdown.attributes import read_attributes
from .markdown.inline import LEFTOVER
from .markdown.markers import RULE_KINDS, RuleKind

_ATTRIBUTES = ("source", "when", "played", "card", "reference", "also", "roll")


@dataclass(eq=False)
class Rule:
    """A `::: rule` or `::: ruling` block of a page."""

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

    @property
    def played(self) -> bool:
        """Whether the engine plays it, so that some example should cite it."""
        return self._is_on("played")

    @property
    def played_in(self) -> str | None:
        """The id of the rule whose steps play this one too."""
        value = self.attributes.get("played", "yes")
        return fold(value) if flag(value) is None else None

    @property
    def on_card(self) -> bool:
        return self._is_on("card")

    @property
    def on_reference(self) -> bool:
        """Whether it is on the printed reference. The site's has every rule."""
        return self._is_on("reference")

    @property
    def also(self) -> list[str]:
        """Other words that search finds it by, in its own language."""
        return list(filter(None, map(str.strip, re.split("[,，、]", self.attributes.get("also", "")))))

    @property
    def formula(self) -> str | None:
        """What it rolls, if it does."""
        return self.attributes.get("roll")

    @property
    def names(self) -> dict[str, str]:
        """The inputs and the named dice of its formula."""
        return {name: text for name, text in self.attributes.items() if name not in (*_ATTRIBUTES, "for")}

    def _is_on(self, attribute: str) -> bool:
        return flag(self.attributes.get(attribute, "yes")) is not False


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
                place,
                "rule-block",
                f"{cause}; first close the rule of line {place_of(opener, start).line} with `:::`",
            )
            yield from _fold_rule(opener, body, start, problems)
        elif not token.info:
            problems.error(
                place,
                "rule-block",
                "this `:::` closes no rule or box; remove it, or open one with `::: rule ID` or `::: note`",
            )
        opener, body = token if token.info else None, []
    if opener:
        problems.error(
            place_of(opener, start), "unclosed", "this rule is never closed; end it with a line of `:::`"
        )
        yield from _fold_rule(opener, body, start, problems)


def place_of(token: Token, start: Place) -> Place:
    """The line that a block's token starts at."""
    return start.down(token.map[0] if token.map else 0)


def _fold_rule(opener: Token, body: list[Token], start: Place, problems: Problems) -> Iterator[Token]:
    rule = None
    with problems.gathering():
        rule = _read_heading(opener.info, place_of(opener, start))
    if rule is None:
        yield from body
        return
    if not body:
        problems.error(rule.place, "rule-block", "this rule has no text; write it between the `:::` lines")
    rule.tokens = body
    yield Token("rule", "", 0, map=opener.map, meta={"rule": rule}, block=True)


def _read_heading(text: str, place: Place) -> Rule:
    word, *rest = text.split(maxsplit=1)
    if fold(word) not in RULE_KINDS:
        raise error(place, "rule-block", f"unknown block {quoted(word)}; {suggest(word, ['rule', 'ruling'])}")
    kind = RULE_KINDS[fold(word)]
    known = (*_ATTRIBUTES, "for") if kind == "ruling" else _ATTRIBUTES
    rolls = bool(re.search(r"(?i)\sroll\s*=", text))
    bare, attributes = read_attributes("".join(rest), known, place, takes_others=rolls)
    for name in ("card", "reference"):
        if flag(value := attributes.get(name, "yes")) is None:
            raise error(place, "attribute", f"`{name}` cannot be {quoted(value)}; write yes or no")
    if len(bare) not in (1, 2):
        raise error(
            place,
            "rule-block",
            f'a {kind} takes an id, then a title in quotes; write `::: {kind} some-id "Its title"`',
        )
    if leftover := LEFTOVER.search(text):
        raise error(
            place, "unchecked", f"`{leftover[0]}` is not read in a title; move it into the text of the {kind}"
        )
    return Rule(place, kind, read_id(bare[0], place), "".join(bare[1:]), attributes)
