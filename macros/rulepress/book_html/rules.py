"""A rule's block in a page: its text, framed by its title, its sources and the examples that play it."""

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.book.rule import Rule
from rulepress.check.checked import rule_anchor
from rulepress.game.text import fold

from .context import PageContext
from .on_paper import is_shown


def rule_block(context: PageContext, rule: Rule, text: Markup, *, anchored: bool) -> Markup:
    """A rule's block as HTML. It is `anchored` where it is written, and not where it is shown again."""
    condition, current = context.scope.condition(rule), context.scope.in_force(rule.id, context.language)
    on_paper = context.medium.output != "site"
    if on_paper and current not in (rule, None):
        return Markup()
    sources = (
        {fold(key): source for key, source in context.game.manifest.sources.items()} if rule.sources else {}
    )
    in_reference = current is rule and isinstance(context.scope, Book)
    return context.templates.fill(
        "rule.html",
        kind=rule.kind,
        title=context.title(rule),
        body=text,
        sources=[sources[fold(key)] for key in rule.sources],
        anchor=context.take_anchor(rule_anchor(rule.id)) if anchored and current in (rule, None) else None,
        in_force=current is rule,
        reading=context.narrator.settings(dict([condition]))[0]
        if condition and not (on_paper and current)
        else None,
        permalink=context.generated("quick-reference", rule_anchor(rule.id)) if in_reference else None,
        examples=_examples(context, rule) if current is rule else [],
    )


def _examples(context: PageContext, rule: Rule) -> list[Markup]:
    """Links to the examples that play a rule, those of this page first."""
    appearances = context.lookups.appearances(context.scope, context.language, rule.id)
    return [
        context.link(
            target, context.narrator.text(example.options.title) or context.narrator.phrase("example")
        )
        for example, target in sorted(appearances, key=lambda shown: shown.target.to is not context.page)
        if is_shown(context, example) and context.medium.href(target)
    ]
