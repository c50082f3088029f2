"""Read a formula. Each slip gets the part at fault and a remedy, for authors who do not program."""

import re
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import Literal, TypeAlias

from rulepress.game.text import find, fold, suggest

from .syntax import (
    MAX_DICE,
    TESTS,
    Branch,
    Constant,
    Formula,
    FormulaError,
    Name,
    Operation,
    OverLimit,
    Reading,
    Roll,
    Statistic,
    Suffix,
    how_many,
    kind_with,
)

MAX_PARTS = 200
MAX_BRACKETS = 30
FUNCTIONS = ("floor", "ceil", "min", "max", "count", "if", "chance", "average")
RESERVED = (*FUNCTIONS, "and", "or", "not", "settings", "result", "dice")


class Holds(Enum):
    """What a name stands for, if not one of some words."""

    NUMBER = auto()
    DICE = auto()


# What each name stands for: a number, a group of dice, one of some words, or another formula.
Names: TypeAlias = Mapping[str, Holds | tuple[str, ...] | Formula]

DIE = re.compile(r"d(?:\d+|%|f)(?:!|k[hl]?\d*)*", re.IGNORECASE)

_PLAIN = str.maketrans({"×": "*", "÷": "/"} | dict.fromkeys("−–—", "-") | dict.fromkeys('‘’“”"', "'"))
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_WORD = re.compile(r"[^\W\d]\w*(?:[.-]\w+)*")
_SIDES = re.compile(r"d(?:([0-9]+)|(%)|(f)(?![^\W\dk])|(?=\())", re.IGNORECASE)
_KEEP = re.compile(r"k([hl])", re.IGNORECASE)
_TEST = re.compile(r"==?|<=|>=|[<>≤≥]")
_SIGNS = {"==": "=", "≤": "<=", "≥": ">="}
_OR_A_NUMBER = re.compile(r"(?<![<>])= ?(-?\d+) or (-?[1-9]\d*)(?= ?(?:$|[),]|or\b))", re.IGNORECASE)
_CHOICE = re.compile(r"'([^']*)'|([\w+-]+)")
# What a stray piece of text is most likely meant for.
_HINTS = [
    (re.compile(pattern, re.IGNORECASE), hint)
    for pattern, hint in (
        (r"x\b|x\d", "write `*` to multiply"),
        (r"!=|≠|<>", "write `not a = b`"),
        (r"k\d|[kd][hl]?\d*\b(?<!d\d)", "write `kh3` to keep the highest three, or `kl3` the lowest"),
        (r"d(?:\d|%|f\b|\()", "join dice to how many they are, as in `2d6` or `(pool)d6`"),
        (r"!", "`!` goes straight after dice, as in `3d6!`"),
        (r"\)", "remove it, or open it with `(`"),
        (r",", "a comma parts what a function is given, as in `max(1, cool)`"),
        (r"%", "write a chance as a fraction, such as `1/2`"),
        (r"[\[{]", "use round brackets"),
        (r"[\w(]", "put `+`, `-` or `*` before it"),
    )
]


def parse(text: str, names: Names) -> Formula:
    """A formula that gives a number. Raises `FormulaError`."""
    formula = _Parser(text, names).whole()
    if (dice := _fewest_dice(formula)) > MAX_DICE:
        raise OverLimit(f"`{formula.text}` rolls {dice:,} dice, over the limit of {MAX_DICE}; roll fewer")
    return formula


def _fewest_dice(formula: Formula) -> int:
    if isinstance(formula, Branch):
        return _fewest_dice(formula.test) + min(map(_fewest_dice, (formula.then, formula.otherwise)))
    if isinstance(formula, Roll) and isinstance(formula.count, Constant):
        return how_many(formula.count.value, formula.count)
    return sum(map(_fewest_dice, formula.parts)) if formula.rolls else 0


