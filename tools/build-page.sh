#!/usr/bin/env bash
# Builds the browser page into build-page/site, getting whatever that needs. Arguments go to CMake.
set -euo pipefail
# shellcheck source=tools/page-setup.sh
source "$(dirname "$0")/page-setup.sh"
cd "$root"
exec >&2

sources=${COVERDISC_LIBRARY_SOURCES:-$downloads/library-sources}

# The C libraries must be compiled for WebAssembly too. The source packages of the system's own
# release are signed, and a package list of our own means that getting them needs no root.
get_library_sources() {
    compgen -G "$sources/libdeflate*" >/dev/null && return
    has_apt || give_up "Please unpack the sources of zlib, libdeflate, libpng, utf8proc and fmt in $sources."
    install_packages dpkg-dev
    echo "Getting the sources of zlib, libdeflate, libpng, utf8proc and fmt."
    local work=$sources.part packages=(zlib1g-dev libdeflate-dev libpng-dev libutf8proc-dev libfmt-dev)
    rm -rf "$work"
    mkdir -p "$work"/apt/lists/partial
    apt-cache madison "${packages[@]}" | awk -F ' [|] ' '/Packages$/ {
        split($3, place, " "); component = suite = place[2]
        sub(".*/", "", component); sub("/[^/]*$", "", suite)
        if (suite !~ /-/) print "deb-src", place[1], suite, component }' | sort -u >"$work/apt/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt" -o "APT::Sandbox::User=$(id -un)")
    ("${apt[@]}" update && cd "$work" && "${apt[@]}" source "${packages[@]}") </dev/null >/dev/null ||
        give_up "apt could not get them. If its package lists are old, run apt-get update."
    rm -rf "$work/apt"
    mkdir -p "$sources"
    cp -rn "$work"/. "$sources"
    rm -rf "$work"
}

install_packages "${program_packages[@]}" libdeflate-tools
use_emscripten
get_library_sources
command -v npm >/dev/null || give_up "Please install Node.js 20 or later, with npm."
if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    npm ci --silent --ignore-scripts --no-audit --no-fund
fi
if [[ ! -e build-page/build.ninja ]]; then
    echo "Building the page. The first time takes a few minutes."
fi
if [[ ! -e build-page/build.ninja ]] || (($# > 0)); then
    # Emscripten's CMake looks only in its own folders, so it is told where the headers are.
    headers=$(pkg-config --variable=includedir fmt)
    emcmake cmake -B build-page -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel \
        "-DCOVERDISC_LIBRARY_SOURCES=$sources" "-DCOVERDISC_SYSTEM_HEADERS=$headers" "$@" \
        >build-page.log 2>&1 || give_up "$(<build-page.log)"
    rm build-page.log
fi
build build-page
