PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/python -m pytest -q -n auto --dist loadgroup

.PHONY: example test test-slow lint generate setup

example: setup
	$(BIN)/evigraph check examples/notekeeper/analysis

test: setup
	$(PYTEST) -m "not slow"

test-slow: .venv/interop
	$(PYTEST) -m slow

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/linkml lint --config schema/linkml-lint.yaml schema/evigraph_schema/generated/evigraph.yaml
	$(BIN)/python -m codegen --check
	$(BIN)/evigraph check --strict README.md CHANGELOG.md docs

generate: setup
	$(BIN)/python -m codegen

setup: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	$(BIN)/python -m compileall -q evigraph converters schema shapes
	touch $@

.venv/interop: .venv/installed
	$(BIN)/python -m pip install --quiet --editable ".[dev,interop]"
	touch $@
