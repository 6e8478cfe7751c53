"""The shipped packs, by way of the commands of their winning goldens."""

from program import LANGUAGES, ROOT, ProgramTest


def winning_lines(pack: str) -> list[str]:
    return (ROOT / "golden" / f"win_{pack}.txt").read_text(encoding="utf-8").splitlines()


class Adventures(ProgramTest):
    def ending(self, pack: str, lines: list[str], *options: str) -> str:
        frame = self.last(lines, "--pack", ROOT / "data" / "packs" / pack, *options)
        self.assertEqual(frame["outcome"], "won")
        return " ".join(frame["messages"])

    def test_a_list_of_runs_names_things_from_their_packs(self) -> None:
        self.text(["pack tutorial", "start", "quit"], "--save-dir", "saves")
        self.assertIn("Prüfling", self.text(["runs"], "--save-dir", "saves", "--lang", "de"))

    def test_the_tutorial_leads_the_title_menu_until_it_is_played(self) -> None:
        self.assertEqual(self.last(["1", "start"])["place"], "exam_walking")
        played = ["1" if line == "new" else line for line in winning_lines("tutorial")] + ["title"]
        self.assertNotIn("Tutorial", self.last(played)["page"]["choices"][0]["label"])

    def test_each_choice_in_the_salt_light_has_its_own_ending(self) -> None:
        *before, _ = winning_lines("saltlight")
        beacon_burning = ["wait" if line == "operate beacon" else line for line in before]
        bought = [*before[: before.index("talk to captain") + 1], "2", "2"]
        for lines, words in (
            ([*before, "1"], "between two lights"),
            ([*before, "2"], "another small scratch"),
            ([*before, "3"], "home by dusk"),
            ([*beacon_burning, "3"], "Twelve boats"),
            (bought, "a long way inland"),
        ):
            self.assertIn(words, self.ending("saltlight", lines))

    def test_the_cellar_is_dark_again_without_the_torch(self) -> None:
        lines = [line for line in winning_lines("saltlight") if not line.startswith("#")]
        frames = self.frames(lines, "--pack", ROOT / "data" / "packs" / "saltlight")
        dropped = lines.index("drop torch") + 1
        self.assertIn("The torch shows", " ".join(frames[dropped - 1]["messages"]))
        self.assertIn("pitch dark", " ".join(frames[dropped + 1]["messages"]))

    def test_a_recording_of_each_pack_wins_in_every_language(self) -> None:
        for pack in ("tutorial", "saltlight", "fairground"):
            self.ending(pack, winning_lines(pack), "--save-dir", pack)
            (recording,) = self.folder.glob(f"{pack}/hall/*/recording.txt")
            self.run_game("replay", recording, "--verify")
            lines = recording.read_text(encoding="utf-8").splitlines()
            endings = {self.ending(pack, lines, "--lang", language) for language in LANGUAGES}
            self.assertEqual(len(endings), len(LANGUAGES))
