"""Runs the real server, named by $ARKANUM_SERVER, on loopback."""

from __future__ import annotations

import contextlib
import hashlib
import http.client
import json
import os
import re
import signal
import socket
import sqlite3
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from subprocess import PIPE
from typing import Any

from clients import Client, Seat
from contract import Answer, contract_in
from program import Argument
from rooms import YARD, RoomTest
from wires import LOOPBACK, PATIENCE

UNLIMITED = ("--rate", "0")


def server_binary(is_hurried: bool = False) -> Path:
    return Path(os.environ["HURRIED_SERVER" if is_hurried else "ARKANUM_SERVER"]).resolve()


def wait_until(holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def digest(secret: str) -> str:
    return hashlib.blake2b(secret.encode(), digest_size=32).hexdigest()


def commands_in(recording: str) -> list[str]:
    return [line for line in recording.splitlines() if line.endswith("!")]


def metric_in(answer: Answer, name: str) -> float:
    samples = (line.rpartition(" ") for line in answer.expect(200).text.splitlines())
    return sum(float(value) for sample, _, value in samples if sample == f"arkanum_{name}")


class Server:
    """It keeps its port and its log over restarts, so its clients go on working."""

    def __init__(self, program: Path, data: Path, options: Sequence[Argument], environment: Mapping[str, str], ulimit: str) -> None:
        self.program = program
        self.data = data
        self.database = data / "arkanum.db"
        self.options = options
        self.environment = environment
        self.ulimit = ulimit
        self.port = 0
        self.log: list[str] = []
        self.start()

    def start(self) -> None:
        command: list[Argument] = ["sh", "-c", f'ulimit {self.ulimit} && exec "$@"', "sh"] if self.ulimit else []
        command += [self.program, "--listen", f"{LOOPBACK}:{self.port}", "--data", self.data, *self.options]
        self.process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=self.environment)
        self.reader = threading.Thread(target=self.read_log, daemon=True)
        self.reader.start()
        assert self.process.stdout
        first = re.fullmatch(rb"listening on http://127\.0\.0\.1:(\d+)\n", self.process.stdout.readline())
        if not first:
            self.kill()
            raise AssertionError(f"the server has not started: {self.log}")
        self.port = int(first[1])

    def read_log(self) -> None:
        assert self.process.stderr
        with self.process.stderr as lines:
            for line in lines:
                self.log.append(line.decode())

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self.reader.join()
        assert self.process.stdin and self.process.stdout
        self.process.stdin.close()
        self.process.stdout.close()

    def skip(self, seconds: int) -> None:
        """Puts the clock of a hurried server forward."""
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(b"%d\n" % seconds)
        self.process.stdin.flush()
        assert self.process.stdout.readline() == b"\n"

    def stop(self) -> None:
        """A crash or a sanitizer's finding fails the test here."""
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.kill()
        assert self.process.returncode == 0, (self.process.returncode, self.log[-40:])

    def kill_and_start(self) -> None:
        self.kill()
        self.start()

    @contextlib.contextmanager
    def frozen(self) -> Iterator[None]:
        """All that is sent meanwhile reaches it at once, however slow the sender."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def client(self, source: str | None = None) -> Client:
        """Without a key."""

        def connect() -> http.client.HTTPConnection:
            return http.client.HTTPConnection(LOOPBACK, self.port, PATIENCE, (source, 0) if source else None)

        with contextlib.closing(connect()) as connection:
            connection.request("GET", "/api/openapi.json")
            document = json.load(connection.getresponse())
        return Client(connect, contract_in(json.dumps({**document, "servers": []})))

    def events(self, name: str) -> list[dict[str, str]]:
        found = [dict(re.findall(r'(\w+)=("(?:[^"\\]|\\.)*"|\S+)', line)) for line in self.log]
        return [fields for fields in found if fields.get("event") == name]

    def sql(self, query: str, *values: object) -> list[Any]:
        with contextlib.closing(sqlite3.connect(self.database, PATIENCE)) as database, database:
            return database.execute(query, values).fetchall()


class Wire:
    """A connection for what a well-made HTTP client would not send."""

    def __init__(self, server: Server, sent: bytes = b"") -> None:
        self.socket = socket.create_connection((LOOPBACK, server.port), PATIENCE)
        self.input = self.socket.makefile("rb")
        self.socket.sendall(sent)

    def close(self) -> None:
        self.input.close()
        self.socket.close()

    def answer(self) -> Answer:
        status = int(self.input.readline().split()[1])
        headers = http.client.parse_headers(self.input)
        return Answer(status, headers, self.input.read(int(headers.get("Content-Length", 0))))


def head(line: str, *headers: str) -> bytes:
    return "\r\n".join([f"{line} HTTP/1.1", f"Host: {LOOPBACK}", *headers, "", ""]).encode()


class ServerTest(RoomTest):
    """After `serve`, `self.guest` is a client without a key, and `self.api` one with a key. The yard is on offer."""

    def serve(self, *options: Argument, ulimit: str = "", is_hurried: bool = False) -> Server:
        server = Server(server_binary(is_hurried), self.folder / "data", (*YARD, *options), self.environment, ulimit)
        self.addCleanup(self.end_server, server)
        self.server = server
        self.guest = server.client()
        self.api = self.guest.with_key()
        return server

    def end_server(self, server: Server) -> None:
        if server.process.returncode is None:
            server.stop()
        server.kill()
        for event in ("request_failed", "game_failed", "game_repaired", "snapshot_failed"):
            self.assertEqual(server.events(event), [])

    def wire(self, sent: bytes = b"") -> Wire:
        wire = Wire(self.server, sent)
        self.addCleanup(wire.close)
        return wire

    def metric(self, name: str) -> float:
        return metric_in(self.guest.ask("GET", "/metrics"), name)

    def let_requests_arrive(self) -> None:
        """Connections take turns, so whatever was sent before these requests has been read by their end."""
        for _ in range(3):
            self.guest.ask("GET", "/healthz")

    def yard(self, **wish: Any) -> Seat:
        return self.api.create(campaign="yard", seed=7, **wish)

    def party(self, absent: str = "wait") -> tuple[Seat, Seat]:
        """Two seats of two keys, in the yard."""
        ada = self.yard(seats=4, name="Ada")
        bo = self.guest.with_key().join(ada.invite, name="Bo")
        ada.do(f"absent {absent}", "start")
        bo.do("sync")
        return ada, bo

    def party_in_danger(self, absent: str = "wait") -> tuple[Seat, Seat]:
        """The world waits for Ada, so Bo's next command is held."""
        ada, bo = self.party(absent)
        ada.do("travel ladder", "descend")
        bo.do("agree", "wait")
        self.assertEqual(ada.do("sync")["place"], "pit")
        return ada, bo
