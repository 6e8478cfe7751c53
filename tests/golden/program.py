"""Runs the real program, named by $ARKANUM, for the tests in this folder."""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
import unittest
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Union

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = ("bg", "de", "en", "es")
SANITIZERS = {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}
PATIENCE = 300  # Seconds. Only a hang takes this long.

Frame = dict[str, Any]
Argument = Union[str, Path]


def binary() -> Path:
    return Path(os.environ["ARKANUM"]).resolve()


def typed(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


class ProgramTest(unittest.TestCase):
    """Each test has an empty folder, which is also the program's home and working folder."""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.environment = {**SANITIZERS, "HOME": str(self.folder), "ARKANUM_SITE": str(self.folder / "site")}

    def run_game(
        self, *options: Argument, stdin: bytes = b"", status: int = 0, environment: Mapping[str, str] | None = None
    ) -> subprocess.CompletedProcess[bytes]:
        result = subprocess.run(
            [binary(), *options],
            input=stdin,
            capture_output=True,
            cwd=self.folder,
            env={**self.environment, **(environment or {})},
            timeout=PATIENCE,
            check=False,
        )
        self.assertEqual(result.returncode, status, f"{options}: {result.stderr[-2000:]!r}")
        return result

    def text(self, lines: Iterable[str], *options: Argument) -> str:
        return self.run_game(*options, stdin=typed(lines)).stdout.decode()

    def frames(self, lines: Iterable[str], *options: Argument) -> list[Frame]:
        return [json.loads(line) for line in self.text(lines, "--json", *options).splitlines()]

    def last(self, lines: Iterable[str], *options: Argument) -> Frame:
        return self.frames(lines, *options)[-1]

    def refusal(self, *options: Argument, status: int) -> str:
        """What a refused start says on stderr; it must print nothing else."""
        result = self.run_game(*options, status=status)
        self.assertEqual(result.stdout, b"")
        self.assertNotEqual(result.stderr, b"")
        return result.stderr.decode()

    def file(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def scenario(self, *rows: str, rest: str = "") -> tuple[str, Path]:
        """The options for these rows with a wall around them."""
        wall = "#" * (len(rows[0]) + 2)
        drawn = "\n".join([wall, *(f"#{row}#" for row in rows), wall])
        return "--scenario", self.file("scenario.toml", f"map = '''\n{drawn}\n'''\n{rest}")

    def files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}


def goblin(state: str, more: str = "") -> str:
    return f'[legend.g]\nmonster = "goblin"\nstate = "{state}"\n{more}\n'
