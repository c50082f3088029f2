"""Check that each step cites a rule, each rule is played, and `game.yml` names only rules that exist."""

from collections.abc import Iterable, Iterator, Mapping

from rulepress.book.book import Book
from rulepress.book.scope import Scope
from rulepress.game.text import fold, suggest
from rulepress.load.example import Example
from rulepress.load.nodes import Fields
from rulepress.play.replay import Replay
from rulepress.problems import Place, Problem, Problems, quoted


def cited_rules(played: Replay) -> list[str]:
    """The ids of the rules that an example's steps cite, in order."""
    return [fold(rule) for rule in dict.fromkeys(step.rule for step in played.steps)]


def citation_problems(played: Replay, scope: Scope) -> Iterator[Problem]:
    """Report the steps that cite a rule with no text, and the captions that match no panel."""
    example, cited = played.example, cited_rules(played)
    for name in cited:
        if not (readings := scope.readings(name, None)):
            remedy = f'write it in a `::: rule {name} "Title"` block'
            yield Problem(
                example.place, "unknown-rule", f"a step cites the rule `{name}`, which has no text; {remedy}"
            )
        elif readings[0].when and not scope.in_force(name, None, played.choices):
            cause = f"a step cites the rule `{name}`, which has no text under these settings"
            yield Problem(
                example.place, "unknown-rule", f"{cause}; add a block with their `when=`, or one with none"
            )
    captions = example.fields.get("captions") if example.fields and played.passed else None
    if isinstance(captions, Fields):
        panels = [*cited, *dict.fromkeys(str(step.round) for step in played.steps if step.round)]
        for name, (key, _) in captions.entries.items():
            if name not in panels:
                cause = f"no panel has the rule or round {quoted(key.text)} to caption"
                yield Problem(key.place, "unknown-name", f"{cause}; {suggest(key.text, panels)}")


def uncited_rules(book: Book, replays: Iterable[Replay]) -> Iterator[Problem]:
    """Warn of each rule that the engine should play, and that no example's steps cite."""
    cited = {name for played in replays for name in cited_rules(played)}
    for name in book.rule_ids():
        rule = book.readings(name, None)[0]
        if (
            rule.kind == "rule"
            and rule.played
            and rule.formula is None  # else it is its own engine
            and cited.isdisjoint([name, rule.played_in, *book.rulings(name)])
        ):
            yield Problem(
                rule.place,
                "uncited-rule",
                f"no example's steps cite the rule `{name}`; add one that does",
                "warning",
            )


def excerpt_problems(played: Replay, only: Iterable[str], place: Place) -> Iterator[Problem]:
    """Report the rules in an `only` that no step of the example cites."""
    cited = cited_rules(played)
    for name in sorted(set(map(fold, only)) - set(cited)) if played.passed else ():
        yield Problem(
            place, "macro", f"no step of this example cites `{name}`; choose from {', '.join(cited)}"
        )


def layout_problems(book: Book, replays: Mapping[Example, Replay]) -> Problems:
    """Report what `game.yml` puts on the reference or on cards, and the book lacks."""
    manifest, place_of, problems = book.game.manifest, book.game.place_of, Problems()
    for groups in (manifest.reference, manifest.cards, manifest.play_cards):
        for name in (name for group in groups for name in group.rules):
            with problems.gathering():
                book.require_rule(name, place_of(name))
    problems.add(_card_problems(book))
    for part in manifest.reference:
        with problems.gathering():
            if part.example and (played := replays.get(book.example(part.example, place_of(part.example)))):
                problems.add(excerpt_problems(played, part.only, place_of(part.example)))
    return problems


def _card_problems(book: Book) -> Iterator[Problem]:
    """The folders and characters under `cards` that the game lacks."""
    game = book.game
    for card in game.manifest.cards:
        if card.pages and not book.pages_under(card.pages, game.languages[0]):
            folders = sorted({page.name.rpartition("/")[0] for page in book.pages} - {""})
            cause = f"no folder of pages is called {quoted(card.pages)}"
            yield Problem(
                game.place_of(card.pages), "unknown-name", f"{cause}; {suggest(card.pages, folders)}"
            )
        if card.character and fold(card.character) not in (
            *game.character_files,
            *game.unreadable_characters,
        ):
            cause = f"no file in characters/ is called {quoted(card.character)}"
            remedy = suggest(card.character, game.character_files)
            yield Problem(game.place_of(card.character), "unknown-character", f"{cause}; {remedy}")
