"""The examples and tables of docs/programs/api.md, as they are printed."""

from __future__ import annotations

import os
import re
import subprocess

from program import PATIENCE, ROOT, binary
from servers import ServerTest

GUIDE = (ROOT / "docs/programs/api.md").read_text(encoding="utf-8")


def examples(heading: str, kind: str) -> str:
    section = GUIDE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return "".join(re.findall(rf"^```{kind}\n(.*?)^```$", section, re.M | re.S))


class ApiGuide(ServerTest):
    def setUp(self) -> None:
        super().setUp()
        self.serve()

    def shell(self, script: str) -> str:
        self.assertIn("http://127.0.0.1:8080", script)
        command = ["bash", "-eo", "pipefail", "-c", script.replace("http://127.0.0.1:8080", self.server.url)]
        environment = {**self.environment, "PATH": f"{binary().parent}{os.pathsep}{os.environ['PATH']}"}
        result = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, timeout=PATIENCE, check=False)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.decode()

    def test_the_walk_through_prints_what_its_comments_say(self) -> None:
        script = examples("With curl", "sh")
        self.assertEqual(self.shell(script).splitlines(), re.findall(r"  # (.*)", script))

    def test_the_client_plays_a_run_and_enters_it(self) -> None:
        self.file("client.py", examples("In Python", "python"))
        self.assertRegex(self.shell(examples("In Python", "sh")), r"^(won|died) on depth \d+ for place 1 on rank-0\n$")
        self.assertEqual([entry["name"] for entry in self.api.get("/api/boards/rank/0")["entries"]], ["Robot"])

    def test_its_tables_are_complete(self) -> None:
        contract = self.guest.contract
        routes = re.findall(r"^\| `(\w+) (/\S+)` \|", GUIDE, re.M)
        self.assertEqual(set(routes), {route for route in contract.routes if route[1].startswith("/api/")})
        schemas = contract.document["components"]["schemas"]
        words = [*schemas["GameWish"]["properties"], *schemas["Problem"]["properties"]["reason"]["enum"]]
        self.assertEqual([word for word in words if f"`{word}`" not in GUIDE], [])
