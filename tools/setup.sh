# shellcheck shell=bash
# Installing packages and building, for the other scripts to source.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian's names. Ubuntu's are the same.
program_packages=(g++ cmake ninja-build ccache libsdl2-dev libpng-dev zlib1g-dev libfmt-dev
    libcli11-dev libcurl4-openssl-dev nlohmann-json3-dev libedit-dev libevent-dev libstb-dev libutf8proc-dev nettle-dev
    libdeflate-dev pkg-config)
test_packages=(catch2 librapidcheck-dev libbenchmark-dev brandy imagemagick xvfb xauth xdotool
    x11-apps x11-xkb-utils tiled zip unzip genisoimage hfsutils macutils arc ncompress unar python3
    zsh fish)

# shellcheck disable=SC2034 # Only the scripts that source this use it.
sanitizer_packages=(clang libclang-rt-dev llvm)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

install_packages() {
    has_apt || return 0
    local missing=() package
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "As root, please run: apt-get install ${missing[*]}" >&2
        return 1
    fi
    local apt=(as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    echo "Installing ${missing[*]}" >&2
    "${apt[@]}" update </dev/null >&2 || echo "Going on with the package lists as they are." >&2
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >/dev/null
}

# configure FOLDER [CMAKE-OPTION...]
configure() {
    local folder=$1 generator=() log
    shift
    if [[ ! -e $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    if ! log=$(cmake -S "$root" -B "$folder" ${generator[@]+"${generator[@]}"} "$@" 2>&1); then
        echo "$log" >&2
        has_apt || cat >&2 <<END

Please install your system's equivalents of these Debian packages, and try again.
  To play:  ${program_packages[*]}
  To test:  ${test_packages[*]}
END
        return 1
    fi
}

configure_sanitizers() {
    configure build-sanitize -DCMAKE_CXX_COMPILER=clang++ -DCOVERDISC_SANITIZE=ON \
        -DCOVERDISC_WERROR=ON -DCMAKE_BUILD_TYPE=Debug '-DCMAKE_CXX_FLAGS_DEBUG=-O1 -g1'
}

# build FOLDER [CMAKE-BUILD-OPTION...]
build() {
    cmake --build "$@" --parallel "$(getconf _NPROCESSORS_ONLN)" </dev/null >&2
}
