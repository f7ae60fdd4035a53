#!/usr/bin/env bash
# The share of a core that a window uses while it waits: idle.sh [COVERDISC-ARGUMENTS]. Linux only.
set -euo pipefail
if [[ ${1:-} != --inside ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' "$0" --inside "$@"
fi
shift

XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
"$(dirname "$0")/../../build/coverdisc" "$@" &
pid=$!
trap 'kill "$pid"; wait "$pid"; rm -rf "$XDG_DATA_HOME"' EXIT

ticks() { awk '{ print $14 + $15 }' "/proc/$pid/stat"; }
seconds=10
sleep 3
before=$(ticks)
sleep "$seconds"
awk -v used=$(($(ticks) - before)) -v of=$((seconds * $(getconf CLK_TCK))) \
    'BEGIN { printf "%.1f%% of a core\n", 100 * used / of }'
