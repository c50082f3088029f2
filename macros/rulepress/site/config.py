"""`mkdocs.yml`, loaded for Rulepress's own commands, with its faults as problems."""

import logging
import re
from logging.handlers import BufferingHandler
from pathlib import Path

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from rulepress.load.files import start_of
from rulepress.load.problems import Place, error

from .plugin import NAME


def read_config(root: Path, site: Path | None) -> MkDocsConfig:
    file = root / "mkdocs.yml"
    place = start_of(file)
    if not file.is_file():
        raise error(place, "missing-file", "this file is missing; copy the one that `rulepress new` writes")
    complaints, logger = BufferingHandler(capacity=1000), logging.getLogger("mkdocs.config")
    logger.addHandler(complaints)
    try:
        config = load_config(str(file), site_dir=str(site.absolute()) if site else None)
    except (MkDocsException, UnicodeError) as failure:
        errors = [record.getMessage() for record in complaints.buffer if record.levelno >= logging.ERROR]
        cause = " ".join((" ".join(errors) or str(failure)).split())
        raise error(_line_of(cause, file, place), "mkdocs", f"MkDocs cannot use this file: {cause}") from None
    finally:
        logger.removeHandler(complaints)
    if config.theme.name != "material":
        raise error(
            _line_of("value 'theme'", file, place),
            "mkdocs",
            "the site needs Material; write `theme: material`",
        )
    if NAME not in config.plugins:
        raise error(
            _line_of("value 'plugins'", file, place), "mkdocs", f"add `{NAME}` to the list of `plugins`"
        )
    if Path(config.docs_dir) != root / "docs":
        raise error(
            _line_of("value 'docs_dir'", file, place),
            "mkdocs",
            "Rulepress reads docs/ alone; remove `docs_dir`",
        )
    return config


def _line_of(cause: str, file: Path, start: Place) -> Place:
    """MkDocs names either a line or an option."""
    if line := re.search(r"line (\d+)", cause):
        return Place(start.file, int(line[1]))
    option = re.search(r"value '(\w+)'", cause)
    lines = file.read_text(encoding="utf-8", errors="replace").split("\n")
    return start.down(next((n for n, text in enumerate(lines) if option and text.startswith(option[1])), 0))
