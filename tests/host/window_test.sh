#!/usr/bin/env bash
# The real window, on a display of its own: sharp scaling, resizing, the mouse, and saving on close.
set -euo pipefail

for tool in xvfb-run xdotool import compare; do
    command -v "$tool" >/dev/null || { echo "Skipped, for want of $tool"; exit 77; }
done
if [[ ${1:-} != --inside ]]; then
    # Left to itself, the server restarts when a window closes, and turns the next one away.
    exec xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24 -noreset' "$0" --inside
fi

scratch=$(mktemp -d)
cd "$scratch"
export XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch
export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
# Xlib and D-Bus keep memory to the end, and are unloaded before it can be traced to them.
export ASAN_OPTIONS=detect_leaks=0
game=("$COVERDISC" world --players 'human,human' --seed 1)

"${game[@]}" --scale 2 --record take &
pid=$!
trap 'kill "$pid" 2>/dev/null || true; rm -rf "$scratch"' EXIT

eventually() {
    for _ in {1..150}; do
        "$@" && return
        sleep 0.2
    done
    echo "Never came true: $*" >&2
    return 1
}

# window_shows SCALE SIZE: it is what the recording so far gives, enlarged and centred on black.
window_shows() {
    { cat take; echo 'shot expected.png'; echo 'state expected.json'; } >check
    "${game[@]}" --headless --script check
    convert expected.png -sample "${1}00%" -background black -gravity center -extent "$2" large.png
    import -window "$window" actual.png
    compare -metric AE large.png actual.png null: 2>/dev/null
}

window=$(eventually xdotool search --onlyvisible --name '!Risk: World')
eventually window_shows 2 640x512

xdotool windowmove "$window" 0 0 windowsize "$window" 1000 800 windowfocus "$window"
eventually window_shows 3 1000x800

# The button that spreads the units is at 160,246 on the screen, which starts at 20,16.
xdotool mousemove --window "$window" 500 754 click 1 key Tab key Return key F12
eventually test -e coverdisc/output/Screenshot.png
grep --quiet --line-regexp 'move 160 246' take
eventually window_shows 3 1000x800
compare -metric AE expected.png coverdisc/output/Screenshot.png null: 2>/dev/null
grep --quiet '"player":1' expected.json

kill -TERM "$pid"
wait "$pid"
echo 'state resumed.json' | "$COVERDISC" world --continue --headless --script -
cmp <(grep -o '"territories":[^]]*' expected.json) <(grep -o '"territories":[^]]*' resumed.json)

# AdVent: copying to the real clipboard and pasting back, and its own close box.
game=("$COVERDISC" primer --seed 1)
"${game[@]}" --scale 1 --record take --force &
pid=$!
window=$(eventually xdotool search --onlyvisible --name 'AdVent: Primer')
copies_and_pastes() {
    xdotool windowfocus "$window" mousemove --window "$window" 206 57 mousedown 1 \
        mousemove --window "$window" 266 57 mouseup 1 key ctrl+c key ctrl+v
    grep --quiet --line-regexp 'paste THE PRIMER' take
}
eventually copies_and_pastes
xdotool mousemove --window "$window" 16 31 click 1
wait "$pid"

# MapMaker, in both styles, dragging its first slider.
for style in mac acorn; do
    game=("$COVERDISC" dungeon --seed 1 --style "$style")
    "${game[@]}" --scale 1 --record take --force &
    pid=$!
    window=$(eventually xdotool search --onlyvisible --name MapMaker)
    size=512x342 y=62
    [[ $style == mac ]] || size=320x256 y=182
    xdotool windowfocus "$window" mousemove --window "$window" 120 "$y" mousedown 1 \
        mousemove --window "$window" 135 "$y" mouseup 1
    eventually grep --quiet --line-regexp up take
    eventually window_shows 1 "$size"
    grep --quiet --invert-match '"width":80,' expected.json
    kill -TERM "$pid"
    wait "$pid"
done

# The launcher: its window follows each program's screen, and the scale is remembered.
window_is() {
    [[ $(xdotool getwindowname "$window") == "$1"* ]] &&
        xdotool getwindowgeometry "$window" | grep --quiet "Geometry: $2"
}
# At first there is room to enlarge a map three times. Settings then asks for 1:1.
for map_size in 960x768 320x256; do
    "$COVERDISC" &
    pid=$!
    window=$(eventually xdotool search --onlyvisible --name '^coverdisc$')
    eventually window_is coverdisc 640x512
    xdotool windowfocus "$window" key Return
    eventually window_is '!Risk: World' "$map_size"
    xdotool key ctrl+q
    eventually window_is coverdisc 640x512
    [[ $map_size == 320x256 ]] || xdotool key F2 Right Return
    xdotool key p Return
    eventually window_is 'AdVent: Primer' 512x342
    xdotool key ctrl+q
    eventually window_is coverdisc 640x512
    # The icon bar's Menu, and then its last item.
    xdotool mousemove --window "$window" 610 480 click 1 mousemove --window "$window" 560 430 click 1
    wait "$pid"
done

# The monitor's setting holds for a program that is started from the command line.
echo '{"monitor": "true-shape", "scale": 2}' >"$XDG_CONFIG_HOME/coverdisc/launcher.json"
"$COVERDISC" world &
pid=$!
window=$(eventually xdotool search --onlyvisible --name '^!Risk')
eventually window_is '!Risk' 640x480
xdotool windowfocus "$window" key ctrl+q
wait "$pid"
