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
        -Dcoverdisc=released -I. -Isrc -c)
ar rcs "$root/build/released.a" "$scratch"/*.o
cmake --build "$root/build" --target release_match >/dev/null

for players in ${PLAYERS:-4 2}; do
    for map in world usa europe; do
        printf "$map %s $players ${GAMES:-300}\n" original board
    done
done | xargs -P "$(nproc)" -L 1 "$root/build/release_match"
