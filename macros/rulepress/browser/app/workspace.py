"""What surrounds both the builder and the table: their tools, their library, and the script's words."""

import json
import re
from collections.abc import Callable

from markupsafe import Markup, escape

from rulepress.game.text import fold

from .context import Context
from .data import Data
from .opening import CannotOpen

_SCRIPT_PHRASES = {
    "too-big": "open-too-big",
    "too-new": "kept-too-new",
    "not-a-backup": "kept-not-a-backup",
    "imported": "kept-imported",
    "storage-fails": "kept-storage-fails",
    "link": "share-link",
    "link-copied": "share-copied",
    "link-too-long": "share-too-long",
    "broken-link": "open-broken-link",
    "received": "kept-received",
    "replaced": "kept-replaced",
    "bring-back": "kept-bring-back",
    "unchanged": "kept-unchanged",
    "replayed": "table-replayed-here",
    "deleted": "kept-deleted",
}


def workspace_html(context: Context, name: str, view: Markup, starts: Markup | None = None) -> Markup:
    """The page called `name` around its first `view`. `starts` are more ways to begin on something new."""
    words = {key: context.narrator.phrase(phrase) for key, phrase in _SCRIPT_PHRASES.items()}
    return context.fill(
        "table/workspace.html",
        name=name,
        view=view,
        starts=starts,
        words=json.dumps(words),
        table_url=context.table_url,
    )


def answered(context: Context, opening: Callable[[], dict[str, Data]]) -> dict[str, Data]:
    """The reply to a call that opens something, or else a notice of why it cannot be opened."""
    try:
        return opening()
    except CannotOpen as refusal:
        return {"notice": escape(context.narrator.phrase(refusal.phrase, **refusal.data)) + refusal.why}
    except RecursionError:
        return {"notice": escape(context.narrator.phrase("open-too-big"))}


def stem_of(name: str, otherwise: str) -> str:
    """A name as a cast key or a file may bear it."""
    return re.sub(r"\W+", "-", fold(name))[:40].strip("-") or otherwise
