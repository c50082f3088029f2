"""A claim: words in a sentence, held to an example's outcome."""

from collections.abc import Callable, Iterator, Mapping

from rulepress.book.macros import Display, MacroCall, ShowExample
from rulepress.book.prose import Claim, Macro
from rulepress.book.scope import Scope
from rulepress.game.text import fold
from rulepress.load.example import Example
from rulepress.load.game import Game
from rulepress.load.shapes.scalars import whole_number
from rulepress.load.words import Words
from rulepress.play.expectations import disagreement
from rulepress.play.replay import Replay
from rulepress.play.values import agrees, follow, parts
from rulepress.problems import Problem, error, quoted

from .numbers import numbers_in

_UNKNOWN = object()


def claim_problems(
    claim: Claim, language: str | None, game: Game, scope: Scope, replay: Callable[[Example], Replay]
) -> Iterator[Problem]:
    """Compare a claim's words with the value at its path."""
    value = _claimed(claim, game, scope, replay)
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
        said = list(numbers_in(wording, _words(game, language)))
        if len(said) == 1 and said[0].certain and said[0].value != abs(value):
            cause = f"{quoted(wording)} says {said[0].value}, but `{claim.path}` is {value}"
            yield Problem(claim.place, "disagreement", f"{cause}; mend the wording", "warning")
    elif claim.value is None and not agrees(wording, value):
        problem = disagreement(claim.place, claim.path, quoted(wording), value)
        remedy = "if these are other words for it, give the claim a `value=`"
        if type(value) is int:
            remedy += ", or add the word to `numbers` in words.yml"
        yield problem._replace(message=f"{problem.message}; {remedy}")


def subjects(claim: Claim, scope: Scope) -> list[Display]:
    """What a claim is about, as if a macro showed it."""
    name, _, path = claim.path.partition(".")
    call = MacroCall(Macro(claim.place, claim.path, in_rule=False, in_paragraph=False), scope)
    return [ShowExample(call, name)] if path and fold(name) != "settings" else []


def _words(game: Game, language: str | None) -> list[Words]:
    return [game.words[code] for code in ([game.language_for(language)] if language else game.languages)]


def _number(wording: str, game: Game, language: str | None) -> int | None:
    readings = (whole_number(wording), *(words.number(wording) for words in _words(game, language)))
    return next((number for number in readings if number is not None), None)


def _claimed(claim: Claim, game: Game, scope: Scope, replay: Callable[[Example], Replay]) -> object:
    """The value at a claim's path, or `_UNKNOWN` if its example could not be played."""
    name, _, path = claim.path.partition(".")
    if not path:
        raise error(
            claim.place,
            "claim",
            f"{quoted(claim.path)} is not a path; write EXAMPLE-ID.PATH or settings.NAME",
        )
    if fold(name) == "settings":
        return follow(game.in_force(), path, claim.place, "settings")
    played = replay(scope.example(name, claim.place))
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
