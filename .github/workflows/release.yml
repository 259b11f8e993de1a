# Builds the command and the wheels. A tag such as v0.2.0 also drafts a release that holds them.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux-x86_64 }
          - { os: ubuntu-24.04-arm, name: linux-aarch64 }
          - { os: macos-26-intel, name: macos-x86_64 }
          - { os: macos-26, name: macos-aarch64 }
          - { os: windows-2025, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup update --no-self-update stable
      - name: Build the command
        if: runner.os != 'Linux'
        run: cargo +stable build --locked --profile dist --package fewest-cli
      # Linked against the runner's own glibc, it would not start on Ubuntu 22.04 or Debian 12.
      - name: Build the command for older Linux too
        if: runner.os == 'Linux'
        run: |
          docker run --rm --user "$(id -u):$(id -g)" --volume "$PWD:/src" --workdir /src rust:bookworm \
            cargo build --locked --profile dist --package fewest-cli
          docker run --rm --volume "$PWD:/src" ubuntu:22.04 /src/target/dist/fewest --version
      - name: Try and pack the command
        run: |
          test "$(target/dist/fewest solve dial 1234 2144 --no-plan)" = 2
          mkdir out
          tar -czf out/fewest-${{ matrix.name }}.tar.gz LICENSE-* -C target/dist fewest${{ matrix.suffix }}
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --manifest-path crates/fewest-python/Cargo.toml --out out
          manylinux: auto
          rust-toolchain: stable
      - name: Try the wheel
        run: |
          python -m pip install out/*.whl
          python -c 'import fewest; assert fewest.solve("dial", "1234", "2144").cost == 2'
      - name: Pack the Python source
        if: matrix.name == 'linux-x86_64'
        run: pipx run maturin sdist --manifest-path crates/fewest-python/Cargo.toml --out out
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: out

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: out
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" out/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
