"""Options, exit statuses and errors."""

import json
import os
import subprocess

from program import LANGUAGES, PATIENCE, ROOT, ProgramTest, binary, goblin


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

    def test_help_and_version_exit_0(self) -> None:
        self.assertIn("--scenario", self.text([], "--help"))
        self.assertRegex(self.text([], "--version"), r"\d+\.\d+")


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
