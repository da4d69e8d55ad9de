PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
TEST_TOOLS := .venv/dev-ready $(if $(shell command -v npm),node_modules/.package-lock.json)

.PHONY: run test test-all lint format generate wasm wasm-check sentences wheel-test

run: .venv/run-ready
	$(BIN)/scorpion

test: $(TEST_TOOLS)
	$(PYTEST) -m "not (exhaustive or native)"

test-all: test
	$(PYTEST) -m "exhaustive or native"

lint: .venv/dev-ready node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	npx tsc
	$(BIN)/python tools/check_line_length.py

format: .venv/dev-ready node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx biome check --write

generate: .venv/run-ready
	$(BIN)/python tools/generate.py

wasm: .venv/dev-ready
	$(BIN)/python -m scorpion.engine.kernels.build
	$(BIN)/python tools/known_answer.py

wasm-check: .venv/dev-ready
	$(BIN)/python -m scorpion.engine.kernels.build --check

sentences: .venv/run-ready
	$(BIN)/python tools/sentences.py

wheel-test: .venv/dev-ready
	$(BIN)/pytest tests/install --installs

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Scorpion needs Python 3.11 or later")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/run-ready: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	touch $@

.venv/dev-ready: requirements-dev.txt .venv/run-ready
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
