# In a handout, checks every exercise at each push. The run's summary lists them, and junit.xml has
# the same. On main it does nothing: it is there so that the Course workflow may publish it.
name: Exercises

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - if: hashFiles('course/starters.json') != ''
        run: npm ci && npm test
      - if: always() && hashFiles('junit.xml') != ''
        uses: actions/upload-artifact@v7
        with:
          name: junit
          path: junit.xml
