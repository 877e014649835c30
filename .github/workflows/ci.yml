name: CI
on: [push, pull_request]
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The public API is compared with that of an earlier commit.
      - run: rustup toolchain install 1.95 --component rustfmt,clippy && rustup default 1.95
      - run: bash .ci/run

  other:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --component clippy && rustup default 1.95
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
      - run: cargo test --locked
