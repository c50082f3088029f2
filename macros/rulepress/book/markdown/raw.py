"""The shapes that markup has, whatever tool it is for, and that prose has not.

They are looked for in the text that a reader would get, where U+FFFC stands for all that was read as markup
or escaped. Prices, dice, `{2}{G}`, `Plate**` and `<your name>` have none of these shapes.
"""

import re
from collections.abc import Iterator

_WORD = r"[A-Za-z][\w-]*+"
_REST = r"[^\n]{0,80}?"
_SHAPES = {
    "a command": (
        r"\\[A-Za-z]++\*?(?:\{[^{}\n]{0,80}\}?|\[)",  # \index{Camel}
        r"(?<![\w:\\./%~\ufffc])\\[A-Za-z]{3,}+(?![\\.]\w|\\)",  # \clearpage
        rf"(?<![\w@#])[@#]{_WORD}(?:\[[^\[\]\n]{{1,80}}\]|\{{[^{{}}\n]{{1,80}}\}})",  # @UUID[…], #emph[…]
        rf"(?<![\w:])(?::{{1,2}}{_WORD}|[a-z]++::?[^\s\[\]]{{1,80}}+)\[[^\[\]\n]{{0,80}}\]",  # :kbd[x]
        rf"^(?:\.\. {_WORD}::|#\+[A-Za-z_]++|@{_WORD} ['\"]).*",  # .. note::, #+TITLE, @import "x"
        r"""^(?:import .{1,200} from ['"]|export (?:const|default|function) ).*""",
    ),
    "a tag": (
        rf"\{{(?:%|/[*\ufffc]|#\s|\+\+|--|>>|~~|==|@[a-z]|\|\s){_REST}(?:\}}|$)",  # {% if %}, {@dice 1d6}
        rf"<[%?]{_REST}[%?]>",
        rf"</(?:{_WORD})?>|<{_WORD}\s[^<>\n]{{0,200}}?\w=[\"'{{][^<>\n]{{0,200}}>",
        rf"\[/{_WORD}\]|\[!{_WORD}\]|^\[{{1,2}}_?(?:TOC|toc)_?\]{{1,2}}$",  # [/b], [!note]
        r"<[A-Z][a-z]\w*+\s+[a-z][\w-]*+=[\"'{]|\$\{\w++\}",  # a component on several lines; ${NAME}
        r"&(?:nbsp|[mn]dash|amp|shy)\b",
    ),
    "a list of attributes": (
        rf"\{{(?:: ?[.#:/]?| ?[.#])[^\W\d]{_REST}\}}",  # {: .note}, {#gear-&-coin}
        rf"\{{ ?(?:width|height|style|class|id|target|lang)={_REST}\}}",
        r"(?<=[\]\ufffc])\{=\w++\}",
        rf"(?<![\w:]){_WORD}:: \S.*",  # hp:: 12
    ),
    "a link or a note that leads nowhere": (
        rf"\[\^[^\s\[\]]{{1,80}}\]|\^\[[^\W\d]{_REST}(?:\]|$)|\[-?@{_WORD}{_REST}\]",  # [^1], ^[…], [@cite]
        r"!\[[^\[\]\n]{0,80}\]\[[^\[\]\n]{0,80}\]",
        r"\]\((?:\ufffc|$|https?:|[\w/%.-]+\.md\b)",
        r"\] ?\((?:[#/]|\.\.?/)[^\W\d][^\n]{0,80}",
    ),
    "a formula": (
        r"(?<![\w$])\$\$?(?=[^\s$])[^$\n]{0,200}?(?:\\[A-Za-z]|\w[\^_][\w{])[^$\n]{0,200}?(?<!\s)\$(?!\d)",
        r"^\$\$$",
    ),
    "a mark round some words": (
        r"(?<=[\w,.?!] )\*\*[^\W\d_]++",  # never closed: a note's mark follows a word, or opens a line
        r"(?<![\w*\ufffc])\*[^\W\d_][^*\n]{0,200}\s\*(?=[^\W\d]|$)",  # *this *way
        r"\^[^\W_]{1,20}\^|(?<=[^\W\d])~[^\W_]{1,20}~",  # 1^st^, H~2~O
        r"(?<![\w+|'^])(?P<mark>\+\+|\|\||'''?|\^\^)[^\W\d_][^\n]{0,80}?(?<=[\w.!?])(?P=mark)(?!\w)",
    ),
    "the name of an emoji or an icon": (r"(?<![\w:]):[a-z][a-z\d_+-]{1,40}:(?![\w:])",),  # :smile:
    "a mark that opens a block": (
        r"""^(?:={3}[!+]? +["“]|-+8<-+|/// ?\w|\*\[[^\]\n]+\]:|#{2,6}[^\W\d]|h[1-6]\. |: +\w).*""",
        r"^={2,6} +\w.* ={2,6}$|^\+\+\+$",
    ),
}
_KINDS = list(_SHAPES)
_MARKUP = re.compile(
    "|".join(f"(?P<kind{number}>{'|'.join(shapes)})" for number, shapes in enumerate(_SHAPES.values())),
    re.MULTILINE,
)
# Most paragraphs have none of what each shape needs, and this is far quicker to look for.
_SIGN = re.compile(r"[\\\[\]{<&$^~+|#=@*]|:[:a-z]|''|^(?:[:/]|h\d|import |export )", re.MULTILINE)


def raw_markup(text: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each stretch of a reader's text that looks like markup, with what it looks like."""
    for found in _MARKUP.finditer(text) if _SIGN.search(text) else ():
        yield found, _KINDS[int(str(found.lastgroup).removeprefix("kind"))]
