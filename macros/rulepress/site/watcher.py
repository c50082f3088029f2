"""Learn from the system when a project's sources change."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer

QUIET_SECONDS = 0.05  # an editor saves in several steps


class Changes(FileSystemEventHandler):
    def __init__(self, root: Path) -> None:
        self._root, self._paths = root, SimpleQueue[Path]()

    def on_any_event(self, event: FileSystemEvent) -> None:
        if event.event_type in ("created", "deleted", "moved") or (
            event.event_type == "modified" and not event.is_directory
        ):
            path = Path(str(event.dest_path or event.src_path))
            if not any(part.startswith((".", "__pycache__")) for part in path.relative_to(self._root).parts):
                self._paths.put(path)

    def wait(self) -> set[Path]:
        """The files that change next."""
        changed = {self._paths.get()}
        with suppress(Empty):
            while True:
                changed.add(self._paths.get(timeout=QUIET_SECONDS))
        return changed


@contextmanager
def watching(root: Path) -> Iterator[Changes]:
    changes, observer = Changes(root), Observer()
    for folder in filter(Path.is_dir, (root, root / "rules", root / "docs")):
        observer.schedule(changes, str(folder), recursive=folder != root)
    observer.start()
    try:
        yield changes
    finally:
        observer.stop()
