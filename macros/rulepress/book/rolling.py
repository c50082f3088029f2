"""Read a book's rules that roll into plain data, with the words of each of their translations."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial

from rulepress.formulas.parser import parse
from rulepress.formulas.syntax import FormulaError
from rulepress.game.text import fold
from rulepress.load.names import setting_names
from rulepress.load.rolling.results import may_mean_others, results_in, results_name
from rulepress.load.rolling.written import WrittenOutcome, WrittenRoll
from rulepress.play.narration import Narrator
from rulepress.problems import InputError, Problem, Problems, error, quoted

from .calls import resolve
from .cutting import every_token
from .finds import finds_of
from .macros import ShowDice, ShowLabel, ShowRef, ShowText
from .outcomes import Item, items_in, outcomes_in
from .page import Page
from .prose import Macro
from .roll_slips import faces_as_results, other_dice, unread_outcomes
from .rule import Rule
from .scope import Scope


def read_rolls(book: Scope, problems: Problems) -> Iterator[WrittenRoll]:
    """Each reading of each rule of a book that has a formula."""
    for rule in book.homes:
        if rule.formula is not None and rule in book.readings(rule.id, None):
            with problems.gathering():
                yield _read_roll(book, rule, problems)


def stray_outcomes(pages: Iterable[Page]) -> Iterator[Problem]:
    """An error for each mark of an outcome that stands in no rule that rolls."""
    for page in (page for page in pages if page.outcome_marks):
        tokens = (
            token for rule in page.rules if rule.formula is not None for token in every_token(rule.tokens)
        )
        for mark in set(page.outcome_marks) - {finds_of(token).get("outcome") for token in tokens}:
            remedy = 'put it in a rule that has a formula, as in `::: rule ID "Title" roll="2d6"`'
            yield Problem(mark.place, "attribute", f"this outcome belongs to no roll; {remedy}")


def _read_roll(book: Scope, rule: Rule, problems: Problems) -> WrittenRoll:
    items, language = _items(book, rule), str(book.home(rule).language)
    outcomes = outcomes_in(items)
    for unclear in (item for item in outcomes if item.has_results and may_mean_others(item.words)):
        cause = f"cannot tell which results {quoted(unclear.words)} is for"
        remedy = 'write them like `1–7`, or add `if="result < 8"` to its mark'
        raise error(unclear.place, "table", f"{cause}; {remedy}")
    problems.add([*unread_outcomes(items, outcomes), *faces_as_results(rule, outcomes), *other_dice(rule)])
    told, titles = [{language: item.told} for item in outcomes], {language: rule.title}
    for code, rules in book.rules.items():
        for twin in rules.get(rule.id, ()):
            if twin is not rule and book.condition(twin) == book.condition(rule):
                titles[str(code)] = twin.title
                problems.add(other_dice(twin))
                with problems.gathering():
                    for wordings, item in zip(told, _translated(book, rule, twin, items), strict=True):
                        wordings |= {str(code): item.told} if item else {}
    written = [
        WrittenOutcome(
            item.place.line, *(item.mark[1:] if item.mark else ("", "", False)), item.own, wordings
        )
        for item, wordings in zip(outcomes, told, strict=True)
    ]
    return WrittenRoll(
        rule.place, rule.id, book.condition(rule), str(rule.formula), rule.names, written, titles
    )


def _translated(book: Scope, rule: Rule, twin: Rule, originals: list[Item]) -> list[Item | None]:
    """What a translation has for each outcome: what stands in its place, or the marked words of its rank."""
    if (twin.formula, twin.names) != (rule.formula, rule.names):
        raise error(
            twin.place, "translation", "a translation rolls what its original does; remove its formula"
        )
    items, outcomes = _items(book, twin), outcomes_in(originals)
    spans = [item for item in items if not item.position]
    lists = {item.position[0] for item in outcomes if item.position}
    placed, wanted = (
        [item for item in each if item.position and item.position[0] in lists] for each in (items, originals)
    )
    if len({item.position for item in placed}) != len({item.position for item in wanted}) or (
        spans and len(spans) != sum(not item.position for item in outcomes)
    ):
        cause = f"this rule has other outcomes than its original at {rule.place}"
        raise error(twin.place, "translation", f"{cause}; give it the same ones, in the same order")
    by_place, by_rank = {item.position: item for item in reversed(placed)}, iter(spans)
    found = [by_place.get(item.position) if item.position else next(by_rank, None) for item in outcomes]
    for original, item in zip(outcomes, found, strict=True):
        here, there = (results_name(results_in(each.words)) for each in (item or original, original))
        # One with a condition need have no figure, but another figure shows that the items are out of order.
        if here != there and (original.has_results or (here and there)):
            cause = f"this outcome is for {here or 'no result'}, and its original for {there}"
            raise error((item or twin).place, "translation", f"{cause}; give both the same results")
        if item and item.mark and original.mark and fold(item.mark.name) != fold(original.mark.name):
            cause = (
                f"this is marked `{item.mark.name}`, and stands where its original has `{original.mark.name}`"
            )
            raise error(item.place, "translation", f"{cause}; give both the same marks, in the same order")
    return found


def _items(book: Scope, rule: Rule) -> list[Item]:
    home = book.home(rule)
    return items_in(rule, home.place, partial(_fill, book, home.language))


def _fill(book: Scope, language: str | None, macro: Macro) -> tuple[str, str | None]:
    assert book.game
    with suppress(InputError):  # which the page's own check reports
        match display := resolve(macro, book):
            case ShowText():
                return display.text, _as_formula(book, macro)
            case ShowLabel():
                return Narrator(book.game, language or "").label(display.key), None
            case ShowRef():
                return book.readings(display.id, language)[0].title, None
            case ShowDice():
                return ", ".join(map(str, display.faces)), None
    return "", None


def _as_formula(book: Scope, macro: Macro) -> str | None:
    """A macro such as `settings.target - 1`, which then follows the settings that a roll is played under."""
    assert book.game
    with suppress(FormulaError):
        return None if parse(macro.expression, setting_names(book.game.settings)).rolls else macro.expression
    return None
