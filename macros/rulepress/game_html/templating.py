"""Jinja for HTML: the toolkit's templates and a game's own, sandboxed and escaping."""

import copy
import dataclasses
import re
import traceback
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from rulepress.game import Text
from rulepress.load.files import read_text
from rulepress.play.narration import Narrator
from rulepress.problems import InputError, Place, Problems, error, shown
from rulepress.runtime.crashes import GAME_PACKAGE

_JINJA = SandboxedEnvironment(
    autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_JINJA.finalize = lambda value: "" if value is None else value
# The `python_source` of templates that a build has compiled beforehand. Only a browser has any.
COMPILED: dict[Path, str] = {}


def fill(file: Path, data: Mapping[str, object]) -> Markup:
    """Render a template. One that fails raises a problem at its line."""
    try:
        return Markup(_compile(file, file.stat().st_mtime_ns).render(data).strip())
    except InputError:
        raise
    except Exception as failure:
        frames = traceback.extract_tb(failure.__traceback__)
        line = next((frame.lineno for frame in reversed(frames) if frame.filename == str(file)), None)
        line = failure.lineno if isinstance(failure, TemplateSyntaxError) else line
        remedy = f"mend it: it is given {', '.join(data)}"
        cause = re.sub(rf"{GAME_PACKAGE}[\w.]*\.", "", str(failure))
        raise error(
            Place(shown(file), line or 1), "template", f"this template fails ({cause}); {remedy}"
        ) from None


def python_source(file: Path) -> str:
    """The Python that Jinja makes of a template."""
    return _JINJA.compile(read_text(file, Problems()), file.name, raw=True)


@lru_cache(maxsize=64)
def _compile(file: Path, modified: int) -> Template:
    if file in COMPILED:
        code = compile(COMPILED[file], file, "exec")
    else:
        code = _JINJA.compile(read_text(file, Problems()), file.name, str(file))
    return Template.from_code(_JINJA, code, _JINJA.make_globals(None))


def localised(value: Any, narrator: Narrator) -> Any:
    """A copy of a character, or of any part of one, with its text in the narrator's language."""
    if isinstance(value, Text):
        return Text(narrator.text(value))
    if isinstance(value, Mapping):
        return {key: localised(part, narrator) for key, part in value.items()}
    if isinstance(value, tuple | list):
        return [localised(part, narrator) for part in value]
    if not dataclasses.is_dataclass(value):
        return value
    twin = copy.copy(value)
    for field in dataclasses.fields(value):
        object.__setattr__(twin, field.name, localised(getattr(value, field.name), narrator))
    return twin
