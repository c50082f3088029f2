"""Learn from the system when a project's files change."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer
from watchdog.utils import BaseThread

from .config import CONFIG
from .staging import RECORD

QUIET_SECONDS = 0.05  # an editor saves in several steps

_LONGEST_WAIT = 0.5  # seconds: on Windows, Ctrl+C is heard only between waits
_TOOLS_FOLDERS = ("__pycache__", "node_modules")
_MARKS_OF_OUTPUT = ("pyvenv.cfg", RECORD)


class FileChange(NamedTuple):
    """A file that was written, removed or, if `is_new`, added."""

    path: Path
    is_new: bool


class Watcher(FileSystemEventHandler):
    """Watches all of a project but what is hidden, installed or built."""

    def __init__(self, root: Path) -> None:
        self._root, self._changes, self._is_broken = root, SimpleQueue[FileChange](), False
        self._start()

    def stop(self) -> None:
        self._observer.stop()

    def on_any_event(self, event: FileSystemEvent) -> None:
        appears = event.event_type in ("created", "moved")
        if (
            appears
            or event.event_type == "deleted"
            or (event.event_type == "modified" and not event.is_directory)
        ):
            for name in filter(None, (event.src_path, event.dest_path)):
                if not self._is_hidden(path := Path(str(name))):
                    self._changes.put(FileChange(path, appears))

    def on_thread_failure(self, failure: threading.ExceptHookArgs) -> None:
        """Watchdog's threads die when folders come and go quickly. What they missed may be anything."""
        if isinstance(failure.thread, BaseThread):
            self._is_broken = True
            self._changes.put(FileChange(self._root / CONFIG, is_new=False))
        else:
            threading.__excepthook__(failure)

    def take(self) -> set[FileChange]:
        """The next changes, or none after a short wait."""
        changes = set()
        with suppress(Empty):
            changes.add(self._changes.get(timeout=_LONGEST_WAIT))
            while True:
                changes.add(self._changes.get(timeout=QUIET_SECONDS))
        new_folders = (
            path for path, is_new in changes if is_new and path.parent == self._root and path.is_dir()
        )
        if self._is_broken or any(new_folders):
            self._is_broken, old = False, self._observer
            self._start()
            old.stop()
        return changes

    def _start(self) -> None:
        self._observer = Observer()
        self._observer.start()
        self._observer.schedule(self, str(self._root))
        for folder in self._root.iterdir():
            with suppress(OSError):  # it has gone again, or is not ours to read
                is_output = any((folder / mark).exists() for mark in _MARKS_OF_OUTPUT)
                if folder.is_dir() and not is_output and not self._is_hidden(folder):
                    self._observer.schedule(
                        self, str(folder), recursive=True, follow_symlink=folder.name == "rules"
                    )

    def _is_hidden(self, path: Path) -> bool:
        parts = path.relative_to(self._root).parts
        return not parts or any(part.startswith(".") or part in _TOOLS_FOLDERS for part in parts)


@contextmanager
def watching(root: Path) -> Iterator[Watcher]:
    """Watch a project's files for as long as the block runs."""
    watcher, hook = Watcher(root), threading.excepthook
    threading.excepthook = watcher.on_thread_failure
    try:
        yield watcher
    finally:
        watcher.stop()
        threading.excepthook = hook
