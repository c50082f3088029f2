"""The games of a git revision, copied out of the repository without touching it."""

import shutil
import subprocess
from io import BytesIO
from pathlib import Path


class UnreadableRevision(Exception):
    """A revision cannot be found at all. The message has the cause and the remedy."""


def export_revision(root: Path, revision: str, folder: Path) -> None:
    """Write into `folder` the `rules/` that the project at `root` had in this revision."""
    otherwise = "or name the folder of an older copy: `rulepress diff FOLDER`"
    if shutil.which("git") is None:
        raise UnreadableRevision(
            f"git is not installed, so `{revision}` cannot be read; install it, {otherwise}"
        )
    if (found := _git(root, "rev-parse", "--git-dir")).returncode:
        said = found.stderr.decode(errors="replace").strip().splitlines()[0].removeprefix("fatal: ")
        raise UnreadableRevision(f"git finds no repository here ({said}); commit the project, {otherwise}")
    if (
        found := _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    ).returncode:
        cause = f"`{revision}` is neither a project's folder nor a revision of this repository"
        raise UnreadableRevision(f"{cause}; name a commit, a branch or a tag that git has, {otherwise}")
    commit = found.stdout.decode().strip()

    listed = _git(root, "ls-tree", "-r", "-z", "--name-only", commit, "--", "rules").stdout.decode()
    names = [
        name for name in listed.split("\0") if name and "\n" not in name and ".." not in Path(name).parts
    ]
    # `git archive` would leave out what is marked export-ignore.
    wanted = "".join(f"{commit}:./{name}\n" for name in names).encode()
    answers = BytesIO(_git(root, "cat-file", "--batch", "--follow-symlinks", given=wanted).stdout)
    for name in names:
        *_, kind, size = answers.readline().split()
        content = answers.read(int(size) + 1)[:-1] if size.isdigit() else b""
        if kind == b"blob":
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


def _git(root: Path, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["git", *arguments], cwd=root, input=given, capture_output=True)
