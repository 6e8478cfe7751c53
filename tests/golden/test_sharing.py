"""Links and run files, from one start of the program to another."""

from __future__ import annotations

import shutil

from program import ROOT, Argument, Frame, ProgramTest

WALK = ["back", "explore", "wait 3"]


def said(frame: Frame) -> str:
    return "\n".join(frame["messages"])


class Links(ProgramTest):
    def link(self, lines: list[str], *options: Argument) -> tuple[str, Frame]:
        frame = self.last(lines, *options)
        self.assertTrue(frame["ok"], frame["messages"])
        return frame["messages"][-1], frame

    def test_a_whole_run_is_a_few_kilobytes_and_checks_out(self) -> None:
        self.run_game("--simulate", "1", "--seed", "2029", "--keep", "runs")
        end = self.frames([], "replay", "runs/2029.txt")[0]
        transcript = self.text(["share run"], "replay", "runs/2029.txt", "--plain")
        (link,) = (line for line in transcript.splitlines() if line.startswith("http"))
        self.assertLess(len(link), 8000)
        self.assertIn(end["hash"], self.text([], "replay", link, "--verify"))
        self.assertEqual(self.frames([], "replay", link)[0]["hash"], end["hash"])
        self.assertEqual(self.last([link, "end"])["hash"], end["hash"])
        self.assertIn("cut short", self.refusal("replay", link[:-50], status=1))
        self.assertIn("damaged", self.refusal("replay", link[:-50] + link[-50:].swapcase(), "--verify", status=1))
        self.assertIn("too long", said(self.last([link + "A" * 100_000])))

    def test_a_shipped_adventure_is_shared_too(self) -> None:
        begin = ["pack saltlight", "seed 5", "start"]
        link, played = self.link([*begin, "wait", "share run"])
        self.assertEqual(self.last([link, "end"])["hash"], played["hash"])
        link, played = self.link([*begin, "share seed"])
        self.assertEqual(self.frames([], "import", link)[0]["hash"], played["hash"])

    def test_a_missing_pack_is_named(self) -> None:
        for what in ("seed", "run"):
            link, _ = self.link(["wait", f"share {what}"], "--pack", ROOT / "golden/packs/yard", "--new")
            self.assertIn("needs the pack “yard”", self.refusal("replay", link, status=1))

    def test_links_begin_with_the_named_server(self) -> None:
        link, _ = self.link(["share seed"], "--new", "--server", "https://example.org/play")
        self.assertTrue(link.startswith("https://example.org/play/#seed=2026&"), link)

    def test_someone_elses_record_writes_no_file(self) -> None:
        self.text(["wait"], "--new", "--record", "record.txt")
        with (self.folder / "record.txt").open("a") as record:
            record.write("export planted\n")
        self.text([], "replay", "record.txt", "--verify")
        self.assertFalse((self.folder / "planted").exists())


