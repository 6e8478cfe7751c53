#!/usr/bin/env python3
"""Freezes a mid-battle save of the game's current format, and a tampered copy of it.

Usage: saves/freeze.py build/release/arkanum

Run it once for each new format. A released format's saves must never be frozen again.
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from pathlib import Path

OPTIONS = ["--json", "--new", "--seed", "2026", "--name", "Мира"]
MOST_LINES = 2000


def play_into_battle(game: str, folder: str) -> None:
    """Leaves slot 1 in a battle on the second level, with the hero hurt."""
    with subprocess.Popen([game, *OPTIONS, "--save-dir", folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        for _ in range(MOST_LINES):
            now = json.loads(process.stdout.readline())
            if now["outcome"]:
                break
            hurt = now["hero"]["hp"] < now["hero"]["max_hp"]
            if now["screens"][-1] == "battle" and now["depth"] > 1 and hurt:
                process.communicate(b"save 1\n")
                return
            wishes = ["yes", "fight", *(["rest"] if hurt else []), "descend", "explore", "back", "wait"]
            line = next(wish for wish in wishes if wish in now["legal"])
            process.stdin.write(f"{line}\n".encode())
            process.stdin.flush()
    sys.exit("this seed reaches no such battle; choose another")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        play_into_battle(sys.argv[1], folder)
        save = (Path(folder) / "slot-1.json").read_bytes()
    frozen = Path(__file__).parent / f"format-{json.loads(save)['format']}"
    frozen.mkdir(exist_ok=True)
    (frozen / "slot-1.json").write_bytes(save)
    (frozen / "slot-2.json").write_bytes(save.replace(b'"gold":', b'"gold":9999', 1))


if __name__ == "__main__":
    main()
