#!/usr/bin/env bash
# The map editor in a real window: work that was not saved comes back after the window is closed.
set -euo pipefail

if ! command -v xvfb-run >/dev/null || ! command -v xdotool >/dev/null; then
    echo "Skipped, for want of Xvfb and xdotool"
    exit 77
fi
[[ ${1:-} == --inside ]] || exec xvfb-run --auto-servernum --server-args=-noreset "$0" --inside

XDG_DATA_HOME=$(mktemp -d)
cd "$XDG_DATA_HOME"
export XDG_DATA_HOME SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
export ASAN_OPTIONS=detect_leaks=0
trap 'kill "$editor" 2>/dev/null || true; rm -rf "$XDG_DATA_HOME"' EXIT

open_editor() {
    "$COVERDISC" edit Map --scale 1 "$@" 2>said &
    editor=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name 'Map editor: Map')
    xdotool windowfocus --sync "$window"
}

open_editor --record take
xdotool mousemove --window "$window" 50 50 mousedown 1 mousemove --window "$window" 59 50 mouseup 1
timeout 60 bash -c 'until grep --quiet ^up take; do sleep 0.2; done'
kill -TERM "$editor"
wait "$editor"
grep --quiet 'unsaved changes are kept' said
test ! -e Map

open_editor
xdotool key Return ctrl+q Return
wait "$editor"
# A round brush of 69 pixels, 9 high, drawn 9 pixels along.
{ "$COVERDISC" check Map --json || true; } | grep --quiet '"pixels": *150\b'
test -z "$(ls coverdisc/editor/maps)"
