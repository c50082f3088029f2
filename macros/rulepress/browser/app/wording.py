"""Fields and problems, in a player's words and language."""

from markupsafe import Markup, escape

from rulepress.game import Text
from rulepress.game.log import Step
from rulepress.game.text import fold
from rulepress.play.narration import Narrator
from rulepress.problems import Problem

from .data import Data, Route
from .markup import tag

# The kinds of problem that a player can make, each of which has a phrase `problem-CODE`.
WORDED = frozenset(
    {"bad-face", "bad-value", "missing-key", "not-in-cast", "too-few", "unknown-character", "unknown-key"}
    | {"unknown-name", "unknown-play", "limit", "duplicate", "time-limit", "adventure"}
)
# The fields and values that every game's characters have. A game need not word them: each has a phrase.
_COMMON = frozenset({"name", "short", "short-hint", "gender", "gender-hint", "gender-f", "gender-m", "notes"})


def field_label(narrator: Narrator, route: Route) -> str:
    """The label `rerolls-to` if the game has one, or else `to`."""
    return field_words(narrator, route) or narrator.label(_keys(route)[-1])


def field_words(narrator: Narrator, route: Route, suffix: str = "") -> str:
    """The words for a field, or with a suffix such as `-hint` those that go with it, if any."""
    keys = _keys(route)
    for name in ("-".join(keys) + suffix, keys[-1] + suffix):
        if fold(name) in narrator.words.labels:
            return narrator.label(name)
        if name in _COMMON:
            return narrator.phrase(f"field-{name}")
    return ""


def value_label(narrator: Narrator, route: Route, value: str) -> str:
    """The label of one of a field's choices."""
    name = f"{_keys(route)[-1]}-{value}"
    is_ours = name in _COMMON and fold(value) not in narrator.words.labels
    return narrator.phrase(f"field-{name}") if is_ours else narrator.label(value)


def _keys(route: Route) -> list[str]:
    return [step for step in route if isinstance(step, str)][-2:]


def as_typed(value: Data, narrator: Narrator) -> str:
    """A value as it is typed, in the reader's language if it has several."""
    if isinstance(value, dict):
        texts = {fold(language): str(text) for language, text in value.items()}
        return Text(next(iter(texts.values()), ""), texts).in_language(narrator.language)
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def explain(problem: Problem, narrator: Narrator) -> Markup:
    """The game's own words for a problem, or ours. A message for authors is in English, so it is folded."""
    if problem.say and narrator.words.step(problem.say):
        return escape(narrator.tell(Step("", problem.say, (), {}, None), {}))
    if problem.code in WORDED:
        return escape(narrator.phrase(f"problem-{problem.code}"))
    message = problem.message.replace("`", "")
    if problem.code == "mistake" and narrator.language.startswith("en"):
        return escape(f"{message[:1].upper()}{message[1:]}.")
    details = tag("details", tag("summary", narrator.phrase("problem-details")), tag("p", message, lang="en"))
    return escape(narrator.phrase("problem-crash" if problem.code == "engine" else "problem-other")) + details
