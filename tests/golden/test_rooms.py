"""Rooms as their interface promises them, with a process for each member."""

from __future__ import annotations

import json
import os
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from program import Frame, binary, typed
from rooms import YARD, Member, RoomTest, seats
from wires import LOOPBACK, port_of, relinked


def enter_pit(*members: Member) -> None:
    members[0].do("travel ladder", "descend")
    members[1].do("sync", "agree")
    for member in members:
        assert member.do("sync")["place"] == "pit"


def hold(member: Member, line: str, friend: Member) -> None:
    """Returns once the line has been read. Lines and news take turns, so two pushes later it has."""
    member.send(line)
    for word in ("one", "two"):
        friend.do(f"chat {word}")
        member.read_until(lambda: member.last["messages"][-1:] == [f"Ada: {word}"])


def play_on(member: Member, most_lines: int) -> None:
    """Until the game is paused or over. Every other line passes a turn, so that no friend is held for long."""
    for number in range(most_lines):
        frame = member.last
        if frame["room"]["state"] != "playing":
            return
        wanted = "wait!" if number % 2 else "fight!" if "fight" in frame["legal"] else "explore"
        member.ask("back" if "page" in frame else wanted)


def is_connected(frame: Frame) -> bool:
    return bool(frame["room"]["connected"])


