"""`mkdocs.yml`: where its options are written, and loading it for Rulepress's own commands."""

import logging
import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

import yaml
from jinja2 import TemplateNotFound, TemplateSyntaxError
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from rulepress.load.project_settings import CONFIG
from rulepress.problems import InputError, Place, Problem, Problems, error, start_of

from .staging import NotASite

NAME = "rulepress"


def root_of(config: MkDocsConfig) -> Path:
    """The project's folder."""
    return Path(config.config_file_path).absolute().parent


def read_config(root: Path, site: Path | None) -> MkDocsConfig:
    """Load `mkdocs.yml`. Call it under `listening`, which reports what MkDocs has against the file."""
    file = root / CONFIG
    if not file.is_file():
        remedy = "copy the one that `rulepress new` writes"
        raise error(start_of(file), "missing-file", f"this file is missing; {remedy}")
    with running_mkdocs(root):
        config = load_config(str(file), site_dir=str(site.absolute()) if site else None)
    if NAME not in config.plugins:
        raise error(place_of(file, "plugins"), "mkdocs", f"add `{NAME}` to the list of `plugins`")
    return config


@contextmanager
def plugins_started(config: MkDocsConfig, command: Literal["build", "serve"]) -> Iterator[None]:
    """Tell plugins when the command starts and ends, as the `mkdocs` command does."""
    config.plugins.on_startup(command=command, dirty=False)
    try:
        yield
    finally:
        config.plugins.on_shutdown()


def place_of(file: Path | str, *words: str) -> Place:
    """The line of the last of these keys or values that is written, each being looked for after the last."""
    line = 1
    with suppress(OSError, yaml.YAMLError):
        events = yaml.parse(Path(file).read_bytes(), yaml.SafeLoader)
        scalars = (event for event in events if isinstance(event, yaml.ScalarEvent))
        for word in words:
            line = next((s.start_mark.line + 1 for s in scalars if s.value == word and s.start_mark), line)
    return Place(start_of(Path(file)).file, line)


@contextmanager
def listening(root: Path, warn: Callable[[Problem], None], note: Callable[[str], None]) -> Iterator[None]:
    """Pass on what MkDocs and the plugin log. If MkDocs gives up, raise its reasons as problems."""
    listener = _LogRelay(root / CONFIG, warn, note)
    logger = logging.getLogger("mkdocs")
    level = logger.level
    logger.setLevel(logging.INFO)
    logger.addHandler(listener)
    try:
        yield
    except MkDocsException as failure:
        listener.errors.raise_errors()
        raise InputError(_as_problem(root / CONFIG, failure.message, "error")) from None
    finally:
        logger.removeHandler(listener)
        logger.setLevel(level)


@contextmanager
def running_mkdocs(root: Path) -> Iterator[None]:
    """Turn what a template, a hook or a plugin raises into a problem."""
    try:
        yield
    except (InputError, NotASite, MkDocsException):
        raise
    except Exception as failure:
        if isinstance(failure, OSError) and not isinstance(failure, TemplateNotFound):
            raise
        raise explained(failure, root) from failure


def explained(failure: Exception, root: Path) -> InputError:
    """An exception from inside MkDocs, at the line of the project that is likeliest to be its cause."""
    file = root / CONFIG
    if isinstance(failure, TemplateNotFound) and (icon := re.search(r"\.icons/(.*?)\.svg", str(failure))):
        remedy = "choose one from the list in Material's documentation"
        return error(place_of(file, icon[1]), "mkdocs", f"Material has no icon `{icon[1]}`; {remedy}")
    spots = [(Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(failure.__traceback__)]
    if isinstance(failure, TemplateSyntaxError) and failure.filename:
        spots.append((Path(failure.filename), failure.lineno))
    own = [
        start_of(path).down((line or 1) - 1)
        for path, line in spots
        if path.is_relative_to(root) and not {"site-packages", NAME} & set(path.relative_to(root).parts)
    ]
    cause = " ".join(f"{type(failure).__name__}: {failure}".split())
    remedy = "mend this line" if own else "look to its plugins, hooks and templates"
    return error(own[-1] if own else start_of(file), "mkdocs", f"MkDocs fails ({cause}); {remedy}")


class _LogRelay(logging.Handler):
    """Turns what MkDocs logs into problems and notes."""

    def __init__(self, file: Path, warn: Callable[[Problem], None], note: Callable[[str], None]) -> None:
        super().__init__()
        self._file, self._warn, self._note = file, warn, note
        self._heard: set[object] = set()  # each language's build says the same
        self.errors = Problems()

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if message in self._heard:
            return
        self._heard.add(message)
        if isinstance(record.msg, Problem):
            self._warn(record.msg)
        elif record.levelno >= logging.ERROR:
            self.errors.add([_as_problem(self._file, f"MkDocs cannot use this file: {message}", "error")])
        elif record.levelno == logging.WARNING:
            self._warn(_as_problem(self._file, message, "warning"))
        elif record.name == f"mkdocs.plugins.{NAME}":
            self._note(message)


def _as_problem(file: Path, message: str, severity: Literal["error", "warning"]) -> Problem:
    """A message from MkDocs, at the line that it names, or at that of the option that it quotes."""
    line, named = re.search(r"line (\d+)", message), re.search(r"'([^']+)'", message)
    place = (
        start_of(file).down(int(line[1]) - 1) if line else place_of(file, *(named.groups() if named else ()))
    )
    return Problem(place, "mkdocs", " ".join(message.split()), severity)
