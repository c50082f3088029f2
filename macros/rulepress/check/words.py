"""Every step that the examples play can be told in every language."""

from collections.abc import Iterable, Iterator

from jinja2 import TemplateSyntaxError, nodes

from rulepress.game.text import fold, suggest
from rulepress.read.game import Game
from rulepress.read.nodes import Scalar
from rulepress.read.problems import Problem

from .narration import environment
from .replay import Replay


def narration_problems(game: Game, replays: Iterable[Replay]) -> Iterator[Problem]:
    given: dict[str, set[str]] = {}
    for played in replays:
        for step in played.steps:
            if step.say not in given or not step.data.keys() <= given[step.say]:
                given.setdefault(step.say, set()).update(step.data)
    data = {fold(say): names for say, names in given.items()}
    for words in game.words.values():
        for say in given:
            if fold(say) not in words.steps:
                yield Problem(words.place, f"the step `{say}` has no narration; add it under `steps`")
        for say, phrase in words.steps.items():
            yield from _phrase_problems(phrase, words.language, data.get(say))
        for phrase in words.book.values():
            yield from _phrase_problems(phrase, words.language, None)


def _phrase_problems(phrase: Scalar, language: str, data: set[str] | None) -> Iterator[Problem]:
    """Parsing finds the slips of the pen, at a fraction of the cost of telling every step."""
    jinja = environment(language)
    try:
        used = list(jinja.parse(phrase.text).find_all((nodes.Name, nodes.Filter)))
    except (TemplateSyntaxError, RecursionError) as failure:
        yield Problem(phrase.place, f"this is not valid Jinja ({failure}); check its braces and quotes")
        return
    own = {node.name for node in used if isinstance(node, nodes.Name) and node.ctx != "load"}
    own |= {*jinja.globals, "loop"}
    for node in used:
        if isinstance(node, nodes.Filter) and node.name not in jinja.filters:
            yield Problem(phrase.place, f"unknown filter `{node.name}`; {suggest(node.name, jinja.filters)}")
        elif isinstance(node, nodes.Name) and data is not None and node.name not in {*data, *own}:
            yield Problem(
                phrase.place, f"this step gives no `{node.name}`; {suggest(node.name, sorted(data))}"
            )
