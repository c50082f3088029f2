"""A page's text as it is rewritten: its front matter, its code and its comments are left as they are."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import accumulate, groupby

from rulepress.load.comments import Comment, find_comments
from rulepress.problems import Place, Problems

from ..markdown.parser import code_lines

Replacement = str | Callable[[re.Match[str]], str]

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?!\n*[^\n:#]+\n)(?:.*\n)*?(?:---|\.\.\.)[ \t]*(?:\n|$)")
_MARKUP = re.compile(
    r"[*`\[\]]|(?<![^\W_])_|_(?![^\W_])|\\(?![^\W_])|<(?=[\w/!?])"
    r"|&(?=#?\w+;)|\{(?=[{:.#]| *is\b)|~(?=~)|=(?==)|%(?=%)|:(?=::)"
)
_BOLD = re.compile(r"(?<![*\\])\*\*( *+)((?:[^*\n]|\*[^*\n]+\*(?!\*))*?)( *)(?<!\\)\*\*(?!\*)")
_CODE_SPAN = re.compile(r"(?<![`\\])(`++).{1,500}?(?<!`)\1(?!`)")
# U+FDD0 and those after it are no characters, so no manuscript has them.
STAND_IN = re.compile("[\ufdd0\ufdd2-\ufdd4]\\d+\ufdd1")


class Aside:
    """Texts that are taken out while the rest is rewritten. Each leaves a stand-in."""

    def __init__(self, sign: str = "\ufdd0") -> None:
        """Two that work on one text need a `sign` each, from U+FDD2 to U+FDD4."""
        self.texts: list[str] = []
        self._sign, self._stand_in = sign, re.compile(f"{sign}(\\d+)\ufdd1")

    def take(self, text: str) -> str:
        self.texts.append(text)
        return f"{self._sign}{len(self.texts) - 1}\ufdd1"

    def take_spans(self, text: str, spans: Iterable[tuple[int, int]]) -> str:
        pieces, position = [], 0
        for start, end in sorted(spans):
            if start >= position:
                pieces += [text[position:start], self.take(text[start:end])]
                position = end
        return "".join([*pieces, text[position:]])

    def put_back(self, text: str) -> str:
        return self._stand_in.sub(lambda found: self.texts[int(found[1])], text)

    def put_back_as_comments(self, text: str) -> tuple[str, list[str]]:
        """Also gives the texts that have no place: their stand-ins are gone, or where a comment is shown."""
        while True:
            before, *rest = self._stand_in.split(text)
            pieces, starts, length = [before], {}, len(before)
            for number, after in zip(rest[::2], rest[1::2], strict=True):
                comment = as_comment(self.texts[int(number)], pieces[-1])
                starts[length + comment.startswith(" ")] = number
                pieces.append(comment + after)
                length += len(pieces[-1])
            hidden = {comment.start - 1 for comment in comments_and_fences("".join(["\n", *pieces]))[0]}
            if not (shown := {starts[start] for start in starts.keys() - hidden}):
                placed = set(map(int, starts.values()))
                return "".join(pieces), [words for at, words in enumerate(self.texts) if at not in placed]
            text = self._stand_in.sub(partial(_unless_among, shown), text)


def _unless_among(numbers: set[str], stand_in: re.Match[str]) -> str:
    return "" if stand_in[1] in numbers else stand_in[0]


def front_matter_and_body(text: str) -> tuple[str, str]:
    """Cut a page's text after its front matter, which may be empty."""
    end = found.end() if (found := _FRONT_MATTER.match(text)) else 0
    return text[:end], text[end:]


@lru_cache(maxsize=4096)
def comments_and_fences(text: str) -> tuple[list[Comment], list[tuple[int, int]]]:
    """Where the parser finds a page's comments, and its fenced code."""
    if not re.search("%%|<!--|```|~~~", text):
        return [], []
    text += "\n"
    code, fenced = code_lines(text, Place(""))
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    runs = (list(run) for is_fenced, run in groupby(range(len(starts)), fenced.__contains__) if is_fenced)
    comments = list(find_comments(text, Place(""), Problems(), code, fenced))
    return comments, [(starts[run[0]], starts[run[-1] + 1] - 1) for run in runs]


def rewritten(text: str, change: Callable[[str], str]) -> str:
    """Change a page's text outside its front matter, its comments and its fenced code."""
    aside = Aside()
    return front_matter_and_body(text)[0] + aside.put_back(
        change(_body_less_comments_and_fences(text, aside))
    )


def _body_less_comments_and_fences(text: str, aside: Aside) -> str:
    body = "\n" + front_matter_and_body(text)[1]  # so that a rule on its first line opens no front matter
    comments, fences = comments_and_fences(body)
    return aside.take_spans(body, [*((comment.start, comment.end) for comment in comments), *fences])[1:]


def outside_code_spans(text: str, change: Callable[[str], str]) -> str:
    """Change some text, but not what it has in backticks."""
    aside = Aside("\ufdd2")
    return aside.put_back(change(_CODE_SPAN.sub(lambda span: aside.take(span[0]), text)))


def prose(text: str) -> str:
    """A page's text less its front matter, its comments and its code."""
    return _CODE_SPAN.sub("", _body_less_comments_and_fences(text, Aside()))


def blanked(text: str) -> str:
    """A page's text with spaces in place of its comments and its fenced code."""
    comments, fences = comments_and_fences(text)
    characters = list(text)
    for start, end in (*((comment.start, comment.end) for comment in comments), *fences):
        characters[start:end] = re.sub(r"[^\n]", " ", text[start:end])
    return "".join(characters)


def as_comment(words: str, before: str) -> str:
    """Words as a comment that follows the text `before`. Nothing in them can end it."""
    words = re.sub(
        r"%(?=%)|<(?=!--)|--(?=!?>)|^[ \t>]*(?:`(?=``)|~(?=~~))", r"\g<0> ", words.strip(), flags=re.M
    )
    gap = "\n" if "\n" in words else " "
    # After a digit or a `d`, `%%` would be a percentage.
    opener, closer = ("<!--", "-->") if re.match(r"[\ddD%]", before[-1:]) else ("%%", "%%")
    comment = f"{opener}{gap}{words}{gap}{closer}"
    return f" {comment}" if before.endswith("\\") else comment


def letters(text: str) -> str:
    """What is left of some words, however they are marked up, spaced or punctuated."""
    return re.sub(r"[\W_]+", "", text).casefold()


def escaped(text: str) -> str:
    """Plain text as Markdown that shows it, in the middle of a line."""
    return _MARKUP.sub(r"\\\g<0>", text)


def with_working_bold(text: str) -> str:
    """An export puts its stars just where the bold was, though beside a space or a stop they may not work."""
    lines = re.sub(r"(?<=[^*\n])\*{4}(?!\*)", "", text).split("\n")
    return "\n".join(line if "***" in line else outside_code_spans(line, _bold_mended) for line in lines)


def _bold_mended(text: str) -> str:
    def bold(found: re.Match[str]) -> str:
        lead, words, trail = found.groups()
        before, after = (
            lead or text[found.start() - 1 : found.start()],
            trail or text[found.end() : found.end() + 1],
        )
        is_stuck = words and any(
            outer.isalnum() and not inner.isalnum()
            for outer, inner in ((before, words[0]), (after, words[-1]))
        )
        return lead + (f"<strong>{words}</strong>" if is_stuck else words and f"**{words}**") + trail

    return _BOLD.sub(bold, text)
