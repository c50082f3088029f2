"""Plants small faults in the engines, one at a time, and counts those that the book's examples catch.

Run with `make mutants`. Type annotations and decorators are left alone, and so are the modules that decide no
outcome: examples cannot test them. With the argument `diff`, it counts those that `rulepress diff` finds
by playing both engines, and lists the others.
"""

import ast
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from rulepress.check.checker import check_project
from rulepress.problems import InputError
from rulepress.revisions.endings import example_changes
from rulepress.revisions.revision import read_revision
from rulepress.revisions.search import Search

RULES = Path(__file__).parents[1] / "rules"
TARGET = 0.9
NOT_RULES = ("odds.py", "turns.py", "newcomers.py", "advice.py")

OPERATORS = {
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
FUNCTIONS = {"min": "max", "max": "min", "all": "any", "any": "all"}


def code(node):
    yield node
    for name, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            is_type = isinstance(child, ast.Subscript) and ast.unparse(child).startswith("Annotated")
            if (
                isinstance(child, ast.AST)
                and not is_type
                and name not in ("annotation", "returns", "decorator_list")
            ):
                yield from code(child)


def faults(node):
    """Each way to spoil a node, as an attribute and its wrong value."""
    if isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            for wrong in OPERATORS.get(type(operator), ()):
                yield "ops", [*node.ops[:index], wrong(), *node.ops[index + 1 :]]
    elif isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (("op", wrong()) for wrong in OPERATORS.get(type(node.op), ()))
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield "operand", ast.UnaryOp(ast.Not(), node.operand)
    elif isinstance(node, ast.Name) and node.id in FUNCTIONS:
        yield "id", FUNCTIONS[node.id]
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield "value", not node.value if isinstance(node.value, bool) else node.value + 1


def mutants(game):
    for file in sorted(file for file in (RULES / game).glob("*.py") if file.name not in NOT_RULES):
        tree = ast.parse(file.read_text(encoding="utf-8"))
        for node in list(code(tree)):
            for attribute, wrong in list(faults(node)):
                right, before = getattr(node, attribute), ast.unparse(node)
                setattr(node, attribute, wrong)
                story = f"{game}/{file.name}:{node.lineno}: {before[:60]}  ->  {ast.unparse(node)[:60]}"
                yield game, file.name, ast.unparse(tree), story
                setattr(node, attribute, right)


@contextmanager
def planted_in_a_copy(mutant):
    game, name, source, _ = mutant
    with tempfile.TemporaryDirectory() as root:
        folder = shutil.copytree(RULES / game, Path(root, "rules", game))
        (folder / name).write_text(source, encoding="utf-8")
        yield Path(root)


def is_caught(mutant):
    with planted_in_a_copy(mutant) as root:
        return bool(check_project(root).problems.errors)


@cache
def sound_revision(game):
    return read_revision(RULES.parent, game)


def found_by_diff(mutant):
    """What tells the two revisions apart first, if anything does. The odds are left out."""
    old = sound_revision(mutant[0])
    with planted_in_a_copy(mutant) as root:
        try:
            new = read_revision(root, mutant[0]).books[mutant[0]].game
        except InputError:
            return "loading"
        if any(example_changes(old, new)):
            return "an example"
        search = Search(old.books[new.name], new)
        return (
            "the search"
            if any(bout.parted for play in new.procedures for bout in search.bouts(play))
            else None
        )


def count_for_diff(games):
    for game in games:
        planted = list(mutants(game))
        with ProcessPoolExecutor() as pool:
            finders = list(pool.map(found_by_diff, planted))
        for mutant, finder in zip(planted, finders, strict=True):
            if finder in (None, "the search"):
                print(f"{finder or 'NOT FOUND':12}{mutant[-1]}")
        found = ", ".join(f"{count} by {finder}" for finder, count in Counter(filter(None, finders)).items())
        print(f"{game}: of {len(planted)} planted, {found}\n", flush=True)


def count_for_examples(games):
    short = False
    for game in games:
        if is_caught((game, "unused.py", "", "")):
            sys.exit(f"{game} fails its check with no fault planted")
        planted = list(mutants(game))
        with ProcessPoolExecutor() as pool:
            missed = [
                m[-1] for m, caught in zip(planted, pool.map(is_caught, planted), strict=True) if not caught
            ]
        share = 1 - len(missed) / len(planted)
        print(
            *missed,
            f"{game}: {len(planted) - len(missed)} of {len(planted)} caught ({share:.1%})\n",
            sep="\n",
        )
        short |= share < TARGET
    sys.exit(short)


if __name__ == "__main__":
    count = count_for_diff if sys.argv[1:] == ["diff"] else count_for_examples
    count(sorted(manifest.parent.name for manifest in RULES.glob("*/game.yml")))
