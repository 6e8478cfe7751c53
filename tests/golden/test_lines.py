"""How lines are read, and what plain frames and JSON objects hold."""

import json
import random
import re
import unicodedata

from program import LANGUAGES, ProgramTest, goblin, typed

ROOM = (".....", ".....", "..@..", ".....", "....>")
STEPS = {
    ("north", "w"): (0, -1),
    ("south", "s"): (0, 1),
    ("east", "d", "go east", "move east", "walk east", "east!"): (1, 0),
    ("west", "a"): (-1, 0),
    ("northeast", "ne"): (1, -1),
    ("northwest", "nw"): (-1, -1),
    ("southeast", "se"): (1, 1),
    ("southwest", "sw"): (-1, 1),
    ("wait", "."): (0, 0),
}


def cells(line: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 0 if unicodedata.combining(c) else 1 for c in line)


class Lines(ProgramTest):
    def test_the_english_steps_work_in_every_language(self) -> None:
        steps = [(word, step) for words, step in STEPS.items() for word in words]
        lines = ["save 1", *(line for word, _ in steps for line in (word, "load 1"))]
        for language in LANGUAGES:
            frames = self.frames(lines, "--lang", language, *self.scenario(*ROOM))[2::2]
            self.assertEqual(
                [(frame["hero"]["x"] - 3, frame["hero"]["y"] - 3, frame["turn"]) for frame in frames],
                [(*step, 1) for _, step in steps],
            )

    def test_each_language_has_words_of_its_own(self) -> None:
        for language, east in (("bg", "ИЗТОК"), ("de", "Osten"), ("es", "este")):
            self.assertEqual(self.last([east], "--lang", language, *self.scenario(*ROOM))["hero"]["x"], 4)

    def test_a_file_as_people_save_it_plays_the_same(self) -> None:
        lines = ["east", "look around", "i", "back", "go north"]
        options = self.scenario(*ROOM)
        clean = self.text(lines, *options)
        for saved in (
            b"\xef\xbb\xbf" + typed(lines).replace(b"\n", b"\r\n"),
            typed(lines).rstrip(),
            b"# a comment\r" + typed(lines).replace(b"\n", b"\r"),
            b"\xef\xbb\xbf# a comment\n\n" + typed(lines).replace(b"\n", b"\n\n \t\n  # another\n"),
            typed(f" \t{line}  " for line in lines),
        ):
            self.assertEqual(self.run_game(*options, stdin=saved).stdout.decode(), clean)
        self.assertEqual(self.frames(map(str.upper, lines), *options), self.frames(lines, *options))

    def test_every_kind_of_file_can_have_any_line_ends(self) -> None:
        scenario = self.scenario("@.g>", rest=goblin("asleep"))
        self.run_game("new-pack", "pack")
        self.text(["east", "save 1"], *scenario, "--record", "record.txt", "--save-dir", "saves")
        results = self.text([], "--simulate", "2", "--bot", "brawler", "--json", "--keep", "kept", *scenario)
        self.file("results.txt", results)
        self.file("bad.txt", results + "\n# a comment\nnonsense\n")
        self.file("bad.toml", "map = '''\n#@>#\n#?.#\n'''\n")
        originals = self.files()

        def outputs() -> list[str]:
            return [
                self.text(["east"], *scenario),
                self.text(["look"], "--pack", "pack", "--new"),
                self.text([], "check", "pack"),
                self.text([], "replay", "record.txt", "--json"),
                self.text([], "replay", "kept/2026.txt", "--json", "--verify"),
                self.text([], "report", "results.txt"),
                self.text(["load 1"], "--json", "--save-dir", "saves", "--memory-saves"),
                self.refusal("report", "bad.txt", status=1),
                self.refusal("--scenario", "bad.toml", status=1),
            ]

        expected = outputs()
        self.assertEqual([error.split(" ")[0] for error in expected[-2:]], ["bad.txt:5:1:", "bad.toml:3:2:"])
        for line_end in (b"\r\n", b"\r"):
            for path, content in originals.items():
                if path.suffix in (".txt", ".toml", ".json"):
                    path.write_bytes(content.replace(b"\n", line_end))
            self.assertEqual(outputs(), expected)

    def test_a_name_keeps_its_case(self) -> None:
        self.assertEqual(self.last(["NEW", "Name McÄb", "START"])["hero"]["name"], "McÄb")

    def test_other_encodings_and_long_lines_are_named_and_play_goes_on(self) -> None:
        causes = {b"gr\xfcn": "UTF-8", "wait".encode("utf-16"): "UTF-", b"w" * 4097: "4096", b"w" * 10**6: "4096"}
        for line, cause in causes.items():
            played = self.run_game("--json", "--new", stdin=line + b"\nwait" + b" " * 4092 + b"\n")
            _, refused, waited = map(json.loads, played.stdout.splitlines())
            self.assertFalse(refused["ok"])
            self.assertIn(cause, refused["messages"][0].replace(",", ""))
            self.assertEqual((waited["ok"], waited["turn"]), (True, 1))

    def test_a_typo_gets_the_nearest_command(self) -> None:
        self.assertIn("explore", self.last(["exlpore"], "--new")["messages"][0])

    def test_what_is_refused_or_only_shown_changes_nothing(self) -> None:
        lines = dict.fromkeys(("north", "x", "back", "descend", "pickup", "yes", "no"), False)
        lines |= {"save 0": False, "save 10": False, "load 9": False, "save ../x": False, "look dragon": False}
        lines |= {"look": True, "look around": True, "look goblin": True, "save 1": True}
        for row, state, screens in (("@....g>", "asleep", ["map"]), ("@g>", "chase", ["map", "battle"])):
            _, start, *frames = self.frames(["wait", *lines], *self.scenario(row, rest=goblin(state)))
            self.assertEqual({line: frame["ok"] for line, frame in zip(lines, frames)}, lines)
            for frame in frames:
                self.assertEqual((frame["hash"], frame["screens"]), (start["hash"], screens))
                self.assertTrue(frame["messages"])

    def test_screens_open_and_close_without_a_turn(self) -> None:
        for line in ("inventory", "i", "help", "?", "menu"):
            screen = {"i": "inventory", "?": "help"}.get(line, line)
            start, opened, closed = self.frames([line, "back"], "--new")
            self.assertEqual((opened["screens"], closed["screens"]), (["map", screen], ["map"]))
            self.assertEqual({opened["hash"], closed["hash"]}, {start["hash"]})

    def test_a_question_can_be_declined_and_an_exact_command_asks_none(self) -> None:
        options = self.scenario("@f>", rest='[legend.f]\nterrain = "fire"')
        start, asked, declined, _, cancelled, _, accepted = self.frames(["d", "no", "d", "back", "d", "yes"], *options)
        self.assertEqual(sorted({"yes", "no"} & set(asked["legal"])), ["no", "yes"])
        self.assertEqual({asked["hash"], declined["hash"], cancelled["hash"]}, {start["hash"]})
        self.assertEqual(accepted["hero"]["x"], 2)
        self.assertEqual(self.last(["east!"], *options)["hash"], accepted["hash"])

    def test_an_exact_step_picks_nothing_up(self) -> None:
        options = self.scenario("@!>", rest='[legend."!"]\nitem = "healing_potion"')
        self.assertEqual(self.last(["east"], *options)["items"], [])
        self.assertEqual(len(self.last(["east!"], *options)["items"]), 1)
        self.assertEqual(self.last(["east!", "pickup"], *options)["items"], [])

    def test_a_chain_gets_one_object_and_its_record_replays(self) -> None:
        options = self.scenario("@.t.+..g>", rest=goblin("asleep") + '[legend.t]\nitem = "torch"')
        lines = ["x torch then take it", "drop all", "open door then east", "examine it", "west"]
        frames = self.frames(lines, *options, "--record", "record.txt")
        self.assertEqual([frame["ok"] for frame in frames], [True] * 6)
        self.assertIn("Left undone: “east”.", frames[3]["messages"])
        self.assertEqual(json.loads(self.text([], "replay", "record.txt", "--json"))["hash"], frames[-1]["hash"])

    def test_look_takes_a_pack_letter_before_a_direction(self) -> None:
        _, first, second = self.frames(["look a", "look b"], *self.scenario("@..>"))
        self.assertIn("Sword", first["messages"][0])
        self.assertIn("jerkin", second["messages"][0])

    def test_explore_rest_and_fight(self) -> None:
        self.assertGreater(self.last(["explore"], *self.scenario("@" + "." * 20 + ">"))["turn"], 10)
        rested = self.last(["rest"], *self.scenario("@>", rest="[hero]\nhp = 5"))["hero"]
        self.assertEqual(rested["hp"], rested["max_hp"])
        fought = self.last(["fight"], *self.scenario("@......g>", rest=goblin("asleep")))
        self.assertEqual((fought["turn"], fought["hero"]["x"]), (1, 2))


