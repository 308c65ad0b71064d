"""What stands in for a Jupyter kernel on the static site, where Python runs in a web worker."""
