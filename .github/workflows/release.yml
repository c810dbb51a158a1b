# A tag like v0.1.0 builds an archive for each platform with dist, tries it, and publishes them all as a release.
# Started by hand, it stops before publishing.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  DIST_VERSION: "0.31.0"
  TSLP_OFFLINE: "1"

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: aarch64-apple-darwin, runner: macos-14 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-22.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: x86_64-pc-windows-msvc, runner: windows-2022 }
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-22.04 }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Rust and dist
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
          cargo install cargo-dist --locked --version "$DIST_VERSION"
      - name: Build the archive
        run: |
          arguments=(--artifacts=local "--target=$TARGET")
          # dist refuses a tag that is not the version in Cargo.toml.
          if [ "$GITHUB_REF_TYPE" = tag ]; then arguments+=("--tag=$GITHUB_REF_NAME"); fi
          dist build "${arguments[@]}"
      - name: Run the fixtures and a query
        run: |
          "target/$TARGET/dist/codenav" languages test tests/fixtures
          "target/$TARGET/dist/codenav" impact Languages.load --root src
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/distrib/codenav-${{ matrix.target }}.*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: archives
          merge-multiple: true
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          arguments=(--verify-tag --generate-notes)
          if [[ "$GITHUB_REF_NAME" == *-* ]]; then arguments+=(--prerelease); fi
          gh release create "$GITHUB_REF_NAME" "${arguments[@]}" archives/*
