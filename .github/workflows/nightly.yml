# The long runs. This workflow has never been run.
name: Nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  nightly:
    runs-on: ubuntu-latest
    # As root on Debian, the scripts install the browsers and Node themselves.
    container: rust:1.95-trixie
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add wasm32-unknown-unknown x86_64-pc-windows-msvc x86_64-pc-windows-gnu
      - run: .ci/nightly
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: fuzz-findings
          path: |
            target/fuzz/findings/crash-*
            target/fuzz/findings/timeout-*
            target/fuzz/findings/oom-*
          if-no-files-found: ignore
