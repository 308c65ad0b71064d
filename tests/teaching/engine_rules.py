"""Which rules the engine can cite."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from humorcity.city import rules
from humorcity.core.events import Outcome


@cache
def cited_rules():
    modules = (import_module(it.name) for it in iter_modules(rules.__path__, f"{rules.__name__}."))
    return {outcome.rule for module in modules for outcome in _outcomes(vars(module))}


def _outcomes(value):
    if isinstance(value, Outcome):
        yield value
    elif isinstance(value, dict):
        yield from _outcomes([item for name, item in value.items() if name != "__builtins__"])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _outcomes(item)
