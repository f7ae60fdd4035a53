#!/usr/bin/env bash
# Makes the README's picture from the screens that the replay test keeps. Needs ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."
screens=tests/replays

mkdir -p docs/images
convert -background none \
    \( "$screens/risk/world-by-mouse-battle.png" -sample 300% \) \
    \( -size 16x768 xc:none \) \
    \( "$screens/advent/lighthouse-map.png" -size 512x84 xc:none "$screens/mapmaker/mac-close.png" -append \) \
    +append -strip docs/images/programs.png
