# Publishes the solver page. In the repository's settings, the source of Pages must be GitHub Actions.
name: page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: page

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update --no-self-update stable
      - run: .ci/web lint build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: crates/fewest-web/dist
      - id: deploy
        uses: actions/deploy-pages@v5
