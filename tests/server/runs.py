"""Whole runs for the tests of the server."""

from __future__ import annotations

from clients import Seat
from program import ROOT


def golden_text(name: str) -> str:
    return (ROOT / "golden" / f"{name}.txt").read_text(encoding="utf-8")


def won_recording() -> str:
    """A fair win of the main campaign, with some thousands of commands."""
    text = golden_text("win")
    return text[text.index("# Arkanum recording") :]


def wait_for_death(seat: Seat) -> str:
    """Gives the recording. Whoever stays on a level runs out of turns, whatever the seed."""
    for number in range(5000):
        if seat.last["outcome"]:
            return seat.recording()
        seat.ask("back" if "page" in seat.last else "wait!" if number % 2 else "500 wait")
    raise AssertionError(f"the hero lives on with seed {seat.last['seed']}")
