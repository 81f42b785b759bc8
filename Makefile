PYTHON ?= python3
BIN := .venv/bin
NODE := node_modules/.bin

.PHONY: play test bench lint lint-web manual constraints

play: .venv/play.stamp
	$(BIN)/pubclient play bridge

test: .venv/dev.stamp
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

bench: .venv/dev.stamp
	$(BIN)/python -m tests.benchmarks.speed $(if $(ONLY),--only $(ONLY))

lint: .venv/dev.stamp lint-web
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Node checks the browser client, and is needed for nothing else.
lint-web: client/pubweb/protocol.d.ts
	$(NODE)/biome ci --error-on-warnings
	$(NODE)/tsc

client/pubweb/protocol.d.ts: docs/protocol.schema.json node_modules/stamp
	$(NODE)/json2ts --input $< --output $@ --no-additionalProperties --ignoreMinAndMaxItems \
		--bannerComment 'export as namespace Pub;'

node_modules/stamp: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	touch $@

manual: .venv/dev.stamp
	$(BIN)/python -m tests.manual.schema > docs/protocol.schema.json
	$(BIN)/python -m tests.manual.pictures docs/pictures
	$(BIN)/python -m tests.manual.phone_pictures docs/pictures

constraints: .venv/dev.stamp
	$(BIN)/python -m tests.deploy.requirements > deploy/constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

# Every game plays without the solver, so a failure to install it stops nothing.
.venv/play.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	-$(BIN)/pubserver install-solver
	touch $@

# The extra adds the rest of endplay, whose PBN reader checks our writer.
.venv/dev.stamp: .venv/play.stamp
	$(BIN)/pip install -q --only-binary endplay -e '.[dev,solver]' || $(BIN)/pip install -q -e '.[dev]'
	touch $@
