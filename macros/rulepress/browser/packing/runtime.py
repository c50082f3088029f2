"""Python for the browser: Pyodide, its standard library and the toolkit, with bytecode for a quick start."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.metadata import files as installed_files
from pathlib import Path

from rulepress.runtime.cache import recall, remember

from .archives import Files, fingerprint, unzipped, zipped
from .pyodide import VERSION, cache_folder, pyodide_folder
from .sources import LIBRARIES, python_code

PROGRAMS = Path(__file__).parent / "inside"

_SECONDS = 300
_WITHOUT_NODE = (
    "import runpy, sys; sys.path.append(sys.argv[1]); runpy.run_module('main', run_name='__main__')"
)
# Parts of the standard library that have no use in a page. They would cost every reader half a megabyte.
_LEFT_OUT = (
    *("_pyrepl/", "multiprocessing/", "unittest/", "wsgiref/", "xml/", "xmlrpc/", "bdb.py", "doctest.py"),
    *("ftplib.py", "imaplib.py", "mailbox.py", "pdb.py", "pickletools.py", "pydoc.py", "smtplib.py"),
)
# These look for files beside their modules. The other libraries are imported straight from an archive.
_UNPACKED = ("rulepress/", "babel/")
_NOTICE = f"""\
This folder holds Pyodide {VERSION}, unchanged, under the Mozilla Public License 2.0, which is at
https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide. It includes Python and its
standard library, here in part and partly compiled, under the licence at https://docs.python.org/3/license.html.
The archives also hold Rulepress, under the MIT licence, and the libraries whose licences follow.
"""


@dataclass(frozen=True)
class Runtime:
    """Python as a site serves it: `files` go in one folder. `node` is `None` if it cannot be run here."""

    version: str
    files: Files
    pyodide: Path
    node: str | None

    @property
    def download(self) -> int:
        """The bytes whose progress a page shows."""
        return sum(len(data) for name, data in self.files.items() if name.endswith((".wasm", ".zip")))


@contextmanager
def run_program(name: str, files: Files, stdlib: bytes, pyodide: Path, node: str | None) -> Iterator[Path]:
    """Run one of `PROGRAMS` in a folder of `files`, and give that folder. Raises `SubprocessError`.

    Without Node, this computer's Python stands in for Pyodide, cut off from what is installed in it.
    """
    with tempfile.TemporaryDirectory() as scratch:
        folder, library = Path(scratch, "app"), Path(scratch, "stdlib.zip")
        library.write_bytes(stdlib)
        for path, content in {**files, "main.py": (PROGRAMS / name).read_bytes()}.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        in_pyodide = [str(path) for path in (PROGRAMS / "run.mjs", pyodide, library, folder)]
        command = [node, *in_pyodide] if node else [sys.executable, "-ES", "-c", _WITHOUT_NODE, str(library)]
        subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=_SECONDS)
        yield folder


def load_runtime() -> Runtime:
    """The runtime, which is made once and kept in the user's cache. Raises `NoPyodide`."""
    return _runtime(pyodide_folder(), shutil.which("node"))


@cache
def _runtime(pyodide: Path, node: str | None) -> Runtime:
    code = python_code()
    recipe = {file.name: file.read_bytes() for file in (Path(__file__), PROGRAMS / "bytecode.py")}
    version = fingerprint({**code, **recipe, "with": f"{VERSION} {bool(node)}".encode()})
    cached = cache_folder() / "runtimes" / version
    if (packed := recall(cached)) is None:
        try:
            packed = zipped(_pack(code, pyodide, node))
        except subprocess.SubprocessError:  # a Node that is too old for Pyodide is as good as none
            return _runtime(pyodide, None)
        remember(cached, packed)
    # Some hosts do not serve .mjs files as JavaScript.
    renamed = {"pyodide.js": "pyodide.mjs", "pyodide.asm.js": "pyodide.asm.mjs"}
    stock = {
        name: (pyodide / renamed.get(name, name)).read_bytes() for name in (*renamed, "pyodide.asm.wasm")
    }
    return Runtime(version, stock | unzipped(packed), pyodide, node)


def _pack(code: Files, pyodide: Path, node: str | None) -> Files:
    whole = unzipped((pyodide / "python_stdlib.zip").read_bytes())
    stdlib = {path: source for path, source in whole.items() if not path.startswith(_LEFT_OUT)}
    bytecode: Files = {}
    if node:
        with run_program("bytecode.py", code, zipped(stdlib), pyodide, node) as folder:
            made = folder / "bytecode"
            bytecode = {file.relative_to(made).as_posix(): file.read_bytes() for file in made.rglob("*.pyc")}
    unpacked = {path: source for path, source in code.items() if path.startswith(_UNPACKED)}
    libraries = {path: source for path, source in code.items() if path not in unpacked}
    return {
        "stdlib.zip": zipped(_compiled(stdlib | libraries, bytecode)),
        "toolkit.zip": zipped(_compiled(unpacked, bytecode)),
        "LICENSES.txt": _licences().encode(),
    }


def _compiled(sources: Files, bytecode: Files) -> Files:
    """The same modules, with bytecode in place of the source wherever there is some."""
    return dict(
        (f"{path}c", bytecode[f"{path}c"]) if f"{path}c" in bytecode else (path, source)
        for path, source in sources.items()
    )


def _licences() -> str:
    texts = (
        f"\n\n==== {name} ====\n\n{file.read_text(encoding='utf-8')}"
        for name in LIBRARIES.values()
        for file in installed_files(name) or ()
        if file.parts[0].endswith(".dist-info") and file.name.startswith("LICENSE")
    )
    return _NOTICE + "".join(texts)
