# For a tag such as v0.2.0: tests the game, puts the browser game on GitHub Pages, and attaches the
# archives to a release. Pages must be set to deploy from Actions, and to allow tags.
name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-22.04
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  archive:
    needs: test
    runs-on: ubuntu-22.04
    strategy:
      matrix:
        kind: [linux, windows, web]
    steps:
      - uses: actions/checkout@v4
      - run: tools/release ${{ matrix.kind }}
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.kind }}
          path: target/deadweight-*
      - if: matrix.kind == 'web'
        uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  site:
    needs: archive
    runs-on: ubuntu-22.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4

  release:
    needs: archive
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes deadweight-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
