"""Which rules the engine can cite."""

from functools import cache

from humorcity.core.events import Outcome
from humorcity.teaching.rulebook import engine_modules


@cache
def cited_rules():
    return {outcome.rule for module in engine_modules() for outcome in _outcomes(vars(module))}


def _outcomes(value):
    if isinstance(value, Outcome):
        yield value
    elif isinstance(value, dict):
        yield from _outcomes([item for name, item in value.items() if name != "__builtins__"])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _outcomes(item)
