# The first Python on PATH that gensim has a wheel for.
PYTHON ?= $(shell for p in python3 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))' 2>/dev/null && echo $$p && break; done)
BIN := .venv/bin
NODE_MODULES := extension/node_modules/.package-lock.json

.PHONY: demo test lint bench fuzz screenshots dist bundle lock system

demo: .venv/run.done
	$(BIN)/gistmark demo

test: system lint
	$(BIN)/pytest $(PYTEST_ARGS)

lint: .venv/test.done $(NODE_MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd extension && npm run --silent check

bench: system .venv/peers.done $(NODE_MODULES)
	$(BIN)/python -m tests.bench.timing $(DATA) $(BENCH_ARGS)

# Ten minutes for each parser, so CI leaves it out. `make -j2 -k fuzz` takes two at a time, and `make fuzz-tables` one.
fuzz: $(addprefix fuzz-,wikitext aligner detector tables framing packs)

fuzz-%: .venv/peers.done
	$(BIN)/python -m tests.fuzz $* $(FUZZ_SECONDS)

screenshots: system .venv/test.done
	$(BIN)/python -m tests.screenshots

bundle: .venv/test.done $(NODE_MODULES)
	$(BIN)/python extension/scripts/contract.py
	cd extension && npm run --silent build

dist: .venv/test.done bundle
	$(BIN)/python -m build --wheel
	cd extension && npm run --silent dist

# The tests' pins come first, as type stubs lag behind NumPy. One version serves every Python where it can.
LOCK := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --fork-strategy fewest \
	--constraints requirements/platforms.txt --no-annotate --custom-compile-command 'make lock'

lock: .venv/test.done
	$(LOCK) --group test -o requirements/test.txt
	$(LOCK) -c requirements/test.txt -o requirements/run.txt
	$(LOCK) --group test --group peers -c requirements/test.txt -o requirements/peers.txt

system:
	@sh tests/system-packages.sh

$(BIN)/python:
	@test -n "$(PYTHON)" || { echo "Gistmark needs Python 3.11, 3.12 or 3.13. Name one: make PYTHON=/path/to/python"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/%.done: requirements/%.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-deps --requirement $< --editable .
	touch $@

$(NODE_MODULES): extension/package-lock.json
	cd extension && npm ci --loglevel=error
