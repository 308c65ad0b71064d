"""The site as plain files, with its notebooks run by Pyodide. See docs/architecture.md."""
