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

  macos:
    runs-on: macos-15
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: deno task judge doctor
      - name: Test the runner
        run: >-
          deno test -A --no-check --config tests/deno.json
          tests/portable_test.ts tests/time_outs_test.ts tests/output_test.ts
      - name: Verify some katas
        run: deno task judge verify --shard 1/8
