# Publishes the branches `exercises` and `solutions` from main. docs/course.md has the details.
name: Course

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: write

concurrency: course

jobs:
  publish:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          ref: main
          # Every branch, so that an update goes on top of the exercises already handed out.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - name: Check that main is solved
        run: npm run check
      # It leaves a branch as it is if anybody has committed to it, so no push below loses work.
      - run: npm run course
      - run: git push origin exercises
      - if: vars.HIDE_SOLUTIONS != 'true'
        run: git push --force-with-lease origin solutions
