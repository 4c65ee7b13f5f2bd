name: CI

on:
  push:
    branches: [main]
  # A pull request that only touches katas is covered by pull-request.yml.
  pull_request:
    paths: ["**", "!katas/**", "katas/**/*_test.ts"]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  everything:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: bash .ci/run
