"""The real program, killed, signalled and starved of disk: no run is lost, and no turn that was shown."""

from __future__ import annotations

import json
import os
import random
import resource
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any, Callable

GAME = os.environ["ARKANUM"]
KILLS = 300

Frame = dict[str, Any]


def run(*options: str | Path, lines: str = "", **popen: Any) -> subprocess.CompletedProcess[str]:
    return subprocess.run([GAME, *options], input=lines, capture_output=True, encoding="utf-8", timeout=120, **popen)


def frames(*options: str | Path, lines: str = "", **popen: Any) -> list[Frame]:
    done = run("--json", *options, lines=lines, **popen)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def heed_signals() -> None:
    """Whoever runs the tests may ignore these, and the game would then ignore them too."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGALRM):
        signal.signal(number, signal.SIG_DFL)


class Running:
    """A game that is waiting for more input."""

    def __init__(self, *options: str | Path) -> None:
        self.process = subprocess.Popen(
            [GAME, "--json", *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE, preexec_fn=heed_signals
        )
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout

    def send(self, lines: list[str]) -> None:
        self.input.write("".join(f"{line}\n" for line in lines).encode())
        self.input.flush()

    def read(self, count: int) -> list[Frame]:
        return [json.loads(self.output.readline()) for _ in range(count)]

    def stop(self, how: signal.Signals) -> list[Frame]:
        """Returns the whole frames that were shown and not yet read."""
        self.process.send_signal(how)
        self.process.wait(60)
        self.input.close()
        with self.output:
            return [json.loads(line) for line in self.output if line.endswith(b"\n")]


class Saves(unittest.TestCase):
    recording: str
    opening: list[str]
    commands: list[str]
    hashes: list[str]  # After each count of commands.

    @classmethod
    def setUpClass(cls) -> None:
        with tempfile.TemporaryDirectory() as folder:
            run("--simulate", "6", "--bot", "tactician", "--keep", folder, check=True)
            cls.recording = max((file.read_text("utf-8") for file in sorted(Path(folder).iterdir())), key=len)
        lines = [line for line in cls.recording.splitlines() if not line.startswith("#")]
        start = lines.index("start") + 1
        # The last command ends the run, which leaves nothing to continue.
        cls.opening, cls.commands = lines[:start], lines[start:-1]
        cls.hashes = [frame["hash"] for frame in frames(lines="\n".join(lines[:-1]))[start:]]

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.folder = self.scratch / "saves"

    def begin(self, commands: int = 0) -> None:
        frames("--save-dir", self.folder, lines="\n".join(self.opening + self.commands[:commands]))

    def resumed_at(self) -> int:
        return self.hashes.index(frames("--continue", "--save-dir", self.folder, "--memory-saves")[0]["hash"])

    def files(self) -> dict[Path, bytes]:
        return {file: file.read_bytes() for file in self.folder.rglob("*") if file.is_file()}

    def test_no_kill_loses_a_turn_that_was_shown(self) -> None:
        dice = random.Random(2026)
        batch = min(20, len(self.commands) // KILLS)
        self.assertGreaterEqual(batch, 2)
        self.begin()
        position = 0
        for _ in range(KILLS):
            lines = self.commands[position : position + dice.randint(0, batch)]
            if dice.random() < 0.3:
                lines.insert(dice.randint(0, len(lines)), "save 1")
            game = Running("--continue", "--save-dir", self.folder)
            game.send(lines)
            # The end of input starts a snapshot, for the kill to land in.
            if dice.random() < 0.5:
                game.input.close()
            shown = game.read(dice.choice([0, dice.randint(0, len(lines) + 1), len(lines) + 1]))
            time.sleep(dice.random() ** 2 / 100)
            shown += game.stop(dice.choice([signal.SIGKILL] * 5 + [signal.SIGTERM, signal.SIGHUP, signal.SIGINT]))

            self.assertTrue(all(frame["ok"] for frame in shown))
            last_shown = self.hashes.index(shown[-1]["hash"]) if shown else position
            position = self.resumed_at()
            self.assertGreaterEqual(position, last_shown)
            if (self.folder / "slot-1.json").exists():
                json.loads((self.folder / "slot-1.json").read_bytes())
        self.assertGreater(position, KILLS // 2)
        self.assertEqual(run("replay", self.folder / "runs/1/recording.txt", "--verify").returncode, 0)
        self.assertEqual([file.name for file in self.folder.rglob("set-aside*")], [])

    def test_a_signal_ends_a_game_that_has_yet_to_write_to_a_full_pipe(self) -> None:
        game = Running("--new", "--save-dir", self.folder)
        game.read(1)
        pipe = os.open(f"/proc/{game.process.pid}/fd/1", os.O_WRONLY | os.O_NONBLOCK)
        os.write(pipe, bytes(1 << 20))
        os.close(pipe)
        # Each save waits for the disk, so the signal comes between the first frame and its writing.
        game.send(["save 1"] * 6)
        while not (self.folder / "slot-1.json").exists():
            self.assertIsNone(game.process.poll())
        game.stop(signal.SIGTERM)
        self.assertEqual(game.process.returncode, 0)

    def test_a_kill_just_after_a_start_or_a_load_loses_nothing(self) -> None:
        game = Running("--save-dir", self.folder)
        game.send(self.opening)
        game.read(len(self.opening) + 1)
        game.stop(signal.SIGKILL)
        self.assertEqual(self.resumed_at(), 0)

        game = Running("--continue", "--save-dir", self.folder)
        game.send([*self.commands[:5], "save 1", *self.commands[5:10], "load 1"])
        game.read(13)
        game.stop(signal.SIGKILL)
        self.assertEqual(self.resumed_at(), 5)

    def test_a_hang_up_after_a_failed_load_or_on_any_screen_spoils_nothing(self) -> None:
        self.begin(10)
        (self.folder / "slot-2.json").write_text("{", "utf-8")
        for position, line in enumerate(["load 2", "inventory", "menu", "help", "save", "drop"], start=10):
            game = Running("--continue", "--save-dir", self.folder)
            game.send([self.commands[position], line])
            game.read(3)
            game.stop(signal.SIGHUP)
            self.assertEqual(self.resumed_at(), position + 1)
        self.assertEqual((self.folder / "slot-2.json").read_text("utf-8"), "{")

    def test_a_run_in_use_is_refused_and_a_dead_process_holds_no_lock(self) -> None:
        self.begin(3)
        game = Running("--continue", "--save-dir", self.folder)
        game.read(1)
        second = run("--continue", "--save-dir", self.folder)
        game.stop(signal.SIGKILL)
        self.assertEqual(second.returncode, 1)
        self.assertIn("open in another Arkanum", second.stderr)
        self.assertEqual(run("--continue", "--save-dir", self.folder).returncode, 0)

    def test_a_ruined_run_is_refused_and_left_untouched(self) -> None:
        self.begin(30)
        ruins: dict[str, Callable[[bytes], bytes]] = {
            "checksum": lambda text: text.replace(b"seed", b"reed"),
            "cut short": lambda text: text[: len(text) // 2],
            "empty": lambda text: b"",
            "newer Arkanum": lambda text: text.replace(b'"format":', b'"format":9'),
        }
        whole = self.files()
        for cause, ruin in ruins.items():
            for file, text in whole.items():
                file.write_bytes(ruin(text))
            before = self.files()
            refused = run("--continue", "--save-dir", self.folder)
            self.assertEqual((refused.returncode, refused.stdout), (1, ""))
            self.assertIn(cause, refused.stderr)
            self.assertEqual(self.files(), before)

    def test_on_a_full_disk_play_goes_on_and_says_so(self) -> None:
        self.begin(10)
        before = self.files()
        shown = frames(
            *("--continue", "--save-dir", self.folder),
            lines="\n".join([*self.commands[10:20], "save 1"]),
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
        )
        self.assertIn("the disk is full", " ".join(shown[1]["messages"]))
        self.assertEqual((shown[-1]["ok"], shown[-1]["hash"]), (False, self.hashes[20]))
        self.assertEqual(self.files(), before)

    @unittest.skipIf(os.geteuid() == 0, "root can write anywhere")
    def test_in_a_read_only_folder_play_goes_on_and_says_so(self) -> None:
        self.begin(10)
        before = self.files()
        for path in [self.folder, *self.folder.rglob("*")]:
            path.chmod(0o555)
        shown = frames("--continue", "--save-dir", self.folder, lines="\n".join([*self.commands[10:20], "save 1"]))
        self.assertIn("read-only", " ".join(shown[1]["messages"]))
        self.assertEqual((shown[-1]["ok"], shown[-1]["hash"]), (False, self.hashes[20]))
        self.assertEqual(self.files(), before)

    def test_a_recording_plays_the_same_piped_or_replayed_in_any_language_and_time_zone(self) -> None:
        file = self.scratch / "run.txt"
        file.write_text(self.recording, "utf-8")
        end = self.recording.split()[-1]
        self.assertEqual(run("replay", file, "--verify").returncode, 0)
        self.assertEqual(json.loads(run("replay", file, "--json").stdout)["hash"], end)
        self.assertEqual(json.loads(run("replay", file, "--json", "--to", "123").stdout)["hash"], self.hashes[123])
        for language, zone in [("bg", "Europe/Sofia"), ("de", "UTC"), ("es", "America/Lima")]:
            shown = frames("--lang", language, lines=self.recording, env={**os.environ, "TZ": zone})
            self.assertTrue(all(frame["ok"] for frame in shown))
            self.assertEqual(shown[-1]["hash"], end)

    def test_verifying_names_the_first_checkpoint_that_differs(self) -> None:
        file = self.scratch / "run.txt"
        file.write_text(self.recording.replace(self.hashes[200], "0" * 16).replace(self.hashes[300], "0" * 16), "utf-8")
        verdict = run("replay", file, "--verify")
        self.assertEqual(verdict.returncode, 1)
        self.assertRegex(verdict.stderr, r"run\.txt:\d+:1: checkpoint 200 differs")

    def test_auto_actions_menus_and_declined_questions_leave_a_recording_of_plain_steps(self) -> None:
        chores = ["explore", "fight", "no", "fight", "drop", "back", "rest", "throw", "back", "run east", "travel stairs", "no"]
        shown = frames("--new", "--save-dir", self.folder, lines="\n".join(chores * 12))
        last = [frame for frame in shown if "hash" in frame][-1]
        self.assertGreater(last["turn"], 50)
        (file,) = self.folder.rglob("recording.txt")
        self.assertEqual(run("replay", file, "--verify").returncode, 0)
        self.assertEqual(frames(lines=file.read_text("utf-8"))[-1]["hash"], last["hash"])

    def test_saves_of_piped_runs_are_the_same_bytes_every_time(self) -> None:
        saves = []
        for name, zone in [("a", "UTC"), ("b", "Asia/Tokyo")]:
            frames("--new", "--save-dir", self.scratch / name, lines="explore\nsave 1", env={**os.environ, "TZ": zone})
            saves.append((self.scratch / name / "slot-1.json").read_bytes())
        self.assertEqual(saves[0], saves[1])


if __name__ == "__main__":
    unittest.main()
