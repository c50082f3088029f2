"""Load a game: its manifest, engine, words, tables and characters."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import get_args

from rulepress.game import Card, Character, Engine, Setup, Text
from rulepress.game.fields import Face
from rulepress.game.pictures import Icon
from rulepress.game.setup import Settings
from rulepress.game.text import find, fold, suggest
from rulepress.problems import InputError, Place, Problem, Problems, error, quoted, start_of
from rulepress.runtime.time_limit import time_limit

from .audience import (
    GM,
    PLAYERS,
    AudienceMark,
    Audiences,
    Marks,
    admits,
    audiences_in,
    edition_name,
    mark_in,
    marks_in_own_fields,
    marks_in_texts,
    unknown_audiences,
)
from .audience import KEY as AUDIENCE
from .character import DeclaredCharacter, read_character_type
from .decks import read_deck
from .dice import read_dice
from .engine import GameCode, Procedure, load_engine
from .files import YAML_SUFFIXES, file_under, files_in, is_in_drafts
from .manifest import Manifest, listed_languages
from .names import setting_names
from .nodes import Fields, Node, Scalar, as_text, scalars
from .rolling.rule import RollingRule
from .settings import Setting, read_setting
from .shapes import ShapeContext, read_as, shape_of
from .shapes.collections import read_each
from .shapes.records import named
from .table import Table, read_table
from .words import Words, read_words
from .yaml import read_yaml

MANIFEST = "game.yml"
PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")
_NO_ENGINE = Engine(plays={})
OWN_SHEET, OWN_PROFILE = "sheet.html", "profile.html"


@dataclass(eq=False)
class Game:
    """All that a game's folder holds, but for its pages."""

    name: str
    folder: Path
    manifest: Manifest
    manifest_fields: Fields
    manifest_context: ShapeContext
    settings: dict[str, Setting]
    dice: dict[str, Sequence[Face]]
    code: GameCode
    engine: Engine
    procedures: dict[str, Procedure]
    overrides: dict[str, int | str] = field(default_factory=dict)  # from --set
    tables: dict[str, Table] = field(default_factory=dict)
    character_files: dict[str, Fields] = field(default_factory=dict)
    character_marks: dict[str, Marks] = field(default_factory=dict)
    unreadable_characters: list[str] = field(default_factory=list)
    characters: dict[str, Character] = field(default_factory=dict)
    words: dict[str, Words] = field(default_factory=dict)
    decks: dict[str, list[Card]] = field(default_factory=dict)
    icons: dict[str, Path] = field(default_factory=dict)  # its own
    portraits: dict[str, Path] = field(default_factory=dict)  # by the character's stem
    style: Path | None = None
    cover: Path | None = None
    audiences: Audiences | None = None  # of the edition that it is narrowed to, if it is not the whole game
    declared_character: DeclaredCharacter = field(default_factory=DeclaredCharacter)
    rolls: dict[str, RollingRule] = field(default_factory=dict)  # by id, once its book is read
    unread_rolls: set[str] = field(default_factory=set)  # whose faults are reported
    timeouts: int = 0  # how many examples have run out of time

    @property
    def languages(self) -> list[str]:
        """The first is the one that the others translate."""
        return list(self.words)

    @property
    def known_audiences(self) -> list[str]:
        """All that a mark can name."""
        return list(dict.fromkeys([GM, PLAYERS, *map(fold, self.manifest.audiences)]))

    @property
    def default_audiences(self) -> Audiences:
        """Those of the edition that is made unless another is asked for."""
        written = scalars(self.manifest.default_audience) if self.manifest.default_audience else ()
        return audiences_in(" ".join(name.text for name in written))

    @property
    def marks(self) -> list[AudienceMark]:
        """Those of its characters, its tables and their rows."""
        of_tables = (chain(table.marks, *table.row_marks) for table in self.tables.values())
        return list(chain(*self.character_marks.values(), *of_tables))

    @property
    def uses_audiences(self) -> bool:
        """Whether it does, whatever its pages say."""
        return bool(self.manifest.audiences or self.manifest.default_audience or self.marks)

    def yaml_files(self) -> dict[Path, Fields]:
        """Its `game.yml`, tables and characters, each by the path of its file."""
        tables = (table.fields for table in self.tables.values())
        return {
            Path(fields.place.file).absolute(): fields
            for fields in (self.manifest_fields, *tables, *self.character_files.values())
        }

    def language_for(self, wanted: str | None) -> str:
        code = fold(wanted or "")
        return find(code, self.words) or find(code.partition("-")[0], self.words) or self.languages[0]

    def words_in(self, language: str | None) -> list[Words]:
        """Those that a page in this language may use. A page with no language may use any."""
        return [self.words[code] for code in ([self.language_for(language)] if language else self.languages)]

    def in_force(self, choices: Settings | None = None) -> Settings:
        """The value of each setting. An example's `choices` win over `--set`, which wins over `game.yml`."""
        declared = {name: setting.value for name, setting in self.settings.items()}
        return {**declared, **self.overrides, **(choices or {})}

    def house_rules(self) -> Settings:
        return {
            name: value for name, value in self.in_force().items() if value != self.settings[name].standard
        }

    @property
    def has_engine(self) -> bool:
        """Whether it has one in Python."""
        return self.code.folder / "__init__.py" in self.code.sources

    @property
    def has_builder(self) -> bool:
        """Whether players have characters to make."""
        return self.has_engine or bool(self.manifest.character)

    def setup(self, choices: Settings | None = None) -> Setup:
        return Setup(self.in_force(choices), self.dice, self._rows(), self.decks, self.icons)

    def _rows(self) -> dict[type, list[object]]:
        """The rows of each table that the engine reads, by their dataclass. None while tables are loading."""
        read = ((row, self.tables.get(fold(name))) for name, row in self.engine.tables.items())
        return {row: table.rows for row, table in read if table}

    def cells_of(self, row: object) -> list[tuple[Text, Text]]:
        """Each heading with its cell, in Markdown, for a row that a `FromTable` field holds."""
        table = next(table for table in self.tables.values() if row in table.rows)
        return list(zip(table.headings, table.cells[table.rows.index(row)], strict=True))

    def context(self) -> ShapeContext:
        """What to read a character or a scenario of this game with."""
        languages = self.manifest_context.languages
        return ShapeContext(
            self.dice,
            self.character_files,
            self.unreadable_characters,
            languages,
            self._labels,
            self.decks,
            self._rows(),
        )

    def time_limit(self, place: Place, what: str) -> AbstractContextManager[None]:
        """Limit the time of a block that runs the author's Python for what is written at `place`."""
        return time_limit(self.manifest.time_limit.example, place, what)

    @cached_property
    def _labels(self) -> dict[str, set[str]]:
        keys: dict[str, set[str]] = {}
        for words in self.words.values():
            shown = {"name": words.phrase("sheet-name")} | words.labels
            aliases = ((key, alias) for key, spellings in words.aliases.items() for alias in spellings)
            for key, label in (*((key, label.text) for key, label in shown.items()), *aliases):
                keys.setdefault(fold(label), set()).add(key)
        return keys

    def place_of(self, value: object, field: str | None = None) -> Place:
        """Where a value of the manifest, or one of its fields, is written."""
        return self.manifest_context.locate(value, field) or start_of(self.folder / MANIFEST)

    def character_path(self, stem: str) -> Path:
        return Path(self.character_files[stem].place.file).absolute()

    def read_character(self, fields: Fields, stem: str) -> Character:
        context, record = self.context(), shape_of(self.engine.character)
        fields = named(record.by_keys(fields.without(["game"]), context), Scalar(fields.place, stem))
        with self.time_limit(fields.place, "reading this character"):
            return read_as(self.engine.character, fields, "the character", context)

    def unmarked(self, character: Fields) -> tuple[Fields, Marks]:
        """A character's own fields, and its mark. Raises a problem if that cannot be read."""
        is_own = AUDIENCE in shape_of(self.engine.character).fields
        marks = () if is_own else mark_in(character)
        fields = character.without(["game"] if is_own else ["game", AUDIENCE])
        if faults := [*unknown_audiences(marks, self.known_audiences), *self.misplaced_marks(fields)]:
            raise InputError(*faults)
        return fields, marks

    def misplaced_marks(self, node: Node) -> list[Problem]:
        """What looks like a mark in YAML whose real one has been taken out."""
        return [*marks_in_texts(node), *marks_in_own_fields(node, self.known_audiences)]

    def character_fields(self, path: Path, problems: Problems) -> tuple[Fields, Marks]:
        """What a player's file holds, unless it says that it is for another game, or another edition."""
        fields = read_yaml(path, problems)
        if (meant := fields.get("game")) and fold(as_text(meant)) != fold(self.name):
            cause = f"this character is for {quoted(as_text(meant))}, not `{self.name}`"
            raise error(
                meant.place, "wrong-file", f"{cause}; name that game in the command, or change this line"
            )
        fields, marks = self.unmarked(fields)
        if self.audiences is not None and not admits(self.audiences, marks):
            cause = f"the edition for {edition_name(self.audiences)} lacks this character"
            raise error(marks[0].place, "audience", f"{cause}; add `--audience {min(marks[0].names)}`")
        return fields, marks


