"""What the tests of each release share."""

import subprocess

from support import GAMES, ROOT, check, run


def holds(printed, recorded):
    """Whether JSON has all that was recorded. A later release may add fields."""
    if isinstance(recorded, dict):
        return isinstance(printed, dict) and all(
            key in printed and holds(printed[key], value) for key, value in recorded.items()
        )
    if isinstance(recorded, list):
        return len(printed) == len(recorded) and all(map(holds, printed, recorded))
    return printed == recorded


def assert_its_games_build(release, folder, examples):
    """The release's own book checks and makes its site. Its games share out one PDF of each kind."""
    archive = folder / "release.tar"
    subprocess.run(
        ["git", "archive", "-o", archive, release, "rules", "docs", "mkdocs.yml"], cwd=ROOT, check=True
    )
    subprocess.run(["tar", "xf", archive], cwd=folder, check=True)
    assert holds(check(folder), {"examples": examples, "passed": examples, "problems": []})
    result = run(folder, "build", "--no-pdf")
    assert result.exit_code == 0, result.output
    for number, document in enumerate(("reference", "cards", "rulebook", "sheet")):
        game, language = GAMES[number % 2], ("en", "fr")[number // 2]
        result = run(folder, "print", game, document, "--lang", language, "-o", f"{document}.pdf")
        assert result.exit_code == 0, result.output
        assert (folder / f"{document}.pdf").read_bytes().startswith(b"%PDF")
