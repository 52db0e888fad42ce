# Proves the course and publishes it on GitHub Pages. README.md has the two settings that it needs.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/configure-pages@v5
        id: pages

      # Compiling Outflank takes minutes, so it is kept. Change the key to move to a newer one.
      - uses: actions/cache@v4
        id: installed
        with:
          path: ~/.cargo/bin/outflank
          key: outflank-%VERSION%-${{ runner.os }}
      - name: Install Outflank
        if: steps.installed.outputs.cache-hit != 'true'
        env:
          OUTFLANK_GIT: ${{ vars.OUTFLANK_GIT }}
        run: |
          : "${OUTFLANK_GIT:?set this repository variable to the address of the Outflank repository}"
          rustup target add wasm32-unknown-unknown
          cargo install --locked --git "$OUTFLANK_GIT" outflank

      - name: Prove and build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: outflank build --base-url "$BASE_URL"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/deploy-pages@v4
        id: deploy
