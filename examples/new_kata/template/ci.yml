name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # {{step_switch}}
  STEP: 0
  # {{kit_url}}
  KATA_GAMES: {{url}}

jobs:
  tests:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: {{setup}}
      - run: {{first_run}}
      - if: env.STEP != '0'
        run: cargo install --git "${KATA_GAMES:?}" kata-tools --bin check_kata
      - if: env.STEP != '0'
        run: {{gate}}
