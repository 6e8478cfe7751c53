"""Options, exit statuses and errors."""

import json
import os
import subprocess

from program import LANGUAGES, PATIENCE, ROOT, Argument, ProgramTest, binary, goblin


class Options(ProgramTest):
    def test_a_seed_is_decimal(self) -> None:
        for written, seed in (("0", 0), ("010", 10), ("4294967295", 4294967295)):
            self.assertEqual(self.last([], "--new", "--seed", written)["seed"], seed)
        self.assertEqual(self.last([], "--new")["seed"], 2026)
        self.assertEqual(self.last(["new", "start"], "--seed", "7")["seed"], 7)

    def test_any_other_seed_is_refused(self) -> None:
        for written in ("", " 1", "1 ", "-1", "+1", "4294967296", "0x10", "1e3", "1.0", "1_000", "ten", "9" * 40):
            with self.subTest(written):
                self.assertIn("--seed", self.refusal("--new", "--seed", written, status=2))

    def test_a_bad_option_is_named_and_exits_2(self) -> None:
        for options, named in (
            (["--colour"], "--colour"),
            (["--seed"], "--seed"),
            (["--lang", "xx"], "xx"),
            (["--new", "--class", "wizard"], "wizard"),
            (["--plain", "--json"], "--json"),
            (["--new", "--continue"], "--continue"),
            (["--simulate", "many"], "--simulate"),
            (["--simulate", "1", "--bot", "nobody"], "nobody"),
            (["--simulate", "1", "--jobs", "0"], "--jobs"),
            (["--simulate", "2", "--seed", "4294967295"], "4294967295"),
            (["replay"], "replay"),
            (["report"], "report"),
            (["stray"], "stray"),
        ):
            with self.subTest(options):
                self.assertIn(named, self.refusal(*options, status=2))

    def test_a_missing_file_is_named_once_and_exits_1(self) -> None:
        for option in ("--scenario", "--pack", "replay", "check", "report"):
            with self.subTest(option):
                self.assertEqual(self.refusal(option, "nowhere", status=1).count("nowhere"), 1)

    def test_a_fault_in_a_file_has_its_line_and_column(self) -> None:
        self.file("bad.toml", 'map = """\n#@g>#\n"""\n[legend.g]\nmonster = "gobin"\n')
        self.assertEqual(
            self.refusal("--scenario", "bad.toml", status=1),
            'bad.toml:5:11: unknown monster "gobin"; did you mean "goblin"?\n',
        )
        self.file("pack/pack.toml", 'id = "p"\nversion = "1",\n')
        for option in ("--pack", "check"):
            self.assertRegex(self.refusal(option, "pack", status=1), r"^pack/pack\.toml:2:14: .+\n")

    def test_new_starts_on_the_map_with_that_hero(self) -> None:
        self.assertEqual(self.last([])["screens"], ["title"])
        frame = self.last([], "--new", "--class", "mage", "--name", "Мира Ö")
        self.assertEqual((frame["screens"], frame["turn"], frame["depth"]), (["map"], 0, 1))
        self.assertEqual((frame["hero"]["name"], frame["hero"]["class"]), ("Мира Ö", "mage"))

    def test_each_language_has_its_own_words_and_english_is_the_default(self) -> None:
        shown = {language: self.text(["help"], "--new", "--lang", language) for language in LANGUAGES}
        self.assertEqual(len(set(shown.values())), len(LANGUAGES))
        self.assertEqual(self.text(["help"], "--new"), shown["en"])
        self.assertEqual(self.text(["help"], "--new", "--plain"), shown["en"])

    def test_continue_resumes_the_newest_unfinished_run(self) -> None:
        self.frames(["wait"], "--new", "--seed", "1", "--save-dir", "saves")
        left = self.last(["wait", "wait"], "--new", "--seed", "2", "--save-dir", "saves")
        resumed = self.last([], "--continue", "--save-dir", "saves")
        self.assertEqual((resumed["seed"], resumed["hash"]), (2, left["hash"]))

    def test_a_pipe_saves_to_memory_and_says_so(self) -> None:
        frames = self.frames(["wait", "save 1", "wait", "load 1", "quit"], "--new")
        self.assertIn("memory", " ".join(frames[2]["messages"]))
        self.assertEqual(frames[4]["hash"], frames[1]["hash"])
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_memory_saves_read_the_folder_and_never_write_it(self) -> None:
        saved = self.last(["wait", "save 3"], "--new", "--save-dir", "saves")
        before = self.files()
        frames = self.frames(["load 3", "wait", "save 3", "quit"], "--save-dir", "saves", "--memory-saves")
        self.assertEqual(frames[1]["hash"], saved["hash"])
        self.assertEqual(self.files(), before)

    def test_a_record_holds_the_options_and_lines_that_replay_it(self) -> None:
        lines = ["explore", "i", "back", "nonsense", "wait"]
        played = self.text(lines, "--new", "--seed", "5", "--class", "stalker", "--lang", "de", "--record", "log.txt")
        record = (self.folder / "log.txt").read_bytes()
        first, *rest = record.decode().splitlines()
        self.assertEqual(rest, lines)
        self.assertTrue(first.startswith("# arkanum "), first)
        self.assertEqual(self.run_game(*first.split()[2:], stdin=record).stdout.decode(), played)

    def test_packs_can_be_repeated(self) -> None:
        for name, text in (("a", "[extend.class.fighter]\nhealth = 77"), ("b", "[extend.class.fighter]\nmana = 66")):
            self.file(f"{name}/pack.toml", f'id = "{name}"\nversion = "1"')
            self.file(f"{name}/changes.toml", text)
        hero = self.last([], "--pack", "a", "--pack", "b", *self.scenario("@>"))["hero"]
        self.assertEqual((hero["max_hp"], hero["max_mana"]), (77, 66))

    def test_check_passes_what_is_shipped(self) -> None:
        self.run_game("check")
        for pack in (ROOT / "data" / "core", *(ROOT / "data" / "packs").iterdir()):
            self.run_game("check", pack)

    def test_check_rejects_a_mismatched_argument_and_a_colliding_word(self) -> None:
        self.file("p/pack.toml", 'id = "p"\nversion = "1"')
        self.file("p/locales/de/a.toml", 'parse.too_long = "{zahl}"\ncommand.wait = "north"')
        errors = self.refusal("check", "p", status=1)
        self.assertRegex(errors, r"p/locales/de/a\.toml:1:\d+: .*zahl")
        self.assertRegex(errors, r"p/locales/de/a\.toml:2:\d+: .*north")

    def test_each_example_in_the_help_has_a_line_of_its_own(self) -> None:
        examples = self.text([], "--help").split("\n\nExamples:\n")[1].split("\n\n")[0].splitlines()
        self.assertEqual([line[:9] for line in examples], ["  arkanum"] * 9)
        self.assertNotIn("Examples", self.text([], "replay", "--help"))

    def test_help_and_version_exit_0(self) -> None:
        self.assertIn("--scenario", self.text([], "--help"))
        self.assertRegex(self.text([], "--version"), r"\d+\.\d+")


