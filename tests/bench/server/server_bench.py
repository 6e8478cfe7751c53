"""The server on one core, with the load on another: commands over HTTP beside Express, rooms, and stored games.

usage: server_bench.py BUILD_FOLDER [http|rooms|stored]
Express must be in BUILD_FOLDER/peer/node_modules.
"""

from __future__ import annotations

import http.client
import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

LOOPBACK = "127.0.0.1"
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]
CONNECTIONS = 64
PLAYERS = 10_000
SECONDS_OF_ROOMS = 20
BUCKET_MS = 48


class Figures(NamedTuple):
    rate: float
    slowest_ms: float
    size: float


class Recording(NamedTuple):
    seed: int
    classes: list[str]
    commands: list[str]
    rules: int
    content: str


class Served:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdout
        self.process = process
        self.port = int(process.stdout.readline().rsplit(":", 1)[1])
        self.connection = http.client.HTTPConnection(LOOPBACK, self.port, timeout=60)
        self.key = ""

    def ask(self, method: str, path: str, body: object = None, token: str = "") -> Any:
        headers = {"Authorization": f"Bearer {self.key}", "Arkanum-Seat": token}
        self.connection.request(method, "/api" + path, json.dumps(body).encode() if body else None, headers)
        response = self.connection.getresponse()
        answer = json.load(response)
        assert response.status < 300, answer
        return answer

    def peak_mebibytes(self) -> float:
        return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[0]) / 1024


@contextmanager
def served(*command: str | Path, environment: dict[str, str] | None = None) -> Iterator[Served]:
    pinned: list[str | Path] = ["taskset", "-c", str(SERVER_CORE), *command]
    with subprocess.Popen(pinned, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=environment) as process:
        try:
            yield Served(process)
        finally:
            process.terminate()


def row(title: str, figure: float, target: str = "", is_met: bool = True) -> None:
    verdict = f"{target}: {'met' if is_met else 'MISSED'}" if target else ""
    print(f"| {title:58} | {figure:9,.{0 if figure >= 100 else 2}f} | {verdict} |", flush=True)


