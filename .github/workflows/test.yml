# Only the Linux build has been run so far. The first run of this workflow is the first on the other two.
name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
      - run: cargo +1.95 fmt --all --check
      - run: cargo +1.95 clippy --locked --all-targets -- -D warnings
      - run: cargo +1.95 test --locked
      - if: runner.os == 'Linux'
        run: cargo +1.95 clippy --locked --workspace --exclude fogpost -- -D warnings

  # All the pages' tests, with the single file's.
  pages:
    runs-on: ubuntu-latest
    # As root on Debian, the script installs the browsers and Node itself.
    container: rust:1.95-trixie
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add wasm32-unknown-unknown
      - run: tests/browser/run
