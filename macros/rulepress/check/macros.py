"""The macros that a page can call. Each checks its arguments and names a figure."""

import inspect
import re
from collections.abc import Iterable, Mapping, Sequence

from jinja2 import TemplateSyntaxError

from rulepress.game.fields import STANDARD_DIE
from rulepress.game.text import find, suggest
from rulepress.read.game import Game
from rulepress.read.problems import BookError, error, quoted
from rulepress.read.prose import Macro
from rulepress.read.settings import read_assignment

from . import figures
from .sandbox import Names, evaluate
from .scope import Scope

MACROS = ("example", "rule", "ref", "character", "odds", "table", "dice", "sources", "games")

_CURLY_QUOTES = re.compile(r"""("[^"]*"|'[^']*')|[“„«‘]\s*([^“”«»‘’"]*?)\s*[”“»’]""")


def resolve(macro: Macro, scope: Scope) -> figures.Figure:
    calls = _Calls(macro, scope)
    settings = Names("setting", scope.game.in_force() if scope.game else {})
    names = Names("name", {name: getattr(calls, name) for name in MACROS} | {"settings": settings})
    expression = _CURLY_QUOTES.sub(lambda text: text[1] or f'"{text[2]}"', macro.expression)
    try:
        value = evaluate(expression, names)
        if isinstance(value, str | int | float):
            return figures.ShowText(str(value))
    except BookError:
        raise
    except TemplateSyntaxError as failure:
        remedy = 'write it like {{ example("some-id") }}, or put it in `backticks`'
        raise error(
            macro.place, f"cannot read the macro {quoted(expression)} ({failure}); {remedy}"
        ) from None
    except Exception as failure:
        raise error(macro.place, f"the macro {quoted(expression)} fails: {_cause(failure, calls)}") from None

    if not isinstance(value, figures.Figure):
        raise error(
            macro.place, f'{quoted(expression)} shows nothing; call a macro, as in {{{{ ref("some-id") }}}}'
        )
    if value.is_block and not macro.in_paragraph:
        raise error(macro.place, f"{quoted(expression)} draws a block; give it a paragraph of its own")
    return value


def _cause(failure: Exception, calls: "_Calls") -> str:
    """Python's account of a wrong call counts `self`, which the author never wrote."""
    if str(failure).startswith("unknown name") and re.search(
        r"[(=,]\s*[^\W\d][\w-]*\s*[,)]", calls.macro.expression
    ):
        return f'{str(failure).partition(";")[0]}, which is not in quotes; write it like ref("some-id")'
    if not (wrong_call := re.match(r"_Calls\.(\w+)\(\)", str(failure))):
        return str(failure)
    parameters = inspect.signature(getattr(calls, wrong_call[1])).parameters.values()
    usage = ", ".join(p.name if p.default is p.empty else f"{p.name}=…" for p in parameters)
    return f"its arguments are wrong; write it like {wrong_call[1]}({usage})"


class _Calls:
    def __init__(self, macro: Macro, scope: Scope) -> None:
        self.macro, self.place, self.scope = macro, macro.place, scope

    @property
    def game(self) -> Game:
        if self.scope.game is None:
            raise error(self.place, "this macro needs a game; name one with `game:` in the front matter")
        return self.scope.game

    def example(self, id: str, only: str | Sequence[str] = ()) -> figures.Figure:
        rules = [
            self.scope.rule_id(str(name), self.place) for name in ([only] if isinstance(only, str) else only)
        ]
        return figures.ShowExample(self.scope.example(str(id), self.place), tuple(rules))

    def rule(self, id: str) -> figures.Figure:
        if self.macro.in_rule:
            raise error(self.place, "rules cannot be nested; link to the other one with `ref`")
        return figures.ShowRule(self.scope.rule_id(str(id), self.place))

    def ref(self, id: str) -> figures.Figure:
        return figures.ShowRef(self.scope.rule_id(str(id), self.place))

    def character(self, stem: str) -> figures.Figure:
        stems = [*self.game.character_files, *self.game.unreadable_characters]
        return figures.ShowCharacter(self._known(stem, stems, "character file"))

    def table(self, name: str) -> figures.Figure:
        return figures.ShowTable(self._known(name, self.game.tables, "table"))

    def dice(self, *faces: object, kind: str = STANDARD_DIE) -> figures.Figure:
        kind = self._known(kind, self.game.dice, "kind of dice")
        possible = {str(face): face for face in self.game.dice[kind]}
        if not faces:
            raise error(self.place, "`dice` needs faces; write it like dice(4, 5)")
        return figures.ShowDice(
            tuple(possible[self._known(f, possible, f"face of a {kind}")] for f in faces), kind
        )

    def odds(
        self,
        name: str,
        /,
        settings: Mapping[str, object] | None = None,
        column: str | None = None,
        **where: object,
    ) -> figures.Figure:
        name = self._known(name, self.game.manifest.odds, "odds table")
        table = self.game.manifest.odds[name]
        where = {self._known(key, table.by, "column to filter by"): value for key, value in where.items()}
        assignments = (f"{key}={value}" for key, value in (settings or {}).items())
        choices = dict(read_assignment(self.game.settings, text, self.place) for text in assignments)
        if column:
            column = self._known(column, table.figures, "column of figures")
            if missing := [key for key in table.by if key not in where]:
                raise error(self.place, f"one figure needs one row; also give `{missing[0]}=`")
        return figures.ShowOdds(name, where, choices, column)

    def sources(self) -> figures.Figure:
        if not self.game.manifest.sources:
            raise error(self.place, "there are no sources to list; add `sources` to game.yml")
        return figures.ShowSources()

    def games(self) -> figures.Figure:
        return figures.ShowGames()

    def _known(self, name: object, among: Iterable[str], what: str) -> str:
        if (known := find(str(name), among)) is None:
            raise error(self.place, f"unknown {what} {quoted(str(name))}; {suggest(str(name), among)}")
        return str(known)
