"""Site generators that we know only by the names of their settings, and what many tools' pages say."""

import re

from ..brought import BroughtBook
from ..values import Values, listed_in_script, settings_text
from .tool import Reasons, Tool

_PRIVATE_IF = {
    **dict.fromkeys(("draft", "drafts", "private", "hidden", "unlisted", "secret", "headless"), True),
    **dict.fromkeys(("publish", "published", "public", "dg-publish", "permalink"), False),
}
_PRIVATE_STATES = ("draft", "private", "hidden", "unlisted", "protected", "unpublished")


class Unknown(Tool):
    """Most generators pass over names that start with `_`, and have a list of others."""

    name = "your site generator"
    marks = (
        r"(?:astro|eleventy|nuxt|next|rspress|svelte)\.config\.\w+|\.eleventy\.js|gatsby-config\.\w+"
        r"|(?:pelican)?conf\.py|retype\.ya?ml|zensical\.toml|\.(?:eleventy|book)ignore"
    )
    hiding = "(?i)exclude|ignore"
    is_site = False

    def facts(self) -> Values:
        return Values()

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
            patterns = ["_*.md*", "_*/**/*.md*", *listed]
        yield f"{self.mark.name} may keep them back", self.globbed(book, patterns)


class FrontMatter(Tool):
    """The keys by which a page keeps itself back, in one tool or another."""

    name = "front matter"

    @classmethod
    def wrote(cls, book: BroughtBook) -> bool:
        return True

    def kept_back(self, book: BroughtBook) -> Reasons:
        for name in book.pages:
            for key, value in book.front(name).items() or _line_by_line(book.pages[name]):
                if key.lower() == "password" and value:
                    yield "they have a password", [name]
                elif (
                    key.lower() in ("status", "visibility", "publish")
                    and value.text.lower() in _PRIVATE_STATES
                ):
                    yield f"they say `{key}: {value.text}`", [name]
                elif value.flag is not None and value.flag is _PRIVATE_IF.get(key.lower()):
                    yield f"they say `{key}: {value.text.lower()}`", [name]


def _line_by_line(text: str) -> list[tuple[str, Values]]:
    """The keys of front matter that is not valid, or is never closed."""
    block = re.match(r"(?:---|\+\+\+).*\n((?:.+\n)*)", text)
    pairs = re.findall(r"^([\w-]+) *[:=] *(\w+)", block[1] if block else "", re.MULTILINE)
    return [(key, Values(value)) for key, value in pairs]
