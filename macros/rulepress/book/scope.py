"""The rules and examples that a page can name: its game's, and first of all its own."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rulepress.game.setup import Settings
from rulepress.game.text import find, fold, suggest
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.settings import read_assignment
from rulepress.problems import Place, Problems, error, quoted

from .audiences import example_problems
from .page import Page
from .rule import Rule


@dataclass(eq=False)
class Scope:
    """A game's pages; or one page outside the games, whose `outer` scope is the game that it names."""

    game: Game | None
    pages: Sequence[Page]
    outer: "Scope | None" = None
    examples: dict[str, Example] = field(default_factory=dict)
    rules: dict[str | None, dict[str, list[Rule]]] = field(default_factory=dict)  # by language, then id
    homes: dict[Rule, Page] = field(default_factory=dict)
    conditions: dict[Rule, tuple[str, int | str]] = field(default_factory=dict)

    def pages_in(self, language: str) -> list[Page]:
        """The pages that a reader of `language` gets: the original stands in for what is not translated."""
        chosen: dict[str, Page] = {}
        for page in self.pages:
            if page.name not in chosen or page.language == language:
                chosen[page.name] = page
        return list(chosen.values())

    def example(self, name: str, place: Place) -> Example:
        for scope in self._outward():
            if fold(name) in scope.examples:
                return scope.examples[fold(name)]
        known = (known for scope in self._outward() for known in scope.examples)
        raise error(place, "unknown-example", f"no example has the id {quoted(name)}; {suggest(name, known)}")

    def has_example(self, name: str) -> bool:
        return any(fold(name) in scope.examples for scope in self._outward())

    def owner(self, example: Example) -> "Scope":
        """The scope in which the names in an example are looked up."""
        return self.outer if self.outer and self.outer.examples.get(example.id or "") is example else self

    def require_rule(self, name: str, place: Place) -> str:
        """The id of the rule that is named so. Raises a problem if there is none."""
        if not self.readings(fold(name), None):
            raise error(
                place, "unknown-rule", f"no rule has the id {quoted(name)}; {suggest(name, self.rule_ids())}"
            )
        return fold(name)

    def rule_ids(self) -> list[str]:
        """In page order."""
        every = (name for scope in self._outward() for rules in scope.rules.values() for name in rules)
        return list(dict.fromkeys(every))

    def readings(self, name: str, language: str | None) -> list[Rule]:
        """The blocks with this id, one for each `when`. A language that lacks them gets the original's."""
        if name in self.rules.get(language, ()):
            return self.rules[language][name]
        for rules in self.rules.values():
            if name in rules:
                return rules[name]
        return self.outer.readings(name, language) if self.outer else []

    def in_force(self, name: str, language: str | None, choices: Settings | None = None) -> Rule | None:
        """The block whose `when` holds; failing that, the one with no `when`."""
        settings = self.game.in_force(choices).items() if self.game else ()
        readings = self.readings(name, language)
        chosen = (rule for rule in readings if self.condition(rule) in settings)
        return next(chosen, None) or next((rule for rule in readings if not rule.when), None)

    def rulings(self, name: str) -> list[str]:
        """The ids of the rulings that travel with a rule."""
        return self._by_parent.get(name, [])

    @cached_property
    def _by_parent(self) -> dict[str | None, list[str]]:
        families: dict[str | None, list[str]] = {}
        for name in self.rule_ids():
            families.setdefault(self.readings(name, None)[0].parent, []).append(name)
        return families

    def condition(self, rule: Rule) -> tuple[str, int | str] | None:
        return next((scope.conditions[rule] for scope in self._outward() if rule in scope.conditions), None)

    def home(self, rule: Rule) -> Page:
        return next(scope.homes[rule] for scope in self._outward() if rule in scope.homes)

    def _outward(self) -> tuple["Scope", ...]:
        return (self, self.outer) if self.outer else (self,)


