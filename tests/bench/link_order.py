"""Plays a little under Callgrind, and lists the functions that ran, for cmake/link_order.cmake.

usage: link_order.py ARKANUM OUTPUT
"""

from __future__ import annotations

import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from terminal_bench import STEPS, burst, installed, press, terminal_with

# Enough to tell nearly all functions apart. The rest of a name is mostly its parameters.
NAME_LENGTH = 160
EXPLORING = "1" + "o\tff\r\x1b" * 12 + "i\x1b;\x1b?\x1b"
# The arguments, keys and COLORTERM of each sitting, in one home folder. What more players run comes first.
SITTINGS: list[tuple[list[str], str, str]] = [
    (["--new", "--seed", "1"], "1" + STEPS, ""),
    (["--new", "--seed", "2"], "1" + STEPS, "truecolor"),
    (["--new", "--seed", "3"], "1" + STEPS, ""),
    ([], "\r" + EXPLORING, "truecolor"),
    (["--new", "--seed", "4", "--class", "mage"], EXPLORING, ""),
]


def functions_run(command: list[str], keys: str, colours: str, home: str) -> set[str]:
    profile = Path(home, "profile")
    callgrind = [installed("valgrind"), "--quiet", "--tool=callgrind", "--demangle=no", "--compress-strings=no"]
    with terminal_with([*callgrind, f"--callgrind-out-file={profile}", *command], home, {"COLORTERM": colours}) as game:
        burst(game.terminal, 0, 60, 3)
        for key in keys:
            press(game.terminal, key, 0.1)
        # A pause, in which the game is saved.
        burst(game.terminal, 0, 3, 3)
        os.kill(game.process, signal.SIGTERM)
        burst(game.terminal, 0, 3, 1)
        os.waitid(os.P_PID, game.process, os.WEXITED | os.WNOWAIT)
    return set(re.findall(r"^fn=([\w.]+)", profile.read_text(), re.MULTILINE))


def main(program: str, output: Path) -> None:
    symbols = subprocess.run(["nm", "--defined-only", program], capture_output=True, text=True, check=True).stdout
    # A constructor has two names, and its section may bear either.
    own = re.findall(r"^(\w+) [TtW] (\w\S+)", symbols, re.MULTILINE)
    order: dict[str, None] = {}
    with tempfile.TemporaryDirectory() as home:
        for arguments, keys, colours in SITTINGS:
            ran = functions_run([program, *arguments], keys, colours, home)
            addresses = {address for address, name in own if name in ran}
            for name in sorted(name for address, name in own if address in addresses):
                order[name.split(".")[0][:NAME_LENGTH]] = None
    if not order:
        sys.exit(f"no function of {program} was seen to run; it must have its symbols")
    output.write_text("".join(name + "\n" for name in order))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(os.path.abspath(sys.argv[1]), Path(sys.argv[2]))
