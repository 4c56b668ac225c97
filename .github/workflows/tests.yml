name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13", "3.14", "3.15"]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run

  # Parts of the test extra may lack wheels for these, so only tests that do without it are run.
  library-alone:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.14t" }
          - { os: ubuntu-latest, python: "3.15t" }
          - { os: windows-11-arm, python: "3.14" }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: pip install . hypothesis pytest
      - run: python -c "from yukonrules.solver import COMPILED; assert COMPILED"
      - run: pytest tests/core tests/game tests/rules tests/solver

  other-systems:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os:
          - macos-latest
          - macos-15-intel # GitHub ends this runner in August 2027.
          - windows-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: pip install ".[test]"
      - run: pytest -n auto --dist worksteal

  # The floors in pyproject.toml: of the build, the library and the gym extra. The tools that test
  # them are the newest that fit.
  lowest-versions:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install uv
      - name: Find the lowest versions
        shell: bash
        env:
          UV_RESOLUTION: lowest-direct
        run: |
          uv pip compile pyproject.toml --extra gym -o lowest.txt
          python - <<'END' | uv pip compile - -o lowest-build.txt
          import tomllib
          with open("pyproject.toml", "rb") as file:
              print(*tomllib.load(file)["build-system"]["requires"], sep="\n")
          END
      - run: uv venv --python 3.11
      - run: uv pip install ".[docs,test]" -c lowest.txt --build-constraints lowest-build.txt
      - run: .venv/bin/python -c "from yukonrules.solver import COMPILED; assert COMPILED"
      # A FastAPI that works with httpx2 needs a newer typing-extensions than the library does.
      - run: .venv/bin/pytest -n auto --dist worksteal --ignore tests/examples/test_fastapi_service.py

  # PyTorch is too large for the test extra, so the other jobs skip these tests.
  torch-libraries:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install ".[gym]" array-api-compat hypothesis pytest sb3-contrib
      - run: pytest -rs --junitxml report.xml tests/gym/test_torch_libraries.py
      - name: Check that no test was skipped
        run: grep -q ' skipped="0"' report.xml
