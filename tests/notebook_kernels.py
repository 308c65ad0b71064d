"""Has nbval fork its kernels as the site does, since starting afresh took most of its time.

The tests that open JupyterLab run notebooks on an ordinary kernel.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import nbval.kernel
from jupyter_client.manager import KernelManager

from humorcity.site import kernel_forking


class ForkedKernelManager(KernelManager):
    def start_kernel(self, **options):
        kernel_forking.start_fork_server()
        # Files, not ports: kernels that start together can be dealt the same port.
        self._folder = TemporaryDirectory()
        self.transport, self.ip, self.cache_ports = "ipc", str(Path(self._folder.name, "k")), False
        self.provisioner = kernel_forking.ForkingProvisioner(
            kernel_spec=self.kernel_spec, parent=self
        )
        super().start_kernel(**options, extra_arguments=["--HistoryManager.enabled=False"])

    def shutdown_kernel(self, **options):
        with self._folder:
            super().shutdown_kernel(**options)


def pytest_configure():
    if kernel_forking.CAN_FORK:
        nbval.kernel.KernelManager = ForkedKernelManager
