"""A host's one port, met by browsers, by clients that misbehave, and by a network that vanishes."""

from __future__ import annotations

import contextlib
import http.client
import json
from pathlib import Path
from urllib.parse import urlsplit

import wires
from rooms import YARD, Member, RoomTest, seats
from wires import LOOPBACK, PATIENCE, Client, frame, port_of, relinked, upgrade

MIB = 1 << 20


def memory(member: Member) -> int:
    """In bytes. Under a sanitizer, which keeps what is freed, it is always 0."""
    lines = Path(f"/proc/{member.process.pid}/status").read_text().splitlines()
    sizes = {line.split(":")[0]: int(line.split()[1]) << 10 for line in lines if line.startswith("Vm")}
    return 0 if sizes["VmSize"] > 1 << 40 else sizes["VmRSS"]


class Sockets(RoomTest):
    def setUp(self) -> None:
        super().setUp()
        self.room = self.host(*YARD)
        self.link = self.room.link("watch")

    def assert_still_open(self) -> None:
        self.join(self.room.link(), name="Late").do("sync")

    def assert_cut_off(self, client: Client, start: bytes, more: bytes) -> None:
        """Before the host has taken much of what never ends."""
        with self.assertRaises(ConnectionError):
            client.socket.sendall(start)
            for _ in range(64 * MIB // len(more)):
                client.socket.sendall(more)

    def test_a_browser_is_told_how_to_join(self) -> None:
        for path in (urlsplit(self.room.link()).path, "/wrong"):
            for method in ("GET", "HEAD"):
                with contextlib.closing(http.client.HTTPConnection(LOOPBACK, port_of(self.link), PATIENCE)) as browser:
                    browser.request(method, path, headers={"Cookie": "other=" + "x" * 12_000})
                    page = browser.getresponse()
                    text = page.read().decode()
                self.assertEqual((page.status, page.headers.get_content_charset()), (200, "utf-8"))
                self.assertEqual("arkanum join" in text, method == "GET")
                self.assertNotIn(urlsplit(self.room.link()).path[1:], text)
        self.assertEqual(seats(self.room.do("sync"), "name"), ["Ada"])

    def test_every_spelling_of_the_handshake_is_taken(self) -> None:
        hello = self.hello(self.link)
        whole = upgrade()
        for pieces in (
            [upgrade("Connection: keep-alive, Upgrade")],
            [upgrade("connection: UPGRADE,keep-alive", "uPGRADE: WebSocket")],
            [upgrade("Connection: Upgrade\r\nSec-WebSocket-Extensions: permessage-deflate; client_max_window_bits")],
            [whole[at : at + 1] for at in range(len(whole))],
        ):
            client = self.client(self.link)
            head = client.shake_hands(*pieces)
            self.assertTrue(head.startswith(b"HTTP/1.1 101"), head)
            self.assertIn(wires.ACCEPT, head)
            client.socket.sendall(frame(b"still there?", wires.PING) + frame(b"\x03\xe8", wires.CLOSE))
            self.assertEqual(client.read_frame(), (wires.PONG, b"still there?"))
            self.assertEqual(client.read_frame()[0], wires.CLOSE)

        client = self.client(self.link)
        client.shake_hands()
        text = json.dumps(hello).encode()
        client.socket.sendall(frame(text[:9], is_last=False) + frame(text[9:], wires.CONTINUATION))
        self.assertEqual(client.next("roster")["phase"], "lobby")

    def test_lines_may_be_split_joined_and_end_in_crlf(self) -> None:
        text = json.dumps(self.hello(self.link)).encode()
        client = self.client(self.link)
        client.socket.sendall(text[:1])
        self.room.do("sync")
        client.socket.sendall(text[1:] + b"\r\n" + client.packed({"wish": {"id": 7, "kind": "sync", "text": "", "number": 0}}))
        self.assertEqual(client.next("answer"), {"id": 7})

    def test_what_is_too_long_or_endless_is_cut_off(self) -> None:
        hello = self.hello(self.link)
        before = memory(self.room)
        filler = b"a" * (1 << 16)
        self.assert_cut_off(self.client(self.link), b'{"hello":"', filler)
        self.assert_cut_off(self.client(self.link), b"GET /", filler)
        self.assert_cut_off(self.client(self.link), b"GET / HTTP/1.1\r\n", b"Header: value\r\n" * 4096)
        self.assert_cut_off(self.client(self.link), b"POST / HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n", filler)
        for start, more in ((frame(b"", claims=1 << 40), filler), (frame(b"{", is_last=False), frame(filler[:999], wires.CONTINUATION, False))):
            client = self.client(self.link)
            client.shake_hands()
            self.assert_cut_off(client, start, more)
        member = self.client(self.link)
        member.send(hello)
        member.next("roster")
        self.assert_cut_off(member, b"{", filler)
        self.assertLess(memory(self.room) - before, 16 * MIB)
        self.assert_still_open()

    def test_nonsense_is_sent_away(self) -> None:
        for text in (b"{}\n", b'{"hello":[]}\n', b"{\xff\x00\n", b'{"a":' + b"[" * 4000 + b"\n", b'{"pong":{}}\n'):
            client = self.client(self.link)
            client.socket.sendall(text)
            self.assertIn(json.loads(client.rest())["farewell"]["why"], ("bad_message", "other_version"), text)
        client = self.client(self.link)
        client.socket.sendall(b"\x16\x03\x01\x02\x00\x01\r\n\r\n")  # How a browser begins https.
        self.assertTrue(client.rest().startswith(b"HTTP/1.1 400 "))
        self.assert_still_open()

    def test_silent_connections_keep_nobody_out(self) -> None:
        hello = self.hello(self.link)
        for _ in range(300):
            self.client(self.link)
        client = self.client(self.link)
        client.send(hello)
        self.assertEqual(client.next("roster")["phase"], "lobby")

    def test_a_spectator_that_never_reads_is_dropped(self) -> None:
        hello = self.hello(self.link)
        self.room.do("start")
        for is_websocket in (False, True):
            before = memory(self.room)
            client = self.client(self.link, receive_buffer=4096)
            if is_websocket:
                client.shake_hands()
            client.send(hello)
            client.next("roster")
            self.assertEqual(len(self.room.do("sync")["room"]["watchers"]), 1)
            # Each is refused, in some 50 bytes. They are too few for a flood, and too many for silence.
            wishes = client.packed({"wish": {"id": 4_000_000_000, "kind": "pause", "text": "", "number": 0}}) * 500
            with self.assertRaises(ConnectionError):
                for number in range(2000):
                    client.socket.sendall(wishes if number < 80 else client.packed({"pong": {}}))
                    self.room.do("wait")
            self.room.sees(lambda shown: not shown["room"]["watchers"])
            self.assertLess(memory(self.room) - before, 16 * MIB)

    def test_both_ends_notice_a_network_that_vanishes(self) -> None:
        relay = self.relay(self.link)
        guest = self.join(relinked(self.room.link(), port=relay.port))
        guest.answer(0)
        self.room.do("absent wait", "start")
        guest.do("sync")
        relay.is_cut = True
        self.room.do("wait", "wait")
        self.room.sees(lambda shown: seats(shown, "away") == [False, True])
        guest.sees(lambda shown: not shown["room"]["connected"])
        relay.to_guest.clear()
        relay.is_cut = False
        guest.sees(lambda shown: shown["room"]["connected"])
        self.assertEqual(self.assert_agree(self.room, guest)["turn"], 2)
        self.assertIn(b'"played"', relay.to_guest)
        self.assertNotIn(b'"snapshot"', relay.to_guest)
