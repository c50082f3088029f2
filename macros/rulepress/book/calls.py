"""Evaluate what stands between a page's `{{ }}` into the `Display` that it asks for."""

import inspect
import re
from collections.abc import Callable

from jinja2 import TemplateSyntaxError

from rulepress.problems import InputError, error, quoted

from .macros import MACROS, Display, MacroCall, ShowText
from .prose import Macro
from .sandbox import Names, evaluate
from .scope import Scope

_CURLY_QUOTES = re.compile(r"""("[^"]*"|'[^']*')|[“„«‘]\s*([^“”«»‘’"]*?)\s*[”“»’]""")


def resolve(macro: Macro, scope: Scope) -> Display:
    """What a macro shows. Raises a problem at its line if it is wrongly written."""
    call = MacroCall(macro, scope)
    settings = Names("setting", scope.game.in_force() if scope.game else {})
    names = Names("name", {name: _bound(name, call) for name in MACROS} | {"settings": settings})
    expression = _CURLY_QUOTES.sub(lambda text: text[1] or f'"{text[2]}"', macro.expression)
    try:
        value = evaluate(expression, names)
        if isinstance(value, str | int | float):
            return ShowText(str(value))
    except InputError:
        raise
    except TemplateSyntaxError as failure:
        cause = " ".join(str(failure.message).split()).replace(
            "chunk after expression", "a macro holds just one expression"
        )
        remedy = 'write it like {{ example("some-id") }}, or put it in `backticks`'
        raise error(
            macro.place, "macro", f"cannot read the macro {quoted(expression)} ({cause}); {remedy}"
        ) from None
    except Exception as failure:
        raise error(
            macro.place, "macro", f"the macro {quoted(expression)} fails: {_cause(failure, macro)}"
        ) from None

    if not isinstance(value, Display):
        raise error(
            macro.place,
            "macro",
            f'{quoted(expression)} shows nothing; call a macro, as in {{{{ ref("some-id") }}}}',
        )
    if value.is_block and not macro.in_paragraph:
        raise error(
            macro.place, "macro", f"{quoted(expression)} draws a block; give it a paragraph of its own"
        )
    return value


def _bound(name: str, call: MacroCall) -> Callable[..., Display]:
    """The macro as a function that a page can call, with a plain message for wrong arguments."""

    def bound(*arguments: object, **named: object) -> Display:
        signature = inspect.signature(MACROS[name])
        try:
            signature.bind(call, *arguments, **named)
        except TypeError:
            _, *parameters = signature.parameters.values()
            usage = ", ".join(p.name if p.default is p.empty else f"{p.name}=…" for p in parameters)
            raise TypeError(f"its arguments are wrong; write it like {name}({usage})") from None
        return MACROS[name](call, *arguments, **named)

    return bound


def _cause(failure: Exception, macro: Macro) -> str:
    if str(failure).startswith("unknown name") and re.search(
        r"[(=,]\s*[^\W\d][\w-]*\s*[,)]", macro.expression
    ):
        return f'{str(failure).partition(";")[0]}, which is not in quotes; write it like ref("some-id")'
    return str(failure)
