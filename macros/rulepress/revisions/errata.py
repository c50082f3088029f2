"""The changes of one game as a Markdown page for its players, which `print GAME handout` prints."""

import re
from collections.abc import Iterator
from itertools import groupby, repeat
from operator import itemgetter

from rulepress.check.stamps import changed_since_stamp, translations
from rulepress.game.text import find

from .change import Change, GameChanges
from .marks import MarkedLine
from .revision import Revision
from .secrets import Secrets
from .telling import Teller, Told

_WORDED_KEYS = ("title", "tagline", "credits", "authors", "publisher", "licence")  # of game.yml
_MARKS = {"old": "~~", "new": "**", "both": ""}
_MARKUP = re.compile(
    r"[\\`*_\[\]<>{}|~#&=$^]|%(?=%)|(?<=%)%|:(?=:)|^[-+:!?]|(?:(?<=^\d)|(?<=^\d\d))[.)](?= )"
)


def errata_page(found: GameChanges, language: str, secrets: Secrets) -> str:
    """The Markdown of one game's errata, in one language. It quotes none of these secrets."""
    teller, game = Teller(found, language), found.game
    phrase = teller.narrator.phrase
    blocks = []
    changes = (change for change in found.changes if change.lang in (None, language))
    told = (change for change in changes if change.kind != "play" or change.change == "changed")
    for kind, group in groupby(told, key=lambda change: change.kind):
        entries = [block for change in group for block in _entry(teller, change, secrets)]
        if kind == "play":
            entries = [phrase("errata-play-note")]
        blocks += [f"## {phrase(f'errata-{kind}')}", *entries] if entries else []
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


def _entry(teller: Teller, change: Change, secrets: Secrets) -> Iterator[str]:
    """Nothing for what players cannot see: an example with no title, or a change in another language."""
    told, phrase = teller.tell(change), teller.narrator.phrase
    is_old = change.change == "removed" or change.kind == "example"
    if is_old and secrets.are_in(" ".join(text for text, _ in told.title)):
        return
    told = told._replace(title=secrets.kept_from(told.title), lines=list(map(secrets.kept_from, told.lines)))
    title = _markdown(told.title, teller)
    if change.kind == "book":
        own_labels = f"{teller.narrator.language}/words.yml: labels."
        if change.change == "changed" and (
            change.id in _WORDED_KEYS or change.id.startswith(("character.", own_labels))
        ):
            yield from (f"- {_markdown(line, teller)}" for line in told.lines if _is_marked(line))
    elif change.kind == "example":
        yield from [f"- {title}"] if title else []
    elif change.change == "changed":
        for heading, lines in _by_heading(told) or [("", [])] * _is_marked(told.title):
            yield f"### {title} › {_escaped(heading)}" if heading else f"### {title}"
            yield from (_markdown(line, teller) for line in lines)
    else:
        yield f"### {title} ({phrase(f'errata-{change.change}')})"
        lines = told.lines if change.change == "added" else []
        yield from (_markdown(line, teller) for line in lines if any(text for text, _ in line))


def _by_heading(told: Told) -> list[tuple[str, list[MarkedLine]]]:
    """Each run of lines that has a change, after the heading above it, unless that is the title."""
    title = " ".join(text for text, side in told.title if side != "old")
    placed = zip(told.headings or repeat(""), told.lines, strict=False)
    runs = [(heading, [line for _, line in run if line]) for heading, run in groupby(placed, itemgetter(0))]
    return [
        ("" if heading == title else heading, lines) for heading, lines in runs if any(map(_is_marked, lines))
    ]


def _is_marked(line: MarkedLine) -> bool:
    return any(side != "both" for _, side in line)


def _markdown(line: MarkedLine, teller: Teller) -> str:
    return " ".join(
        f"*{teller.narrator.phrase('errata-form')}*"
        if side == "form"
        else f"{_MARKS[side]}{_escaped(text)}{_MARKS[side]}"
        for text, side in line
        if text or side == "form"
    )


def _escaped(text: str) -> str:
    """The author's words stay words, whatever they hold."""
    return _MARKUP.sub(r"\\\g<0>", text)