def gather(scope: Scope, problems: Problems) -> None:
    """Fill a scope with the examples and rules of its pages."""
    for page in scope.pages:
        for example in page.examples:
            _add_example(scope, example, problems)
            problems.add(example_problems(scope.game, example) if scope.game else ())
        for rule in page.rules:
            _add_rule(scope, rule, page, problems)
    for claim in (claim for page in scope.pages for claim in page.claims):
        name, _, path = claim.path.partition(".")
        if fold(name) in scope.examples and fold(path.partition(".")[0]) != "input":
            scope.examples[fold(name)].is_claimed = True
    for rule in scope.homes:
        with problems.gathering():
            _check_attributes(scope, rule)


def _add_example(scope: Scope, example: Example, problems: Problems) -> None:
    if example.id is None:
        return
    place = example.fields.place_of("id") if example.fields else example.place
    if example.id == "settings":
        problems.error(
            place, "reserved-name", "claims use `settings` for the game's settings; choose another id"
        )
    elif (first := scope.examples.setdefault(example.id, example)) is not example:
        remedy = f'rename one, or show the first here with {{{{ example("{example.id}") }}}}'
        problems.error(place, "duplicate", f"duplicate id `{example.id}` (first at {first.place}); {remedy}")


def _add_rule(scope: Scope, rule: Rule, page: Page, problems: Problems) -> None:
    readings = scope.rules.setdefault(page.language, {}).setdefault(rule.id, [])
    originals = next(rules[rule.id] for rules in scope.rules.values() if rule.id in rules)
    if rule.when and scope.game:
        with problems.gathering():
            scope.conditions[rule] = read_assignment(scope.game.settings, rule.when, rule.place)
    if originals is not readings:
        _inherit(scope, rule, originals, len(readings), problems)
    condition = scope.conditions.get(rule, rule.when)
    if twin := next((r for r in readings if scope.conditions.get(r, r.when) == condition), None):
        remedy = "rename one, or give each its own `when=`"
        problems.error(rule.place, "duplicate", f"duplicate id `{rule.id}` (first at {twin.place}); {remedy}")
    rule.title = rule.title or rule.id.replace("-", " ").capitalize()
    readings.append(rule)
    scope.homes[rule] = page


def _inherit(scope: Scope, rule: Rule, originals: list[Rule], position: int, problems: Problems) -> None:
    """A translation stands for the original with its `when`, or else for the one in its position."""
    wanted = scope.conditions.get(rule)
    alike = (other for other in originals if scope.conditions.get(other) == wanted)
    original = next(alike, originals[min(position, len(originals) - 1)])
    if len(originals) > 1 and original.when and not rule.when:
        cause = (
            f"`{rule.id}` has several readings, and this one is taken for `{original.when}` by its position"
        )
        problems.warning(rule.place, "translation", f"{cause}; give it its `when=`")
    differences = [f"a {original.kind}"] if original.kind != rule.kind else []
    if rule.parent and rule.parent != original.parent:
        differences.append(f"`for={original.parent}`" if original.parent else "no `for`")
    if differences:
        problems.error(
            rule.place,
            "translation",
            f"the original at {original.place} is {differences[0]}; make the two agree",
        )
    if not rule.when and original in scope.conditions:
        scope.conditions[rule] = scope.conditions[original]
    rule.attributes = original.attributes | {"also": ""} | rule.attributes
    rule.title = rule.title or original.title


def _check_attributes(scope: Scope, rule: Rule) -> None:
    if rule.parent and scope.readings(scope.require_rule(rule.parent, rule.place), None)[0].parent:
        raise error(
            rule.place, "rule-block", f"`{rule.parent}` itself travels with a rule; name that rule in `for=`"
        )
    if rule.played_in:
        scope.require_rule(rule.played_in, rule.place)
    sources = scope.game.manifest.sources if scope.game else {}
    for source in rule.sources:
        if find(source, sources) is None:
            raise error(
                rule.place,
                "unknown-name",
                f"game.yml has no source {quoted(source)}; {suggest(source, sources)}",
            )
