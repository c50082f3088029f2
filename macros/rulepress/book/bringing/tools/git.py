"""Git, whatever else made the book."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

from ..brought import BroughtBook
from ..values import settings_text
from .tool import Reasons, Tool


class Git(Tool):
    """What git ignores never left its author's machine."""

    name = "git"
    marks = r"\.gitignore|\.git"
    hiding = ""
    is_site = False

    @property
    def settings_file(self) -> Path | None:
        file = self.mark / "info/exclude" if self.mark.name == ".git" else self.mark
        return file if file.is_file() else None

    def kept_back(self, book: BroughtBook) -> Reasons:
        between = (folder for folder in (book.folder, *book.folder.parents) if self.top in folder.parents)
        if self.settings_file and not any((folder / ".git").exists() for folder in between):
            ignored = self.matching(book, settings_text(self.settings_file).split("\n"))
            tracked = _tracked(self.top) if ignored else set()
            ignored = [name for name in ignored if book.files[name] not in tracked]
            book.untracked += ignored
            yield "git ignores them", ignored


def _tracked(folder: Path) -> set[Path]:
    """The files that were committed, whatever is ignored. With no git to ask, none is taken to be."""
    with suppress(OSError):
        command = ["git", "-c", "core.fsmonitor=", "ls-files", "-z"]
        listed = subprocess.run(command, cwd=folder, capture_output=True, check=False).stdout
        return {folder / os.fsdecode(name) for name in listed.split(b"\0")}
    return set()
