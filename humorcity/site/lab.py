"""A user's own copy of the notebooks, opened in JupyterLab."""

from pathlib import Path

import click

from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.saving import write_file
from humorcity.site import places


def copy_notebooks(folder: Path) -> None:
    """Adds those that are missing. One that is already there may have been edited, and stays."""
    try:
        for page in places.pages():
            if not (copy := folder / page).exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                write_file(copy, (places.notebooks() / page).read_bytes())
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
            "--MappingKernelManager.transport_encryption=auto",
            "--LabApp.default_url=/lab/tree/index.ipynb",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--VoilaConfiguration.template=humorcity",
            *(f"--VoilaConfiguration.extension_allowlist={name}" for name in places.EXTENSIONS),
        ]
    )
