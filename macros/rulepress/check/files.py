"""The files that an edition publishes: those that its pages use, and those of `docs/` that are for all."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

import yaml

from rulepress.book.cutting import every_token
from rulepress.book.page import Page
from rulepress.game.text import fold
from rulepress.load.comments import public_yaml
from rulepress.load.files import YAML_SUFFIXES, is_file, is_in_drafts, is_leftover, read_text, real
from rulepress.load.nodes import scalars
from rulepress.problems import InputError, Problems

from .checked import Checked
from .destinations import Destinations
from .references import references_in

_FILE_NAME = re.compile(r"(?<![\w-])[\w-]++(?:\.[^\W_]++)+")


@dataclass
class PublishedFiles:
    """An edition's files. Read each through `as_published`."""

    linked: list[Path] = field(default_factory=list)  # by its pages, wherever they stand
    docs: set[Path] = field(default_factory=set)  # all that it has of `docs/`


def as_published(file: Path) -> Path | bytes:
    """The file; or if it is YAML, its text less its comments."""
    if file.suffix.lower() in YAML_SUFFIXES:
        with suppress(InputError, yaml.YAMLError):
            return public_yaml(read_text(file, Problems())).encode()
    return file


def published_files(whole: Checked, part: Checked, lacking: Collection[Path]) -> PublishedFiles:
    """The files of the `part` of a project that is an edition, none of which is one that it is `lacking`."""
    root, settings = whole.project.root, whole.project.settings
    if root is None:
        return PublishedFiles()

    def may_publish(file: Path) -> bool:
        if not (file.is_relative_to(root) and real(file).is_relative_to(real(root))):
            return False
        top, *inside = file.relative_to(root).parts
        is_hidden = top != "docs" and any(
            name.startswith(".") for name in (top, *inside)
        )  # else it is excluded
        return not (is_hidden or file in lacking or is_leftover(file) or settings.excludes(file))

    linked = _with_references(_targets(part), may_publish)
    docs = set(filter(may_publish, docs_files(root)))
    withheld = _withheld(whole, part, root, docs.difference(linked)) if docs.difference(linked) else set()
    templates = settings.overrides.rglob("*.html") if settings.overrides else ()
    in_frame = _names([*settings.texts, *map(_text, templates)])
    shared = [file for file in docs if file not in withheld or _name(file) in in_frame]
    return PublishedFiles(linked, docs.intersection([*linked, *_with_references(shared, may_publish)]))


def docs_files(root: Path) -> Iterator[Path]:
    """Every file of `docs/`, and of the folders that are linked there. A link that loops counts as a file."""
    for parent, folders, names in os.walk(root / "docs", followlinks=True):
        links = (Path(parent, name) for name in folders if Path(parent, name).is_symlink())
        loops = [link.name for link in links if real(link) in map(real, link.parents)]
        folders[:] = sorted(set(folders).difference(loops))
        yield from (Path(parent, name) for name in sorted([*names, *loops]))


def _targets(checked: Checked) -> list[Path]:
    targets = (*checked.targets.values(), *checked.cell_targets.values())
    return [target.to for target in targets if isinstance(target.to, Path)]


def _with_references(files: Iterable[Path], may_publish: Callable[[Path], bool]) -> list[Path]:
    """These files, and all that they name in their turn."""
    found = list(dict.fromkeys(files))
    seen = set(found)
    for file in found:
        for inner in (reference.file for reference in references_in(file)):
            if inner not in seen and may_publish(inner) and is_file(inner):
                seen.add(inner)
                found.append(inner)
    return found


def _withheld(whole: Checked, part: Checked, root: Path, unlinked: set[Path]) -> set[Path]:
    """Of the files that the edition does not link to, those that belong with what it lacks."""
    destinations = Destinations(whole, root)
    of_drafts = (destinations.linked_file(link, page) for page in whole.drafts for link in page.links)
    drafted = (file for file in unlinked if is_in_drafts(file.relative_to(root)))
    sources = [page.path for page in (*whole.scopes, *whole.drafts)]
    sources += [file for game in whole.games for file in game.folder.rglob("*.y*ml")]
    in_secret = _names(map(_text, sources)) - _names(_public_texts(part))
    named = (file for file in unlinked if _name(file) in in_secret)
    return set(
        _with_references(
            [*_targets(whole), *filter(None, of_drafts), *drafted, *named], unlinked.__contains__
        )
    )


def _public_texts(part: Checked) -> Iterator[str]:
    pages: list[Page] = [
        *part.scopes,
        *(cell for book in part.books.values() for cell in book.cells.values()),
    ]
    for page in pages:
        yield from (token.content for token in every_token(page.tokens) if token.type != "inline")
        yield from (link.address for link in page.links if link not in part.targets)
    for game in part.games:
        yield from (text.text for fields in game.yaml_files().values() for text in scalars(fields))


def _text(file: Path) -> str:
    with suppress(InputError):
        return read_text(file, Problems())
    return ""


def _names(texts: Iterable[str]) -> set[str]:
    """The last word of each name of a file in these texts."""
    return {fold(name) for text in texts if "." in text for name in _FILE_NAME.findall(unquote(text))}


def _name(file: Path) -> str:
    return fold(next(reversed(_FILE_NAME.findall(file.name)), ""))
