#!/usr/bin/env bash
# Real keyboard layouts in a real window: what X11 and SDL send, seen through a recording.
set -euo pipefail

for tool in xvfb-run xdotool setxkbmap; do
    command -v "$tool" >/dev/null || { echo "Skipped, for want of $tool"; exit 77; }
done
if [[ ${1:-} != --inside ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24 -noreset' "$0" --inside
fi

scratch=$(mktemp -d)
cd "$scratch"
export XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch
export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
# Xlib and D-Bus keep memory to the end, and are unloaded before it can be traced to them.
export ASAN_OPTIONS=detect_leaks=0
trap 'kill "${pid:-}" 2>/dev/null || true; rm -rf "$scratch"' EXIT

# X11's key codes, named as on a US keyboard.
ctrl=37 alt=64 alt_gr=108 super=133 return=36 keypad_8=80 one=10 two=11 zero=19 q=24 w=25 u=30 z=52

# keys_give LAYOUT EXPECTED KEYS...: the launcher is sent KEYS, and then Ctrl+Q to end it.
keys_give() {
    local layout=$1 expected=$2 window quit=$q
    shift 2
    [[ $layout != fr ]] || quit=38
    setxkbmap "$layout"
    "$COVERDISC" --record "$layout" &
    pid=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^coverdisc$')
    xdotool windowfocus --sync "$window" key "$@" "$ctrl+$quit"
    timeout 60 tail --pid="$pid" --sleep-interval=0.1 --follow /dev/null
    diff <(echo "$expected Ctrl+Q") <(sed -n 's/^key //p' "$layout" | paste -s -d ' ')
}

keys_give ru 'Ctrl+Z г/u' $ctrl+$z $u
keys_give gr 'Ctrl+Z ;/q' $ctrl+$z $q
keys_give fr 'Ctrl+Z &/1 é/2 @' $ctrl+$w $one $two $alt_gr+$zero
keys_give us 'Ctrl+1 Ctrl+Z Up F11' $ctrl+$one $super+$z $keypad_8 $alt+$return
grep --quiet --recursive '"full_screen": *"on"' coverdisc