class Overwriting(ProgramTest):
    RECORD = "# arkanum --seed 1 --new\n"

    def assert_refused(self, why: str, *options: Argument, status: int = 2) -> None:
        before = self.files()
        self.assertIn(why, self.refusal(*options, status=status))
        self.assertEqual(self.files(), before)

    def test_a_record_replaces_no_input_under_any_name(self) -> None:
        # Each could pass for a record.
        scenario = self.file("a.toml", f"{self.RECORD}map = '#@>#'")
        self.file("p/pack.toml", f'{self.RECORD}id = "p"\nversion = "1"')
        empty = self.file("p/more/empty.toml", "")
        (self.folder / "soft").symlink_to(scenario)
        os.link(scenario, self.folder / "hard")
        os.link(empty, self.folder / "hard_in_pack")
        for path in ("a.toml", "p/../a.toml", "soft", "hard", "p/pack.toml", "hard_in_pack", "/dev/stdin"):
            with self.subTest(path):
                self.assert_refused("the game reads", "--scenario", "a.toml", "--pack", "p", "--record", path)

    def test_a_record_does_not_replace_the_lines_being_played(self) -> None:
        path = self.file("lines.txt", f"{self.RECORD}wait\n")
        with path.open("rb") as lines:
            result = subprocess.run([binary(), "--record", path], stdin=lines, capture_output=True, env=self.environment)
        self.assertEqual((result.returncode, path.read_text()), (2, f"{self.RECORD}wait\n"))

    def test_a_record_replaces_no_save_and_no_other_file(self) -> None:
        self.frames(["wait", "save 1"], "--new", "--save-dir", "saves")
        self.file("README.md", "# arkanum\nMy notes.\n")
        self.file("recording.txt", "# Arkanum recording\n")
        for path, content in self.files().items():
            if content:
                self.assert_refused("is not a record", "--record", path)

    def test_a_record_replaces_an_earlier_one_only_if_the_game_starts(self) -> None:
        path = self.file("log.txt", self.RECORD + "wait\n" * 50)
        self.assert_refused("nowhere", "--record", path, "--scenario", "nowhere", status=1)
        self.assert_refused("wizard", "--record", path, "--new", "--class", "wizard")
        for target in (path, self.file("empty.txt", "")):
            self.text(["look"], "--new", "--record", target)
            self.assertEqual(target.read_text().splitlines()[1:], ["look"])

    def test_a_record_can_go_to_a_device_or_join_stdout(self) -> None:
        self.text(["wait"], "--new", "--record", "/dev/null")
        piped = self.text(["wait"], "--new", "--json", "--record", "/dev/stdout")
        self.assertIn("wait", piped.splitlines())
        log = self.file("log.txt", "earlier\n")
        with log.open("ab") as output:
            options = ["--new", "--json", "--record", "/dev/stdout"]
            subprocess.run([binary(), *options], input=b"wait\n", stdout=output, env=self.environment, check=True)
        self.assertEqual(log.read_text(), "earlier\n" + piped)

    def test_keep_replaces_only_recordings_and_says_so_before_it_plays(self) -> None:
        options = ("--simulate", "2", "--seed", "1", "--bot", "brawler", *self.scenario("@>"))
        self.file("kept/3.txt", "Not among these seeds.")
        for _ in range(2):
            self.run_game(*options, "--keep", "kept")
        self.file("notes/2.txt", "Mine.")
        self.assert_refused("is not a recording", *options, "--keep", "notes")
        self.assert_refused("is not a recording", *options, "--keep", "notes/new/..")
        (self.folder / "notes/1.txt").symlink_to("../kept/1.txt")
        (self.folder / "notes/2.txt").unlink()
        self.assert_refused("is a link", *options, "--keep", "notes")
        self.file("own/2026.txt", "# Arkanum recording\nmap = '#@>#'")
        self.assert_refused("the game reads", "--simulate", "1", "--scenario", "own/2026.txt", "--keep", "own")

    def test_a_new_pack_replaces_nothing(self) -> None:
        self.file("p/pack.toml", "# Mine.")
        (self.folder / "link").symlink_to("p")
        for path in ("p", "link", "p/pack.toml", "p/new/.."):
            self.assert_refused("is there already", "new-pack", path, status=1)


