"""One game, packed for the browser."""

import json
import subprocess
import zlib
from functools import cached_property
from pathlib import Path

from rulepress.browser.app.context import EXTRACT, Context, Extract
from rulepress.browser.app.trying import opening
from rulepress.game_html.templates import Templates
from rulepress.load.game import Game
from rulepress.runtime.cache import cached, recall, remember

from .archives import Files, fingerprint, unzipped, zipped
from .contents import packed
from .pyodide import cache_folder
from .runtime import Runtime, run_program
from .sources import game_files, toolkit_data

ARCHIVE = "game.zip"


def strips_file(language: str) -> str:
    """The name of the file that holds each strip as "Try it" opens it: JSON, compressed with zlib."""
    return f"strips-{language}.bin"


class Pack:
    """The files that a browser needs of one game. `cache` is the project's.

    `version` changes with anything that a reader's engine would be given.
    """

    def __init__(self, game: Game, extract: Extract, runtime: Runtime, cache: Path) -> None:
        self.game, self.extract, self.runtime, self._cache = game, extract, runtime, cache
        self._own = game_files(game)
        theme = Templates(game, game.languages[0]).theme
        self._sources = self._own | toolkit_data(game, theme)
        contents = {path: file.read_bytes() for path, file in self._sources.items()}
        self.version = fingerprint(contents | {EXTRACT: json.dumps([extract, runtime.version]).encode()})

    def obstacle(self) -> str:
        """Why the engine cannot run in a browser, or nothing if it can.

        Finding out takes seconds, so it is done again only once the engine has changed, or has failed.
        """
        engine = {
            path: file.read_bytes() if file.suffix == ".py" else b"" for path, file in self._own.items()
        }
        passed = cache_folder() / "rehearsed" / fingerprint({**engine, "": self.runtime.version.encode()})
        if recall(passed) is not None:
            return ""
        if not (problem := self._rehearse()):
            remember(passed, b"")
        return problem

    @cached_property
    def files(self) -> Files:
        """The archive, and the strips of each language. They go in one folder of the site."""
        return unzipped(cached(self._cache / "browser" / self.game.name, self.version, self._zipped_files))

    def _zipped_files(self) -> bytes:
        files = {strips_file(language): self._openings(language) for language in self.game.languages}
        return zipped(files | {ARCHIVE: zipped(self._contents)})

    @cached_property
    def _contents(self) -> Files:
        """What the archive holds."""
        return {**packed(self.game, self._sources), EXTRACT: json.dumps(self.extract).encode()}

    def _openings(self, language: str) -> bytes:
        context = Context(self.game, language, self.extract, root="")
        return zlib.compress(json.dumps({key: opening(context, key) for key in context.shown}).encode())

    def _rehearse(self) -> str:
        runtime = self.runtime
        files = {**unzipped(runtime.files["toolkit.zip"]), **self._contents}
        try:
            with run_program(
                "rehearsal.py", files, runtime.files["stdlib.zip"], runtime.pyodide, runtime.node
            ) as folder:
                return (folder / "problem.txt").read_text(encoding="utf-8")
        except subprocess.SubprocessError:
            return "Python crashed or did not stop while it played the examples"
