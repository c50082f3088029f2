"""Cut an element in two where its text, as it was laid out, reaches the foot of a card."""

from copy import deepcopy
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure.boxes import InlineBox, LineBox, ReplacedBox, TableRowBox, TextBox

from .boxes import Box, children, texts
from .elements import add_style

_SLACK = 1  # px
_SPARE = 0.3  # of a card may stay empty, to keep a paragraph whole
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "thead", "caption")
_OPENERS = "([«“‘¿¡\"'\u00a0"


def first_line_below(box: Box, bottom: float) -> list[Box]:
    """The boxes from this one down to its first line or picture that passes `bottom`. Empty if none does."""
    if isinstance(box, LineBox | ReplacedBox):
        return [box] if box.position_y + box.height > bottom + _SLACK else []
    paths = (first_line_below(child, bottom) for child in children(box))
    return next(([box, *path] for path in paths if path), [])


def split(text: Box, bottom: float) -> Element | None:
    """Move what does not fit out of this box's element, into a new one. `None` if nothing would stay."""
    root, path = text.element, first_line_below(text, bottom)
    low = bottom - _SPARE * (bottom - text.content_box_y())
    kept_whole = (box.element for box in path[1:-1] if box.position_y > low or isinstance(box, TableRowBox))
    for element in kept_whole:
        if (rest := _split_before(root, element)) is not None:
            return rest
    return _split_before(root, _start_of(path[-1], text))


def _start_of(line: Box, text: Box) -> Element:
    """The element that starts a line. Where that is in the middle of a text, an empty one is put in."""
    first = line
    while isinstance(first, LineBox | InlineBox) and children(first):
        first = children(first)[0]
    element: Element = first.element
    if not isinstance(first, TextBox):
        return element
    letters = 0  # layout changes spaces and hyphens, but keeps every letter
    for box in texts(text):
        if box is first:
            break
        if box.element is element and "::" not in box.element_tag:
            letters += sum(map(str.isalnum, box.text))
    for index, own in enumerate([element.text or "", *(child.tail or "" for child in element)]):
        offsets = [offset for offset, letter in enumerate(own) if letter.isalnum()]
        if letters < len(offsets):
            return _mark(element, index, own, len(own[: offsets[letters]].rstrip(_OPENERS)))
        letters -= len(offsets)
    return element


def _mark(element: Element, index: int, own: str, offset: int) -> Element:
    """Put an empty element in `own`, the text that stands before the child at `index`."""
    if index:
        element[index - 1].tail = own[:offset]
    else:
        element.text = own[:offset]
    element.insert(index, mark := Element("span"))
    mark.tail = own[offset:]
    return mark


def _split_before(root: Element, start: Element) -> Element | None:
    """Move `start` and all that follows it out of `root`, into a copy of their ancestors."""
    parents = {child: parent for parent in root.iter() for child in parent}
    while start is not root:
        parent = parents[start]
        before = parent[: list(parent).index(start)]
        if (before[-1].tail or "" if before else parent.text or "").strip():
            break
        if before and before[-1].tag not in _HEADINGS:
            break
        start = before[-1] if before else parent  # a heading stays with what follows; nothing is left empty
    if start is root:
        return None
    rest = None
    while start is not root:
        parent = parents[start]
        index = list(parent).index(start)
        moved = parent[index:]
        if rest is not None:
            moved[0], rest.tail, start.tail = rest, start.tail, None
        twin = _sequel(parent, index)
        twin.extend(moved)
        del parent[index + (rest is not None) :]
        start, rest = parent, twin
    return rest


def _sequel(element: Element, index: int) -> Element:
    """An empty twin of a list, a table or any element, to go on from its child at `index`."""
    twin = Element(element.tag, element.attrib)
    if element.tag == "ol":
        done = int(element.get("start", 1)) - 1 + index
        twin.set("start", str(done + 1))
        add_style(twin, f"counter-reset:list-item {done}")
    elif element.tag == "li":
        add_style(twin, "list-style:none")
    elif element.tag == "table":
        twin.extend(deepcopy(child) for child in element[:index] if child.tag == "thead")
    elif element.tag == "tr":
        twin.extend(Element("td") for _ in range(index))
    return twin
