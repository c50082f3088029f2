"""A word processor's document. Pandoc reads it, once what it keeps private has been taken out."""

import io
import posixpath
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from textwrap import shorten
from typing import Any, TypeAlias
from urllib.parse import quote
from xml.etree import ElementTree
from zipfile import ZipFile

from rulepress.game.text import slug
from rulepress.load.files import DRAFTS
from rulepress.problems import error, start_of

from .archives import opened_archive
from .brought import BroughtBook, page_name, relative
from .pandoc.running import Node, nodes, plain, read_with_pandoc
from .pandoc.writer import Writer
from .references import mend_references
from .text import STAND_IN, escaped, letters
from .tools.office import OfficeDocument, Parts
from .tools.opendocument import OpenDocument
from .tools.word import WordDocument
from .values import Values

Facts: TypeAlias = dict[str, list[str]]  # the paragraphs in the styles Title, Subtitle and the like

_KINDS: dict[str, type[OfficeDocument]] = {".docx": WordDocument, ".odt": OpenDocument}
DOCUMENT_SUFFIXES = tuple(_KINDS)
_PICTURE = re.compile(r"(?:.*/)?(?:Pictures|media)/[^/]+")
_PREPARED = re.compile(r"word/(?:document\d*|footnotes|endnotes|styles)\.xml|content\.xml")
_SURELY_IN_PLACE = 40  # letters: a shorter paragraph may be found again further on
MAX_TEXT_MB = 100  # of XML, which is mostly markup


def read_documents(book: BroughtBook) -> None:
    """Make a page of each document, unless the book is in Markdown: they are then its handouts."""
    names = [name for name, file in book.files.items() if file.suffix.lower() in _KINDS]
    if any(page_name(name).lower() not in ("readme", "license") for name in book.public_pages):
        return
    pages = [book.rename(name, f"{page_name(name)}.md") for name in names]
    for name in pages:
        book.pasted.add(book.files[name])
        _read(book, name, book.files[name], is_a_chapter=len(pages) > 1)
    mend_references(book, pages)


def _read(book: BroughtBook, name: str, file: Path, *, is_a_chapter: bool) -> None:
    with opened_archive(file, file) as archive:
        document = _KINDS[file.suffix.lower()](_parts(archive, file))
        paragraphs = document.prepare()
        tree = read_with_pandoc(_packed(archive, document.parts), file, f"--from={file.suffix.lower()[1:]}")
        _unquote_lists(tree)
        facts = _facts_of(tree, document)
        if is_a_chapter:
            _open_with_its_title(tree, facts)
        unused = dict.fromkeys(filter(_PICTURE.fullmatch, archive.namelist()))

        @cache
        def picture(address: str) -> str:
            with suppress(KeyError):
                entry = posixpath.normpath(posixpath.join(document.folder, address)).lstrip("/")
                address = book.add_picture(_file_name(entry), archive.read(entry))
                unused.pop(entry, None)
                if address.endswith((".emf", ".wmf", ".svm")):
                    book.named["Pictures that no browser shows, to be saved as PNG"].append(address)
                return relative(address, name)
            return quote(address, safe="%/:?&=")

        linked = {slug(node["c"][2][0][1:]) for node in nodes(tree) if node["t"] == "Link"}
        text = Writer(picture, lambda anchor: slug(anchor) in linked).page(tree["blocks"])
        book.named["Pictures that have no place in a page, such as backgrounds, are in"] += [
            book.add_picture(_file_name(entry), archive.read(entry), DRAFTS) for entry in unused
        ]
    book.pages[name], homeless = document.private.put_back_as_comments(document.marks.put_back(text))
    if document.private.texts:
        book.named["Hidden text, comments and tracked deletions are now between `%%` marks, from"].append(
            file.name
        )
    book.named[f"Objects in {file.name}, such as charts, that you must paste in as tables or pictures"] += (
        f"one at “{shorten(words, 50, placeholder='…') or 'the start'}”" for words in document.objects()
    )
    book.named[f"Symbols of {file.name} that only one font has, to be replaced where they now stand as"] += (
        dict.fromkeys(document.symbols)
    )
    if not book.parsed(name).headings:
        book.notes.append(
            f"{file.name} has no heading styles, so it is one page; use Heading 1 for chapters."
        )
    _take_facts(book, name, facts, document)
    if left := [*_left_over(paragraphs, tree), *homeless]:
        draft = book.free_name(f"{DRAFTS}/{slug(file.stem)}-left-over.md")
        book.pages[draft] = (
            "\n\n".join([f"# Left over from {escaped(file.name)}", *map(escaped, left)]) + "\n"
        )
        book.named["Words that have no place in a page, such as headers and footers, are in"].append(draft)


