"""The functions that scripts can call. They take JSON, give JSON, and keep nothing but caches."""

import importlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from .context import open_pack

Function = TypeVar("Function", bound=Callable[..., object])

_CALLS: dict[str, Callable[..., object]] = {}


def call(function: Function) -> Function:
    """Offer a function to scripts as `module.function`. It is given a `Context`, then their keywords."""
    _CALLS[f"{function.__module__.rpartition('.')[2]}.{function.__name__}"] = function
    return function


def dispatcher(folder: str, language: str, root: str) -> Callable[[str, str], str]:
    """Load the game in `folder`, and give the function through which the worker makes its calls."""
    context = open_pack(Path(folder), language, root)

    def dispatch(name: str, keywords: str) -> str:
        importlib.import_module(f".{name.partition('.')[0]}", __package__)
        return json.dumps(_CALLS[name](context, **json.loads(keywords)))

    return dispatch
