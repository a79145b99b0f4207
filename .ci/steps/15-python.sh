#!/usr/bin/env bash
git ls-files -z '*.py' | xargs -0 "$TIGHTWIRE_PYTHON" -m ruff check
git ls-files -z '*.py' | xargs -0 "$TIGHTWIRE_PYTHON" -m ruff format --check
# One script a run, since scripts in different folders may share a name.
git ls-files -z '*.py' ':!tests/' ':!*/tests/*' |
  xargs -0 -n1 "$TIGHTWIRE_PYTHON" -m mypy --disallow-untyped-defs --ignore-missing-imports
