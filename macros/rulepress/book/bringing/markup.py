"""Rewrite what only another tool reads: its front matter, its includes, its comments and its other marks."""

import json
import re
import tomllib
from contextlib import suppress
from functools import partial
from pathlib import Path

from rulepress.load.files import read_text, real
from rulepress.problems import InputError, Problems

from .brought import FRONT_ENTRY, BroughtBook, some_of
from .formulas import with_plain_formulas
from .hidden import with_hidden_html_as_comments
from .text import as_comment, comments_and_fences, front_matter_and_body, outside_code_spans, prose
from .tools import TOOLS
from .tools.jekyll import with_parameters
from .tools.mdx import with_partials_as_includes
from .tools.mkdocs import with_snippets_apart
from .tools.stat_blocks import with_stat_blocks_as_boxes

_MAX_PASTED = 16 * 1024 * 1024  # characters, into one page
_TOML = re.compile(r"\+\+\+[ \t]*\n(.*?\n)\+\+\+[ \t]*(?:\n|$)", re.DOTALL)
_BARE_KEYS = re.compile(r"(?: {0,3}[\w-]+:(?: .*)?\n(?: {4}.*\n)*)+(?=\n*(?:# |.+\n=+\n))")
_BARE_KEY = re.compile(r"([\w-]+):(.*\n(?: {4}.*\n)*)")
_EXAMPLE_FENCE = re.compile(
    r"^([ \t>]*(```+|~~~+)) *ex[ae]mples?[ \t]*(\n.*?\2)", re.MULTILINE | re.DOTALL | re.IGNORECASE
)
_DIE_AND_WORDS = re.compile(
    r"^\| *\**(\d*d[\d%]+ roll|roll \(?\d*d[\d%]+\)?)\** *\|.*\n[| :]*-", re.MULTILINE | re.IGNORECASE
)
_INLINE_NOTE = re.compile(r"(?<![\\\[])\^\[((?:[^\[\]\n]|\[[^\[\]\n]*\]+)+)\](?![(\[])")
_ONLY_DEFINITIONS = re.compile(r"(?:[\s\d\ufdd0\ufdd1]*+\*?\[[^\[\]\n]+\]:.*+)++\s*")
_BOX_LINE = re.compile(r"^(?P<indent>[ \t]*+(?:[-*+] +|\d+[.)] +)?):{3,}+[ \t]*+(?P<kind>.*)", re.MULTILINE)
_SCRIPT = re.compile(r"(?<!\\)<script[\s>]", re.IGNORECASE)
_INCLUDES = [re.compile(pattern) for tool in TOOLS for pattern in vars(tool).get("includes", ())]
_COMMENTS = [re.compile(rf"(?<!`){pattern}", re.DOTALL) for tool in TOOLS for pattern in tool.comments]
_REWRITES = [
    (re.compile(r"^\[\[?_?toc_?\]\]?[ \t]*$", re.MULTILINE | re.IGNORECASE), ""),  # each page lists its own
    *((re.compile(pattern, re.MULTILINE), new) for tool in TOOLS for pattern, new in tool.rewrites.items()),
    # Many tools read the Markdown in a `<details>`, where CommonMark wants a blank line first.
    (re.compile(r"(<summary[^<>]*>\s*)\*\*([^*<>]+)\*\*(?=\s*</summary>)"), r"\1<strong>\2</strong>"),
    (re.compile(r"(?<=</summary>) *\n(?=[ \t]{0,3}[^\s<])"), "\n\n"),
]


def read_front_matter(book: BroughtBook) -> None:
    """Give each page its front matter in YAML, whatever it was in."""
    for name, text in book.pages.items():
        values, end = _foreign_front_matter(text)
        if values:
            as_json = partial(json.dumps, ensure_ascii=False, default=str)
            lines = (
                f"{key if key.isidentifier() else as_json(key)}: {as_json(values[key])}\n" for key in values
            )
            book.pages[name] = f"---\n{''.join(lines)}---\n{text[end:]}"
        else:
            front, body = front_matter_and_body(text)
            book.pages[name] = re.sub(r"\n(?:---|\.\.\.)\s*\Z", "\n---\n", _each_key_once(front)) + body