class Output(ProgramTest):
    def test_a_plain_frame_is_at_most_80_by_24_clean_cells(self) -> None:
        screens = "i help menu history character overview bestiary settings examine skill".split()
        lines = ["new", "name 漢字 e\u0301 Мира", "start", *["explore", "fight", "fight"] * 6]
        lines.append("\x1b[2J" + "x" * 200)
        lines += [line for screen in screens for line in (screen, "back")]
        for language in LANGUAGES:
            shown = self.text(lines, "--lang", language)
            self.assertNotRegex(shown, r"[\x00-\x09\x0b-\x1f\x7f-\x9f]| \n")
            frames = re.split(r"^> .*\n", shown.removesuffix("\n").rpartition("\n")[0], flags=re.M)
            self.assertEqual(len(frames), len(lines) + 1)
            for frame in frames:
                self.assertLessEqual(len(frame.splitlines()), 24)
                self.assertLessEqual(max(map(cells, frame.splitlines())), 80)

    def test_an_object_describes_the_scenario(self) -> None:
        rest = "[hero]\nhp = 5\neffects = { bleed = 6 }\n" + goblin("asleep", "hp = 2") + '[legend.t]\nitem = "torch"'
        frame = self.last([], *self.scenario("g...@t'>+..", rest=rest))
        self.assertEqual(frame["map"][1], "#......'>+   ")
        self.assertEqual(frame["visible"][1], "1111111111000")
        self.assertEqual([len(row) for row in frame["map"] + frame["visible"]], [13] * 6)
        self.assertEqual([frame[key] for key in ("ok", "outcome", "seed", "turn", "depth")], [True, None, 2026, 0, 1])
        self.assertRegex(frame["hash"], "^[0-9a-f]{16}$")
        self.assertLessEqual({"name", "max_hp", "mana", "max_mana"}, frame["hero"].keys())
        for found, wanted in (
            (frame["hero"], {"x": 5, "y": 1, "hp": 5, "gold": 0, "effects": ["bleed"]}),
            (frame["actors"][0], {"id": 2, "kind": "goblin", "x": 1, "y": 1, "hp": 2, "state": "asleep"}),
            (frame["items"][0], {"kind": "torch", "x": 6, "y": 1}),
        ):
            self.assertEqual({key: found[key] for key in wanted}, wanted)

    def test_an_object_holds_only_what_the_player_knows(self) -> None:
        rest = goblin("asleep") + '[legend.t]\nitem = "torch"\n[legend.p]\nitem = "haste_potion"'
        shown = self.text(["wait"], "--json", *self.scenario("@p+gt>", rest=rest))
        for secret in ("goblin", "torch", "haste"):
            self.assertNotIn(secret, shown)

    def test_without_a_run_its_fields_are_absent(self) -> None:
        frame = self.last([])
        self.assertLessEqual({"screens", "ok", "messages", "legal"}, frame.keys())
        self.assertFalse({"seed", "turn", "depth", "hash", "hero", "map", "visible", "actors", "items"} & frame.keys())

    def test_the_last_position_stays_when_the_run_ends(self) -> None:
        poisoned = "[hero]\nhp = 1\neffects = { poison = 2 }"
        for lines, rest, outcome in ((["d", "descend"], "", "won"), (["d"], poisoned, "died")):
            frame = self.last(lines, *self.scenario("@>", rest=rest))
            self.assertEqual((frame["outcome"], frame["hero"]["x"], frame["map"][1]), (outcome, 2, "#.>#"))

    def test_every_legal_line_is_accepted(self) -> None:
        options = ("--class", "mage", *self.scenario("g@..g", ".+..>", rest=goblin("chase")))
        lines: list[str] = []
        dice = random.Random(1)
        for _ in range(40):
            frame = self.last(lines, *options)
            self.assertTrue(frame["ok"], lines)
            if frame["outcome"]:
                break
            self.assertFalse({line.split()[0] for line in frame["legal"]} & {"quit", "save", "load", "menu", "w", "ne"})
            lines.append(dice.choice(frame["legal"]))
        legal = self.last([], *options)["legal"]
        self.assertEqual(len([line for line in legal if line.startswith("cast bolt fire")]), 2)
        for line in legal:
            self.assertTrue(self.last([line], *options)["ok"], line)
