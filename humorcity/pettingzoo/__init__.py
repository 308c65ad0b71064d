"""Humor City as a PettingZoo environment. The names listed here are public."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        "humorcity.pettingzoo needs the pettingzoo extra: pip install pettingzoo",
        name="pettingzoo",
    )

from humorcity.pettingzoo.environment import env

__all__ = ["env"]
