"""Fenced code that is not an example."""

import re
from functools import cache, lru_cache

from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

_FORMATTER = HtmlFormatter(nowrap=True)
_TITLE = re.compile(r'title="([^"]*)"')


@lru_cache(maxsize=256)  # a page that is not translated is rendered in each language
def code_block(source: str, info: str) -> Markup:
    """Highlighted code. `info` is the language, then perhaps `title="a file name"`."""
    lexer = _lexer("".join(info.split()[:1]))
    code = Markup(highlight(source, lexer, _FORMATTER)) if lexer else escape(source)
    title = (
        Markup('<span class="filename">{}</span>').format(found[1]) if (found := _TITLE.search(info)) else ""
    )
    return Markup('<div class="highlight">{}<pre><code>{}</code></pre></div>\n').format(title, code)


@cache
def _lexer(language: str) -> Lexer | None:
    try:
        return get_lexer_by_name(language)
    except ClassNotFound:
        return None
