"""Run pandoc, and walk the tree that it gives."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rulepress.problems import error, start_of

Node = dict[str, Any]  # `t` is its type, and `c` its content

MAX_SECONDS = 180
_OLDEST_TREE = [1, 22]  # that of pandoc 2.11
_INSTALL = "install it with `sudo apt install pandoc`, `brew install pandoc` or `winget install pandoc`"


def read_with_pandoc(data: bytes, file: Path, *options: str) -> Node:
    """The tree of a document. `file` is where it came from."""
    command = ["pandoc", "+RTS", "-M3g", "-RTS", "--to=json", *options]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS, check=False)
    except FileNotFoundError:
        cause = "this manuscript needs the program pandoc, which is not installed"
        raise error(start_of(file), "unreadable-file", f"{cause}; {_INSTALL}") from None
    except subprocess.TimeoutExpired:
        cause = f"pandoc has not read this in {MAX_SECONDS} seconds"
        raise error(start_of(file), "limit", f"{cause}; split it, and name the folder of its parts") from None
    if done.returncode:
        said = " ".join(done.stderr.decode(errors="replace").split())[:200]
        raise error(
            start_of(file), "unreadable-file", f"pandoc cannot read this ({said}); mend it, or save it again"
        )
    tree: Node = json.loads(done.stdout)
    if tree["pandoc-api-version"] < _OLDEST_TREE:
        raise error(
            start_of(file), "unreadable-file", f"this manuscript needs pandoc 2.11 or later; {_INSTALL}"
        )
    return tree


def nodes(tree: Any, *, asides: bool = True) -> Iterator[Node]:
    """Every node of a tree, in the order of the text. `asides` are footnotes and pictures' descriptions."""
    waiting = [tree]
    while waiting:
        item = waiting.pop()
        if isinstance(item, list):
            waiting += reversed(item)
        elif isinstance(item, dict) and "t" not in item:
            waiting += reversed(item.values())
        elif isinstance(item, dict):
            yield item
            if asides or item["t"] not in ("Note", "Image"):
                waiting.append(item.get("c"))


def plain(tree: Any) -> str:
    """The words of a tree, less its asides."""
    pieces = []
    for node in nodes(tree, asides=False):
        match node:
            case {"t": "Str" | "MetaString", "c": str(text)} | {"t": "Code" | "CodeBlock", "c": [_, text]}:
                pieces.append(text)
            case {"t": "Space" | "SoftBreak" | "LineBreak" | "Para" | "Plain"}:
                pieces.append(" ")
    return "".join(pieces).strip()
