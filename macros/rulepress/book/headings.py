"""A page's headings, and the anchors that they answer to."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from markdown_it.token import Token

from rulepress.game.text import fold, slug
from rulepress.problems import Place, Problems

from .markdown.meta import syntax_of


class Heading(NamedTuple):
    """One of a page's headings, with the anchor that links reach it by."""

    level: int
    text: str
    anchor: str
    line: int


class Anchors:
    """Gives each heading an anchor that is not among those `taken`, and adds it to them."""

    def __init__(self, taken: set[str], problems: Problems) -> None:
        self.taken, self.problems = taken, problems
        self._repeats: Counter[str] = Counter()
        self._aliases: list[tuple[str, Token]] = []

    def heading(self, opener: Token, inline: Token, place: Place) -> Heading:
        text = plain_text(inline.children or ())
        anchor = stem = slug(text)
        while anchor in self.taken:
            self._repeats[stem] += 1
            anchor = f"{stem}-{self._repeats[stem] + 1}"
        if anchor != stem:
            self._aliases.append((f"{stem}-{self._repeats[stem]}", opener))  # GitHub counts from 1
        if braces := syntax_of(opener).get("braces"):
            self._aliases.append(
                (slug(f"{text} {braces}"), opener)
            )  # links that were shared may still have this one
        if (chosen := str(opener.attrs.pop("id", ""))) in self.taken:
            self.problems.warning(place, "duplicate", f"the anchor `{chosen}` is taken above; choose another")
        elif chosen:
            self._aliases.append((anchor, opener))
            anchor = chosen
        syntax_of(opener)["anchor"] = anchor
        self.taken.add(anchor)
        return Heading(int(opener.tag[1]), text, anchor, place.line)

    def add_aliases(self) -> None:
        """Give headings the other anchors that other tools would, where these are free. Call it last."""
        for alias, opener in self._aliases:
            if alias not in self.taken:
                self.taken.add(alias)
                syntax_of(opener).setdefault("aliases", []).append(alias)


def anchor_letters(anchor: str) -> str:
    """An anchor without the punctuation that tools differ on: our `player-s-kit` is their `players-kit`."""
    return re.sub(r"[^\w^]", "", fold(anchor))


def plain_text(tokens: Iterable[Token]) -> str:
    """The words of inline tokens, less their macros."""
    return "".join(map(token_text, tokens)).strip()


def token_text(token: Token) -> str:
    """The words of one of them."""
    if token.type in ("text", "code_inline", "claim", "informal_link"):
        return token.content
    return " " if token.type.endswith("break") else ""
