"""Mend a brought book's addresses, so that each is relative and each picture is in the book."""

import base64
import binascii
import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from urllib.parse import unquote

from markdown_it.common.utils import normalizeReference

from rulepress.game.text import fold
from rulepress.load.files import DRAFTS, bare_address, real
from rulepress.load.game import PICTURE_SUFFIXES

from ..prose import outside_address
from .brought import MARKDOWN_SUFFIXES, BroughtBook, endings, page_name, relative, some_of
from .folder import read_tree
from .text import outside_code_spans

# Nothing else is taken from outside the folder, whatever its pages name.
_TAKEN_FROM_OUTSIDE = (*PICTURE_SUFFIXES, ".gif", ".avif", ".pdf")

_OTHER_ADDRESSES = ("permalink", "slug", "url", "redirect_from")

BEFORE_ADDRESS = r"""(\]\( *<?|^ {0,3}\[(?!\^)[^\]\n]+\]: *<?|\b(?:src|href|data) *= *["']?)"""
_ADDRESS = re.compile(
    rf"""{BEFORE_ADDRESS}((?<=<)[^<>#?\n]+(?=[>#?])|(?<=")[^"#?\n]+(?=["#?])"""
    r"""|(?![ <"'])(?:[^()<>"#?\n]|\([^()\n]*\)){1,500}?(?=\s*[)<>"#?]| +'|'[ />]| +\w+=| *$))""",
    re.MULTILINE,
)
_INSIDE_PICTURE = re.compile(
    rf"{BEFORE_ADDRESS}data:image/(png|jpeg|gif|webp|svg)(?:\+xml)?;base64,([\w+/=]+)", re.M
)
_PICTURE_BY_NAME = re.compile(r"(?<=\[\[)[^\[\]|#\n]+\.\w{3,4}(?=\\?[]|#])")
_PAGE_BY_PATH = re.compile(r"(?<=\[\[)[^\[\]|#\n/.][^\[\]|#\n/]*+/[^\[\]|#\n]+?(?=\\?[]|#])")
_LIQUID_ADDRESS = re.compile(
    rf"""{BEFORE_ADDRESS}(?:\{{\{{ *site\.(?:base)?url *\}}\}})*"""
    r"""(?:\{% *link +/?(\S+) *%\}"""
    r"""|\{\{ *["']/?([^"']+)["'] *\| *(?:relative|absolute)_url *\}\}|(?<=\}\})/)""",
    re.MULTILINE,
)
_REMOTE = r"(?:https?:)?//(?:[^()\s]|\(\w*\))+"
_REMOTE_PICTURES = [
    (re.compile(pattern, re.IGNORECASE), link)
    for pattern, link in (
        (rf"(?<=\[)!\[(?P<words>[^\[\]]*)\]\((?P<address>{_REMOTE})[^()]*\)(?=\][(\[])", "{words}"),
        (rf"!\[(?P<words>[^\[\]]*)\]\((?P<address>{_REMOTE})[^()]*\)", "[{words}]({address})"),
        (
            r"""<img(?=[^<>]*\salt=["'](?P<words>[^"'<>]*)|)\s[^<>]*?\bsrc=["'](?P<address>(?:https?:)?//[^"'<>]+)[^<>]*>""",
            '<a href="{address}">{words}</a>',
        ),
    )
]
_REMOTE_DEFINITION = re.compile(r"^ {0,3}\[([^\[\]\n]+)\]:\s*<?((?:https?:)?//[^\s<>]+)", re.MULTILINE)
_PICTURE_BY_REFERENCE = re.compile(r"(?<!\\)!\[([^\[\]]*)\](?:\[([^\[\]]*)\]|(?![(\[]))")


def take_pictures_out(book: BroughtBook) -> None:
    """Give a file to each picture that is written into a page, as Google Docs writes them."""

    def as_file(page: str, found: re.Match[str]) -> str:
        try:
            data = base64.b64decode(found[3])
        except binascii.Error:
            return found[0]
        return found[1] + relative(book.add_picture(f"image{len(book.pictures) + 1}.{found[2]}", data), page)

    for name, text in book.pages.items():
        book.pages[name] = _INSIDE_PICTURE.sub(partial(as_file, name), text)


