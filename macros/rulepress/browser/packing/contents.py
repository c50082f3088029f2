"""Files in the form in which a browser gets them: ready to use, and holding nothing that is not needed."""

import json
import pickle
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import yaml
from jinja2 import TemplateSyntaxError

from rulepress.browser.app.context import PREPARED, PreparedFiles
from rulepress.browser.app.data import from_node
from rulepress.browser.app.parsed import dump_node
from rulepress.game_html.templating import python_source
from rulepress.load.comments import public_yaml
from rulepress.load.files import YAML_SUFFIXES, read_text
from rulepress.load.game import MANIFEST, PICTURE_SUFFIXES, Game
from rulepress.load.yaml import read_yaml
from rulepress.play.narration import environment
from rulepress.play.transcript import as_yaml
from rulepress.problems import InputError, Problems

from .archives import Files
from .sources import named_files

_FOR_THE_BOOK = ("pages", "reference", "cards", "play-cards", "odds", "figures")  # of game.yml
_GRAMMAR = ("plural_form", "list_patterns")  # all that `play/grammar.py` asks of a locale


def packed(game: Game, sources: Mapping[str, Path]) -> Files:
    """What a pack holds for these files. One that Python need only find, and not read, is there but empty."""
    named, read = named_files(game), game.yaml_files()
    read |= {Path(each.place.file).absolute(): each.fields for each in game.words.values() if each.fields}
    read[game.folder / MANIFEST] = game.manifest_fields.without(_FOR_THE_BOOK)
    prepared: PreparedFiles = {"yaml": {}, "templates": {}, "steps": _compiled_steps(game)}
    files = dict.fromkeys(sources, b"")
    for path, file in sorted(sources.items()):
        suffix, is_named = file.suffix.lower(), file in named
        if suffix in YAML_SUFFIXES:
            with suppress(InputError, yaml.YAMLError):  # an engine's own data may be anything
                if is_named:
                    text = (
                        as_yaml(from_node(read[file]))
                        if file in read
                        else public_yaml(read_text(file, Problems()))
                    )
                    files[path] = text.encode()
                prepared["yaml"][path] = dump_node(read.get(file) or read_yaml(file, Problems()))
        elif suffix == ".html" and path.startswith("rulepress/"):
            prepared["templates"][path] = python_source(file)
        elif path.startswith("babel/locale-data/"):
            files[path] = _grammar_alone(file)
        elif suffix not in PICTURE_SUFFIXES or (suffix == ".svg" and (is_named or "/icons/" in path)):
            files[path] = file.read_bytes()
    return files | {PREPARED: json.dumps(prepared, separators=(",", ":")).encode()}


def _compiled_steps(game: Game) -> dict[str, dict[str, str]]:
    compiled: dict[str, dict[str, str]] = {}
    for words in game.words.values():
        own = compiled[words.language] = {}
        for step in words.steps.values():
            with suppress(TemplateSyntaxError):  # `check` reports it
                own[step.text] = environment(words.language).compile(step.text, raw=True)
    return compiled


def _grammar_alone(file: Path) -> bytes:
    """One of Babel's locales, without the dates and currencies that make it slow to load."""
    locale = pickle.loads(file.read_bytes())
    return pickle.dumps({key: locale[key] for key in _GRAMMAR if key in locale}, protocol=4)