class OverWebSocket(RoomTest):
    def test_the_room_object_follows_the_room(self) -> None:
        host = self.host("--class", "mage", "--seed", "7")
        room = host.answer(0)["room"]
        self.assertRegex(room["invite"], r"^http://127\.0\.0\.1:[1-9]\d*/[-\w]+$")
        self.assertNotEqual(room["watch"], room["invite"])
        self.assertEqual((room["state"], room["seat"]), ("lobby", 0))
        guest = self.join(room["invite"], "--class", "stalker")
        self.assertEqual(guest.answer(0)["room"]["seat"], 1)
        self.assertEqual(relinked(guest.link()), room["invite"])
        watcher = self.watch(room["watch"])
        self.assertEqual(relinked(watcher.link("watch")), room["watch"])
        self.assertFalse(guest.ask("start")["ok"])

        everyone = (host, guest, watcher)
        for member, line, state in ((host, "start", "playing"), (guest, "pause", "paused"), (host, "resume", "playing")):
            self.assertEqual(member.do(line)["room"]["state"], state)
            for other in everyone:
                self.assertEqual(other.do("sync")["room"]["state"], state)
        self.assertEqual(self.assert_agree(*everyone)["seed"], 7)
        for member in everyone:
            shown = [[seat[key] for key in ("name", "class", "away", "awaited")] for seat in member.last["room"]["seats"]]
            self.assertEqual([row[:3] for row in shown], [["Ada", "mage", False], ["Bo", "stalker", False]])
            self.assertTrue(all("room" in json.loads(line) for line in member.lines))
        self.assertEqual((host.last["hero"]["name"], guest.last["hero"]["name"]), ("Ada", "Bo"))
        for line in watcher.lines:
            self.assertEqual({"invite", "seat"} & json.loads(line)["room"].keys(), set())
            self.assertNotIn(room["invite"].rpartition("/")[2], line)

    def test_each_line_gets_one_object_while_others_act(self) -> None:
        host, guest = self.pair(*YARD, "--bucket", "5")
        watcher = self.watch(host.link("watch"))
        lines = {"wait": True, "xyzzy": False, "inventory": True, "back": True, "sync": True, "wait, wait": True}
        script = [*lines] * 8
        for member in (host, guest, watcher):
            member.answer(0)
        before = {member: len(member.answers) for member in (host, guest)}
        for member in (host, guest):
            member.send("", "# skipped", *script)
        watcher.send("wait", "north", "pause", "sync")
        for member, first in before.items():
            member.answer(first + len(script) - 1)
        self.assertEqual([watcher.answer(number)["ok"] for number in range(1, 5)], [False, False, False, True])
        self.assertGreaterEqual(self.assert_agree(host, guest, watcher)["turn"], 24)
        for member in (guest, host):
            member.end()
            self.assertEqual([frame["ok"] for frame in member.answers[before[member] :]], [*[*lines.values()] * 8, True])

    def test_what_others_do_comes_unasked(self) -> None:
        host, guest = self.pair(*YARD)
        watcher = self.watch(host.link("watch"))
        watcher.answer(0)
        said = guest.do("chat Grüße, всички; north")
        self.assertEqual(said["messages"][-1], "Bo: Grüße, всички; north")
        moved = guest.do("wait")
        for member in (host, watcher):
            self.assertTrue(member.sees(lambda frame: frame["hash"] == moved["hash"])["push"])
            self.assertEqual(member.messages().count("Bo: Grüße, всички; north"), 1)

    def test_a_command_that_must_wait_is_held(self) -> None:
        host, guest = self.pair(*YARD)
        enter_pit(host, guest)
        self.assertEqual(seats(host.last, "awaited"), [True, True])
        first = guest.do("wait")
        self.assertEqual(seats(first, "awaited"), [True, False])
        number = len(guest.answers)
        guest.send("wait", "sync")
        host.do("chat one moment")
        guest.says("Ada: one moment")
        self.assertEqual(len(guest.answers), number)
        self.assertEqual(host.do("sync")["hash"], first["hash"])

        host.do("wait")
        held = guest.answer(number)
        self.assertTrue(held["ok"])
        self.assertEqual((held["turn"], seats(held, "awaited")), (first["turn"] + 1, [True, False]))
        guest.answer(number + 1)
        self.assert_agree(host, guest)

    def test_chat_and_a_pause_pass_a_held_command_and_are_answered_after_it(self) -> None:
        host, guest = self.pair(*YARD)
        enter_pit(host, guest)
        for held in ("wait", "3 wait"):
            guest.do("wait")
            number = len(guest.answers)
            hold(guest, held, host)
            guest.send("xyzzy", "chat hurry", "timer 5", "inventory", "back")
            host.read_until(lambda: "Bo: hurry" in host.last["messages"])
            guest.read_until(lambda: "Bo: hurry" in guest.last["messages"])
            self.assertEqual(len(guest.answers), number)
            guest.send("pause")
            guest.answer(number + 6)
            self.assertEqual([frame["ok"] for frame in guest.answers[number:]], [False, False, True, False, True, True, True])
            self.assertEqual(["page" in frame for frame in guest.answers[number:]], [False] * 4 + [True] + [False] * 2)
            self.assertEqual(guest.last["room"]["state"], "paused")
            host.do("resume", "wait")
            self.assert_agree(host, guest)

    def test_a_scripts_pause_does_not_pass_its_held_command(self) -> None:
        host, guest = self.pair(*YARD)
        enter_pit(host, guest)
        number = len(guest.answers)
        guest.send("wait", "wait", "pause")
        guest.answer(number)
        self.assertEqual(host.do("chat one moment", "sync")["room"]["state"], "playing")
        host.do("wait")
        self.assertEqual([guest.answer(number + line)["ok"] for line in range(3)], [True] * 3)

    def test_a_killed_guest_takes_its_seat_back(self) -> None:
        host, guest = self.pair(*YARD)
        hero = guest.do("south")["hero"]
        guest.kill()
        host.sees(lambda frame: seats(frame, "away") == [False, True])
        host.do("wait")
        guest = self.join(host.link())
        back = guest.answer(0)
        self.assertEqual((back["room"]["seat"], seats(back, "away"), back["hero"]), (1, [False, False], hero))
        guest.do("wait")
        self.assert_agree(host, guest)

        # The name is no key: another save folder gets another seat.
        guest.end()
        (self.folder / "Bo").rename(self.folder / "elsewhere")
        self.assertEqual(self.join(host.link()).answer(0)["room"]["seat"], 2)

    def test_a_killed_host_continues_and_its_guest_returns_unasked(self) -> None:
        host, guest = self.pair(*YARD)
        host.do("wait")
        shown = guest.do("south")["hash"]
        invite = host.link()
        host.kill()
        guest.sees(lambda frame: not is_connected(frame))
        host = self.host("--continue", port=port_of(invite))
        self.assertEqual((host.link(), host.answer(0)["hash"]), (invite, shown))
        guest.sees(is_connected)
        guest.do("wait")
        self.assertEqual(seats(self.assert_agree(host, guest), "away"), [False, False])


class OverTcp(OverWebSocket):
    scheme = "tcp"


