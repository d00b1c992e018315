PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# What needs Node is skipped without it.
NODE_TOOLS := $(if $(shell command -v npm),node_modules/.installed)

.PHONY: build web test lint bench

# These are not in git but their hashes are, so after a pull the old files would look edited by hand.
WEB := generated/html generated/javascript

build: $(VENV)/.has-pdf
	rm -rf $(WEB)
	$(BIN)/rulesc build

web: $(VENV)/.has-pdf
	rm -rf $(WEB)
	$(BIN)/rulesc build --only html,javascript

test: $(VENV)/.has-dev $(NODE_TOOLS)
	$(BIN)/pytest -n auto --dist loadgroup

lint: $(VENV)/.has-dev $(NODE_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(if $(NODE_TOOLS),$(MAKE) web && npm run --silent lint,@echo "There is no npm, so the JavaScript was not checked.")

bench: $(VENV)/.has-bench build
	cd benchmarks/javascript && npm install --silent --no-package-lock
	$(BIN)/python benchmarks/run.py

# Installs the project with one of its extras, again whenever its dependencies may have changed.
$(VENV)/.has-%: pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	touch $@

node_modules/.installed: package.json
	npm install --silent
	touch $@
