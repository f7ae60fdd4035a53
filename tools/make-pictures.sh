#!/usr/bin/env bash
# Makes the manual's pictures again, by playing scripts. Needs ImageMagick and Chromium.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
replays=$root/tests/replays images=$root/docs/images
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch

"$root/run" --version >/dev/null
play() { "$root/build/coverdisc" "$@" --headless --script -; }
enlarge() { convert "$1" -sample "${3:-200%}" -strip -define png:exclude-chunk=time "$images/$2"; }

play world --seed 5 <"$replays/risk/world-by-mouse.script"
play lighthouse --seed 2 <"$replays/advent/lighthouse.script"
play dungeon --seed 1 <"$replays/mapmaker/mac.script"
play <"$replays/launcher/launcher.script"
printf '%s\n' 'key Return' 'key Tab' 'key Tab' 'key l' 'shot editor.png' | play edit world
printf '%s\n' 'key Return' 'key Up' 'shot workshop.png' | play edit lighthouse
mkdir Adventures && cp -r "$root"/roms-free/adventures/* Adventures
cp "$root/LICENSE" Adventures/Licence && cp "$root/NOTICE" 'Adventures/Read Me'
"$root/build/coverdisc" convert Adventures Adventures.dsk >/dev/null
printf '%s\n' 'key p' 'key Ctrl+L' 'drag 200 55 210 172' 'key Tab' 'shot finder.png' |
    play Adventures.dsk
printf '%s\n' 'type n' 'type save On the steps' 'key Ctrl+M' 'drag 45 8 60 92' 'wait 12' \
    'shot save.png' | play lighthouse --seed 1

convert -background none finder.png -size 16x342 xc:none save.png \
    +append -strip -define png:exclude-chunk=time "$images/mac.png"
convert -background none \( world-by-mouse-battle.png -sample 300% \) \( -size 16x768 xc:none \) \
    \( lighthouse-map.png -size 512x84 xc:none mac-close.png -append \) \
    +append -strip -define png:exclude-chunk=time "$images/programs.png"
enlarge launcher-opening.png launcher.png 200%x400%
enlarge launcher-filer.png filer.png 200%x400%
enlarge editor.png editor.png
enlarge workshop.png workshop.png

"$root/tools/build-page.sh"
"$root/build/coverdisc" publish "$root/roms-free" -o site --title 'A cover disc'
"$root/build/coverdisc" dungeon --preset crypt --stock --seed 5 -o site/dungeon.html
node "$root/tools/photograph-pages.js" site "$images"
convert "$images/dungeon-page.png" -colorspace Gray -depth 4 -strip "$images/dungeon-page.png"
