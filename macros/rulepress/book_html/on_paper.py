"""What a printed book leaves to the site, where readers can unfold it or play it."""

from rulepress.book.book import Book
from rulepress.check.coverage import cited_rules
from rulepress.load.example import Example
from rulepress.play.rounds import written_rounds

from .context import PageContext


def is_shown(context: PageContext, example: Example) -> bool:
    """Paper has no example that only sets a scene up, and none that plays a reading which is not in force."""
    book, played = context.scope, context.checked.replays[example]
    if context.medium.output == "site" or not isinstance(book, Book):
        return True
    rounds = written_rounds(played)
    if rounds is not None and not rounds.items and not played.refusal:
        return False
    return all(
        book.in_force(name, None, played.choices) is book.in_force(name, None) for name in cited_rules(played)
    )
