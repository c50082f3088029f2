"""Learn from the system when a project's files change."""

from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple

from watchfiles import Change, watch

QUIET_MILLISECONDS = 50  # an editor saves in several steps

_TOOLS_FOLDERS = ("__pycache__", "node_modules")


class FileChange(NamedTuple):
    """A file that was written, removed or, if `is_new`, added."""

    path: Path
    is_new: bool


def changes_in(root: Path) -> Generator[set[FileChange], None, None]:
    """Each batch of changes to a project's visible files. While nothing changes, batches are empty."""

    def is_visible(change: Change, path: str) -> bool:
        parts = Path(path).relative_to(root).parts
        return bool(parts) and not any(part.startswith(".") or part in _TOOLS_FOLDERS for part in parts)

    for batch in watch(
        root,
        watch_filter=is_visible,
        step=QUIET_MILLISECONDS,
        rust_timeout=QUIET_MILLISECONDS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    ):
        yield {FileChange(Path(path), change is Change.added) for change, path in batch}
