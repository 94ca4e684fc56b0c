"""Times each interface on the positions of real Connect6 games.

    python benches/interfaces/run.py GAMES

Run it at the top of a clone, with the Python package installed from that clone. Each position is
asked five times for any `vcf` win within 1,000 nodes, and the last time counts. Every interface
sees the same stream, so the searches are the same and the differences are the interfaces' own.
"""

import json
import math
import os
import statistics
import subprocess
import sys
import time

import sixfold

GAMES = 150
REPEATS = 5
SERVE = ["target/release/sixfold", "serve", "--threads", "1", "--memory", "256"]


def stream(path):
    for game in sixfold.read(path, strict=False)[:GAMES]:
        yield from (" ".join(game["moves"][:turns]) for turns in range(1, len(game["moves"])))


def program(command, positions, mode=""):
    settings = {"text": True, "env": {**os.environ, "SIXFOLD_INTERFACE": mode}}
    return list(map(float, subprocess.check_output(command, input="\n".join(positions), **settings).split()))


def last_time(call, *arguments, **keywords):
    for _ in range(REPEATS):
        start = time.perf_counter()
        call(*arguments, **keywords)
        end = time.perf_counter()
    return (end - start) * 1e6


def encode(**request):
    return json.dumps(request).encode() + b"\n"


def exchange(server, line):
    os.write(server.stdin.fileno(), line)
    return server.stdout.readline()


def lateness(server):
    """The milliseconds past a time limit, and past a cancellation, of searches that would never end."""
    limits, cancels = [], []
    for step in range(1, 41):
        seconds, position = step * 0.005, {"moves": f"j{step % 19 + 1}", "attack": "any"}
        start = time.perf_counter()
        exchange(server, encode(position=position, time=seconds))
        limits.append((time.perf_counter() - start - seconds) * 1e3)
        os.write(server.stdin.fileno(), encode(position=position))
        time.sleep(seconds)
        start = time.perf_counter()
        exchange(server, encode(op="cancel"))
        cancels.append((time.perf_counter() - start) * 1e3)
    return {"time limit": limits, "cancellation": cancels}


def summary(values):
    values = sorted(value for value in values if math.isfinite(value))
    high = values[len(values) * 9 // 10]
    return f"median {statistics.median(values):.1f}, 90% under {high:.1f}, max {values[-1]:.1f}"


def main():
    subprocess.check_call(["cargo", "build", "--release", "-p", "sixfold", "-p", "sixfold-c"])
    c = ["benches/interfaces/main.c", "-Ibindings/c/include", "target/release/libsixfold_c.a", "-lm"]
    subprocess.check_call(["cc", "-O2", *c, "-o", "target/c-bench"])
    positions, rust = list(stream(sys.argv[1])), ["cargo", "bench", "-q", "--bench", "interfaces"]
    base, solver = program(rust, positions), sixfold.Solver()
    added = {
        "C": program(["target/c-bench"], positions),
        "Python": [
            last_time(solver.solve, sixfold.Position(moves=m), first=True, nodes=1000) for m in positions
        ],
    }
    with subprocess.Popen(SERVE, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        lines = [encode(position={"moves": m, "attack": "vcf"}, first=True, nodes=1000) for m in positions]
        added["serve"] = [last_time(exchange, server, line) for line in lines]
        late = lateness(server)
    rows = {"Rust call": base, "book hit": program(rust, positions, "book")}
    rows |= {
        f"{name} adds": [a - b for a, b in zip(times, base, strict=True)] for name, times in added.items()
    }
    for label, stones in {"under 30 stones": range(30), "60 stones or more": range(60, 362)}.items():
        chosen = [index for index, moves in enumerate(positions) if len(moves.split()) in stones]
        print(f"{len(chosen)} positions of {label}, in microseconds")
        for name, times in rows.items():
            print(f"  {name:12} {summary(times[index] for index in chosen)}")
    for name, times in late.items():
        print(f"milliseconds past a {name}: {summary(times)}")


if __name__ == "__main__":
    main()
