"""Keep a page's own CSS to its chapter, where the rulebook has many pages in one document."""

from collections.abc import Iterator
from typing import Any

import tinycss2
from tinycss2.serializer import serialize_string_value

_GROUPS = ("media", "supports", "layer")
_WHOLE_PAGE = ("html", "body", ":root", ".rp", ".chapter")


def confined(css: str, element_id: str) -> str:
    """The same rules, for that element and what it holds."""
    scope = f'[id="{serialize_string_value(element_id)}"]'
    return "\n".join(_rules(tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True), scope))


def _rules(rules: list[Any], scope: str) -> Iterator[str]:
    for rule in rules:
        if rule.type == "qualified-rule":
            selectors = (_inside(selector, scope) for selector in _selectors(rule.prelude))
            yield f"{', '.join(selectors)} {{{tinycss2.serialize(rule.content)}}}"
        elif rule.type == "at-rule" and rule.lower_at_keyword in _GROUPS and rule.content:
            inner = "\n".join(_rules(tinycss2.parse_rule_list(rule.content), scope))
            yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}"
        elif rule.type == "at-rule" and rule.lower_at_keyword in ("font-face", "counter-style"):
            yield rule.serialize()  # it only defines a name, where `@page` would reach every chapter


def _selectors(prelude: list[Any]) -> Iterator[str]:
    start = 0
    for index, token in enumerate([*prelude, ","]):
        if token == ",":
            yield tinycss2.serialize(prelude[start:index]).strip()
            start = index + 1


def _inside(selector: str, scope: str) -> str:
    steps = selector.split(" ")
    while steps and steps[0].lower() in _WHOLE_PAGE:
        del steps[0]
    return " ".join([scope, *steps])
