"""What a page's front matter keeps private. A slip there is an error, as it would publish the page."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from markdown_it.token import Token

from rulepress.game.text import fold
from rulepress.load.audience import KEY as AUDIENCE
from rulepress.load.nodes import Fields, Scalar
from rulepress.load.shapes.scalars import flag
from rulepress.problems import Place, Problem, Problems, quoted

# Each key, with the value that keeps the page back.
_KEEPS_BACK = {
    **dict.fromkeys(("draft", "drafts", "brouillon", "unpublished", "private", "secret", "hidden"), True),
    **dict.fromkeys(("publish", "published", "public"), False),
}
_ALSO_GAME_TERMS = ("private", "secret", "hidden", "public")  # a note about a villain may have a `secret`
_MORE_FLAGS = {"1": True, "on": True, "y": True, "0": False, "off": False, "n": False}
_DATE = re.compile(r"\d{4}\b.*|.*\b\d{4}")
_ENTRY = re.compile(r"""[\s{]*"?(?P<key>[\w-]+)"?\s*[:=]\s*["']?(?P<value>[\w-]*)["',\s}]*(?:#.*)?""")
_NAMES_A_KEY = re.compile(rf"""(?:{"|".join(_KEEPS_BACK)}|{AUDIENCE})"?\s*[:=]""")
_DELIMITER = re.compile(r"\s*(?:[-–—+]{2,}|[–—]|\{)\s*")


def says_draft(fields: Fields, problems: Problems) -> bool:
    """Whether front matter keeps its page back. What only might mean to is reported."""
    is_draft = False
    for name, (key, _) in fields.entries.items():
        if (node := fields.get(name)) is None:
            continue
        written = node.text if isinstance(node, Scalar) else "…"
        if name in _KEEPS_BACK and _truth(written) is not None:
            is_draft |= _truth(written) is _KEEPS_BACK[name]
        elif name in _KEEPS_BACK and _means_a_truth(name, written):
            cause = f"`{key.text}` cannot be {quoted(written)}, so whether this page is public is unclear"
            problems.error(node.place, "audience", f"{cause}; write true or false")
        elif (meant := _slip_for(name)) and _truth(written) is _KEEPS_BACK[meant]:
            cause = f"{quoted(key.text)} means nothing here, so this page would be published"
            problems.error(key.place, "audience", f"{cause}; did you mean `{meant}`?")
    return is_draft


def _truth(text: str) -> bool | None:
    return _MORE_FLAGS.get(fold(text), flag(text))


def _means_a_truth(key: str, value: str) -> bool:
    if key in _ALSO_GAME_TERMS:
        return bool(get_close_matches(fold(value), ("true", "false", "vrai", "faux"), cutoff=0.75))
    return not (key == "published" and _DATE.fullmatch(value))


def _slip_for(key: str) -> str | None:
    bare = re.sub("^is-?", "", key)
    alike = [known for known in _KEEPS_BACK if known[0] == bare[:1]]
    return next(iter(get_close_matches(bare, alike, n=1, cutoff=0.8)), None)


def misplaced_front_matter(tokens: Sequence[Token], start: Place) -> Iterator[Problem]:
    """An error for each line of a page's text that would keep it back, if only it were front matter."""
    for at, token in enumerate(tokens):
        if token.type != "inline" or not token.map or not _NAMES_A_KEY.search(token.content.lower()):
            continue
        lines = token.content.split("\n")
        opener, above = tokens[at - 1], tokens[at - 2] if at > 1 else token
        is_fenced = opener.markup == "-" or above.type == "hr" or bool(_DELIMITER.fullmatch(lines[0]))
        for number, line in enumerate(lines, token.map[0]):
            if (entry := _ENTRY.fullmatch(line)) and _keeps_back(entry["key"], entry["value"], is_fenced):
                cause = f"{quoted(line)} is no front matter here, so this page would be published"
                remedy = "start the file with a line of `---`, then `key: value` lines, then `---` again"
                yield Problem(start.down(number), "audience", f"{cause}; {remedy}")


def _keeps_back(key: str, value: str, is_fenced: bool) -> bool:
    """In plain prose, `Hidden: yes` is a line of a stat block."""
    if not key.islower() or (not is_fenced and key in (*_ALSO_GAME_TERMS, AUDIENCE)):
        return False
    if key in _KEEPS_BACK and _truth(value) is None:
        return is_fenced and _means_a_truth(key, value)
    return key == AUDIENCE or (key in _KEEPS_BACK and _truth(value) is _KEEPS_BACK[key])
