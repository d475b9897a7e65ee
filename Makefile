PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt
# Every module with a .pxd beside it is compiled, and a stale build would hide an edit.
DECLARATIONS := $(shell find solvers -name '*.pxd')
HOT_LOOPS := $(DECLARATIONS) $(DECLARATIONS:.pxd=.py)
# `make test` leaves out what is slow. On PostgreSQL it runs what turns on locks, constraints and SQL.
CHOSEN := not slow
ON_POSTGRESQL := $(addprefix tests/platform/,domain/test_constraints.py \
	domain/accounts/test_following.py domain/leaderboards/test_leaderboards.py \
	domain/leaderboards/test_large.py \
	domain/play/test_simultaneous_finishes.py infra/test_announcements.py)

.PHONY: run test test-all test-lowest suite suite-on-postgresql coverage bench lint format \
	system-packages constraints translations

run: .venv/built
	$(BIN)/samegrid serve $(ARGS)

# Two jobs at a time: the installs overlap, and then the long suite runs beside the other checks.
test:
	$(MAKE) --no-print-directory --jobs 2 system-packages node_modules/.package-lock.json .venv/dev-tools
	$(MAKE) --no-print-directory --jobs 2 suite lint suite-on-postgresql

test-all:
	$(MAKE) --no-print-directory test CHOSEN="slow or not slow" ON_POSTGRESQL=tests/platform

suite: .venv/dev-tools
	$(BIN)/pytest --quiet --numprocesses 3 --dist loadfile -m "$(CHOSEN)"

suite-on-postgresql: .venv/dev-tools
	TEST_DATABASE=postgresql $(BIN)/pytest --quiet $(ON_POSTGRESQL) -m "database and ($(CHOSEN))"

# Compiled modules are not seen, and count as uncovered.
coverage: .venv/dev-tools
	$(BIN)/coverage erase
	$(BIN)/coverage run -m pytest --quiet --numprocesses 3 --dist loadfile -m "$(CHOSEN)"
	$(BIN)/coverage combine --quiet
	$(BIN)/coverage report

# The lowest versions that pyproject.toml allows, on tests that between them use every library.
test-lowest:
	$(PYTHON) -m venv --clear build/lowest
	build/lowest/bin/python scripts/pins lowest > build/lowest/pins.txt
	CC=false build/lowest/bin/pip install --quiet --requirement build/lowest/pins.txt --editable . \
		httpx hypothesis psutil pypdfium2 pytest pytest-django pytest-timeout pytest-xdist websockets
	build/lowest/bin/pytest --quiet tests/deploy/test_pooler.py tests/deploy/test_redis_address.py \
		tests/deploy/test_capacity.py tests/platform/infra/test_monitoring.py \
		tests/platform/domain/ratings/test_ratings.py tests/platform/printing/test_booklet.py tests/platform/cli/test_docs.py \
		tests/platform/base/test_text_files.py tests/platform/server/test_internals.py \
		tests/platform/services/cards/test_lettering.py tests/platform/web/test_passkeys.py

lint: .venv/built .venv/dev-tools node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	SAMEGRID_DATA_DIR=build/mypy-data $(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint
	npm test --silent

bench: .venv/dev-tools
	scripts/system-packages sgt-puzzles
	$(PIP) --group bench
	$(BIN)/python -m tests.benchmarks $(ARGS)

format: .venv/dev-tools
	$(BIN)/ruff format
	$(BIN)/ruff check --fix

# Brings each language's file up to date with the source, and says what is left to translate.
translations: .venv/built
	$(BIN)/python -m tests.translations $(ARGS)

system-packages:
	scripts/system-packages

# Moves every pin to the latest version that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/pip install --quiet --upgrade pip
	build/pins/bin/pip install --quiet --group dev --group bench .
	build/pins/bin/pip freeze --all --exclude pip --exclude samegrid \
		| build/pins/bin/python scripts/pins frozen > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Samegrid needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/built: pyproject.toml setup.py constraints.txt $(HOT_LOOPS) | $(BIN)/python
	@echo "Installing Samegrid into .venv and compiling its solvers..."
	find solvers -name '*.so' -delete
	$(PIP) --upgrade setuptools Cython
	$(PIP) --no-build-isolation --editable .
	$(BIN)/python -m compileall -q games solvers platform
	touch $@

.venv/dev-tools: pyproject.toml constraints.txt | .venv/built
	$(PIP) --upgrade 'pip>=25.1'
	$(PIP) --group dev
	touch $@

node_modules/.package-lock.json: package-lock.json | system-packages
	npm ci --no-audit --no-fund
