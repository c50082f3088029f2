"""Pages in pandoc's own Markdown, with the LaTeX that they hold."""

import json
import re
from pathlib import Path
from urllib.parse import quote

from rulepress.game.text import slug

from ..brought import BroughtBook, some_of, without_keys
from ..text import Aside, as_comment, comments_and_fences, front_matter_and_body, prose
from .running import read_with_pandoc
from .writer import Writer

# Authors who also read their pages on GitHub leave out the blank lines that pandoc wants.
_FORMAT = (
    "markdown+lists_without_preceding_blankline-blank_before_header-blank_before_blockquote"
    "-yaml_metadata_block-pandoc_title_block-native_divs-native_spans"
)
_CAPTION, _HEADER_RULE = r"(?:Table)?: +\S", r"(?=.*\|)[ |:]*+-[-| :]*+$"
_ONLY_PANDOCS = re.compile(
    r"(?<![\w\\:$])\\(?:[A-Za-z]{3,}\*?\{|clear(?:double)?page\b|noindent\b|tableofcontents\b)"
    r"|\w\\(?:index|label|footnote)\{"
    rf"|(?<=\n\n){_CAPTION}.*\n\n(?: *[+-]|.*\n{_HEADER_RULE})"
    rf"|(?:^{_HEADER_RULE}\n(?:(?=.*\|).*+\n)++|[+-] *\n)\n{_CAPTION}"
    r"|^\+(?::?[-=]{3,}:?\+)+$|^ *-{3,}(?: +-{3,})+ *\n *\w"
    r"|\]\{\.(?:underline|smallcaps)\}|\{=(?:latex|tex|html)\}"
    r"|(?<!\w)@(?:sec|fig|tbl)[-:]\w|\A% \S.*\n(?:%.*\n)*\n",
    re.MULTILINE,
)
_NOT_PANDOCS = re.compile(
    r"\[\[[^\[\]]+\]\]|\{\{[^<]|^(?:!!!|\?\?\?) |^> \[!|^:::+ *rul(?:e|ing) |\]\{is=", re.MULTILINE
)
_TYPESETTING = (
    *(
        "header-includes",
        "include-before",
        "include-after",
        "documentclass",
        "classoption",
        "geometry",
        "fontsize",
    ),
    *(
        "mainfont",
        "sansfont",
        "monofont",
        "papersize",
        "toc",
        "toc-depth",
        "colorlinks",
        "linkcolor",
        "output",
    ),
)
_TITLE_BLOCK = re.compile(r"% *(\S.*)\n(?:% *(.*)\n)?(?:% *(.*)\n)?(?=\n|\Z)")
_MACRO = re.compile(
    r"\\(?:re)?newcommand\*?\{?\\\w+\}?(?:\[\w*\])*\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*\}"
)
_HAS_NO_TEXT = re.compile(r"\\[A-Za-z]|^\[[^^].*\]:|^ *(?:```|~~~)")
_COMMENT_MARKS = re.compile(r"\A(?:%%|<!--)|(?:%%|--!?>)\Z")
_WORD = re.compile(r"(?<![\\&\w^#.-])[^\W\d_]{3,}")


def is_pandocs(book: BroughtBook, name: str) -> bool:
    """Whether a page has markup that only pandoc reads, outside its code and formulas."""
    if book.front(name).first("documentclass", "header-includes"):
        return True
    return bool(_ONLY_PANDOCS.search(book.pages[name]) and _ONLY_PANDOCS.search(_prose(book.pages[name])))


def read_markdown(book: BroughtBook, sure: list[str]) -> list[str]:
    """If some pages are `sure` to be pandoc's, rewrite the book's, but for those in another dialect."""
    names = (
        [name for name in book.public_pages if not _NOT_PANDOCS.search(_prose(book.pages[name]))]
        if sure
        else []
    )
    if not {*sure} & {*names}:
        return []
    preambles = [file for file in book.files.values() if file.suffix in (".tex", ".sty", ".yaml", ".yml")]
    sources = [*(file.read_bytes().decode(errors="replace") for file in preambles), *book.pages.values()]
    macros = "\n".join(dict.fromkeys(macro for text in sources for macro in _MACRO.findall(text)))
    titles = {heading.text.casefold() for name in names for heading in book.parsed(name).headings}
    for name in names:
        book.pages[name] = _converted(
            book.pages[name], book.files.get(name, book.folder / name), macros, titles
        )
    book.notes.append(
        f"Read {some_of(names)} as pandoc's Markdown, less the commands that only set the type."
    )
    return names


def _prose(text: str) -> str:
    return re.sub(r"\$\$[^$]*\$\$|\$[^$\n]*\$", "", prose(text))


def with_title_block_as_front_matter(text: str) -> str:
    """Pandoc reads a title, authors and a date on three lines that start with `%`."""
    if not (block := _TITLE_BLOCK.match(text)):
        return text
    authors = re.findall(r"[^;\s][^;]*", re.sub(r"\[(.*?)\]\(.*?\)", r"\1", block[2] or ""))
    values = {"title": block[1], "author": authors, "date": block[3]}
    lines = (f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in values.items() if value)
    return f"---\n{''.join(lines)}---\n{text[block.end() :]}"


def _converted(text: str, file: Path, macros: str, titles: set[str]) -> str:
    (front, body), aside = front_matter_and_body(text), Aside()
    if not front:
        front, body = front_matter_and_body(with_title_block_as_front_matter(body))
    spans = ((comment.start, comment.end) for comment in comments_and_fences(f"\n{body}")[0])
    body = aside.take_spans(f"\n{body}", spans)
    # Pandoc is given all pages at once, so `[Combat]` may name a heading of another.
    named = {words for words in re.findall(r"\[([^\[\]\n]+)\](?![(:])", body) if words.casefold() in titles}
    references = "".join(
        f"[{words}]: #{slug(words)}\n" for words in sorted(named) if f"[{words}]:" not in body
    )
    lua = f"--lua-filter={Path(__file__).with_name('tex.lua')}"
    tree = read_with_pandoc(f"{macros}\n\n{body}\n\n{references}".encode(), file, f"--from={_FORMAT}", lua)
    written = Writer(lambda address: quote(address, safe="%/:?#&=+,;@"), lambda anchor: True).page(
        tree["blocks"]
    )
    front = without_keys(front, _TYPESETTING)
    lost = _lost(body, written)
    aside.texts = [_COMMENT_MARKS.sub("", comment) for comment in aside.texts]
    written, homeless = aside.put_back_as_comments(written)
    if words := "\n".join([aside.put_back(lost), *homeless]).strip():
        written += "\n" + as_comment(f"Pandoc did not show these lines:\n{words}", "") + "\n"
    return front + written


def _lost(source: str, written: str) -> str:
    """The lines with a word that pandoc passed over, as it does the last cells of a row that has too many."""
    kept = set(re.findall(r"[^\W\d_]+", written.casefold()))
    lines = (line for line in source.split("\n") if not _HAS_NO_TEXT.search(line))
    return "\n".join(line for line in lines if not kept.issuperset(_WORD.findall(_text_of(line).casefold())))


def _text_of(line: str) -> str:
    """A line less its addresses, its number in a list, and the attributes that hold no phrase."""
    phrases = re.findall(r'\b(?!style)\w+="([^"]* [^"]*)"', line)
    return " ".join(
        [re.sub(r"^ *:::.*|\{[^{}]*\}|\]\[[^\[\]]*\]|\]\([^()]*\)|^ *\(?\w+[.)] ", "", line), *phrases]
    )
