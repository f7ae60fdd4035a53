"""Starts `coverdisc serve` on loopback, and plays at it, for the tests and the benchmark."""

import http.client
import json
import os
import subprocess
from pathlib import Path
from typing import Any

COVERDISC = os.environ.get("COVERDISC", str(Path(__file__).parents[2] / "build/coverdisc"))


def serve(*arguments: str, port: int = 0) -> tuple["subprocess.Popen[str]", int, Any]:
    """Gives the process, its port, and its first game."""
    command = [COVERDISC, "serve", *arguments, "--json", "--listen", f"127.0.0.1:{port}"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    assert server.stdout
    port = int(server.stdout.readline().rstrip("/\n").rsplit(":")[-1])
    return server, port, json.loads(server.stdout.readline())


def ask(port: int, path: str, token: str, body: Any = None, **headers: str) -> tuple[int, Any]:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    headers["Authorization"] = f"Bearer {token}"
    if body is None:
        connection.request("GET", path, headers=headers)
    else:
        connection.request("POST", path, json.dumps(body) if body else "", headers)
    response = connection.getresponse()
    answer = response.status, json.loads(response.read())
    connection.close()
    return answer


def choose(view: Any) -> dict[str, int]:
    """Masses on the front, and attacks whatever is weaker, or anything with a large army."""
    request = view["request"]
    lands = request["territories"]

    def worth(move: Any) -> float:
        if move["do"] == "place":
            land = lands[move["to"] - 1]
            is_front = any(lands[n - 1]["owner"] != request["you"] for n in land["neighbours"])
            return float(land["units"] if is_front else 0)
        if move["do"] == "attack":
            ours, theirs = lands[move["from"] - 1]["units"], lands[move["to"] - 1]["units"]
            # Otherwise two large armies that face each other would rest for ever.
            return float(ours if ours > 30 else ours - theirs - 1.5)
        return {"trade": 1e9, "move": -1e9, "rest": 0.1}.get(move["do"], 0)

    index, move = max(enumerate(request["legal"]), key=lambda pair: worth(pair[1]))
    return {"step": view["step"], "choice": index, "units": move.get("max", 1)}
