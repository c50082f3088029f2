"""Rules apart from their pages: on the reference, on cards, and as reminders on sheets."""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from rulepress.book_html.context import PageContext
from rulepress.book_html.markdown import rule_text
from rulepress.book_html.reference import RuleEntry
from rulepress.check.one_game import problems_in
from rulepress.problems import InputError


def entry_html(context: PageContext, entry: RuleEntry, *, titled: bool = True) -> Markup:
    """A rule with its rulings, as the reference and the cards show it."""
    return context.templates.fill(
        "entry.html", context=context, rule_text=rule_text, titled=titled, **entry._asdict()
    )


class RuleTexts(Mapping[str, Markup]):
    """The text in force of each rule, by id. Asking for a rule that has an error raises that error."""

    def __init__(self, context: PageContext) -> None:
        self._context = context

    def __getitem__(self, name: str) -> Markup:
        context = self._context
        if not context.scope.readings(name, context.language):
            raise KeyError(name)
        if (rule := context.scope.in_force(name, context.language)) is None:
            return Markup()
        if faults := problems_in(rule, context.checked.problems.errors):
            raise InputError(*faults)
        return rule_text(context, rule)

    def __iter__(self) -> Iterator[str]:
        return iter(self._context.scope.rule_ids())

    def __len__(self) -> int:
        return len(self._context.scope.rule_ids())
