"""A rule that rolls, as a play of the public contract: a dataclass for its examples, and a function."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field, make_dataclass, replace
from functools import partial
from typing import Annotated, Any

from rulepress.formulas.playing import Roller
from rulepress.formulas.syntax import FormulaError, Roll, Value
from rulepress.game import Character, Key, Mistake, Play, Range, Setup, Shout, Text
from rulepress.game.fields import ANY_KIND, BY_DIGITS, FATE_DIE, Written
from rulepress.game.text import find, fold
from rulepress.problems import Problems, error

from ..character import attribute_for
from ..engine import Procedure
from ..game import Game
from ..names import Input, field_inputs, field_value, setting_names, setting_values
from ..shapes import shape_of
from ..shapes.base import ReadBy, Shape
from ..shapes.declared import CharacterFile, FieldName, ListedInput, NumberInput, ScoreInput, ThrownDice
from .pictures import pictures_of
from .rule import RollingRule, Vocabulary, read_roll
from .written import WrittenRoll

_TAKEN_IDS = ("settings", "odds", "characters")  # by claims
_MOST_LISTED = 30  # values of an input, for it to offer the character's fields beside them
_ENOUGH_IN_COMMON = 0.8


class _NoValue(Mistake):
    code = "missing-key"


class _WrongValue(Mistake):
    code = "bad-value"


def add_rolls(game: Game, rolls: Iterable[WrittenRoll], problems: Problems) -> None:
    """Make these the game's rules that roll. Each becomes a play, in place of any that it had."""
    plays = {name: play for name, play in game.procedures.items() if name not in game.rolls}
    game.rolls, game.unread_rolls, known = {}, set(), _vocabulary(game)
    for written in rolls:
        game.unread_rolls.add(written.rule)
        with problems.gathering():
            if find(written.rule, [*plays, *game.manifest.odds, *_TAKEN_IDS]):
                cause = f"a rule that rolls is a play and a table of odds, and `{written.rule}` is taken"
                raise error(written.place, "reserved-name", f"{cause}; give this rule another id")
            roll = read_roll(written, known)
            game.rolls.setdefault(written.rule, RollingRule(written.rule, [])).readings.append(roll)
            game.unread_rolls.remove(written.rule)
    for name, rule in game.rolls.items():
        plays[name] = Procedure(_scenario(rule, game, known.scores), partial(_play, rule, game))
    game.procedures = plays
    game.engine = replace(game.engine, plays={name: play.function for name, play in plays.items()})


def _vocabulary(game: Game) -> Vocabulary:
    scores = field_inputs(game.engine.character)
    others = [name for name in shape_of(game.engine.character).fields if name not in scores]
    return Vocabulary(setting_names(game.settings), scores, others, game.words)


def _scenario(rule: RollingRule, game: Game, scores: Mapping[str, Input]) -> type:
    inputs: dict[str, list[Input]] = {}
    for each in (each for roll in rule.readings for each in roll.inputs.values()):
        inputs.setdefault(fold(each.name), []).append(each)
    fields: list[tuple[str, object, Any]] = []
    for name, (first, *others) in inputs.items():
        values = first.values
        if any(other.values != values for other in others):
            values = list(dict.fromkeys(value for each in (first, *others) for value in each.values))
        shape = _input_shape(first._replace(values=values), scores)
        is_needed = (
            name not in scores and (first.fields or values[1:]) and len(inputs[name]) == len(rule.readings)
        )
        fields.append(
            (attribute_for(first.name), Annotated[object, ReadBy(shape)], field() if is_needed else None)
        )
    rolled = (part for roll in rule.readings for formula in roll.throw.formulas for part in formula.walk())
    dice = ThrownDice(ANY_KIND, any(isinstance(part, Roll) and part.sides == FATE_DIE for part in rolled))
    fields.append(("dice", Annotated[object, ReadBy(dice)], field()))
    character = game.engine.character
    fields.append(("character", Annotated[object, ReadBy(CharacterFile(shape_of(character)))], None))
    if character is not Character:  # which is how the table offers a player's hero
        fields.append(("cast", Annotated[Mapping[Key, character], Range(0, 1)], None))  # type: ignore[valid-type]
    return make_dataclass(attribute_for(f"roll_{rule.id}"), fields, frozen=True, kw_only=True)


