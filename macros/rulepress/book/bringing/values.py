"""Another tool's settings, or a page's front matter. They are read, and never run."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import yaml

from rulepress.load.files import read_text
from rulepress.load.shapes.scalars import flag
from rulepress.problems import InputError, Problems

_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`$]*`)"""
_STRING_OR_COMMENT = re.compile(rf"({_STRING})|//.*|(?s:/\*.*?\*/)")
_KEY_AND_STRING = re.compile(rf"""(\w+)["']?\s*[:=]\s*({_STRING})""")


class UnreadableError(Exception):
    """Settings that may keep pages back cannot be made sense of."""


class Values:
    """A mapping, a list or a text. What is absent, or of another shape than was asked for, is empty."""

    def __init__(self, value: object = None) -> None:
        self._value: object = value._value if isinstance(value, Values) else value

    def __bool__(self) -> bool:
        return bool(self.text or (isinstance(self._value, dict | list) and self._value))

    def __getitem__(self, key: str) -> "Values":
        return next((value for name, value in self.items() if name.lower() == key.lower()), Values())

    def __iter__(self) -> Iterator["Values"]:
        """The items of a list. Any other value is a list of one."""
        items = self._value if isinstance(self._value, list) else [self._value]
        return map(Values, items if self else ())

    def items(self) -> list[tuple[str, "Values"]]:
        entries = self._value.items() if isinstance(self._value, dict) else ()
        return [(str(key), Values(value)) for key, value in entries]

    def first(self, *keys: str) -> "Values":
        return next(filter(None, map(self.__getitem__, keys)), Values())

    @property
    def text(self) -> str:
        return "" if isinstance(self._value, dict | list | None) else str(self._value).strip()

    @property
    def texts(self) -> list[str]:
        return [item.text for item in self if item.text]

    @property
    def flag(self) -> bool | None:
        return {"1": True, "on": True, "0": False, "off": False}.get(self.text.lower(), flag(self.text))


@lru_cache(maxsize=4096)
def yaml_values(text: str) -> Values:
    """The first document of some YAML. Nothing, if it cannot be read."""
    with suppress(yaml.YAMLError, RecursionError):
        return Values(next(yaml.load_all(text, yaml.BaseLoader), None))
    return Values()


def read_values(file: Path) -> Values:
    """A file of YAML, TOML or JSON; or of a script, the first plain string under each key."""
    text = settings_text(file)
    try:
        match file.suffix:
            case ".yml" | ".yaml":
                return Values(next(yaml.load_all(text, yaml.BaseLoader), None))
            case ".toml":
                return Values(tomllib.loads(text))
            case ".json":
                return Values(json.loads(text))
    except (yaml.YAMLError, ValueError, RecursionError):
        raise UnreadableError(f"{file.name} is not valid {file.suffix[1:].upper()}") from None
    pairs = _KEY_AND_STRING.findall(without_comments(text))
    return Values({key: _unquoted(string) for key, string in reversed(pairs)})


def settings_text(file: Path) -> str:
    """The text of a file of settings."""
    try:
        return read_text(file, Problems())
    except InputError:
        raise UnreadableError(f"{file.name} cannot be read as text") from None


def without_comments(script: str) -> str:
    """JavaScript, less its comments."""
    return _STRING_OR_COMMENT.sub(lambda found: found[1] or "", script)


def script_of(file: Path | None) -> str:
    """A script less its comments. Nothing, if there is none that can be read."""
    with suppress(UnreadableError):
        return without_comments(settings_text(file)) if file else ""
    return ""


def listed_in_script(file: Path, key: str) -> list[str]:
    """The strings that a script lists under each key that the pattern `key` matches."""
    script, strings = without_comments(settings_text(file)), list[str]()
    for found in re.finditer(rf"""(?<![\w.-])({key})["']?\s*(?:[:=]\s*|(?=[,}}]))""", script):
        plain = re.compile(rf"\[(?:\s*{_STRING}\s*+,?)*+\s*\](?!\s*[.+])").match(script, found.end())
        if not plain:
            raise UnreadableError(f"`{found[1]}` in {file.name} is not a plain list of names")
        strings += map(_unquoted, re.findall(_STRING, plain[0]))
    return strings


def _unquoted(string: str) -> str:
    return re.sub(r"\\(.)", r"\1", string[1:-1])
