"""What stays out of the files that a site copies: those that only drafts use, and comments in YAML."""

from contextlib import suppress
from pathlib import Path

import yaml

from rulepress.book.page import DRAFTS
from rulepress.check.checked import Checked
from rulepress.check.destinations import Destinations
from rulepress.check.stamps import STAMP_SUFFIX
from rulepress.load.comments import public_text, public_yaml
from rulepress.load.files import YAML_SUFFIXES, read_text
from rulepress.problems import InputError, Problems, start_of


def private_files(checked: Checked, root: Path) -> set[Path]:
    """The files of `docs/` that only drafts use. Of a game's, the site takes only those that are linked."""
    docs = root / "docs"
    return {*docs.rglob(f"*{STAMP_SUFFIX}"), *_of_drafts(checked, root, docs)}


def _of_drafts(checked: Checked, root: Path, docs: Path) -> set[Path]:
    in_drafts = {file for folder in docs.rglob(DRAFTS) for file in folder.rglob("*")}
    if not (checked.drafts or in_drafts):
        return set()
    destinations = Destinations(checked, root)
    drafted = {destinations.linked_file(link, page) for page in checked.drafts for link in page.links}
    public = {target.to for target in (*checked.targets.values(), *checked.cell_targets.values())}
    # A stylesheet, a template or the configuration may name a file too.
    settings = (root / "mkdocs.yml", *docs.rglob("*.css"), *docs.rglob("*.html"))
    named = b"".join(
        file.read_bytes() for file in settings if file.is_file() and file not in in_drafts | drafted
    )
    return {
        file
        for file in drafted | in_drafts
        if file and file not in public and file.name.encode() not in named
    }


def as_published(file: Path) -> Path | bytes:
    """A file that a page links to; or if it is YAML, its text less its comments."""
    if file.suffix.lower() in YAML_SUFFIXES:
        with suppress(InputError, yaml.YAMLError):
            return public_text(public_yaml(read_text(file, Problems())), start_of(file), Problems()).encode()
    return file
