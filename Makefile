PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
RUNNABLE := .venv/runnable
INSTALLED := .venv/installed
# Python compiles each module when it is first imported, and most never are.
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile -c constraints.txt
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run web install test lint lint-page proofs

# The token may also be in .env or the config file, so the program looks for it, not make.
run: $(RUNNABLE)
	@$(BIN)/wordler start

web: $(RUNNABLE)
	@$(BIN)/wordler web

install: $(INSTALLED)

test: $(INSTALLED)
	$(BIN)/pytest -n 2 --dist worksteal

proofs: $(INSTALLED)
	$(BIN)/pytest -n 2 --dist worksteal benchmarks/proofs.py

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Only this needs Node.
lint-page:
	npx --yes @biomejs/biome@2.6.12 ci --error-on-warnings
	npx --yes --package typescript@7.1.2 tsc

# The search takes as long to compile as the rest takes to install, so the two overlap.
# The pip that comes with Python takes twice as long over the rest, so it is replaced first.
$(RUNNABLE): export PYTHONPATH = $(CURDIR)
$(RUNNABLE): pyproject.toml constraints.txt
	@$(PYTHON) -c "import sys; sys.exit('wordler needs Python 3.11 or later: try make PYTHON=python3.11' if sys.version_info < (3, 11) else 0)"
	@echo Installing into .venv ...
	@$(PYTHON) -m venv .venv
	@$(PIP_INSTALL) cachetools filelock numba platformdirs
	@$(BIN)/python -c "from solver.search.dispatch import start_compiling; start_compiling()"
	@$(PIP_INSTALL) pip
	@$(PIP_INSTALL) -e ".[postgres]"
	@$(BIN)/python -c "open('$@', 'w').close()"

$(INSTALLED): $(RUNNABLE)
	@echo Installing the development tools ...
	@$(PIP_INSTALL) -e ".[dev,postgres]"
	@$(BIN)/python -c "open('$@', 'w').close()"
