"""What --narrate says, and leaves unsaid."""

import unittest

from program import ROOT, ProgramTest

BURNING_CORNER = """
map = '''
#######
#f....#
#@.b.>#
#f....#
#######
'''
[legend]
f = { terrain = "fire" }
b = { monster = "boar", state = "chase" }
"""


class NarrationTest(ProgramTest):
    def after(self, transcript: str, line: str) -> str:
        return transcript.rsplit(f"> {line}\n", 1)[1]

    def test_an_adjusted_menu_says_only_what_changed(self) -> None:
        said = self.after(self.text(["settings", "set hints off"], "--narrate"), "set hints off")
        self.assertEqual(said, "7. Tips, off\nInput ended.\n")

    def test_every_side_of_a_hazard_is_named(self) -> None:
        (self.folder / "corner.toml").write_text(BURNING_CORNER)
        self.assertIn("Careful: fire, north and south.", self.text([], "--narrate", "--scenario", "corner.toml"))

    def test_a_morgue_file_is_read_without_its_map(self) -> None:
        lines = ["d", "d", "wait", "hall", "1"]
        scenario = ROOT / "golden/scenarios/bleeding_out.toml"
        self.assertIn("#####", self.after(self.text(lines, "--scenario", scenario), "1"))
        said = self.after(self.text(lines, "--narrate", "--scenario", scenario), "1")
        self.assertIn("Last messages", said)
        self.assertNotIn("##", said)


if __name__ == "__main__":
    unittest.main()
