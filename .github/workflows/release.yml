name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # A rehearsal: it builds and tests everything, and publishes nothing.

permissions:
  contents: read

env:
  REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
  # What the links point at. A branch moves, and a slash in its name would read as a folder.
  REVISION: ${{ github.ref_type == 'tag' && github.ref_name || github.sha }}
  # Optional. Without it, the README links to the manual's sources in the repository.
  MANUAL: ${{ vars.MANUAL_URL }}

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  sdist-and-pure-wheel:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Fill in the addresses
        shell: bash
        run: python tools/fill_in_addresses.py "$REPOSITORY" "$REVISION" --manual "$MANUAL"
      - run: pip install build twine "readme-renderer[md]"
      - run: python -m build
        env:
          YUKONRULES_PURE: "1"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test -f "dist/yukonrules-${GITHUB_REF_NAME#v}.tar.gz"
      - run: twine check --strict dist/*
      - run: python .ci/check_pypi_page.py dist/*
      - uses: actions/upload-artifact@v6
        with:
          name: dist-pure
          path: dist/*

  compiled-wheels:
    runs-on: ${{ matrix.os }}
    strategy:
      matrix:
        os:
          - ubuntu-latest
          - ubuntu-24.04-arm
          - macos-latest
          - macos-15-intel # GitHub ends this runner in August 2027.
          - windows-latest
          - windows-11-arm
        platform: [auto]
        include:
          - { os: ubuntu-latest, platform: pyodide }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Fill in the addresses
        shell: bash
        run: python tools/fill_in_addresses.py "$REPOSITORY" "$REVISION" --manual "$MANUAL"
      - run: pip install cibuildwheel==4.4.0
      - run: cibuildwheel --platform ${{ matrix.platform }} --output-dir wheelhouse
      - uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.os }}-${{ matrix.platform }}
          path: wheelhouse/*.whl

  publish:
    # The event decides, not the ref, because a rehearsal can be started on a tag too.
    if: github.event_name == 'push'
    needs: [tests, sdist-and-pure-wheel, compiled-wheels]
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          path: dist
          merge-multiple: true
      - uses: pypa/gh-action-pypi-publish@release/v1
