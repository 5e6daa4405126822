# Publishes the static page whenever the tests pass on main, or when it is started by hand.
# See docs/hosting.md.
name: Pages

on:
  workflow_run:
    workflows: [Tests]
    types: [completed]
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    # The event is checked because a pull request from a fork may also come from a branch called main.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push')
    runs-on: ubuntu-24.04
    # Builds take turns, so that a slow build cannot be published over a later one.
    concurrency: pages-build
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha || github.sha }}
      - name: Keep the tools that the scripts install
        uses: actions/cache@v4
        with:
          path: ~/.cache/connect-four
          key: page-tools-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock') }}
          restore-keys: page-tools-
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-24.04
    concurrency: pages-publish
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
