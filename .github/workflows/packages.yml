# Builds a release's packages on each platform, installs and runs them there, and keeps them as artifacts.
# It uploads to no registry.
name: packages

on:
  push:
    tags: ["v*"]
  pull_request:
    paths: [.github/workflows/packages.yml, scripts/packages/**, bindings/node/scripts/**]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x64, runner: ubuntu-24.04 }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm }
          - { platform: macos-x64, runner: macos-15-intel }
          - { platform: macos-arm64, runner: macos-15 }
          - { platform: windows-x64, runner: windows-2025 }
          - { platform: windows-arm64, runner: windows-11-arm }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      # Only TypeScript is needed, and not the tests' Bun and second Node, which install by script.
      - run: npm ci --ignore-scripts
      - run: python scripts/packages/build_packages.py
      - run: python scripts/packages/try_install.py wheel npm command
      - if: matrix.platform == 'linux-x64'
        run: python scripts/packages/try_install.py sdist pip-git npm-git cargo-git crate
      # The sdist and the npm package without native code are the same everywhere, so one platform supplies them.
      - if: matrix.platform != 'linux-x64'
        run: rm dist/python/*.tar.gz dist/npm/turnstore-[0-9]*.tgz
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist
          if-no-files-found: error
