"""Each limit of docs/operators/server.md, with its status. The contract asks for Retry-After on every 429 and 503."""

from __future__ import annotations

import json
import threading
import time

from contract import Answer
from servers import UNLIMITED, ServerTest, Wire, head, metric_in, wait_until
from wires import PING, frame


class Limits(ServerTest):
    def refused(self, wire: Wire, status: int, method: str = "GET", path: str = "/healthz") -> Answer:
        answer = wire.answer().expect(status)
        self.guest.contract.check(method, path, None, answer)
        return answer

    def assert_rate(self, line: str, *headers: str, at_once: int, then_one_in: float, usual: int, tries: int = 0) -> Answer:
        """The requests go out without waiting for answers, so the client's speed does not matter. Gives the 429."""
        wire, begun, count = self.wire(), time.monotonic(), tries or 2 * at_once
        sender = threading.Thread(target=wire.socket.sendall, args=[head(line, *headers) * count])
        sender.start()
        answers = [wire.answer() for _ in range(count)]
        sender.join()
        statuses = [answer.status for answer in answers]
        self.assertEqual((set(statuses[:at_once]), set(statuses)), ({usual}, {usual, 429}))
        self.assertLessEqual(statuses.count(usual), at_once + 1 + (time.monotonic() - begun) / then_one_in)
        refusal = answers[statuses.index(429)]
        self.guest.contract.check(line.split()[0], line.split()[1], None, refusal)
        self.assertLessEqual(int(refusal.headers["Retry-After"]), max(1, then_one_in))
        return refusal

    @property
    def key(self) -> str:
        return f"Authorization: Bearer {self.api.key}"

    def test_requests_of_a_key(self) -> None:
        self.serve("--rate", "2")
        refusal = self.assert_rate("GET /api/games", self.key, at_once=4, then_one_in=0.5, usual=200, tries=50)
        self.guest.with_key().get("/api/games")
        time.sleep(int(refusal.headers["Retry-After"]))
        self.api.get("/api/games")

    def test_requests_without_a_key(self) -> None:
        self.serve("--proxy", "127.0.0.1")
        address = "X-Forwarded-For: 192.0.2.1"
        self.assert_rate("GET /healthz", address, at_once=200, then_one_in=0.01, usual=200, tries=2000)

    def test_keys_of_an_address(self) -> None:
        server = self.serve()
        # This address has had one already.
        self.assert_rate("POST /api/keys", at_once=49, then_one_in=60, usual=201)
        self.guest.sending(X_Forwarded_For="192.0.2.1").ask("POST", "/api/keys").expect(429)
        server.client("127.0.0.2").with_key()

    def test_guesses_keep_no_right_key_out(self) -> None:
        self.serve()
        self.assert_rate("GET /api/games", "Authorization: Bearer guess", at_once=100, then_one_in=0.1, usual=401, tries=500)
        self.api.get("/api/games")

    def test_wrong_invites(self) -> None:
        self.serve("--rate", "100000")
        body = json.dumps({"invite": "http://localhost/00000000-0000-0000-0000"}).encode()
        wire = self.wire((head("POST /api/games/00000000/seats", self.key, f"Content-Length: {len(body)}") + body) * 300)
        statuses = [wire.answer().status for _ in range(300)]
        self.assertEqual((set(statuses[:100]), set(statuses)), ({404}, {404, 429}))

    def test_games_of_a_key(self) -> None:
        server = self.serve("--rate", "100000")
        self.assert_rate("POST /api/games", self.key, at_once=100, then_one_in=1, usual=201, tries=300)
        server.stop()
        server.sql(
            "WITH RECURSIVE numbers (n) AS (SELECT count(*) FROM games UNION SELECT n + 1 FROM numbers WHERE n < 998) "
            "INSERT INTO games (id, key, created, played, sequence, plan, room) "
            "SELECT printf('%08d', n), key, created, played, sequence, plan, room FROM numbers, games WHERE number = 1"
        )
        server.start()
        last = self.yard()
        self.assertIn("1000 games", self.api.ask("POST", "/api/games").expect(429).json["detail"])
        self.api.ask("DELETE", last.path).expect(204)
        self.yard()

    def test_runs_of_a_key(self) -> None:
        self.serve()
        self.assert_rate("POST /api/runs", self.key, at_once=10, then_one_in=10, usual=422)

    def test_rate_0_lifts_them(self) -> None:
        self.serve(*UNLIMITED)
        wires = [self.wire(head("POST /api/keys")) for _ in range(300)]
        self.assertEqual({wire.answer().status for wire in wires}, {201})

    def test_bodies_and_headers(self) -> None:
        self.serve()
        self.api.ask("POST", "/api/games", b"{}".ljust(16 << 10)).expect(201)
        self.api.ask("POST", "/api/games", b"{}".ljust((16 << 10) + 1)).expect(413)
        # They are refused before the body is sent.
        for path, size in (("/api/games", 1 << 40), ("/api/runs", (2 << 20) + 1)):
            self.refused(self.wire(head(f"POST {path}", self.key, f"Content-Length: {size}")), 413, "POST", path)
        self.refused(self.wire(head("POST /api/runs", f"Content-Length: {1 << 20}")), 401, "POST", "/api/runs")
        chunks = head("POST /api/games", self.key, "Transfer-Encoding: chunked") + (b"1000\r\n" + b" " * 4096 + b"\r\n") * 5
        self.refused(self.wire(chunks), 413, "POST", "/api/games")
        self.guest.sending(Cookie="x" * 32_000).ask("GET", "/healthz").expect(200)
        self.guest.sending(Cookie="x" * 33_000).ask("GET", "/healthz").expect(431)

    def test_slow_senders_are_ended_and_hold_up_nobody(self) -> None:
        self.serve()
        silent, no_hello, stalled, dripping = self.wire(), self.wire(b'{"hel'), self.wire(b"GET /hea"), self.wire(b"GET /")
        self.yard().do("wait")

        def has_been_ended() -> bool:
            dripping.socket.sendall(b"a")
            return self.metric('requests_total{route="other",status="408"}') == 2

        wait_until(has_been_ended)
        for wire in (stalled, dripping):
            self.refused(wire, 408)
        self.assertEqual([silent.input.read(), no_hello.input.read()], [b""] * 2)

    def test_a_websocket_that_pings_and_never_reads_is_dropped(self) -> None:
        client = self.client(self.serve(*UNLIMITED).url, receive_buffer=4096)
        client.shake_hands()
        mebibyte = frame(b"x" * 122, PING) * 8192
        # The system's buffers take some of it.
        with self.assertRaises(ConnectionError):
            for _ in range(48):
                client.socket.sendall(mebibyte)

    def test_connections_of_an_address(self) -> None:
        server = self.serve("--rate", "100000")
        other = server.client("127.0.0.2")
        wait_until(lambda: metric_in(other.ask("GET", "/metrics"), "connections") == 1)
        wires = [self.wire(head("GET /api/games", self.key)) for _ in range(256)]
        self.assertEqual({wire.answer().status for wire in wires}, {200})
        self.refused(self.wire(), 429)
        other.ask("GET", "/healthz").expect(200)
        wires[0].close()
        wait_until(lambda: self.guest.ask("GET", "/healthz").status == 200)

    def test_connections_in_all(self) -> None:
        # So few files leave room for 128.
        self.serve(*UNLIMITED, ulimit="-n 256")
        seats = [self.yard() for _ in range(32)]
        silent = [self.wire() for _ in range(140)]
        seats[0].do("wait")
        self.assertEqual(silent[0].input.read(), b"")
        for wire in silent:
            wire.close()
        wait_until(lambda: self.metric("connections") == 1)
        # One that is owed an answer is not closed to make room. One whose poll has yet to be read may be.
        for taken, seat in enumerate(seats * 8):
            poll = head(f"GET {seat.path}?after=999", self.key, f"Arkanum-Seat: {seat.token}")
            answer = self.wire(head("GET /healthz") + poll).answer()
            if answer.status != 200:
                break
        self.guest.contract.check("GET", "/healthz", None, answer.expect(503))
        self.assertGreaterEqual(taken, 128)

    def test_commands_of_a_game(self) -> None:
        server = self.serve()
        seat = self.yard()
        server.stop()
        last_chunk = "start = (SELECT max(start) FROM chunks)"
        server.sql(f"UPDATE chunks SET lines = lines || ? WHERE {last_chunk}", "wait!\n" * 199_999)
        server.start()
        last = seat.ask("wait", "last")
        seat.begin("wait").answer().expect(409)
        self.assertEqual((last["turn"], seat.ask("wait", "last")), (200_000, last))

    def test_idle_games_in_memory(self) -> None:
        self.serve(*UNLIMITED, "--idle", "3600")
        oldest = self.yard()
        body = b'{"campaign": "yard", "empty": true}'
        wires = [self.wire((head("POST /api/games", self.key, f"Content-Length: {len(body)}") + body) * 30) for _ in range(67)]
        self.assertEqual({wire.answer().status for wire in wires for _ in range(30)}, {201})
        wait_until(lambda: self.metric("games_in_memory") == 2000)
        oldest.do("wait")
        self.assertEqual(self.metric("games_loaded_total"), 1)

    def test_what_waits_at_a_seat(self) -> None:
        self.serve(*UNLIMITED)
        ada, bo = self.party_in_danger()
        ada.frame()
        polls = [ada.poll() for _ in range(9)]
        self.assertEqual(polls.pop(0).frame(), ada.last)
        held = [bo.begin("wait")]
        for _ in range(7):
            self.let_requests_arrive()
            held.append(bo.begin("look"))
        self.let_requests_arrive()
        bo.begin("look").answer().expect(429)
        self.assertFalse(any(pending.is_answered() for pending in (*polls, *held)))
        ada.do("wait")
        self.assertEqual({pending.frame()["ok"] for pending in (*polls, *held)}, {True})