def mend_addresses(book: BroughtBook, roots: Sequence[Path], around: Sequence[Path]) -> None:
    """`roots` are further folders that an address may start from. Pictures are also looked for `around`."""
    addresses = _Addresses(book, roots, around)
    for name in book.pages:
        book.rewrite(name, partial(outside_code_spans, change=partial(addresses.made_relative, name)))
    if mended := addresses.mended:
        where = some_of(list(dict.fromkeys(mended)))
        book.notes.append(f"Dead links mended, as one page has their name: {len(mended):,}, in {where}.")
    if remote := [name for name in book.pages if book.rewrite(name, _without_remote_pictures)]:
        book.notes.append(
            f"Pictures on other sites are now links, in {some_of(remote)}; copy them in to show them."
        )


def used_files(book: BroughtBook, pages: Sequence[str]) -> set[str]:
    """The files that these pages link to or show."""
    by_ending = defaultdict(list)
    for name in book.files:
        for ending in endings(fold(name)):
            by_ending[ending].append(name)
    used: set[str] = set()
    for page in pages:
        for link in book.parsed(page).links:
            address = unquote(link.address).partition("#")[0].partition("?")[0]
            beside = posixpath.normpath(posixpath.join(posixpath.dirname(page), address))
            used.update(by_ending.get(fold(address if link.by_name else beside), ()))
    return used - book.pages.keys()


def withhold_files(book: BroughtBook) -> None:
    """Move among the drafts each file that was kept back, and that a public page would now publish."""
    for name in used_files(book, book.public_pages) & book.kept_back:
        book.rename(name, f"{DRAFTS}/{name}")


def _without_remote_pictures(text: str) -> str:
    """The site fetches nothing from other servers, and paper cannot."""

    def link(template: str, picture: re.Match[str]) -> str:
        address = picture["address"]
        return template.format(address=address, words=picture["words"] or address.split("/")[2])

    def written_out(picture: re.Match[str]) -> str:
        address = remote.get(normalizeReference(picture[2] or picture[1]))
        return f"![{picture[1]}]({address})" if address else picture[0]

    remote = {normalizeReference(label): address for label, address in _REMOTE_DEFINITION.findall(text)}
    text = _PICTURE_BY_REFERENCE.sub(written_out, text)
    for pattern, template in _REMOTE_PICTURES:
        text = pattern.sub(partial(link, template), text)
    return text


