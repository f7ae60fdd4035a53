#!/usr/bin/env python3
"""Races `coverdisc extract` against unar and unzip, and opens one map on a full CD-ROM.

Needs the packages that tests/run installs, and unzip, strace and time.
"""

import os
import random
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import mac_archives

ROOT = Path(__file__).resolve().parent.parent.parent
COVERDISC = os.environ.get("COVERDISC", str(ROOT / "build/coverdisc"))
COPIES = 400
RUNS = 7


def shell(command: str) -> None:
    subprocess.run(command, shell=True, check=True, capture_output=True)


def make_archives() -> list[str]:
    words = re.findall(r"[A-Za-z,.]+", (ROOT / "docs/mapmaker.md").read_text("utf-8"))
    text = " ".join(random.Random(1).choices(words, k=15_000)).encode()[:50_000]
    Path("files").mkdir()
    for n in range(COPIES):
        Path(f"files/{n:04}").write_bytes(text)
    Path("whole").write_bytes(text * COPIES)
    made = {
        "lzh.cpt": mac_archives.compact_pro(text, COPIES),
        "lzw.sit": mac_archives.stuffit(text, COPIES, 2),
        "huffman.sit": mac_archives.stuffit(text, COPIES, 3),
        "whole.bin": mac_archives.mac_binary(text * COPIES),
        "whole.as": mac_archives.apple_single(text * COPIES),
    }
    for name, contents in made.items():
        Path(name).write_bytes(contents)
    shell("zip -qr deflated.zip files && zip -qr0 stored.zip files && gzip -k whole")
    shell("genisoimage -J -o files.iso files")
    # unar knows only the usual banner.
    shell("binhex whole.bin | sed '1s/;.*/ with BinHex 4.0)/' >whole.hqx")
    # unar 1.10.1 crashes on an ARC archive of many members.
    shell("head -c 4000000 whole >part && arc a part.arc part")
    return ["deflated.zip", "stored.zip", "whole.gz", "files.iso", "part.arc", "whole.hqx", *made]


def seconds_for(command: list[str]) -> float:
    shutil.rmtree("out", ignore_errors=True)
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def race(name: str, peer: list[str]) -> None:
    pairs = [
        (seconds_for([COVERDISC, "extract", name, "-o", "out"]), seconds_for(peer))
        for _ in range(RUNS)
    ]
    ours, theirs = (statistics.median(times) for times in zip(*pairs))
    print(f"{name:14}{ours * 1000:6.0f} ms, {theirs / ours:4.1f} times as fast as {peer[0]}")


def open_one_map() -> None:
    for n in range(10_000):
        path = Path(f"disc/{n // 100}/{n}")
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            file.truncate(65_000)
    shutil.copytree(ROOT / "roms-free/maps/!World", "disc/50/!World")
    for kind in ("-J", "-J -hfs"):
        shell(f"genisoimage {kind} -o disc.iso disc")
        play = f"{COVERDISC} play 'disc.iso/50/!World' --players easy,easy --headless"
        shell(f"/usr/bin/time -f %M -o memory {play}; strace -P disc.iso -e read -o reads {play}")
        read = sum(int(n) for n in re.findall(r"= (\d+)$", Path("reads").read_text(), re.M))
        print(
            f"genisoimage {kind}: read {read / 1e3:.0f} kB of "
            f"{Path('disc.iso').stat().st_size / 1e6:.0f} MB, "
            f"in {int(Path('memory').read_text()) / 1e3:.0f} MB of memory"
        )


def main() -> None:
    for name in make_archives():
        race(name, ["unar", "-q", "-D", "-k", "hidden", "-o", "out", name])
        if name.endswith(".zip"):
            race(name, ["unzip", "-q", "-d", "out", name])
    open_one_map()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        main()
