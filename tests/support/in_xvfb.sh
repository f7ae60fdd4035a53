# shellcheck shell=bash
# Sourced by a test, with the tools that it needs: runs it on a display of its own, in $scratch.

for tool in xvfb-run "$@"; do
    command -v "$tool" >/dev/null || { echo "Skipped, for want of $tool"; exit 77; }
done
if [[ ! -v IN_XVFB ]]; then
    # Left to itself, the server restarts when a window closes, and turns the next one away.
    IN_XVFB=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24 -noreset' "$0"
fi

scratch=$(mktemp -d)
cd "$scratch" || exit
export XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch
export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
# Xlib and D-Bus keep memory to the end, and are unloaded before it can be traced to them.
export ASAN_OPTIONS=detect_leaks=0
