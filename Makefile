PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint

play: .venv/play.stamp
	$(BIN)/pubclient play bridge

test: .venv/dev.stamp
	$(BIN)/pytest -q -n auto --maxprocesses 4

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

# The solver has no wheel for some platforms, and every game plays without it.
.venv/play.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q --only-binary endplay -e '.[solver]' || $(BIN)/pip install -q -e .
	touch $@

.venv/dev.stamp: .venv/play.stamp
	$(BIN)/pip install -q -e '.[dev]'
	touch $@
