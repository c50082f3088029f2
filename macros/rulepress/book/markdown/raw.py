"""The shapes that markup has, whatever tool it is for, and that prose has not.

They are looked for in the text that a reader would get, where U+FFFC stands for all that was read as markup
or escaped. Prices, dice, `{2}{G}`, `Plate**` and `<your name>` have none of these shapes.

No shape has a greatest length. To take linear time, each either needs no closer, or gives up at the next
opener of its own kind.
"""

import re
from collections.abc import Iterator

_WORD = r"[A-Za-z][\w-]*+"
_TO_BRACE = r"[^{}\n]*+\}?"
_INSIDE = r"[^\[\]\n]"
_LABEL = rf"\[(?=[^\W\d_]{_INSIDE}|\ufffc){_INSIDE}++\]"
# Tick boxes, `a[1][2]`, blanks to fill in, and tags such as `[Fire][Magic]` or `[heavy][loud]` are none.
REFERENCE_LINK = (
    rf"(?<![\w\]])(?={_LABEL})(?:{_LABEL}\[(?:[a-z][a-z\d]*+[-_./#][^\s\[\]]++)?\]"
    rf"|\[[A-Z]{_INSIDE}*+\]\[[a-z]{{2}}\w*+\]"
    rf"|\[[a-z]++ {_INSIDE}++\]\[\w++\](?=[.,;:)]| [a-z]))(?!\[)"
)
_SHAPES = {
    "a command": (
        r"\\[A-Za-z]++\*?(?:\{[^{}\n]*+\}?|\[)",  # \index{Camel}
        r"(?<![\w:\\./%~\ufffc])\\[A-Za-z]{3,}+(?![\\.]\w|\\)",  # \clearpage
        rf"(?<![\w@#])[@#]{_WORD}(?:\[{_INSIDE}++\]|\{{[^{{}}\n]++\}})",  # @UUID[…], #emph[…]
        rf"(?<![\w:])::?{_WORD}\[{_INSIDE}*+\]",  # :kbd[x]
        rf"(?<![^\s(“\ufffc])[a-z]++::?[^\s(“\ufffc\[\]]++\[{_INSIDE}*+\]",  # image::map.png[]
        rf"^(?:\.\. {_WORD}::|#\+[A-Za-z_]++|@{_WORD} ['\"]).*",  # .. note::, #+TITLE, @import "x"
        r"""^(?:import .+ from ['"]|export (?:const|default|function) ).*""",
    ),
    "a tag": (
        rf"\{{(?:%|/[*\ufffc]|#\s|\+\+|--|>>|~~|==|@[a-z]|\|\s){_TO_BRACE}",  # {% if %}, {@dice 1d6}
        r"<[%?](?:(?!<[%?])[\s\S])*?[%?]>|<%[=#@-]|<\?php",
        rf"</(?:{_WORD})?>|<{_WORD}\s[^<>\n]*?\w=[\"'{{](?:[^<>\n]*+>)?",
        rf"\[/{_WORD}\]|\[!{_WORD}\]|^\[{{1,2}}_?(?:TOC|toc)_?\]{{1,2}}$",  # [/b], [!note]
        r"<[A-Z][a-z]\w*+\s+[a-z][\w-]*+=[\"'{]|\$\{\w++\}",  # a component on several lines; ${NAME}
        r"<(?:span|div|strong|em|su[bp]|font|center)>",  # where its end was meant
        r"&(?:nbsp|[mn]dash|amp|shy)\b",
    ),
    "a list of attributes": (
        rf"\{{(?:: ?[.#:/]?| ?[.#])[^\W\d]{_TO_BRACE}",  # {: .note}, {#gear-&-coin}
        rf"\{{ ?(?:width|height|style|class|id|target|lang)={_TO_BRACE}",
        r"(?<=[\]\ufffc])\{=\w++\}",
        rf"(?<![\w:-]){_WORD}:: \S.*",  # hp:: 12
    ),
    "a link or a note that leads nowhere": (
        rf"\[\^[^\s\[\]]++\]|(?:\^\[[^\W\d]|\[-?@{_WORD}){_INSIDE}*+\]?",  # [^1], ^[…], [@cite]
        rf"!\[{_INSIDE}*+\]\[{_INSIDE}*+\]",
        REFERENCE_LINK,
        r"\]\((?:\ufffc|$|https?:|[\w/%.-]+\.md\b)",
        r"\] ?\((?:[#/]|\.\.?/)[^\W\d][^)\n]*+\)?",
    ),
    "a formula": (
        r"(?<![\w$])\$\$?(?=[^\s$])(?=[^$\n]*?(?:\\[A-Za-z]|\w[\^_][\w{]))[^$\n]*+(?<!\s)\$(?!\d)",
        r"^\$\$$",
    ),
    "a mark round some words": (
        r"(?<=[\w,.?!] )\*\*[^\W\d_]++",  # never closed: a note's mark follows a word, or opens a line
        r"(?<![\w*\ufffc])\*[^\W\d_][^*\n]*+(?<=\s)\*(?=[^\W\d]|$)",  # *this *way
        r"\^[^\W_]++\^|(?<=[^\W\d])~[^\W_]++~",  # 1^st^, H~2~O
        r"(?<![\w+|'^])(?P<mark>\+\+|\|\||'''?|\^\^)[^\W\d_](?:(?!(?P=mark)).)*+(?<=[\w.!?])(?P=mark)(?!\w)",
    ),
    "the name of an emoji or an icon": (r"(?<![\w:]):[a-z][a-z\d_+-]++:(?![\w:])",),  # :smile:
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
