"""A game as a page has it: in one language, with what it needs of the book and no Markdown."""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypedDict
from urllib.parse import quote

from markupsafe import Markup, escape

from rulepress.game_html.strip import strip_html
from rulepress.game_html.templates import Templates
from rulepress.game_html.templating import COMPILED
from rulepress.load.example import Example, example_from
from rulepress.load.game import Game, read_game
from rulepress.load.rolling.engine import add_rolls
from rulepress.load.rolling.written import WrittenRoll, roll_from_json
from rulepress.load.yaml import PARSED
from rulepress.play.narration import COMPILED_STEPS
from rulepress.play.replay import Replay, replay
from rulepress.problems import Problems

from .parsed import Parsed, load_node

EXTRACT, PREPARED = "extract.json", "prepared.json"
# Stands for the root of the site in an extract's addresses, since a site can be put anywhere.
SITE_ROOT = "rp-root:"


class RuleNote(NamedTuple):
    """A rule in force: its title, its address in the book, and its text."""

    title: str
    url: str
    html: Markup


class LanguageExtract(TypedDict):
    """The part of an `Extract` that differs with the language."""

    rules: dict[str, tuple[str, str, str]]  # the parts of a `RuleNote`, by id
    cells: dict[str, str]  # as HTML, by their Markdown: those of the rows that the engine reads
    pages: dict[str, str]  # the addresses of the builder and the table
    sections: dict[str, str]  # the address of the text that describes a prepared scene, by its id


class Extract(TypedDict):
    """What the browser is told of a game's book, as JSON."""

    game: str
    rolls: list[WrittenRoll]
    examples: dict[str, Parsed]  # by the key that its strips carry
    ids: dict[str, str]  # the key of each example that has an id
    before: dict[str, str]  # for an example that goes on from another, that one's key
    prepared: list[str]  # the ids of the scenes that the book sets up for readers to play
    languages: dict[str, LanguageExtract]


class PreparedFiles(TypedDict):
    """Files that the build has read for the browser, by their paths in the pack."""

    yaml: dict[str, Parsed]
    templates: dict[str, str]  # as Python
    steps: dict[str, dict[str, str]]  # the words of steps as Python, by language and not by path


class Context:
    """A game in one language, with its rules and examples. Every call from a script is given one.

    `root` is the address of the site's root, as seen from the page.
    """

    def __init__(self, game: Game, language: str, extract: Extract, root: str) -> None:
        self.game, self.root = game, root
        self.templates = Templates(game, language, address=lambda file: self.url(published_path(game, file)))
        self.narrator, self.theme = self.templates.narrator, self.templates.theme
        self.fill = self.templates.fill
        self.language = self.narrator.language
        self._extract = extract["languages"][self.language]
        pages = {name: self._rooted(url) for name, url in self._extract["pages"].items()}
        self.builder_url, self.table_url = pages.get("builder"), pages.get("table")
        self.shown: Mapping[str, Example] = _Examples(extract["examples"])  # by the key of their strips
        self.examples: Mapping[str, Example] = _Examples(
            {name: extract["examples"][key] for name, key in extract["ids"].items()}
        )
        self.prepared, self._before = extract["prepared"], extract["before"]
        self._replays: dict[str, Replay] = {}

    @cached_property
    def rules(self) -> dict[str, RuleNote]:
        return {
            name: RuleNote(title, self._rooted(url), Markup(self._rooted(html)))
            for name, (title, url, html) in self._extract["rules"].items()
        }

    @cached_property
    def table_cells(self) -> dict[str, Markup]:
        """The HTML of each cell of the tables that the engine reads, by its Markdown."""
        return {text: Markup(self._rooted(html)) for text, html in self._extract["cells"].items()}

    def section_url(self, title: str) -> str | None:
        """Where the book describes its prepared scene of this title, if it has one."""
        for name, url in self._extract["sections"].items():
            if (own := self.examples[name].options.title) and own.answers_to(title):
                return self._rooted(url)
        return None

    def url(self, path: str) -> str:
        """The address of a path from the site's root."""
        return self.root + quote(path)

    def cite(self, rule: str) -> Markup:
        """A link to a rule in the book."""
        if (note := self.rules.get(rule)) is None:
            return escape(rule)
        if not note.url:  # an installed game's book is not in the site
            return escape(note.title)
        return Markup('<a class="rp-ref" href="{}">{}</a>').format(note.url, note.title)

    def replay(self, key: str) -> Replay:
        """One of the examples that are `shown`, played as in the book."""
        if key not in self._replays:
            before = self.replay(self._before[key]) if key in self._before else None
            self._replays[key] = replay(self.game, self.shown[key], before=before)
        return self._replays[key]

    def strip(self, played: Replay, *, growing: bool = False) -> Markup:
        return strip_html(self.templates, played, cite=self.cite, checked=False, growing=growing)

    def _rooted(self, text: str) -> str:
        return text.replace(SITE_ROOT, self.root)


def published_path(game: Game, file: Path) -> str:
    """Where one of a game's files stands in the site."""
    return f"{game.name}/{file.relative_to(game.folder).as_posix()}"


class _Examples(Mapping[str, Example]):
    """Examples that are each read when first wanted: a page needs one or two of hundreds."""

    def __init__(self, sources: Mapping[str, Parsed]) -> None:
        self._sources = sources
        self._read: dict[str, Example] = {}

    def __getitem__(self, key: str) -> Example:
        if key not in self._read:
            self._read[key] = example_from(load_node(self._sources[key], key))
        return self._read[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)


def open_pack(folder: Path, language: str = "", root: str = "") -> Context:
    """The game that is unpacked in `folder`."""
    extract: Extract = json.loads((folder / EXTRACT).read_bytes())
    prepared: PreparedFiles = json.loads((folder / PREPARED).read_bytes())
    PARSED.update({folder / path: load_node(parsed, path) for path, parsed in prepared["yaml"].items()})
    COMPILED.update({folder / path: source for path, source in prepared["templates"].items()})
    COMPILED_STEPS.update(prepared["steps"])
    problems = Problems()
    game = read_game(extract["game"], folder / "rules" / extract["game"], problems)
    add_rolls(game, map(roll_from_json, extract["rolls"]), problems)
    problems.raise_errors()
    return Context(game, language, extract, root)