class Seats(RoomTest):
    def refused(self, *options: str | Path, status: int = 1) -> str:
        return self.refusal(*options, "--json", status=status)

    def test_who_is_turned_away_learns_why(self) -> None:
        host = self.host("--seats", "2")
        invite = host.link()
        wrong = invite[:-1] + ("0" if invite[-1] != "0" else "2")
        self.assertIn("does not know that invite", self.refused("join", wrong))
        self.assertIn("only for watching", self.refused("join", host.link("watch")))
        self.assertIn("no such class", self.refused("join", invite, "--class", "juggler"))
        self.join(invite).answer(0)
        self.assertIn("full", self.refused("join", invite))
        self.watch(invite).answer(0)
        self.assertIn("cannot be opened", self.refused("host", "--listen", f"{LOOPBACK}:{port_of(invite)}"))
        self.assertEqual(seats(host.do("sync"), "name"), ["Ada", "Bo"])

    def test_bad_options_are_refused(self) -> None:
        listen = ("--listen", f"{LOOPBACK}:0")
        for option, value in (("--seats", "0"), ("--seats", "5"), ("--bucket", "-1"), ("--delay", "x")):
            self.assertIn(option, self.refused("host", *listen, option, value, status=2))
        self.assertIn("--listen", self.refused("host", "--listen", f"{LOOPBACK}:65536", status=2))
        self.assertIn("no invite", self.refused("join", "hello", status=2))
        self.assertIn("needs an invite", self.refused("watch", status=2))
        self.assertIn("no unfinished run", self.refused("host", *listen, "--continue"))

    def test_sync_waits_for_a_delayed_bucket(self) -> None:
        host, guest = self.pair(*YARD, "--bucket", "200", "--delay", "300")
        # Only a room that is not quiet makes a command wait, which a slow machine may keep it from being.
        for _ in range(20):
            host.do("wait")
            began = time.monotonic()
            moved = guest.do("wait")
            if time.monotonic() - began > 0.29:
                break
        else:
            self.fail("no command was delayed")
        self.assertEqual(host.do("sync")["hash"], moved["hash"])

    def test_descend_is_a_vote_and_the_run_reaches_every_hall(self) -> None:
        host, guest = self.pair(*YARD, "--seed", "3")
        third = self.join(host.link(), "--lang", "de", name="Cy")
        self.assertEqual(third.answer(0)["room"]["seat"], 2)
        self.assertFalse(guest.ask("descend")["ok"])
        self.assertIsNone(host.do("travel 1 2", "descend")["outcome"])
        host.do("north")
        guest.do("sync", "travel 1 2", "descend")
        end = self.assert_agree(host, guest, third)
        self.assertEqual((end["outcome"], end["room"]["state"]), ("won", "ended"))

        for name, member in (("Cy", third), ("Bo", guest), ("Ada", host)):
            member.end()
            hall = self.last(["hall"], "--save-dir", self.folder / name)
            self.assertEqual([choice["line"] for choice in hall["page"]["choices"] if "morgue" in choice["line"]], ["morgue 1"])
            (recording,) = (self.folder / name).rglob("recording.txt")
            replayed = self.last(recording.read_text(encoding="utf-8").splitlines(), *YARD)
            self.assertEqual((replayed["outcome"], replayed["hash"]), ("won", end["hash"]))
            self.run_game("replay", recording, "--verify", *YARD)

    def test_a_guest_reopens_the_run_without_the_hosts_pack(self) -> None:
        host, guest = self.pair(*YARD)
        enter_pit(host, guest)
        self.assertIn("post", [actor["kind"] for actor in guest.last["actors"]])
        shown = guest.do("wait")["hash"]
        host.kill()
        guest.kill()
        new_host = self.host("--continue", name="Bo")
        self.assertEqual((new_host.answer(0)["room"]["seat"], new_host.answer(0)["hash"]), (1, shown))
        old_host = self.join(new_host.link(), name="Ada")
        self.assertEqual(old_host.answer(0)["room"]["seat"], 0)
        old_host.do("wait")
        self.assert_agree(new_host, old_host)

    def test_a_held_command_is_answered_when_the_host_leaves(self) -> None:
        host, guest = self.pair(*YARD)
        enter_pit(host, guest)
        shown = guest.do("wait")["hash"]
        number = len(guest.answers)
        guest.send("wait")
        host.end()
        guest.end()
        self.assertEqual([(frame["ok"], frame["hash"]) for frame in guest.answers[number:]], [(False, shown)])

    def test_a_party_with_bots_agrees_through_real_levels(self) -> None:
        host, guest = self.pair("--seed", "11", "--bucket", "1")
        host.do("bot", "bot")
        with ThreadPoolExecutor() as pool:
            guests_play = pool.submit(play_on, guest, 5000)
            play_on(host, 60)
            host.ask("pause")
            guests_play.result()
        self.assertGreater(self.assert_agree(host, guest)["turn"], 20)


