# Publishes the version that Cargo.toml names, as docs/releasing.md describes. It has been linted, and never run.
name: Release

# GitHub Pages takes only what is run from the default branch. So this is started by hand, and makes the tag itself.
on: workflow_dispatch

permissions:
  contents: read

env:
  # The page's checksum holds for this Rust alone.
  RUSTUP_TOOLCHAIN: 1.95.0
  GH_REPO: ${{ github.repository }}

defaults:
  run:
    shell: bash

jobs:
  # Whatever would stop the release is found here, before anything is built or published.
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      page: ${{ steps.pages.outputs.base_url }}/play/
      tag: ${{ steps.version.outputs.tag }}
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v6
      - name: Require the default branch
        run: test "$GITHUB_REF_NAME" = "$(gh api "repos/$GH_REPO" --jq .default_branch)"
      - name: Require a version that has no tag yet
        id: version
        run: |
          tag=v$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
          test -z "$(git ls-remote --tags origin "$tag")"
          echo "tag=$tag" >>"$GITHUB_OUTPUT"
      - id: pages
        uses: actions/configure-pages@v5
      - name: Require that no other repository's pages share the site's origin
        if: endsWith(github.repository, '.github.io')
        run: |
          sites=$(gh api --paginate "users/$GITHUB_REPOSITORY_OWNER/repos" --jq '.[] | select(.has_pages) | .full_name')
          test "$sites" = "$GH_REPO"

  program:
    needs: check
    strategy:
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          # The container decides how old a Linux may be, so the runners can be new ones.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, container: "rust:1.95-bookworm" }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, container: "rust:1.95-bookworm" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      FOGPOST_PAGE: ${{ needs.check.outputs.page }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }}
      - run: .ci/release release ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.target }}
          path: release/downloads

  site:
    needs: [check, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      FOGPOST_PAGE: ${{ needs.check.outputs.page }}
      TAG: ${{ needs.check.outputs.tag }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - uses: actions/download-artifact@v4
        with:
          pattern: program-*
          merge-multiple: true
          path: release/downloads
      - run: .ci/release release page front
      - name: Require the same page from another folder
        run: |
          git worktree add --detach "$RUNNER_TEMP/again"
          CARGO_HOME="$RUNNER_TEMP/cargo" "$RUNNER_TEMP/again/.ci/release" again page
          cmp {release,again}/downloads/fogpost.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: release
      - name: Draft the release
        run: |
          printf '\nThe page is built with Rust %s on x86-64 Linux, for %s\n' "$RUSTUP_TOOLCHAIN" "$FOGPOST_PAGE" >>release/notes.md
          gh release create "$TAG" --draft --target "$GITHUB_SHA" --notes-file release/notes.md release/downloads/*
        env:
          GH_TOKEN: ${{ github.token }}

  host:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  # Its programs write links to the hosted copy, so the release is made public only once that is there.
  publish:
    needs: [check, host]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - run: gh release edit "$TAG" --draft=false
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ needs.check.outputs.tag }}

  crate:
    needs: publish
    runs-on: ubuntu-latest
    env:
      CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}
    steps:
      - uses: actions/checkout@v6
      - name: Publish the crate with this repository's address, where `cargo binstall` finds the programs
        if: env.CARGO_REGISTRY_TOKEN != ''
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          grep --quiet '^repository = ' Cargo.toml ||
            sed --in-place "/^\[package\]/a repository = \"$GITHUB_SERVER_URL/$GITHUB_REPOSITORY\"" Cargo.toml
          cargo publish --locked --allow-dirty
