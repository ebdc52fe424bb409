PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALLED := .venv/installed

.PHONY: run install test lint

# The token may also be in .env or the config file, so the program looks for it, not make.
run: $(INSTALLED)
	@$(BIN)/wordler start

install: $(INSTALLED)

test: $(INSTALLED)
	$(BIN)/pytest -n 2

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c "import sys; sys.exit('wordler needs Python 3.11 or later: try make PYTHON=python3.11' if sys.version_info < (3, 11) else 0)"
	@echo Installing into .venv ...
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[dev,postgres]"
	@$(BIN)/python -c "open('$@', 'w').close()"
