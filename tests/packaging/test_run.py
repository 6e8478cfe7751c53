"""`./run` says what it needs before it installs or builds anything."""

from __future__ import annotations

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path


class Requirements(unittest.TestCase):
    def build_on(self, system: str = "Linux", cmake: str = "3.25.0", macros: str = "__GNUC__ 12") -> tuple[int, str]:
        """Runs a copy of the script among stand-ins for the tools, on a system that is not Debian."""
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        script = shutil.copy(Path(__file__).resolve().parents[2] / "run", folder)
        for name in ("bash", "dirname", "sort", "head", "grep", "getconf"):
            (folder / name).symlink_to(shutil.which(name) or name)
        for name, body in (
            ("uname", f"echo {system}"),
            ("c++", f"echo '#define {macros}'"),
            ("cmake", f'[ "$1" = --version ] && echo "cmake version {cmake}" || echo building'),
        ):
            (folder / name).write_text(f"#!/bin/sh\n{body}\n")
            (folder / name).chmod(0o755)
        result = subprocess.run([script, "build"], env={"PATH": str(folder)}, capture_output=True, text=True, check=False)
        return result.returncode, result.stderr

    def test_what_is_too_old_is_named_and_nothing_is_built(self) -> None:
        for found, (status, said) in {
            "Darwin": self.build_on(system="Darwin"),
            "CMake 3.22.1": self.build_on(cmake="3.22.1"),
            "CMake 3.9": self.build_on(cmake="3.9"),
            "GCC 11": self.build_on(macros="__GNUC__ 11"),
        }.items():
            self.assertEqual(status, 1, found)
            self.assertIn("Linux, GCC 12 and CMake 3.25", said)
            self.assertTrue(said.endswith(f"This system has {found}.\n"), said)

    def test_what_is_new_enough_builds(self) -> None:
        clang = "__GNUC__ 4 __clang__ 1"
        for result in (self.build_on(), self.build_on(cmake="4.0.1", macros="__GNUC__ 15"), self.build_on(macros=clang)):
            self.assertEqual(result, (0, "building\nbuilding\n"))
