"""The screens for a game server, against one that is made up: what is asked of it, and what comes of bad answers."""

from __future__ import annotations

import fcntl
import os
import pty
import select
import shutil
import socket
import stat
import struct
import subprocess
import termios
import threading
import time
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any

from online import Answer, Mock, OnlineTest, answer, labels, said
from program import LANGUAGES, Argument, Frame, binary, typed
from wires import LOOPBACK, PATIENCE, port_of

RANK = "/api/boards/rank/0"
ENTRY: dict[str, Any] = {"id": 7, "place": 1, "name": "Ada", "class": "mage", "score": 812, "depth": 4, "turn": 2400, "outcome": "died"}
ENTRY |= {"seed": 5, "sent": "2027-01-04T10:00:00Z"}
REASONS = "not_a_recording other_version does_not_replay unfinished not_fair too_late duplicate second_daily too_low".split()


def board(*entries: Any, name: str = "rank-0") -> Answer:
    return answer({"board": name, "entries": entries})


def raw(data: bytes) -> Answer:
    def give(handler: BaseHTTPRequestHandler) -> None:
        handler.wfile.write(data)

    return give


class MockedTest(OnlineTest):
    def setUp(self) -> None:
        super().setUp()
        self.server = self.mock()

    def mock(self) -> Mock:
        mock = Mock()
        self.addCleanup(mock.close)
        mock.answers[RANK] = board(ENTRY)
        return mock

    def browse(self, *lines: str, options: tuple[Argument, ...] = ()) -> list[Frame]:
        """The frames of those lines, one each."""
        frames = self.frames(["online", *lines], "--server", self.server.url, "--save-dir", "saves", *options)[2:]
        self.assertEqual(len(frames), len(lines))
        return frames


