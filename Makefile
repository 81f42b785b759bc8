PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test bench lint manual constraints

play: .venv/play.stamp
	$(BIN)/pubclient play bridge

test: .venv/dev.stamp
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

bench: .venv/dev.stamp
	$(BIN)/python -m tests.benchmarks.speed $(if $(ONLY),--only $(ONLY))

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

manual: .venv/dev.stamp
	$(BIN)/python -m tests.manual.schema > docs/protocol.schema.json
	$(BIN)/python -m tests.manual.pictures docs/pictures

constraints: .venv/dev.stamp
	$(BIN)/python -m tests.deploy.requirements > deploy/constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

# The solver has no wheel for some platforms, and every game plays without it.
.venv/play.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q --only-binary endplay -e '.[solver]' || $(BIN)/pip install -q -e .
	touch $@

.venv/dev.stamp: .venv/play.stamp
	$(BIN)/pip install -q -e '.[dev]'
	touch $@
