"""Fenced code that is not an example."""

import re

from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

_TITLE = re.compile(r'title="([^"]*)"')


def code_block(source: str, info: str) -> Markup:
    """`info` is the language, then perhaps `title="a file name"`."""
    try:
        code = Markup(
            highlight(source, get_lexer_by_name("".join(info.split()[:1])), HtmlFormatter(nowrap=True))
        )
    except ClassNotFound:
        code = escape(source)
    title = (
        Markup('<span class="filename">{}</span>').format(found[1]) if (found := _TITLE.search(info)) else ""
    )
    return Markup('<div class="highlight">{}<pre><code>{}</code></pre></div>\n').format(title, code)
