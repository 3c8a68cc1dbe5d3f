# Builds the archives and the wheels. A tag such as v0.2.0 also puts them in a draft release.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: '1.95'

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux binary needs at least the C library that built it, so the oldest image is used.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: '3.11'
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update
      - name: Build the archive
        run: cargo xtask dist
      - name: Play a match with it
        run: target/optimised/garnet sim black-and-white --matches 1
        shell: bash
      - name: Build the wheel, which serves every Python from 3.11
        run: python -m pip wheel --no-deps --wheel-dir target/dist ./crates/python
        env:
          # Without this a Linux wheel is tagged for the machine that built it alone.
          MATURIN_PEP517_ARGS: --locked ${{ runner.os == 'Linux' && '--compatibility manylinux_2_35' || '' }}
      - name: Install it
        run: python -m pip install target/dist/*.whl && python -c "import garnet_games"
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.whl
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- *.tar.gz *.whl > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Garnet $GITHUB_REF_NAME" -- *
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
