"""A claim: words in a sentence, held to an example's outcome or to a formula."""

import re
from collections.abc import Callable, Iterator, Mapping

from rulepress.book.macros import Display, MacroCall, ShowCharacter, ShowExample, ShowOdds
from rulepress.book.prose import Claim, Macro
from rulepress.book.scope import Scope
from rulepress.formulas.parser import DIE
from rulepress.game.text import find, fold, suggest
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.shapes.scalars import whole_number
from rulepress.play.expectations import disagreement
from rulepress.play.replay import Replay
from rulepress.play.rounding import as_fraction
from rulepress.play.values import agrees, follow, parts
from rulepress.problems import Problem, error, quoted

from .checked import Checked
from .formula_claims import formula_value, rounding_problems
from .numbers import numbers_in

_UNKNOWN = object()
_PATH = re.compile(r"[^\W\d][\w-]*(?:\.[^()<>=*/+]*)?")


def claim_problems(
    claim: Claim, language: str | None, scope: Scope, checked: Checked, replay: Callable[[Example], Replay]
) -> Iterator[Problem]:
    """Compare a claim's words with what it names, and note in `checked` what it is about."""
    call = MacroCall(Macro(claim.place, claim.path, in_rule=False, in_paragraph=False), scope)
    game, subjects = call.game, checked.subjects.setdefault(claim, [])
    head, _, path = claim.path.partition(".")
    if any(name in fold(claim.path) for name in game.unread_rolls):
        return
    if not _is_path(claim, scope):
        exact = formula_value(claim, game, call, subjects)
    elif fold(head) == "odds" and not scope.has_example(head):
        table, _, column = path.partition(".")
        subjects.append(shown := ShowOdds(call, table, None, column or "?", **claim.inputs))
        exact = as_fraction(checked.odds(game, shown)[0][str(shown.column)])
    else:
        for name in [*claim.inputs, *(["within"] if claim.within else [])]:
            raise error(
                claim.place,
                "attribute",
                f"unknown attribute {quoted(name)}; {suggest(name, ['is', 'value'])}",
            )
        yield from _value_problems(claim, _claimed(claim, call, subjects, replay), game, language)
        return
    yield from rounding_problems(claim, exact, game.words_in(language))


def _is_path(claim: Claim, scope: Scope) -> bool:
    """Whether a claim names one value, and is no formula. An example's id wins over any other meaning."""
    head, _, path = claim.path.partition(".")
    if path and scope.has_example(head) and "(" not in head:
        return True
    if fold(head) == "settings":
        return not re.search(r"[^\w\s.-]|\s-|-\d", path) or bool(
            scope.game and find(path, scope.game.settings)
        )
    if fold(head) in ("odds", "characters"):
        return bool(path)
    is_rolled = scope.game and fold(head) in scope.game.rolls
    return bool(_PATH.fullmatch(claim.path)) and not (claim.inputs or is_rolled or DIE.fullmatch(head))


def _value_problems(claim: Claim, value: object, game: Game, language: str | None) -> Iterator[Problem]:
    if value is _UNKNOWN:
        return
    wording = claim.wording.strip().strip("*_`")
    number = _number(wording, game, language) if type(value) is int else None
    if claim.value is not None and not agrees(claim.value.strip("[]"), value):
        yield disagreement(claim.place, claim.path, f"{wording} (value={claim.value})", value)
    elif number is not None:
        if number != value:
            yield disagreement(claim.place, claim.path, wording, value)
    elif claim.value is not None and type(value) is int:
        said = list(numbers_in(wording, game.words_in(language)))
        if len(said) == 1 and said[0].certain and said[0].value != abs(value):
            cause = f"{quoted(wording)} says {said[0].value}, but `{claim.path}` is {value}"
            yield Problem(claim.place, "disagreement", f"{cause}; mend the wording", "warning")
    elif claim.value is None and not agrees(wording, value):
        problem = disagreement(claim.place, claim.path, quoted(wording), value)
        remedy = "if these are other words for it, give the claim a `value=`"
        if type(value) is int:
            remedy += ", or add the word to `numbers` in words.yml"
        yield problem._replace(message=f"{problem.message}; {remedy}")


def _number(wording: str, game: Game, language: str | None) -> int | None:
    readings = (whole_number(wording), *(words.number(wording) for words in game.words_in(language)))
    return next((number for number in readings if number is not None), None)


def _claimed(
    claim: Claim, call: MacroCall, subjects: list[Display], replay: Callable[[Example], Replay]
) -> object:
    """The value at a claim's path, or `_UNKNOWN` if its example could not be played."""
    (name, _, path), game = claim.path.partition("."), call.game
    if not path:
        raise error(
            claim.place,
            "claim",
            f"{quoted(claim.path)} is not a path; write EXAMPLE-ID.PATH, settings.NAME or a formula",
        )
    if fold(name) == "settings":
        return follow(game.in_force(), path, claim.place, "settings")
    if fold(name) == "characters" and not call.scope.has_example(name):
        stem, _, field = path.partition(".")
        subjects.append(shown := ShowCharacter(call, stem))
        character = game.characters.get(shown.stem)
        return follow(character, field, claim.place, f"characters.{stem}") if character else _UNKNOWN
    subjects.append(example := ShowExample(call, name))
    played = replay(example.example)
    if fold(path.partition(".")[0]) == "input":
        written = parts(played.scenario)
        if not isinstance(written, Mapping):
            return _UNKNOWN
        options = played.example.options
        own = {key: getattr(options, key) for key in ("id", "title", "captions", "hidden", "play", "refused")}
        own["settings"] = game.in_force(played.choices)
        return follow({"input": {**written, **own}}, path, claim.place, name)
    if played.refusal and played.passed:
        raise error(
            claim.place,
            "claim",
            f"`{name}` is refused, so it has no outcome; claim from `{name}.input` instead",
        )
    return follow(played.outcome, path, claim.place, name) if played.finished else _UNKNOWN
