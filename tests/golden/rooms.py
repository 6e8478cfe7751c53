"""Runs the members of a room as real processes on loopback.

$ARKANUM_OTHER_BUILD may name a second build of the program, which then plays the guests and the spectators.
"""

from __future__ import annotations

import contextlib
import json
import os
import queue
import socket
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

from program import ROOT, Argument, Frame, ProgramTest, binary, typed
from wires import LOOPBACK, PATIENCE, Client, Relay, relinked

# A yard whose stairs win the run, and a ladder to a pit with a foe that neither moves nor falls.
YARD = ("--pack", ROOT / "golden/packs/yard")


def guests_binary() -> Path:
    return Path(os.environ.get("ARKANUM_OTHER_BUILD") or binary()).resolve()


def seats(frame: Frame, field: str) -> list[Any]:
    return [seat[field] for seat in frame["room"]["seats"]]


class Member:
    """A running game. `answers` are its objects that are no pushes, and `last` is the newest of either kind."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.process = process
        self.unread: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.lines: list[str] = []
        self.answers: list[Frame] = []
        self.pushes: list[Frame] = []
        self.last: Frame = {}
        self.reader = threading.Thread(target=self.read_output, daemon=True)
        self.reader.start()

    def read_output(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            for line in output:
                self.unread.put(line)
        self.unread.put(b"")

    def take_line(self, deadline: float) -> bool:
        """False at the end of the output."""
        try:
            line = self.unread.get(timeout=max(0, deadline - time.monotonic()))
        except queue.Empty:
            raise AssertionError(f"nothing more came after {self.lines[-3:]}") from None
        if line:
            self.lines.append(line.decode())
        if line.startswith(b"{"):
            self.last = json.loads(line)
            (self.pushes if self.last.get("push") else self.answers).append(self.last)
        return bool(line)

    def read_until(self, is_there: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not is_there():
            assert self.take_line(deadline), f"the game has ended after {self.lines[-3:]}"

    def send(self, *lines: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(typed(lines))
        self.process.stdin.flush()

    def answer(self, number: int) -> Frame:
        """Number 0 comes before the first line."""
        self.read_until(lambda: len(self.answers) > number)
        return self.answers[number]

    def ask(self, line: str) -> Frame:
        self.answer(0)
        self.send(line)
        return self.answer(len(self.answers))

    def do(self, *lines: str) -> Frame:
        for line in lines:
            assert self.ask(line)["ok"], (line, self.answers[-1]["messages"])
        return self.answers[-1]

    def sees(self, holds: Callable[[Frame], object]) -> Frame:
        """Sends nothing, and waits for an object of which this holds."""
        self.read_until(lambda: self.last and holds(self.last))
        return self.last

    def says(self, text: str) -> str:
        """The first line of the output that holds this."""
        self.read_until(lambda: any(text in line for line in self.lines))
        return next(line for line in self.lines if text in line)

    def messages(self) -> list[str]:
        return [message for line in self.lines for message in json.loads(line)["messages"]]

    def link(self, which: str = "invite") -> str:
        link: str = self.answer(0)["room"][which]
        return link

    def end(self) -> None:
        """Ends the input, and reads all that is left."""
        if self.process.stdin:
            self.process.stdin.close()
        deadline = time.monotonic() + PATIENCE
        while self.take_line(deadline):
            pass
        assert self.process.wait(PATIENCE) == 0

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self.reader.join()
        if self.process.stdin:
            with contextlib.suppress(BrokenPipeError):
                self.process.stdin.close()


class RoomTest(ProgramTest):
    """Each member keeps its saves in a folder of its name."""

    scheme = "http"

    def launch(self, program: Path, name: str, *options: Argument, stdin: IO[bytes] | None = None) -> Member:
        mode = [] if {"--plain", "--narrate"} & set(options) else ["--json"]
        command = [program, *options, *mode, "--name", name, "--save-dir", self.folder / name]
        pipe = subprocess.PIPE
        member = Member(subprocess.Popen(command, stdin=stdin or pipe, stdout=pipe, cwd=self.folder, env=self.environment))
        self.addCleanup(member.kill)
        return member

    def host(self, *options: Argument, name: str = "Ada", port: int = 0, stdin: IO[bytes] | None = None) -> Member:
        return self.launch(binary(), name, "host", "--listen", f"{LOOPBACK}:{port}", *options, stdin=stdin)

    def join(self, link: str, *options: Argument, name: str = "Bo", stdin: IO[bytes] | None = None) -> Member:
        return self.launch(guests_binary(), name, "join", relinked(link, self.scheme), *options, stdin=stdin)

    def watch(self, link: str, *options: Argument, name: str = "Wyn") -> Member:
        return self.launch(guests_binary(), name, "watch", relinked(link, self.scheme), *options)

    def pair(self, *options: Argument) -> tuple[Member, Member]:
        """A host and a guest whose game has begun. No bot takes over, however slow the machine."""
        host = self.host(*options)
        guest = self.join(host.link())
        guest.answer(0)
        host.do("absent wait", "start")
        guest.do("sync")
        return host, guest

    def assert_agree(self, *members: Member) -> Frame:
        frames = [member.do("sync") for member in members]
        self.assertEqual({frame["hash"] for frame in frames}, {frames[0]["hash"]})
        # A copy that has been repaired would agree too.
        self.assertEqual([line for member in members for line in member.lines if "differed" in line], [])
        return frames[0]

    def client(self, link: str, receive_buffer: int | None = None) -> Client:
        client = Client(link, receive_buffer)
        self.addCleanup(client.close)
        return client

    def relay(self, link: str) -> Relay:
        relay = Relay(link)
        self.addCleanup(relay.close)
        return relay

    def hello(self, link: str) -> Any:
        """What the game itself would say first, as a spectator."""
        with socket.create_server((LOOPBACK, 0)) as listener:
            listener.settimeout(PATIENCE)
            way = relinked(link, "tcp", listener.getsockname()[1])
            game = self.launch(guests_binary(), "Wyn", "watch", way)
            with listener.accept()[0] as connection, connection.makefile("rb") as lines:
                hello = json.loads(lines.readline())
                game.kill()
        return hello
