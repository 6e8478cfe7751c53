#!/usr/bin/env python3
"""Plays the command files in golden/ and compares what the game prints with their transcripts.

A command file NAME.txt begins with `# arkanum OPTIONS`, and its transcript is NAME.out. It may hold:

    # expect: TEXT          the output must hold this text, even when renewing
    # expect status: N      the exit status, if not 0
    # compare: last         keep only the last frame and the hash
    # won by: OPTIONS       renewing writes the commands anew: the first run that this bot wins
    # walkthrough: FILE     renewing writes the commands anew: the first seed that this walkthrough wins
"""

from __future__ import annotations

import argparse
import difflib
import json
import os
import shlex
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import walkthrough

FOLDER = Path(__file__).resolve().parents[2] / "golden"
OPTIONS = "# arkanum"
WON_BY = "# won by:"
WALKTHROUGH = "# walkthrough:"
SEEDS_TO_TRY = 200
MOST_DIFF_LINES = 120


class Mismatch(Exception):
    pass


def run(game: Path, options: list[str], commands: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    sanitizers = {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}
    return subprocess.run([game, *options], input=commands, capture_output=True, cwd=FOLDER, env=sanitizers)


@dataclass
class Golden:
    path: Path

    def lines(self) -> list[str]:
        return self.path.read_text(encoding="utf-8", errors="replace").splitlines()

    def notes(self, prefix: str) -> list[str]:
        return [line.removeprefix(prefix).strip() for line in self.lines() if line.startswith(prefix)]

    def options(self) -> list[str]:
        first = self.lines()[0]
        if not first.startswith(OPTIONS):
            raise Mismatch(f"the first line must be `{OPTIONS} OPTIONS`")
        return shlex.split(first.removeprefix(OPTIONS))

    def transcript(self, game: Path) -> str:
        commands = self.path.read_bytes()
        played = run(game, self.options(), commands)
        text = played.stdout.decode()
        if "last" in self.notes("# compare:") and played.returncode == 0:
            end = json.loads(run(game, [*self.options(), "--json"], commands).stdout.splitlines()[-1])
            text = text[text.rindex("\n> ") + 1 :] + f"--- outcome {end['outcome']}, hash {end['hash']}\n"
        if played.stderr:
            text += f"--- stderr\n{played.stderr.decode(errors='replace')}"

        status = int(next(iter(self.notes("# expect status:")), "0"))
        if played.returncode != status:
            raise Mismatch(f"exit status {played.returncode}, not {status}\n{text[-4000:]}")
        for wanted in self.notes("# expect:"):
            if wanted not in text:
                raise Mismatch(f"the output lacks {wanted!r}; it ends:\n{text[-4000:]}")
        return text

    def check(self, game: Path) -> None:
        kept = self.path.with_suffix(".out")
        expected = kept.read_bytes().decode() if kept.exists() else ""
        actual = self.transcript(game)
        if actual != expected:
            hint = f"If the change is right: ./run renew {self.path.stem}"
            raise Mismatch(f"the transcript differs\n{difference(expected, actual)}\n{hint}")

    def renew(self, game: Path) -> None:
        for bot in self.notes(WON_BY):
            self.replace_after(WON_BY, first_win(game, shlex.split(bot)))
        for name in self.notes(WALKTHROUGH):
            self.replace_after(WALKTHROUGH, first_walked_win(game, self.options(), FOLDER / name))
        self.path.with_suffix(".out").write_bytes(self.transcript(game).encode())

    def replace_after(self, note: str, commands: str) -> None:
        lines = self.lines()
        head = lines[: next(i for i, line in enumerate(lines) if line.startswith(note)) + 1]
        self.path.write_text("\n".join([*head, commands]), encoding="utf-8")


def first_win(game: Path, bot: list[str]) -> str:
    """The recording of the first run that the bot wins, from its seed on."""
    with tempfile.TemporaryDirectory() as kept:
        for count in (8, SEEDS_TO_TRY):
            runs = run(game, ["--simulate", str(count), "--json", "--keep", kept, *bot])
            for result in map(json.loads, runs.stdout.splitlines()):
                if result["outcome"] == "won":
                    return (Path(kept) / f"{result['seed']}.txt").read_text(encoding="utf-8")
    raise Mismatch(f"the bot wins none of {SEEDS_TO_TRY} runs\n{runs.stderr.decode()[-500:]}")


def first_walked_win(game: Path, options: list[str], path: Path) -> str:
    """The lines with which the walkthrough first wins, from seed 1 on."""
    losses = []
    for seed in range(1, 11):
        lines = ["new", f"seed {seed}", "start", *path.read_text(encoding="utf-8").splitlines()]
        pipe = subprocess.PIPE
        with subprocess.Popen([game, *options, "--json"], stdin=pipe, stdout=pipe, cwd=FOLDER) as running:
            try:
                return "".join(f"{line}\n" for line in walkthrough.play(running, lines))
            except walkthrough.Lost as loss:
                losses.append(f"seed {seed}: {loss}")
    raise Mismatch("\n".join(["the walkthrough never wins", *losses]))


def difference(expected: str, actual: str) -> str:
    """A unified diff whose hunks name the command that they follow."""
    old = expected.splitlines()
    lines: list[str] = []
    for line in difflib.unified_diff(old, actual.splitlines(), "expected", "actual", lineterm=""):
        if line.startswith("@@"):
            start = int(line.split()[1].lstrip("-").split(",")[0])
            echoes = [echo for echo in old[: start + 3] if echo.startswith("> ")]
            line += " after " + (echoes[-1] if echoes else "the start")
        lines.append(line)
    rest = len(lines) - MOST_DIFF_LINES
    return "\n".join(lines[:MOST_DIFF_LINES] + ([f"... and {rest} more lines"] if rest > 0 else []))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--renew", action="store_true", help="write the transcripts instead of comparing them")
    parser.add_argument("game", type=Path)
    parser.add_argument("names", nargs="*", help="all, if none is given")
    arguments = parser.parse_args()

    failed = False
    for path in [FOLDER / f"{name}.txt" for name in arguments.names] or sorted(FOLDER.glob("*.txt")):
        try:
            (Golden.renew if arguments.renew else Golden.check)(Golden(path), arguments.game.resolve())
        except (Mismatch, OSError) as problem:
            print(f"golden/{path.name}: {problem}")
            failed = True
    if arguments.renew:
        print("Read what changed before you commit it: git diff golden")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
