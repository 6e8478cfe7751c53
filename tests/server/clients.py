"""Clients of the HTTP API. Every answer that they get is checked against the contract."""

from __future__ import annotations

import http.client
import json
import select
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Union

from contract import Answer, Contract, Json
from program import Frame
from wires import PATIENCE

Body = Union[Json, bytes, None]


class Pending:
    """A request that has been sent, on a connection of its own."""

    def __init__(self, client: Client, method: str, target: str, body: Body) -> None:
        self.check: Callable[[Answer], None] = lambda answer: client.contract.check(
            method, target, body if isinstance(body, dict) else None, answer
        )
        self.connection = client.connect()
        try:
            data = json.dumps(body).encode() if isinstance(body, dict) else body
            self.connection.request(method, target, data, dict(client.headers))
        except OSError:
            self.connection.close()
            raise

    def is_answered(self) -> bool:
        poll = select.poll()
        poll.register(self.connection.sock, select.POLLIN)
        return bool(poll.poll(0))

    def answer(self) -> Answer:
        try:
            response = self.connection.getresponse()
            answer = Answer(response.status, response.headers, response.read())
        finally:
            self.connection.close()
        self.check(answer)
        return answer

    def frame(self) -> Frame:
        return self.answer().expect(200).json


@dataclass(frozen=True)
class Client:
    connect: Callable[[], http.client.HTTPConnection]
    contract: Contract
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return self.headers["Authorization"].removeprefix("Bearer ")

    def sending(self, **headers: str) -> Client:
        """The same client with more headers, in whose names `_` stands for a dash."""
        return replace(self, headers={**self.headers, **{name.replace("_", "-"): value for name, value in headers.items()}})

    def with_key(self, key: str | None = None) -> Client:
        return self.sending(Authorization="Bearer " + (key or self.ask("POST", "/api/keys").expect(201).json["key"]))

    def begin(self, method: str, target: str, body: Body = None) -> Pending:
        return Pending(self, method, target, body)

    def ask(self, method: str, target: str, body: Body = None) -> Answer:
        return self.begin(method, target, body).answer()

    def get(self, target: str) -> Json:
        return self.ask("GET", target).expect(200).json

    def create(self, **wish: Any) -> Seat:
        game = self.ask("POST", "/api/games", wish).expect(201).json
        return Seat(self, game["id"], game["token"], game["frame"])

    def join(self, invite: str, **wish: Any) -> Seat:
        seat = self.ask("POST", f"/api/games/{game_of(invite)}/seats", {"invite": invite, **wish}).expect(201).json
        return Seat(self, game_of(invite), seat["token"], seat["frame"])


def game_of(link: str) -> str:
    return link.rpartition("/")[2].partition("-")[0]


class Seat:
    """`last` is the newest frame that it has had, and `messages` are those of all its frames."""

    def __init__(self, owner: Client, game: str, token: str, first: Frame) -> None:
        self.owner = owner
        self.client = owner.sending(Arkanum_Seat=token)
        self.game = game
        self.path = f"/api/games/{game}"
        self.token = token
        self.invite: str = first["room"]["invite"]
        self.watch: str = first["room"]["watch"]
        self.last = first
        self.messages: list[str] = [*first["messages"]]

    def note(self, frame: Frame) -> Frame:
        if frame["sequence"] > self.last["sequence"]:
            self.messages += frame["messages"]
            self.last = frame
        return frame

    def begin(self, line: str, name: str | None = None) -> Pending:
        client = self.client.sending(Idempotency_Key=name) if name else self.client
        return client.begin("POST", f"{self.path}/commands", {"line": line})

    def ask(self, line: str, name: str | None = None) -> Frame:
        return self.note(self.begin(line, name).frame())

    def do(self, *lines: str) -> Frame:
        for line in lines:
            frame = self.ask(line)
            assert frame["ok"], (line, frame["messages"])
        return self.last

    def frame(self) -> Frame:
        return self.note(self.client.get(self.path))

    def poll(self) -> Pending:
        return self.client.begin("GET", f"{self.path}?after={self.last['sequence']}")

    def sees(self, holds: Callable[[Frame], object]) -> Frame:
        """Sends nothing, and waits for a frame of which this holds."""
        deadline = time.monotonic() + PATIENCE
        while not holds(self.last):
            assert time.monotonic() < deadline, f"nothing more came after {self.messages[-3:]}"
            self.note(self.poll().frame())
        return self.last

    def hears(self, message: str) -> None:
        self.sees(lambda _: message in self.messages)

    def recording(self) -> str:
        return self.client.ask("GET", f"{self.path}/recording").expect(200).text