class Endings(ProgramTest):
    SCREENS: list[list[str]] = [[], ["new"]]
    SCREENS += [["new", "start", line] for line in ("wait", "i", "help", "menu", "history", "settings")]

    def test_the_end_of_input_ends_the_program_on_every_screen(self) -> None:
        for lines in self.SCREENS:
            self.assertIn("input", self.text(lines).splitlines()[-1].lower())
        in_battle = self.text(["wait"], *self.scenario("g@>", rest=goblin("chase")))
        self.assertIn("input", in_battle.splitlines()[-1].lower())

    def test_quit_ends_it_on_every_screen_and_nothing_more_is_read(self) -> None:
        for lines in self.SCREENS:
            shown = self.text([*lines, "q", "unread"])
            self.assertIn("goodbye", shown.splitlines()[-1].lower())
            self.assertNotIn("unread", shown)

    def test_a_closed_pipe_ends_it_while_input_stays_open(self) -> None:
        for mode in ("--plain", "--json", "--narrate"):
            reading, writing = os.pipe()
            os.close(reading)
            with subprocess.Popen(
                [binary(), mode, "--new"], stdin=subprocess.PIPE, stdout=writing, env=self.environment
            ) as game:
                os.close(writing)
                self.assertEqual(game.wait(PATIENCE), 0)

    def test_each_object_is_flushed_before_the_next_line_is_read(self) -> None:
        with subprocess.Popen(
            [binary(), "--json", "--new"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=self.environment
        ) as game:
            assert game.stdin is not None and game.stdout is not None
            for turn in range(3):
                self.assertEqual(json.loads(game.stdout.readline())["turn"], turn)
                game.stdin.write(b"wait\n")
                game.stdin.flush()
