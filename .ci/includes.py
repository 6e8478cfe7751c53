#!/usr/bin/env python3
"""Checks that each layer includes only those before it, and that the outer ones never see State."""

from __future__ import annotations

import re
import sys
from collections import deque
from pathlib import Path

LAYERS = (
    "base script content world gen rules run storage saves text autoplay bots sim observe room ui web terminal net app server"
).split()
BLIND = {"text", "autoplay", "bots", "observe", "ui", "terminal"}
HIDDEN = {"world/state.hpp", "world/place.hpp", "world/actor.hpp", "rules/rules.hpp"}
INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')


def layer_of(name: str) -> str:
    return name.split("/")[0]


def includes_of(path: Path) -> dict[str, int]:
    """The project's headers that a file names, with their lines."""
    found = {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        match = INCLUDE.match(line)
        is_generated = match and match[2].endswith(".inc")
        # The system has a net/ folder too, whose headers end in ".h".
        is_ours = match and (match[1] == '"' or (layer_of(match[2]) in LAYERS and match[2].endswith(".hpp")))
        if match and is_ours and not is_generated:
            found[match[2]] = number
    return found


def way_to_state(start: str, graph: dict[str, dict[str, int]]) -> list[str] | None:
    ways, seen = deque([[start]]), {start}
    while ways:
        way = ways.popleft()
        if way[-1] in HIDDEN:
            return way
        fresh = [name for name in graph.get(way[-1], {}) if name not in seen]
        seen.update(fresh)
        ways.extend([*way, name] for name in fresh)
    return None


def problems_in(source: Path) -> list[str]:
    paths = sorted(path for path in source.rglob("*.[ch]pp") if "node_modules" not in path.parts)
    graph = {path.relative_to(source).as_posix(): includes_of(path) for path in paths}
    problems = [] if graph else [f"{source}: no sources"]
    for name, includes in graph.items():
        if layer_of(name) not in LAYERS:
            problems.append(f"src/{name}: in no known layer")
            continue
        for header, line in includes.items():
            where = f"src/{name}:{line}"
            if header not in graph:
                problems.append(f"{where}: {header} must be named by its path under src/")
            elif layer_of(header) not in LAYERS[: LAYERS.index(layer_of(name)) + 1]:
                problems.append(f"{where}: {layer_of(name)} may not include {header}")
            elif layer_of(name) in BLIND and (way := way_to_state(header, graph)):
                problems.append(f"{where}: {layer_of(name)} may not see State: {' -> '.join(way)}")
    return problems


if __name__ == "__main__":
    found = problems_in(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[1] / "src")
    sys.exit("\n".join(found) or None)
