# Builds the downloads of a tag, and attaches them to a draft release.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A package needs a C library as new as that of the machine that built it.
          - { name: linux, os: ubuntu-22.04, script: build }
          - { name: macos, os: macos-latest, script: archive }
          - { name: windows, os: windows-latest, script: archive }
          - { name: web, os: ubuntu-latest, script: archive web }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 && rustup default 1.95
      - name: Check that the tag names the version
        run: grep --quiet "^version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - if: runner.os == 'macOS'
        name: Install a bash that is new enough
        run: brew install bash
      - run: bash packaging/${{ matrix.script }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/dist/tilery*.*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Tilery ${GITHUB_REF_NAME#v}" tilery*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
