"""Spaces that look like YAML's own and are not: word processors and French keyboards put them in."""

import re

_ODD = "\u00a0\u202f\u2009"
_BREAKS = "\x85\u2028\u2029"  # these end a line for YAML, and not for an editor
_SPACE = f"[ {_ODD}]"

_UNUSUAL = f"\t{_ODD}{_BREAKS}"
_INDENT = rf"^(?:{_SPACE}|-(?={_SPACE}))++"
_BY_PUNCTUATION = rf"""(?<=[{{\[,]){_SPACE}++|(?<=[}}\]"]){_SPACE}++(?=[:,}}\]#])"""
_AFTER_KEY = r"((?:^|(?<=[{,]))[^:,{}]{1,80}+:)\s++"


def with_plain_spaces(text: str) -> str:
    """Only the spaces that YAML's own punctuation needs change; those inside a text stay as typed."""
    if not any(space in text for space in _UNUSUAL):
        return text
    return re.sub(f"(?m)^[^\n{_UNUSUAL}]*+[{_UNUSUAL}].*", lambda line: _mend(line[0]), text)


def _mend(line: str) -> str:
    line = re.sub(f"[{_BREAKS}]", " ", line.rstrip())
    line = re.sub(f"{_INDENT}|{_BY_PUNCTUATION}", lambda spaces: re.sub(_SPACE, " ", spaces[0]), line)
    return re.sub(_AFTER_KEY, r"\1 ", line)
