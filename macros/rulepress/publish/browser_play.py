"""The site's share of the browser: its scripts, each game's engine, and the builder and table pages."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from rulepress.book.documents import play_pages
from rulepress.book_html.context import PageContext
from rulepress.book_html.engine_cells import engine_cells
from rulepress.book_html.lookups import Lookups
from rulepress.book_html.markdown import rule_text
from rulepress.browser.app import builder, table
from rulepress.browser.app.context import SITE_ROOT, Context, Extract, LanguageExtract, published_path
from rulepress.browser.app.layout import is_prepared
from rulepress.browser.app.parsed import dump_node
from rulepress.browser.packing.archives import Files, fingerprint
from rulepress.browser.packing.pack import ARCHIVE, Pack, strips_file
from rulepress.browser.packing.pyodide import NoPyodide
from rulepress.browser.packing.runtime import load_runtime
from rulepress.check.checked import Checked, Target, rule_anchor
from rulepress.check.sentences import is_replayable
from rulepress.game_html.strip import strip_key
from rulepress.game_html.templates import Templates
from rulepress.load.game import Game

from .addresses import SiteMap, WebMedium

# Each folder in it is named by its contents, so no cache can mix the files of two builds.
FOLDER = "assets/play"

_SCRIPTS = Path(__file__).parents[1] / "browser" / "scripts"
_SERVICE_WORKER = "service-worker.js"
_PAGES: dict[str, Callable[[Context], Markup]] = {"builder": builder.page, "table": table.page}
_SCRIPT_PHRASES = (
    *("try-it", "try-rolled", "engine-loading", "engine-slow", "engine-wait", "engine-stop"),
    *(f"engine-{failure}" for failure in ("fetch", "stale", "unsupported", "timeout", "crash")),
    *(f"offline-{state}" for state in ("keeping", "kept", "outdated", "full", "failed", "unsupported")),
)


def game_folder(game: Game) -> str:
    """Holds its pack, and its list for offline use."""
    return f"{FOLDER}/games/{game.name}/"


def list_path(game: Game) -> str:
    """Where the site lists the files that Keep offline stores for a game."""
    return f"{game_folder(game)}offline.json"


def is_play_path(path: str) -> bool:
    """Whether this may be one of `BrowserPlay.files`, which take time to make."""
    return path == _SERVICE_WORKER or path.startswith(f"{FOLDER}/")


class BrowserPlay:
    """`notes` tell the author what is left out, and why. They are not warnings: the book itself is sound."""

    def __init__(self, lookups: Lookups, site: SiteMap) -> None:
        self._lookups, self._site = lookups, site
        self._scripts = {file.name: file.read_bytes() for file in _SCRIPTS.glob("*.js")}
        self._scripts_folder = f"{FOLDER}/scripts-{fingerprint(self._scripts)}/"
        self.notes: list[str] = []
        self._packs = self._pack([game for game, book in lookups.checked.books.items() if play_pages(book)])
        for game in self._packs.keys() & site.generated.keys():
            site.generated[game][:0] = play_pages(lookups.checked.books[game])

    def context(self, game: Game, language: str, root: str) -> Context:
        """What the game's Python is given in a page from which the site's root is at `root`."""
        return Context(game, language, self._packs[game].extract, root)

    def page_html(self, game: Game, name: str, language: str, web: WebMedium) -> Markup:
        """The body of the builder or the table."""
        context = self.context(game, language, web.relative(""))
        return context.fill("browser/page.html", body=_PAGES[name](context))

    def scripts_html(self, game: Game | None, language: str, web: WebMedium) -> Markup:
        """What ends each page that belongs to a game, or plays one, and is written in `language`."""
        if game is None:
            return Markup()
        templates, pack = Templates(game, language), self._packs.get(game)
        settings = {
            "root": web.relative(""),
            "scripts": self._scripts_folder,
            "game": game.name,
            "titles": {each.name: str(each.manifest.title) for each in self._packs},
            "language": templates.narrator.language,
            "words": {key: templates.narrator.phrase(key) for key in _SCRIPT_PHRASES},
            "list": quote(list_path(game)),
            "engine": pack and _engine_files(pack, templates.narrator.language),
        }
        return templates.fill(
            "browser/scripts.html", settings=settings, loader=Markup(self._scripts["loader.js"].decode())
        )

    def packing(self) -> Iterator[Files]:
        """Make `files`, a game at a time."""
        return (pack.files for pack in self._packs.values())

    @cached_property
    def files(self) -> Files:
        """By their paths from the site's root."""
        folders = {self._scripts_folder: self._scripts, "": {_SERVICE_WORKER: self._scripts[_SERVICE_WORKER]}}
        for pack in self._packs.values():
            folders |= {_runtime_folder(pack): dict(pack.runtime.files), _pack_folder(pack): dict(pack.files)}
        portraits = {
            published_path(game, file): file.read_bytes()
            for game in self._packs
            for file in game.portraits.values()
        }
        return portraits | {
            folder + name: data for folder, files in folders.items() for name, data in files.items()
        }

    def _pack(self, games: list[Game]) -> dict[Game, Pack]:
        if not games:
            return {}
        try:
            cache = self._lookups.checked.project.cache
            assert cache, "a site is built from a project"
            runtime = load_runtime()
            packs = [Pack(game, self._extract(game), runtime, cache) for game in games]
        except NoPyodide as missing:
            self.notes.append(f"The site has no “Try it”, builder or table: {missing}.")
            return {}
        with ThreadPoolExecutor() as threads:  # each rehearsal is a process of its own
            obstacles = dict(zip(packs, threads.map(Pack.obstacle, packs), strict=True))
        self.notes += [
            f"{pack.game.name} has no “Try it”, builder or table. In a browser, where an engine has only its "
            f"own folder and the standard library, it fails: {obstacle}"
            for pack, obstacle in obstacles.items()
            if obstacle
        ]
        return {pack.game: pack for pack in packs if not obstacles[pack]}

    def _extract(self, game: Game) -> Extract:
        replays = [
            played
            for played in self._lookups.checked.replays.values()
            if played.game is game and is_replayable(played)
        ]
        keys = {played.example: strip_key(played) for played in replays}
        return {
            "game": game.name,
            "rolls": [roll.written for rule in game.rolls.values() for roll in rule.readings],
            "examples": {key: dump_node(example.fields) for example, key in keys.items() if example.fields},
            "ids": {example.id: key for example, key in reversed(keys.items()) if example.id},
            "before": {strip_key(played): strip_key(played.before) for played in replays if played.before},
            "prepared": [
                played.example.id for played in replays if played.example.id and is_prepared(played)
            ],
            "languages": {language: self._language_extract(game, language) for language in game.languages},
        }

    def _language_extract(self, game: Game, language: str) -> LanguageExtract:
        book, web = self._lookups.checked.books[game], _AnyPage(self._site, language, url=SITE_ROOT)
        context = PageContext(self._lookups, book, language, web)
        rules = {name: context.rule(name) for name in book.rule_ids()}
        links = {name: web.href(Target(book.home(rule), rule_anchor(name))) for name, rule in rules.items()}
        in_site = play_pages(book) if game in self._site.generated else {}
        return {
            "rules": {
                # An installed game's rules have no address: they are not in the site, and were not checked.
                name: (
                    context.title(rule),
                    links[name] or "",
                    rule_text(context, rule) if links[name] else "",
                )
                for name, rule in rules.items()
            },
            "cells": dict(engine_cells(context)),
            "sections": {
                name: url
                for name, section in _sections(self._lookups.checked, game, language)
                if (url := web.href(section))
            },
            "pages": {
                name: web.relative(self._site.url(self._site.generated_name(game, name), language))
                for name in in_site
            },
        }


