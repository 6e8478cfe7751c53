"""`cmake --install` gives a game that can be moved, and a manual and completions that know every option."""

from __future__ import annotations

import os
import re
import shutil
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


class Installed(unittest.TestCase):
    def setUp(self) -> None:
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        output_of(os.environ["CMAKE"], "--install", os.environ["ARKANUM_BUILD"], "--prefix", folder / "first")
        self.prefix = (folder / "first").rename(folder / "moved prefix")
        self.game = self.prefix / "bin/arkanum"

    def shared(self, name: str) -> Path:
        return next(path for path in (self.prefix / "share").rglob(name) if path.is_file())

    def test_the_packs_are_those_beside_the_program(self) -> None:
        self.assertIn("tutorial", output_of(self.game, "--json"))
        shutil.rmtree(self.prefix / "share/arkanum/packs/tutorial")
        self.assertNotIn("tutorial", output_of(self.game, "--json"))

    def test_requests_go_through_the_installed_program(self) -> None:
        with socket.socket() as unheard:
            unheard.bind(("127.0.0.1", 0))
            command: list[str | Path] = [self.game, "--narrate", "--server", f"127.0.0.1:{unheard.getsockname()[1]}"]
            self.assertIn(b"cannot be reached", subprocess.check_output(command, input=b"online\nrooms\n"))

    def test_it_carries_the_notices_of_its_libraries(self) -> None:
        if not Path("/usr/share/doc/libicu-dev/copyright").exists():
            self.skipTest("the notices come from Debian's packages")
        holders = {"icu": "Unicode", "fmt": "Zverovich", "xxhash": "Collet", "cli11": "Cincinnati"}
        for library, holder in {**holders, "boost": "Kohlhoff", "libsodium": "Denis", "ncurses": "Dickey"}.items():
            self.assertIn(holder, self.shared(f"{library}.txt").read_text(encoding="utf-8"))

    def test_without_its_packs_it_does_not_look_in_the_checkout(self) -> None:
        shutil.rmtree(self.prefix / "share/arkanum")
        self.assertNotIn("tutorial", output_of(self.game, "--json"))
        self.assertIn("tutorial", output_of(Path(os.environ["ARKANUM_BUILD"]) / "arkanum", "--json"))

    def test_the_manual_and_completions_know_every_option_and_command(self) -> None:
        described = output_of(self.game, "--help").split("Examples:")[0]
        words = re.findall(r"--([a-z][a-z-]+)", described) + re.findall(r"^  ([a-z][a-z-]+) ", described, re.MULTILINE)
        self.assertLessEqual({"seed", "verify", "new-pack"}, set(words))
        for name in ("arkanum.6", "arkanum", "_arkanum", "arkanum.fish"):
            known = re.findall(r"[a-z][a-z-]+", self.shared(name).read_text(encoding="utf-8").replace("\\-", "-"))
            self.assertEqual(set(words) - set(known), set(), name)

    def test_bash_completes_by_context(self) -> None:
        script = 'source "$1"; shift; COMP_WORDS=(arkanum "$@"); COMP_CWORD=$#; _arkanum; echo "${COMPREPLY[*]}"'
        cases = {("--sc",): "--scenario", ("--lang", "e"): "en es", ("rep",): "replay report", ("replay", "--v"): "--verify"}
        cases |= {("ho",): "host", ("host", "--li"): "--listen", ("join", "--s"): "--save-dir", ("join", ""): ""}
        for typed, offered in cases.items():
            self.assertEqual(output_of("bash", "-c", script, "-", self.shared("arkanum"), *typed).strip(), offered)
