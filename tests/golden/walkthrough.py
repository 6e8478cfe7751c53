"""Plays a walkthrough over the JSON mode, so that an adventure's winning golden survives changes of balance.

A walkthrough is a command file. Before each line, whatever is chasing the hero is fought off, and a `travel` is
repeated until it arrives. It may also hold:

    beat KIND [COMMAND]     fight the creature until it is gone; COMMAND replaces `fight` when it is adjacent
    now COMMAND             the command at once, whatever is going on
"""

from __future__ import annotations

import json
import subprocess
from typing import IO, Any

STEPS = {
    "north": (0, -1),
    "south": (0, 1),
    "east": (1, 0),
    "west": (-1, 0),
    "northeast": (1, -1),
    "northwest": (-1, -1),
    "southeast": (1, 1),
    "southwest": (-1, 1),
}
MOST_TRIES = 100


class Lost(Exception):
    pass


class Player:
    def __init__(self, game: subprocess.Popen[bytes]) -> None:
        assert game.stdin is not None and game.stdout is not None
        self.input: IO[bytes] = game.stdin
        self.output: IO[bytes] = game.stdout
        self.played: list[str] = []
        self.frame: dict[str, Any] = json.loads(self.output.readline())

    def send(self, line: str) -> bool:
        self.input.write(f"{line}\n".encode())
        self.input.flush()
        self.frame = json.loads(self.output.readline())
        if self.frame["outcome"] == "died":
            raise Lost(f"died in {self.frame['place']}")
        if self.frame["ok"]:
            self.played.append(line)
        return bool(self.frame["ok"])

    def insist(self, line: str) -> None:
        if not self.send(line):
            raise Lost(f"{line!r} in {self.frame['place']}: {self.frame['messages']}")

    def distance(self, thing: dict[str, Any], step: tuple[int, int] = (0, 0)) -> int:
        hero = self.frame["hero"]
        return int(max(abs(hero["x"] + step[0] - thing["x"]), abs(hero["y"] + step[1] - thing["y"])))

    def dodge(self) -> bool:
        hero, threats = self.frame["hero"], self.frame["threats"]
        if all(self.distance(threat) for threat in threats):
            return False
        for name, step in STEPS.items():
            taken = any(self.distance(thing, step) == 0 for thing in threats + self.frame["actors"])
            if not taken and self.frame["map"][hero["y"] + step[1]][hero["x"] + step[0]] in ".,`~'":
                return self.send(name)
        return False

    def strike(self, line: str) -> None:
        hero = self.frame["hero"]
        if self.dodge() or (hero["hp"] * 3 < hero["max_hp"] and self.send("drink healing")):
            return
        if not self.send(line):
            self.insist("wait")
        if self.frame["screens"][-1] == "confirm":
            self.insist("yes")

    def recover(self) -> None:
        if self.frame["screens"][-1] not in ("map", "battle"):
            return
        for _ in range(MOST_TRIES):
            hero = self.frame["hero"]
            if any(actor["side"] == "foe" and actor["state"] == "chase" for actor in self.frame["actors"]):
                self.strike("fight")
            elif hero["hp"] * 4 > hero["max_hp"] * 3 or not self.send("rest"):
                return

    def beat(self, kind: str, blow: str) -> None:
        for _ in range(MOST_TRIES):
            foes = [actor for actor in self.frame["actors"] if actor["kind"] == kind]
            if not foes:
                return
            self.strike(blow if self.distance(foes[0]) == 1 else "fight")
        raise Lost(f"{kind} still stands")

    def roam(self, line: str) -> None:
        """Repeats the line until it leads no further."""
        for _ in range(MOST_TRIES):
            before = self.frame["hash"]
            if self.send(line) and self.frame["hash"] == before:
                self.played.pop()
            if self.frame["hash"] == before and not self.meets_foe():
                return
            self.recover()
        raise Lost(f"{line!r} never ends in {self.frame['place']}")

    def meets_foe(self) -> bool:
        on_map: bool = self.frame["screens"] == ["map"]
        found = on_map and any(actor["side"] == "foe" for actor in self.frame["actors"])
        if found:
            self.strike("fight")
        return found

    def follow(self, line: str) -> None:
        verb, _, rest = line.partition(" ")
        if verb == "now":
            self.insist(rest)
        elif verb == "beat":
            kind, _, blow = rest.partition(" ")
            self.beat(kind, blow or "fight")
        else:
            self.recover()
            (self.roam if verb in ("travel", "explore") else self.insist)(line)


def play(game: subprocess.Popen[bytes], walkthrough: list[str]) -> list[str]:
    """The lines that won."""
    player = Player(game)
    for line in walkthrough:
        if line.startswith("#"):
            player.played.append(line)
        elif line:
            player.follow(line)
    if player.frame["outcome"] != "won":
        raise Lost("the walkthrough ends before the run does")
    return player.played
