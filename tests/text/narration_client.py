"""Clears the first region by ear: it reads nothing but the narration, and types only what a player would.

Usage: narration_client.py ARKANUM [SEED]. With a seed, it plays that one game and prints the transcript.
"""

from __future__ import annotations

import re
import subprocess
import sys
from dataclasses import dataclass

GOAL_DEPTH = 4
SEEDS = range(1, 21)
MOST_LINES = 6000
STEPS = {
    "north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0),
    "northeast": (1, -1), "northwest": (-1, -1), "southeast": (1, 1), "southwest": (-1, 1),
}
# No command is called this, and the complaint about it marks the end of an answer.
KNOCK = "qqqq"


@dataclass
class Foe:
    number: int
    x: int
    y: int
    health: int
    words: str

    def distance(self, step: tuple[int, int] = (0, 0)) -> int:
        return max(abs(self.x - step[0]), abs(self.y - step[1]))


def foes_in(listing: str) -> list[Foe]:
    foes = []
    for number, words, health in re.findall(r"^(\d+)\. (.*, health (\d+) of .*)$", listing, re.M):
        if "peaceful" in words or "on your side" in words:
            continue
        legs = [(int(cells), STEPS[way]) for cells, way in re.findall(r"(\d+) (east|west|north|south)", words)]
        x, y = (sum(cells * step[axis] for cells, step in legs) for axis in (0, 1))
        foes.append(Foe(int(number), x, y, int(health), words))
    return foes


class Game:
    """The conversation with one run."""

    def __init__(self, program: str, seed: int) -> None:
        options = ["--narrate", "--new", "--seed", str(seed)]
        self.process = subprocess.Popen(
            [program, *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.transcript: list[str] = []
        self.depth = 0
        self.over = False
        self.finds: list[str] = []

    def say(self, line: str) -> str:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(f"{line}\n{KNOCK}\n")
        self.process.stdin.flush()
        answer = ""
        while not (heard := self.process.stdout.readline()).startswith(f"“{KNOCK}”"):
            assert heard, "the game stopped talking"
            answer += "" if heard.startswith(">") else heard
        self.transcript.append(f"> {line}\n{answer}")
        for depth in re.findall(r"^Depth (\d+):", answer, re.M):
            self.depth = int(depth)
        self.over = self.over or "You die." in answer
        self.finds += re.findall(r"^You pick up (.* \([a-z]\))\.$", answer, re.M)
        return answer

    def close(self) -> None:
        self.process.communicate("")


class Player:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.last = game.say("")

    def act(self, *lines: str) -> None:
        """Plays the first of the lines that passes a turn."""
        before = self.turn()
        for line in lines:
            self.last = self.game.say(line)
            if "Really " in self.last:
                self.game.say("no")
            if self.game.over or self.turn() != before:
                return

    def turn(self) -> str:
        status = self.game.say("status")
        if not (found := re.search(r"turn \d+", status)):
            self.game.say("back")
            return ""
        return found[0]

    def sort_finds(self) -> None:
        """Tries what is unknown, and puts on what is better."""
        name, letter = self.game.finds.pop().rsplit(" ", 1)
        letter = letter.strip("()")
        if "potion of life" in name or "scroll of enchanting" in name:
            self.act(f"use {letter}!")
            return
        sheet = self.game.say(f"item {letter}")
        self.game.say("back")
        damage = re.search(r"damage (\d+)–(\d+) instead of (\d+)–(\d+)", sheet)
        harder = damage and int(damage[1]) + int(damage[2]) > int(damage[3]) + int(damage[4])
        if "once you use it" in sheet:
            self.act(f"use {letter}!")
        elif harder and "time per blow" not in sheet and "adjacent target" not in sheet:
            self.act(f"equip {letter}")
        elif re.search(r"Compared with.*armour \+", sheet) or ("Compared" not in sheet and re.search("ring|buckler", name)):
            self.act(f"equip {letter}")

    def fight(self, foes: list[Foe], status: str, share: float) -> None:
        near = sorted((foe for foe in foes if foe.distance() == 1), key=lambda foe: foe.health)
        drink = ["drink potion of healing", "drink potion of life"] if share < 0.35 else []
        if ways := re.search(r"Safe steps: (.*)\.", status):
            steps = sorted(ways[1].split(", "), key=lambda way: min((foe.distance(STEPS[way]) for foe in foes), default=0))
            self.act(*steps, "fight", "wait")
        elif near:
            if "brace (ready)" in status and (len(near) > 1 or near[0].health > 12):
                self.game.say("brace")
            shove = [f"shove {near[0].number}"] if "You stand in the way" in status else []
            self.act(*drink, *shove, f"attack {near[0].number}", "fight", "wait")
        elif any("now" in foe.words or (foe.distance() == 2 and "closes in" in foe.words) for foe in foes):
            self.act(*drink, "wait")
        else:
            self.act(*drink, "fight", "explore", "wait")

    def step(self) -> None:
        status = self.game.say("status")
        if not (vitals := re.search(r"Health (\d+) of (\d+), mana", status)):
            self.game.say("1" if "talent" in self.last else "back")
            return
        share = int(vitals[1]) / int(vitals[2])
        foes = foes_in(self.game.say("foes"))
        hunted = any("hunting" in foe.words for foe in foes)
        if "You can choose a talent" in status:
            self.game.say("talent 1")
        elif "You can enchant" in status:
            self.game.say("enchant a")
        elif hunted or "You stand in the way" in status:
            self.fight(foes, status, share)
        elif share < 0.9:
            self.act("rest", "fight", "wait")
        elif self.game.finds and not foes:
            self.sort_finds()
        else:
            self.act("explore", "descend", "fight", "travel stairs", "wait")


def play(program: str, seed: int) -> Game:
    game = Game(program, seed)
    player = Player(game)
    while not game.over and game.depth < GOAL_DEPTH and len(game.transcript) < MOST_LINES:
        player.step()
    game.close()
    return game


def main() -> int:
    program = sys.argv[1]
    if len(sys.argv) > 2:
        print("".join(play(program, int(sys.argv[2])).transcript))
        return 0
    # The game is meant to kill a plain fighter now and then, so one death proves nothing.
    for seed in SEEDS:
        game = play(program, seed)
        heard = "".join(game.transcript)
        print(f"seed {seed}: depth {game.depth} after {len(game.transcript)} lines{', died' if game.over else ''}")
        if game.depth >= GOAL_DEPTH and re.search(r"Porter dies\.", heard):
            return 0
    return 1


if __name__ == "__main__":
    sys.exit(main())
