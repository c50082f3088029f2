"""An Obsidian vault: its settings, what its usual plugins would show, and notes that make up other notes."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import ClassVar

from rulepress.game.text import fold

from ...contents import branches
from ..brought import BroughtBook, page_name
from ..text import front_matter_and_body
from ..values import Values, read_values, yaml_values
from .tool import Reasons, Tool, searching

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
_FEWEST_THAT_LINK = 3  # notes, for a folder with no settings to count as a vault
_PUBLISHING_KEYS = ("publish", "dg-publish")  # of Obsidian Publish and Digital Garden
_FIELD = r"(?:\*\*)?([^\W\d][\w -]{0,40}?)(?:\*\*)?::(?!:)"


class Obsidian(Tool):
    """A vault, with Dataview and Dice Roller."""

    name = "Obsidian"
    marks = r"\.obsidian"
    hiding = ""
    is_site = False
    rewrites: ClassVar = {
        rf"(?<!\[)\[{_FIELD} *((?:[^\[\]\n]|\[\[[^\[\]\n]*\]\])*)\](?!\()": r"**\1:** \2",
        rf"\({_FIELD} *([^()\n]*)\)": r"\2",
        rf"^([ \t>]*(?:[-*] )?){_FIELD}(?: +|$|(?=\d|\[\[))(.*?) *$": r"\1**\2:** \3  ",
    }

    def __init__(self, top: Path, mark: str = ".obsidian") -> None:
        super().__init__(top, mark)

    @classmethod
    def wrote(cls, book: BroughtBook) -> bool:
        """A vault is often shared without its settings. Many of its notes link to others by name."""
        notes = [name for name, text in book.pages.items() if "[[" in text]
        linking = sum(any(link.by_name for link in book.parsed(name).links) for name in notes)
        return linking >= max(_FEWEST_THAT_LINK, len(book.pages) / 4)

    @property
    def settings_file(self) -> Path | None:
        return file if (file := self.mark / "app.json").is_file() else None

    @property
    def roots(self) -> list[Path]:
        return [self.top]

    def kept_back(self, book: BroughtBook) -> Reasons:
        notes = {name: path for name, path in self.paths(book).items() if name in book.pages}
        templates = [
            _plugin(self.mark, "templates.json")["folder"].text,
            _plugin(self.mark, "plugins/templater-obsidian/data.json")["templates_folder"].text,
        ]
        yield "they are templates", searching(notes, _starting_with(templates))
        yield (
            "Obsidian Publish excludes them",
            searching(self.paths(book), _starting_with(_plugin(self.mark, "publish.json")["excluded"].texts)),
        )
        filters = self.settings["userIgnoreFilters"].texts
        expressions = [text[1:-1] for text in filters if text[0] == text[-1] == "/" and text[2:]]
        yield "the vault excludes them", searching(notes, [*expressions, *_starting_with(filters)])

    def rewrite(self, book: BroughtBook) -> None:
        if not self.settings["strictLineBreaks"].flag:
            book.facts["line_breaks"] = True
            book.notes.append("Set `line_breaks: true`, so that each new line is kept, as in Obsidian.")
        tagged = _by_tag(book)
        for name in book.pages:
            book.pages[name] = _LIST_OF_TAG.sub(partial(_list_of, tagged), book.pages[name])
            note = posixpath.basename(page_name(name))
            book.rewrite(name, partial(_as_shown, note, book.front(name)))
            body = front_matter_and_body(book.pages[name])[1].lstrip()
            if fold(body.partition("\n")[0]) == fold(f"## {note}") and "\n# " not in body:
                book.raise_headings(name)  # or its title would be shown twice
        _print_once(book)


class ObsidianPublish(Tool):
    """Once a note of a vault says that it is published, the others are not."""

    name = "Obsidian Publish"

    @classmethod
    def wrote(cls, book: BroughtBook) -> bool:
        return True

    def kept_back(self, book: BroughtBook) -> Reasons:
        vault = next((top for top in (self.top, *self.top.parents) if (top / ".obsidian").is_dir()), self.top)
        fronts = [book.front(name) for name in book.pages]
        if vault != self.top and vault.is_relative_to(book.top):
            fronts += map(_front_of, filter(Path.is_file, vault.rglob("*.md")))
        is_vault = (vault / ".obsidian").is_dir()  # elsewhere, Enveloppe's `share` is a theme's
        known = (*_PUBLISHING_KEYS, "share") if is_vault else _PUBLISHING_KEYS
        keys = [key for key in known if any(front[key].flag for front in fronts)]
        included = _plugin(vault / ".obsidian", "publish.json")["included"].texts
        if keys or included:
            published = {*searching(self.paths(book, vault), _starting_with(included))}
            published.update(name for name in book.pages if any(book.front(name)[key].flag for key in keys))
            yield f"they do not say `{(keys or _PUBLISHING_KEYS)[0]}: true`", book.pages.keys() - published


def _plugin(settings: Path, name: str) -> Values:
    return read_values(settings / name) if (settings / name).is_file() else Values()


def _front_of(file: Path) -> Values:
    return yaml_values(front_matter_and_body(file.read_text(encoding="utf-8-sig", errors="replace"))[0])


def _starting_with(folders: list[str]) -> list[str]:
    return [rf"^{re.escape(folder.strip('/'))}(?:/|\.md$|$)" for folder in folders if folder.strip("/")]


def _by_tag(book: BroughtBook) -> dict[str, list[str]]:
    """The names of the public notes under each tag. `#Asset/Path` is also under `#Asset`."""
    tagged = defaultdict(list)
    for name in book.public_pages:
        tags = re.findall(r"[\w/-]+", " ".join(book.front(name)["tags"].texts))
        body = _LIST_OF_TAG.sub("", front_matter_and_body(book.pages[name])[1])
        tags += [tag[1:] for tag in re.findall(rf"(?<!\S){_TAG}", body)]
        for branch in {branch for tag in tags for branch in branches(fold(tag))}:
            tagged[branch].append(page_name(name))
    return tagged


def _list_of(tagged: Mapping[str, list[str]], query: re.Match[str]) -> str:
    """What Dataview shows for `list from #tag`."""
    names = sorted(tagged.get(fold(query[1][1:]), ()), key=lambda name: fold(posixpath.basename(name)))
    return "\n".join(f"- [[{name}|{posixpath.basename(name)}]]" for name in names)


def _as_shown(note: str, fields: Values, text: str) -> str:
    """A note's text as Dataview and Dice Roller show it, with its lines of tags made comments."""

    def own_field(found: re.Match[str]) -> str:
        return note if found[1] == "file.name" else ", ".join(fields[found[1]].texts) or found[0]

    text = _DICE_ROLLER.sub(lambda roll: _rolled(roll[1] or roll[2]), _OWN_FIELD.sub(own_field, text))
    return _TAG_LINE.sub(r"%% \g<0> %%", text)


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