class _Addresses:
    """Finds what an address meant to the old tool, and copies in the pictures that are outside the book."""

    def __init__(self, book: BroughtBook, roots: Sequence[Path], around: Sequence[Path]) -> None:
        self._book, self._roots, self._around = book, (book.folder, *roots), around
        self._names = {path: name for name, path in book.files.items()}
        self._pages = {_page_address(book.files.get(name, book.folder / name)): name for name in book.pages}
        for name in book.pages:
            unnumbered = re.sub(r"(?<![^/])\d+[-_. ]+", "", name)
            given = (text for key in _OTHER_ADDRESSES for text in book.front(name)[key].texts)
            for address in (unnumbered, *given):
                self._pages.setdefault(_page_address(book.folder / address.strip("/")), name)
        self.mended: list[str] = []  # the page of each dead link that now leads somewhere
        self._by_stem = defaultdict(list)
        for address, name in self._pages.items():
            if address == _page_address(book.files.get(name, book.folder / name)):
                self._by_stem[fold(posixpath.basename(address))].append(name)
        self._by_name = defaultdict(set)
        for name in book.pages:
            titles = (text for key in ("title", "aliases") for text in book.front(name)[key].texts)
            for spelling in (*endings(page_name(name)), *(title for title in titles if "/" in title)):
                self._by_name[fold(spelling)].add(page_name(name))
        self._by_ending = defaultdict(list)
        for name, path in book.files.items():
            if path.is_relative_to(book.folder):
                for ending in endings(path.relative_to(book.folder).as_posix()):
                    self._by_ending[ending].append(name)

    def made_relative(self, page: str, text: str) -> str:
        plain = _LIQUID_ADDRESS.sub(lambda found: f"{found[1]}/{found[2] or found[3] or ''}", text)
        plain = _PAGE_BY_PATH.sub(partial(self._without_lost_folders, page), plain)
        return _ADDRESS.sub(partial(self._relative, page), _PICTURE_BY_NAME.sub(self._named, plain))

    def _relative(self, page: str, found: re.Match[str]) -> str:
        """An address that leads nowhere is left for `check` to report."""
        typed = re.sub(r"\\(?=[ ()_])|\0|^@site", "", unquote(found[2]))
        address = typed.replace("\\", "/")  # as a browser reads a path from Windows
        is_text = found[1].rstrip().endswith(":") and " " in found[2].strip()
        if is_text or not address.strip() or outside_address(address):
            return found[0]
        as_written = posixpath.normpath(posixpath.join(posixpath.dirname(page), address))
        if as_written in self._book.pictures:
            return found[0]
        name = next(filter(None, self._meanings(page, address)), None) or self._namesake(page, address)
        is_sound = name == as_written and address == typed
        return found[1] + relative(name, page) if name and not is_sound else found[0]

    def _meanings(self, page: str, address: str) -> Iterator[str | None]:
        """From the page, as a file or as a site's folder; from each root; then by its name, as in a vault."""
        origin = self._book.files.get(page, self._book.folder / page)
        own = () if address[0] == "/" else (origin.parent, origin.with_suffix(""))
        starts = (*own, *self._roots, *(() if own else self._around))
        # A site that is not at the root of its host puts a name or two before each address.
        shorter = endings(address.strip("/"))[: 3 if address[0] == "/" else 2]
        paths = [start / address.lstrip("/") for start in starts]
        paths += (root / ending for ending in shorter[1:] for root in self._roots if not own)
        for path in map(Path, map(os.path.normpath, paths)):
            yield self._names.get(path) or self._pages.get(_page_address(path)) or self._take(path)
        for ending in (ending for ending in shorter if ending == shorter[0] or "/" in ending or not own):
            spellings = (ending, f"{ending.removesuffix('.html')}.md", f"{ending}/index.md")
            alike = next(filter(None, map(self._by_ending.get, spellings)), [])
            yield alike[0] if len(alike) == 1 else None

    def _namesake(self, page: str, address: str) -> str | None:
        """The only page with the file name of a dead link, whatever folders the link gives."""
        stem = re.sub(r"(?:\.md|\.html|/)$", "", fold(address)).rpartition("/")[2]
        alike = self._by_stem.get(stem, [])
        if len(alike) != 1 or alike == [page]:
            return None
        self.mended.append(page)
        return alike[0]

    def _without_lost_folders(self, page: str, found: re.Match[str]) -> str:
        """The only page that the end of a dead `[[folder/name]]` names."""
        whole, *shorter = (self._by_name.get(fold(end)) for end in endings(found[0].removesuffix(".md")))
        alike = next(filter(None, shorter), set[str]())
        if whole or len(alike) != 1:
            return found[0]
        self.mended.append(page)
        return min(alike)

    def _named(self, found: re.Match[str]) -> str:
        """Add a picture that a note shows by its name, from elsewhere in the vault."""
        if found[0] in self._by_ending or not found[0].lower().endswith(_TAKEN_FROM_OUTSIDE):
            return found[0]
        files = self._vault_files.get(posixpath.basename(found[0]), ())
        return next(filter(None, (self._names.get(file) or self._take(file) for file in files)), found[0])

    @cached_property
    def _vault_files(self) -> dict[str, list[Path]]:
        tops = (root for root in self._roots if (root / ".obsidian").is_dir())
        top, files = next(tops, self._book.folder), defaultdict(list)
        for file in read_tree(top).files:
            if not any(part.startswith(".") for part in file.relative_to(top).parts):
                files[file.name].append(file)
        return files

    def _take(self, path: Path) -> str | None:
        """Add a file that the book lacks, and give its name there."""
        if path.name.startswith(".") or not os.path.isfile(path):  # noqa: PTH113 (Path raises on long names)
            return None
        folder, both = self._book.folder, (path, real(path))
        if all(
            file.is_relative_to(folder) and "/." not in f"/{file.relative_to(folder).as_posix()}"
            for file in both
        ):
            name = path.relative_to(folder).as_posix()
            is_wanted = path.suffix.lower() not in MARKDOWN_SUFFIXES
        else:
            name = f"images/{path.name}"
            is_near = any(path.is_relative_to(near) for near in (folder, *self._around))
            is_wanted = is_near and all(file.suffix.lower() in _TAKEN_FROM_OUTSIDE for file in both)
        if not is_wanted:
            return None
        self._names[path] = name = self._book.free_name(name)
        self._book.files[name] = path
        return name


def _page_address(path: Path) -> str:
    """A folder's index or README has the address of the folder."""
    page = path.with_suffix(".md") if path.suffix.lower() in MARKDOWN_SUFFIXES else path
    return re.sub("/(-?index|readme)$", "", bare_address(page))