def _each_key_once(front: str) -> str:
    """Other tools take the last of two."""
    last = {entry[1]: entry.start() for entry in FRONT_ENTRY.finditer(front)}
    return FRONT_ENTRY.sub(lambda entry: entry[0] if last[entry[1]] == entry.start() else "", front)


def _foreign_front_matter(text: str) -> tuple[dict[str, object], int]:
    """Hugo writes it in TOML or JSON, and MkDocs reads `key: value` lines above the title as such."""
    with suppress(ValueError, RecursionError):
        if found := _TOML.match(text):
            return tomllib.loads(found[1]), found.end()
        if re.match(r'\{\s*"', text):
            values, end = json.JSONDecoder().raw_decode(text)
            return values, end
    if found := _BARE_KEYS.match(text):
        return {
            key.lower(): " ".join(value.split()) for key, value in _BARE_KEY.findall(found[0])
        }, found.end()
    return {}, 0


def paste_includes(book: BroughtBook) -> None:
    """Put the text of each included file in its place, as the file itself may be a draft."""
    for name, text in book.pages.items():
        if name in book.files:
            book.pages[name] = _Pasting(book).into(text, (book.files[name],))
    for name in book.public_pages:
        if book.files.get(name) in book.pasted and _ONLY_DEFINITIONS.fullmatch(prose(book.pages[name])):
            book.make_draft(name)
            book.named["Now drafts, as they only define links for other pages"].append(name)


class _Pasting:
    """The includes of one page, and theirs in turn."""

    def __init__(self, book: BroughtBook) -> None:
        self._book, self._room = book, _MAX_PASTED

    def into(self, text: str, within: tuple[Path, ...]) -> str:
        text = with_snippets_apart(with_partials_as_includes(text))
        for pattern in _INCLUDES:
            text = pattern.sub(partial(self._pasted, within), text)
        return text.replace("\\{{#", "\\{\\{#")

    def _pasted(self, within: tuple[Path, ...], include: re.Match[str]) -> str:
        """An include that leads nowhere is left for `check`, or named if it is a comment."""
        comments, _ = comments_and_fences(include.string)
        if any(comment.start < include.start() < comment.end for comment in comments):
            return include[0]
        file = self._find(include["file"], within[-1])
        with suppress(InputError):
            if file and file not in within and self._room > 0:
                text = front_matter_and_body(read_text(file, Problems()))[1]
                text = with_parameters(text, include.groupdict().get("given") or "")
                self._room -= len(text) + 1000
                if (part := _part(text, include.groupdict().get("part") or "")) is not None:
                    self._book.pasted.add(file)
                    before = include.string[
                        include.string.rfind("\n", 0, include.start()) + 1 : include.start()
                    ]
                    indent = before if not before.strip(" \t>") else ""
                    return self.into(part, (*within, file)).strip("\n").replace("\n", f"\n{indent}")
        self._book.named["Included by a page, and not found"].append(include["file"])
        return include[0]

    def _find(self, written: str, page: Path) -> Path | None:
        top, folder = self._book.top, self._book.folder
        starts = (page.parent, folder, top, folder / "_includes", top / "_includes")
        files = (real(start / written.strip().lstrip("@/")) for start in starts)
        with suppress(OSError):
            for file in (file for file in files if file.is_relative_to(top) and file.is_file()):
                if not any(part.startswith(".") for part in set(file.relative_to(top).parts) - {".gitbook"}):
                    return file
        return None


def _part(text: str, wanted: str) -> str | None:
    """Some lines of a text, by their numbers or by the name of the marks round them."""
    lines = text.split("\n")
    if numbers := re.fullmatch(r"(\d{0,9})(?:([:,])(\d{0,9}))?", wanted):
        last = numbers[3] if numbers[2] else numbers[1]
        lines = lines[max(int(numbers[1] or 1) - 1, 0) : int(last) if last else None]
    else:
        mark = re.compile(
            rf"(?:ANCHOR(?:_END)?:|#(?:end)?region|\[(?:start|end):) *{re.escape(wanted)}(?![\w-])"
        )
        marks = [at for at, line in enumerate(lines) if mark.search(line)]
        if len(marks) < 2:
            return None
        lines = lines[marks[0] + 1 : marks[1]]
    return "\n".join(line for line in lines if not re.search(r"\bANCHOR(?:_END)?: *\w", line))