def read_game(name: str, folder: Path, problems: Problems) -> Game:
    """The game without its pages. Raises `InputError` if nothing could be played with it."""
    fields = read_yaml(folder / MANIFEST, problems)
    context = ShapeContext(languages=listed_languages(fields))
    manifest = read_as(Manifest, fields, MANIFEST, context)
    settings = read_each(manifest.settings.items(), lambda entry: read_setting(*entry, context))
    by_name = {setting.name: setting for setting in settings}
    code = GameCode(folder)
    game = Game(
        name,
        folder,
        manifest,
        fields,
        context,
        by_name,
        read_dice(manifest.dice),
        code,
        *_engine(code, manifest),
    )
    default = AudienceMark(fields.place_of("default_audience"), game.default_audiences | {PLAYERS})
    problems.add([*unknown_audiences([default], game.known_audiences), *marks_in_texts(fields)])
    game.decks = dict(
        read_each(manifest.decks.items(), lambda deck: (str(deck[0]), read_deck(*deck, context)))
    )
    _declare_character(game)
    _find_art(game, problems)
    game.words = dict(read_each(manifest.languages, lambda each: _read_language(game, each, problems)))
    with game.time_limit(start_of(folder / MANIFEST), "reading the tables"):
        _read_tables(game, problems)
    for stem, path in _yaml_files(game, "characters", problems).items():
        with problems.gathering():
            character, game.character_marks[stem] = game.unmarked(read_yaml(path, problems))
            game.character_files[stem] = character
            game.characters[stem] = game.read_character(character, path.stem)
            # What it states has been checked, and would be wrong for a cast that changes another score.
            game.character_files[stem] = character.without(map(fold, game.declared_character.formulas))
        if stem not in game.character_files:
            game.unreadable_characters.append(stem)
    for words in sorted(folder.glob("*/words.yml")):
        if (language := words.parent.name) not in game.words:
            problems.warning(
                start_of(words),
                "left-out",
                f"this language is left out; add `{language}` to `languages` in game.yml",
            )
    return game