class Modes(RoomTest):
    def test_plain_and_narrated_members_play_and_hear(self) -> None:
        for mode, scheme in (("--plain", "tcp"), ("--narrate", "http")):
            with self.subTest(mode):
                self.scheme = scheme
                host = self.host(*YARD, mode, name=f"Ada{scheme}")
                links = [re.findall(r"http://[\w.:]+/[-\w]+", host.says(word))[0] for word in ("Invite", "To watch")]
                guest = self.join(links[0], mode, "--lang", "de", name=f"Bo{scheme}")
                watcher = self.watch(links[1], mode, name="Wyn")
                host.says(f"Bo{scheme}")
                host.says("Wyn")
                host.send("start", "travel ladder", "descend", "chat ready")
                guest.says(": ready")
                guest.send("agree", "chat unten")
                for member in (host, watcher):
                    member.says("angry post")
                    member.says(": unten")
                for member in (watcher, guest, host):
                    member.end()
                self.assertEqual([line for line in guest.lines if line.startswith(">")], ["> agree\n", "> chat unten\n"])
                self.assertEqual(host.lines[-1], "Input ended.\n")
                self.assertNotEqual(guest.lines[-1], host.lines[-1])

    def test_a_reader_whose_line_is_held_is_told_so_and_can_chat_and_pause(self) -> None:
        for mode in ("--plain", "--narrate"):
            with self.subTest(mode):
                host = self.host(*YARD, name=f"Ada{mode}")
                guest = self.join(host.link(), mode, name=f"Bo{mode}")
                host.sees(lambda frame: len(seats(frame, "name")) == 2)
                host.do("absent wait", "start", "travel ladder", "descend", "chat ready")
                guest.says(": ready")
                guest.send("agree", "wait", "wait")
                guest.says("Your command waits")
                guest.send("east", "look at post", "chat hurry")
                for member in (host, guest):
                    member.says(": hurry")
                looked = next(number for number, line in enumerate(guest.lines) if line == "> look at post\n")
                self.assertIn("health 900 of 900", "".join(guest.lines[looked:]).lower())
                guest.send("pause")
                host.sees(lambda frame: frame["room"]["state"] == "paused")
                guest.says("The game is paused")

    def test_a_hero_who_is_down_reads_what_a_friend_does(self) -> None:
        host, guest = self.pair(*YARD)
        enter_pit(host, guest)
        for _ in range(200):
            frames = [member.do("sync") for member in (host, guest)]
            if any(frame["hero"]["hp"] == 0 for frame in frames):
                break
            host.do("wait!")
            guest.ask("wait!")
        down, helper = (host, guest) if host.last["hero"]["hp"] == 0 else (guest, host)
        name = helper.last["hero"]["name"]
        self.assertTrue(any("You are down" in message for message in down.messages()))
        before = len(down.messages())
        helper.do("fight!")
        down.do("sync")
        told = " ".join(down.messages()[before:])
        self.assertRegex(told, f"{name} (hits|misses) the angry post")
        self.assertNotRegex(told, r"\b[Yy]ou")
        self.assertIn("angry post", " ".join(down.do("look")["messages"]))

    def test_all_of_a_file_is_played_before_leaving(self) -> None:
        with self.file("host.txt", "start\nwait\nwait\nchat bye").open("rb") as lines:
            alone = self.host(*YARD, name="Al", stdin=lines)
        alone.end()
        self.assertEqual([(frame["ok"], frame.get("turn")) for frame in alone.answers], [(True, None), (True, 0), (True, 1), (True, 2), (True, 2)])

        host = self.host(*YARD)
        host.do("absent wait", "start")
        with self.file("guest.txt", "wait\n" * 30 + "chat bye").open("rb") as lines:
            guest = self.join(host.link(), stdin=lines)
        guest.end()
        self.assertEqual([frame["ok"] for frame in guest.answers], [True] * 32)
        host.says("Bo: bye")
        self.assertEqual(host.sees(lambda frame: seats(frame, "away") == [False, True])["turn"], 30)

    def test_a_pipe_that_ends_waits_for_its_held_command(self) -> None:
        host, guest = self.pair(*YARD)
        enter_pit(host, guest)
        number = len(guest.answers)
        assert guest.process.stdin
        guest.process.stdin.write(typed(["wait", "wait", "wait"]))
        guest.process.stdin.close()
        host.do("wait", "wait")
        guest.end()
        self.assertEqual([frame["ok"] for frame in guest.answers[number:]], [True] * 3)

    def test_a_solo_game_has_no_socket(self) -> None:
        def sockets(member: Member) -> list[str]:
            files = [os.readlink(file) for file in Path(f"/proc/{member.process.pid}/fd").iterdir() if int(file.name) > 2]
            return [file for file in files if file.startswith("socket:")]

        solo = self.launch(binary(), "Sol", "--new")
        solo.do("wait", "save 1", "menu", "title", "together")
        self.assertEqual(sockets(solo), [])
        self.assertTrue(all("room" not in frame for frame in solo.answers))
        host = self.host()
        host.answer(0)
        self.assertEqual(len(sockets(host)), 1)
