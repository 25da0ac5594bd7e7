name: Release

# A version tag makes a draft release. Nothing is published to a registry.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux-x64, os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { system: linux-arm64, os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { system: darwin-x64, os: macos-latest, target: x86_64-apple-darwin }
          - { system: darwin-arm64, os: macos-latest, target: aarch64-apple-darwin }
          - { system: win32-x64, os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the crate's version
        if: github.ref_type == 'tag'
        run: grep -q "^version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Install the C toolchain for a static binary
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >> "$GITHUB_ENV"
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          cargo +stable build --profile dist --locked --target "$TARGET" --bin miyagi
          mkdir built
          if [ "$RUNNER_OS" = Windows ]; then name=miyagi.exe; else name=miyagi; fi
          cp "target/$TARGET/dist/$name" built/
      - name: Run it
        if: matrix.system != 'darwin-x64'
        run: MIYAGI_HOME="$RUNNER_TEMP/miyagi" built/miyagi doctor
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: built/
          if-no-files-found: error

  package:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: built
      - name: Package
        run: |
          binaries=()
          for binary in built/*/miyagi*; do
            binaries+=("$(basename "$(dirname "$binary")")=$binary")
          done
          packaging/build-archives.sh dist "${binaries[@]}"
          packaging/build-npm.sh dist "${binaries[@]}"
          packaging/build-mcpb.sh dist "${binaries[@]}"
          (cd dist && sha256sum miyagi* > SHA256SUMS)
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist/
      - name: Draft the release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
