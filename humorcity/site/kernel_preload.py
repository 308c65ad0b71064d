"""What every kernel needs, loaded once in the process that kernels are forked from.

No widget library belongs here: ipycanvas makes a widget as it is imported, which needs a kernel.
"""

import gc
import sys
from importlib import import_module

from humorcity.files.city import boards, decks
from humorcity.teaching.rulebook import rulebook

# No visitor debugs or completes code, and these are a fifth of a kernel's memory.
sys.modules.update(debugpy=None, jedi=None)  # type: ignore[call-overload]
for module in (
    "htpy",
    "ipykernel.debugger",
    "ipykernel.kernelapp",
    "numpy",
    "PIL.Image",
    "humorcity.city.art.picture",
    "humorcity.site.kernel_forking",
    "humorcity.teaching.city.lessons",
):
    import_module(module)
boards.bundled("city")
decks.bundled()
rulebook()
gc.freeze()  # or the collector's visits would make each kernel copy all this memory
