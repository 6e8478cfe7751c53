"""The options of an author's loop, and `reload` on files that change while the game runs."""

import json
import subprocess
from pathlib import Path

from program import PATIENCE, ProgramTest, binary


class AuthorLoop(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.run_game("new-pack", "tale")

    def test_the_options_start_a_practice_run_that_its_record_replays(self) -> None:
        options = ("--pack", "tale", "--at", "well_bottom", "--flag", "asked_for_bucket", "--item", "bucket", "--item", "dart:3")
        last = self.last(["east", "flags"], *options, "--trace", "--record", "record.txt")
        self.assertEqual((last["place"], last["practice"]), ("well_bottom", True))
        self.assertIn({"name": "asked_for_bucket", "value": "set"}, last["page"]["table"])
        self.assertIn("bucket", [item.get("kind") for item in last["inventory"]])
        self.assertIn(last["hash"], self.run_game("replay", "record.txt", "--verify").stdout.decode())

    def test_a_bad_head_start_is_a_bad_option(self) -> None:
        self.assertIn("Did you mean “well_yard”?", self.refusal("--pack", "tale", "--at", "wel_yard", status=2))
        self.assertIn("--continue", self.refusal("--item", "dart", "--continue", status=2))
        self.assertIn("does not go with host", self.refusal("host", "--trace", status=2))
        self.assertIn("--scenario", self.refusal(*self.scenario("@."), "--at", "well_yard", status=2))

    def reloaded(self, options: tuple[str | Path, ...], file: Path, *edits: tuple[str, str]) -> list[str]:
        """What a reload says after each edit, one step into the game."""
        command: list[str | Path] = [binary(), "--json", *options]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=self.folder, env=self.environment) as game:
            assert game.stdin and game.stdout
            stdin, stdout = game.stdin, game.stdout

            def answer(line: str) -> str:
                stdin.write(f"{line}\n".encode())
                stdin.flush()
                return " ".join(json.loads(stdout.readline())["messages"])

            stdout.readline()
            answer("east")
            said = []
            for old, new in edits:
                file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
                said.append(answer("reload"))
            stdin.close()
            self.assertEqual(game.wait(PATIENCE), 0)
        return said

    def test_a_pack_is_read_again_from_its_folder(self) -> None:
        edits = ("#.@..n", "#.@?.n"), ("#.@?.n", "#.@#.n"), ("#.@#.n", "#.@..n")
        broken, blocked, mended = self.reloaded(("--pack", "tale", "--new"), self.folder / "tale/adventure.toml", *edits)
        self.assertIn("1 problem", broken)
        self.assertIn("parts ways at command 1 of 1", blocked)
        self.assertIn("1 command played again", mended)

    def test_so_is_a_scenario(self) -> None:
        options = self.scenario("@..")
        self.assertIn("parts ways", self.reloaded(options, options[1], ("@..", "@#."))[0])
