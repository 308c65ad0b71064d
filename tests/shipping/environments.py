"""A new virtual environment, which can't see the checkout."""

import os
import subprocess
import venv
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
UNWANTED = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")


class Environment:
    def __init__(self, folder):
        venv.create(folder, with_pip=True, symlinks=True)
        self.folder = folder
        self.variables = {
            **{name: text for name, text in os.environ.items() if name not in UNWANTED},
            "PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
        }

    def run(self, *command, cwd=None):
        options = {"cwd": cwd or self.folder, "env": self.variables, "text": True}
        done = subprocess.run(command, capture_output=True, check=False, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def pip(self, *arguments):
        return self.run("python", "-m", "pip", *arguments)

    def has_compiled_engine(self):
        asked = self.run("python", "-c", "import humorcity; print(humorcity.compiled.in_use())")
        return {"True": True, "False": False}[asked.strip()]
