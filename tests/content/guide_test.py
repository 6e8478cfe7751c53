"""Follows a guide from docs/ in an empty folder, with the real program.

A block whose first line is `# PATH` or `' PATH` adds to that file, and a `diff` block edits it. In a `console` block
each `$` line is run, and the lines after it (but for `...`) must be in its output. It must succeed unless they are
problems in files.
"""

import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path


def named_in(comment: str) -> str:
    return comment.removeprefix("# ").removeprefix("' ")


def add_to(folder: Path, lines: list[str]) -> None:
    path = folder / named_in(lines[0])
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        file.write("\n".join(lines) + "\n")


def edit(folder: Path, lines: list[str]) -> None:
    path = folder / named_in(lines[0])
    old, new = ("".join(line[1:] + "\n" for line in lines if line.startswith(sign)) for sign in "-+")
    text = path.read_text(encoding="utf-8")
    if old not in text:
        sys.exit(f"{path.name} does not hold: {old}")
    path.write_text(text.replace(old, new), encoding="utf-8")


def run(program: Path, folder: Path, command: str, shown: list[str]) -> None:
    arguments, _, input_file = command.partition(" < ")
    result = subprocess.run(
        [str(program), *shlex.split(arguments)[1:]],
        cwd=folder,
        env={"HOME": str(folder)},
        input=(folder / input_file).read_text(encoding="utf-8") if input_file else "",
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    output = result.stdout + result.stderr
    status = 1 if any(re.match(r"\S+:\d+:\d+: ", line) for line in shown) else 0
    missing = [line for line in shown if line != "..." and line not in output]
    if result.returncode != status or missing:
        sys.exit(f"$ {command}\n{output}\nexit status {result.returncode}, expected {status}; missing: {missing}")


def main() -> None:
    program, guide = (Path(argument).resolve() for argument in sys.argv[1:])
    commands = 0
    with tempfile.TemporaryDirectory() as name:
        for kind, body in re.findall(r"^```(\w+)\n(.*?)^```$", guide.read_text(encoding="utf-8"), re.M | re.S):
            if kind == "console":
                for session in re.split(r"^\$ ", body, flags=re.M)[1:]:
                    command, *shown = session.splitlines()
                    run(program, Path(name), command, shown)
                    commands += 1
            else:
                (edit if kind == "diff" else add_to)(Path(name), body.splitlines())
    if commands == 0:
        sys.exit("the guide has no commands")


if __name__ == "__main__":
    main()
