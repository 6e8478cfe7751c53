"""The examples of docs/programs/bots.md, as they are printed."""

import os
import re
import subprocess

from program import PATIENCE, ROOT, ProgramTest, binary


def example(kind: str, holding: str) -> str:
    guide = (ROOT / "docs/programs/bots.md").read_text(encoding="utf-8")
    (found,) = (str(body) for body in re.findall(rf"^```{kind}\n(.*?)^```$", guide, re.M | re.S) if holding in body)
    return found


class BotGuide(ProgramTest):
    def shell(self, script: str) -> str:
        environment = {**self.environment, "PATH": f"{binary().parent}{os.pathsep}{os.environ['PATH']}"}
        result = subprocess.run(
            ["sh", "-ec", script], cwd=self.folder, env=environment, capture_output=True, timeout=PATIENCE, check=False
        )
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.decode()

    def test_the_client_plays_a_run_to_its_end(self) -> None:
        self.file("client.py", example("python", "attempt"))
        self.assertRegex(self.shell(example("sh", "client.py")), r"^(won|died) on depth \d+ in turn \d{3,}\n$")

    def test_a_simulation_reports_and_keeps_its_runs(self) -> None:
        self.assertIn("Runs: 6", self.shell(example("sh", "--keep")))

    def test_shards_merge_into_the_report_of_a_single_run(self) -> None:
        whole = self.text([], "--simulate", "12", "--seed", "0", "--bot", "brawler")
        self.assertEqual(self.shell(example("sh", "parallel")), whole)
        lines = (self.folder / "runs.jsonl").read_text(encoding="utf-8").splitlines()
        self.file("a.jsonl", "\ufeff" + "\r\n".join(lines[:2:-1]))
        self.file("b.jsonl", "\n\n".join(lines[:5]))
        self.assertEqual(self.text([], "report", "a.jsonl", "b.jsonl"), whole)
