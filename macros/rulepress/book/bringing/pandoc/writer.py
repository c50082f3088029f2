"""Pandoc's tree as our Markdown. Pandoc's own writers fall back on markup that we would print raw."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from string import ascii_lowercase
from textwrap import indent
from typing import Any
from urllib.parse import quote

from rulepress.game.text import slug

from ...headings import anchor_letters
from ..formulas import plain_formula
from ..text import STAND_IN, escaped
from .running import Node, plain
from .tables import table_markdown
from .tex import PAGE_BREAK, from_tex

_MARKS = {"Emph": ("*", "em"), "Strong": ("**", "strong"), "Strikeout": ("~~", "s")}
_TAGS = {"Underline": "u", "Superscript": "sup", "Subscript": "sub"}
_WIDE_PICTURE = re.compile(r"!\[(?:\\.|[^\\\]])*\]\([^()]*\)\{width=[1-9][\d.]*in\}")
_OPENS_A_BLOCK = re.compile(
    rf"^((?:{STAND_IN.pattern} *)*+)"
    r"(\d{1,9}(?=[.)](?:\s|$))|(?=[-+=]+(?:\s|$)|#+(?:\s|$)|>|: |!!! |\?\?\? ))",
    re.M,
)
_STOPS = {"OneParen": "{})", "TwoParens": "({})"}
_ROMAN = {100: "c", 90: "xc", 50: "l", 40: "xl", 10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i"}
_NOT_IN_A_VALUE = r'["{}]'
_SIZE = re.compile(r"([\d.]+)(in|cm|mm|pt|px|%|\\\w+width|)")


class Writer:
    """Writes one page."""

    def __init__(self, picture: Callable[[str], str], is_linked: Callable[[str], bool]) -> None:
        """`picture` gives the address in the book of one in the document. Anchors are kept if `is_linked`."""
        self._picture, self._is_linked = picture, is_linked
        self._notes: list[str] = []
        self._in_link = False

    def page(self, blocks: Sequence[Node]) -> str:
        text = self.blocks(blocks)
        notes = (_item(f"[^{number}]: ", note, 4) for number, note in enumerate(self._notes, 1))
        return re.sub(r"\n{3,}", "\n\n", "\n\n".join([text, *notes])).strip() + "\n"

    def blocks(self, blocks: Sequence[Node]) -> str:
        return "\n\n".join(filter(None, map(self._block, blocks)))

    def _block(self, node: Node) -> str:
        content: Any = node.get("c")
        match node["t"], content:
            case "Para", [{"t": "Image", "c": [_, caption, [_, title]]} as image] if title.startswith("fig:"):
                return f"{self.inlines([image])}\n\n{self.inlines([{'t': 'Emph', 'c': caption}])}"
            case "Figure", [[anchor, *_], [_, caption], blocks]:
                return "\n\n".join([self._anchor(anchor), self.blocks(blocks), self.blocks(caption)])
            case (("Para" | "Plain"), inlines):
                return self._paragraph(inlines)
            case "LineBlock", lines:
                return "\\\n".join(filter(None, map(self._paragraph, lines)))
            case "Header", [level, [anchor, *_], inlines]:
                return self._heading(level, anchor, inlines)
            case "CodeBlock", [[_, classes, _], code]:
                fence = "```" + "`" * max(map(len, re.findall("`{3,}", code)), default=0)
                return f"{fence}{''.join(classes[:1])}\n{code}\n{fence}"
            case "RawBlock", [language, text]:
                return _raw(language, text)
            case "BlockQuote", blocks:
                return indent(self.blocks(blocks), "> ", lambda line: True)
            case "BulletList", items:
                return self._list(["- "] * len(items), items)
            case "OrderedList", [[start, {"t": style}, {"t": stop}], items] if style.endswith(
                ("Alpha", "Roman")
            ):
                # Markdown's lists have only numbers, and the text may speak of “option b”.
                return "\n\n".join(
                    self._lettered(_STOPS.get(stop, "{}.").format(_letters(number, style)), item)
                    for number, item in enumerate(items, start)
                )
            case "OrderedList", [[start, *_], items]:
                return self._list([f"{start + at}. " for at in range(len(items))], items)
            case "DefinitionList", items:
                return "\n\n".join(
                    "\n".join([self._paragraph(term), *(_item(": ", self.blocks(it), 2) for it in meanings)])
                    for term, meanings in items
                )
            case "Table", [[anchor, *_], *table]:
                return f"{self._anchor(anchor)}\n\n{table_markdown(table, self.blocks)}".strip()
            case "Div", [[anchor, classes, attributes], blocks]:
                return f"{self._anchor(anchor)}\n\n{self._box(classes, dict(attributes), blocks)}".strip()
        return "***" if node["t"] == "HorizontalRule" else ""

    def _paragraph(self, inlines: Sequence[Node]) -> str:
        text = re.sub(r"^(?:\s|\\\n)+|(?:\s|\\\n)+$|(?<=\n) +", "", self.inlines(inlines))
        return _OPENS_A_BLOCK.sub(r"\1\2\\", text)

    def _heading(self, level: int, anchor: str, inlines: Sequence[Node]) -> str:
        """Bold on a whole heading is its style's doing. One with no words is only a gap.

        A picture that is too wide for an icon was only anchored there, and goes below.
        """
        while len(inlines) == 1 and inlines[0]["t"] in ("Strong", "Underline"):
            inlines = inlines[0]["c"]
        text = " ".join(self.inlines(inlines).replace("\\\n", " ").replace(PAGE_BREAK, "").split())
        if not (words := STAND_IN.sub("", plain(inlines)).strip()):
            return self._anchor(anchor) + text
        is_ours = anchor_letters(anchor) == anchor_letters(words) or not anchor or not self._is_linked(anchor)
        heading = f"{'#' * min(level, 6)} {_WIDE_PICTURE.sub('', text).strip()}"
        heading += "" if is_ours else f" {{#{slug(anchor)}}}"
        return "\n\n".join([heading, *_WIDE_PICTURE.findall(text)])

    def _lettered(self, letter: str, item: Sequence[Node]) -> str:
        """Only a paragraph can follow its letter on one line."""
        gap = " " if item and item[0]["t"] in ("Para", "Plain") else "\n\n"
        return f"{letter}{gap}{self.blocks(item)}"

    def _list(self, bullets: list[str], items: Sequence[Sequence[Node]]) -> str:
        texts = [re.sub(r"\n\n(?=- |1\. )", "\n", self.blocks(item)) for item in items]
        gap = "\n\n" if any("\n\n" in text for text in texts) else "\n"
        return gap.join(_item(bullet, text, len(bullet)) for bullet, text in zip(bullets, texts, strict=True))

    def _box(self, classes: list[str], attributes: dict[str, str], blocks: Sequence[Node]) -> str:
        text = self.blocks(blocks)
        has_chapters = any(block["t"] == "Header" and block["c"][0] == 1 for block in blocks)
        given = {
            "title": attributes.get("title") or attributes.get("name"),
            "audience": attributes.get("audience"),
        }
        kept = [f'{key}="{re.sub(_NOT_IN_A_VALUE, " ", value)}"' for key, value in given.items() if value]
        boxes = [name.removeprefix("callout-") for name in classes if not _ONLY_LAYOUT.fullmatch(name)]
        if not text or not (kept or (boxes and not has_chapters)):
            return text
        return f"::: {{{' '.join([*(f'.{slug(name)}' for name in boxes), *kept])}}}\n{text}\n:::"

    def inlines(self, inlines: Sequence[Node]) -> str:
        pieces: list[tuple[str, str]] = []
        for is_text, run in groupby(inlines, lambda node: node["t"] in ("Str", "Space")):
            if is_text:
                pieces.append(("", escaped("".join(node.get("c", " ") for node in run))))
            else:
                pieces += [
                    (n["t"], self.inlines(n["c"])) if n["t"] in _MARKS else ("", self._inline(n)) for n in run
                ]
        texts: list[str] = []
        for at, (kind, text) in enumerate(pieces):
            after_kind, after = pieces[at + 1] if at + 1 < len(pieces) else ("", "")
            before = texts[-1][-1:] if texts else ""
            if before == "!" and text.startswith("["):
                texts[-1] = texts[-1][:-1] + "\\!"
            texts.append(_marked(kind, text, before, "*" if after_kind else after[:1]) if kind else text)
        return "".join(texts)

    def _inline(self, node: Node) -> str:
        content: Any = node.get("c")
        match node["t"], content:
            case kind, inlines if kind in _TAGS:
                words = self.inlines(inlines)
                is_plain = not words.strip() or self._in_link or inlines[0]["t"] == "Link"
                return words if is_plain else f"<{_TAGS[kind]}>{words}</{_TAGS[kind]}>"
            case "SmallCaps", inlines:
                return f'<span style="font-variant: small-caps">{self.inlines(inlines)}</span>'
            case "Quoted", [{"t": kind}, inlines]:
                return ("“{}”" if kind == "DoubleQuote" else "‘{}’").format(self.inlines(inlines))
            case "Cite", [[{"citationId": key}], _] if re.match("(?:sec|fig|tbl)[-:]", key):
                return f"[](#{slug(key)})"
            case "Cite", [_, inlines]:
                return self.inlines(inlines)
            case "Code", [_, code]:
                return f"`` {code} ``" if "`" in code else f"`{code}`"
            case "Math", [_, tex]:
                return plain_formula(tex) or f"${' '.join(tex.split())}$"
            case "RawInline", [language, text]:
                return _raw(language, text)
            case "Link", [_, inlines, [address, _]]:
                return self._link(inlines, address)
            case "Image", [[anchor, _, attributes], description, [address, _]]:
                picture = f"![{escaped(plain(description))}]({self._picture(address)})"
                return self._anchor(anchor) + picture + _width(dict(attributes).get("width", ""))
            case "Note", blocks:
                self._notes.append("")
                number = len(self._notes)
                self._notes[number - 1] = self.blocks(blocks)
                return f"[^{number}]"
            case "Span", [[anchor, classes, attributes], inlines]:
                words = self.inlines(inlines)
                kept = [f'{key}="{value}"' for key, value in attributes if key in ("audience", "term")]
                kept += [".index"] if "index" in classes else []
                return self._anchor(anchor) + (f"[{words}]{{{' '.join(kept)}}}" if kept else words)
        return {"LineBreak": "\\\n", "SoftBreak": "\n"}.get(node["t"], "")

    def _link(self, inlines: Sequence[Node], address: str) -> str:
        was_in_link, self._in_link = self._in_link, True
        words, self._in_link = self.inlines(inlines).replace("\n", " "), was_in_link
        if was_in_link or not address.strip("#") or STAND_IN.fullmatch(words):
            return words
        address = f"#{slug(address[1:])}" if address[0] == "#" else quote(address, safe="%/:?#&=+,;@!~*'$")
        return f"[{words}]({address})"

    def _anchor(self, anchor: str) -> str:
        return f"[]{{#{slug(anchor)}}}" if anchor and self._is_linked(anchor) else ""


_ONLY_LAYOUT = re.compile(
    r"columns?|multicols?\*?|center|flush(?:left|right)|minipage|content-(?:visible|hidden)|section|landscape"
    r"|samepage|small|footnotesize|titlepage|(?:wrap)?(?:figure|table)\*?|twocol\w*|panel-tabset"
)


def _raw(language: str, text: str) -> str:
    return from_tex(text) if language.endswith("tex") else text if language.startswith("html") else ""


def _letters(number: int, style: str) -> str:
    """What stands for a number in a lettered list. After `z` comes `aa`, as in Word."""
    if not 0 < number < 400:
        return str(number)
    if style.endswith("Alpha"):
        rounds, at = divmod(number - 1, 26)
        letters = ascii_lowercase[at] * (rounds + 1)
    else:
        letters = ""
        for value, numeral in _ROMAN.items():
            times, number = divmod(number, value)
            letters += numeral * times
    return letters.upper() if style.startswith("Upper") else letters


def _item(bullet: str, text: str, width: int) -> str:
    return (bullet + indent(text, " " * width).lstrip(" ")).rstrip(" ")


def _marked(kind: str, text: str, before: str, after: str) -> str:
    """Stars need a space or a stop outside them, and no space inside. Elsewhere a tag does their work."""
    found = re.fullmatch(r"((?:\s|\\\n)*+)(.*?)((?:\s|\\\n)*)", text, re.DOTALL)
    if not found or not STAND_IN.sub("", found[2]).strip():
        return text
    (mark, tag), (lead, words, trail) = _MARKS[kind], found.groups()
    is_apart = re.fullmatch(r"[\s(\[“‘—–/]?", lead[-1:] or before) and re.fullmatch(
        r"[\s\\.,:;!?)\[\]”’—–/-]?", trail[:1] or after
    )
    if is_apart and "\ufdd0" not in words:
        return f"{lead}{mark}{words}{mark}{trail}"
    return f"{lead}<{tag}>{words}</{tag}>{trail}"


def _width(written: str) -> str:
    if not (size := _SIZE.fullmatch(written)) or size[1].count(".") > 1 or size[1] == ".":
        return ""
    is_share = size[2].startswith("\\")
    return f"{{width={round(float(size[1]) * (100 if is_share else 1), 2):g}{'%' if is_share else size[2]}}}"
