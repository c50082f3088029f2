"""Bring a book from another tool's folder, or from one long file, and write it as plain Rulepress."""

from pathlib import Path

from rulepress.load.files import real

from .addresses import keep_used_files, mend_addresses
from .dialects import note_plain_tables, read_dialects
from .folder import BroughtBook, gather_folder, one_file, set_repository_aside
from .obsidian import read_vault
from .order import put_last, take_order
from .splitting import split_chapters
from .tools import tool_of

__all__ = ["BroughtBook", "bring"]


def bring(source: Path) -> BroughtBook:
    """Read a Markdown file or a folder of them. Nothing is written, and the source is left as it is."""
    source = real(source)
    tool = tool_of(source if source.is_dir() else source.parent, for_one_file=source.is_file())
    book = gather_folder(tool.folder) if source.is_dir() else one_file(source)
    book.title, book.language = tool.title, tool.language
    read_dialects(book)
    if tool.vault:
        read_vault(book, tool.vault)
    only_page = set_repository_aside(book)
    mend_addresses(book, tool.roots)
    if only_page or book.is_repository:  # which holds much that is no part of the book
        keep_used_files(book)
    if only_page:
        split_chapters(book, only_page, always=source.is_file())
    else:
        take_order(book, tool)
    put_last(book)
    note_plain_tables(book)
    return book
