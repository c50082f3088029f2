"""Embeds, such as `![[Page#Heading]]`: the text that each shows, which must not loop or be too big."""

from collections.abc import Sequence

from rulepress.book.blocks import section
from rulepress.book.cutting import every_token
from rulepress.book.finds import finds_of
from rulepress.book.page import Page
from rulepress.book.prose import Link
from rulepress.load.nodes import MAX_DEPTH
from rulepress.problems import InputError, error, quoted

from .checked import Checked, Excerpt, rule_anchor

MAX_EMBEDDED = 2_000_000  # characters in one page

_WEIGHT_OF_MARKUP = 10  # of a token, so that an embed of nothing counts too


def excerpt(page: Page, anchor: str) -> Excerpt | None:
    """What a page has under an anchor, or all of it. `None` if the anchor is of no section, block or rule."""
    notes = (at for at, token in enumerate(page.tokens) if token.type == "footnote_block_open")
    text = [token for token in page.tokens[: next(notes, None)] if token.type != "front_matter"]
    if not anchor:
        return Excerpt(page, text, is_whole=True)
    rule = [
        token for token in text if token.type == "rule" and rule_anchor(finds_of(token)["rule"].id) == anchor
    ]
    tokens = page.blocks[anchor].tokens if anchor in page.blocks else rule or section(text, anchor)
    return Excerpt(page, tokens, is_whole=False) if tokens else None


def check_embeds(checked: Checked, pages: Sequence[Page]) -> None:
    """Report the embeds that loop or are too big, and take them out of `checked`."""
    sizes: dict[Link, int] = {}

    def size(link: Link, within: tuple[Link, ...]) -> int:
        if link in within:
            cause = f"{quoted(link.address)} is embedded inside its own text, which would never end"
            raise error(link.place, "limit", f"{cause}; remove the `!` to link to it")
        if len(within) >= MAX_DEPTH:
            cause = f"embeds are over the limit of nesting {MAX_DEPTH} deep"
            raise error(within[0].place, "limit", f"{cause}; link to some of them")
        if link not in sizes:
            tokens = list(every_token(checked.excerpts[link].tokens))
            inner = (
                finds_of(token)["link"] for token in tokens if finds_of(token).get("link") in checked.excerpts
            )
            own = sum(len(token.content) + _WEIGHT_OF_MARKUP for token in tokens if not token.children)
            sizes[link] = own + sum(size(other, (*within, link)) for other in inner)
        return sizes[link]

    for page in pages:
        total = 0
        for link in (link for link in page.links if link in checked.excerpts):
            try:
                if (total := total + size(link, ())) > MAX_EMBEDDED:
                    cause = f"what this page embeds is over the limit of {MAX_EMBEDDED:,} characters"
                    raise error(link.place, "limit", f"{cause}; link to some of it")
            except InputError as failure:
                checked.problems.add(failure.problems)
                del checked.excerpts[link]
                link.embeds = False
