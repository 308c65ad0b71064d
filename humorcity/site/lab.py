"""A user's own copy of the notebooks, opened in JupyterLab."""

import shutil
from pathlib import Path

import click

from humorcity.core.errors import InvalidInput, Problem
from humorcity.site import places


def copy_notebooks(folder: Path) -> None:
    """Adds those that are missing. One that is already there may have been edited, and stays."""
    source = places.notebooks()
    try:
        for notebook in sorted(source.rglob("*.ipynb")):
            copy = folder / notebook.relative_to(source)
            if ".ipynb_checkpoints" not in notebook.parts and not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                # A copy cut short would otherwise pass for the user's own next time.
                Path(shutil.copyfile(notebook, copy.with_suffix(".part"))).replace(copy)
    except OSError as error:
        reason = f"The notebooks can't be copied here: {error.strerror}. Name another folder."
        raise InvalidInput([Problem(reason, file=str(folder))]) from None


def open_lab(folder: Path, port: int | None, *, open_browser: bool) -> None:
    port = places.free_port(port)
    copy_notebooks(folder)
    click.echo(f"Your notebooks are in {folder.resolve()}")
    places.put_ours_first_on_jupyter_path()
    from jupyterlab.labapp import LabApp  # reads the Jupyter path as it is imported

    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--ServerApp.ip={places.HOST}",
            f"--ServerApp.port={port}",
            f"--ServerApp.open_browser={open_browser}",
            "--ServerApp.allow_root=True",
            "--LabApp.default_url=/lab/tree/index.ipynb",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--VoilaConfiguration.template=humorcity",
        ]
    )
