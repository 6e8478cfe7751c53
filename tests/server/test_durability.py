"""What has been answered is never lost or doubled: not by a kill, a full disk, a drain or a restore."""

from __future__ import annotations

import http.client
import itertools
import random
import resource
import shutil
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from clients import Seat
from program import Argument
from rooms import seats
from servers import UNLIMITED, ServerTest, commands_in, head, metric_in, server_binary, wait_until
from wires import PATIENCE


class Walker:
    """Sends commands until one gets no frame. Each has an idempotency key, and they differ so that their order shows."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.answered = 0

    @staticmethod
    def line(number: int) -> str:
        return ("north!", "wait!", "south!")[number % 3]

    def step(self) -> int:
        answer = self.seat.begin(self.line(self.answered), str(self.answered)).answer()
        if answer.status == 200:
            self.answered += 1
            assert self.seat.note(answer.json)["turn"] == self.answered
        return answer.status

    def walk(self) -> None:
        try:
            while (status := self.step()) == 200:
                pass
            assert status == 503
        except (ConnectionError, http.client.HTTPException):
            pass

    def check(self) -> None:
        """The command that was under way may have been played. Sending it again settles that."""
        shown = self.seat.last
        frame = self.seat.client.get(self.seat.path)
        assert frame["turn"] in (self.answered, self.answered + 1), (frame["turn"], self.answered)
        assert frame["sequence"] >= shown["sequence"]
        assert frame["turn"] > self.answered or frame["hash"] == shown["hash"]
        assert self.step() == 200
        assert commands_in(self.seat.recording()) == [self.line(number) for number in range(self.answered)]


class Durability(ServerTest):
    def under_load(self, walkers: list[Walker], commands: int, interrupt: Callable[[], object]) -> None:
        goal = sum(walker.answered for walker in walkers) + commands
        with ThreadPoolExecutor(len(walkers)) as pool:
            walks = [pool.submit(walker.walk) for walker in walkers]
            try:
                wait_until(lambda: sum(walker.answered for walker in walkers) >= goal or any(walk.done() for walk in walks))
                interrupt()
            finally:
                self.server.kill()
            for walk in walks:
                walk.result()
        self.server.start()

    def test_a_kill_at_any_moment(self) -> None:
        self.serve(*UNLIMITED)
        walkers = [Walker(self.yard()) for _ in range(6)]
        dice = random.Random(15)
        for _ in range(6):
            self.under_load(walkers, dice.randrange(1, 60), lambda: time.sleep(dice.random() / 50))
            for walker in walkers:
                walker.check()
        self.assertEqual(self.server.sql("PRAGMA integrity_check"), [("ok",)])

    def test_keys_seats_menus_and_settings_outlast_a_kill(self) -> None:
        self.serve(*UNLIMITED)
        ada, bo = self.party()
        page = bo.do("set language de", "inventory")["page"]
        ada.do("pause")
        self.server.kill_and_start()
        frame = bo.client.get(bo.path)
        self.assertEqual((frame["page"], frame["room"]["state"], frame["room"]["paused_by"]), (page, "paused", "Ada"))
        ada.do("resume", "wait")

    def test_a_line_that_a_kill_has_cut_short_is_not_begun_again(self) -> None:
        self.serve(*UNLIMITED)
        ada, bo = self.party_in_danger()
        ada.do("wait")
        # The first is played, and the second is held until Ada has acted.
        cut = bo.begin("wait. wait", "two")
        ada.sees(lambda frame: seats(frame, "awaited") == [True, False])
        played = commands_in(ada.recording())
        self.server.kill_and_start()
        self.assertRaises(ConnectionError, cut.answer)
        ada.do("wait")
        bo.ask("wait. wait", "two")
        self.assertEqual(commands_in(ada.recording()), [*played, "wait!"])

    def test_a_long_errand_holds_up_nobody_and_outlasts_a_kill(self) -> None:
        self.serve(*UNLIMITED)
        seat = self.yard()
        with self.server.frozen():
            errand = seat.begin(". ".join(["999 wait"] * 6))
            other = self.wire(head("GET /metrics") * 30)
        counts = {metric_in(other.answer(), "commands_total") for _ in range(30)}
        self.assertTrue(counts - {0, 6 * 999}, counts)
        shown = errand.frame()
        self.assertEqual((shown["turn"], len(self.server.sql("SELECT game FROM snapshots"))), (6 * 999, 1))
        self.server.kill_and_start()
        self.assertEqual(seat.do("look")["hash"], shown["hash"])

    def test_sigterm_answers_all_who_wait(self) -> None:
        self.serve(*UNLIMITED)
        _, bo = self.party_in_danger()
        walkers = [Walker(self.yard()) for _ in range(4)]
        waiting = [self.yard().poll(), bo.begin("wait")]
        self.wire(b"GET /healthz HT")
        self.under_load(walkers, 30, self.server.stop)
        self.assertEqual([pending.answer().status for pending in waiting], [503] * 2)
        for walker in walkers:
            # After a drain, even the command that was under way is known: it has been answered, or not played.
            self.assertEqual(walker.seat.frame()["turn"], walker.answered)
            walker.check()
        self.assertEqual([len(self.server.events(name)) for name in ("draining", "stopped")], [1, 1])

    def test_a_disk_that_takes_nothing(self) -> None:
        self.serve(*UNLIMITED)
        walkers = [Walker(self.yard()) for _ in range(3)]
        ada, bo = self.party_in_danger()
        held = bo.begin("wait")
        self.let_requests_arrive()
        pid = self.server.process.pid
        limits = resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        ada.begin("wait").answer().expect(503)
        held.answer().expect(503)
        self.assertEqual([walker.step() for walker in walkers], [503] * 3)
        for method, path in (("POST", "/api/keys"), ("POST", "/api/games"), ("GET", "/healthz"), ("DELETE", ada.path)):
            self.api.ask(method, path).expect(503)
        self.assertEqual(len(self.api.get("/api/games")["games"]), 4)
        self.assertGreater(self.metric("failed_commits_total"), 0)

        resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)
        wait_until(lambda: self.guest.ask("POST", "/api/keys").status == 201)
        self.guest.ask("GET", "/healthz").expect(200)
        self.assertEqual(ada.client.get(ada.path)["hash"], ada.last["hash"])
        ada.do("wait")
        for _ in range(2):
            for walker in walkers:
                walker.check()
            self.server.kill_and_start()

    def test_a_database_that_has_reached_its_size(self) -> None:
        self.serve(*UNLIMITED, "--disk", "1")
        walkers = [Walker(self.yard()) for _ in range(8)]
        # The answers that are kept for repeats fill it.
        turns = itertools.islice(itertools.cycle(walkers), 800)
        self.assertEqual(next((status for walker in turns if (status := walker.step()) != 200), None), 503)
        wait_until(lambda: "nearly full" in self.api.ask("POST", "/api/games").expect(503).text)
        self.guest.ask("POST", "/api/keys").expect(503)
        self.assertLessEqual(self.metric("database_bytes"), 1 << 20)
        for walker in walkers[4:]:
            wait_until(lambda: self.api.ask("DELETE", walker.seat.path).status == 204)
        self.yard()
        for walker in walkers[:4]:
            walker.check()

    def test_a_backup_under_load_is_whole(self) -> None:
        self.serve(*UNLIMITED)
        walkers = [Walker(self.yard()) for _ in range(3)]
        copy = self.folder / "copy.db"
        command: list[Argument] = [server_binary(), "--data", self.server.data, "--backup", copy]
        at_least: list[int] = []

        def back_up() -> None:
            at_least.extend(walker.answered for walker in walkers)
            subprocess.run(command, check=True, env=self.environment, timeout=PATIENCE)

        self.under_load(walkers, 30, back_up)
        kept = copy.read_bytes()
        again = subprocess.run(command, capture_output=True, env=self.environment, timeout=PATIENCE, check=False)
        self.assertEqual((again.returncode, copy.read_bytes()), (1, kept))

        self.server.stop()
        shutil.rmtree(self.server.data)
        self.server.data.mkdir()
        copy.rename(self.server.database)
        self.server.start()
        for walker, least in zip(walkers, at_least):
            played = commands_in(walker.seat.recording())
            self.assertEqual(played, [walker.line(number) for number in range(max(least, len(played)))])
            walker.seat.do("wait")

    def test_a_damaged_game_harms_no_other(self) -> None:
        self.serve(*UNLIMITED)
        damaged, other = self.yard(), self.yard()
        self.server.stop()
        self.server.sql("DELETE FROM snapshots WHERE game = ?", damaged.game)
        self.server.sql("UPDATE chunks SET lines = 'rubbish' WHERE game = ?", damaged.game)
        self.server.start()
        damaged.begin("wait").answer().expect(500)
        other.do("wait")
        self.api.ask("DELETE", damaged.path).expect(204)
