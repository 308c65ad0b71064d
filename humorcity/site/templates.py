"""Compiles the page templates once. Voilà does it for every page, while all visitors wait."""

from types import CodeType
from typing import Any

from jinja2.bccache import Bucket, BytecodeCache
from voila import notebook_renderer
from voila.exporter import VoilaExporter


class _InMemory(BytecodeCache):
    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


class _Exporter(VoilaExporter):  # type: ignore[misc]
    compiled = _InMemory()

    def _create_environment(self) -> Any:
        environment = super()._create_environment()
        environment.bytecode_cache = self.compiled
        return environment


def compile_only_once() -> None:
    """Voilà has no setting for its exporter."""
    notebook_renderer.VoilaExporter = _Exporter
