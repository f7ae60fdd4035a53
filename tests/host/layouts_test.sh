#!/usr/bin/env bash
# Real keyboard layouts in a real window: what X11 and SDL send, seen through a recording.
set -euo pipefail

# shellcheck source=tests/support/in_xvfb.sh
source "$(dirname "$0")/../support/in_xvfb.sh" xdotool setxkbmap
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

# A run that is recorded keeps no settings, so this needs one that is not.
"$COVERDISC" &
pid=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^coverdisc$')
xdotool windowfocus --sync "$window" key alt+Return ctrl+q
timeout 60 tail --pid="$pid" --sleep-interval=0.1 --follow /dev/null
grep --quiet --recursive '"full_screen": *"on"' coverdisc
