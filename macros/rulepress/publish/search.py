"""One language's search: Pagefind's index, and the list of places that its results stand for.

Each name of a place is indexed apart from its text, so that `scripts/finder.js` can put first what is
called by the words that were typed.
"""

import re
import subprocess
import tempfile
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from textwrap import shorten
from typing import Literal, NamedTuple

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup
from pagefind.service import get_executable

from rulepress.browser.packing.archives import Files, fingerprint, unzipped, zipped
from rulepress.play.narration import Narrator
from rulepress.problems import Place, error, quoted
from rulepress.runtime.cache import cached

FOLDER = "search/"

_LEAD_LENGTH = 150
_FRAGMENT_FILES = 16
_UNUSED = ("*-ui.*", "pagefind-highlight.js", "pagefind-worker.js")
# Pagefind drops accents, but knows no ligature or stroke. So they become plain letters and a combining mark,
# by which `scripts/spelling.js` restores them.
_UNFOLDED = str.maketrans(
    {letter: "\u034f".join(plain) for letter, plain in {"œ": "oe", "Œ": "Oe", "æ": "ae", "Æ": "Ae"}.items()}
    | {letter: f"{plain}\u0338" for letter, plain in zip("łŁøØ", "lLoO", strict=True)}
)
# Chinese and Japanese put no space between words, so each of their characters is indexed as one.
_UNSPACED = re.compile("([\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff])")
# It would also take `d’état` or `hit/miss` for one word. The word joiner says that the space is ours.
_JOINED = re.compile(r"(?<=[^\W_])((?:_|[^\w\s\u0300-\u036f])+)(?=[^\W\d_])")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff]")
_WORD = re.compile(r"(?<!\S)[(“«‘\"']*([^\W\d_]{2,})(?=[^\w\s]*(?:\s|$))")
_WEIGHT_OF_A_NAME = 5
_RECORD = Markup(
    '<html><body data-pagefind-filter="part[data-part]" data-part="{part}">'
    '<p data-pagefind-filter="game[data-game]" data-game="{game}"'
    ' data-pagefind-meta="title[data-title]" data-title="{title}">{text}</p></body></html>'
)


class SearchEntry(NamedTuple):
    """A place that search can lead to."""

    url: str  # from the site's root, and quoted
    kind: Literal["rule", "ruling", "page", "section"]
    title: str
    where: str  # the game and page that it is in
    game: str
    paragraphs: Sequence[str]
    also: Sequence[str] = ()
    rule: str = ""  # its id, if it is a rule or a ruling
    about: Sequence[str] = ()  # the ids of the rules that a section presents, or that a ruling is for


def index_files(entries: Sequence[SearchEntry], language: str, cache: Path) -> dict[str, bytes]:
    """The files that search needs, by path from the language's root. `cache` is the project's."""
    records = {
        f"{number}-{part}.html": html.encode()
        for number, entry in enumerate(entries)
        for part, html in enumerate(_records(entry))
    }
    inputs = fingerprint({**records, "": f"{version('pagefind')} {Path(__file__).read_bytes()!r}".encode()})
    index = cached(cache / "search" / language, inputs, lambda: zipped(_run_pagefind(records, language)))
    phrase = Narrator(None, language).phrase
    lists = {"small": phrase("search-small-words")} | {
        k: phrase(f"search-{k}") for k in ("synonyms", "topics")
    }
    rules = {(entry.game, entry.rule): number for number, entry in enumerate(entries) if entry.rule}
    places = htmlsafe_json_dumps([_place(entry, rules) for entry in entries], ensure_ascii=False)
    words = htmlsafe_json_dumps(_vocabulary(entries), ensure_ascii=False)
    own = {"places": places, "words": words, "language": htmlsafe_json_dumps(lists, ensure_ascii=False)}
    return unzipped(index) | {f"{FOLDER}{name}.json": text.encode() for name, text in own.items()}


def _vocabulary(entries: Sequence[SearchEntry]) -> dict[str, str]:
    """Each game's words, for `scripts/typos.js`: the most used first, and a name counts for several uses."""
    uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for entry in entries:
        text = " ".join([*entry.paragraphs, *[entry.title, *entry.also] * _WEIGHT_OF_A_NAME])
        uses[entry.game].update(_WORD.findall(_UNSPACED.sub(" ", _parted(text).lower())))
    return {game: " ".join(word for word, _ in counted.most_common()) for game, counted in uses.items()}


def _records(entry: SearchEntry) -> Iterator[str]:
    game = entry.game or "."  # no game has this name, and Pagefind takes no empty value
    for name in (entry.title, *entry.also):
        yield _RECORD.format(part="name", game=game, title="", text=_spelt(name))
    if text := " ".join(entry.paragraphs):
        yield _RECORD.format(part="text", game=game, title=_spelt(entry.title), text=_spelt(text))


def _spelt(text: str) -> str:
    return _UNSPACED.sub(r" \1 ", _parted(text).translate(_UNFOLDED))


def _parted(text: str) -> str:
    """With a plain space between any two words, and nothing invisible inside one."""
    visible = re.sub(r"[^\S ]", " ", _INVISIBLE.sub("", unicodedata.normalize("NFC", text)))
    return _JOINED.sub("\\1\u2060 ", visible)


def _place(entry: SearchEntry, rules: Mapping[tuple[str, str], int]) -> dict[str, object]:
    """An entry as the browser gets it: a `Place` of `scripts/finder.js`."""
    text = " ".join(entry.paragraphs)
    lead = shorten(text[: 2 * _LEAD_LENGTH], _LEAD_LENGTH, placeholder="…")
    lead = text[:_LEAD_LENGTH] if lead == "…" else lead  # it has no spaces to cut at
    about = [rules[entry.game, rule] for rule in entry.about if (entry.game, rule) in rules]
    return {
        "url": entry.url,
        "kind": entry.kind,
        "title": entry.title,
        "where": entry.where,
        "lead": lead,
        "about": about,
    }


def _run_pagefind(records: Files, language: str) -> Files:
    with tempfile.TemporaryDirectory(prefix="rulepress-") as scratch:
        site, index = Path(scratch, "records"), Path(scratch, "index")
        site.mkdir()
        for name, html in records.items():
            (site / name).write_bytes(html)
        command = [str(get_executable()), "--site", str(site), "--output-path", str(index), "--silent"]
        command += ["--force-language", language.lower(), "--max-fragments", str(_FRAGMENT_FILES)]
        if (done := subprocess.run(command, cwd=site, capture_output=True)).returncode:
            cause = (
                f"Pagefind, which makes the search, fails ({quoted(done.stderr.decode(errors='replace'))})"
            )
            remedy = "reinstall it, or remove `search` from `plugins` to build without"
            raise error(Place("mkdocs.yml"), "mkdocs", f"{cause}; {remedy}")
        return {
            FOLDER + file.relative_to(index).as_posix(): file.read_bytes()
            for file in sorted(index.rglob("*.*"))
            if not any(map(file.match, _UNUSED))
        }
