"""What the members of a room wait for, on loopback and through a relay that makes a round trip 150 ms long.

usage: room_bench.py ARKANUM
"""

from __future__ import annotations

import fcntl
import json
import os
import pty
import re
import select
import shutil
import socket
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "golden"))

from rooms import YARD, Member
from wires import LOOPBACK, PATIENCE, Client, Relay, relinked

BUCKET = 0.048
ROUND_TRIP = 0.150
HOST = ("host", "--listen", f"{LOOPBACK}:0")


def row(title: str, figure: float, limit: float | None = None) -> None:
    verdict = "" if limit is None else f"{limit:.3g}: {'met' if figure <= limit else 'MISSED'}"
    print(f"| {title:52} | {figure:7.2f} | {verdict} |", flush=True)


class Room:
    """The processes, terminals and sockets of one measurement."""

    def __init__(self, program: str, stack: ExitStack) -> None:
        self.program = program
        self.stack = stack
        self.folder = stack.enter_context(tempfile.TemporaryDirectory())

    def member(self, *options: str | Path, saves: str | None = None) -> Member:
        command = [self.program, *options, "--json", "--save-dir", saves or tempfile.mkdtemp(dir=self.folder)]
        member = Member(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env={"HOME": self.folder}))
        self.stack.callback(member.kill)
        member.answer(0)
        return member

    def terminal(self, *options: str) -> int:
        near, far = pty.openpty()
        fcntl.ioctl(near, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        environment = {"HOME": tempfile.mkdtemp(dir=self.folder), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        process = subprocess.Popen([self.program, *options], stdin=far, stdout=far, env=environment, start_new_session=True)
        os.close(far)
        self.stack.callback(os.close, near)
        self.stack.callback(process.wait)
        self.stack.callback(process.kill)
        return near

    def relayed(self, link: str, round_trip: float) -> tuple[str, Relay]:
        relay = self.stack.enter_context(closing(Relay(link, round_trip / 2)))
        return relinked(link, port=relay.port), relay

    def spectator(self, link: str) -> Client:
        """One that only reads, after the first words of a real one."""
        with socket.create_server((LOOPBACK, 0)) as listener:
            listener.settimeout(PATIENCE)
            command = [self.program, "watch", relinked(link, "tcp", listener.getsockname()[1])]
            with subprocess.Popen(command, stdin=subprocess.DEVNULL) as game, listener.accept()[0] as connection:
                hello = json.loads(connection.makefile("rb").readline())
                game.kill()
        client = self.stack.enter_context(closing(Client(link)))
        client.send(hello)
        client.next("roster")
        return client


@contextmanager
def opened(program: str) -> Iterator[Room]:
    with ExitStack() as stack:
        yield Room(program, stack)


def drain(terminals: list[int], lull: float) -> None:
    while ready := select.select(terminals, [], [], lull)[0]:
        for terminal in ready:
            os.read(terminal, 1 << 16)


def key_to_every_screen(room: Room, round_trip: float, keys: int) -> float:
    """A guest steps, until the last of the host, two guests and a spectator has drawn it. In ms, the median."""
    host = room.member(*HOST, *YARD)
    ways = (("join", host.link()), ("join", host.link()), ("watch", host.link("watch")))
    terminals = [room.terminal(verb, room.relayed(link, round_trip)[0] if round_trip else link) for verb, link in ways]
    host.sees(lambda frame: len(frame["room"]["seats"]) == 3 and frame["room"]["watchers"])
    host.do("start")
    drain(terminals, 0.6)
    # Along the wall, where nobody is in the way.
    times = []
    for key in "kk" + "lh" * (keys // 2):
        drain(terminals, 2 * BUCKET)
        before = host.do("sync")["hash"]
        since = time.perf_counter()
        os.write(terminals[0], key.encode())
        if key == "k":
            drain(terminals, 0.1 + 2 * round_trip)
            continue
        waiting = list(terminals)
        while waiting:
            ready = select.select(waiting, [], [], 10)[0] or sys.exit("a step was not shown")
            for terminal in ready:
                os.read(terminal, 1 << 16)
                waiting.remove(terminal)
        host.sees(lambda frame: frame["hash"] != before)
        times.append(time.perf_counter() - since)
    return median(times) * 1000


def exploring(room: Room, round_trip: float) -> float:
    """The ms that a step of a guest's explore takes, as a spectator sees them. The median."""
    pack = Path(shutil.copytree(YARD[1], Path(room.folder, "yard")))
    # The yard is drawn out, so that nothing stops the explore for a hundred steps.
    drawn = (pack / "adventure.toml").read_text()
    (pack / "adventure.toml").write_text(re.sub(r"(?m)^(#\S{8})(\S)#$", lambda row: row[1] + row[2] * 110 + "#", drawn))
    host = room.member(*HOST, "--pack", pack)
    terminal = room.terminal("join", room.relayed(host.link(), round_trip)[0])
    host.sees(lambda frame: len(frame["room"]["seats"]) == 2)
    host.do("start")
    client = room.spectator(host.link("watch"))
    drain([terminal], 0.6)
    os.write(terminal, b":explore\r")
    arrivals = [(client.next("played")["lines"].count("\n"), time.perf_counter())]
    client.socket.settimeout(0.5)
    try:
        while True:
            arrivals.append((client.next("played")["lines"].count("\n"), time.perf_counter()))
            drain([terminal], 0)
    except (TimeoutError, socket.timeout):
        pass
    # The first bucket closes at once, so the second comes after any part of one.
    paces = [(now - before) * 1000 / int(steps) for (_, before), (steps, now) in zip(arrivals[1:], arrivals[2:])]
    if len(paces) < 10:
        sys.exit("the explore was too short to measure")
    return median(paces)


def buckets(room: Room, count: int) -> tuple[float, float]:
    """In ms: how late they reach a spectator at the 99th percentile, and how far they drift in all."""
    host = room.member(*HOST, *YARD)
    guest = room.member("join", host.link())
    host.do("start")
    client = room.spectator(host.link("watch"))
    # Two who never pause keep the room from being quiet.
    guest.do("sync")
    for member in (host, guest):
        member.send(*["wait"] * (count + 40))
    arrivals = []
    for _ in range(count + 10):
        client.next("played")
        arrivals.append(time.perf_counter())
    arrivals = arrivals[10:]
    phases = [(arrival - arrivals[0] + BUCKET / 2) % BUCKET for arrival in arrivals]
    lateness = sorted(phase - min(phases) for phase in phases)
    drift = min(phases[-count // 4 :]) - min(phases[: count // 4])
    return lateness[count * 99 // 100 - 1] * 1000, abs(drift) * 1000


def bytes_a_command(room: Room, count: int) -> tuple[float, float, float]:
    """Over WebSocket: to a client for another's command, to it for its own, and from it for its own."""
    host = room.member(*HOST, *YARD, "--bucket", "1")
    link, relay = room.relayed(host.link(), 0)
    guest = room.member("join", link)
    host.do("start")
    sizes = []
    for player in (host, guest):
        guest.do("sync")
        down, up = len(relay.to_guest), len(relay.to_host)
        player.do(*["south", "north"] * (count // 2))
        guest.do("sync")
        sizes.append(((len(relay.to_guest) - down) / count, (len(relay.to_host) - up) / count))
    return sizes[0][0], *sizes[1]


def joining(room: Room, turns: int, *packs: str | Path) -> float:
    """From starting the program to its first frame, in ms."""
    saves = tempfile.mkdtemp(dir=room.folder)
    lines = "@2 join mage Bo!\n" + "wait!\n@2 wait!\n" * turns
    scenario = Path(room.folder, "hall.toml")
    scenario.write_text('map = "#@......>#"\n')
    command = [room.program, "--scenario", str(scenario), *map(str, packs), "--narrate", "--save-dir", saves]
    subprocess.run(command, input=lines.encode(), stdout=subprocess.DEVNULL, check=True)
    host = room.member(*HOST, "--continue", *packs, saves=saves)
    times = []
    for _ in range(5):
        since = time.perf_counter()
        guest = room.member("join", host.link())
        times.append(time.perf_counter() - since)
        if guest.last["turn"] < turns:
            sys.exit("the run to join is too short")
        host.do(f"expel {guest.last['hero']['name']}")
        host.answers[0] = host.do("sync")
        guest.kill()
    return median(times) * 1000


def idle_cpu(room: Room, seconds: float) -> float:
    """Of a host and a guest together, in ms a second."""
    host = room.member(*HOST)
    guest = room.member("join", host.link())
    host.do("start")
    time.sleep(1.5)

    def used() -> int:
        threads = [file for one in (host, guest) for file in Path(f"/proc/{one.process.pid}/task").glob("*/schedstat")]
        return sum(int(file.read_text().split()[0]) for file in threads)

    before = used()
    time.sleep(seconds)
    return (used() - before) / 1e6 / seconds


def main(program: str) -> None:
    print(f"\n| {'In a room':52} | {'Figure':>7} | Target |\n| {'-' * 52} | {'-' * 7} | ------ |")
    with opened(program) as room:
        row("Key to every screen in a quiet room, ms", key_to_every_screen(room, 0, 30), 5)
    with opened(program) as room:
        row("The same with round trips of 150 ms", key_to_every_screen(room, ROUND_TRIP, 10), (ROUND_TRIP + BUCKET) * 1000)
    with opened(program) as room:
        near = exploring(room, 0)
        row("A step of exploring, ms", near)
    with opened(program) as room:
        row("The same with round trips of 150 ms", exploring(room, ROUND_TRIP), near * 1.02)
    with opened(program) as room:
        late, drift = buckets(room, 200)
        row("Bucket lateness at the 99th percentile, ms", late, 1)
        row("Drift over 200 buckets, ms", drift, 1)
    with opened(program) as room:
        others, own, sent = bytes_a_command(room, 200)
        row("Bytes to a client for another's command", others, 100)
        row("Bytes to a client for its own", own, 100)
        row("Bytes from a client for its own", sent, 100)
    with opened(program) as room:
        row("Joining a run of 20,000 turns, ms", joining(room, 20_000), 100)
    with opened(program) as room:
        row("The same with a pack to fetch and load", joining(room, 20_000, *YARD))
    with opened(program) as room:
        row("Idle host and guest, ms of CPU a second", idle_cpu(room, 4), 1)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(os.path.abspath(sys.argv[1]))
