"""The list of what "Keep offline" stores for a game. `scripts/service-worker.js` reads it."""

import hashlib
import json
import re
from collections.abc import Mapping

from .archives import Files, fingerprint

_TITLE = re.compile(rb"<title>(.*?)</title>", re.DOTALL)
_RESPELT = re.compile(rb"&#?\w+;|[^A-Za-z0-9]")  # what a host that rewrites a page may write otherwise


def offline_list(files: Files, not_kept: Mapping[str, str]) -> bytes:
    """`not_kept` is the page that stands in for any other, by the folder of each language."""
    entries = {
        path: (hashlib.sha256(data).hexdigest()[:16], len(data)) for path, data in sorted(files.items())
    }
    return json.dumps(
        {
            "version": fingerprint({path: digest.encode() for path, (digest, _) in entries.items()}),
            "bytes": sum(dict(entries.values()).values()),  # files that are alike are stored once
            "files": {path: (*entry, *_title(path, files[path])) for path, entry in entries.items()},
            "notKept": not_kept,
        }
    ).encode()


def _title(path: str, data: bytes) -> list[str]:
    """What tells a page from one that a host gives in its place. Any other file has none."""
    found = _TITLE.search(data)
    return (
        [_RESPELT.sub(b"", found[1] if found else b"").decode()] if path.endswith((".html", ".htm")) else []
    )
