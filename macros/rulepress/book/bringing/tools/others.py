"""Site generators that we know only by the names of their settings, and what many tools' pages say."""

import re

from ..brought import BroughtBook
from ..values import listed_in_script, settings_text
from .tool import UNDERSCORED, Reasons, Tool

# Beside the keys that Rulepress reads too.
_PRIVATE_IF = {"unlisted": True, "headless": True, "dg-publish": False, "permalink": False}
_PRIVATE_STATES = ("draft", "private", "hidden", "unlisted", "protected", "unpublished")
_MIGHT_HIDE = re.compile(
    r"^(?:dg-)?(?:draft|private|secret|hidden|unlisted|publi|password)\w* *[:=]", re.MULTILINE
)


class Unknown(Tool):
    """Most generators pass over names that start with `_`, and have a list of others."""

    name = "your site generator"
    marks = (
        r"(?:eleventy|rspress)\.config\.\w+|\.eleventy\.js"
        r"|(?:pelican)?conf\.py|retype\.ya?ml|zensical\.toml|\.(?:eleventy|book)ignore"
    )
    hiding = "(?i)exclude|ignore"
    is_site = False

    def kept_back(self, book: BroughtBook) -> Reasons:
        if self.mark.name.endswith("ignore"):
            patterns = settings_text(self.mark).split("\n")
        else:
            book.notes.append(
                f"Rulepress does not know the tool of {self.mark.name}; see that all is public."
            )
            lists = "exclude_patterns|IGNORE_FILES|exclude|ignore"
            is_script = self.mark.suffix not in (".yml", ".yaml")
            listed = listed_in_script(self.mark, lists) if is_script else self.settings["exclude"].texts
            patterns = [*UNDERSCORED, *listed]
        yield f"{self.mark.name} may keep them back", self.globbed(book, patterns)


class FrontMatter(Tool):
    """The keys by which a page keeps itself back, in one tool or another."""

    name = "front matter"

    @classmethod
    def wrote(cls, book: BroughtBook) -> bool:
        return True

    def kept_back(self, book: BroughtBook) -> Reasons:
        yield "their front matter says so", filter(book.is_draft, book.pages)
        for name in book.pages:
            if not book.front(name) and _MIGHT_HIDE.search(_opening(book.pages[name])):
                yield "their front matter cannot be read, and may keep them back", [name]
            for key, value in book.front(name).items():
                if key.lower() == "password" and value:
                    yield "they have a password", [name]
                elif (
                    key.lower() in ("status", "visibility", "publish")
                    and value.text.lower() in _PRIVATE_STATES
                ):
                    yield f"they say `{key}: {value.text}`", [name]
                elif value.flag is not None and value.flag is _PRIVATE_IF.get(key.lower()):
                    yield f"they say `{key}: {value.text.lower()}`", [name]


def _opening(text: str) -> str:
    """The lines that were meant for front matter, if the page starts like it."""
    return block[1] if (block := re.match(r"(?:---|\+\+\+).*\n((?:.+\n)*)", text)) else ""
