"""Rules apart from their pages: on the reference, on cards, and as reminders on sheets."""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from rulepress.check.one_game import problems_in
from rulepress.load.problems import InputError
from rulepress.render.markdown import rule_text
from rulepress.render.reference import Entry
from rulepress.render.view import View


def entry_html(view: View, entry: Entry, *, titled: bool = True) -> Markup:
    return view.canvas.fill("entry.html", view=view, rule_text=rule_text, titled=titled, **entry._asdict())


class RuleTexts(Mapping[str, Markup]):
    """The text in force of each rule, by id. A sheet prints from a faulty book, but not a faulty rule."""

    def __init__(self, view: View) -> None:
        self._view = view

    def __getitem__(self, name: str) -> Markup:
        view = self._view
        if not view.scope.readings(name, view.language):
            raise KeyError(name)
        if (rule := view.scope.in_force(name, view.language)) is None:
            return Markup()
        if faults := problems_in(rule, view.checked.problems.errors):
            raise InputError(*faults)
        return rule_text(view, rule)

    def __iter__(self) -> Iterator[str]:
        return iter(self._view.scope.rule_ids())

    def __len__(self) -> int:
        return len(self._view.scope.rule_ids())
