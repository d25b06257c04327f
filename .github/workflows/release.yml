# Tests and packs every change. A tag like v1.2.3 also makes a release and publishes the page.
name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The address of the page. The desktop game uses it for the links that it copies.
  GRASS_SNAKE_PAGE: ${{ vars.GRASS_SNAKE_PAGE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - name: Install the library for sound
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev
      - name: Install Rust for both kinds of Mac
        if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo test --locked --workspace
      - run: cargo pack desktop
      - uses: actions/upload-artifact@v5
        with:
          name: release-${{ matrix.os }}
          path: target/pack/*.zip
          if-no-files-found: error

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add wasm32-unknown-unknown
      - name: Install wasm-opt
        env:
          GH_TOKEN: ${{ github.token }}
          BINARYEN: version_121
        run: |
          gh release download "$BINARYEN" --repo WebAssembly/binaryen \
            --pattern '*-x86_64-linux.tar.gz' --output - | tar -xz -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/binaryen-$BINARYEN/bin" >> "$GITHUB_PATH"
      - run: npm install --global esbuild
      - run: wasm-opt --version && cargo pack web
      - uses: actions/upload-artifact@v5
        with:
          name: release-web
          path: target/pack/*.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: [desktop, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: release-*
          merge-multiple: true
      - name: Check that the tag names the version in Cargo.toml
        run: ls "grass-snake-${GITHUB_REF_NAME#v}-web.zip"
      - name: Attach the files to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" ./*.zip --verify-tag --generate-notes

  page:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
