name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container: debian:bookworm
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install --yes git ca-certificates
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # The test of the upgrade takes the first release from the history.
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
