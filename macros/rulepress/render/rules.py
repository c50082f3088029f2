"""A rule's block in a page: its text, framed by its title, its sources and the examples that play it."""

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.book.rule import Rule
from rulepress.check.checked import rule_anchor
from rulepress.game.text import fold

from .view import View


def rule_block(view: View, rule: Rule, text: Markup, *, anchored: bool) -> Markup:
    """It is `anchored` where it is written, and not where a macro shows it again."""
    condition, current = view.scope.condition(rule), view.scope.in_force(rule.id, view.language)
    sources = (
        {fold(key): source for key, source in view.game.manifest.sources.items()} if rule.sources else {}
    )
    in_reference = current is rule and isinstance(view.scope, Book)
    return view.canvas.fill(
        "rule.html",
        kind=rule.kind,
        title=view.title(rule),
        body=text,
        sources=[sources[fold(key)] for key in rule.sources],
        anchor=view.take_anchor(rule_anchor(rule.id)) if anchored and current in (rule, None) else None,
        in_force=current is rule,
        reading=view.narrator.settings(dict([condition]))[0] if condition else None,
        permalink=view.generated("quick-reference", rule_anchor(rule.id)) if in_reference else None,
        examples=_examples(view, rule) if current is rule else [],
    )


def _examples(view: View, rule: Rule) -> list[Markup]:
    """Links to the examples that play a rule, those of this page first."""
    appearances = view.lookups.appearances(view.scope, view.language, rule.id)
    return [
        view.link(target, view.narrator.text(example.options.title) or view.narrator.phrase("example"))
        for example, target in sorted(appearances, key=lambda shown: shown.target.to is not view.page)
    ]
