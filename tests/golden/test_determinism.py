"""One seed and one list of commands give one game, whatever surrounds them."""

import fcntl
import json
import os
import pty
import struct
import subprocess
import termios
import threading

from program import LANGUAGES, PATIENCE, ProgramTest, binary, typed

SCRIPT = ["new", "start", *["explore", "fight", "fight", "rest"] * 8, "save 1", "save", "back", "help", "back"]
DISPLAY_OPTIONS = ("theme light", "theme monochrome", "glyphs ascii", "animation off", "hints off", "mouse off")


def drain(terminal: int, started: threading.Event) -> None:
    try:
        while os.read(terminal, 1 << 16):
            started.set()
    except OSError:  # The other end has closed.
        started.set()


class Determinism(ProgramTest):
    def recording(self) -> tuple[list[str], str]:
        """The game commands of the script, and the hash that they end on."""
        end = self.last(SCRIPT, "--save-dir", "first")
        lines = next(self.folder.glob("first/*/*/recording.txt")).read_text(encoding="utf-8").splitlines()
        return [line for line in lines if line.endswith("!")], end["hash"]

    def test_no_environment_or_settings_file_changes_a_byte(self) -> None:
        modes = ("--plain", "--json", "--narrate")
        clean = [self.run_game(mode, stdin=typed(SCRIPT)).stdout for mode in modes]
        self.file(".config/arkanum/settings.toml", 'language = "de"\nglyphs = "ascii"\nauto_pickup = false\n')
        self.file(".local/share/arkanum/packs/p/pack.toml", 'id = "p"\nversion = "1"\ntutorial = true\n')
        foreign = {"LANG": "bg_BG.UTF-8", "LC_ALL": "tr_TR.ISO-8859-9", "LANGUAGE": "es", "TZ": "Pacific/Kiritimati"}
        cramped = {"LC_ALL": "C", "TZ": "Etc/GMT+12", "TERM": "vt100", "NO_COLOR": "1", "COLUMNS": "40", "LINES": "9"}
        for environment in (foreign, cramped):
            shown = [self.run_game(mode, stdin=typed(SCRIPT), environment=environment).stdout for mode in modes]
            self.assertEqual(shown, clean)

    def test_without_a_terminal_there_is_no_date_and_no_daily_run(self) -> None:
        self.assertFalse(self.last(["daily"])["ok"])
        self.assertNotRegex(self.text(SCRIPT, "--seed", "1"), r"20\d\d")

    def test_a_second_run_in_one_process_equals_the_first(self) -> None:
        play = ["new", "seed 0", "start", *["explore", "fight"] * 5]
        frames = self.frames([*play, "menu", "title", *play])
        fields = ("hash", "map", "visible", "actors", "items", "legal")
        first, second = ([[frame[field] for field in fields] for frame in run] for run in (frames[3:14], frames[-11:]))
        self.assertEqual(first, second)

    def test_automation_ends_where_its_steps_do_in_every_language(self) -> None:
        steps, expected = self.recording()
        self.assertGreater(len(steps), 40)
        for language in LANGUAGES:
            self.assertEqual(self.last(SCRIPT, "--lang", language)["hash"], expected)
            self.assertEqual(self.last(steps, "--new", "--lang", language)["hash"], expected)

    def test_every_line_mode_plays_the_same_game(self) -> None:
        expected = self.last(SCRIPT)["hash"]
        for mode in ("plain", "narrate"):
            self.text(SCRIPT, f"--{mode}", "--save-dir", mode)
            self.assertEqual(self.last(["load 1"], "--save-dir", mode)["hash"], expected)

    def test_the_terminal_plays_the_same_game_at_any_size_and_with_any_display_option(self) -> None:
        steps, expected = self.recording()
        sizes = ((24, 80), (50, 160), (30, 101))
        for number, option in enumerate(DISPLAY_OPTIONS):
            with self.subTest(option):
                home = self.folder / f"home{number}"
                keys = "".join(f":{line}\r" for line in [f"set {option}", *steps, "save 1", "quit", "yes"])
                self.in_terminal(keys, sizes[number % 3], str(home), LANGUAGES[number % 4])
                self.assertEqual(self.last(["load 1"], "--save-dir", home / "saves")["hash"], expected)

    def in_terminal(self, keys: str, size: tuple[int, int], home: str, language: str) -> None:
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", *size, 0, 0))
        environment = {**self.environment, "HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        options = ["--new", "--seed", "2026", "--lang", language, "--save-dir", f"{home}/saves"]
        game = subprocess.Popen([binary(), *options], stdin=theirs, stdout=theirs, env=environment)
        self.addCleanup(game.kill)
        os.close(theirs)
        started = threading.Event()
        threading.Thread(target=drain, args=(ours, started), daemon=True).start()
        started.wait(PATIENCE)
        os.write(ours, keys.encode())
        self.assertEqual(game.wait(PATIENCE), 0)


class Simulation(ProgramTest):
    STUDY = ("--simulate", "6", "--seed", "10", "--bot", "brawler")

    def test_any_number_of_jobs_prints_the_same(self) -> None:
        for form in ("--plain", "--json"):
            one, three = (self.text([], *self.STUDY, form, "--jobs", jobs) for jobs in "13")
            self.assertEqual(one, three)

    def test_each_kept_run_verifies_replays_and_pipes_to_its_hash(self) -> None:
        runs = self.frames([], *self.STUDY, "--keep", "kept")
        self.assertEqual([run["seed"] for run in runs], list(range(10, 16)))
        self.assertEqual(len({run["class"] for run in runs}), 5)
        for run in runs[:2]:
            path = self.folder / "kept" / f"{run['seed']}.txt"
            self.run_game("replay", path, "--verify")
            piped = list(map(json.loads, self.run_game("--json", stdin=path.read_bytes()).stdout.splitlines()))
            (end,) = self.frames([], "replay", path)
            for frame in (piped[-1], end):
                self.assertEqual(
                    [frame[key] for key in ("hash", "outcome", "depth", "turn")],
                    [run[key] for key in ("hash", "outcome", "depth", "turns")],
                )
            for played in (0, 25):
                (point,) = self.frames([], "replay", path, "--to", str(played))
                self.assertEqual(point["hash"], piped[played - run["commands"] - 1]["hash"])

    def test_a_changed_recording_fails_to_verify(self) -> None:
        self.text([], "--simulate", "1", "--bot", "brawler", "--keep", ".")
        recording = (self.folder / "2026.txt").read_text(encoding="utf-8")
        self.file("2026.txt", recording.replace("!\n", "!\nwait!\n", 1))
        self.assertRegex(self.refusal("replay", "2026.txt", "--verify", status=1), r"^2026\.txt:\d+:\d+: ")
