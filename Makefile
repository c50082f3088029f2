PYTHON ?= python3
BIN := .venv/bin

.PHONY: book serve quick test lint benchmark mutants webkit pango pandoc epubcheck emoji npm browser clean

book: .venv/.book pango npm
	$(BIN)/rulepress build
	@echo "Search, the builder and the table need a web server: make serve"

serve: .venv/.book npm
	$(BIN)/rulepress serve

quick: lint
	$(BIN)/pytest --numprocesses auto -m "not slow"

test: lint pango pandoc epubcheck emoji browser
	$(BIN)/pytest --numprocesses auto

lint: .venv/.test .ci/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent --prefix .ci check
	$(BIN)/rulepress check --strict

benchmark: .venv/.test pango npm browser
	$(BIN)/python tests/benchmark.py

mutants: .venv/.test
	$(BIN)/python tests/mutants.py

webkit: .venv/.test npm
	@sh .ci/system.sh webkit
	$(BIN)/pip install --quiet --constraint .ci/constraints.txt --editable '.[webkit]'
	xvfb-run -a dbus-run-session $(BIN)/python tests/webkit.py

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

.ci/node_modules: .ci/package.json | npm
	@echo "Installing the tools that check the scripts into $@"
	cd .ci && npm install --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@

pango: | $(BIN)/pip
	@sh .ci/system.sh pango $(BIN)/python

pandoc epubcheck:
	@sh .ci/system.sh $@

emoji:
	@sh .ci/system.sh emoji || echo "Going on without it: one test will be skipped."

# The book can be built without it.
npm:
	@sh .ci/system.sh npm || echo "Going on without npm."

browser: | $(BIN)/pip
	@sh .ci/system.sh browser
	@sh .ci/system.sh driver $(BIN)/python

clean:
	rm -rf site .cache .venv .ci/node_modules
