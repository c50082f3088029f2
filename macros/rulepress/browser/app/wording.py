"""Fields and problems, in a player's words and language."""

from markupsafe import Markup, escape

from rulepress.game.log import Step
from rulepress.game.text import fold
from rulepress.play.narration import Narrator
from rulepress.problems import Problem

from .data import Route
from .markup import tag

# The kinds of problem that a player can make, each of which has a phrase `problem-CODE`.
WORDED = frozenset(
    {"bad-face", "bad-value", "missing-key", "not-in-cast", "too-few", "unknown-character", "unknown-key"}
    | {"unknown-name", "unknown-play", "limit", "duplicate", "time-limit", "adventure"}
)


def field_label(narrator: Narrator, route: Route) -> str:
    """The label `rerolls-to` if the game has one, or else `to`."""
    keys = [step for step in route if isinstance(step, str)][-2:]
    return narrator.label("-".join(keys) if fold("-".join(keys)) in narrator.words.labels else keys[-1])


def field_hint(narrator: Narrator, route: Route) -> str:
    keys = [step for step in route if isinstance(step, str)][-2:]
    known = (
        hint for hint in (f"{'-'.join(keys)}-hint", f"{keys[-1]}-hint") if fold(hint) in narrator.words.labels
    )
    return next(map(narrator.label, known), "")


def explain(problem: Problem, narrator: Narrator) -> Markup:
    """The game's own words for a problem, or ours. A message for authors is in English, so it is folded."""
    if problem.say and fold(problem.say) in narrator.words.steps:
        return escape(narrator.tell(Step("", problem.say, (), {}, None), {}))
    if problem.code in WORDED:
        return escape(narrator.phrase(f"problem-{problem.code}"))
    message = problem.message.replace("`", "")
    if problem.code == "mistake" and narrator.language.startswith("en"):
        return escape(f"{message[:1].upper()}{message[1:]}.")
    details = tag("details", tag("summary", narrator.phrase("problem-details")), tag("p", message, lang="en"))
    return escape(narrator.phrase("problem-crash" if problem.code == "engine" else "problem-other")) + details