class Browsing(MockedTest):
    def test_nothing_is_asked_before_the_player_asks(self) -> None:
        player = self.player()
        self.assertEqual(labels(player.do("together", "online")), ["Name a server"])
        self.assertIn("No server has been named", said(player.ask("rooms")))
        player.do(f"server {self.server.url}/", "boards", "back", "hall", "back", "back", "back", "new", "start", "wait", "quit")
        again = self.player()
        self.assertIn("online", again.answer(0)["legal"])
        again.do("online")
        self.assertEqual(self.server.asked, [])
        again.do("rank 0")
        self.assertEqual(self.server.paths(), ["/api/keys", RANK])
        self.assertEqual(labels(again.do("back", "server")), ["Name a server"])

    def test_the_option_leaves_the_settings_alone(self) -> None:
        settings = self.file(".config/arkanum/settings.toml", f'server = "{self.server.url}"\n')
        other = self.mock()
        self.player("--server", other.url).do("online", "rank 0", "set theme light")
        self.assertEqual((self.server.asked, other.paths()[-1]), ([], RANK))
        self.assertIn(self.server.url, settings.read_text())

    def test_addresses(self) -> None:
        named = {"Example.org": "https://example.org", "localhost:8080/": "http://localhost:8080"}
        named |= {"http://example.org:81/a/b": "http://example.org:81/a/b", "https://[::1]:443": "https://[::1]"}
        frames = self.frames(["online", *(f"server {text}" for text in named)])[2:]
        self.assertEqual([frame["page"]["choices"][-1]["value"] for frame in frames], list(named.values()))
        self.assertEqual(["not encrypted" in str(frame["page"]) for frame in frames], [False, False, True, False])
        wrong = ["file:///etc/passwd", "tcp://example.org:1", "me@example.org", "example.org/a?b", "a b", "example.org:99999"]
        for frame in self.frames(["online", *(f"server {text}" for text in [*wrong, "https://a.example/k3f9-7hq2-m4xw-9c1d"])])[2:]:
            self.assertIn("no server's address", said(frame))
        self.assertIn("--server wants", self.refusal("--server", "ftp://example.org", status=2))

    def test_a_key_is_private_kept_for_its_server_alone_and_renewed(self) -> None:
        other = self.mock()
        self.browse("rank 0", "refresh")
        self.browse("rank 0", "back", f"server {other.url}", "rank 0")
        self.assertEqual(self.server.paths(), ["/api/keys", RANK, RANK, RANK])
        self.assertNotIn("Authorization", other.asked[0].headers)
        modes = [stat.S_IMODE(path.stat().st_mode) for path in (self.folder / "saves/servers").iterdir()]
        self.assertEqual(modes, [0o600, 0o600])

        self.server.keys.clear()
        self.server.asked.clear()
        self.server.answers["/api/rooms"] = answer({}, 401)
        self.assertTrue(self.browse("rank 0")[0]["ok"])
        self.assertEqual(self.server.paths(), [RANK, "/api/keys", RANK])
        self.assertIn("401", said(self.browse("rooms")[0]))
        self.assertEqual(self.server.paths()[3:], ["/api/rooms", "/api/keys", "/api/rooms"])

    def test_a_key_that_cannot_be_saved_serves_for_the_session(self) -> None:
        self.file("saves/servers", "in the way")
        self.assertIn("cannot be saved", said(self.browse("rank 0", "refresh")[0]))
        self.assertEqual(self.server.paths(), ["/api/keys", RANK, RANK])

    def test_a_board_takes_the_place_of_the_last(self) -> None:
        self.server.answers["/api/boards/daily"] = board(ENTRY, name="daily-2028-03-01")
        self.server.answers["/api/boards/daily?date=2028-02-29"] = board(name="daily-2028-02-29")
        today, before, wrong, rank, missing = self.browse("daily", "3", "daily 2027-02-29", "rank 0", "watch 2")
        self.assertIn("does not prove", today["page"]["text"][0])
        self.assertEqual(labels(today)[0].split(), ["#1", "812", "Ada,", "mage"])
        self.assertEqual(before["page"]["title"], "Daily run of 2028-02-29")
        self.assertEqual((wrong["ok"], missing["ok"], rank["screens"]), (False, False, ["title", "online", "board"]))

    def test_every_mode_and_language_answers_a_line_with_the_board(self) -> None:
        for language in LANGUAGES:
            for mode in ("--plain", "--narrate"):
                text = self.text(["online then rank 0", "back"], mode, "--lang", language, "--server", self.server.url)
                self.assertEqual(text.count("812"), 1, text)
                self.assertLess(text.index("812"), text.index("> back"))
                self.assertNotIn("online.", text)

    def test_a_listed_invite_leads_to_the_server_that_listed_it(self) -> None:
        host = self.host()
        relay = self.relay(host.link())
        game = {"invite": host.link().replace(str(port_of(host.link())), str(relay.port)), "players": []}
        self.server.answers["/api/rooms"] = answer({"rooms": [{"invite": "nonsense", "players": []}, game]})
        player = self.player("--server", self.server.url)
        self.assertEqual(labels(player.do("online", "rooms")), ["Nobody yet", "Refresh"])
        player.send("join 1")
        player.says("cannot be reached")
        self.assertEqual(self.server.asked[-1].headers["Upgrade"], "websocket")
        self.assertEqual(relay.to_host, b"")


