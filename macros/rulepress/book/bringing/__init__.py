"""Bring a book from another tool's folder, an archive or one long file, and write it as plain Rulepress."""

from itertools import combinations
from pathlib import Path

from rulepress.load.files import real
from rulepress.problems import error, start_of

from .addresses import mend_addresses, take_pictures_out, used_files, withhold_files
from .archives import unpack
from .brought import FACTS, MARKDOWN_SUFFIXES, BroughtBook
from .documents import DOCUMENT_SUFFIXES, read_documents
from .folder import OF_ANOTHER_TOOL, Tree, gather, name_unread, read_tree, set_repository_aside
from .markup import (
    hide_comments,
    name_scripted_pages,
    note_plain_tables,
    paste_includes,
    read_front_matter,
    rewrite_markup,
)
from .order import put_last, take_order
from .splitting import split_chapters
from .tools import keep_back, tools_in, with_unmarked
from .tools.git import Git
from .tools.others import FrontMatter
from .tools.tool import Tool
from .values import Values

__all__ = ["BroughtBook", "bring"]


def bring(source: Path, name: str, scratch: Path) -> BroughtBook:
    """Read a manuscript, and leave it as it is. Only an archive writes anything: its files, in `scratch`."""
    source, around = _opened(source, scratch)
    is_one_file = source.is_file()
    folder = source.parent if is_one_file else source
    tree = Tree([folder], [source], []) if is_one_file else read_tree(source)
    tools = [
        tool
        for tool in tools_in({*around, *tree.folders})
        if folder.is_relative_to(tool.folder) or (tool.top.is_relative_to(folder) and not is_one_file)
    ]
    _refuse_rivals(folder, tools, tree)
    machinery = [path for tool in tools for path in tool.machinery if path in tree.folders[1:]]
    tree = tree.without(machinery)
    tools = [tool for tool in tools if not any(map(tool.top.is_relative_to, machinery))]
    tops = [tool.top for tool in tools if folder.is_relative_to(tool.top)]
    book = BroughtBook(name, _published_folder(folder, tools, tree), min(tops, default=folder))
    book.named[OF_ANOTHER_TOOL] += (f"{path.relative_to(folder).as_posix()}/" for path in machinery)
    gather(book, folder, tree)
    read_documents(book)
    take_pictures_out(book)
    read_front_matter(book)
    _keep_back_between_sites(book, tools)
    tools = with_unmarked(tools, book)
    for tool in tools:
        if not is_one_file or isinstance(tool, FrontMatter):  # a file that is asked for by name is wanted
            keep_back(book, tool)
    for page in book.kept_back & book.pages.keys():
        book.make_draft(page)

    # Of a vault in a vault, the inner one.
    own = list({type(tool): tool for tool in tools if book.folder.is_relative_to(tool.folder)}.values())
    paste_includes(book)
    hide_comments(book)
    for tool in own:
        tool.rewrite(book)
    rewrite_markup(book)
    only_page = set_repository_aside(book)
    mend_addresses(book, [root for tool in own for root in tool.roots], [folder, *around])
    used = _sort_files(book, keep_unused=not (only_page or book.is_repository))
    name_unread(book, folder, tree, used)

    for tool in (tool for tool in own if tool.folder == book.folder and not is_one_file):
        book.learn(tool.facts())
    if only_page:
        split_chapters(book, only_page, always=is_one_file or book.files[only_page] in book.pasted)
    else:
        opening = book.front(book.page_at("") or "")
        book.learn(Values({key: opening[key] for key in (*FACTS["authors"], *FACTS["licence"])}))
        take_order(book, [tool for tool in own if tool.folder == book.folder])
    put_last(book)
    note_plain_tables(book)
    name_scripted_pages(book)
    return book


def _opened(source: Path, scratch: Path) -> tuple[Path, list[Path]]:
    """The file or the folder to read, and the folders round it. An archive has none."""
    if source.is_dir() or source.suffix.lower() in (*MARKDOWN_SUFFIXES, *DOCUMENT_SUFFIXES):
        return real(source), list(real(source).parents)
    if source.suffix.lower() == ".zip":
        return unpack(source, real(scratch)), []
    remedy = "save it as .docx, .odt or Markdown, and name that file, its folder or a .zip of it"
    raise error(start_of(source), "wrong-file", f"Rulepress cannot read this kind of file; {remedy}")


def _refuse_rivals(folder: Path, tools: list[Tool], tree: Tree) -> None:
    """Of two sites in one project, each would make drafts of the other's pages."""
    pages = [file for file in tree.files if file.suffix.lower() in MARKDOWN_SUFFIXES]
    for pair in combinations((tool for tool in tools if tool.is_site and tool.top in tree.folders), 2):
        one, other = (tool.folder for tool in pair)
        is_apart = not (one.is_relative_to(other) or other.is_relative_to(one))
        if (
            pair[0].top == pair[1].top
            and is_apart
            and {one, other} <= {up for page in pages for up in page.parents}
        ):
            sites = " and ".join(
                f"{tool.name} in {tool.folder.relative_to(folder).as_posix()}/" for tool in pair
            )
            remedy = "give --pages the one of those folders that is your book"
            raise error(start_of(pair[0].mark), "wrong-file", f"there are two sites here, {sites}; {remedy}")


def _keep_back_between_sites(book: BroughtBook, tools: list[Tool]) -> None:
    """In a folder of several sites, what is in none of them was not published."""
    tops = [tool.top for tool in tools if tool.is_site]
    if tops and all(book.folder in top.parents for top in tops):
        public = (name for name in book.pages if not book.is_draft(name))
        between = {name for name in public if not any(map(book.files[name].is_relative_to, tops))}
        book.named["Now drafts, as they are in none of these sites"] += sorted(between)
        book.kept_back |= between


def _published_folder(folder: Path, tools: list[Tool], tree: Tree) -> Path:
    """Where the pages are, if a folder holds one site and more. With no site, a vault or the like counts."""
    pages = (file for file in tree.files if file.suffix.lower() in MARKDOWN_SUFFIXES)
    filled = {up for page in pages if page.stem.lower() != "readme" for up in page.parents}
    inside = [tool for tool in tools if tool.top.is_relative_to(folder) and not isinstance(tool, Git)]
    sites = [tool for tool in inside if tool.is_site] or [tool for tool in inside if tool.folder in filled]
    outermost = {tool.folder for tool in sites if len(tool.top.parts) == len(sites[0].top.parts)}
    return outermost.pop() if len(outermost) == 1 else folder


def _sort_files(book: BroughtBook, *, keep_unused: bool) -> set[Path]:
    """Drop the files that no page uses, unless they are to be kept. Gives the origins of all that is used."""
    withhold_files(book)
    used = used_files(book, list(book.pages))
    used.update(name for name in book.files if name in book.pages or name.lower().endswith(".md"))
    origins = {book.files[name] for name in used} | book.pasted
    for name in book.files.keys() - used:
        if not keep_unused or name in book.kept_back:
            del book.files[name]
    return origins
