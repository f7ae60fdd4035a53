#!/usr/bin/env bash
# However a run is ended, the game is saved; and a run that could not write says so by its status.
set -euo pipefail

if ! command -v Xvfb >/dev/null; then
    echo "Skipped, for want of Xvfb"
    exit 77
fi

scratch=$(mktemp -d)
cd "$scratch"
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config SDL_VIDEODRIVER=dummy
export ASAN_OPTIONS=detect_leaks=0
trap 'kill "${game:-}" "${server:-}" 2>/dev/null || true; rm -rf "$scratch"' EXIT
trap 'echo "Failed at line $LINENO"' ERR

await() {
    timeout 60 bash -c "until $1; do sleep 0.05; done"
}

# One unit is placed, which ends no turn, and so only a closing save can hold it.
start_risk() {
    rm -rf data ready
    printf '%s\n' 'key Tab' 'key Return' 'state ready' "$@" >script
    "$COVERDISC" usa --players human,human --seed 1 --script script &
    game=$!
    await 'test -s ready'
}

expect_status() {
    local status=0
    wait "$game" || status=$?
    ((status == $1))
}

expect_saved() {
    echo 'state resumed' | "$COVERDISC" "$1" --continue --headless --script -
    grep --quiet "$2" resumed
}
placed() { grep --only-matching '"territories".*"to_place":[0-9]*' ready | tr '[]' '..'; }

start_risk
kill -HUP "$game"
expect_status 0
expect_saved usa "$(placed)"

start_risk 'shot no/such/folder.png'
expect_status 1
expect_saved usa "$(placed)"

Xvfb -displayfd 3 3>display 2>/dev/null &
server=$!
await 'test -s display'
DISPLAY=:$(<display) SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 \
    start_risk
kill "$server"
expect_status 1
expect_saved usa "$(placed)"

# From a pipe, an adventure is saved only on closing.
echo 'state start' | "$COVERDISC" primer --headless --script -
printf '%s\n' 'type n' 'state north' | "$COVERDISC" primer --headless --script -
north=$(grep --only-matching '"at":[^]]*' north | tr '[' '.')
if grep --quiet "$north" start; then exit 1; fi
mkfifo commands
for signal in HUP TERM; do
    rm -rf data said
    "$COVERDISC" primer --terminal <commands >said &
    game=$!
    exec 4>commands
    echo n >&4
    await 'sed "1,/^> n/d" said | grep --quiet "^>"'
    kill "-$signal" "$game"
    expect_status 0
    exec 4>&-
    expect_saved primer "$north"
done

rm -rf data
{ echo n && yes look; } | "$COVERDISC" primer --terminal | sed '/^> look/q' >/dev/null || true
expect_saved primer "$north"

# Nor does output that nobody is reading keep it from closing.
rm -rf data
mkfifo unread
exec 5<>unread
"$COVERDISC" primer --terminal < <(echo n && yes look) >unread &
game=$!
grep --quiet '^> look' <&5
kill -TERM "$game"
expect_status 0
expect_saved primer "$north"

if echo n | "$COVERDISC" primer --terminal >/dev/full; then exit 1; fi
touch in-the-way
if printf 'key Ctrl+E\ntype in-the-way/It.png\n' | "$COVERDISC" dungeon --headless --script -
then exit 1; fi

# A recording replaces nothing unasked, and least of all the script that is being played.
echo 'type n' >take
if "$COVERDISC" primer --headless --script take --record take; then exit 1; fi
if "$COVERDISC" no-such-map --headless --record take --force; then exit 1; fi
test "$(<take)" = 'type n'
"$COVERDISC" primer --headless --script take --record take --force
grep --quiet '^key Return' take

# A relative XDG_DATA_HOME is ignored, and the folders that are made are private.
echo 'type save' | HOME=$scratch/home XDG_DATA_HOME=relative "$COVERDISC" primer --headless --script -
test ! -e relative
test "$(stat --format %a home/.local/share/coverdisc/advent/primer)" = 700
