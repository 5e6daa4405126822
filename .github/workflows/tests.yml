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
    steps:
      - uses: actions/checkout@v5
      - name: Keep the tools that the scripts install
        uses: actions/cache@v4
        with:
          path: ~/.cache/connect-four
          key: test-tools-${{ hashFiles('scripts/lib/*.sh', 'Cargo.lock') }}
          restore-keys: test-tools-
      - run: .ci/run
