"""Races coverdisc to its first frame against an empty SDL program: xvfb-run start_up.py"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COVERDISC = Path(__file__).resolve().parents[2] / "build/coverdisc"
ROUNDS = 31

EMPTY = """#include <SDL.h>
int main(int, char**) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Renderer* r = SDL_CreateRenderer(SDL_CreateWindow("", 0, 0, 640, 512, 0), -1, 0);
    SDL_RenderClear(r);
    SDL_RenderPresent(r);
    return 1;
}"""

# Preloaded, it ends a program as soon as its first frame is on the screen.
STOPPER = """#include <dlfcn.h>
#include <unistd.h>
extern "C" void SDL_RenderPresent(void* renderer) {
    reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"))(renderer);
    _exit(0);
}"""


def compiled(source: str, output: Path, flags: str) -> str:
    command = f"c++ -O2 -x c++ - -o '{output}' {flags}"
    subprocess.run(command, shell=True, input=source, text=True, check=True)
    return str(output)


def main(folder: Path) -> None:
    runners = {"empty": [compiled(EMPTY, folder / "empty", "$(pkg-config --cflags --libs sdl2)")]}
    runners["launcher"] = [str(COVERDISC), "--scale", "2"]
    for name in ("world", "lighthouse", "dungeon"):
        runners[name] = [str(COVERDISC), name, "--scale", "2"]
    environment = os.environ | {
        "LD_PRELOAD": compiled(STOPPER, folder / "stop.so", "-shared -fPIC -ldl"),
        "XDG_DATA_HOME": str(folder),
        "XDG_CONFIG_HOME": str(folder),
    }

    times: dict[str, list[float]] = {name: [] for name in runners}
    for _ in range(ROUNDS):
        for name, command in runners.items():
            start = time.perf_counter()
            subprocess.run(command, env=environment, check=True, capture_output=True)
            times[name].append(time.perf_counter() - start)
    for name, taken in times.items():
        median = statistics.median(taken)
        print(f"{name:12}{median * 1000:7.1f} ms {median / statistics.median(times['empty']):6.2f}")


if __name__ == "__main__":
    if "DISPLAY" not in os.environ:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
