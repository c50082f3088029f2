"""What an edition would show and cannot, for lack of a rule, an example, a character or a table."""

from collections.abc import Iterator
from contextlib import suppress

from jinja2 import TemplateSyntaxError, nodes

from rulepress.book import macros
from rulepress.book.narrowing import Kept
from rulepress.book.page import Page
from rulepress.book.scope import Scope
from rulepress.game.text import fold
from rulepress.load.audience import admits
from rulepress.load.example import Example
from rulepress.load.files import read_text
from rulepress.load.game import OWN_PROFILE, OWN_SHEET, Game
from rulepress.play.narration import environment
from rulepress.play.odds import odds_names
from rulepress.play.replay import Replay
from rulepress.problems import InputError, Place, Problem, Problems, quoted, start_of

from .checked import Checked, Target
from .coverage import cited_rules


def unmet_needs(whole: Checked, part: Checked, kept: Kept, name: str) -> Iterator[Problem]:
    """An error for each macro, claim, embed, cast, citation or `after` that the edition `name` breaks."""
    for place, what in _Needs(whole, part, kept).unmet():
        cause = f"the edition for {name} has this, and lacks {what}"
        yield Problem(place, "audience", f"{cause}; give both the same audience")


class _Needs:
    """Compares a `part` of a checked project with the `whole`."""

    def __init__(self, whole: Checked, part: Checked, kept: Kept) -> None:
        self._whole, self._part, self._kept = whole, part, kept
        self._examples = {example for page in part.scopes for example in page.examples}
        self._rules = {rule.place for page in part.scopes for rule in page.rules}

    def unmet(self) -> Iterator[tuple[Place, str]]:
        whole, part = self._whole, self._part
        for page, narrow in self._kept.items():
            scope = part.scopes[narrow]
            yield from self._in_page(narrow, scope)
            for example in (example for example in narrow.examples if example in part.replays):
                yield from self._in_example(part.replays[example], whole.scopes.get(page, scope))
        for (game, whole_book), book in zip(whole.books.items(), part.books.values(), strict=True):
            for cell in book.cells.values():
                yield from self._in_page(cell, book)
            if lacking := set(whole_book.rule_ids()) - set(book.rule_ids()):
                yield from (
                    (place, f"the rule `{name}`") for place, name in _reminders(game) if name in lacking
                )

    def _in_page(self, page: Page, scope: Scope) -> Iterator[tuple[Place, str]]:
        whole, part = self._whole, self._part
        for macro in page.macros:
            if what := self._lacking(part.displays.get(macro), scope):
                yield macro.place, what
        for claim in page.claims:
            lacking = (self._lacking(subject, scope) for subject in whole.subjects.get(claim, ()))
            yield from ((claim.place, what) for what in lacking if what)
        for link in (link for link in page.links if link.embeds and link in whole.targets):
            is_cut = link in whole.excerpts and link not in part.excerpts
            if is_cut or (part.targets[link] == Target(None) and whole.targets[link].to):
                yield link.place, f"what it embeds, {quoted(link.address)}"

    def _lacking(self, shown: macros.Display | None, scope: Scope) -> str | None:
        """What the edition lacks of that which a macro shows, or a claim is about."""
        game = scope.game
        match shown:
            case macros.ShowExample(example=example) if example not in self._examples:
                return _called(example)
            case macros.ShowRule(id=name) | macros.ShowRef(id=name) if not scope.readings(name, None):
                return f"the rule `{name}`"
            case macros.ShowCharacter(stem=stem) if game and stem not in game.character_files:
                return f"the character `{stem}`"
            case macros.ShowOdds(name=name) if game and name not in odds_names(game):
                return f"the rule `{name}`"
            case macros.ShowTable(name=name) if game and name not in game.tables:
                return f"the table `{name}`"
        return None

    def _in_example(self, played: Replay, whole: Scope) -> Iterator[tuple[Place, str]]:
        example, game = played.example, played.game
        if not example.fields:
            return
        if played.before and played.before.example not in self._examples:
            yield example.fields.place_of("after"), _called(played.before.example)
        for stem in sorted(set(played.context.stems.values()) - game.character_files.keys()):
            yield example.place, f"the character `{stem}` of its cast"
        if game.audiences is not None and not admits(game.audiences, played.marks):
            yield example.place, f"the character of {played.marks[0].place.file}"
        for name in cited_rules(played):
            rule = whole.in_force(name, None, played.choices)
            if rule and rule.place not in self._rules:
                yield example.place, f"the rule `{name}` that its steps cite"


def _called(example: Example) -> str:
    return f"the example `{example.id}`"


def _reminders(game: Game) -> Iterator[tuple[Place, str]]:
    """The rules that a game's own templates name in `reminder("id")`."""
    for file in (file for name in (OWN_SHEET, OWN_PROFILE) for file in game.folder.glob(name)):
        with suppress(TemplateSyntaxError, InputError):  # which `template_problems` reports
            for call in (
                environment(game.languages[0]).parse(read_text(file, Problems())).find_all(nodes.Call)
            ):
                match call:
                    case nodes.Call(node=nodes.Name(name="reminder"), args=[nodes.Const(value=str(name))]):
                        yield start_of(file).down(call.lineno - 1), fold(name)
