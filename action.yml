name: worldlint
description: Check Minecraft worldgen data packs, with annotations and a job summary.

inputs:
  packs:
    description: The packs, one a line. Folders and zips form one stack, bottom first. By default, all of the repository.
    default: ''
  dependencies:
    description: Packs to stack below, one a line.
    default: ''
  config:
    description: The settings, in place of the worldlint.toml found upward from each pack.
    default: ''
  game-data:
    description: The game's client jar, its server jar, or a folder that holds data/. By default it is downloaded if needed.
    default: ''
  fail-on:
    description: error or warning. By default, as the settings say.
    default: ''
  probe:
    description: false generates no chunks.
    default: 'true'
  against:
    description: A git ref, a pack or vanilla. The summary then says how the terrain differs from it.
    default: ''

runs:
  using: composite
  steps:
    - name: Restore the game's data and the built tool
      id: restore
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/worldlint/kept
        key: worldlint-${{ runner.os }}
        restore-keys: worldlint-${{ runner.os }}-

    # Inputs reach the script as variables, so that none is ever read as shell code.
    - name: Check
      id: check
      shell: bash
      env:
        INPUT_PACKS: ${{ inputs.packs }}
        INPUT_DEPENDENCIES: ${{ inputs.dependencies }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_GAME_DATA: ${{ inputs.game-data }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_PROBE: ${{ inputs.probe }}
        INPUT_AGAINST: ${{ inputs.against }}
      run: bash "$GITHUB_ACTION_PATH/action.sh"

    # Also after findings, so that the run with the fix need not download again.
    - name: Save the game's data and the built tool
      if: ${{ !cancelled() && steps.check.outputs.kept && steps.restore.outputs.cache-matched-key != format('worldlint-{0}-{1}', runner.os, steps.check.outputs.kept) }}
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/worldlint/kept
        key: worldlint-${{ runner.os }}-${{ steps.check.outputs.kept }}
