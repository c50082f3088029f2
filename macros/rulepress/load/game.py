"""Load a game: its manifest, engine, words, tables and characters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from rulepress.game import Character, Engine, Setup
from rulepress.game.fields import Face
from rulepress.game.play import Settings
from rulepress.game.text import find, fold

from .engine import Procedure, load_engine
from .files import YAML_SUFFIXES, files_in, start_of
from .manifest import Manifest, listed_languages, read_dice
from .nodes import Fields, Scalar
from .problems import Place, Problems, error
from .settings import Setting, read_setting
from .shapes import ShapeContext, read_as
from .shapes.collections import read_each
from .shapes.records import named
from .table import Table, read_table
from .words import Words, read_words
from .yaml import read_yaml

MANIFEST = "game.yml"
OWN_SHEET, OWN_PROFILE = "sheet.html", "profile.html"


@dataclass(eq=False)
class Game:
    """All that a game's folder holds, but for its pages."""

    name: str
    folder: Path
    manifest: Manifest
    _manifest_context: ShapeContext
    settings: dict[str, Setting]
    dice: dict[str, Sequence[Face]]
    engine: Engine
    procedures: dict[str, Procedure]
    overrides: dict[str, int | str] = field(default_factory=dict)  # from --set
    tables: dict[str, Table] = field(default_factory=dict)
    character_files: dict[str, Fields] = field(default_factory=dict)
    unreadable_characters: list[str] = field(default_factory=list)
    characters: dict[str, Character] = field(default_factory=dict)
    words: dict[str, Words] = field(default_factory=dict)

    @property
    def languages(self) -> list[str]:
        """The first is the one that the others translate."""
        return list(self.words)

    def language_for(self, wanted: str | None) -> str:
        code = fold(wanted or "")
        return find(code, self.words) or find(code.partition("-")[0], self.words) or self.languages[0]

    def in_force(self, choices: Settings | None = None) -> Settings:
        """An example's own choices win over `--set`, which wins over `game.yml`."""
        declared = {name: setting.value for name, setting in self.settings.items()}
        return {**declared, **self.overrides, **(choices or {})}

    def house_rules(self) -> Settings:
        return {
            name: value for name, value in self.in_force().items() if value != self.settings[name].standard
        }

    def setup(self, choices: Settings | None = None) -> Setup:
        rows = {row: self.tables[fold(name)].rows for name, row in self.engine.tables.items()}
        return Setup(self.in_force(choices), self.dice, rows)

    def context(self) -> ShapeContext:
        languages = self._manifest_context.languages
        return ShapeContext(
            self.dice, self.character_files, self.unreadable_characters, languages, self._labels
        )

    @cached_property
    def _labels(self) -> dict[str, str]:
        return {fold(label.text): key for words in self.words.values() for key, label in words.labels.items()}

    def place_of(self, value: object) -> Place:
        """Where a value of the manifest is written."""
        return self._manifest_context.locate(value, None) or start_of(self.folder / MANIFEST)

    def character_path(self, stem: str) -> Path:
        return Path(self.character_files[stem].place.file).absolute()

    def read_character(self, fields: Fields, stem: str) -> Character:
        fields = named(fields.without(["game"]), Scalar(fields.place, stem))
        return read_as(self.engine.character, fields, "the character", self.context())


def read_game(name: str, folder: Path, problems: Problems) -> Game:
    """The game without its pages. Raises `InputError` if nothing could be played with it."""
    fields = read_yaml(folder / MANIFEST, problems)
    context = ShapeContext(languages=listed_languages(fields))
    manifest = read_as(Manifest, fields, MANIFEST, context)
    settings = read_each(manifest.settings.items(), lambda entry: read_setting(*entry, context))
    by_name = {setting.name: setting for setting in settings}
    game = Game(name, folder, manifest, context, by_name, read_dice(manifest.dice), *load_engine(folder))
    game.words = dict(read_each(manifest.languages, lambda code: _read_language(game, code, problems)))
    _read_tables(game, problems)
    for stem, path in _yaml_files(game, "characters", problems).items():
        with problems.gathering():
            game.character_files[stem] = character = read_yaml(path, problems).without(["game"])
            game.characters[stem] = game.read_character(character, path.stem)
        if stem not in game.character_files:
            game.unreadable_characters.append(stem)
    for words in sorted(folder.glob("*/words.yml")):
        if (code := words.parent.name) not in game.words:
            problems.warning(
                start_of(words),
                "left-out",
                f"this language is left out; add `{code}` to `languages` in game.yml",
            )
    return game


def _yaml_files(game: Game, folder: str, problems: Problems) -> Mapping[str, Path]:
    files: dict[str, Path] = {}
    for path in files_in(game.folder / folder, YAML_SUFFIXES, game.folder, problems):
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


def _read_language(game: Game, code: str, problems: Problems) -> tuple[str, Words]:
    folders = (path for path in game.folder.iterdir() if fold(path.name) == fold(code))
    folder = next(folders, game.folder / code)
    if not (folder / "words.yml").is_file():
        raise error(
            game.place_of(code),
            "missing-file",
            f"the language `{code}` has no narration; add {code}/words.yml",
        )
    return folder.name, read_words(read_yaml(folder / "words.yml", problems), folder.name)
