# Publishes the browser edition. In the repository's settings, under Pages, choose GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: make site
        env:
          UNDERHALL_BROKER: ${{ vars.UNDERHALL_BROKER }}
          UNDERHALL_STUN: ${{ vars.UNDERHALL_STUN }}
          UNDERHALL_TURN: ${{ vars.UNDERHALL_TURN }}
          UNDERHALL_TURN_USER: ${{ vars.UNDERHALL_TURN_USER }}
          UNDERHALL_TURN_PASSWORD: ${{ vars.UNDERHALL_TURN_PASSWORD }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
