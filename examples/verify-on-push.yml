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
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0

      # Raise the number in the key to install a newer fogpost.
      - id: cache
        uses: actions/cache@v5
        with:
          path: ~/.cargo/bin/fogpost
          key: fogpost-1-${{ runner.os }}

      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$SOURCE" fogpost
        env:
          SOURCE: ${{ vars.FOGPOST_SOURCE }}

      # A log is any YAML file that has a signature in it, or ever had one.
      - name: Verify
        env:
          BEFORE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          set -eu
          work=$(mktemp -d)
          git log -z -m --no-renames --format= --name-only -G'^sig:' -- '*.yaml' '*.yml' > "$work/logs"
          sort -zu "$work/logs" | xargs -0 -r -n 1 sh -c '[ ! -e "$0" ] || { echo "$0"; fogpost verify -- "$0"; }'

          # Whatever a valid log had before the push must still be there, under any name.
          for before in "${BEFORE:-}" HEAD~ HEAD; do
            if git cat-file -e "$before^{commit}" 2> /dev/null; then break; fi
          done
          signatures() { grep -a '^sig:' | tr -d "\"' \r" | sort -u; }
          git grep -zl '^sig:' "$before" -- '*.yaml' '*.yml' |
            xargs -0 -r -n 1 sh -c 'if git show "$0" | fogpost verify - > /dev/null 2>&1; then git show "$0"; fi' |
            signatures > "$work/before"
          git grep -ah '^sig:' -- '*.yaml' '*.yml' | signatures > "$work/now"
          lost=$(comm -23 "$work/before" "$work/now" | wc -l)
          if [ "$lost" -gt 0 ]; then
            echo "A log was deleted or shortened. Signed entries that are gone since $before: $lost"
            exit 1
          fi
