"""Spaces that look like YAML's own and are not: word processors and French keyboards put them in."""

import re

_ODD = "\u00a0\u202f\u2009"
_BREAKS = "\x85\u2028\u2029"  # these end a line for YAML, and not for an editor
_SPACE = f"[ {_ODD}]"

_UNUSUAL = re.compile(f"[\t{_ODD}{_BREAKS}]")
_AS_PLAIN = str.maketrans(dict.fromkeys(_ODD + _BREAKS, " "))
_INDENT = rf"^(?:{_SPACE}|-(?={_SPACE}))++"
_AFTER_PUNCTUATION = rf"""(?<=[{{\[,]){_SPACE}++|(?<=[}}\]"]){_SPACE}++(?=[:,}}\]#])"""
_AFTER_KEY = r"""((?:^|(?<=[{,]))[^:,{}\n]{1,80}+:)([^\S\n]++)"""


def with_plain_spaces(text: str) -> str:
    """Only the spaces that YAML's own punctuation needs change; those inside a text stay as typed."""
    if not _UNUSUAL.search(text):
        return text
    text = "\n".join(line.rstrip() for line in text.split("\n"))
    structural = re.compile(f"{_INDENT}|{_AFTER_PUNCTUATION}|[{_BREAKS}]", re.MULTILINE)
    text = structural.sub(lambda spaces: spaces[0].translate(_AS_PLAIN), text)
    return re.sub(_AFTER_KEY, r"\1 ", text, flags=re.MULTILINE)
