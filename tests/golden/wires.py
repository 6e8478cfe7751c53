"""Sockets on loopback for the tests and benchmarks of rooms: a relay, and a client that is not the game."""

from __future__ import annotations

import base64
import contextlib
import hashlib
import json
import queue
import socket
import threading
import time
from typing import Any
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"
PATIENCE = 120  # Seconds. Only a hang takes this long.

KEY = base64.b64encode(b"sixteen bytes ok").decode()
ACCEPT = base64.b64encode(hashlib.sha1(f"{KEY}258EAFA5-E914-47DA-95CA-C5AB0DC85B11".encode()).digest())
TEXT, CONTINUATION, CLOSE, PING, PONG = 1, 0, 8, 9, 10


def port_of(link: str) -> int:
    parts = urlsplit(link)
    assert parts.hostname == LOOPBACK and parts.port, link
    return parts.port


def relinked(link: str, scheme: str = "http", port: int | None = None) -> str:
    """The same room and secret, by another way."""
    return f"{scheme}://{LOOPBACK}:{port or port_of(link)}{urlsplit(link).path}"


def upgrade(connection: str = "Connection: Upgrade", protocol: str = "Upgrade: websocket") -> bytes:
    lines = ["GET /room HTTP/1.1", f"Host: {LOOPBACK}", connection, protocol, f"Sec-WebSocket-Key: {KEY}"]
    return "\r\n".join([*lines, "Sec-WebSocket-Version: 13", "", ""]).encode()


def frame(payload: bytes, kind: int = TEXT, is_last: bool = True, claims: int | None = None) -> bytes:
    """A client's WebSocket frame. Its mask is zero, which leaves the payload as it is."""
    size = len(payload) if claims is None else claims
    mark, width = (size, 0) if size < 126 else (126, 2) if size < 1 << 16 else (127, 8)
    return bytes([is_last << 7 | kind, 0x80 | mark]) + (size.to_bytes(width, "big") if width else b"") + bytes(4) + payload


class Client:
    """Speaks the room's protocol by hand: lines of JSON, or after `shake_hands` WebSocket frames."""

    def __init__(self, link: str, receive_buffer: int | None = None) -> None:
        self.socket = socket.socket()
        self.socket.settimeout(PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if receive_buffer:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        self.socket.connect((LOOPBACK, port_of(link)))
        self.input = self.socket.makefile("rb")
        self.is_websocket = False

    def close(self) -> None:
        self.input.close()
        self.socket.close()

    def head(self) -> bytes:
        """Of an HTTP response."""
        return b"".join(iter(lambda: self.input.readline() or b"\r\n", b"\r\n"))

    def shake_hands(self, *pieces: bytes) -> bytes:
        for piece in pieces or [upgrade()]:
            self.socket.sendall(piece)
            time.sleep(0.001)
        self.is_websocket = True
        return self.head()

    def packed(self, message: Any) -> bytes:
        text = json.dumps(message).encode()
        return frame(text) if self.is_websocket else text + b"\n"

    def send(self, message: Any) -> None:
        self.socket.sendall(self.packed(message))

    def read_frame(self) -> tuple[int, bytes]:
        first, size = self.input.read(2)
        if size >= 126:
            size = int.from_bytes(self.input.read(2 if size == 126 else 8), "big")
        return first & 15, self.input.read(size)

    def read(self) -> dict[str, Any]:
        message: dict[str, Any] = json.loads(self.read_frame()[1] if self.is_websocket else self.input.readline())
        return message

    def next(self, tag: str) -> Any:
        """The next message of that kind. Pings on the way are answered."""
        while tag not in (message := self.read()):
            assert "farewell" not in message, message
            if "ping" in message:
                self.send({"pong": {}})
        return message[tag]

    def rest(self) -> bytes:
        """All that comes until the other end closes."""
        try:
            return self.input.read()
        except ConnectionError:
            return b""


class Relay:
    """Passes connections on to a room, each way `delay` seconds late. While `is_cut`, it passes on nothing at all."""

    def __init__(self, link: str, delay: float = 0) -> None:
        self.target = port_of(link)
        self.delay = delay
        self.is_cut = False
        self.to_host, self.to_guest = bytearray(), bytearray()
        self.listener = socket.create_server((LOOPBACK, 0))
        self.port: int = self.listener.getsockname()[1]
        self.sockets = [self.listener]
        threading.Thread(target=self.accept, daemon=True).start()

    def close(self) -> None:
        for one in self.sockets:
            with contextlib.suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)
            one.close()

    def accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                guest = self.listener.accept()[0]
                if self.is_cut:
                    guest.close()
                    continue
                self.sockets.append(guest)
                host = socket.create_connection((LOOPBACK, self.target))
                self.sockets.append(host)
                for source, sink, log in ((guest, host, self.to_host), (host, guest, self.to_guest)):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    under_way: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()
                    threading.Thread(target=self.take, args=(source, under_way), daemon=True).start()
                    threading.Thread(target=self.give, args=(sink, under_way, log), daemon=True).start()

    def take(self, source: socket.socket, under_way: queue.SimpleQueue[tuple[float, bytes]]) -> None:
        with contextlib.suppress(OSError):
            while piece := source.recv(1 << 16):
                under_way.put((time.monotonic() + self.delay, piece))
        under_way.put((time.monotonic() + self.delay, b""))

    def give(self, sink: socket.socket, under_way: queue.SimpleQueue[tuple[float, bytes]], log: bytearray) -> None:
        with contextlib.suppress(OSError):
            while True:
                due, piece = under_way.get()
                time.sleep(max(0, due - time.monotonic()))
                if self.is_cut:
                    return
                if not piece:
                    return sink.shutdown(socket.SHUT_WR)
                log += piece
                sink.sendall(piece)
