"""Write a site aside, then swap it in: whole or not at all, and touching only what a build wrote."""

import hashlib
import json
import logging
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeAlias

from filelock import FileLock, Timeout

from rulepress.problems import shown
from rulepress.publish.looks import FOLDER

# Each file's digest by its path. `None` marks a file of a site that had no record: it may be
# overwritten, but is never deleted.
Record: TypeAlias = dict[str, str | None]

RECORD = ".rulepress-files.json"

_LOCK = ".rulepress-lock"
_STAGE = ".rulepress-draft"
_SITEMAPS = ("sitemap.xml", "sitemap.xml.gz")
NO_JEKYLL = ".nojekyll"  # without it, GitHub Pages drops every file whose name starts with `_`

log = logging.getLogger("mkdocs.plugins.rulepress")


class NotASite(Exception):
    """The folder to build in holds files that are not Rulepress's to replace."""


@contextmanager
def staging(site: Path) -> Iterator["StagedSite"]:
    """Wait for any other build of this folder, and leave nothing behind but what is committed."""
    if site.is_file() or (any(_visible(site)) and not _is_a_site(site)):
        raise NotASite(f"{shown(site)} is not a built site; empty it, or build elsewhere")
    with ExitStack() as stack:
        if not site.exists():
            stack.callback(_prune, site, site.parent)
        stack.enter_context(_lock(site))
        # Inside the site's folder is the one place sure to be writable and on the same disk.
        shutil.rmtree(site / _STAGE, ignore_errors=True)
        stack.callback(shutil.rmtree, site / _STAGE, ignore_errors=True)
        yield StagedSite(site)


class StagedSite:
    """The next site, in `folder` until it is committed."""

    def __init__(self, site: Path) -> None:
        self.site, self.folder = site, site / _STAGE / "new"
        self.folder.mkdir(parents=True)

    def files(self) -> dict[str, Path]:
        return {path: self.folder / path for path in _paths(self.folder)}

    def add(self, files: Mapping[str, Path | bytes]) -> None:
        for path, content in files.items():
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / path).write_bytes(content.read_bytes() if isinstance(content, Path) else content)

    def commit(self) -> None:
        """Put in what has changed, and take out what the last build wrote and this one has not."""
        recorded = _read_record(self.site)
        last = _inherited(self.site) if recorded is None else recorded
        fresh = {path: _digest(file) for path, file in self.files().items()}
        for path in (*_SITEMAPS, NO_JEKYLL):  # somebody else's is at least as good as ours
            if path not in last and (self.site / path).exists():
                fresh.pop(path, None)
        gone = [path for path in last if path not in fresh and (self.site / path).is_file()]
        stale = {path for path in gone if last[path] == _digest(self.site / path)}
        # Where case does not count, a file that is renamed by its case alone seems to be there already.
        old_spellings = {path.casefold() for path in stale}
        renamed = [path for path in fresh if path.casefold() in old_spellings and path not in last]
        changed = [
            path for path, digest in fresh.items() if path in renamed or digest != _digest(self.site / path)
        ]
        self._refuse_obstacles((path for path in changed if path not in renamed), last, stale)

        with _Swap(self.site) as swap:
            # If the process is killed half way, the next build still knows the files of both.
            swap.put(RECORD, self._write_record("during", last | fresh))
            for path in stale:
                swap.remove(path)
            for path in changed:
                swap.put(path, self.folder / path)
            kept = {path: None for path in gone if last[path] is None}
            swap.put(RECORD, self._write_record("after", kept | fresh))
        if recorded is None and (left := [path for path in _visible(self.site) if path not in fresh]):
            log.info(
                f"No record says that a build wrote these files in {shown(self.site)}, "
                f"so they were left as they are: {_some(left)}."
            )

    def _refuse_obstacles(self, changed: Iterable[str], last: Record, stale: set[str]) -> None:
        found = {path for wanted in changed for path in self._in_the_way(wanted, last)} - stale
        if found:
            raise NotASite(
                f"the site would replace what no build wrote in {shown(self.site)} ({_some(found)}); "
                "move that away, or build elsewhere"
            )

    def _in_the_way(self, path: str, last: Record) -> Iterator[str]:
        target = self.site / path
        if target.is_dir():
            yield from (f"{path}/{inside}" for inside in _paths(target))
        elif os.path.lexists(target) and path not in last:
            yield path
        for folder in Path(path).parents[:-1]:
            if (self.site / folder).is_symlink() or (self.site / folder).is_file():
                yield folder.as_posix()

    def _write_record(self, name: str, record: Mapping[str, str | None]) -> Path:
        file = self.folder.with_name(name)
        file.write_text(json.dumps({"version": 1, "files": record}, indent=0, sort_keys=True), "utf-8")
        return file


