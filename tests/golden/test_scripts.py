"""`arkanum script`, as outside programs use it."""

from __future__ import annotations

import subprocess

from program import PATIENCE, ROOT, ProgramTest, binary

DOUBLER = 'n = number(ask("How many?"))\nprint "twice: " & 2 * n\n'


class Scripts(ProgramTest):
    def script(self, text: str, name: str = "a.ark") -> str:
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def test_ask_reads_a_line_and_print_writes_one(self) -> None:
        for answer in (b"21\n", b"21", b"\xef\xbb\xbf21\r\n"):
            result = self.run_game("script", "run", self.script(DOUBLER), stdin=answer)
            self.assertEqual((result.stdout, result.stderr), (b"twice: 42\n", b""))
        self.assertEqual(self.text(["", "# x"], "script", "run", self.script("print [ask(), ask()]")), '["", "# x"]\n')

    def test_a_listing_runs_and_lists_as_itself(self) -> None:
        listing = self.text([], "script", "asm", self.script(DOUBLER))
        self.assertEqual(self.text([], "script", "asm", self.script(listing, "a.asm")), listing)
        self.assertEqual(self.text(["4"], "script", "run", "a.asm"), "twice: 8\n")

    def test_an_error_names_its_place_after_what_was_printed(self) -> None:
        for text, printed, error in (
            ("print 1\nprint nope\n", b"", b"a.ark:2:7: unknown variable"),
            ("print 1\nprint 1 / 0\n", b"1\n", b"a.ark:2:9: division by zero\n"),
            (DOUBLER, b"", b"a.ark:1:12: the input has ended"),
            ("while true\nwend\n", b"", b"a.ark:1:1: out of fuel"),
            ("fun f()\n  f()\nendfun\nf()\n", b"", b"a.ark:2:3: the calls go too deep"),
            ("a = list(99999999)\n", b"", b"a.ark:1:5: out of memory"),
        ):
            result = self.run_game("script", "run", self.script(text), "--fuel", "10000000", status=1)
            self.assertEqual((result.stdout, result.stderr[: len(error)]), (printed, error))

    def test_help_comes_from_the_declarations(self) -> None:
        self.assertIn("push(items: list, item)", self.text([], "script", "help", "push"))
        self.assertIn(" push ", self.text([], "script", "help"))
        self.assertIn(b'did you mean "push"?', self.run_game("script", "help", "psuh", status=1).stderr)
        page = (ROOT / "docs/authors/script-reference.md").read_text(encoding="utf-8")
        self.assertEqual(self.text([], "script", "help", "--markdown"), page)

    def test_bad_options_and_files_are_named(self) -> None:
        name = self.script("")
        bad_fuel = (("run", name, "--fuel", "-1"), ("asm", name, "--fuel", "9"))
        for options in ((), ("walk", name), ("run",), ("run", name, name), *bad_fuel):
            self.assertTrue(self.run_game("script", *options, status=2).stderr.startswith(b"arkanum: "))
        self.assertIn(b"absent.ark", self.run_game("script", "run", "absent.ark", status=1).stderr)

    def test_it_stops_when_nobody_reads(self) -> None:
        command = [str(binary()), "script", "run", self.script("while true\n  print 1\nwend\n")]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE) as process:
            assert process.stdout is not None
            process.stdout.close()
            self.assertEqual(process.wait(PATIENCE), 0)