class BadAnswers(MockedTest):
    def test_each_is_told_and_the_screen_stays(self) -> None:
        elsewhere = self.mock()

        def endless(handler: BaseHTTPRequestHandler) -> None:
            handler.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            for _ in range(1000):
                handler.wfile.write(bytes(1 << 16))

        cases = [
            (answer(b"<html>"), "does not answer as an Arkanum server"),
            (answer(b"[" * 1_000_000), "does not answer as an Arkanum server"),
            (answer(b"[" * 200_000 + b"]" * 200_000), "does not answer as an Arkanum server"),
            (answer({"board": "rank-0", "entries": {}}), "does not answer as an Arkanum server"),
            (board(ENTRY, name="daily-never"), "does not answer as an Arkanum server"),
            (answer(b"", 302, Location=elsewhere.url + RANK), "not followed"),
            (answer({}, 429, Retry_After="7"), "in 7 seconds"),
            (answer(b"down", 503), "Try again later"),
            (answer({"detail": "\x1b[2J{server}" + "x" * 5000, "reason": "new"}, 400), "status 400: “\ufffd[2J{server}xx"),
            (answer(b"", 500), "error 500"),
            (endless, "too large"),
            (raw(b"HTTP/1.1 200 OK\r\n" + b"A: b\r\n" * 20_000 + b"\r\n"), "too large"),
            (raw(b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{}"), "has failed"),
            (raw(b"SSH-2.0\r\n"), "has failed"),
            (raw(b""), "has failed"),
        ]
        self.server.answers |= {f"/api/boards/rank/{rank}": case[0] for rank, case in enumerate(cases)}
        for frame, (_, told) in zip(self.browse(*(f"rank {rank}" for rank in range(len(cases)))), cases):
            self.assertIn(told, said(frame))
            self.assertLess(len(said(frame)), 300)
            self.assertEqual((frame["ok"], frame["screens"]), (False, ["title", "online"]))
        self.assertEqual(elsewhere.asked, [])

    def test_a_key_cannot_add_a_header(self) -> None:
        self.server.answers["/api/keys"] = answer({"key": "a\r\nCookie: b"}, 201)
        self.assertFalse(self.browse("rank 0")[0]["ok"])
        self.assertEqual(self.server.paths(), ["/api/keys"])

    def test_entries_are_tamed(self) -> None:
        odd: list[Any] = [{**ENTRY, "id": "../keys"}, 3, None, {**ENTRY, "name": "\x1b]0;\u202e\n" + "é" * 999, "class": "\x9b{x}", "score": -1}]
        odd += [{**ENTRY, "name": "a" + "\u0301" * 9999, "score": 1e99, "depth": [], "sent": 5}]
        self.server.answers[RANK] = board(*odd, *[ENTRY] * 500)
        shown = labels(self.browse("rank 0")[0])
        self.assertEqual(len(shown), 100 + 1)
        self.assertEqual([label.split()[1] for label in shown[:3]], ["0", "0", "812"])
        self.assertTrue(all(label.isprintable() and len(label) < 120 for label in shown), shown[:2])

    def test_what_is_no_recording_is_not_shown(self) -> None:
        self.server.answers["/api/runs/7/recording"] = answer(b"\x1b[2J\nquit\n")
        frame = self.browse("rank 0", "watch 1")[-1]
        self.assertEqual((frame["ok"], frame["screens"][-1], said(frame)), (False, "board", "The file is not a recording."))

    def test_a_port_where_nobody_listens(self) -> None:
        with socket.socket() as unheard:
            unheard.bind((LOOPBACK, 0))
            frame = self.last(["online", "rooms"], "--server", f"{LOOPBACK}:{unheard.getsockname()[1]}")
        self.assertIn("cannot be reached", said(frame))

    def stall(self) -> tuple[threading.Event, threading.Event]:
        """The board's answer never ends. The events: it has begun, and the client has hung up."""
        begun, dropped = threading.Event(), threading.Event()

        def trickle(handler: BaseHTTPRequestHandler) -> None:
            begun.set()
            try:
                handler.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
                for _ in range(PATIENCE * 50):
                    handler.wfile.write(b" ")
                    time.sleep(0.02)
            except OSError:
                dropped.set()

        self.server.answers[RANK] = trickle
        return begun, dropped

    def test_a_signal_ends_the_wait_and_no_key_is_among_the_arguments(self) -> None:
        begun, dropped = self.stall()
        player = self.player("--server", self.server.url)
        player.send("online", "rank 0")
        self.assertTrue(begun.wait(PATIENCE))
        pid = player.process.pid
        (child,) = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        self.assertEqual(Path(f"/proc/{child}/cmdline").read_text(), f"{binary().with_name('arkanum-https')}\0")
        self.assertNotRegex(Path(f"/proc/{pid}/maps").read_text(), "libssl|libcurl|libcrypto|gnutls")
        player.process.terminate()
        self.assertEqual(player.process.wait(10), 0)
        self.assertTrue(dropped.wait(10))

    def test_in_a_terminal_keys_work_meanwhile_and_escape_cancels(self) -> None:
        begun, dropped = self.stall()
        self.server.answers["/api/live"] = answer({"games": []})
        keyboard, theirs = pty.openpty()
        self.addCleanup(os.close, keyboard)
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        environment = {**self.environment, "TERM": "xterm"}
        with subprocess.Popen([binary(), "--server", self.server.url], stdin=theirs, stdout=theirs, env=environment) as game:
            os.close(theirs)

            def press(keys: bytes, until: bytes) -> None:
                os.write(keyboard, keys)
                shown = b""
                while until not in shown:
                    self.assertTrue(select.select([keyboard], [], [], PATIENCE)[0], shown)
                    shown += os.read(keyboard, 1 << 16)

            try:
                press(b"", b"Settings")
                press(b":online\r", b"Boards")
                press(b":rank 0\r", b"Waiting")
                self.assertTrue(begun.wait(PATIENCE))
                press(b":help\r", b"yet")
                press(b"\x1b", b"Cancelled")
                self.assertTrue(dropped.wait(10))
                press(b"3", b"watched")
            finally:
                game.kill()

    def test_a_trickle_meets_the_time_limit(self) -> None:
        self.stall()
        self.server.keys.append("k")
        ours, theirs = socket.socketpair()
        with ours, theirs, subprocess.Popen([binary().with_name("arkanum-https")], stdin=theirs.fileno()):
            ours.sendall(f"get 1 100000 0 {self.server.url}{RANK} k\n".encode())
            self.assertRegex(ours.recv(1000), b"^timed_out ")

    def test_missing_programs_are_named(self) -> None:
        (self.folder / "bin").mkdir()
        alone = shutil.copy(binary(), self.folder / "bin")
        asked = subprocess.run([alone, "--narrate", "--server", self.server.url], input=typed(["online", "live"]), capture_output=True, check=True)
        self.assertIn(b"libexec/arkanum/arkanum-https: No such file", asked.stdout)
        served = subprocess.run([alone, "serve"], capture_output=True, check=False)
        self.assertEqual(served.returncode, 1)
        self.assertIn(b"./run serve", served.stderr)

        self.file("libexec/arkanum/arkanum-server", '#!/bin/sh\nprintf "<%s>" "$@"\nexit 7\n').chmod(0o755)
        served = subprocess.run([alone, "serve", "--help", "a b", "", "--", "$x"], capture_output=True, check=False)
        self.assertEqual((served.returncode, served.stdout), (7, b"<--help><a b><><--><$x>"))
        self.assertIn("serve must come first", self.refusal("--json", "serve", status=2))


class Sending(MockedTest):
    def test_a_run_goes_only_on_a_yes_and_the_answer_is_told(self) -> None:
        player = self.player("--record", self.folder / "record.txt")
        self.assertNotIn("send", self.play_fair_run(player, "Zoë")["legal"])
        question = player.do(f"send {self.server.url}")["page"]["title"]
        self.assertRegex(question, f"{self.server.url}.*key.*Zoë.*every command")
        self.assertIn("send", player.do("no")["legal"])
        self.assertEqual(self.server.asked, [])

        self.server.answers["/api/runs"] = answer({"id": 1, "board": "rank-0", "place": 3, "score": 1}, 201)
        self.assertEqual(said(player.do("send", "yes")), "Board of rank 0: place 3, with 1 point.")
        player.do("hall", "morgue 1", "send", "yes", "quit")
        player.end()
        (recording,) = (self.folder / ".local/share/arkanum/hall").rglob("recording.txt")
        self.assertEqual([asked.body for asked in self.server.asked], [b"", recording.read_bytes(), recording.read_bytes()])
        self.assertNotRegex((self.folder / "record.txt").read_text(), "(?m)^(send.*|yes|no)$")

        told = set()
        for language in LANGUAGES:
            again = self.player("--lang", language)
            again.do("hall", "morgue 1")
            for reason in REASONS:
                self.server.answers["/api/runs"] = answer({"reason": reason, "detail": "English."}, 422)
                again.do("send")
                self.assertFalse(again.ask("yes")["ok"])
                told.add(said(again.last))
        self.assertEqual(len(told), len(LANGUAGES) * len(REASONS))
        self.assertNotRegex(" ".join(told), "English|online")

    def test_a_run_that_no_board_takes_is_not_sent(self) -> None:
        self.run_game("--simulate", "1", "--bot", "brawler", "--keep", "bot")
        lines = (self.folder / "bot/2026.txt").read_text().splitlines()
        *_, at_end, _, _, in_hall = self.frames([*lines, "send", "hall", "morgue 1", "send"], "--server", self.server.url)
        for frame in (at_end, in_hall):
            self.assertIn("only fair solo runs", said(frame))
            self.assertNotIn("send", frame["legal"])
        self.assertEqual(self.server.asked, [])
