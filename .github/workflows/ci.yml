name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    name: ${{ matrix.steps }}
    strategy:
      fail-fast: false
      matrix:
        steps:
          - tests
          - format lint features docs workflow
          - side_crates
          - starters languages package
          - oldest_rust other_targets
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # A fixed version: a new clippy cannot fail an unrelated change, and its LLVM is on conda-forge.
      - run: rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt && rustup default 1.95.0
      - uses: mamba-org/setup-micromamba@v3
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.steps }}
          cache-directories: ~/.cache/kata-games-ci
      - run: bash .ci/run ${{ matrix.steps }}
        shell: bash -el {0}
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() && matrix.steps == 'tests' }}
        with:
          name: coverage
          path: target/llvm-cov/html

  scripts-on-macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt && rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2
      - run: /bin/bash .ci/run format starters package # The system's own bash, 3.2.

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --all-features
      - run: cargo test