class _AnyPage(WebMedium):
    """For HTML that may be shown on any page: its addresses start at a mark that stands for the root."""

    def relative(self, path: str) -> str:
        return SITE_ROOT + quote(path)


def _sections(checked: Checked, game: Game, language: str) -> Iterator[tuple[str, Target]]:
    """Each prepared scene's id, with the heading under which the book shows it."""
    for page in checked.books[game].pages_in(language):
        for example, showing in checked.showings(page).items():
            if example.id and example in checked.replays and is_prepared(checked.replays[example]):
                above = [heading.anchor for heading in page.headings if heading.line < showing.place.line]
                yield example.id, Target(page, *above[-1:])


def _runtime_folder(pack: Pack) -> str:
    return f"{FOLDER}/python-{pack.runtime.version}/"


def _pack_folder(pack: Pack) -> str:
    return f"{game_folder(pack.game)}{pack.version}/"


def _engine_files(pack: Pack, language: str) -> dict[str, object]:
    """`EngineFiles` in `page.js`."""
    runtime, own = _runtime_folder(pack), quote(_pack_folder(pack))
    return {
        "pyodide": runtime,
        "stdlib": f"{runtime}stdlib.zip",
        "archives": [f"{runtime}toolkit.zip", own + ARCHIVE],
        "strips": own + strips_file(language),
        "bytes": pack.runtime.download,
        "timeLimit": pack.game.manifest.time_limit.example,
    }
