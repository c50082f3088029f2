"""Learn from the system when a project's files change."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer

from .staging import RECORD

QUIET_SECONDS = 0.05  # an editor saves in several steps

_TOOLS_FOLDERS = ("__pycache__", "node_modules")
_MARKS_OF_OUTPUT = ("pyvenv.cfg", RECORD)


class Change(NamedTuple):
    """A file that was written, removed or, if `is_new`, added."""

    path: Path
    is_new: bool


class Watcher(FileSystemEventHandler):
    """Watches all of a project but what is hidden, installed or built."""

    def __init__(self, root: Path) -> None:
        self._root, self._changes, self.observer = root, SimpleQueue[Change](), Observer()
        self.observer.start()
        self.observer.schedule(self, str(root))
        for path in root.iterdir():
            self._watch(path)

    def on_any_event(self, event: FileSystemEvent) -> None:
        appears = event.event_type in ("created", "moved")
        if (
            appears
            or event.event_type == "deleted"
            or (event.event_type == "modified" and not event.is_directory)
        ):
            for name in filter(None, (event.src_path, event.dest_path)):
                if not self._is_hidden(path := Path(str(name))):
                    self._changes.put(Change(path, appears))

    def take(self, timeout: float | None) -> set[Change]:
        """The next changes, or none if the time runs out first."""
        changes = set()
        with suppress(Empty):
            changes.add(self._changes.get(timeout=timeout))
            while True:
                changes.add(self._changes.get(timeout=QUIET_SECONDS))
        for change in changes:
            if change.is_new and change.path.parent == self._root:
                self._watch(change.path)
        return changes

    def _watch(self, folder: Path) -> None:
        with suppress(OSError):  # it has gone again, or is not ours to read
            is_output = any((folder / mark).exists() for mark in _MARKS_OF_OUTPUT)
            if folder.is_dir() and not is_output and not self._is_hidden(folder):
                self.observer.schedule(
                    self, str(folder), recursive=True, follow_symlink=folder.name == "rules"
                )

    def _is_hidden(self, path: Path) -> bool:
        parts = path.relative_to(self._root).parts
        return not parts or any(part.startswith(".") or part in _TOOLS_FOLDERS for part in parts)


@contextmanager
def watching(root: Path) -> Iterator[Watcher]:
    watcher = Watcher(root)
    try:
        yield watcher
    finally:
        watcher.observer.stop()