class Bench:
    def __init__(self, build: Path, folder: Path) -> None:
        self.build = build
        self.folder = folder

    @contextmanager
    def server(self, data: Path | None = None, key: str = "") -> Iterator[Served]:
        folder = data or tempfile.mkdtemp(dir=self.folder)
        with served(self.build / "arkanum-server", "--listen", f"{LOOPBACK}:0", "--rate", "0", "--data", folder) as server:
            server.key = key or server.ask("POST", "/keys")["key"]
            yield server

    def recordings(self, party: int, count: int, least: int) -> list[Recording]:
        """Of the tactician's games that last so many commands."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        command = [str(self.build / "arkanum"), "--simulate", str(count), "--party", str(party), "--keep", str(folder)]
        subprocess.run(command, capture_output=True, check=True)
        found = []
        for text in (file.read_text() for file in sorted(folder.iterdir())):
            rules, content = re.findall(r"^# rules (\d+) content (\w+)", text, re.M)[0]
            seed = int(re.findall(r"^seed (\d+)", text, re.M)[0])
            commands = re.findall(r"^[^#].*!$", text, re.M)
            found.append(Recording(seed, re.findall(r"^class (\w+)", text, re.M), commands, int(rules), content))
        return [one for one in found if len(one.commands) >= least]

    def load(self, kind: str, port: int, seconds: int, plan: Sequence[Sequence[str]]) -> Figures:
        command = [str(self.build / "arkanum_load"), kind, str(port), str(seconds)]
        text = "".join("\t".join(line) + "\n" for line in plan)
        *figures, refused = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout.split()
        assert refused == "0", f"{refused} commands were refused"
        return Figures(*map(float, figures))

    def http(self) -> None:
        games = self.recordings(1, 80, 2000)
        ours, theirs = [], []
        for _ in range(3):
            with self.server() as server:
                plan = []
                for game in (games[i % len(games)] for i in range(CONNECTIONS)):
                    made = server.ask("POST", "/games", {"seed": game.seed, "class": game.classes[0]})
                    bodies = [json.dumps({"line": line}) for line in game.commands]
                    plan.append([f"/api/games/{made['id']}/commands", server.key, made["token"], *bodies])
                ours.append(self.load("http", server.port, 5, plan))
            environment = {**os.environ, "NODE_ENV": "production", "NODE_PATH": str(self.build / "peer/node_modules")}
            with served("node", Path(__file__).with_name("peer.js"), str(round(ours[-1].size)), environment=environment) as peer:
                self.load("http", peer.port, 2, plan)
                theirs.append(self.load("http", peer.port, 5, plan))
        own, other = (Figures(*(median(column) for column in zip(*runs))) for runs in (ours, theirs))
        row(f"Express's constant replies of {own.size:,.0f} bytes, a second", other.rate)
        row("Its 99th percentile, ms", other.slowest_ms)
        row("Saved commands over HTTP, a second", own.rate, f"{own.rate / other.rate:.2f}× Express; at least 4×", own.rate >= 4 * other.rate)
        row("Their 99th percentile, ms", own.slowest_ms, "Under Express's", own.slowest_ms < other.slowest_ms)

    def rooms(self) -> None:
        """If so many are too many, it goes on to find how many are not."""
        games = self.recordings(4, 12, 10 * SECONDS_OF_ROOMS)
        figures, memory = self.play_rooms(games, PLAYERS)
        row(f"Commands a second of {PLAYERS:,} players on WebSockets", figures.rate, f"{2 * PLAYERS:,} are sent", figures.rate > 1.98 * PLAYERS)
        row("Their 99th percentile, ms", figures.slowest_ms, str(2 * BUCKET_MS), figures.slowest_ms <= 2 * BUCKET_MS)
        row("Peak memory, MiB", memory, "1 GB", memory * 2**20 < 1e9)
        players = PLAYERS
        while figures.slowest_ms > 2 * BUCKET_MS and players > 1000:
            players = max(1000, min(players - 1000, int(figures.rate / 2000) * 1000))
            figures, _ = self.play_rooms(games, players)
            row(f"The 99th percentile of {players:,} players, ms", figures.slowest_ms)

    def play_rooms(self, games: list[Recording], players: int) -> tuple[Figures, float]:
        seconds = SECONDS_OF_ROOMS
        with self.server() as server:
            plan = []
            for game in (games[i % len(games)] for i in range(players // 4)):
                made = server.ask("POST", "/games", {"seed": game.seed, "seats": 4, "empty": True})
                secret = "".join(made["invite"].rsplit("/", 1)[1].split("-")[1:])
                hello = {"protocol": 1, "rules": game.rules, "room": made["id"], "secret": secret, "contents": [game.content]}
                messages = [
                    json.dumps({"hello": {**hello, "token": str(seat) * 26, "class": class_}})
                    for seat, class_ in enumerate(game.classes)
                ]
                messages.append(json.dumps({"wish": {"id": 1, "kind": "start"}}))
                for number, command in enumerate(game.commands[: 10 * seconds], 2):
                    hero, line = re.findall(r"(?:@(\d) )?(.*)!", command)[0]
                    act = {"id": number, "line": line, "how": ["warned"]}
                    messages.append(str(int(hero or 1) - 1) + json.dumps({"act": act}, separators=(",", ":")))
                plan.append(messages)
            return self.load("rooms", server.port, seconds, plan), server.peak_mebibytes()

    def with_stored(self, count: int) -> tuple[Path, str, list[Any]]:
        """A database of a hundred games that have been played, and copies of them up to the count."""
        data = Path(tempfile.mkdtemp(dir=self.folder))
        with self.server(data) as server:
            games = [server.ask("POST", "/games", {"seed": seed}) for seed in range(100)]
            for game in games:
                server.ask("POST", f"/games/{game['id']}/commands", {"line": "talent 1. explore"}, game["token"])
        with closing(sqlite3.connect(data / "arkanum.db")) as database, database:
            database.execute("PRAGMA cache_size = -500000")
            for table in ("games", "chunks", "snapshots", "seats"):
                database.execute(f"CREATE TEMP TABLE first_{table} AS SELECT * FROM {table}")
            for copy in range(1, count // 100):
                for statement in (
                    "INSERT INTO games SELECT NULL, id || ?1, key, created, played, sequence, plan, room, '' FROM first_games",
                    "INSERT INTO chunks SELECT game || ?1, start, lines FROM first_chunks",
                    "INSERT INTO snapshots SELECT game || ?1, save FROM first_snapshots",
                    "INSERT INTO seats SELECT token || ?1, game || ?1, key, desk, last_frame FROM first_seats",
                ):
                    database.execute(statement, [copy])
        return data, server.key, games

    def stored(self) -> None:
        def timed(name: str, work: Callable[[], object]) -> None:
            start = time.perf_counter()
            work()
            times.setdefault(name, {}).setdefault(count, []).append((time.perf_counter() - start) * 1000)

        databases = {count: self.with_stored(count) for count in (100, 100_000)}
        os.sync()
        times: dict[str, dict[int, list[float]]] = {}
        for turn in range(10):
            for count, (data, key, games) in databases.items():
                start = time.perf_counter()
                with self.server(data, key) as server:
                    times.setdefault("Start", {}).setdefault(count, []).append((time.perf_counter() - start) * 1000)
                    for game in games[10 * turn : 10 * turn + 10]:
                        line = ("POST", f"/games/{game['id']}/commands", {"line": "wait"}, game["token"])
                        timed("A command to a game on disk", lambda: server.ask(*line))
                        timed("A command to a game in memory", lambda: server.ask(*line))
                        timed("A new game", lambda: server.ask("POST", "/games"))
                        timed("A key's list of games", lambda: server.ask("GET", "/games"))
        for name, by_count in times.items():
            few, many = (median(one) for one in by_count.values())
            row(f"{name}, with 100,000 stored, ms", many, f"{many / few:.2f}× as long as with 100; at most 1.1×", many <= 1.1 * few)


def main(build: str, *parts: str) -> None:
    os.sched_setaffinity(0, {LOAD_CORE})
    print(f"\n| {'On the server':58} | {'Figure':>9} | Target |\n| {'-' * 58} | {'-' * 9} | ------ |")
    # Not in /tmp, which may be memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=build) as folder:
        bench = Bench(Path(build).resolve(), Path(folder).resolve())
        for name, part in {"http": bench.http, "rooms": bench.rooms, "stored": bench.stored}.items():
            if not parts or name in parts:
                part()


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
