"""The site as plain files, with the same notebooks run by Pyodide. See docs/static.md."""
