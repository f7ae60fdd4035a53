#!/usr/bin/env bash
# Each shell, given what `coverdisc reference` prints, offers the right words.
# shellcheck disable=SC2317 # The in_ functions are called by name.
set -euo pipefail

for tool in zsh fish; do
    command -v "$tool" >/dev/null || { echo "Skipped, for want of $tool"; exit 77; }
done
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch
mkdir scripts
touch games.iso
"$COVERDISC" reference bash >scripts/bash
"$COVERDISC" reference zsh >scripts/_coverdisc
"$COVERDISC" reference fish >scripts/fish

cat >scripts/type.zsh <<'END'
# Types a line and Tab at a real shell, which then prints what the line has become.
zmodload zsh/zpty
zpty shell "$@[2,-1]"
zpty -w shell "coverdisc() { echo \"got:\$*:\"; }; $SET_UP; echo rea''dy"
zpty -r shell seen '*ready*'
zpty -w shell "$1"$'\t'
zpty -r shell seen '*got:*:*'
zpty -d shell
seen=${seen##*got:}
print -r -- ${seen%%:*}
END

in_bash() {
    SET_UP='source scripts/bash' timeout 60 zsh scripts/type.zsh "coverdisc $1" bash --norc -i
}
in_zsh() {
    SET_UP="fpath=($scratch/scripts \$fpath); autoload compinit; compinit -u" \
        timeout 60 zsh scripts/type.zsh "coverdisc $1" zsh -f -i
}
in_fish() {
    local start=${1%"${1##* }"}
    fish --no-config -c "source scripts/fish; complete -C 'coverdisc $1'" | cut -f 1 |
        sed "1!d; s|^|$start|"
}

status=0
while IFS='|' read -r typed expected; do
    for shell in bash zsh fish; do
        got=$("in_$shell" "$typed" </dev/null)
        if [[ $got != "$expected" ]]; then
            echo "In $shell, '$typed' became '$got', not '$expected'" >&2
            status=1
        fi
    done
done <<'END'
simu|simulate
lighth|lighthouse
world --conti|world --continue
check gam|check games.iso
dungeon --style ac|dungeon --style acorn
dungeon --corridor-ch|dungeon --corridor-chance
play --script gam|play --script games.iso
reference zs|reference zsh
END
exit "$status"
