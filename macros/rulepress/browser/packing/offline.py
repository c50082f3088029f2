"""The list of what "Keep offline" stores for a game. `scripts/service-worker.js` reads it."""

import hashlib
import json
from collections.abc import Mapping

from .archives import Files, fingerprint


def offline_list(files: Files, not_kept: Mapping[str, str]) -> bytes:
    """`not_kept` is the page that stands in for any other, by the folder of each language."""
    entries = {
        path: (hashlib.sha256(data).hexdigest()[:16], len(data)) for path, data in sorted(files.items())
    }
    return json.dumps(
        {
            "version": fingerprint({path: digest.encode() for path, (digest, _) in entries.items()}),
            "bytes": sum(dict(entries.values()).values()),  # files that are alike are stored once
            "files": entries,
            "notKept": not_kept,
        }
    ).encode()
