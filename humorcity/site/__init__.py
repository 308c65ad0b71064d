"""Serving the notebooks: as a site through Voilà, or in JupyterLab."""
