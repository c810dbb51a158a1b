# A tag like v0.1.0 builds an archive, a wheel and an npm package for each platform, tries them, and publishes them all
# as a release. Started by hand, it stops before publishing. CONTRIBUTING.md says how to publish to PyPI and npm too.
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
          - { target: aarch64-apple-darwin, runner: macos-15 }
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
          name: archive-${{ matrix.target }}
          path: target/distrib/codenav-${{ matrix.target }}.*
          if-no-files-found: error
      # On Linux it builds in a container with an older glibc, so the wheel runs on more systems than the archive.
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --profile dist --features language-pack --target-dir target/wheel --out wheels
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install the wheel and the npm package, and ask each a question
        run: python packaging/try_installs.py --only wheel npm --wheel wheels/*.whl
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.target }}
          path: wheels/*.whl
          if-no-files-found: error

  npm-packages:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: wheel-*
          path: wheels
          merge-multiple: true
      - run: python3 packaging/make_npm.py tarballs wheels/*.whl
      - uses: actions/upload-artifact@v7
        with:
          name: npm
          path: tarballs/*.tgz
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: npm-packages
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

  pypi:
    if: vars.PUBLISH_TO_PYPI == 'true'
    needs: publish
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: wheel-*
          path: dist
          merge-multiple: true
      - uses: pypa/gh-action-pypi-publish@release/v1

  npm:
    if: vars.PUBLISH_TO_NPM == 'true'
    needs: publish
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: npm
      - name: Publish the binaries, then the package that names them
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry=$(npm config get registry)
          echo "${registry#https:}:_authToken=\${NPM_TOKEN}" > .npmrc
          tag=latest
          if [[ "$GITHUB_REF_NAME" == *-* ]]; then tag=next; fi
          for tarball in ./codenav-[a-z]*.tgz ./codenav-[0-9]*.tgz; do
            npm publish --tag "$tag" "$tarball"
          done
