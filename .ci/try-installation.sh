#!/usr/bin/env bash
# Uses an installed coverdisc from an empty folder, as a player and as a programmer would:
# [CXX=COMPILER] try-installation.sh PREFIX
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
prefix=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "The installation in $prefix failed at line $LINENO of $0" >&2' ERR
cd "$scratch"
export PATH=$prefix/bin:$PATH XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch

# Both games, to their ends.
[[ $(command -v coverdisc) -ef $prefix/bin/coverdisc ]]
printf '%s\n' 'wait 10000000' 'state end.json' |
    coverdisc usa --players normal,easy --seed 1 --headless --script -
grep --quiet '"phase":"over"' end.json
coverdisc lighthouse --seed 1 --headless --script "$root/tests/replays/advent/lighthouse.script"
grep --quiet '"won":true' lighthouse-end.json

share=$prefix/share
desktop-file-validate "$share/applications/coverdisc.desktop"
[[ -s $share/icons/hicolor/scalable/apps/coverdisc.svg ]]
groff -man -ww -Tutf8 -P-cbou "$share/man/man6/coverdisc.6" >man.txt 2>warnings.txt
[[ ! -s warnings.txt ]]
grep --quiet -- '--corridor-chance N' man.txt
cmp "$share/bash-completion/completions/coverdisc" <(coverdisc reference bash)
cmp "$share/zsh/vendor-completions/_coverdisc" <(coverdisc reference zsh)
cmp "$share/fish/vendor_completions.d/coverdisc.fish" <(coverdisc reference fish)

# The manual's own example, built both ways that it gives.
block() {
    awk -v start="\`\`\`$1" '$0 == start { on = 1; next } on && /^```/ { exit } on' \
        "$root/docs/libraries.md"
}
block cpp >main.cpp
block cmake >CMakeLists.txt
cmake -S . -B build -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build build >/dev/null
PKG_CONFIG_PATH=$(dirname "$(find "$prefix"/lib* -name coverdisc-formats.pc)")
export PKG_CONFIG_PATH
bash -ec "$(block sh | sed "s|^[cg]++|${CXX:-&}|")"
coverdisc dungeon --size 60x40 --seed 1 -o dungeon.txt
tr -cd '#' <dungeon.txt | wc -c >walls
for program in build/cave ./cave; do
    "$program" >cave.png
    [[ $(identify -format %wx%h cave.png) == 60x40 ]]
    convert cave.png -depth 8 txt: | grep --count '#000000' | cmp - walls
done

# No installed header needs one that is not.
find "$prefix/include/coverdisc" -name '*.hpp' -printf '#include "%P"\n' |
    clang++ -std=c++20 -fsyntax-only -I "$prefix/include/coverdisc" -x c++ -
echo "The installation in $prefix works."
