"""A save folder that release 1 wrote opens whole and plays on, and its finished runs are never altered."""

from __future__ import annotations

import json
import shutil
import unittest

from program import ROOT, Frame, ProgramTest

SAMPLE = ROOT / "saves/release-1"
EXPECTED = json.loads((SAMPLE / "expected.json").read_text("utf-8"))
SAVES = ("--save-dir", "saves")


def facts_of(frame: Frame) -> Frame:
    facts = {key: frame[key] for key in ("seed", "turn", "depth", "place")}
    facts.update({key: frame["hero"][key] for key in ("class", "x", "y", "hp", "gold")})
    return {**facts, "inventory": sorted(item["kind"] for item in frame["inventory"])}


class Release1(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(SAMPLE / "saves", self.folder / "saves")

    def test_every_run_opens_whole_plays_on_and_opens_again(self) -> None:
        hall = {path: text for path, text in self.files().items() if "hall" in path.parts}
        for number, expected in enumerate(EXPECTED["runs"], start=3):
            recording = self.folder / f"saves/runs/{number}/recording.txt"
            before = recording.read_bytes()
            frames = self.frames(["runs", f"resume {number}", "wait!"], *SAVES)
            self.assertEqual(facts_of(frames[2]), expected)
            self.assertTrue(frames[3]["ok"])
            self.assertEqual(self.last([], "--continue", *SAVES)["hash"], frames[3]["hash"])
            self.assertEqual(json.loads(self.run_game("replay", recording, "--json").stdout)["hash"], frames[3]["hash"])
            self.assertTrue(recording.read_bytes().startswith(before))
        self.assertEqual(list(self.folder.rglob("set-aside*")), [])
        self.assertEqual({path: path.read_bytes() for path in hall}, hall)

    def test_each_slot_resumes_its_run_and_opens_without_it(self) -> None:
        for slot, expected in EXPECTED["slots"].items():
            self.assertEqual(facts_of(self.last([f"load {slot}"], *SAVES)), expected)
        self.assertEqual(len(list((self.folder / "saves/runs").iterdir())), len(EXPECTED["runs"]))
        shutil.rmtree(self.folder / "saves/runs")
        for slot, expected in EXPECTED["slots"].items():
            frames = self.frames([f"load {slot}", "wait!"], *SAVES)
            self.assertEqual(facts_of(frames[1]), expected)
            self.assertTrue(frames[2]["ok"])

    def test_the_hall_keeps_its_ranks_and_its_recordings_play_as_far_as_the_rules_agree(self) -> None:
        before = {path: text for path, text in self.files().items() if "hall" in path.parts}
        choices = self.last(["hall"], *SAVES)["page"]["choices"]
        self.assertEqual([choice["label"].split()[0] for choice in choices], ["#1", "#2"])
        for choice, expected in zip(choices, EXPECTED["hall"]):
            frames = self.frames(["hall", choice["line"], "watch", "end"], *SAVES)
            self.assertEqual((frames[3]["seed"], frames[3]["hero"]["class"]), (expected["seed"], expected["class"]))
            end = frames[4]
            self.assertGreater(end["turn"], 0)
            if (end["turn"], end["outcome"]) != (expected["turns"], expected["outcome"]):
                self.assertIn("parts ways", " ".join(end["messages"]))
        self.assertEqual({path: text for path, text in self.files().items() if "hall" in path.parts}, before)

    def test_the_frozen_save_of_each_format_opens_in_mid_battle_and_plays_on(self) -> None:
        folders = sorted((ROOT / "saves").glob("format-*"))
        self.assertGreaterEqual(len(folders), 2)
        for folder in folders:
            frames = self.frames(["load 2", "load 1", "wait!", "save 3"], "--save-dir", folder, "--memory-saves")
            self.assertEqual([frame["ok"] for frame in frames], [True, False, True, True, True])
            self.assertIn("battle", frames[2]["screens"])
            self.assertEqual(frames[2]["hero"]["name"], "Мира")


if __name__ == "__main__":
    unittest.main()
