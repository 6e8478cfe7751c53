"""The college's two scripted rooms, each drawn as a scenario from its own vault."""

import itertools
import re

from program import ROOT, Argument, ProgramTest
from walkthrough import STEPS


class SetPieces(ProgramTest):
    def room(self, vault: str, door: str, start: str) -> tuple[Argument, ...]:
        """The vault, with the hero in a row below its door."""
        source = (ROOT / "data/core/vaults/set_pieces.toml").read_text(encoding="utf-8")
        found = re.search(rf"\[vault\.{vault}\].*?'''\n(.*?)'''\n(.*?)\n\n", source, re.S)
        assert found and door in found[1]
        rows = [*re.sub("[01]", "#", found[1]).splitlines(), start]
        return self.scenario(*rows, rest=found[2])

    def test_the_dean_can_be_beaten_from_every_setting_and_punishes_a_mistake(self) -> None:
        def is_lost(plates: list[int]) -> bool:
            return sum(plates) % 2 == 1 if max(plates) <= 1 else plates[0] ^ plates[1] ^ plates[2] == 0

        options = self.room("high_tea", "##.##", "##@##")
        settings = set()
        for seed, plays_well in itertools.product(range(12), (True, False)):
            lines = ["north", "north", "north", "1"]
            while (frame := self.last(lines, *options, "--seed", str(seed)))["prompt"]["kind"] == "input":
                plates = [row.count("o") for row in frame["prompt"]["canvas"]["rows"][::2]]
                if len(lines) == 4:
                    settings.add(tuple(plates))
                moves = [(plate, count) for plate in range(3) for count in range(1, plates[plate] + 1)]
                good = [(at, n) for at, n in moves if is_lost([left - n * (i == at) for i, left in enumerate(plates)])]
                plate, count = good[0] if plays_well else next(move for move in moves if move not in good)
                lines += [f"press {'abc'[plate]}", *[f"reply {count}"] * (plates[plate] > 1)]
            self.assertEqual(frame["prompt"]["question"]["text"], "high_tea.won" if plays_well else "high_tea.lost")
            after = self.last([*lines, "1"], *options, "--seed", str(seed))
            self.assertEqual(after["hero"]["max_hp"] - frame["hero"]["max_hp"], 2 if plays_well else 0)
        self.assertGreater(len(settings), 3)

    def test_the_reflection_has_to_be_put_out_of_step_to_reach_its_mat(self) -> None:
        options = self.room("washroom", "##d######", "##@######")
        start = ["north", "north"]
        self.assertNotIn("wipe your feet. Your", self.text([*start, "northeast"], *options))
        ways, seen = [start], set()
        for way in ways:
            frame = self.last(way, *options)
            if any("You both wipe" in message for message in frame["messages"]):
                self.assertEqual(frame["actors"], [])
                return
            state = tuple((one["x"], one["y"]) for one in [frame["hero"], *frame["actors"]])
            if state not in seen:
                seen.add(state)
                ways += [[*way, step] for step in STEPS]
        self.fail("it cannot be solved")
