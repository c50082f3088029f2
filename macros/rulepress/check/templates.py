"""Check a game's Jinja: the narration in `words.yml`, and its HTML templates."""

import difflib
import re
from collections.abc import Hashable, Iterable, Iterator, Mapping
from pathlib import Path

from jinja2 import TemplateSyntaxError, nodes

from rulepress.game import Key
from rulepress.game.log import Step
from rulepress.game.text import fold, suggest
from rulepress.load.files import read_text, real
from rulepress.load.game import OWN_PROFILE, OWN_SHEET, Game
from rulepress.load.nodes import Scalar
from rulepress.load.words import Words
from rulepress.play.narration import Narrator, Person, environment
from rulepress.play.replay import Replay
from rulepress.play.values import parts
from rulepress.problems import InputError, Problem, Problems, start_of


def narration_problems(game: Game, replays: Iterable[Replay]) -> Iterator[Problem]:
    """Report the steps that have no narration, and the narration that would fail."""
    given: dict[str, dict[str, object]] = {}  # for each step, a sample of each piece of its data
    unlike: dict[Hashable, tuple[Step, Replay]] = {}  # telling every step would double the time of a check
    for played in replays:
        for step in (*played.steps, *played.log.advice, *(each.step for each in played.log.questions)):
            unlike.setdefault((step.say, *step.data, *map(_likeness, step.data.values())), (step, played))
            sample = given.setdefault(step.say, {})
            if not step.data.keys() <= sample.keys():
                sample.update(step.data)
    data = {fold(say): sample for say, sample in given.items()}
    for words in game.words.values():
        for say in given:
            if words.step(say) is None:
                yield _untold(say, words, words.steps.keys() - data.keys())
        sound = set()
        for say, phrase in words.steps.items():
            slips = list(_phrase_problems(phrase, words.language, data.get(say)))
            yield from slips
            if not slips:
                sound.add(say)
        yield from _failures(Narrator(game, words.language), unlike.values(), sound)
        for phrase in words.phrases.values():
            yield from _phrase_problems(phrase, words.language, None)


def _likeness(value: object) -> object:
    """What narration could tell two values apart by, other than names."""
    if type(value) in (int, bool, str):
        return value
    return len(value) if isinstance(value, list | tuple | dict) else type(value)


def _failures(narrator: Narrator, steps: Iterable[tuple[Step, Replay]], says: set[str]) -> Iterator[Problem]:
    """The first failure to tell each of `says`."""
    for step, played in steps:
        try:
            if fold(step.say) in says:
                narrator.tell(step, played.context.cast)
        except InputError as failure:
            says.remove(fold(step.say))
            yield from failure.problems


def _untold(say: str, words: Words, unused: Iterable[str]) -> Problem:
    cause = f"the step `{say}` has no narration"
    for near in difflib.get_close_matches(fold(say), unused, n=1, cutoff=0.75):
        return Problem(
            words.steps[near].place, "no-narration", f"{cause}; if `{near}` is meant for it, rename that key"
        )
    return Problem(words.place, "no-narration", f"{cause}; add it under `steps`")


def _phrase_problems(phrase: Scalar, language: str, data: Mapping[str, object] | None) -> Iterator[Problem]:
    """The slips in one phrase's Jinja, even in a branch that no example takes."""
    jinja = environment(language)
    try:
        used = list(jinja.parse(phrase.text).find_all((nodes.Name, nodes.Filter, nodes.Getattr)))
    except (TemplateSyntaxError, RecursionError) as failure:
        yield Problem(
            phrase.place, "template", f"this is not valid Jinja ({failure}); check its braces and quotes"
        )
        return
    for slip in re.findall(r"(?<!\{)\{ ?(\w+) ?\}(?!\})", phrase.text):
        if slip in (data or ()):
            yield Problem(
                phrase.place, "template", f"`{{{slip}}}` would print as it is; write {{{{ {slip} }}}}"
            )
    own = {node.name for node in used if isinstance(node, nodes.Name) and node.ctx != "load"}
    own |= {*jinja.globals, "loop"}
    for node in used:
        if isinstance(node, nodes.Filter) and node.name not in jinja.filters:
            yield Problem(
                phrase.place, "template", f"unknown filter `{node.name}`; {suggest(node.name, jinja.filters)}"
            )
        elif isinstance(node, nodes.Name) and data is not None and node.name not in {*data, *own}:
            yield Problem(
                phrase.place,
                "template",
                f"this step gives no `{node.name}`; {suggest(node.name, sorted(data))}",
            )
        elif (
            isinstance(node, nodes.Getattr)
            and isinstance(node.node, nodes.Name)
            and node.node.name not in own
        ):
            known = _attributes((data or {}).get(node.node.name))
            if known and node.attr not in known and not hasattr(str, node.attr):
                cause = f"`{node.node.name}` has no `{node.attr}`"
                yield Problem(phrase.place, "template", f"{cause}; {suggest(node.attr, known)}")


def _attributes(value: object) -> list[str]:
    """The attributes that narration can read from a character or a record. Other values have none."""
    if isinstance(value, Key):
        return list(Person.__annotations__)
    inside = None if isinstance(value, Mapping) else parts(value)
    return list(inside) if isinstance(inside, dict) else []


def template_problems(game: Game, root: Path) -> Iterator[Problem]:
    """Check the syntax of a game's own HTML templates, which only a build fills in."""
    for file in sorted(file for name in (OWN_SHEET, OWN_PROFILE) for file in game.folder.glob(name)):
        if not real(file).is_relative_to(real(root)) and not real(file).is_relative_to(real(game.folder)):
            cause = "this is a link to a file outside the project"
            yield Problem(start_of(file), "outside-project", f"{cause}; copy the file in")
            continue
        try:
            environment(game.languages[0]).parse(read_text(file, Problems()))
        except TemplateSyntaxError as failure:
            cause = f"this is not valid Jinja ({failure.message})"
            yield Problem(
                start_of(file).down(failure.lineno - 1),
                "template",
                f"{cause}; check its tags, braces and quotes",
            )
        except InputError as failure:
            yield from failure.problems
