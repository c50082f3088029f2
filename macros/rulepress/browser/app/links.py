"""Links that hold a whole character or adventure after their `#`, which no server ever sees.

`v1=` holds a `character`, or `scenes` that are yet to be played. `v2=` holds the state of a `hero` or of an
`adventure`.
"""

import base64
import json
import zlib

from .context import Context
from .data import Data
from .opening import CannotOpen

MAX_BYTES = 5_000_000


def compress(data: Data) -> str:
    """JSON in few letters, all of which can stand in an address."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def decompress(packed: str) -> Data:
    """What `compress` was given. Raises `CannotOpen`."""
    try:
        text = zlib.decompressobj().decompress(base64.urlsafe_b64decode(packed + "=="), MAX_BYTES)
        if len(text) == MAX_BYTES:
            raise CannotOpen("open-too-big")
        return json.loads(text)
    except (ValueError, zlib.error, RecursionError):
        raise CannotOpen("open-broken-link") from None


def fragment(context: Context, kind: str, state: Data) -> str:
    """What follows the `#` in a link to a "hero" or an "adventure"."""
    return f"v2={compress({'game': context.game.name, kind: state})}"


def scene_url(context: Context, scenario: Data) -> str:
    """The table, opened on a scenario."""
    return f"{context.table_url}#v1={compress({'game': context.game.name, 'scenes': [scenario]})}"


def read_link(context: Context, text: str) -> dict[str, Data]:
    """What follows a link's `#`, by its kind. Raises `CannotOpen` if it is not this game's."""
    version, _, packed = text.partition("=")
    if version not in ("v1", "v2"):
        raise CannotOpen("kept-too-new")
    link = decompress(packed)
    if not isinstance(link, dict) or link.get("game") != context.game.name:
        raise CannotOpen("open-foreign-link")
    return link
