"""A Markdown page, with everything in it that can be checked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it.token import Token

from rulepress.load.audience import AudienceMark, Marks
from rulepress.load.comments import public_fields
from rulepress.load.example import Example, read_example
from rulepress.load.files import is_in_drafts, read_text
from rulepress.load.lines import Lines
from rulepress.load.nodes import Fields, Items, Scalar, as_fields
from rulepress.load.shapes.scalars import flag
from rulepress.load.yaml import parse_yaml
from rulepress.problems import Place, Problems, start_of

from .blocks import Block, find_blocks
from .finds import finds_of
from .front_matter import misplaced_front_matter, says_draft
from .headings import Anchors, Heading, plain_text
from .markdown import parse_markdown
from .markdown.audiences import marks_in
from .markdown.fences import is_closed, is_example, looks_like_example
from .markdown.meta import syntax_of
from .prose import (
    Claim,
    IndexEntry,
    Link,
    Macro,
    frames_as_links,
    html_attributes,
    leftover,
    read_claim,
    unread_in_html,
)
from .roll_tables import read_roll_tables
from .rule import Rule, gather_rules, place_of
from .sentences import OutcomeMark, noted_tokens, read_note


@dataclass(eq=False)
class Page:
    """A parsed Markdown file, and all that it holds for the checker.

    `name` is the same in every language: the file's path in its folder, less the suffix.
    """

    path: Path
    name: str
    language: str | None
    place: Place
    front_matter: Fields = field(default_factory=lambda: Fields(Place(""), {}))
    tokens: list[Token] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)
    anchors: set[str] = field(default_factory=set)
    raw_anchors: set[str] = field(default_factory=set)  # the ids that the author gave, but for headings'
    rules: list[Rule] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    outcome_marks: list[OutcomeMark] = field(default_factory=list)
    macros: list[Macro] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    untagged: list[Example] = field(default_factory=list)  # code that looks like a whole example
    index_entries: list[IndexEntry] = field(default_factory=list)
    footnotes: list[list[Token]] = field(default_factory=list)
    blocks: dict[str, Block] = field(default_factory=dict)  # by their anchors, such as `^id`
    printed: bool = True  # if not, it is on the site only
    is_draft: bool = False
    marks: Marks = ()  # of the whole page: its own, its original's and its part's
    inner_marks: list[AudienceMark] = field(default_factory=list)  # of its passages, rules and words

    @property
    def title(self) -> str:
        headings = (heading.text for heading in self.headings if heading.level == 1)
        is_opener = "/" in self.name and self.path.stem.lower() in ("index", "readme")
        named = self.path.parent.name if is_opener else self.path.stem
        return next(headings, None) or self._front("title") or title_from(named)

    @property
    def nav_order(self) -> str | None:
        """The rank in its folder that its front matter gives it: most often a number."""
        return self._front("nav_order")

    @property
    def aliases(self) -> list[str]:
        """Its other names, for `[[links]]` and for search."""
        node = self.front_matter.get("aliases") or self.front_matter.get("alias")
        if isinstance(node, Scalar):
            return [name.strip() for name in node.text.split(",") if name.strip()]
        items = node.items if isinstance(node, Items) else []
        return [item.text for item in items if isinstance(item, Scalar) and item.text]

    def _front(self, key: str) -> str | None:
        node = self.front_matter.get(key)
        return f"{node.text} {node.cut}".strip() if isinstance(node, Scalar) else None


def title_from(name: str) -> str:
    """A title made from the name of a file or a folder."""
    last = name.rpartition("/")[2]
    words = re.sub("_" if " " in last else "[-_]", " ", last)
    return words[:1].upper() + words[1:]


def read_page(path: Path, name: str, language: str | None, problems: Problems) -> Page:
    """Parse a Markdown file. One that cannot be read comes back empty, with its problem noted."""
    page = Page(path, name, language, start_of(path), is_draft=is_in_drafts(Path(name)))
    with problems.gathering():
        parse_into(page, read_text(path, problems), problems)
    return page


def parse_into(page: Page, text: str, problems: Problems, *, in_rule: bool = False) -> None:
    """Fill an empty page from Markdown that starts at its `place`."""
    tokens = parse_markdown(text, page.place, problems)
    problems.add(misplaced_front_matter(tokens, page.place))
    page.inner_marks = marks_in(tokens)
    page.tokens = list(gather_rules(tokens, page.place, problems))
    collector = _Collector(page, problems)
    collector.blocks(page.tokens, in_rule)
    collector.anchors.add_aliases()


class _Collector:
    """Lists what the tokens hold, and leaves each find in its token's `meta` for the renderer."""

    def __init__(self, page: Page, problems: Problems) -> None:
        self.page, self.problems, self.start = page, problems, page.place
        self.anchors = Anchors(page.anchors, problems)

    def blocks(self, tokens: list[Token], in_rule: bool) -> None:
        for block in find_blocks(tokens):
            self.page.blocks.setdefault(block.anchor, block)
            self.page.anchors.add(block.anchor)
        note_start = table_start = 0
        for index, token in enumerate(tokens):
            place = place_of(token, self.start)
            if "id" in token.attrs and (in_rule or token.type != "heading_open"):
                self.anchor(str(token.attrs["id"]))
            if token.type == "inline":
                opener = tokens[index - 1]
                self.inlines(token.children or (), place, in_rule, opener.type == "paragraph_open")
                if note_start:  # a note may be cited from the very text that it would embed
                    for link in (
                        finds_of(child)["link"] for child in token.children or () if "link" in child.meta
                    ):
                        link.in_paragraph = False
                if opener.type == "heading_open" and not in_rule:
                    self.page.headings.append(self.anchors.heading(opener, token, place))
            elif token.type == "rule":
                self.page.rules.append(finds_of(token)["rule"])
                self.blocks(finds_of(token)["rule"].tokens, in_rule=True)
            elif token.type == "fence" and is_example(token.info) and is_closed(token):
                example = read_example(token.content, place, place.down(1), self.problems)
                self.page.examples.append(example)
                finds_of(token)["example"], example.number = example, len(self.page.examples)
            elif token.type in ("fence", "code_block") and looks_like_example(token.content):
                first_line = place.down(token.type == "fence")
                self.page.untagged.append(read_example(token.content, place, first_line, Problems()))
            elif token.type == "html_block":
                self.html(token, place)
            elif token.type == "thead_open":
                table_start = index
            elif token.type == "table_close" and table_start:
                rolled = read_roll_tables(tokens[table_start:index], self.start, self.problems)
                finds_of(tokens[table_start - 1])["rolled"], table_start = rolled, 0
            elif token.type == "footnote_open":
                note_start = index + 1
            elif token.type == "footnote_close":
                self.page.footnotes.append(list(tokens[note_start:index]))
            elif token.type == "front_matter":
                with self.problems.gathering():
                    self.front_matter(as_fields(parse_yaml(token.content, place.down(1)), "front matter"))

    def front_matter(self, fields: Fields) -> None:
        self.page.front_matter = public_fields(fields, self.problems)
        self.page.is_draft |= says_draft(self.page.front_matter, self.problems)
        if node := self.page.front_matter.get("print"):
            printed = flag(node.text) if isinstance(node, Scalar) else None
            self.page.printed = printed is not False
            if printed is None:
                cause = "`print` says whether this page is in the rulebook"
                self.problems.warning(node.place, "bad-value", f"{cause}; write true or false")

    def inlines(self, tokens: Sequence[Token], start: Place, in_rule: bool, in_paragraph: bool) -> None:
        in_link = False
        for index, token in enumerate(tokens):
            place = start.down(syntax_of(token).get("line", 0))
            if "id" in token.attrs:
                self.anchor(str(token.attrs["id"]))
            if token.type == "claim":
                with self.problems.gathering():
                    finds_of(token)["claim"] = read_claim(token, place)
                    self.page.claims.append(finds_of(token)["claim"])
            elif token.type in ("note", "note_open"):
                with self.problems.gathering():
                    self.note(token, noted_tokens(tokens, index), place)
            elif token.type == "macro":
                finds_of(token)["macro"] = Macro(
                    place, token.content.strip(), in_rule, in_paragraph and not in_link
                )
                self.page.macros.append(finds_of(token)["macro"])
            elif token.type == "leftover":
                self.problems.add([leftover(token.markup, place)])
            elif token.type == "html_inline":
                self.html(token, place)
            elif token.type in ("link_open", "image"):
                self.link(token, place)
            elif token.type == "informal_link":
                finds_of(token)["link"] = Link(
                    place,
                    token.info,
                    syntax_of(token)["embeds"],
                    may_stay_text=True,
                    by_name=syntax_of(token)["by_name"],
                )
                self.page.links.append(finds_of(token)["link"])
            elif token.type == "span_open" and "index" in str(token.attrs.get("class")).split():
                self.index_entry(tokens, index)
            if "link" in token.meta:
                finds_of(token)["link"].in_paragraph = in_paragraph and not in_link
            if token.type in ("link_open", "link_close"):
                in_link = token.nesting == 1

    def note(self, token: Token, words: Sequence[Token], place: Place) -> None:
        match read_note(token, words, place):
            case Example() as example:
                self.page.examples.append(example)
                example.language, example.number = self.page.language, len(self.page.examples)
                finds_of(token)["sentence"] = example
            case OutcomeMark() as mark:
                self.page.outcome_marks.append(mark)
                finds_of(token)["outcome"] = mark
            case None:
                finds_of(token)["unchecked"] = True

    def link(self, token: Token, place: Place) -> None:
        embeds = token.type == "image"
        finds_of(token)["link"] = Link(place, str(token.attrs["src" if embeds else "href"]), embeds)
        self.page.links.append(finds_of(token)["link"])
        if any(child.type in ("claim", "macro", "leftover") for child in token.children or ()):
            self.problems.error(
                place, "unchecked", "claims and macros are not read in an image's description; move it out"
            )

    def html(self, token: Token, place: Place) -> None:
        token.content = frames_as_links(token.content)
        self.problems.add(unread_in_html(token.content, place))
        links = finds_of(token)["links"] = {}
        lines = Lines(token.content)
        for attribute in html_attributes(token.content):
            if attribute.name in ("id", "name"):
                if attribute.name == "id" or attribute.tag == "a":
                    self.anchor(attribute.value)
                continue
            line = place.down(lines.before(attribute.start))
            embeds, may_stay = attribute.tag != "a", not attribute.is_whole
            links[attribute] = Link(line, attribute.value, embeds, may_stay, tag=attribute.tag)
            self.page.links.append(links[attribute])

    def anchor(self, anchor: str) -> None:
        self.page.anchors.add(anchor)
        self.page.raw_anchors.add(anchor)

    def index_entry(self, tokens: Sequence[Token], opener: int) -> None:
        span = tokens[opener]
        end = next(at for at in range(opener, len(tokens)) if tokens[at].type == "span_close")
        term = str(span.attrs.pop("term", "")) or plain_text(tokens[opener:end]).strip("*_")
        finds_of(span)["entry"] = IndexEntry(term, f"index:{len(self.page.index_entries) + 1}")
        self.page.index_entries.append(finds_of(span)["entry"])
