"""Compiles the engine with mypyc as it is installed. If that can't be done, it stays plain Python.

`python hatch_build.py` compiles a checkout again after an edit.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent
compiled = SimpleNamespace(**run_path(str(ROOT / "humorcity" / "compiled.py")))

# One minor version: mypyc enforces at run time whatever that version's type checker infers.
TOOLS = ["mypy>=2.5,<2.6", "setuptools>=70"]
MODULES = (
    "core/events",
    "core/machine",
    "core/prompts",
    "city/rules_in_play",
    "city/square",
    "city/state",
    "city/rules/[!_]*",
)

# -O3 takes twice as long to build, and gains under a tenth.
_SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

options = ["--ignore-missing-imports", "--follow-imports=silent", *sys.argv[1:]]
library = "humorcity._compiled.engine"
extensions = mypycify(options, opt_level="1", debug_level="0", group_name=library)
setup(packages=[], ext_modules=extensions, script_args=["-q", "build_ext", "-j2", "-b", "built"])
"""


def can_compile() -> bool:
    """Windows names no compiler here, and is untried."""
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "").split()
    headers = Path(sysconfig.get_path("include"), "Python.h")
    return compiled.wanted() and headers.exists() and bool(compiler and shutil.which(compiler[0]))


def compile_into(folder: Path) -> None:
    """On a copy of the engine alone, which needs none of the project's libraries."""
    with TemporaryDirectory() as scratch:
        package = Path(scratch, "humorcity")
        for source in compiled.sources():
            copy = package / source.relative_to(compiled.PACKAGE)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
        (package / "__init__.py").touch()
        files = [file for module in MODULES for file in sorted(package.glob(f"{module}.py"))]
        command = [sys.executable, "-c", _SETUP, *(file.relative_to(scratch) for file in files)]
        subprocess.run(command, cwd=scratch, check=True, capture_output=True, text=True)
        built = Path(scratch, "built", "humorcity")
        shutil.rmtree(folder, ignore_errors=True)
        shutil.move(built / compiled.FOLDER.name, folder)
        shutil.copytree(built, folder, dirs_exist_ok=True)
    (folder / compiled.STAMP).write_text(compiled.fingerprint())


def _why(failure: subprocess.CalledProcessError | OSError) -> str:
    return str(failure) if isinstance(failure, OSError) else f"{failure.stdout}{failure.stderr}"


class CompileEngine(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return TOOLS if can_compile() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        in_place = version == "editable"
        if not can_compile() or (in_place and compiled.is_current()):
            return
        folder = compiled.FOLDER if in_place else Path(self._scratch.name, "engine")
        try:
            compile_into(folder)
        except (subprocess.CalledProcessError, OSError) as failure:
            self.app.display_warning(f"The engine stays plain Python:\n{_why(failure)}")
            return
        if not in_place:
            build_data["force_include"][str(folder)] = str(compiled.FOLDER.relative_to(ROOT))
            build_data.update(infer_tag=True, pure_python=False)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


if __name__ == "__main__" and can_compile() and not compiled.is_current():
    try:
        compile_into(compiled.FOLDER)
    except subprocess.CalledProcessError as failure:
        sys.exit(_why(failure))
