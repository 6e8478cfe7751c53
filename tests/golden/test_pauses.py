"""The real program while its input pauses: it saves, catches up after a failure, and otherwise sleeps."""

from __future__ import annotations

import json
import re
import resource
import subprocess
import time
from pathlib import Path
from typing import Any, Callable

from program import PATIENCE, ProgramTest, binary, typed

MODES = ("--plain", "--json", "--narrate")
LINES = ("wait", "wait", "wait")
LONGEST_WAIT = 60  # Seconds, for what should take three at most.


def contents(folder: Path) -> dict[Path, bytes] | None:
    """None if a file went away meanwhile."""
    try:
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    except FileNotFoundError:
        return None


def wakings(game: subprocess.Popen[bytes]) -> list[str]:
    return re.findall(r"ctxt_switches:\s*(\d+)", Path(f"/proc/{game.pid}/status").read_text())


class PausesTest(ProgramTest):
    def start(self, *options: str | Path, lines: bytes, **popen: Any) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        game = subprocess.Popen([binary(), "--new", *options], stdin=pipe, stdout=pipe, env=self.environment, **popen)
        self.addCleanup(game.__exit__, None, None, None)
        self.addCleanup(game.kill)
        assert game.stdin
        game.stdin.write(lines)
        game.stdin.flush()
        return game

    def wait_until(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + LONGEST_WAIT
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def wait_until_holds(self, folder: Path, files: dict[Path, bytes] | None) -> None:
        self.wait_until(lambda: contents(folder) == files)

    def test_a_pause_saves_as_the_end_of_input_does_and_changes_no_output(self) -> None:
        # The pause comes in the middle of a line.
        games = {m: self.start(m, "--save-dir", self.folder / m, lines=typed(LINES) + b"wa") for m in MODES}
        self.text(LINES, "--new", "--save-dir", self.folder / "ended")
        ended = contents(self.folder / "ended")
        for mode, game in games.items():
            with self.subTest(mode):
                self.wait_until_holds(self.folder / mode, ended)
                output, _ = game.communicate(b"it\n", PATIENCE)
                unpaused = self.text([*LINES, "wait"], "--new", mode, "--save-dir", self.folder / f"unpaused{mode}")
                self.assertEqual(output.decode(), unpaused)

    def test_with_nothing_left_to_save_it_sleeps(self) -> None:
        game = self.start("--json", "--save-dir", self.folder / "saves", lines=typed(LINES))

        def sleeps_longer_than_any_deadline() -> bool:
            before = wakings(game)
            time.sleep(3.5)
            return wakings(game) == before

        time.sleep(1.5)
        self.wait_until(sleeps_longer_than_any_deadline)
        self.assertIsNone(game.poll())

    def test_saving_catches_up_after_a_full_disk_without_more_input(self) -> None:
        saves = self.folder / "saves"
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        game = self.start(
            "--json",
            "--save-dir",
            saves,
            lines=typed(LINES),
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, most)),
        )
        assert game.stdout
        shown = [json.loads(game.stdout.readline()) for _ in range(len(LINES) + 1)][-1]
        time.sleep(3.5)  # So that a retry fails too.
        self.assertFalse(any((contents(saves) or {}).values()))
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (most, most))

        def copy_resumes_where_it_was_shown() -> bool:
            copy = self.folder / f"copy{time.monotonic_ns()}"
            for path, data in (contents(saves) or {}).items():
                (copy / path).parent.mkdir(parents=True, exist_ok=True)
                (copy / path).write_bytes(data)
            options: list[str | Path] = [binary(), "--json", "--continue", "--save-dir", copy]
            done = subprocess.run(options, input=b"", capture_output=True, env=self.environment, check=False)
            return done.returncode == 0 and json.loads(done.stdout)["hash"] == shown["hash"]

        self.wait_until(copy_resumes_where_it_was_shown)
