"""Results kept between builds. A damaged or unwritable cache costs only time."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_SEAL = hashlib.sha256().digest_size


def cached(file: Path, inputs: str, make: Callable[[], bytes]) -> bytes:
    """What `make` gives, kept in `file` for as long as `inputs`, a one-word digest, stays the same."""
    made_from, _, data = (recall(file) or b"").partition(b" ")
    if made_from != inputs.encode():
        data = make()
        remember(file, f"{inputs} ".encode() + data)
    return data


def recall(file: Path) -> bytes | None:
    """What was remembered in a file. `None` if it is missing or damaged."""
    try:
        sealed = file.read_bytes()
    except OSError:
        return None
    seal, data = sealed[:_SEAL], sealed[_SEAL:]
    return data if seal == _seal(file, data) else None


def remember(file: Path, data: bytes) -> None:
    """Keep data in a file of the cache, with a checksum. A failure to write is ignored."""
    with suppress(OSError):
        write_whole(file, _seal(file, data) + data)


def write_whole(file: Path, data: bytes) -> None:
    """Write a file so that it is either as it was or complete, never half written."""
    file.parent.mkdir(parents=True, exist_ok=True)
    unfinished = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        unfinished.write_bytes(data)
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)


def _seal(file: Path, data: bytes) -> bytes:
    return hashlib.sha256(file.name.encode() + data).digest()
