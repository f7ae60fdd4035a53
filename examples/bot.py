#!/usr/bin/env python3
"""A small outside bot for !Risk: it masses one army and attacks when well ahead.

    coverdisc simulate world --players 'exec:python3 examples/bot.py,easy'

docs/bots.md describes the requests and answers.
"""

import json
import sys
from typing import Any

Json = dict[str, Any]


def appeal(request: Json, move: Json) -> float:
    """How good a legal move looks. The highest is played."""

    def territory(number: int) -> Json:
        return dict(request["territories"][number - 1])

    def faces_enemy(number: int) -> bool:
        return any(territory(n)["owner"] != request["you"] for n in territory(number)["neighbours"])

    match move["do"]:
        case "trade":
            return float(1_000_000 + move["value"])
        case "place":
            return float(territory(move["to"])["units"] if faces_enemy(move["to"]) else 0)
        case "attack":
            ours, theirs = territory(move["from"])["units"], territory(move["to"])["units"]
            return float(ours - 1.2 * theirs - 2)
        case "move":
            return 0.5 if faces_enemy(move["to"]) and not faces_enemy(move["from"]) else -1
        case "rest":
            return 1
        case _:
            return 0


def answer(request: Json) -> Json:
    legal = request["legal"]
    choice = max(range(len(legal)), key=lambda index: appeal(request, legal[index]))
    # As many units as may go. An attack has no "max": it rolls on until three units are left.
    return {"choice": choice, "units": legal[choice].get("max", 3)}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
