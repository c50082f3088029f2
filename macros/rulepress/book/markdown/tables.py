"""Tables that lose nothing: spare cells stay in a row's last, and a row that runs on is joined."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.token import Token

from .comments import is_comment

_MAY_HOLD_A_BAR = re.compile(r"\[\[[^\[\]]*\]\]|\{\{[^{}]*\}\}|`[^`]*`")
_HEADER_RULE = re.compile(r"[-:| \t]+")
_BAR = re.compile(r"(?<!\\)\|")


def tables_plugin(parser: MarkdownIt) -> None:
    """Teach the parser tables that lose no cell."""
    parser.enable("table")
    parser.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})


def _table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    first = len(state.tokens)
    if not (table(state, line, end, silent) or _table_with_bars_in_its_header(state, line, end, silent)):
        return False
    is_ruled = getLine(state, line).strip().startswith("|") and getLine(state, line).strip().endswith("|")
    kept: list[Token] = []
    row_start, above, cells_above = 0, "|", list[Token]()
    for token in state.tokens[first:]:
        kept.append(token)
        if token.type == "tr_open":
            row_start, line = len(kept) - 1, token.map[0] if token.map else line
        elif token.type == "tr_close":
            source = getLine(state, line).strip()
            runs_on = is_ruled and not above.endswith("|") and not source.startswith("|")
            if is_comment(source):
                del kept[row_start:]
            elif runs_on and above.startswith("|"):
                del kept[row_start:]
                _refill(cells_above, above := f"{above} {source}")
            else:
                above, cells_above = source, [cell for cell in kept[row_start:] if cell.type == "inline"]
                if not _is_plain(source, len(cells_above)):
                    _refill(cells_above, source)
        elif token.type == "thead_close" and not any(cell.content for cell in kept):
            del kept[1:]  # Markdown has no other way to write a table with no header
    state.tokens[first:] = kept
    return True


def _table_with_bars_in_its_header(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """The parser would count the bar of `[[Page|words]]` as a column, so it is shown the line without it."""
    source, header = state.src, getLine(state, line)
    if line + 1 >= end or "|" not in header or not _HEADER_RULE.fullmatch(getLine(state, line + 1)):
        return False
    plain = _MAY_HOLD_A_BAR.sub(lambda whole: whole[0].replace("|", " "), header)
    state.src = source[: state.eMarks[line] - len(header)] + plain + source[state.eMarks[line] :]
    found = table(state, line, end, silent)
    state.src = source
    return found


def _is_plain(row: str, cells: int) -> bool:
    """Whether a row has a bar round each of so many cells and no other, so that the parser lost nothing."""
    return row.startswith("|") and row.endswith("|") and row.count("|") == cells + 1 and "[[" not in row


def _refill(cells: list[Token], source: str) -> None:
    texts = _split(source)
    if len(texts) > len(cells) or "[[" in source:
        texts = _split(_MAY_HOLD_A_BAR.sub(lambda whole: _BAR.sub(r"\\|", whole[0]), source))
    texts += [""] * (len(cells) - len(texts))
    texts[len(cells) - 1 :] = [" | ".join(filter(None, texts[len(cells) - 1 :]))]
    for cell, text in zip(cells, texts, strict=True):
        cell.content = text


def _split(row: str) -> list[str]:
    texts = [text.strip() for text in escapedSplit(row.removeprefix("|"))]
    return texts if texts[-1] else texts[:-1]
