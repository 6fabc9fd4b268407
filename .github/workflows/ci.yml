# The checks that need no browser, on each system and at both ends of the versions of Node that the
# project supports. .ci/run has them all.
name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: ['20.19.0', latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      # There is no install step, because the first command must do that by itself.
      - run: npm test
      - run: npm run test:slow
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run build

      - run: npm run check
      - run: npm run course ../class/student
      - run: npm run hint 1
        working-directory: ../class/student
      - run: npm run reset 1
        working-directory: ../class/student
      - run: npm run grade ../class

      - run: node tools/create/bin.js ../game platformer
      - run: npm test
        working-directory: ../game
      - run: npm run zip
        working-directory: ../game
