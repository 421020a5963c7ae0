#!/usr/bin/env bash
# The one step of action.yml that does work. It exits as the check does.
set -uo pipefail
shopt -s nullglob

tool=$GITHUB_ACTION_PATH/worldlint
built=$GITHUB_ACTION_PATH/target/launcher
export WORLDLINT_CACHE_DIR=$RUNNER_TEMP/worldlint/cache
# What is kept between jobs. Results are not, so that each job reaches its own verdict.
kept=$RUNNER_TEMP/worldlint/kept
summary=$RUNNER_TEMP/worldlint/summary.md
annotations=$RUNNER_TEMP/worldlint/annotations.txt

copy() {
  mkdir -p "$1"
  [[ $# -eq 1 ]] || cp -p -- "${@:2}" "$1"
}

lines_of() {
  sed -e 's/^[[:space:]]*//' -e 's/[[:space:]]*$//' -e '/^$/d' <<<"$1"
}

# With the equals sign and the closing --, no value can be taken for an option.
stack=()
while IFS= read -r line; do stack+=("--with=$line"); done < <(lines_of "$INPUT_DEPENDENCIES")
[[ -z $INPUT_CONFIG ]] || stack+=("--config=$INPUT_CONFIG")
[[ -z $INPUT_GAME_DATA ]] || stack+=("--game-data=$INPUT_GAME_DATA")
[[ -z $INPUT_FAIL_ON ]] || stack+=("--fail-on=$INPUT_FAIL_ON")
stack+=(--)
while IFS= read -r line; do stack+=("$line"); done < <(lines_of "$INPUT_PACKS")

case $INPUT_PROBE in
  true) check=(check) ;;
  false) check=(check --no-probe) ;;
  *) echo '::error title=worldlint::The input probe must be true or false.'; exit 2 ;;
esac

copy "$WORLDLINT_CACHE_DIR/game" "$kept"/game/*.jar
copy "$built" "$kept"/tool/*.jar

# The log gets the text report. The check adds to the summary, which an earlier use of the action may have left.
rm -f "$summary" "$annotations"
GITHUB_STEP_SUMMARY=$summary "$tool" "${check[@]}" --format=github "--output=$annotations" "${stack[@]}"
status=$?

[[ ! -f $annotations ]] || grep -a '^::' "$annotations"
[[ -s $summary ]] || printf "## worldlint: incomplete\n\nNothing could be checked. The job's log says why.\n" >"$summary"

if [[ -n $INPUT_AGAINST ]]; then
  echo >>"$summary"
  "$tool" diff "--against=$INPUT_AGAINST" --exit-zero --format=markdown "${stack[@]}" >>"$summary" || status=2
elif grep -q '^- \*\*[a-z]*\*\* terrain-changed ' "$summary"; then
  echo >>"$summary"
  # The check has given the verdict; this adds the figures.
  "$tool" diff --format=markdown "${stack[@]}" >>"$summary"
fi
cat "$summary" >>"$GITHUB_STEP_SUMMARY"

rm -rf "$kept"
copy "$kept/game" "$WORLDLINT_CACHE_DIR"/game/*.jar
copy "$kept/tool" "$built"/*.jar
# The game's jar is named after its release and the tool's after its sources, so the names are the cache's key.
echo "kept=$(cd "$kept" && printf '%s\n' ./*/* | cksum | cut -d ' ' -f 1)" >>"$GITHUB_OUTPUT"
exit "$status"
