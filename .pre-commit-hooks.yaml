# pre-commit names no deleted files, so these always run and ask git for them. One process takes all the names, so that
# a pack is checked once. Without verbose, nobody would see a warning. Without stages, they would also run on commit
# messages and checkouts. The stages have their old names, since pre-commit before 3.2 refuses the new ones.
- id: worldlint
  name: worldlint
  description: Parse, analyse and probe the Minecraft worldgen packs that a commit touches.
  entry: worldlint check --changed
  language: script
  stages: [commit, merge-commit, push, manual]
  always_run: true
  require_serial: true
  verbose: true

- id: worldlint-static
  name: worldlint (static)
  description: Parse and analyse the Minecraft worldgen packs that a commit touches, without generating chunks.
  entry: worldlint check --changed --no-probe
  language: script
  stages: [commit, merge-commit, push, manual]
  always_run: true
  require_serial: true
  verbose: true
