"""For the tests of a game server's client: a player whose runs count as fair, a server that says what it is told to, and TLS."""

from __future__ import annotations

import contextlib
import json
import os
import pty
import select
import socket
import ssl
import subprocess
import threading
import tty
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from program import Argument, Frame, binary, typed
from rooms import Member, RoomTest
from wires import LOOPBACK


def said(frame: Frame) -> str:
    return " ".join(frame["messages"])


def labels(frame: Frame) -> list[str]:
    return [choice["label"] for choice in frame["page"]["choices"]]


class Player(Member):
    """Its input is a terminal, so it has a clock, fresh seeds, settings and saves."""

    def __init__(self, command: list[Argument], environment: Mapping[str, str]) -> None:
        self.keyboard, theirs = pty.openpty()
        tty.setraw(theirs)
        super().__init__(subprocess.Popen(command, stdin=theirs, stdout=subprocess.PIPE, env=environment))
        os.close(theirs)

    def send(self, *lines: str) -> None:
        os.write(self.keyboard, typed(lines))

    def kill(self) -> None:
        super().kill()
        os.close(self.keyboard)


class OnlineTest(RoomTest):
    def player(self, *options: Argument) -> Player:
        player = Player([binary(), "--json", *options], self.environment)
        self.addCleanup(player.kill)
        return player

    def play_fair_run(self, player: Player, name: str = "Mira") -> Frame:
        """From the title screen to the end screen, with the moves of a bot that played the same seed."""
        seed = str(player.do("new", "class fighter", f"name {name}", "start")["seed"])
        self.run_game("--simulate", "1", "--seed", seed, "--class", "fighter", "--bot", "brawler", "--keep", "bot")
        moves = [line for line in (self.folder / f"bot/{seed}.txt").read_text().splitlines() if line.endswith("!")]
        end = player.do(*moves)
        self.assertEqual(end["screens"][-1], "end")
        return end


@dataclass
class Asked:
    method: str
    path: str
    headers: dict[str, str]
    body: bytes


Answer = Callable[[BaseHTTPRequestHandler], None]


def answer(body: Any, status: int = 200, **headers: str) -> Answer:
    """The body is sent as JSON, unless it is bytes."""
    data = body if isinstance(body, bytes) else json.dumps(body).encode()

    def give(handler: BaseHTTPRequestHandler) -> None:
        handler.send_response(status)
        for name, value in {"Content-Length": str(len(data)), **headers}.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(data)

    return give


class Mock:
    """It hands out keys and checks them, and else gives `answers[path]`."""

    def __init__(self, tls: ssl.SSLContext | None = None) -> None:
        self.answers: dict[str, Answer] = {}
        self.asked: list[Asked] = []
        self.keys: list[str] = []
        mock = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                mock.asked.append(Asked(self.command, self.path, dict(self.headers), body))
                with contextlib.suppress(OSError):
                    mock.answer_to(mock.asked[-1])(self)

            do_POST = do_GET

            def log_message(self, *_: Any) -> None:
                pass

        self.server = ThreadingHTTPServer((LOOPBACK, 0), Handler)
        if tls:
            self.server.socket = tls.wrap_socket(self.server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://{LOOPBACK}:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()

    def answer_to(self, asked: Asked) -> Answer:
        if asked.path == "/api/keys" and asked.path not in self.answers:
            self.keys.append(f"key-{len(self.asked)}")
            return answer({"key": self.keys[-1]}, 201)
        if asked.path != "/api/keys" and asked.headers.get("Authorization") not in [f"Bearer {key}" for key in self.keys]:
            return answer({"detail": "No such key."}, 401)
        return self.answers.get(asked.path, answer(b"<h1>Not found</h1>", 404))

    def paths(self) -> list[str]:
        return [asked.path for asked in self.asked]

    def close(self) -> None:
        self.server.shutdown()
        self.server.server_close()


def certificate(folder: Path, name: str, subject: str) -> tuple[Path, ssl.SSLContext]:
    """One that is signed by itself, for a subject such as `IP:127.0.0.1`, and what a server needs to show it."""
    public, private = folder / f"{name}.pem", folder / f"{name}.key"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2".split()
    command += ["-subj", f"/CN={name}", "-addext", f"subjectAltName={subject}", "-out", str(public), "-keyout", str(private)]
    subprocess.run(command, capture_output=True, check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(public, private)
    return public, context


class TlsProxy:
    """Takes TLS off, and passes each connection on to a port."""

    def __init__(self, tls: ssl.SSLContext, target: int) -> None:
        self.tls, self.target = tls, target
        self.passed = bytearray()
        self.sockets: list[socket.socket] = []
        self.listener = socket.create_server((LOOPBACK, 0))
        self.port: int = self.listener.getsockname()[1]
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self.relay, args=(self.listener.accept()[0],), daemon=True).start()

    def relay(self, raw: socket.socket) -> None:
        with contextlib.suppress(OSError), raw, self.tls.wrap_socket(raw, server_side=True) as outer:
            with socket.create_connection((LOOPBACK, self.target)) as inner:
                self.sockets.append(inner)
                while True:
                    source = select.select([outer, inner], [], [])[0][0]
                    if not (piece := source.recv(1 << 16)):
                        return
                    self.passed += piece
                    (inner if source is outer else outer).sendall(piece)

    def cut(self) -> None:
        """Ends the connections so far."""
        for one in self.sockets:
            with contextlib.suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.cut()
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()