def hide_comments(book: BroughtBook) -> None:
    """Make each of another tool's comments, and what HTML hides, a comment of ours."""
    for name, before in book.pages.items():
        for pattern in _COMMENTS:
            book.pages[name] = _with_our_comments(book.pages[name], pattern)
        book.pages[name] = with_hidden_html_as_comments(book.pages[name])
        if book.pages[name] != before:
            book.named["What was hidden is now between `%%` marks, as comments, in"].append(name)


def _with_our_comments(text: str, pattern: re.Pattern[str]) -> str:
    """A comment that would stand in code, where ours are shown, goes to the end of the page."""
    if not pattern.search(text):
        return text
    (comments, fences), moved = comments_and_fences(text), []
    front_end, pieces, position = len(front_matter_and_body(text)[0]), [], 0
    starts = 0
    while found := pattern.search(text, starts):
        if around := next(
            (c for c in comments if c.start <= found.start() < c.end and c.start >= position), None
        ):
            starts = around.end
            continue
        line = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
        in_code = found.start() < front_end or any(start <= found.start() < end for start, end in fences)
        pieces.append(text[position : found.start()])
        if in_code or line.count("`") % 2 or re.match(r"[> ]*(?: {4}|\t)", line):
            moved.append(f"\n\n{as_comment(found['words'], '')}\n")
        else:
            pieces.append(as_comment(found["words"], line))
        position = starts = found.end()
    return "".join([*pieces, text[position:], *moved])


def rewrite_markup(book: BroughtBook) -> None:
    """Rewrite the rest of each page's markup as Rulepress reads it."""
    changed = []
    for name, text in book.pages.items():
        book.pages[name] = _EXAMPLE_FENCE.sub(_as_code, with_stat_blocks_as_boxes(text))
        if book.rewrite(name, _in_our_markup) or book.pages[name] != text:
            changed.append(name)
    if changed:
        book.notes.append(f"Rewrote another tool's markup in {some_of(changed)}.")


def note_plain_tables(book: BroughtBook) -> None:
    """Tell the author of the tables that name a die, and cannot be rolled for the words beside it."""
    if headers := [header for text in book.pages.values() for header in _DIE_AND_WORDS.findall(text)]:
        cause = f"{len(headers)} of its tables have a header such as “{headers[0].strip()}”"
        book.notes.append(f"{cause}; leave the die alone in that cell, and readers can roll them.")


def name_scripted_pages(book: BroughtBook) -> None:
    """Tell the author of the pages that a script may fill, as paper has only what is written."""
    book.named["Scripts do not run on paper, so write out any table or text that they make in"] += (
        name for name in book.public_pages if _SCRIPT.search(prose(book.pages[name]))
    )


def _as_code(fence: re.Match[str]) -> str:
    """Elsewhere, a fence tagged `example` is only something to show."""
    return fence[0] if re.search(r"\bplay *:", fence[3], re.IGNORECASE) else f"{fence[1]}text{fence[3]}"


def _in_our_markup(text: str) -> str:
    return outside_code_spans(text, _rewritten)


def _rewritten(text: str) -> str:
    notes: list[str] = []

    def mark(note: re.Match[str]) -> str:
        notes.append(f"\n[^inline-{len(notes) + 1}]: {note[1]}\n")
        return f"[^inline-{len(notes)}]"

    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = _INLINE_NOTE.sub(mark, with_plain_formulas(_with_boxes_closed_in_line(text)))
    return "\n".join([text, *notes])


def _with_boxes_closed_in_line(text: str) -> str:
    """Prettier indents the `:::` that follows a list, as if it were a part of the last item."""
    indents: list[str] = []

    def placed(line: re.Match[str]) -> str:
        if line["kind"]:
            indents.append(re.sub(r"\S", " ", line["indent"]))
        elif indents and len(indent := indents.pop()) < len(line["indent"]):
            return indent + line[0].lstrip()
        return line[0]

    return _BOX_LINE.sub(placed, text)
