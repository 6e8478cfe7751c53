"""A pack's scripts in the real program: a new process at every wait, and a file that changes meanwhile."""

from __future__ import annotations

import shutil

from program import ProgramTest

MANIFEST = 'id = "booth"\nversion = "1"\ncampaign = "booth"\n'
DEFINITIONS = """
[campaign.booth]
start = "booth"
classes = ["fighter"]

[place.booth]
map = '''
#####
#@..#
#####
'''
"""
WORDS = 'campaign.booth.name = "The Booth"\nplace.booth.name = "The Booth"\n'
SCRIPT = """rounds = 0
prizes = {"zither": 3, "apple": 1, "a rather long name": 2}
on verb juggle
  global rounds
  rounds = rounds + 1
  who = ask("Your name?")
  for prize in prizes
    if choose(prize, ["Yes", "No"]) = 1 then add_gold(prizes[prize] * roll(1, 6))
  next
  screen("Cups", 3, 1)
  cup = read_input(["a", "b"])
  sleep(2)
  say("Round {n} for {who}, with cup " & cup & ".", {"n": rounds, "who": who})
endon
"""
LINES = ["juggle", "Ада", "1", "2", "1", "b", "wait", "wait"]
NEW = ("--pack", "booth", "--new", "--seed", "5")


class PackScripts(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.file("booth/pack.toml", MANIFEST)
        self.file("booth/booth.toml", DEFINITIONS)
        self.file("booth/locales/en.toml", WORDS)
        self.file("booth/booth.ark", SCRIPT)

    def test_a_new_process_at_every_wait_plays_the_same_run(self) -> None:
        whole = self.frames(LINES, *NEW, "--save-dir", "whole")
        self.assertIn("Round 1 for Ада, with cup b.", str(whole[-1]["messages"]))
        hashes = [self.last([], *NEW, "--save-dir", "parts")["hash"]]
        hashes += [self.last([line], "--continue", "--save-dir", "parts")["hash"] for line in LINES]
        self.assertEqual(hashes, [frame["hash"] for frame in whole])
        self.run_game("replay", "--verify", "parts/runs/1/recording.txt")

    def test_an_edit_ends_the_waiting_call_and_the_run_plays_on(self) -> None:
        self.assertIn("prompt", self.last(LINES[:3], *NEW, "--save-dir", "saves"))
        self.file("booth/booth.ark", SCRIPT.replace("  who = ", '  say("Step up!")\n  who = '))
        frames = self.frames(LINES, "--continue", "--pack", "booth", "--save-dir", "saves")
        self.assertNotIn("prompt", frames[0])
        self.assertIn("Step up!", str(frames[1]["messages"]))
        self.assertIn("Round 2 for Ада", str(frames[-1]["messages"]))
        self.run_game("replay", "--verify", "saves/runs/1/recording.txt")

    def test_the_kept_copy_goes_on_waiting_when_the_script_is_broken_or_gone(self) -> None:
        self.last(LINES[:2], *NEW, "--save-dir", "saves")
        self.file("booth/booth.ark", SCRIPT.replace("endon", ""))
        self.assertIn("prompt", self.last(LINES[2:4], "--continue", "--save-dir", "saves"))
        shutil.rmtree(self.folder / "booth")
        self.assertIn("Round 1 for Ада", str(self.last(LINES[4:], "--continue", "--save-dir", "saves")["messages"]))

    def test_check_shows_a_mistake_with_its_line_and_a_caret(self) -> None:
        self.run_game("check", "booth")
        self.file("booth/booth.ark", SCRIPT.replace("add_gold", "add_glod"))
        result = self.run_game("check", "booth", status=1)
        lines = (result.stdout + result.stderr).decode().splitlines()
        first = lines.index('booth/booth.ark:8:46: unknown function "add_glod"; did you mean "add_gold"?')
        self.assertEqual(lines[first + 2].index("^"), lines[first + 1].index("add_glod"))

    def test_a_script_of_a_pack_has_a_listing_but_runs_only_in_a_game(self) -> None:
        listing = self.text([], "script", "asm", "booth/booth.ark")
        self.assertEqual(self.text([], "script", "asm", self.file("booth.asm", listing)), listing)
        self.assertIn("booth.ark:3:4: a hook runs only in a game", self.refusal("script", "run", "booth/booth.ark", status=1))
