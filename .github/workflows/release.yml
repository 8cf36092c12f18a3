name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  build:
    runs-on: macos-latest # Only here are Intel Mac binaries signed, and so built.
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.11
      - name: The tag matches version.ts
        run: grep -F "\"${GITHUB_REF_NAME#v}\"" version.ts
      - run: deno task release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist/release

  test:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, extension: .exe }
          - { os: windows-11-arm, target: aarch64-pc-windows-msvc, extension: .exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.11
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: dist
      - if: runner.os == 'Windows'
        run: unzip dist/*-${{ matrix.target }}.zip -d dist
      - if: runner.os != 'Windows'
        run: tar -xzf dist/*-${{ matrix.target }}.tar.gz -C dist
      # Those two build executables of their own, which the CI job has done.
      - run: deno test -A --parallel --ignore=tests/integration/course_test.ts,tests/integration/release_test.ts
        env:
          HARBORLIGHT_BIN: dist/harborlight-mcp${{ matrix.extension }}

  publish:
    needs: [ci, test]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      id-token: write
      attestations: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: dist
      - uses: actions/attest@v4
        with:
          subject-checksums: dist/SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
