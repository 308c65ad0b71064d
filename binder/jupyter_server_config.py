"""Makes Binder's Jupyter server show the site. `start` puts this folder on the config path."""

from pathlib import Path

c = get_config()  # noqa: F821

c.ServerApp.root_dir = str(Path(__file__).parent.parent / "notebooks")
c.VoilaConfiguration.template = "humorcity"
# A page ends its kernel as it closes. This is for those that couldn't: a Binder has 2 GB.
c.MappingKernelManager.cull_idle_timeout = 600
c.MappingKernelManager.cull_interval = 60
