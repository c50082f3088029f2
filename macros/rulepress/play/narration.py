"""Steps, labels and the toolkit's phrases, told in one language. All of it is plain text."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache, partial
from types import SimpleNamespace
from typing import Self

from jinja2 import StrictUndefined, Template, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from rulepress.game import Character, Key, Text
from rulepress.game.log import Step
from rulepress.game.setup import Settings
from rulepress.game.text import fold
from rulepress.load.game import Game
from rulepress.load.nodes import Scalar
from rulepress.load.words import Words
from rulepress.problems import Place, error

from . import grammar
from .values import parts

# The Python that a build has made of steps' words, by language and by those words. Only a browser has any.
COMPILED_STEPS: dict[str, dict[str, str]] = {}


class Person(str):
    """A character as narration has it: it prints as the short name, and has `name` and `gender`."""

    name: str
    gender: str | None

    def __new__(cls, character: Character, language: str) -> Self:
        self = super().__new__(cls, (character.short or character.name).in_language(language))
        self.name, self.gender = character.name.in_language(language), character.gender
        return self


class _ToldRecord(SimpleNamespace):
    """A character or another of the engine's records, which prints as its name."""

    def __repr__(self) -> str:
        if name := vars(self).get("short") or vars(self).get("name"):
            return str(name)
        raise TypeError(f"a whole record cannot be told, only one of its fields: {', '.join(vars(self))}")


@cache
def environment(language: str) -> SandboxedEnvironment:
    """The sandboxed Jinja that fills in narration, with a language's grammar helpers."""
    jinja = SandboxedEnvironment(
        undefined=StrictUndefined, optimized=False
    )  # each is filled only a few times
    jinja.globals |= {
        "plural": partial(grammar.plural, language),
        "gender": grammar.gender,
        "elide": grammar.elide,
    }
    jinja.filters["list"] = partial(grammar.join, language)
    jinja.finalize = lambda value: grammar.join(language, value) if isinstance(value, list) else value
    jinja.filters["label"] = _label
    return jinja


@lru_cache(maxsize=2048)
def _template(language: str, source: str) -> Template:
    jinja = environment(language)
    if (python := COMPILED_STEPS.get(language, {}).get(source)) is None:
        return jinja.from_string(source)
    return Template.from_code(jinja, compile(python, "<template>", "exec"), jinja.make_globals(None))


@pass_context
def _label(context: Context, key: object) -> str:
    label: str = context["_label"](key)
    return label


def _spelt_out(key: str) -> str:
    """`left-hand` as "Left hand". Signs and dice stay as they are: "Momentum -4", "d8"."""
    words = key if " " in key else re.sub(r"(?<=\w)(_|-(?=[^\W\d]))", " ", key)
    return words if re.match(r"[^\W\d]\d|\d", words) else words[:1].upper() + words[1:]


class Narrator:
    """Puts steps, labels and phrases into one language. Without a game it has the phrases alone."""

    def __init__(self, game: Game | None, language: str) -> None:
        self.words = game.words[game.language_for(language)] if game else Words(language, Place(""))
        self.language = self.words.language
        self._settings = game.settings if game else {}

    def tell(self, step: Step, cast: Mapping[Key, Character]) -> str:
        """A step's sentence, with its data filled in."""
        phrase = self.words.step(step.say)
        if phrase is None:
            raise error(
                self.words.place,
                "no-narration",
                f"the step `{step.say}` has no narration; add it under `steps`",
            )
        return self._fill(phrase, {name: self._spoken(value, cast) for name, value in step.data.items()})

    def phrase(self, key: str, **data: object) -> str:
        """One of the toolkit's own phrases, from `languages/`."""
        return self._fill(self.words.phrase(key), {name: self._spoken(v, {}) for name, v in data.items()})

    def label(self, key: object) -> str:
        """The words for a key under `labels`. A `Text`, or a key with no label, stands for itself."""
        if isinstance(key, Text):
            return self.text(key)
        label = self.words.labels.get(fold(name := str(key).lower() if isinstance(key, bool) else str(key)))
        return grammar.typeset(self.language, label.text) if label else _spelt_out(name)

    def text(self, text: str | None) -> str:
        """Free text in this language. Text that has only one, such as a name, stays as it was typed."""
        if isinstance(text, Text) and text.translations:
            return grammar.typeset(self.language, text.in_language(self.language))
        return str(text or "")

    def settings(self, choices: Settings) -> list[str]:
        """Each setting with its value, in words."""
        return [
            self.phrase("setting", title=self._settings[name].title, value=self.label(value))
            for name, value in choices.items()
        ]

    def _spoken(self, value: object, cast: Mapping[Key, Character]) -> object:
        if isinstance(value, Key) and value in cast:
            return Person(cast[value], self.language)
        if isinstance(value, Text):
            return self.text(value)
        if isinstance(value, Mapping):
            return {self._spoken(key, cast): self._spoken(part, cast) for key, part in value.items()}
        inside = parts(value)
        if isinstance(inside, Mapping):
            return _ToldRecord(**{name: self._spoken(part, cast) for name, part in inside.items()})
        return value if inside is None else [self._spoken(part, cast) for part in inside]

    def _fill(self, phrase: Scalar, data: Mapping[str, object]) -> str:
        try:
            text = (
                _template(self.language, phrase.text).render(data, _label=self.label)
                if "{" in phrase.text
                else phrase.text
            )
        except Exception as failure:
            given = ", ".join(data) or "nothing"
            raise error(
                phrase.place, "template", f"this narration fails ({failure}); mend it: it is given {given}"
            ) from None
        return grammar.typeset(self.language, " ".join(filter(None, text.replace("\n", " ").split(" "))))