def _engine(code: GameCode, manifest: Manifest) -> tuple[Engine, dict[str, Procedure]]:
    if (file := code.folder / "__init__.py") not in code.sources:
        return _NO_ENGINE, {}
    with time_limit(manifest.time_limit.example, start_of(file), "loading the engine"):
        return load_engine(code)


def _declare_character(game: Game) -> None:
    if not game.manifest.character:
        return
    if game.engine.character is not Character:
        remedy = "remove it, or take `character=` out of ENGINE"
        raise error(
            game.manifest_fields.place_of("character"),
            "duplicate",
            f"the engine has a character already; {remedy}",
        )
    character, game.declared_character = read_character_type(
        game.manifest.character, setting_names(game.settings), game.setup
    )
    game.engine = replace(game.engine, character=character)


def _find_art(game: Game, problems: Problems) -> None:
    """The game's own icons, portraits, stylesheet and cover."""
    folder, manifest = game.folder, game.manifest
    game.icons = {path.stem: path for path in _files(game, "icons", [".svg"], problems)}
    game.portraits = {
        fold(path.stem): path for path in _files(game, "characters", PICTURE_SUFFIXES, problems)
    }
    with problems.gathering():
        if manifest.style:
            game.style = file_under(folder, manifest.style, game.place_of(manifest.style), [".css"])
    with problems.gathering():
        if manifest.cover:
            game.cover = file_under(folder, manifest.cover, game.place_of(manifest.cover), PICTURE_SUFFIXES)
    find_card_icons(game)


