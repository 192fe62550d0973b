# Publishes the site. In the repository's settings, set Pages' source to "GitHub Actions".
# For live play, give the repository a variable TICTACTOE_RELAY with the broker's address.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Build
        env:
          RELAY: ${{ vars.TICTACTOE_RELAY }}
        run: cargo xtask build ${RELAY:+"--relay=$RELAY"}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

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
        uses: actions/deploy-pages@v5
