"""Keeping a page light enough for a phone, on a host that does not even compress."""

import re

from rulepress.render.icons import INK

_LINE_ART = re.compile(r'<svg class="(rp-\w+)" viewBox="0 0 24 24" aria-hidden="true">(<path [^>]*/>)</svg>')
_CSS_RULE = re.compile(r"(?<=[{}])([^{}]+)\{([^{}]*)\}")
# Material's styles for Markdown extensions and plugins whose output our pages cannot hold.
_FOREIGN = re.compile(
    r"\.(md-(post|profile|author|tag|annotation)|mermaid|tabbed-|arithmatex|task-list|keys|critic|footnote)"
)
_FOREIGN_ICONS = re.compile(r"--md-(mermaid|admonition-icon|tabbed-icon|tasklist-icon)")


def share_line_art(html: str) -> str:
    """A page draws the same few pips and icons hundreds of times; define each once."""
    symbols: dict[str, str] = {}

    def use(art: re.Match[str]) -> str:
        name = symbols.setdefault(art[2], f"i:{len(symbols)}")
        return f'<svg class="{art[1]}" aria-hidden="true"><use href="#{name}"/></svg>'

    html = _LINE_ART.sub(use, html)
    defined = "".join(
        f'<symbol id="{name}" viewBox="0 0 24 24">{path.replace(INK, "currentColor")}</symbol>'
        for path, name in symbols.items()
    )
    return f'{html}<svg class="rp-symbols" aria-hidden="true">{defined}</svg>' if symbols else html


def unindent_frame(page: str) -> str:
    before, opener, rest = page.partition("<article")
    return re.sub(r"\n\s+", "\n", before) + opener + rest


def drop_foreign_styles(css: str) -> str:
    def keep(rule: re.Match[str]) -> str:
        selectors = re.sub(r":not\([^)]*\)", "", rule[1]).split(",")
        foreign = all(map(_FOREIGN.search, selectors)) or (
            rule[1] == ":root" and _FOREIGN_ICONS.match(rule[2])
        )
        return "" if foreign else rule[0]

    return _CSS_RULE.sub(keep, css)
