PYTHON ?= python3
BIN := .venv/bin
SITE ?= build/site
BY_FILE := --dist loadgroup --no-loadscope-reorder
# Every page is a new Python process, which would otherwise compile the whole engine again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve lab export chromium engine lint check test test-browsers tour binder-links binder-pins

serve lab: .venv/installed
	$(BIN)/humorcity $@ $(ARGS)

export: .venv/installed
	$(BIN)/humorcity export $(SITE) $(ARGS)

chromium: .venv/installed-for-tests
	$(BIN)/python tests/browser/chromium.py

engine: .venv/installed-for-tests
	$(BIN)/python hatch_build.py

lint: .venv/installed-for-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# All that needs no browser, and installs nothing into a clean environment.
check: .venv/installed-for-tests
	$(MAKE) --jobs 2 engine lint
	$(BIN)/pytest --numprocesses auto --maxprocesses 6 $(BY_FILE) --ignore tests/browser --ignore tests/shipping $(ARGS)

test: .venv/installed-for-tests
	$(MAKE) --jobs 3 chromium engine lint
	$(BIN)/pytest --numprocesses 3 $(BY_FILE) $(ARGS)

# Needs Firefox, WebKitWebDriver and Xvfb: see docs/architecture.md.
test-browsers: .venv/installed-for-tests
	$(BIN)/pytest tests/other_browsers/check_*.py $(ARGS)

# The tour keeps its outputs, and the tests compare them. Run this when they are meant to change.
tour: .venv/installed-for-tests
	$(BIN)/jupyter nbconvert --execute --inplace --ExecutePreprocessor.record_timing=False notebooks/tour/*.ipynb

binder-links: .venv/installed
	$(BIN)/python -m humorcity.site.binder_links

# Binder runs the Python of binder/runtime.txt, so run this with that version, on Linux.
binder-pins:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/pip install --quiet --no-compile . notebook
	build/pins/bin/pip freeze --all --exclude setuptools --exclude humorcity > binder/requirements.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "humorcity needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --editable .
	@touch $@

# uv saves over a minute. It doesn't read pip's settings, so pip is there to fall back on.
# The engine is compiled afterwards, while the other preparations run.
.venv/installed-for-tests: export HUMORCITY_PLAIN = 1
.venv/installed-for-tests: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --editable '.[test]' || \
		$(BIN)/pip install --quiet --no-compile --editable '.[test]'
	@touch $@ .venv/installed
