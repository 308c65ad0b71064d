"""Makes Binder's Jupyter server show the site. `start` puts this folder on the config path."""

from pathlib import Path

from humorcity.site.places import EXTENSIONS

c = get_config()  # noqa: F821

c.ServerApp.root_dir = str(Path(__file__).parent.parent / "notebooks")
c.ServerApp.jpserver_extensions.update({"humorcity.site.read_only_handler": True})
c.ServerApp.tornado_settings.update({"compress_response": True})
c.VoilaConfiguration.template = "humorcity"
c.VoilaConfiguration.extension_allowlist = EXTENSIONS
# A page ends its kernel as it closes. This is for those that couldn't: a Binder has 2 GB.
c.MappingKernelManager.cull_idle_timeout = 600
c.MappingKernelManager.cull_interval = 60
# Shown when a page loses its connection. These are mybinder.org's limits.
c.VoilaConfiguration.resources = {
    "idle_note": "Binder ends a page after 10 idle minutes, and the whole visit 10 minutes later "
    "or after 6 hours. If reloading fails, open your Binder link again."
}
