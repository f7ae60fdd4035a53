#!/usr/bin/env bash
# How often `hard` wins against the `hard` of version 0.1.0, which is built from git's history.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
release=97da02b
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

git -C "$root" archive $release src formats palettes | tar -x -C "$scratch"
find "$scratch"/src/risk/{rules,players} "$root/tools/release-match/released_game.cpp" -name '*.cpp' |
    (cd "$scratch" && xargs -P "$(nproc)" -n 1 c++ -std=c++20 -O2 -ffp-contract=off \
        -ffunction-sections -Dcoverdisc=released -I. -Isrc -c)
cmake --build "$root/build" --target release_match coverdisc >/dev/null
mapfile -t today < <(find "$root/build" -name 'libcoverdisc_*.a' -o -name '*.o' -path '*release_match*')
read -ra libraries < <(pkg-config --libs fmt libpng zlib libdeflate libutf8proc nettle libedit)
c++ -o "$scratch/match" "$scratch"/*.o -Wl,--gc-sections,--start-group "${today[@]}" \
    -Wl,--end-group "${libraries[@]}"

for players in ${PLAYERS:-4 2}; do
    for map in world usa europe; do
        printf "$map %s $players ${GAMES:-300}\n" original board
    done
done | xargs -P "$(nproc)" -L 1 "$scratch/match"
