"""Split a book that is one long file into a page for each chapter."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import accumulate, chain, count, groupby, islice, pairwise, takewhile
from urllib.parse import quote, unquote

from markdown_it.token import Token

from rulepress.game.text import fold, slug
from rulepress.load.files import CONTROL
from rulepress.problems import Place

from ..book import GENERATED_PAGES
from ..headings import anchor_letters
from ..markdown.comments import cut_out
from ..markdown.meta import syntax_of
from ..markdown.parser import markdown
from ..page import Page
from .addresses import BEFORE_ADDRESS
from .brought import FACTS, BroughtBook, page_name, without_keys
from .text import comments_and_fences, front_matter_and_body, letters
from .values import yaml_values

_LONG = 20_000  # characters: in a folder, a shorter page with one title is one chapter
_UNTITLED = "Introduction"  # in English and in French
_TAKEN = {"index", "readme", "pdf", *GENERATED_PAGES}
_LINK = re.compile(rf"""{BEFORE_ADDRESS}([^\s()<>"'#]*)(?:#([^\s<>"')]+))?""", re.MULTILINE)
_LINK_BY_NAME = re.compile(r"\[\[([^\[\]|#]*)#([^\[\]|]+?)(?=\\?\||\]\])")
_LAST_PAGE_BREAK = re.compile(r"^\\newpage\n(?=(?:\[\^.*|\n)*+\Z)", re.MULTILINE)
_LABEL = re.compile(r"\[([^\[\]]{1,200})\]")
_OF_THE_FIRST_PAGE = ("title", "aliases", "alias", "nav_order", "permalink", "slug")


def split_chapters(book: BroughtBook, name: str, *, always: bool) -> None:
    """Chapters start at each `#`; or under one title at each `##`, if the page is long or `always`."""
    book.learn(book.front(name))
    whole, text = book.parsed(name), book.pages[name]
    titles, sections = _headings(whole, "h1"), _headings(whole, "h2")
    starts = titles if titles[1:] else sections if always or len(text) > _LONG else []
    if titles and (not titles[1:] or _stands_alone(whole, *titles[:2]) or _is_on_the_cover(whole)):
        book.facts.setdefault("title", whole.title)
    if not starts[1:]:
        return
    if starts is sections:
        book.raise_headings(name)
    front = front_matter_and_body(text)[0]
    cuts = [front.count("\n"), *map(_line, starts)]
    if starts is titles and _stands_alone(whole, *titles[:2]) and book.facts["title"] == whole.title:
        starts = titles[1:]
        cuts = [_line(starts[0]), *map(_line, starts)]  # the title page has it
    titles_by_anchor = {heading.anchor: heading.text for heading in whole.headings}
    named = _with_their_parts([titles_by_anchor[syntax_of(start)["anchor"]] for start in starts])
    texts = _with_their_definitions(book.pages[name], cuts)
    if next(token for token in whole.tokens if token.type != "front_matter") is starts[0]:
        texts[:2] = "", f"{texts[1]}\n\n{texts[0]}"  # comments alone make no page
    origin = book.files.get(name)
    book.remove(name)
    taken = _TAKEN | {fold(page_name(other)) for other in book.pages}
    names = [book.free_name("index.md"), *_file_names([title for title, _ in named], taken)]
    # Front matter may keep the text private, so every chapter has all that is not about the book.
    settings = (key for key, value in yaml_values(front).items() if value.items())
    shared = without_keys(front, [*_OF_THE_FIRST_PAGE, *chain(*FACTS.values()), *settings])
    is_titled_alike = yaml_values(front)["title"].text == book.facts.get("title")
    own = without_keys(front, ["title"] if is_titled_alike else [])
    parts = dict(zip(names, ["", *(part for _, part in named)], strict=True))
    for chapter, content in zip(names, texts, strict=True):
        if parts[chapter]:
            content = re.sub(r"\A(.*?) *\\?\|[^|{\n]*", r"\1 ", content).replace(" \n", "\n", 1)
        content = _LAST_PAGE_BREAK.sub("", content)  # it would part a chapter from its footnotes
        if content.strip():
            book.pages[chapter] = own + content.strip("\n") + "\n"
            own = shared
    if names[0] in book.pages and all(heading.level > 1 for heading in book.parsed(names[0]).headings):
        untitled = book.name if _UNTITLED in titles_by_anchor.values() else _UNTITLED
        book.set_front_matter(names[0], "title", book.facts.get("title", untitled))
        if "title" not in book.facts and book.front(names[0])["title"].text == untitled:
            book.notes.append(f"What stands before the first chapter is {names[0]}, titled “{untitled}”.")
    chapters = [(cut, chapter) for cut, chapter in zip(cuts, names, strict=True) if chapter in book.pages]
    moves = _Moves(book, whole, chapters)
    for page in book.pages:
        book.rewrite(page, partial(moves.relinked, page))
    for part, run in groupby((chapter for _, chapter in chapters), parts.get):
        inside = list(map(page_name, run))
        book.order += [{"title": part, "pages": inside}] if part else inside
    book.notes.append(
        f"Split {origin.name if origin else name} into {len(chapters)} pages, one for each chapter."
    )


def _stands_alone(page: Page, heading: Token, following: Token) -> bool:
    """Whether a page opens with this heading and has nothing under it, as with the title of a book."""
    tokens = (token for token in page.tokens if token.type != "front_matter")
    opening = list(islice(tokens, 4))
    return opening[0] is heading and opening[3] is following


def _is_on_the_cover(page: Page) -> bool:
    """Whether a page opens with its first heading's words, and not as typed contents would."""
    cover = takewhile(lambda token: token.type != "heading_open", page.tokens)
    lines = [words for token in cover if token.type == "inline" and (words := letters(token.content))]
    first, *others = (letters(heading.text) for heading in page.headings if heading.level == 1)
    return first in accumulate(lines[:3]) and not set(others).intersection(lines)


def _headings(page: Page, tag: str) -> list[Token]:
    """Those of this level that stand in no list, quote or box."""
    depths = accumulate(token.nesting for token in page.tokens)
    return [
        token
        for token, depth in zip(page.tokens, depths, strict=True)
        if token.type == "heading_open" and token.tag == tag and depth == 1
    ]


def _line(token: Token) -> int:
    return token.map[0] if token.map else 0


def _with_their_parts(titles: list[str]) -> list[tuple[str, str]]:
    """Each chapter's title and its part, if they are written `Title | Part`, as on Fari Community."""
    pairs = [(title.strip(), part.strip()) for title, _, part in (text.partition("|") for text in titles)]
    return pairs if sum(bool(part) for _, part in pairs) > 1 else [(title, "") for title in titles]


def _file_names(titles: list[str], taken: set[str]) -> Iterator[str]:
    for title in titles:
        stem = slug(title)[:60].strip("-")
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        taken.add(name := next(name for name in names if name not in taken))
        yield f"{name}.md"


def _with_their_definitions(text: str, cuts: list[int]) -> list[str]:
    """Cut a text before these lines. Each footnote, and each link's definition, goes where it is used."""
    lines = f"{text}\n".split("\n")
    public = cut_out(f"{text}\n", comments_and_fences(text)[0]).split("\n")
    blocks: list[Token] = []
    markdown().block.parse("\n".join(public), markdown(), {"start": Place("")}, blocks)
    spans: defaultdict[str, list[range]] = defaultdict(list)
    for block in blocks:
        if block.map and block.type in ("definition", "footnote_reference_open"):
            label = syntax_of(block)["label"]
            spans[_label(label if block.type == "definition" else f"^{label}")].append(range(*block.map))
    defining = {at for found in spans.values() for span in found for at in span}

    def labels_in(numbers: Iterable[int]) -> list[str]:
        written = _LABEL.findall("\n".join(public[at] for at in numbers))
        return [label for label in map(_label, written) if label in spans]

    chapters = [range(start, end) for start, end in pairwise([*cuts, len(lines)])]
    needed: list[list[range]] = []
    for chapter in chapters:
        labels = list(dict.fromkeys(labels_in(at for at in chapter if at not in defining)))
        needed.append([])
        for label in labels:  # which grows, as a footnote may use a definition
            own = [span for span in spans[label] if span.start in chapter] or spans[label][:1]
            needed[-1] += own
            labels += [
                inner for span in own for inner in dict.fromkeys(labels_in(span)) if inner not in labels
            ]
    # A definition stays if a comment or a quote holds a part of it.
    moved = {at for used in needed for span in used if _is_plain(span, lines, public) for at in span}
    texts = []
    for chapter, used in zip(chapters, needed, strict=True):
        staying = {at for span in used if span.start in chapter for at in span}
        copies = ("\n".join(public[at] for at in span) for span in used if span.start not in chapter)
        own_text = "\n".join(lines[at] for at in chapter if at in staying or at not in moved)
        texts.append("\n\n".join([own_text, *(CONTROL.sub("", copy).lstrip("> ") for copy in copies)]))
    return texts


def _label(written: str) -> str:
    return " ".join(written.casefold().split())


def _is_plain(span: range, lines: list[str], public: list[str]) -> bool:
    return lines[span.start].lstrip().startswith("[") and all(lines[at] == public[at] for at in span)


class _Moves:
    """Where each anchor of the long page is, now that it is split."""

    def __init__(self, book: BroughtBook, whole: Page, chapters: list[tuple[int, str]]) -> None:
        """`chapters` has the first line and the file of each."""
        self._old, self._first = fold(whole.path.name), chapters[0][1]
        self._chapters = {name for _, name in chapters}
        self._by_title = {anchor_letters(page_name(name)): name for name in self._chapters}
        self._site = book.folder.name
        parsed = {name: book.parsed(name) for _, name in chapters}
        self._homes = {
            anchor_letters(anchor): (name, anchor)
            for name in reversed(parsed)
            for anchor in parsed[name].anchors
        }
        # A repeated heading is numbered anew in its own chapter, so headings are paired in order.
        headings = {name: iter(page.headings) for name, page in parsed.items()}
        for token in (token for token in whole.tokens if token.type == "heading_open"):
            above = bisect(chapters, _line(token), key=lambda chapter: chapter[0])
            _, name = chapters[max(above - 1, 0)]
            heading = next(headings[name], None) if above else None
            for anchor in (*syntax_of(token).get("aliases", ()), syntax_of(token)["anchor"]):
                self._homes[anchor_letters(anchor)] = name, heading.anchor if heading else ""

    def relinked(self, page: str, text: str) -> str:
        return _LINK_BY_NAME.sub(
            partial(self._by_name, page), _LINK.sub(partial(self._by_address, page), text)
        )

    def _means_the_book(self, page: str, file: str) -> bool:
        return fold(unquote(file).removeprefix("./")) == self._old if file else page in self._chapters

    def _by_address(self, page: str, found: re.Match[str]) -> str:
        above, _, last = found[2].rstrip("/").rpartition("/")
        # A site that splits the file as we do gives each chapter an address.
        is_own = above in ("", ".", "..") or (above.endswith(f"/{self._site}") and ":" not in above)
        if is_own and "." not in last and (chapter := self._by_title.get(anchor_letters(last))):
            return found[1] + chapter + (f"#{found[3]}" if found[3] else "")
        home = (
            self._homes.get(anchor_letters(unquote(found[3]))) if found[3] else found[2] and (self._first, "")
        )
        if not home or not self._means_the_book(page, found[2]):
            return found[0]
        name, anchor = home
        return (
            found[1] + (name if name != page or not anchor else "") + (f"#{quote(anchor)}" if anchor else "")
        )

    def _by_name(self, page: str, found: re.Match[str]) -> str:
        home = self._homes.get(anchor_letters(found[2].rpartition("#")[2]))
        if not home or not self._means_the_book(page, found[1] and f"{found[1]}.md") or home[0] == page:
            return found[0]
        return f"[[{page_name(home[0])}#{found[2]}"
