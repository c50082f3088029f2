PYTHON ?= python3
BIN := .venv/bin

.PHONY: book serve quick test lint benchmark mutants pango browser clean

book: .venv/.book pango
	$(BIN)/rulepress build
	@echo "Search needs a web server: make serve"

serve: .venv/.book
	$(BIN)/rulepress serve

quick: lint
	$(BIN)/pytest --numprocesses auto -m "not slow"

test: lint pango browser
	$(BIN)/pytest

lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/rulepress check --strict

benchmark: .venv/.test pango
	$(BIN)/python tests/benchmark.py

mutants: .venv/.test
	$(BIN)/python tests/mutants.py

$(BIN)/pip:
	@sh .ci/system.sh python $(PYTHON)
	$(PYTHON) -m venv .venv

.venv/.book: pyproject.toml .ci/constraints.txt | $(BIN)/pip
	@echo "Installing Rulepress and its Python packages into .venv"
	$(BIN)/pip install --quiet --constraint .ci/constraints.txt --editable .
	@touch $@

.venv/.test: pyproject.toml .ci/constraints.txt | $(BIN)/pip
	@echo "Installing Rulepress, its Python packages and its test tools into .venv"
	$(BIN)/pip install --quiet --constraint .ci/constraints.txt --editable '.[test]'
	@touch $@ .venv/.book

pango: | $(BIN)/pip
	@sh .ci/system.sh pango $(BIN)/python

browser: | $(BIN)/pip
	@sh .ci/system.sh browser
	@sh .ci/system.sh driver $(BIN)/python

clean:
	rm -rf site .cache .venv
