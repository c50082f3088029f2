"""The changes of one game as a Markdown page for its players, which `print GAME handout` prints."""

import re
from collections.abc import Iterator
from itertools import groupby

from rulepress.check.stamps import changed_since_stamp, translations
from rulepress.game.text import find

from .change import Change, GameChanges
from .marks import MarkedLine
from .revision import Revision
from .telling import Teller

_MARKS = {"old": "~~", "new": "**", "both": ""}
_MARKUP = re.compile(
    r"[\\`*_\[\]<>{}|~#&=$^]|%(?=%)|(?<=%)%|:(?=:)|^[-+:!?]|(?:(?<=^\d)|(?<=^\d\d))[.)](?= )"
)


def errata_page(found: GameChanges, language: str) -> str:
    """The Markdown of one game's errata, in one language."""
    teller, game = Teller(found, language), found.game
    phrase = teller.narrator.phrase
    blocks = []
    changes = (change for change in found.changes if change.lang in (None, language))
    for kind, group in groupby(changes, key=lambda change: change.kind):
        if entries := [block for change in group for block in _entry(teller, change)]:
            blocks += [f"## {phrase(f'errata-{kind}')}", *entries]
    version = (
        None if found.old and found.old.manifest.version == game.manifest.version else game.manifest.version
    )
    title = phrase("errata-title", title=game.manifest.title, version=version)
    opening = phrase("errata-legend" if blocks else "errata-none")
    front_matter = f"---\ngame: {game.name}\nlang: {language}\n---"
    return "\n\n".join([front_matter, f"# {_escaped(title)}", opening, *blocks]) + "\n"


def lagging_notes(old: Revision, new: Revision, language: str) -> Iterator[str]:
    """Why errata in a translation may not tell its readers what has changed."""
    for name, book in new.books.items():
        if (
            name in old.books
            and find(language, book.game.languages)
            and not find(language, old.books[name].game.languages)
        ):
            yield f"{name}: the old revision is not in `{language}`, so these errata call all its text new."
        for page, original in translations(book.pages, book.game.languages[0]):
            if find(language, [page.language or ""]) and changed_since_stamp(page, original):
                yield f"{page.place.file} is behind its original, so these errata may miss a change."


def _entry(teller: Teller, change: Change) -> Iterator[str]:
    """Nothing for what players cannot see: an example with no title, or a change in another language."""
    told, phrase = teller.tell(change), teller.narrator.phrase
    title = _markdown(told.title)
    if change.change != "changed":
        yield f"### {title} ({phrase(f'errata-{change.change}')})"
    elif change.kind in ("example", "play"):
        yield from [f"- {title}"] if title else []
    elif told.lines or len(told.title) > 1:
        yield f"### {title}"
    if change.change != "removed":
        yield from map(_markdown, told.lines)


def _markdown(line: MarkedLine) -> str:
    return " ".join(f"{_MARKS[side]}{_escaped(text)}{_MARKS[side]}" for text, side in line if text)


def _escaped(text: str) -> str:
    """The author's words stay words, whatever they hold."""
    return _MARKUP.sub(r"\\\g<0>", text)
