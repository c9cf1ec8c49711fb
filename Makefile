# Everything is fetched into this folder: no root, and nothing system-wide.
PYTHON ?= python3
PORT ?= 8000
UV := .tools/bin/uv
RUN := $(UV) run --frozen

# The tests start a hundred processes, and each would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test docs messages lint lint-scripts clients bench

run: $(UV)
	$(RUN) --no-dev tuomari serve --demo --db demo.db --port $(PORT)

test: $(UV)
	$(RUN) pytest -n auto --maxprocesses 4 --dist worksteal

docs: $(UV)
	$(RUN) python -m docgen

# `make messages NEW=sv` starts a language.
messages: $(UV)
	$(RUN) python -m msggen $(NEW)

lint: $(UV)
	$(UV) lock --check
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

# Only this and `clients` need Node (18.18 or later).
lint-scripts: .ci/scripts/node_modules
	.ci/scripts/check

clients: $(UV) .ci/clients/node_modules
	$(RUN) .ci/clients/try

.ci/%/node_modules: .ci/%/package-lock.json
	cd .ci/$* && npm ci --ignore-scripts --no-audit --no-fund

bench: $(UV)
	$(RUN) python -m benchmarks $(ARGS)

# A uv on the PATH is borrowed. Some Pythons come without venv's pip, hence the last way.
$(UV):
	mkdir -p .tools/bin
	if command -v uv >/dev/null && uv --version >/dev/null 2>&1; then \
		ln -sf "$$(command -v uv)" $@; \
	elif $(PYTHON) -m venv .tools >/dev/null 2>&1; then \
		.tools/bin/python -m pip install --quiet uv; \
	else \
		$(PYTHON) -m pip install --quiet --upgrade --target .tools uv; \
	fi
