name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # The version is fixed because warnings fail the run, and each new clippy has new ones.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - name: Keep the tools that the scripts install
        uses: actions/cache@v4
        with:
          path: ~/.cache/connect-four
          key: test-tools-${{ hashFiles('scripts/lib/*.sh', 'Cargo.lock') }}
          restore-keys: test-tools-
      - run: .ci/run