class _Swap:
    """Renames in a site's folder, all undone if one fails or is interrupted."""

    def __init__(self, site: Path) -> None:
        self._site = site
        self._moves: list[tuple[Path, Path]] = []

    def __enter__(self) -> "_Swap":
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        for source, target in reversed(self._moves if failure else []):
            if os.path.lexists(target) and not os.path.lexists(source):
                source.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(target, source)
            _prune(target.parent, self._site)

    def put(self, path: str, file: Path) -> None:
        if os.path.lexists(self._site / path):
            self._move(self._site / path, self._site / _STAGE / f"old-{len(self._moves)}")
        self._move(file, self._site / path)

    def remove(self, path: str) -> None:
        self._move(self._site / path, self._site / _STAGE / f"old-{len(self._moves)}")
        _prune((self._site / path).parent, self._site)

    def _move(self, source: Path, target: Path) -> None:
        self._moves.append((source, target))  # first, as Ctrl-C can come just after the rename
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)


@contextmanager
def _lock(site: Path) -> Iterator[None]:
    lock = FileLock(site / _LOCK)
    for attempt in count():
        # A first build that fails takes its folder away, which may be in the middle of either step.
        try:
            site.mkdir(parents=True, exist_ok=True)
            with suppress(Timeout, FileNotFoundError):
                lock.acquire(timeout=0.2)
                break
        except FileExistsError as failure:
            if os.path.lexists(failure.filename) and not Path(failure.filename).is_dir():
                raise
        if not attempt:
            log.info(f"Waiting for another build of {shown(site)} to end.")
    try:
        yield
    finally:
        with suppress(OSError):  # Windows keeps an open file
            (site / _LOCK).unlink()
        lock.release()


def _is_a_site(folder: Path) -> bool:
    return any((folder / mark).exists() for mark in (RECORD, FOLDER, *_SITEMAPS))


def _read_record(site: Path) -> Record | None:
    """The files that the last build wrote and that are still there. `None` with no sound record."""
    try:
        listed = dict(json.loads((site / RECORD).read_bytes())["files"])
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return {path: listed[path] for path in _paths(site) if path in listed}


def _inherited(site: Path) -> Record:
    """The record to assume for a site that Rulepress built without one, which is known by its assets."""
    return dict.fromkeys(_paths(site)) if (site / FOLDER).is_dir() else {}


def _paths(folder: Path) -> Iterator[str]:
    """Every file under `folder`, without following links or entering a repository or a staged site."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name not in (".git", _STAGE))
        inside = Path(parent).relative_to(folder)
        yield from ((inside / name).as_posix() for name in sorted(names) if name not in (RECORD, _LOCK))


def _visible(folder: Path) -> Iterator[str]:
    return (path for path in _paths(folder) if not path.startswith("."))


def _digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()[:32] if file.is_file() else ""


def _prune(folder: Path, top: Path) -> None:
    """Remove `folder` and those above it, short of `top`, for as long as they are empty."""
    with suppress(OSError):
        while folder != top:
            folder.rmdir()
            folder = folder.parent


def _some(paths: Iterable[str], most: int = 12) -> str:
    listed = sorted(paths, key=lambda path: (path.startswith(("assets/", "search/")), path.count("/"), path))
    return ", ".join(listed[:most]) + (f" and {len(listed) - most} more" if listed[most:] else "")
