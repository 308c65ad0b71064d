"""A progress bar for long work. It goes to stderr, and only to a terminal."""

from typing import TypeVar

import rich.progress
from rich.console import Console

from humorcity.analysis.work import Progress, Work, finish

T = TypeVar("T")


def with_progress(work: Work[T]) -> T:
    stderr = Console(stderr=True)
    if not stderr.is_terminal:
        return finish(work)
    with rich.progress.Progress(console=stderr, transient=True) as bar:
        task = bar.add_task("Starting")

        def show(progress: Progress) -> None:
            doing, done, total = progress
            bar.update(task, description=doing, completed=done, total=total)

        return finish(work, show)
