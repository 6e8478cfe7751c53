#!/usr/bin/env python3
"""Times the script machine beside Lua 5.4 and LuaJIT's interpreter, and the compiler on 10,000 lines.

usage: script_bench.py ARKANUM [tuned|held_out]

The machine was tuned on the programs in scripts/tuned, and never on those in scripts/held_out.
"""

from __future__ import annotations

import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

PROGRAMS = Path(__file__).resolve().parent / "scripts"
ROUNDS = 5


def timed(command: list[str]) -> tuple[float, float, str]:
    """Milliseconds of user and of system time, and the output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime - before.ru_utime), 1000 * (after.ru_stime - before.ru_stime), output


def best_user_times(commands: list[list[str]]) -> list[float]:
    """They take turns, so that a busy moment harms them alike, and must all print the same."""
    rounds = [[timed(command) for command in commands] for _ in range(ROUNDS)]
    outputs = {output for results in rounds for _, _, output in results}
    if len(outputs) != 1:
        sys.exit(f"{commands[0][-1]}: the programs disagree: {sorted(outputs)}")
    return [min(results[index][0] for results in rounds) for index in range(len(commands))]


def compare(arkanum: str, folder: str) -> None:
    print(f"\n| {folder}, ms of user time | Arkanum | Lua 5.4 | `luajit -joff` | Lua / Arkanum | LuaJIT / Arkanum |")
    print("|---|--:|--:|--:|--:|--:|")
    ratios = []
    for script in sorted((PROGRAMS / folder).glob("*.ark")):
        peer = str(script.with_suffix(".lua"))
        commands = [[arkanum, "script", "run", str(script)], ["lua5.4", peer], ["luajit", "-joff", peer]]
        own, lua, jit = best_user_times(commands)
        ratios.append((lua / own, jit / own))
        print(f"| {script.stem} | {own:.0f} | {lua:.0f} | {jit:.0f} | {lua / own:.2f} | {jit / own:.2f} |", flush=True)
    over_lua, over_jit = (geometric_mean(column) for column in zip(*ratios))
    print(f"| geometric mean | | | | {over_lua:.2f} | {over_jit:.2f} |")


def long_script(lines: int) -> str:
    """All the programs over and over under new names, with their top levels made into functions that never run."""
    head = "size = 200\ndx = [1]\ndy = [1]\nwalls = []\ncoins = [1]\nwidth = 1\nheight = 1\nvisited = []\n"
    sources = [path.read_text(encoding="utf-8") for path in sorted(PROGRAMS.glob("*/*.ark"))]
    parts = [head]
    while sum(part.count("\n") for part in parts) < lines:
        source = sources[len(parts) % len(sources)]
        functions, rest, is_inside = "", "", False
        for line in source.splitlines(keepends=True):
            is_inside = is_inside or line.startswith("fun ")
            functions, rest = (functions + line, rest) if is_inside else (functions, rest + line)
            is_inside = is_inside and not line.startswith("endfun")
        part = f"{functions}fun main()\n{rest}endfun\n"
        for line in part.splitlines():
            if line.startswith("fun "):
                name = line[len("fun ") : line.index("(")]
                part = part.replace(f"{name}(", f"{name}_{len(parts)}(")
        parts.append(part)
    return "".join(parts)


def time_compiler(arkanum: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder) / "long.ark"
        script.write_text(long_script(10_000), encoding="utf-8")
        runs = [timed([arkanum, "script", "run", str(script)]) for _ in range(4 * ROUNDS)]
    best = min(user + system for user, system, _ in runs)
    print(f"\nStarting the program and compiling 10,000 lines: {best:.1f} ms of user and system time")


if __name__ == "__main__":
    for chosen in sys.argv[2:] or ["tuned", "held_out"]:
        compare(sys.argv[1], chosen)
    time_compiler(sys.argv[1])
