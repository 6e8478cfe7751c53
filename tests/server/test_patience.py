"""What the server does only after a long while. Its clock is put forward."""

from __future__ import annotations

import time

from servers import UNLIMITED, ServerTest, commands_in, head, wait_until


class Patience(ServerTest):
    def setUp(self) -> None:
        super().setUp()
        self.serve(*UNLIMITED, "--idle", "3600", is_hurried=True)

    def skip(self, seconds: int) -> None:
        """At least ten. By the time that a silent connection has been closed, all others have been looked at too."""
        silent = self.wire()
        self.let_requests_arrive()
        self.server.skip(seconds)
        self.assertEqual(silent.input.read(), b"")
        self.let_requests_arrive()

    def test_a_body_has_30_seconds(self) -> None:
        key = f"Authorization: Bearer {self.api.key}"
        quick, slow = (self.wire(head("POST /api/games", key, "Content-Length: 2") + b"{") for _ in range(2))
        self.skip(15)
        quick.socket.sendall(b"}")
        quick.answer().expect(201)
        self.skip(15)
        self.assertEqual(self.metric('requests_total{route="other",status="408"}'), 1)
        slow.answer().expect(408)

    def test_a_connection_may_idle_for_75_seconds(self) -> None:
        wire = self.wire(head("GET /healthz"))
        wire.answer().expect(200)
        self.skip(60)
        self.assertEqual(self.metric("connections"), 2)
        self.skip(15)
        self.assertEqual((self.metric("connections"), wire.input.read()), (1, b""))

    def test_an_answer_must_be_taken_within_30_seconds(self) -> None:
        more_for_its_size = len(self.guest.ask("GET", "/api/openapi.json").text.encode()) // 8192
        self.wire(head("GET /api/openapi.json") * 500)
        answered = [0.0]

        def is_stuck() -> bool:
            answered.append(self.metric('requests_total{route="GET /api/openapi.json",status="200"}'))
            return len(answered) > 10 and answered[-10] == answered[-1]

        wait_until(is_stuck)
        self.assertLess(answered[-1], 500)
        self.skip(15)
        self.assertEqual(self.metric("connections"), 2)
        self.skip(15 + more_for_its_size)
        self.assertEqual(self.metric("connections"), 1)

    def test_a_poll_waits_for_25_seconds(self) -> None:
        seat = self.yard()
        poll = seat.poll()
        self.skip(12)
        self.assertFalse(poll.is_answered())
        self.skip(13)
        since = time.monotonic()
        self.assertEqual(poll.frame(), seat.last)
        self.assertLess(time.monotonic() - since, 10)

    def test_a_line_is_held_for_30_minutes(self) -> None:
        ada, bo = self.party_in_danger()
        before = commands_in(ada.recording())
        held = bo.begin("wait")
        self.skip(29 * 60)
        self.assertFalse(held.is_answered())
        self.skip(60)
        since = time.monotonic()
        self.assertIn("waited too long", held.answer().expect(503).json["detail"])
        self.assertLess(time.monotonic() - since, 10)
        # It is not played after all, and the seat is still its player's.
        bo.do("look")
        ada.do("wait")
        played = commands_in(ada.recording())[len(before) :]
        self.assertEqual([line for line in played if "attend" not in line], ["wait!"])
        bo.do("wait")
