"""What to tell someone whose YAML does not parse."""

import re

import yaml

from rulepress.problems import InputError, Place, error

from .nodes import MAX_DEPTH

QUOTE = "put the text in quotes"
TOO_DEEP = f"this YAML is over the limit of nesting {MAX_DEPTH} deep; flatten it"

_ADVICE = (
    (
        "mapping values are not allowed",
        f"a colon inside a value, or a wrong indentation; {QUOTE}, or line the keys up",
    ),
    ("alphabetic or numeric", f"a value that starts with `*` or `&` is an alias or an anchor; {QUOTE}"),
    ("cannot start any token", f"a value starts with a character that YAML reserves; {QUOTE}"),
    (
        "expected ',' or '}'",
        f"a brace is not closed, or text inside braces has a colon or bracket; close it, or {QUOTE}",
    ),
    ("expected ',' or ']'", f"a bracket is not closed, or a comma is missing; mend the list, or {QUOTE}"),
    ("expected ':'", "this line is not `key: value`; add the colon and a space after it"),
    (
        "expected key",
        f"this line is indented wrongly, or has text after a quote or bracket; line it up, or {QUOTE}",
    ),
    ("expected '-'", "this line is indented wrongly; line it up with the items of its list"),
    ("end of stream", "a quote is not closed; close it"),
    ("escape", "a backslash inside double quotes; use single quotes"),
)
_OPENED_EARLIER = ("expected ','", "expected ':'", "end of stream")
_TIGHT_COLON = re.compile(r"[ -]*+[^\W\d][\w -]*+:[^\s:/](?!.*:\s).*")
_TAB = re.compile(r" *\t")


def explain(failure: yaml.YAMLError, text: str, start: Place) -> InputError:
    """Turn PyYAML's error into a problem with its likeliest cause and a remedy."""
    if not isinstance(failure, yaml.MarkedYAMLError) or failure.problem_mark is None:
        position = getattr(failure, "position", 0)
        # libyaml counts bytes, and PyYAML's own parser characters.
        in_bytes = getattr(failure, "encoding", "") != "unicode"
        line = text.encode()[:position].count(b"\n") if in_bytes else text.count("\n", 0, position)
        return error(
            start.down(line),
            "yaml",
            "YAML cannot hold an invisible control character on this line; delete it",
        )

    lines, problem = text.split("\n"), _as_libyaml_says(failure)
    line = min(failure.problem_mark.line, text.rstrip("\n").count("\n"))
    if "nesting depth" in problem:  # libyaml reads ahead, and has a limit of its own
        return error(start.down(line), "limit", TOO_DEEP)
    if lines[line].startswith("```"):
        return error(
            start.down(line), "yaml", "this Markdown fence is not YAML; remove its first and last lines"
        )
    if _TAB.match(lines[line]):
        return error(start.down(line), "yaml", "a tab in the indentation; indent with spaces")
    for suspect in range(max(line - 1, 0), line + 1):  # YAML takes such a line for text, and reads on
        if _TIGHT_COLON.fullmatch(lines[suspect]):
            return error(start.down(suspect), "yaml", "YAML cannot read this: put a space after the colon")
    if failure.context_mark and any(words in problem for words in _OPENED_EARLIER):
        line = min(failure.context_mark.line, line)
    advice = next((advice for words, advice in _ADVICE if words in problem), f"{problem}; {QUOTE}")
    return error(start.down(line), "yaml", f"YAML cannot read this: {advice}")


def _as_libyaml_says(failure: yaml.MarkedYAMLError) -> str:
    """PyYAML's own parser has other words for the end of a block."""
    expected = "expected '-'" if "collection" in (failure.context or "") else "expected key"
    return (failure.problem or "").replace("expected <block end>", expected)
