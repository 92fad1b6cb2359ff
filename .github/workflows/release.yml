name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  zip:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: ./dev zip && gh release upload "$GITHUB_REF_NAME" dist/companion.zip
        env:
          GH_TOKEN: ${{ github.token }}
