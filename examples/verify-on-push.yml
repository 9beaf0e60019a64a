# Checks every fogpost log in a repository of games, on each push. It needs no key.
#
# Copy this file to .github/workflows/ there, and set the repository variable FOGPOST_SOURCE to the
# URL of fogpost's own git repository.
name: Verify games

on: [push, pull_request]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4

      # Raise the number in the key to install a newer fogpost.
      - id: cache
        uses: actions/cache@v4
        with:
          path: ~/.cargo/bin/fogpost
          key: fogpost-1-${{ runner.os }}

      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$SOURCE" fogpost
        env:
          SOURCE: ${{ vars.FOGPOST_SOURCE }}

      # A log is any YAML file with a signature in it.
      - name: Verify
        run: git grep -lz '^sig:' -- '*.yaml' '*.yml' | xargs -0 -r -t -n 1 fogpost verify --
