# Pushing the tag of a version publishes it. This workflow has been linted, and never run.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

env:
  # Links lead to the hosted copy, so that they open with a tap. A variable of this name gives it another address.
  FOGPOST_PAGE: ${{ vars.FOGPOST_PAGE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
  # The page's checksum holds for this Rust alone.
  RUSTUP_TOOLCHAIN: 1.95.0
  GH_REPO: ${{ github.repository }}

jobs:
  draft:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - name: Require the tag to be the crate's version
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: |
          awk -v heading="## ${GITHUB_REF_NAME#v}" '/^## / { within = $0 == heading; next } within' CHANGELOG.md >notes.md
          printf '\nThe page is built with Rust %s on x86-64 Linux.\n' "$RUSTUP_TOOLCHAIN" >>notes.md
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}

  program:
    needs: draft
    strategy:
      matrix:
        include:
          # Otherwise it would not start without Visual C++'s runtime.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -Ctarget-feature=+crt-static }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
    runs-on: ${{ matrix.os }}
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --target ${{ matrix.target }}
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: fogpost
          target: ${{ matrix.target }}
          # A name that `cargo binstall` looks for.
          archive: $bin-$target
          include: README.md,LICENSE-APACHE,LICENSE-DEJAVU,LICENSE-MIT
          checksum: sha256
          locked: true
          profile: dist
          token: ${{ github.token }}
        env:
          RUSTFLAGS: ${{ matrix.flags }}

  page:
    needs: draft
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: src/web/build fogpost.html site
      - name: Require the same bytes from another folder
        run: |
          git worktree add --detach "$RUNNER_TEMP/again"
          CARGO_HOME="$RUNNER_TEMP/cargo" "$RUNNER_TEMP/again/src/web/build" again.html
          cmp fogpost.html again.html
      - run: |
          cp fogpost.html site/
          sha256sum fogpost.html site/index.html site/offline.js >fogpost-page.sha256
          gh release upload "$GITHUB_REF_NAME" fogpost.html fogpost-page.sha256
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: [program, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false
        env:
          GH_TOKEN: ${{ github.token }}

  host:
    needs: publish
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