def _input_shape(wanted: Input, scores: Mapping[str, Input]) -> Shape:
    """An input that is no field itself offers the fields of which it takes nearly every value."""
    fields = [each.name for each in scores.values() if each.holds == wanted.holds]
    if wanted.fields:
        return ScoreInput({name: FieldName(name) for name in wanted.fields}, fields)
    is_open = fold(wanted.name) not in scores and len(wanted.values) <= _MOST_LISTED
    ranges = {name: scores[fold(name)].values for name in fields if is_open}
    offered = [
        name
        for name, own in ranges.items()
        if sum(value in own for value in wanted.values) > _ENOUGH_IN_COMMON * len(own) > 0
    ]
    if not offered and (wanted.limits or not wanted.values):
        return NumberInput(wanted.limits, fields)
    return ListedInput(
        {str(value): value for value in wanted.values} | {name: FieldName(name) for name in offered}, fields
    )


def _play(rule: RollingRule, game: Game, scenario: Any, play: Play) -> dict[str, int | str]:
    roll = rule.in_force(play)
    who, character = next(
        iter((getattr(scenario, "cast", None) or {}).items()), scenario.character or (None, None)
    )
    inputs = {name: _value(each, scenario, character, game, play) for name, each in roll.inputs.items()}
    values = {name: value for name, (_, value) in inputs.items()} | setting_values(play, roll.settings)
    roller = Roller(values, partial(faces_of, play), _Drawer(play, scenario.dice))
    thrown = roll.throw.play(roller)
    ending = roll.ladder(play).ending(roll.throw.whole_result(thrown), thrown.holds)

    faces = [die.face for group in roller.groups for die in group.dice]
    totals = [sum(die.face for die in dice) for group in roller.groups for dice in (group.dice, group.kept)]
    pictures = pictures_of(who, roller.groups, roller.values, roll.throw.formula, ending.result)
    play.step(
        rule.id, "rule-rolls", *pictures, who=who, faces=faces, totals=totals, inputs=list(inputs.values())
    )
    holding = [
        *filter(None, [ending.outcome]),
        *(rung for rung in roll.ladder(play).flags if ending.flags[rung.name]),
    ]
    verdicts = [Shout(rung.title) for rung in holding if not rung.goes_by_results]
    if not ending.outcome or ending.outcome.goes_by_results:
        verdicts.insert(0, Shout(Text(str(ending.result))))
    play.step(rule.id, "rule-gives", *verdicts, result=ending.result, told=[rung.told for rung in holding])
    return ending.as_outcome()


def faces_of(setup: Setup, kind: str) -> Sequence[int]:
    """The faces of a kind of dice, which a formula needs to be numbers."""
    faces = setup.faces(kind)
    if not isinstance(faces, range) and any(isinstance(face, str) for face in faces):
        raise FormulaError(
            f"game.yml gives a {kind} words for faces, and a formula needs numbers; rename that die"
        )
    return faces  # type: ignore[return-value]


def _value(
    wanted: Input, scenario: Any, character: Character | None, game: Game, play: Play
) -> tuple[str, Value]:
    """The value of an input, after what it is called: its own name, or that of the field that gives it."""
    name, value = wanted.name, getattr(scenario, attribute_for(wanted.name))
    if isinstance(value, FieldName) or (value is None and fold(name) in field_inputs(game.engine.character)):
        name = str(value or name)
        value = character and game.declared_character.of(character, play).get(
            name, field_value(character, name)
        )
    elif value is None and len(wanted.values) == 1:
        value = wanted.values[0]
    if value is None:
        formula = game.declared_character.formulas.get(name)
        remedy = f"fill in each score of `{formula.text}`" if formula else "fill it in"
        if not character:
            remedy = f"write `{wanted.name}:` with a number, or name a `character:`"
        raise _NoValue(
            f"this roll has no value for `{name}`; {remedy}", scenario, wanted.name, say="rule-lacks"
        )
    if wanted.values and value not in wanted.values:
        cause = f"`{wanted.name}` cannot be {value}" + (f", which `{name}` is" if name != wanted.name else "")
        raise _WrongValue(f"{cause}; this rule takes {wanted.listed}", scenario, wanted.name)
    return name, value


class _Drawer:
    """Takes each face from an example's `dice`. A d66 may be written as its two dice, or as one number."""

    def __init__(self, play: Play, dice: Written[int]) -> None:
        self._play, self._dice, self._taken = play, dice, 0

    def __call__(self, kind: str) -> int:
        if kind in BY_DIGITS and 0 < sum(self._dice.faces[self._taken : self._taken + 1]) < 10:
            return int("".join(str(self(f"d{sides}")) for sides in kind[1:]))
        self._taken += 1
        return self._play.draw(self._dice, kind)
