"""What a reader sees of a book besides its pages: its title and layout, its narration, and its art."""

import os
from collections.abc import Iterator
from pathlib import Path

from rulepress.book.book import Book
from rulepress.book.contents import Part
from rulepress.book.page import Page
from rulepress.book.showing import digest_of
from rulepress.game.text import fold
from rulepress.game_html.own_style import own_style_files
from rulepress.load.game import OWN_PROFILE, OWN_SHEET, Game
from rulepress.load.nodes import Fields, spelt_out
from rulepress.play.narration import Narrator
from rulepress.problems import Problems

from .change import Change, differences

# Of game.yml. These are compared as what they give, or no reader sees them.
_TOLD_OTHERWISE = ("languages", "pages", "settings", "dice", "decks", "odds", "time-limit", "figures")


def frame_changes(old: Book, new: Book, languages: list[str]) -> Iterator[Change]:
    """A change for each key of game.yml, entry of words.yml or file of art that differs."""
    before, after = (_frame(one, other, languages) for one, other in ((old, new), (new, old)))
    return differences(new.game.name, "book", before, after)


def _frame(book: Book, other: Book, languages: list[str]) -> dict[str, object]:
    game = book.game
    found: dict[str, object] = {
        key.text: {code: spelt_out(node, fold(code)) for code in languages}
        for name, (key, node) in game.manifest_fields.entries.items()
        if name not in _TOLD_OTHERWISE
    }
    for name in game.settings.keys() & other.game.settings.keys():
        found[f"settings.{name}"] = {code: game.settings[name].title.in_language(code) for code in languages}
    for name, formula in game.declared_character.formulas.items():
        found[f"character.{name}"] = {
            code: f"{Narrator(game, code).label(name)} = {formula.text}" for code in languages
        }
    odds = game.manifest_fields.get("odds")
    for name in game.manifest.odds.keys() & other.game.manifest.odds.keys():
        assert isinstance(odds, Fields)
        found[f"odds.{name}"] = spelt_out(odds.entries[fold(name)][1])
    shared = {page.name for page in other.pages}
    found["pages"] = {code: list(_contents(book.contents(code), shared)) for code in languages}
    return found | dict(_words(game, languages)) | dict(_art(game, other.game))


def _contents(entries: list[Page | Part], shared: set[str]) -> Iterator[str]:
    """The pages that both revisions have, in order, each after the titles that game.yml gives its parts."""
    for entry in entries:
        if isinstance(entry, Part):
            inside = _contents([*filter(None, [entry.page]), *entry.entries], shared)
            yield from (name if entry.page else f"{entry.title} › {name}" for name in inside)
        elif entry.name in shared:
            yield entry.name


def _words(game: Game, languages: list[str]) -> Iterator[tuple[str, str]]:
    for words in (game.words[code] for code in languages if code in game.words):
        for section, phrases in (("steps", words.steps), ("labels", words.labels), ("book", words.phrases)):
            for key, phrase in phrases.items():
                yield f"{words.language}/words.yml: {section}.{key}", spelt_out(phrase)


def _art(game: Game, other: Game) -> Iterator[tuple[str, str]]:
    portraits = (
        file for stem, file in game.portraits.items() if stem in game.characters and stem in other.characters
    )
    templates = (file for name in (OWN_SHEET, OWN_PROFILE) for file in game.folder.glob(name))
    styles = own_style_files(game, Problems()).values()
    for file in (*filter(None, [game.cover]), *portraits, *game.icons.values(), *templates, *styles):
        yield Path(os.path.relpath(file, game.folder)).as_posix(), digest_of(file)
