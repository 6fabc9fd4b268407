# Publishes the game to GitHub Pages at each push to the default branch.
# Switch it on once, under Settings > Pages > Source: GitHub Actions.
# Two Actions variables are optional: PAGES_SCRIPT names another script that builds into dist, and
# PAGES_BRANCH another branch to build.
name: Publish

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.repository.has_pages && github.ref_name == github.event.repository.default_branch)
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ vars.PAGES_BRANCH }}
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # With no program to run, the launcher only installs.
      - run: node tools/run.js
      - run: npm run $SCRIPT
        env:
          SCRIPT: ${{ vars.PAGES_SCRIPT || 'build' }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
