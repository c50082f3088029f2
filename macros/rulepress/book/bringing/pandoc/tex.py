"""The LaTeX that pandoc leaves raw: marks for the index, references, breaks, and what only sets the type."""

import re

from rulepress.game.text import slug

_ARGUMENT = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
_COMMAND = re.compile(rf"\\([A-Za-z]+)\*?((?:\s*\[[^\[\]]*\]|\s*{_ARGUMENT})*)")
_BREAKS = {"newpage", "clearpage", "cleardoublepage", "pagebreak"}
_REFERENCES = {"pageref", "ref", "autoref", "nameref", "cref", "Cref", "vref", "cpageref", "autopageref"}
_LAYOUT = re.compile(
    r"[vh](?:space|fill|skip|rule)|(?:small|med|big)(?:skip|break)|(?:no)?indent|center(?:ing)?|ragged\w+|par"
    r"|(?:this)?pagestyle|pagenumbering|(?:set|addto|new)(?:counter|length)|(?:re)?new(?:command|environment)|def|let"
    r"|(?:front|main|back)matter|appendix(?:page)?|addappheadtotoc|tableofcontents|listof\w+|(?:print|make)index|maketitle|(?:one|two)column"
    r"|columnbreak|newcolumn|no(?:page)?break|[Nn]eedspace|FloatBarrier|phantomsection|addcontentsline|mark(?:both|right)"
    r"|tiny|(?:script|footnote|normal)size|small|[Ll]arge|LARGE|[Hh]uge|normalfont|selectfont|fontsize|color|pagecolor"
    r"|(?:begin|end)group|usepackage|protect|null|strut|relax|sloppy|(?:new|restore)geometry|enlargethispage|rule"
    r"|(?:top|mid|bottom)rule|hline|rowcolors?|definecolor|hypersetup|linespread|\w+spacing|flushbottom|balance"
)
PAGE_BREAK = "\\newpage"


def from_tex(tex: str) -> str:
    """Some raw LaTeX as our Markdown. A command that we do not know stays, for `check` to report."""
    return _COMMAND.sub(_command, tex).strip()


def _command(found: re.Match[str]) -> str:
    name, last = found[1], found[3] or ""
    if name == "index":
        return _index_mark(last)
    if name in _REFERENCES:
        return f"[](#{slug(last)})"
    if name == "label":
        return f"[]{{#{slug(last)}}}"
    if name in _BREAKS:
        return f"\n\n{PAGE_BREAK}\n\n"
    return "" if name in ("begin", "end") or _LAYOUT.fullmatch(name) else found[0]


def _index_mark(entry: str) -> str:
    """`Beast!camel@Camel|textbf` is “Beast, Camel”. The end of a range of pages marks nothing."""
    term, _, form = entry.partition("|")
    levels = (
        re.sub(r'\\[A-Za-z]+|[\\{}"]', "", level.rpartition("@")[2]).strip() for level in term.split("!")
    )
    return "" if form.startswith(")") else index_mark(", ".join(levels))


def index_mark(term: str) -> str:
    """A mark for the index that shows no words."""
    return '[]{{.index term="{}"}}'.format(" ".join(re.sub(r'["{}|]', " ", term).split()))