class RunFiles(ProgramTest):
    def runs(self, home: str) -> list[str]:
        return sorted(path.name for path in (self.folder / home / "runs").iterdir())

    def recording(self, home: str, run: int) -> str:
        return (self.folder / home / f"runs/{run}/recording.txt").read_text()

    def fair_file(self) -> None:
        """A pipe cannot begin a fair run, so the label is taken off one."""
        self.text(WALK, "--new", "--save-dir", "a")
        journal = self.recording("a", 1).replace("# chosen_seed\n", "")
        shutil.rmtree(self.folder / "a")
        self.file("a/runs/1/recording.txt", journal)
        self.text(["export early.arkrun"], "--continue", "--save-dir", "a")

    def test_a_run_moves_with_its_labels_and_replaces_nothing(self) -> None:
        sent = self.last([*WALK, "export"], "--new", "--seed", "7", "--save-dir", "a")
        (file,) = self.folder.glob("*.arkrun")
        own = self.last(WALK, "--new", "--seed", "8", "--save-dir", "b")
        self.assertEqual(self.frames([], "import", file, "--save-dir", "b")[0]["hash"], sent["hash"])
        self.assertIn("here already", said(self.last(["continue", f"import {file}"], "--save-dir", "b")))
        self.assertEqual(self.runs("b"), ["1", "2"])
        self.assertIn("# chosen_seed\n", self.recording("b", 2))
        self.assertEqual(self.last(["runs", "resume 1"], "--save-dir", "b")["hash"], own["hash"])
        self.assertIn(sent["hash"], self.text([], "replay", file, "--verify"))

    def test_going_on_elsewhere_is_fair_and_going_back_is_scouted(self) -> None:
        self.fair_file()
        self.text(["wait", "export late.arkrun"], "import", "early.arkrun", "--save-dir", "b")
        self.assertIn("earlier copy stays", said(self.frames([], "import", "late.arkrun", "--save-dir", "a")[0]))
        self.assertNotIn("# scouted", self.recording("a", 2))
        self.assertIn("Scouted", said(self.frames([], "import", "early.arkrun", "--save-dir", "b")[0]))
        self.assertIn("# scouted", self.recording("b", 2))
        self.assertNotIn("# scouted", self.recording("b", 1))

    def test_the_file_carries_a_pack_that_is_not_installed(self) -> None:
        yard = ("--pack", ROOT / "golden/packs/yard", "--new")
        self.text(["wait", "export yard.arkrun"], *yard)
        self.text([], "import", "yard.arkrun", "--save-dir", "b")
        went_on = self.last(["wait"], "--continue", "--save-dir", "b")
        self.assertEqual(went_on["hash"], self.last(["wait", "wait"], *yard)["hash"])

    def test_a_paused_script_goes_on_from_a_file_and_from_a_link(self) -> None:
        self.file("riddle/pack.toml", 'id = "riddle"\nversion = "1"')
        self.file("riddle/gate.ark", 'on start\n  say("You said " & ask("The word?"))\nendon\n')
        riddle = ("--pack", "riddle")
        answered = self.last(["moss"], *riddle, "--new")
        self.assertIn("You said moss", said(answered))
        self.assertEqual(self.last(["export paused.arkrun"], *riddle, "--new")["screens"][-1], "prompt")
        link = self.last(["moss", "share run"], *riddle, "--new")["messages"][-1]
        self.assertEqual(self.last([link, "end"], *riddle)["hash"], answered["hash"])
        shutil.rmtree(self.folder / "riddle")
        self.assertEqual(self.last(["moss"], "import", "paused.arkrun")["hash"], answered["hash"])

    def test_a_run_whose_content_has_changed_moves_as_a_file_but_not_as_a_link(self) -> None:
        self.file("mod/pack.toml", 'id = "mod"\nversion = "1"')
        self.file("mod/a.toml", "[extend.class.fighter]\nhealth = 500")
        options = ("--pack", "mod", "--save-dir", "a")
        self.text(WALK, "--new", *options)
        self.file("mod/a.toml", "[extend.class.fighter]\nhealth = 100")
        frames = self.frames(["wait", "share run", "export changed.arkrun"], "--continue", *options)
        self.assertIn("Export it as a file", said(frames[-2]))
        self.text([], "import", "changed.arkrun", "--save-dir", "b")
        self.assertIn(frames[-1]["hash"], self.text([], "replay", "b/runs/1/recording.txt", "--verify"))

    def test_a_finished_run_moves_from_hall_to_hall_once(self) -> None:
        yard = ("--pack", ROOT / "golden/packs/yard", "--save-dir", "a")
        self.text(["travel stairs", "descend", "title", "hall", "morgue 1", "export won.arkrun"], *yard, "--new")
        self.assertEqual(self.frames([], "import", "won.arkrun", "--save-dir", "b")[0]["screens"][-1], "end")
        self.assertIn("hall of fame already", self.refusal("import", "won.arkrun", "--save-dir", "b", status=1))
        self.assertEqual([path.name for path in (self.folder / "b/hall").iterdir()], ["1"])

    def test_exporting_overwrites_no_file_and_a_pipe_writes_only_runs_in_this_folder(self) -> None:
        taken = self.file("taken.arkrun", "mine")
        frames = self.frames(["export taken.arkrun", "export", "export", "export ~/.profile", "export ../up.arkrun"], "--new")
        self.assertEqual([frame["ok"] for frame in frames[1:]], [False, True, True, False, False])
        self.assertEqual(taken.read_text(), "mine")
        self.assertEqual(len(list(self.folder.glob("*.arkrun"))), 3)

    def test_a_damaged_file_leaves_nothing_behind(self) -> None:
        self.text(["export whole.arkrun"], "--new")
        whole = (self.folder / "whole.arkrun").read_bytes()
        for damaged in (whole[:-1], whole[:500], whole[:900] + b"?" + whole[900:], b"", b"{}"):
            (self.folder / "damaged").write_bytes(damaged)
            self.assertIn("damaged: The ", self.refusal("import", "damaged", "--save-dir", "b", status=1))
        self.assertFalse((self.folder / "b").exists())
