#!/usr/bin/env bash
# Times listing and searching 5,000 finished games, with one unfinished game behind them all.
# Usage: many_saves.sh [COVERDISC]. Needs GNU time.
set -euo pipefail
coverdisc=$(realpath "${1:-$(dirname "$0")/../../build/coverdisc}")
XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
trap 'rm -rf "$XDG_DATA_HOME"' EXIT
saves=$XDG_DATA_HOME/coverdisc/risk/world

save_game() {
    printf '%s\n' 'wait 10000000' 'key Escape' 'key Ctrl+S' |
        "$coverdisc" world --players "$1" --seed 1 --headless --script -
    mv "$saves/Saved game.json" "$saves/$2.json"
}
save_game human,easy Autosave
touch --date yesterday "$saves/Autosave.json"
save_game normal,normal,normal,normal 'Autosave 2'
for number in {3..5001}; do
    cp "$saves/Autosave 2.json" "$saves/Autosave $number.json"
done

# measure NAME SCRIPT ARGUMENT...
measure() {
    echo "$2" | command time --format "$1: %e s, %M kB" "$coverdisc" "${@:3}" --headless --script -
}
measure 'Save as' 'key F3' world --players human,easy
measure '--continue' '' world --continue
measure 'The launcher' ''
