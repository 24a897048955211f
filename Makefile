# Every target sets up what it needs in .venv, from the pinned versions in requirements/.

PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
PYTEST_ARGS ?= -n 2

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NPM := $(shell command -v npm)
# tcsh and some zsh set-ups export HOST as the machine's name, which is no wish to be reachable.
ifeq ($(origin HOST) $(HOST),environment $(shell hostname 2>/dev/null))
HOST := 127.0.0.1
endif

.PHONY: run test lint floors bench pins
.NOTPARALLEL:

run: .venv/has-tapete
	$(BIN)/tapete serve --host $(HOST) --port $(PORT)

test: .venv/has-dev $(if $(NPM),node_modules/has-tools)
	$(BIN)/pytest $(PYTEST_ARGS)

lint: .venv/has-dev $(if $(NPM),node_modules/has-tools)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
ifdef NPM
	npm run --silent lint
	npm run --silent types
else
	@echo "The pages were not checked: npm is not installed."
endif

floors: .venv/has-dev
	$(BIN)/python -m tests.ops.lowest_versions

bench: export TAPETE_BOARDGAME_DIR ?= $(wildcard ../shared/peers/boardgame)
bench: .venv/has-dev
	$(BIN)/python -m tests.benchmarks.server $(BENCH_ARGS)

# Brings requirements/ in line with pyproject.toml. It needs uv; PINS_ARGS=--upgrade takes newer versions.
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate $(PINS_ARGS)
pins:
	printf 'hatchling\neditables\n' | $(COMPILE) - -o requirements/build.txt
	$(COMPILE) pyproject.toml --extra postgres --group dev -c requirements/build.txt -o requirements/dev.txt
	$(COMPILE) pyproject.toml -c requirements/dev.txt -o requirements/run.txt
	$(COMPILE) pyproject.toml --extra postgres -c requirements/dev.txt -o requirements/postgres.txt
	$(COMPILE) --group bench -c requirements/dev.txt -o requirements/bench.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Tapete needs Python 3.11 or newer. Name one: make PYTHON=python3.12 $(MAKECMDGOALS)"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/has-tapete: pyproject.toml requirements/build.txt requirements/run.txt | $(BIN)/pip
	$(INSTALL) -r requirements/build.txt -r requirements/run.txt
	$(INSTALL) --no-deps --no-build-isolation --editable .
	@touch $@

.venv/has-dev: requirements/dev.txt | .venv/has-tapete
	$(INSTALL) --no-compile -r requirements/dev.txt
	@touch $@

node_modules/has-tools: package.json
	npm install --silent
	@touch $@
