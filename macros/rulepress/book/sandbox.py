"""The Jinja that a page may hold: one expression, with nothing in reach that could run long or read far."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from rulepress.game.text import find, suggest

from .macros import ShowLabel

_FILTERS = ("abs", "capitalize", "default", "int", "lower", "string", "title", "upper")


class Names(dict[str, Any]):
    """Values that an expression reaches by any spelling of their names."""

    def __init__(self, what: str, values: Mapping[str, object]) -> None:
        super().__init__(values)
        self.what = what

    def __missing__(self, name: str) -> object:
        if (known := find(str(name), self)) is not None:
            return self[known]
        raise NameError(f"unknown {self.what} `{name}`; {suggest(str(name), self)}")


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" or not all(isinstance(side, int | float) for side in (left, right)):
            raise SecurityError(f"`{operator}` is not allowed here; macros do simple arithmetic only")
        return super().call_binop(context, operator, left, right)

    def getattr(self, obj: Any, attribute: Any) -> Any:
        if not isinstance(obj, Names):
            raise SecurityError(f"`{attribute}` is out of reach; only `settings` has attributes")
        return obj[attribute]

    getitem = getattr  # type: ignore[assignment]


# A plain string that is a whole argument, or else any other.
_STRING = re.compile(r"""(?<=[(=])"(?P<text>[^"\\\r\n]*)"(?=[,)])|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""")
_SANDBOX = _Sandbox(undefined=StrictUndefined, autoescape=False, optimized=False)
_SANDBOX.globals.clear()
_SANDBOX.filters = {name: _SANDBOX.filters[name] for name in _FILTERS} | {"label": ShowLabel}
_SANDBOX.tests = {}


def evaluate(expression: str, names: Names) -> object:
    """The value of one Jinja expression, which can reach only these names."""
    texts: dict[str, str] = {}

    def as_name(found: re.Match[str]) -> str:
        """So `ref("a")` and `ref("b")` are compiled once for both, which is the slow part."""
        if found["text"] is None:
            return found[0]
        texts[name := f"_text{len(texts)}"] = found["text"]
        return name

    compiled, used = _compile(_STRING.sub(as_name, expression))
    value = compiled({name: texts[name] if name in texts else names[name] for name in used})
    return str(value) if isinstance(value, Undefined) else value


@lru_cache(maxsize=4096)
def _compile(expression: str) -> tuple[Callable[..., object], set[str]]:
    """The expression as a function, and the names that it uses."""
    compiled = _SANDBOX.compile_expression(expression, undefined_to_none=False)
    return compiled, {node.name for node in _SANDBOX.parse(f"{{{{ {expression} }}}}").find_all(nodes.Name)}
