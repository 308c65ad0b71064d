"""The little that the widget libraries use of IPython, Pillow, psygnal and numpy."""

import sys
from array import array
from collections.abc import Iterable
from importlib import import_module
from types import MappingProxyType, ModuleType
from typing import Any

from humorcity_widgets.worker import cells, comms

_TYPE_CODES = {"uint8": "B", "int32": "i", "float32": "f"}


class _Flat(array):  # type: ignore[type-arg]
    """A numpy array of one dimension."""

    ndim = 1
    flags = MappingProxyType({"C_CONTIGUOUS": True})
    dtype: str

    @property
    def shape(self) -> tuple[int]:
        return (len(self),)


def _flat(values: Iterable[float] | bytes, dtype: str) -> _Flat:
    made = _Flat(_TYPE_CODES[dtype], values)
    made.dtype = dtype
    return made


def _module(name: str, **members: Any) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(members)


def install() -> None:
    """Comes before any widget is imported."""
    comms.install()
    import_module("humorcity")  # so that its libraries don't meet the stand-ins
    _module("IPython", get_ipython=lambda: None)
    _module("IPython.display", display=cells.display, clear_output=None)
    _module("IPython.core.interactiveshell", InteractiveShell=None)
    _module("psygnal", Signal=lambda *_: None)  # anywidget watches files with it
    _module("PIL", Image=None)
    _module(
        "numpy",
        ndarray=_Flat,
        array=_flat,
        fromiter=_flat,
        frombuffer=_flat,
        asarray=lambda flat: flat,
        require=lambda flat, **_: flat,
        **{name: name for name in (*_TYPE_CODES, "int64", "float16")},
    )
    import_module("ipycanvas")
    import_module("humorcity_widgets.ui.canvas")
    del sys.modules["PIL"], sys.modules["numpy"]  # all other code must find that they are missing