class _Parser:
    """Reads from left to right, with a method for each level of precedence, the loosest first."""

    def __init__(self, text: str, names: Names) -> None:
        self._written = " ".join(text.split())
        self._text, self._at = self._written.translate(_PLAIN), 0
        self._names, self._spellings = names, {fold(name): name for name in names}
        self._parts = self._depth = 0

    def whole(self) -> Formula:
        if not self._text:
            raise FormulaError("this formula is empty; write one like `2d6 + 1`")
        formula = self._either()
        if self._rest():
            raise self._stray()
        if found := _OR_A_NUMBER.search(self._text):
            remedy = f"write the test twice, as in `result = {found[1]} or result = {found[2]}`"
            raise _slip(f"`{self._written[:60]}` is always true, since `or {found[2]}` tests nothing", remedy)
        return formula

    def _either(self) -> Formula:
        return self._joined(self._both, "or")

    def _both(self) -> Formula:
        return self._joined(self._negation, "and")

    def _negation(self) -> Formula:
        start = self._start()
        return (
            self._operation(start, "not", self._inside(self._negation)) if self._take("not") else self._test()
        )

    def _test(self) -> Formula:
        start = self._start()
        if choice := self._choice():
            return choice
        operands, signs = [self._sum()], []
        while self._rest() and (sign := self._match(_TEST)):
            signs.append(_SIGNS.get(sign[0], sign[0]))
            operands.append(self._sum())
        return self._operation(start, " ".join(signs), *operands) if signs else operands[0]

    def _sum(self) -> Formula:
        return self._joined(self._product, "+", "-")

    def _product(self) -> Formula:
        return self._joined(self._signed, "*", "/")

    def _signed(self) -> Formula:
        start = self._start()
        if self._take("-"):
            return self._operation(start, "negative", self._inside(self._signed))
        return self._inside(self._signed) if self._take("+") else self._dice()

    def _dice(self) -> Formula:
        start = self._start()
        count = (
            Constant("1", 1) if _SIDES.match(self._text, start) and not self._known_name() else self._atom()
        )
        if not (found := self._match(_SIDES)):
            return count
        digits, percent, fate = found.groups()
        if digits:
            sides: Formula | str = kind_with(int(digits[:18]), Constant(f"d{digits}", 0))
        else:
            sides = "d100" if percent else "dF" if fate else self._bracketed()
        suffixes = tuple(iter(self._suffix, None))
        return Roll(self._since(start), count, sides, suffixes)

    def _suffix(self) -> Suffix | None:
        self._count_part()
        if self._text.startswith("!", self._at):
            self._at += 1
            if self._text.startswith("!", self._at):
                raise _slip(
                    f"`{self._written[:60]}` has `!!`", "write one `!`, as an added die may add another"
                )
            return Suffix("!")
        if not (found := self._match(_KEEP)):
            return None
        follows = self._text[self._at : self._at + 1]
        kept = self._atom() if follows == "(" or follows.isdigit() else Constant("1", 1)
        if kept.rolls:
            raise _slip(f"`{kept.text}` cannot roll how many dice are kept", "give those dice a name first")
        return Suffix("kh" if found[1] in "hH" else "kl", kept)

    def _atom(self) -> Formula:
        start = self._start()
        self._count_part()
        if number := self._match(_NUMBER):
            if len(number[0]) > 18:
                raise OverLimit(f"`{number[0][:18]}…` is over the limit of 18 digits; write a smaller number")
            value = Fraction(number[0])
            return Constant(number[0], value.numerator if value.denominator == 1 else value)
        if self._rest().startswith("("):
            return self._bracketed()
        word = _WORD.match(self._text, start)
        if word and fold(word[0]) in FUNCTIONS and self._text[word.end() :].lstrip().startswith("("):
            self._at = word.end()
            return self._call(start, fold(word[0]))
        if name := self._known_name():
            self._at += len(name)
            return self._name(name)
        raise self._unknown(word and word[0])

    def _name(self, written: str) -> Formula:
        name = self._spellings[fold(written)]
        meaning = self._names[name]
        if isinstance(meaning, tuple) and all(map(DIE.fullmatch, meaning)):
            raise _slip(
                f"`{written}` lists dice",
                f'list their sides, as in `{written}="4, 6"`, and roll `d({written})`',
            )
        if isinstance(meaning, tuple):
            raise _slip(
                f"`{written}` is a word, not a number", f"test it, as in `{written} = '{meaning[0]}'`"
            )
        return meaning if isinstance(meaning, Formula) else Name(written, name, meaning is Holds.DICE)

    def _choice(self) -> Formula | None:
        """`calling = scout`, where the name is that of one of some words."""
        start, written = self._start(), self._known_name()
        if not (written and isinstance(words := self._names[self._spellings[fold(written)]], tuple)):
            return None
        self._at += len(written)
        if not ((self._take("==") or self._take("=")) and self._rest() and (found := self._match(_CHOICE))):
            return self._name(written)
        if (word := find(given := found[1] or found[2] or "", words)) is None:
            raise _slip(f"`{written}` cannot be `{given}`", suggest(given, words))
        return self._operation(
            start, "=", Name(written, self._spellings[fold(written)]), Constant(given, word)
        )

    def _call(self, start: int, function: str) -> Formula:
        given = self._arguments()
        text = self._since(start)
        match function, given:
            case "if", [test, then, otherwise]:
                return Branch(text, test, then, otherwise)
            case "floor" | "ceil", [_]:
                return self._operation(start, function, *given)
            case "chance" | "average", [of]:
                statistic: Literal["chance", "average"] = "chance" if function == "chance" else "average"
                return Statistic(text, statistic, of)
            case "min" | "max", [group] if group.is_group:
                return Reading(text, function, group)
            case "min" | "max", [first, *others] if others:
                for other in others:
                    first = self._operation(start, function, first, other)
                return first
            case "count", [Operation(sign=sign, operands=[group, against])] if (
                sign in TESTS and group.is_group
            ):
                return Reading(text, sign, group, against)
        raise _slip(f"`{text}` is not how `{function}` is written", f"write it like {_USAGES[function]}")

    def _arguments(self) -> Sequence[Formula]:
        opener = self._start()
        self._take("(")
        given = [self._inside(self._either)]
        while self._take(","):
            given.append(self._inside(self._either))
        if not self._rest():
            raise _slip(f"the bracket of `{self._written[opener:][:40]}` is never closed", "add `)`")
        if not self._take(")"):
            raise self._stray()
        return given

    def _bracketed(self) -> Formula:
        start, (formula, *others) = self._start(), self._arguments()
        if others:
            raise _slip(f"`{self._since(start)}` has a comma", "put `max` or `min` before it, or write `+`")
        return formula

    def _joined(self, operand: Callable[[], Formula], *signs: str) -> Formula:
        start, formula = self._start(), operand()
        while sign := next(filter(self._take, signs), None):
            formula = self._operation(start, sign, formula, operand())
        return formula

    def _operation(self, start: int, sign: str, *operands: Formula) -> Formula:
        return Operation(self._since(start), sign, operands)

    def _inside(self, read: Callable[[], Formula]) -> Formula:
        if (depth := self._depth) >= MAX_BRACKETS:
            raise OverLimit(f"this formula is over the limit of nesting {MAX_BRACKETS} deep; simplify it")
        self._depth += 1
        formula, self._depth = read(), depth
        return formula

    def _count_part(self) -> None:
        self._parts += 1
        if self._parts > MAX_PARTS:
            raise OverLimit(f"this formula is over the limit of {MAX_PARTS} parts; simplify it")

    def _known_name(self) -> str:
        """The longest name that starts here. Any other hyphen is a minus."""
        word = found[0][:200] if (found := _WORD.match(self._text, self._at)) else ""
        while word and fold(word) not in self._spellings:
            word = word.rpartition("-")[0]
        return word

    def _start(self) -> int:
        self._at += self._text.startswith(" ", self._at)
        return self._at

    def _rest(self) -> str:
        return self._text[self._start() :]

    def _since(self, start: int) -> str:
        return self._written[start : self._at].strip()

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def _take(self, sign: str) -> bool:
        """Pass over a sign or a word such as `and`, if it is next."""
        start = self._at + self._text.startswith(" ", self._at)
        end = start + len(sign)
        if self._text[start:end].lower() != sign or (
            sign.isalpha() and re.match(r"\w|-[^\W\d]", self._text[end:])
        ):
            return False
        self._at = end
        return True

    def _unknown(self, word: str | None) -> FormulaError:
        if not self._rest():
            return _slip(f"`{self._written[-40:]}` stops short", "end it with a number, a name or dice")
        if not word:
            return self._stray("a number, a name or dice should stand there")
        if fold(word) in FUNCTIONS:
            return _slip(f"`{word}` needs brackets", f"write it like {_USAGES[fold(word)]}")
        if self._text[self._at + len(word) :].startswith("("):
            return _slip(f"there is no function `{word}`", suggest(word, FUNCTIONS))
        remedy = suggest(word, self._names) if self._names else "only numbers and dice are known here"
        return UnknownInFormula(f"`{word[:60]}` is not known in this formula; {remedy}")

    def _stray(self, otherwise: str = "remove it") -> FormulaError:
        rest = self._rest()
        remedy = next((hint for pattern, hint in _HINTS if pattern.match(rest)), otherwise)
        return _slip(f"cannot read `{self._written[self._at :][:40]}` in `{self._written[:60]}`", remedy)


def _slip(cause: str, remedy: str) -> FormulaError:
    return FormulaError(f"{cause}; {remedy}")


class UnknownInFormula(FormulaError):
    """A formula uses a name that stands for nothing."""

    code = "unknown-name"


_USAGES = {
    "floor": "`floor(cool / 2)`",
    "ceil": "`ceil(cool / 2)`",
    "min": "`min(3d6)` for the lowest die, or `min(d6 + 1, 4)` for the lower total",
    "max": "`max(3d6)` for the highest die, or `max(d6, d8)` for the higher total",
    "count": "`count(5d10 >= 8)`, with the dice alone before the test",
    "if": "`if(cool > 0, 2d6, d6)`",
    "chance": "`chance(2d6 >= 7)`",
    "average": "`average(4d6kh3)`",
}
