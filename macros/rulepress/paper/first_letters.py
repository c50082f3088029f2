"""Drop capitals. WeasyPrint prints a floating `::first-letter` over its line, but floats a `span` well."""

import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

import tinycss2
from cssselect2 import ElementWrapper, SelectorError
from tinycss2.ast import QualifiedRule

_FIRST_LETTER = re.compile(r"(.*?)::?first-letter\s*", re.DOTALL | re.IGNORECASE)


def first_letters_as_spans(css: str, root: Element) -> str:
    """Put each letter that the styles pick in a `span`, and return styles that pick those instead."""
    if "first-letter" not in css.lower():
        return css
    rules = tinycss2.parse_stylesheet(css)
    return "".join(_rewritten(rule, root) for rule in rules if rule.type != "error")


def _rewritten(rule: tinycss2.ast.Node, root: Element) -> str:
    if rule.type == "at-rule" and rule.lower_at_keyword in ("media", "supports", "layer") and rule.content:
        inner = first_letters_as_spans(tinycss2.serialize(rule.content), root)
        return f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}"
    if rule.type != "qualified-rule":
        return str(rule.serialize())
    selectors = (_as_span(selector, root) for selector in _selectors(rule))
    return f"{','.join(selectors)}{{{tinycss2.serialize(rule.content)}}}"


def _selectors(rule: QualifiedRule) -> Iterator[str]:
    selector = ""
    for token in rule.prelude:
        if token == ",":
            yield selector
        selector = "" if token == "," else selector + token.serialize()
    yield selector


def _as_span(selector: str, root: Element) -> str:
    """A class of its own keeps the letter chosen even once columns have parted its paragraph from a title."""
    if not (found := _FIRST_LETTER.fullmatch(selector)):
        return selector
    name = f"letter-{zlib.crc32(selector.encode()):x}"
    with suppress(SelectorError):
        for match in list(ElementWrapper.from_html_root(root).query_all(found[1].strip() or "p")):
            if (span := _first_letter(match.etree_element)) is not None:
                span.attrib["class"] += f" {name}"
    return f".{name}"


def _first_letter(block: Element) -> Element | None:
    """The `span` of a block's first letter and the punctuation before it, which is made if need be."""
    holder = block
    while not (holder.text or "").strip() and len(holder):
        holder = holder[0]
        if holder.tag == "p":
            block = holder
    text = (holder.text or "").lstrip()
    if "first-letter" in holder.get("class", "").split():
        return holder
    end = next((index + 1 for index, letter in enumerate(text) if letter.isalnum()), None)
    if end is None:
        return None
    while text[end:] and unicodedata.category(text[end]).startswith(("M", "Pf")):
        end += 1
    span = Element("span", {"class": "first-letter"})
    span.text, holder.text = text[:end], text[end:]
    span.tail, block.text = block.text, None
    block.insert(0, span)
    return span
