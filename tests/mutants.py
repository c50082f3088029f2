"""Plants small faults in the engines, one at a time, and counts those that the book's examples catch.

Run with `make mutants`. Type annotations and decorators are left alone, and so are the modules that decide no
outcome: examples cannot test them.
"""

import ast
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from rulepress.check.checker import check_project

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


def is_caught(mutant):
    game, name, source, _ = mutant
    with tempfile.TemporaryDirectory() as root:
        folder = shutil.copytree(RULES / game, Path(root, "rules", game))
        (folder / name).write_text(source, encoding="utf-8")
        return bool(check_project(Path(root)).problems.errors)


def main():
    short = False
    for game in sorted(manifest.parent.name for manifest in RULES.glob("*/game.yml")):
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
    main()
