"""The macros that a page can call. Each checks its arguments here; `book_html/macros.py` draws it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NoReturn

from rulepress.game.fields import STANDARD_DIE
from rulepress.game.text import find, suggest
from rulepress.load.game import Game
from rulepress.load.settings import read_assignment
from rulepress.play.odds import Row, odds_names, odds_table
from rulepress.play.values import agrees
from rulepress.problems import Code, error, quoted

from .prose import Macro
from .scope import Scope

MACROS: dict[str, Callable[..., "Display"]] = {}


class MacroCall:
    """Where a macro is called, and what it can name there."""

    def __init__(self, macro: Macro, scope: Scope) -> None:
        self.place, self.in_rule, self.scope = macro.place, macro.in_rule, scope

    @property
    def game(self) -> Game:
        return self.scope.game or self.fail(
            "this macro needs a game; name one with `game:` in the front matter", "no-game"
        )

    def rule_id(self, name: object) -> str:
        return self.scope.require_rule(str(name), self.place)

    def known(self, name: object, among: Iterable[str], what: str) -> str:
        if (known := find(str(name), among)) is None:
            self.fail(f"unknown {what} {quoted(str(name))}; {suggest(str(name), among)}", "unknown-name")
        return str(known)

    def fail(self, message: str, code: Code = "macro") -> NoReturn:
        raise error(self.place, code, message)


class Display:
    """What a macro asks to be shown. A subclass that names a `macro` is registered as that macro."""

    is_block = True

    def __init_subclass__(cls, macro: str | None = None) -> None:
        if macro:
            MACROS[macro] = cls

    def __repr__(self) -> str:
        raise TypeError("what a macro shows cannot be joined to text or put in a list")


class ShowText(Display):
    """The value of an expression, such as a setting."""

    is_block = False

    def __init__(self, text: str) -> None:
        self.text = text


class ShowLabel(Display):
    """`key | label`: a key's label in the page's language."""

    is_block = False

    def __init__(self, key: object) -> None:
        self.key = key


class ShowExample(Display, macro="example"):
    """`example(id)`: an example's strip, or with `only` the panels of some rules."""

    def __init__(self, call: MacroCall, id: str, only: str | Sequence[str] = ()) -> None:
        self.only = tuple(map(call.rule_id, [only] if isinstance(only, str) else only))
        self.example = call.scope.example(str(id), call.place)


class ShowRule(Display, macro="rule"):
    """`rule(id)`: a rule's block, shown again."""

    def __init__(self, call: MacroCall, id: str) -> None:
        if call.in_rule:
            call.fail("rules cannot be nested; link to the other one with `ref`")
        self.id = call.rule_id(id)


class ShowRef(Display, macro="ref"):
    """`ref(id)`: a link to a rule."""

    is_block = False

    def __init__(self, call: MacroCall, id: str) -> None:
        self.id = call.rule_id(id)


class ShowCharacter(Display, macro="character"):
    """`character(stem)`: a character's profile."""

    def __init__(self, call: MacroCall, stem: str) -> None:
        stems = [*call.game.character_files, *call.game.unreadable_characters]
        self.stem = call.known(stem, stems, "character file")


class ShowTable(Display, macro="table"):
    """`table(name)`: one of the game's tables."""

    def __init__(self, call: MacroCall, name: str) -> None:
        self.name = call.known(name, call.game.tables, "table")


class ShowDice(Display, macro="dice"):
    """`dice(4, 5)`: pictures of these faces."""

    is_block = False

    def __init__(self, call: MacroCall, *faces: object, kind: str = STANDARD_DIE) -> None:
        self.kind = call.known(kind, call.game.dice, "kind of dice")
        possible = {str(face): face for face in call.game.dice[self.kind]}
        if not faces:
            call.fail("`dice` needs faces; write it like dice(4, 5)")
        self.faces = [possible[call.known(face, possible, f"face of a {self.kind}")] for face in faces]


class ShowOdds(Display, macro="odds"):
    """`odds(name)`: a chart of odds, or with a `column` one figure."""

    def __init__(
        self,
        call: MacroCall,
        name: str,
        /,
        settings: Mapping[str, object] | None = None,
        column: str | None = None,
        **where: object,
    ) -> None:
        self.place, self.is_block = call.place, not column
        game = call.game
        self.name = call.known(name, odds_names(game), "odds table")
        if self.name not in game.rolls and game.code.folder / "odds.py" not in game.code.sources:
            call.fail(f"nothing gives the odds table `{self.name}`; add odds.py beside game.yml", "odds")
        assignments = (f"{key}={value}" for key, value in (settings or {}).items())
        self.choices = dict(read_assignment(game.settings, text, call.place) for text in assignments)
        self.table = table = odds_table(game, self.name, self.choices)
        self.where = {call.known(key, table.by, "column to filter by"): value for key, value in where.items()}
        self.column = call.known(column, table.figures, "column of figures") if column else None
        if column and (missing := [key for key in table.by if key not in self.where]):
            call.fail(f"one figure needs one row; also give `{missing[0]}=`")

    def selected(self, rows: list[Row]) -> list[Row]:
        """The rows that its filters keep. Raises a problem if there is none."""
        for column, value in self.where.items():
            if not (matching := [row for row in rows if agrees(str(value), row[column])]):
                values = ", ".join(dict.fromkeys(str(row[column]) for row in rows))
                raise error(
                    self.place, "macro", f"no row of `{self.name}` has {column}={value}; choose from {values}"
                )
            rows = matching
        return rows


class ShowSources(Display, macro="sources"):
    """`sources()`: the list of the game's sources."""

    def __init__(self, call: MacroCall) -> None:
        if not call.game.manifest.sources:
            call.fail("there are no sources to list; add `sources` to game.yml")


class ShowGames(Display, macro="games"):
    """`games()`: a tile for each game of the site."""

    def __init__(self, call: MacroCall) -> None:
        """It takes no arguments, and needs no game."""
