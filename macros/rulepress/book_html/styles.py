"""Keep a page's own CSS to its chapter of the rulebook."""

import tinycss2

_GROUPS = ("media", "supports", "layer")
_DEFINITIONS = ("font-face", "counter-style")


def chapter_style(css: str) -> str:
    """The same rules, less `@page`, `@import` and the like: the book decides its paper and its files."""
    kept = []
    for rule in tinycss2.parse_rule_list(css, skip_comments=True, skip_whitespace=True):
        keyword = rule.lower_at_keyword if rule.type == "at-rule" else None
        if keyword in _GROUPS and rule.content:
            inner = chapter_style(tinycss2.serialize(rule.content))
            kept.append(f"@{keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}")
        elif rule.type == "qualified-rule" or keyword in _DEFINITIONS:
            kept.append(rule.serialize())
    return "\n".join(kept)
