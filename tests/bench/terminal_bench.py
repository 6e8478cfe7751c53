"""What a player at an 80x24 terminal waits for, beside NetHack and Boohu, and memory on a long input.

usage: terminal_bench.py ARKANUM
"""

from __future__ import annotations

import fcntl
import os
import pty
import select
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

GAMES_EACH = 15
STEPS = "lhjk" * 8
SEARCH_PATH = os.environ.get("PATH", "") + ":/usr/games"


@dataclass
class Contender:
    name: str
    command: list[str]
    to_map: str = ""
    # NetHack keeps a lock in a system folder unless it is left properly.
    to_leave: str = ""
    environment: dict[str, str] = field(default_factory=dict)
    start_ms: list[float] = field(default_factory=list)
    key_ms: list[float] = field(default_factory=list)
    step_bytes: list[float] = field(default_factory=list)
    peak_mib: list[float] = field(default_factory=list)


def burst(terminal: int, since: float, patience: float, lull: float) -> tuple[bytes, float]:
    """The output up to the first lull, and the milliseconds until its last byte."""
    output, last = b"", since
    while select.select([terminal], [], [], lull if output else patience)[0]:
        try:
            piece = os.read(terminal, 1 << 16)
        except OSError:
            break
        if not piece:
            break
        output, last = output + piece, time.perf_counter()
    return output, (last - since) * 1000


def press(terminal: int, key: str, lull: float = 0.015) -> tuple[bytes, float]:
    since = time.perf_counter()
    os.write(terminal, key.encode())
    return burst(terminal, since, 0.06, lull)


def peak_mib(process: int) -> float:
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


@dataclass
class Running:
    terminal: int
    process: int
    since: float


@contextmanager
def terminal_with(command: list[str], home: str, variables: dict[str, str]) -> Iterator[Running]:
    terminal, far_end = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    environment = {
        "HOME": home,
        "TERM": "xterm-256color",
        "LANG": "C.UTF-8",
        "NETHACKOPTIONS": "role:valkyrie,race:human,gender:female,align:lawful,pettype:none,color,time,!legacy,!news",
        **variables,
    }
    # A session leader takes the first terminal that it opens as its own.
    files = [(os.POSIX_SPAWN_OPEN, 0, os.ttyname(far_end), os.O_RDWR, 0)]
    copies = [(os.POSIX_SPAWN_DUP2, 0, target) for target in (1, 2)]
    since = time.perf_counter()
    process = os.posix_spawn(command[0], command, environment, file_actions=[*files, *copies], setsid=True)
    try:
        yield Running(terminal, process, since)
    finally:
        os.kill(process, signal.SIGKILL)
        os.waitpid(process, 0)
        os.close(terminal)
        os.close(far_end)


def play(game: Contender, number: int, home: str) -> None:
    with terminal_with([word.format(number) for word in game.command], home, game.environment) as running:
        terminal = running.terminal
        screen, start_ms = burst(terminal, running.since, 10, 0.15)
        for key in game.to_map:
            screen += press(terminal, key, 0.15)[0]
        if b"@" not in screen:
            sys.exit(f"{game.name} showed no map: {screen[-200:]!r}")
        game.start_ms.append(start_ms)
        for key in STEPS:
            frame, key_ms = press(terminal, key)
            if b"@" in frame:  # Otherwise a wall was in the way.
                game.key_ms.append(key_ms)
                game.step_bytes.append(len(frame))
        game.peak_mib.append(peak_mib(running.process))
        for key in game.to_leave:
            press(terminal, key)


def peak_on_long_input(program: str, commands: int, folder: str) -> float:
    scenario = Path(folder, "room.toml")
    scenario.write_text('map = "#@.>#"\n')
    with tempfile.TemporaryFile() as lines:
        lines.write(b"east\nwest\n" * (commands // 2) + b"inventory\n")
        lines.seek(0)
        process = subprocess.Popen([program, "--scenario", str(scenario), "--narrate"], stdin=lines, stdout=subprocess.DEVNULL)
        peak = 0.0
        # The figure that wait4 gives would include this script's own memory.
        while process.poll() is None:
            try:
                peak = peak_mib(process.pid)
            except (StopIteration, OSError):
                break
            time.sleep(0.002)
        if process.wait() != 0:
            sys.exit("the long input failed")
    return peak


def installed(program: str) -> str:
    return shutil.which(program, path=SEARCH_PATH) or sys.exit(f"{program} is not installed")


def main(program: str) -> None:
    # A game opens with a choice of talents over the map.
    ours = Contender("Arkanum", [program, "--new", "--seed", "{}"], to_map="1")
    nethack = Contender("NetHack", [installed("nethack-console"), "-u", f"p{os.getpid()}n{{}}"], to_leave="\x1b\x1b#quit\nyq\n\n\n")
    boohu = Contender("Boohu", [installed("boohu")], to_map=" ")
    lit = Contender("24-bit", ours.command, ours.to_map, environment={"COLORTERM": "truecolor"})
    games = [ours, lit, nethack, boohu]
    for number in range(GAMES_EACH):
        for game in games:
            with tempfile.TemporaryDirectory() as home:
                play(game, number, home)

    def row(title: str, figures: list[list[float]], target: str, limit: float) -> None:
        medians = [median(one) for one in figures]
        cells = " | ".join(f"{figure:7.2f}" for figure in medians)
        print(f"| {title:22} | {cells} | {target}: {'met' if medians[0] <= limit else 'MISSED'} |")

    print(f"\n| {'In a terminal':22} | {' | '.join(f'{game.name:>7}' for game in games)} | Target |")
    print(f"| {'-' * 22} | {' | '.join('-' * 7 for _ in games)} | ------ |")
    row("Start to the map, ms", [game.start_ms for game in games], "0.7 of NetHack's", 0.7 * median(nethack.start_ms))
    row("Key to frame, ms", [game.key_ms for game in games], "NetHack's", median(nethack.key_ms))
    row("Bytes per step", [game.step_bytes for game in games], "Boohu's", median(boohu.step_bytes))
    row("Peak memory, MiB", [game.peak_mib for game in games], "NetHack's", median(nethack.peak_mib))

    with tempfile.TemporaryDirectory() as folder:
        short, long = (peak_on_long_input(program, commands, folder) for commands in (100_000, 1_000_000))
    print(f"\nPeak memory on piped input: {short:.1f} MiB for 100,000 commands, {long:.1f} MiB for 1,000,000.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(os.path.abspath(sys.argv[1]))
