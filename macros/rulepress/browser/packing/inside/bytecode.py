"""Compile the modules that a page imports as it starts. Any other stays as source, which is smaller.

Writes `bytecode/NAME.pyc` beside this file, for each `NAME.py` on the module path.
"""

import importlib
import marshal
import pkgutil
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# What the toolkit and its libraries import only once they are at work.
_IMPORTED_LATE = (
    "babel.lists",
    "charset_normalizer",
    "encodings.cp437",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "zipfile",
)
_NO_SOURCE_TO_CHECK = bytes(12)  # the flags, date and size that end a .pyc file's header


def main() -> None:
    """Import all that the app needs, and write each module's bytecode."""
    app = importlib.import_module("rulepress.browser.app")
    ours = [module.name for module in pkgutil.walk_packages(app.__path__, f"{app.__name__}.")]
    for name in (*ours, *_IMPORTED_LATE):
        importlib.import_module(name)
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if not (spec and spec.has_location and spec.origin.endswith(".py")):
            continue
        path = spec.name.replace(".", "/") + ("/__init__.py" if spec.submodule_search_locations else ".py")
        code = compile(spec.loader.get_data(spec.origin), path, "exec", dont_inherit=True, optimize=2)
        file = Path(__file__).parent / "bytecode" / f"{path}c"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(MAGIC_NUMBER + _NO_SOURCE_TO_CHECK + marshal.dumps(code))


if __name__ == "__main__":
    main()