def find_card_icons(game: Game) -> None:
    """Spell the icon of each of its `play_cards` as that icon is called."""
    icons = [*get_args(Icon), *game.icons]
    for card in game.manifest.play_cards:
        if (icon := find(card.icon, icons)) is None:
            cause = f"`icon` cannot be {quoted(card.icon)}, as there is no icons/{card.icon}.svg"
            raise error(game.place_of(card.icon), "bad-value", f"{cause}; {suggest(card.icon, icons)}")
        object.__setattr__(card, "icon", icon)


def _files(game: Game, folder: str, suffixes: Sequence[str], problems: Problems) -> list[Path]:
    """The files in one of the game's folders, less its drafts."""
    found = files_in(game.folder / folder, suffixes, game.folder, problems)
    return [path for path in found if not is_in_drafts(path.relative_to(game.folder))]


def _yaml_files(game: Game, folder: str, problems: Problems) -> Mapping[str, Path]:
    files: dict[str, Path] = {}
    for path in _files(game, folder, YAML_SUFFIXES, problems):
        if (first := files.setdefault(fold(path.stem), path)) != path:
            problems.error(
                start_of(path), "duplicate", f"this file's name is too like {first.name}; rename one"
            )
    return files


def _read_tables(game: Game, problems: Problems) -> None:
    files = _yaml_files(game, "tables", problems)
    row_types = {fold(name): row for name, row in game.engine.tables.items()}
    for name in row_types.keys() - files.keys():
        raise error(
            start_of(game.folder / "__init__.py"),
            "missing-file",
            f"the engine reads a table `{name}`; add tables/{name}.yml",
        )
    tables = read_each(
        files, lambda n: read_table(read_yaml(files[n], problems), row_types.get(n), game.context())
    )
    game.tables = dict(zip(files, tables, strict=True))
    for table in tables:
        problems.add(unknown_audiences(chain(table.marks, *table.row_marks), game.known_audiences))
        problems.add(marks_in_texts(table.fields))
        if not any(table.row_marks):
            problems.add(marks_in_own_fields(table.fields.entries["rows"][1], game.known_audiences))
    for name in (card.table for card in game.manifest.cards if card.table and fold(card.table) not in files):
        remedy = suggest(name, files) if files else f"write its rows in tables/{name}.yml"
        raise error(game.place_of(name), "unknown-name", f"unknown table {quoted(name)}; {remedy}")


def _read_language(game: Game, code: str, problems: Problems) -> tuple[str, Words]:
    folders = (path for path in game.folder.iterdir() if fold(path.name) == fold(code))
    folder = next(folders, game.folder / code)
    if not (folder / "words.yml").is_file():
        if not game.has_engine:
            return folder.name, Words(folder.name, start_of(folder / "words.yml"))
        raise error(
            game.place_of(code),
            "missing-file",
            f"the language `{code}` has no narration; add {code}/words.yml",
        )
    fields = read_yaml(folder / "words.yml", problems)
    problems.add(marks_in_texts(fields))
    return folder.name, read_words(fields, folder.name)
