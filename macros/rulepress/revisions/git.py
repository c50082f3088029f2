"""The games of a git revision, copied out of the repository without touching it."""

import shutil
import subprocess
from collections.abc import Collection, Mapping
from io import BytesIO
from pathlib import Path, PurePosixPath

from rulepress.load.files import YAML_SUFFIXES, real
from rulepress.load.game import MANIFEST
from rulepress.problems import shown


class UnreadableRevision(Exception):
    """A revision cannot be found at all. The message has the cause and the remedy."""


def export_revision(root: Path, revision: str, folder: Path) -> None:
    """Write into `folder` the sources that the project at `root` had in this revision."""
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

    top = Path(_git(root, "rev-parse", "--show-toplevel").stdout.decode().strip())
    tree = _tree(top, commit)
    project = _old_place(root, top, tree)
    inside = {
        name: PurePosixPath(name).relative_to(project)
        for name in tree
        if PurePosixPath(name).is_relative_to(project)
    }
    _export(top, commit, tree, {name: folder / path for name, path in inside.items() if _is_source(path)})


def _tree(repository: Path, commit: str) -> dict[str, str | None]:
    """The path of each file of a commit; and of each submodule, with the commit that it stood at."""
    entries = (
        entry.split(maxsplit=3)
        for entry in _git(repository, "ls-tree", "-r", "-z", commit).stdout.decode().split("\0")
        if entry
    )
    return {
        path: name if kind == "commit" else None
        for _, kind, name, path in entries
        if "\n" not in path and ".." not in Path(path).parts
    }


def _old_place(root: Path, top: Path, tree: Collection[str]) -> PurePosixPath:
    """Where the project stood: where it does, or else where a game of its name is no more."""
    now = PurePosixPath(real(root).relative_to(real(top)).as_posix())
    paths = [PurePosixPath(path) for path in tree if "rules" in path]
    if any(path.is_relative_to(now / "rules") for path in paths):
        return now
    games = (path for path in paths if path.match(f"rules/*/{MANIFEST}"))
    moved = (
        path.parents[2]
        for path in games
        if (root / "rules" / path.parent.name).is_dir() and not (top / path).exists()
    )
    return next(moved, now)


def _export(repository: Path, commit: str, tree: Mapping[str, str | None], files: Mapping[str, Path]) -> None:
    """Write these files and submodules of a commit, each where it is wanted."""
    # `git archive` would leave out what is marked export-ignore.
    wanted = "".join(f"{commit}:{name}\n" for name in files if not tree[name]).encode()
    answers = BytesIO(_git(repository, "cat-file", "--batch", "--follow-symlinks", given=wanted).stdout)
    for name, file in files.items():
        if inner := tree[name]:
            _export_submodule(repository / name, inner, file)
            continue
        *_, kind, size = answers.readline().split()
        content = answers.read(int(size) + 1)[:-1] if size.isdigit() else b""
        if kind == b"blob":
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)


def _is_source(path: PurePosixPath) -> bool:
    """Whether a project's file is of its games, its other pages or its configuration."""
    return path.parts[0] in ("rules", "docs") or (not path.parent.name and path.suffix in YAML_SUFFIXES)


def _export_submodule(repository: Path, commit: str, folder: Path) -> None:
    if not (repository.is_dir() and (tree := _tree(repository, commit))):
        cause = f"the submodule {shown(repository)} lacks the commit {commit[:7]}, which that revision has"
        raise UnreadableRevision(f"{cause}; run `git submodule update --init`, then `git fetch` in it")
    _export(repository, commit, tree, {name: folder / name for name in tree})


def _git(root: Path, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["git", *arguments], cwd=root, input=given, capture_output=True)
