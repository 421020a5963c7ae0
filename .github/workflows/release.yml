name: release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - run: mvn --batch-mode --no-transfer-progress verify
      - name: Check that the tag names this version
        run: test -f "linter/target/worldlint-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: archive
          path: |
            linter/target/worldlint-*.tar.gz
            linter/target/worldlint-*.zip

  bundle:
    needs: archive
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    env:
      WORLDLINT_OFFLINE: 1
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/download-artifact@v4
        with:
          name: archive
          path: archive
      - run: .ci/bundle archive/worldlint-*.tar.gz bundle
      - name: Unpack
        run: |
          if [[ $RUNNER_OS == Windows ]]; then unzip -q bundle/*.zip; else tar -xzf bundle/*.tar.gz; fi
          mv "worldlint-${GITHUB_REF_NAME#v}" unpacked
      # Without the bundled runtime, the launchers would fail on this JAVA_HOME.
      - name: Try it
        run: |
          export JAVA_HOME=nowhere
          unpacked/bin/worldlint check samples/highlands
          unpacked/bin/worldlint map samples/highlands --out map.png
          test -s map.png
          status=0
          unpacked/bin/worldlint check samples/broken || status=$?
          test "$status" -eq 1
      - name: Try it from cmd
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          set JAVA_HOME=nowhere
          call unpacked\bin\worldlint.cmd check samples\highlands
      - uses: actions/upload-artifact@v4
        with:
          name: bundle-${{ matrix.os }}
          path: bundle

  extension:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci && npm run package
        working-directory: editors/vscode
      - uses: actions/upload-artifact@v4
        with:
          name: extension
          path: editors/vscode/*.vsix
          if-no-files-found: error

  publish:
    needs: [archive, bundle, extension]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum worldlint-* >SHA256SUMS
      - name: Attach the files to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes 'See CHANGELOG.md.'
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
