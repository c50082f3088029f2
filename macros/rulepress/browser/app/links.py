"""Links that hold a whole character or adventure after their `#`, which no server ever sees."""

import base64
import json
import zlib

from .context import Context
from .data import Data
from .opening import CannotOpen

PREFIX = "v1="
MAX_BYTES = 1_000_000


def link_to(address: str | None, game: str, kind: str, content: Data) -> str:
    """A link to the page at `address` that holds a whole character or adventure, compressed."""
    text = json.dumps({"game": game, kind: content}, ensure_ascii=False, separators=(",", ":"))
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return f"{address}#{PREFIX}{packed}"


def scene_url(context: Context, *scenarios: Data) -> str:
    """The table, opened on the last of these scenarios. Each goes on from the one before."""
    return link_to(context.table_url, context.game.name, "scenes", scenarios)


def read_link(fragment: str, game: str, kind: str) -> Data:
    """The content of a link that `link_to` made. Raises `CannotOpen` for any other."""
    if not fragment.startswith(PREFIX):
        raise CannotOpen("kept-too-new")
    try:
        packed = base64.urlsafe_b64decode(fragment.removeprefix(PREFIX) + "==")
        text = zlib.decompressobj().decompress(packed, MAX_BYTES)
        if len(text) == MAX_BYTES:
            raise CannotOpen("open-too-big")
        link = json.loads(text)
    except (ValueError, zlib.error, RecursionError):
        raise CannotOpen("open-broken-link") from None
    if not isinstance(link, dict) or link.get("game") != game or kind not in link:
        raise CannotOpen("open-foreign-link")
    return link[kind]