def _unquote_lists(tree: Node) -> None:
    """Pandoc takes any indent for a quotation, though in or round a list it is only the list's."""
    for node in list(nodes(tree)):
        content: Any = node.get("c")
        match node["t"], content:
            case ("BulletList", items) | ("OrderedList", [_, items]):
                for item in items:
                    item[:] = [inner for block in item for inner in _unquoted(block)]
            case "BlockQuote", blocks if all(block["t"] in ("BulletList", "OrderedList") for block in blocks):
                node.update(t="Div", c=[["", [], []], blocks])


def _unquoted(block: Node) -> list[Node]:
    return [it for inner in block["c"] for it in _unquoted(inner)] if block["t"] == "BlockQuote" else [block]


def _file_name(entry: str) -> str:
    stem, suffix = posixpath.splitext(posixpath.basename(entry))
    return f"{slug(stem)}.{slug(suffix)}"


def _parts(archive: ZipFile, file: Path) -> Parts:
    entries = [entry for entry in archive.infolist() if entry.filename.endswith(".xml") and entry.file_size]
    if sum(entry.file_size for entry in entries) > MAX_TEXT_MB << 20:
        cause = f"the text of this document is over the limit of {MAX_TEXT_MB} MB"
        raise error(start_of(file), "limit", f"{cause}; split it, and name the folder of its parts")
    parts = {}
    for entry in entries:
        reader = ElementTree.iterparse(io.BytesIO(archive.read(entry)), ["start-ns"])
        used = {}  # pandoc knows a namespace by its prefix, which is written only if something uses it
        for _, (prefix, address) in reader:
            if prefix and not re.fullmatch(r"ns\d+", prefix):
                ElementTree.register_namespace(prefix, address)
                used[f"{{{address}}}declared"] = ""
        parts[entry.filename] = reader.root  # type: ignore[attr-defined]
        parts[entry.filename].attrib |= used
    return parts


def _packed(archive: ZipFile, parts: Parts) -> bytes:
    """The document with these parts in place of its own. Pandoc needs no more of a picture than its name."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            if name in parts and _PREPARED.fullmatch(name):
                copy.writestr(name, ElementTree.tostring(parts[name], encoding="utf-8"))
            else:
                copy.writestr(name, archive.read(name) if name.endswith((".xml", ".rels")) else b"")
    return packed.getvalue()


def _facts_of(tree: Node, document: OfficeDocument) -> Facts:
    meta = {key: value["c"] if value["t"] == "MetaList" else [value] for key, value in tree["meta"].items()}
    facts = {key: [STAND_IN.sub("", plain(item)).strip() for item in items] for key, items in meta.items()}
    return facts | document.facts


def _open_with_its_title(tree: Node, facts: Facts) -> None:
    """Of one document among several, the title and what follows it are no cover's, so the page has them."""
    opening: list[Node] = [
        {"t": "Para", "c": [{"t": "Emph", "c": [{"t": "Str", "c": text}]}]}
        for key in ("subtitle", "author", "date", "abstract")
        for text in filter(None, facts.get(key, ()))
    ]
    if title := " ".join(facts.get("title", ())):
        for heading in (node for node in nodes(tree["blocks"]) if node["t"] == "Header"):
            heading["c"][0] = min(heading["c"][0] + 1, 6)
        opening.insert(0, {"t": "Header", "c": [1, ["", [], []], [{"t": "Str", "c": title}]]})
    tree["blocks"][:0] = opening


def _take_facts(book: BroughtBook, name: str, facts: Facts, document: OfficeDocument) -> None:
    """A file's properties often name the owner of a computer, so they are only told."""
    for key, texts in facts.items():
        book.set_front_matter(name, key, texts if texts[1:] else "".join(texts))
    book.learn(Values({"language": document.language}))
    book.named["If the file's properties are right, put them in game.yml"] += (
        f"{key} “{value}”" for key, value in document.properties().items() if value and key not in facts
    )


def _left_over(paragraphs: list[str], tree: Node) -> list[str]:
    """The paragraphs of the document that pandoc did not give."""
    notes = [node["c"] for node in nodes(tree) if node["t"] == "Note"]
    whole, position, left = letters(STAND_IN.sub("", plain([tree["meta"], tree["blocks"], notes]))), 0, []
    for paragraph in dict.fromkeys(" ".join(STAND_IN.sub("", paragraph).split()) for paragraph in paragraphs):
        wanted = letters(paragraph)
        if (found := whole.find(wanted, position)) >= 0:
            position = found if len(wanted) > _SURELY_IN_PLACE else position
        elif not wanted.isdecimal() and wanted not in whole:
            left.append(paragraph)
    return left
