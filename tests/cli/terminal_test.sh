#!/usr/bin/env bash
# AdVent at a real terminal: bold names, a status line and Tab, but none of them if it is dumb.
set -euo pipefail
command -v zsh >/dev/null || exit 77
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export HOME=$scratch XDG_DATA_HOME=$scratch

# Each line is typed only once its prompt has come, as a person's would be.
cat >"$scratch/play.zsh" <<'END'
zmodload zsh/zpty
zpty -e game "$COVERDISC" primer --terminal --seed 1
for line in $'nor\t' $'x samp\t' quit; do
    zpty -r game text $'*\n> *'
    print -r -- "$text"
    zpty -w game "$line"
done
END

TERM=xterm timeout 60 zsh "$scratch/play.zsh" >"$scratch/styled"
grep -qF $'\e[1mThe Hall\e[0m' "$scratch/styled"
grep -q $'\e\\[7m The Hall  *Score 0   Health 200/200 ' "$scratch/styled"
grep -q 'cross-stitch' "$scratch/styled"

TERM=dumb timeout 60 zsh "$scratch/play.zsh" >"$scratch/dumb"
echo n | TERM=xterm "$COVERDISC" primer --terminal >"$scratch/piped"
for plain in dumb piped; do
    grep -q '^The Hall' "$scratch/$plain"
    if grep -q $'\e' "$scratch/$plain"; then
        exit 1
    fi
done
