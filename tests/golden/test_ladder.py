"""Ranks, records and the story of a run, through the real program."""

from __future__ import annotations

import unittest

from program import LANGUAGES, ROOT, Frame, ProgramTest

SAVES = ("--save-dir", "saves")
WIN = (ROOT / "golden/win.txt").read_text("utf-8").splitlines()


def page_text(frame: Frame) -> str:
    return " ".join(frame["page"]["text"])


class Ladder(ProgramTest):
    def is_practice(self, rank: int) -> bool:
        self.run_game("--new", "--rank", str(rank), "--seed", str(rank), *SAVES)
        newest = max((self.folder / "saves/runs").iterdir(), key=lambda run: int(run.name))
        return "# practice" in (newest / "recording.txt").read_text("utf-8").splitlines()

    def test_the_option_and_the_line_start_the_same_run(self) -> None:
        by_option = self.last([], "--new", "--rank", "3")
        self.assertEqual((by_option["rank"], len(by_option["complications"])), (3, 3))
        self.assertEqual(self.last(["new", "rank 3", "start"])["hash"], by_option["hash"])
        self.assertEqual(self.last(["new", "rank", "3", "start"])["hash"], by_option["hash"])
        plain = self.last([], "--new")
        self.assertEqual((plain["rank"], plain["complications"]), (0, []))
        self.assertNotEqual(plain["hash"], by_option["hash"])

    def test_a_rank_or_twist_that_does_not_exist_is_refused(self) -> None:
        for rank in ("11", "-1", "two", ""):
            self.assertIn("--rank", self.refusal("--new", "--rank", rank, status=2))
        self.refusal("--rank", "1", status=2)
        self.refusal(*self.scenario("@>"), "--rank", "1", status=2)
        for line in ("rank 11", "rank -1", "rank 99999999999", "twist nonsense"):
            frames = self.frames(["new", line, "start"])
            self.assertEqual((frames[2]["ok"], frames[3]["rank"], "twist" in frames[3]), (False, 0, False), line)

    def test_a_record_and_a_recording_keep_the_rank_and_the_twist(self) -> None:
        lines = ["new", "rank 4", "twist new_moon", "start", "wait!"]
        end = self.last(lines, *SAVES)
        self.assertEqual((end["rank"], end["twist"]), (4, "new_moon"))
        recording = (self.folder / "saves/runs/1/recording.txt").read_text("utf-8").splitlines()
        self.assertEqual(self.last(recording, "--lang", "de")["hash"], end["hash"])
        self.assertEqual(self.last([], "--continue", *SAVES)["hash"], end["hash"])

        end = self.last(["wait!"], "--new", "--rank", "4", "--record", "record.txt")
        self.assertEqual(self.last([], "replay", "record.txt")["hash"], end["hash"])

    def test_a_study_plays_its_rank(self) -> None:
        runs = self.frames([], "--simulate", "2", "--jobs", "1", "--bot", "brawler", "--rank", "10")
        self.assertEqual([run["rank"] for run in runs], [10, 10])

    def test_a_win_tells_its_story_enters_the_records_and_opens_one_rank(self) -> None:
        self.assertTrue(self.is_practice(1))
        end, story, records, bosses = self.frames([*WIN, "story", "records", "show 1"], *SAVES)[-4:]
        self.assertEqual(end["events"][-1]["type"], "run_ended")
        for part in ("Build: ", "Route: ", "Closest call: ", f"Score {end['score']}: ", "rank 1 is open"):
            self.assertIn(part, page_text(story))
        self.assertRegex(page_text(records), r"Fighter\W+(Wins/runs )?1/1")
        self.assertEqual(records["page"]["choices"][0]["value"], "4/8")
        self.assertIn("Still to do: ", page_text(bosses))

        self.assertFalse(self.is_practice(1))
        self.assertTrue(self.is_practice(2))
        self.assertEqual(self.last(["new", "start"], *SAVES)["hash"], self.last(["new", "start"])["hash"])

    def test_a_death_gives_advice_and_opens_nothing(self) -> None:
        bleeding = self.scenario("@>", rest="[hero]\nhp = 1\neffects = { bleed = 2 }\nitems = ['healing_potion']")
        advice = page_text(self.last(["wait!", "story"], *bleeding, *SAVES))
        self.assertIn("Next time: count a wound's turns", advice)
        self.assertIn("Left in your pack: ", advice)
        self.assertTrue(self.is_practice(1))

    def test_the_pages_have_their_words_in_every_language(self) -> None:
        lines = ["records", "show 3", "back", "back", "new", "rank", "10", "twist red_ink", "start", "character"]
        for language in LANGUAGES:
            for frame in self.frames(lines, "--lang", language):
                self.assertTrue(frame["ok"], frame["messages"])
                self.assertNotRegex(str([frame.get("page"), frame["messages"]]), r"(ladder|complication|conduct)\.\w")


if __name__ == "__main__":
    unittest.main()
