version: 2

build:
  os: ubuntu-24.04
  tools:
    python: "3.13"
    nodejs: "22"
  jobs:
    pre_build:
      - npm ci  # Pyodide, for the page to play on.

python:
  install:
    - method: pip
      path: .
      extra_requirements: [docs]

sphinx:
  configuration: docs/conf.py
  fail_on_warning: true
