"""An Obsidian vault: its settings, what its usual plugins would show, and notes that make up other notes."""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from rulepress.game.text import fold
from rulepress.load.nodes import Fields, Items, Scalar

from ..contents import branches
from ..page import DRAFTS
from .folder import BroughtBook, front_matter_and_body, page_name

_TAG = r"#[^\W\d][\w/-]*"
_TAG_LINE = re.compile(rf"^(?:{_TAG}[ \t]*)+$", re.MULTILINE)
_OWN_FIELD = re.compile(r"`= ?this\.(file\.name|[\w-]+) ?`")
_DICE_ROLLER = re.compile(r"`dice: ?([^`\n]+)`|(?<=\|) *dice: ?(\d*d[\d%]+)")
_LIST_OF_TAG = re.compile(
    rf"^```dataview\s+list\s+from\s+({_TAG})\s+(?:sort\s+file\.name(?:\s+asc)?\s+)?```",
    re.MULTILINE | re.IGNORECASE,
)
_OWN_TEXT = re.compile(r"^(?!#|.*!\[\[).*\w", re.MULTILINE)
_FEWEST_IN_A_CHAPTER = 3  # whole notes, for the one that embeds them to count as their place in the book


def read_vault(book: BroughtBook, settings: Path) -> None:
    """`settings` is the vault's `.obsidian` folder."""
    book.line_breaks = not _setting(settings / "app.json", "strictLineBreaks")
    if book.line_breaks:
        book.notes.append("Set `line_breaks: true`, so that each new line is kept, as in Obsidian.")
    if templates := str(_setting(settings / "templates.json", "folder") or "").strip("/"):
        for name in list(book.pages):
            if (book.folder / name).is_relative_to(settings.parent / templates):
                book.pages[f"{DRAFTS}/{name}"] = book.remove(name)
    fields = {name: book.parsed(name, front_matter_alone=True).front_matter for name in book.pages}
    tagged = _by_tag(book, fields)
    for name in book.pages:
        book.pages[name] = _LIST_OF_TAG.sub(partial(_list_of, tagged), book.pages[name])
        note = posixpath.basename(page_name(name))
        book.rewrite(name, partial(_as_shown, note, fields[name]))
        body = front_matter_and_body(book.pages[name])[1].lstrip()
        if fold(body.partition("\n")[0]) == fold(f"## {note}") and "\n# " not in body:
            book.raise_headings(name)  # or its title would be shown twice
    _print_once(book)


def _setting(file: Path, key: str) -> Any:
    with suppress(OSError, ValueError, AttributeError):
        return json.loads(file.read_bytes()).get(key)
    return None


def _by_tag(book: BroughtBook, fields: Mapping[str, Fields]) -> dict[str, list[str]]:
    """The names of the public notes under each tag. `#Asset/Path` is also under `#Asset`."""
    tagged = defaultdict(list)
    for name in (name for name in book.pages if not book.parsed(name, front_matter_alone=True).is_draft):
        listed = fields[name].get("tags")
        nodes = listed.items if isinstance(listed, Items) else [listed]
        tags = [
            tag for node in nodes if isinstance(node, Scalar) for tag in re.findall(r"[\w/-]+", node.text)
        ]
        body = _LIST_OF_TAG.sub("", front_matter_and_body(book.pages[name])[1])
        tags += [tag[1:] for tag in re.findall(rf"(?<!\S){_TAG}", body)]
        for branch in {branch for tag in tags for branch in branches(fold(tag))}:
            tagged[branch].append(page_name(name))
    return tagged


def _list_of(tagged: Mapping[str, list[str]], query: re.Match[str]) -> str:
    """What Dataview shows for `list from #tag`."""
    names = sorted(tagged.get(fold(query[1][1:]), ()), key=lambda name: fold(posixpath.basename(name)))
    return "\n".join(f"- [[{name}|{posixpath.basename(name)}]]" for name in names)


def _as_shown(note: str, fields: Fields, text: str) -> str:
    """A note's text as Dataview and Dice Roller show it, with its lines of tags made comments."""

    def own_field(found: re.Match[str]) -> str:
        node = fields.get(found[1])
        return note if found[1] == "file.name" else node.text if isinstance(node, Scalar) else found[0]

    text = _DICE_ROLLER.sub(lambda roll: _rolled(roll[1] or roll[2]), _OWN_FIELD.sub(own_field, text))
    return _TAG_LINE.sub(lambda tags: tags[0] if "%%" in text else f"%% {tags[0]} %%", text)


def _rolled(roll: str) -> str:
    """Dice as they are written, or a link to the table that is rolled on."""
    table = re.search(r"\[\[([^\[\]#|]+)(#[^\[\]|]+)?\]\]", roll)
    return f"[[{table[1]}{table[2] or ''}|{table[1]}]]" if table else roll.partition("|")[0]


def _print_once(book: BroughtBook) -> None:
    """Keep off paper the notes that a chapter is put together from. The book has them in that chapter."""
    by_name = defaultdict(list)
    for name in book.pages:
        for spelling in {page_name(name), posixpath.basename(page_name(name))}:
            by_name[fold(spelling)].append(name)
    chapters = {}
    for name in (name for name, text in book.pages.items() if "![[" in text):
        page, folder = book.parsed(name), posixpath.dirname(name)
        notes = {
            min(found, key=lambda other: posixpath.dirname(other) != folder)
            for link in page.links
            if link.embeds and link.in_paragraph and (found := by_name.get(fold(link.address)))
        }
        if len(notes) >= _FEWEST_IN_A_CHAPTER and page.printed and not page.is_draft:
            chapters[name] = notes - {name}
    # A note that does nothing but string chapters together would make the whole book one chapter.
    omnibuses = {
        name
        for name, notes in chapters.items()
        if len(notes & chapters.keys()) > len(notes) / 2 and not _OWN_TEXT.search(book.pages[name])
    }
    unprinted = omnibuses.union(*(notes for name, notes in chapters.items() if name not in omnibuses))
    for name in unprinted:
        book.set_front_matter(name, "print", False)
    if unprinted:
        book.notes.append(
            f"Set `print: false` on {len(unprinted)} notes whose text is printed in other notes."
        )
