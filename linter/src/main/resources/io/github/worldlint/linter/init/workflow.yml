name: worldlint

on: [push, pull_request]

permissions:
  contents: read

jobs:
  worldlint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Get worldlint
        env:
          REPOSITORY: %s
          REVISION: %s
        run: |
          git clone --quiet --no-checkout -- "${REPOSITORY:?Set the Actions variable WORLDLINT_REPOSITORY.}" .worldlint/tool
          git -C .worldlint/tool checkout --quiet "$REVISION" --
      - uses: ./.worldlint/tool
