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
coverdisc lighthouse --seed 2 --headless --script "$root/tests/replays/advent/lighthouse.script"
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

# Every name that the manual promises is in the header that it gives.
include=$prefix/include/coverdisc
grep -E '^\| .[a-z0-9_/]+\.hpp' "$root/docs/libraries.md" | tr -d '`,' >promised.txt
while IFS='| ' read -r _ header rest; do
    read -ra names <<<"${rest%%|*}"
    echo "#include \"$header\"" | tee -a promised.cpp >one.cpp
    printf 'using coverdisc::%s;\n' "${names[@]}" >>one.cpp
    clang++ -std=c++20 -fsyntax-only -I "$include" one.cpp
done <promised.txt

# No header is installed but those, and the ones that they include.
diff <(clang++ -std=c++20 -MM -I "$include" promised.cpp | grep -oE '[^ ]+\.hpp' | sort -u) \
    <(find "$include" -name '*.hpp' | sort)
echo "The installation in $prefix works."
