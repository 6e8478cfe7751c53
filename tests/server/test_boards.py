"""The boards take a run only after playing it."""

from __future__ import annotations

import re

from clients import Client
from contract import Json
from runs import wait_for_death, won_recording
from servers import UNLIMITED, ServerTest, commands_in, head, metric_in, wait_until

REFUSED = 'requests_total{route="POST /api/runs",status="422"}'


def labelled(recording: str, label: str) -> str:
    return recording.replace("\nnew\n", f"\n# {label}\nnew\n", 1)


def without_checkpoints(recording: str) -> str:
    return re.sub(r"# checkpoint .*\n", "", recording)


class Boards(ServerTest):
    def setUp(self) -> None:
        super().setUp()
        self.serve(*UNLIMITED)

    def send(self, recording: str, status: int = 201, client: Client | None = None) -> Json:
        return (client or self.api).ask("POST", "/api/runs", recording.encode()).expect(status).json

    def entries(self, board: str = "rank/0") -> list[Json]:
        entries: list[Json] = self.api.get(f"/api/boards/{board}")["entries"]
        return entries

    def short_run(self, seed: int) -> str:
        """As if its seed had been drawn, which nothing in a recording can prove."""
        return wait_for_death(self.api.create(seed=seed)).replace("# chosen_seed\n", "")

    def test_honest_runs_are_placed_and_can_be_watched(self) -> None:
        seat = self.api.create(name="Мира", rank=3, **{"class": "mage"})
        placed = self.send(wait_for_death(seat))
        self.assertEqual((placed["board"], placed["place"], placed["score"]), ("rank-3", 1, seat.last["score"]))
        self.server.kill_and_start()
        (entry,) = self.entries("rank/3")
        shown = {name: seat.last[name] for name in ("score", "depth", "turn", "outcome", "seed")}
        shown |= {"id": placed["id"], "place": 1, "name": "Мира", "class": "mage"}
        self.assertEqual({name: entry[name] for name in shown}, shown)
        self.assertEqual(self.entries(), [])
        kept = self.guest.with_key().ask("GET", f"/api/runs/{placed['id']}/recording").expect(200).text
        self.assertEqual(self.last([], "replay", self.file("run.txt", kept))["hash"], seat.last["hash"])
        self.api.ask("GET", "/api/runs/nothing/recording").expect(404)

    def test_a_win_leads_the_board(self) -> None:
        died, won = self.send(self.short_run(1)), self.send(won_recording())
        self.assertEqual([(one["id"], one["outcome"]) for one in self.entries()], [(won["id"], "won"), (died["id"], "died")])

    def test_long_runs_hold_up_nobody_and_only_so_many_may_wait(self) -> None:
        seat = self.yard()
        # Each is played to its end before it is refused.
        long = without_checkpoints(won_recording()).rpartition("!\n")[0].rpartition("\n")[0].encode()
        with self.server.frozen():
            pending = [self.api.begin("POST", "/api/runs", long) for _ in range(24)]
            other = self.wire(head("GET /metrics") * 100)
        refused = [metric_in(other.answer(), REFUSED) for _ in range(100)]
        self.assertLess(refused[-1], 16)
        seat.do("wait")
        wait_until(lambda: self.metric(REFUSED) > 0)
        self.server.stop()
        answers = [one.answer().json for one in pending]
        self.assertEqual({answer["reason"] for answer in answers if answer["status"] != 503}, {"unfinished"})
        self.assertIn("Too many runs wait to be verified.", [answer["detail"] for answer in answers])

    def test_what_is_not_an_honest_run_is_refused_with_its_reason(self) -> None:
        run = self.short_run(1)
        bare = without_checkpoints(run)
        ada, bo = self.party()
        ada.do("travel stairs", "descend")
        bo.do("agree")
        adventure = self.api.create(campaign="yard")
        adventure.do("travel stairs", "descend")
        cases = [
            ("not_a_recording", ""),
            ("not_a_recording", "Dear server,\nI have won.\n"),
            ("not_a_recording", "\x00" * (2 << 20)),
            ("not_a_recording", bare.replace("class fighter", "class emperor")),
            ("other_version", re.sub(r"content \w+", "content 0123456789abcdef", run)),
            ("other_version", re.sub(r"rules \d+", "rules 1", run)),
            ("other_version", ada.recording()),
            ("other_version", adventure.recording()),
            ("does_not_replay", run.replace("seed 1\n", "seed 2\n")),
            ("does_not_replay", run.replace("wait!\n", "", 1)),
            ("does_not_replay", bare.replace("wait!", "descend!", 1)),
            ("does_not_replay", bare + "wait!\n"),
            ("unfinished", bare[: bare.index("wait!") + 60]),
            *(("not_fair", labelled(run, label)) for label in ("chosen_seed", "practice", "scouted", "daily_retry", "party")),
            ("not_fair", bare.replace("start\n", "item sword\nstart\n", 1)),
            ("too_late", labelled(run, "daily")),
        ]
        for number, (reason, recording) in enumerate(cases):
            with self.subTest(number):
                self.assertEqual(self.send(recording, 422)["reason"], reason)
        self.send("#" * ((2 << 20) + 1), 413)
        self.assertEqual(self.entries(), [])

    def test_a_run_is_entered_once_however_it_is_written(self) -> None:
        run = self.short_run(1)
        untidy = "\ufeff" + run.replace("wait!\n", "WAIT!\n\n").replace("\n", "\r\n") + "# score 99999 <script>"
        placed = self.send(untidy)
        kept = self.api.ask("GET", f"/api/runs/{placed['id']}/recording").text
        self.assertEqual((commands_in(kept), "script" in kept, placed["score"] < 99999), (commands_in(run), False, True))
        thief = self.guest.with_key()
        for copy in (run, without_checkpoints(run), re.sub(r"\nname .*", "\nname Thief", without_checkpoints(run))):
            self.assertEqual(self.send(copy, 409, thief)["reason"], "duplicate")
        self.assertEqual(len(self.entries()), 1)

    def test_a_key_has_one_entry_a_day(self) -> None:
        first, second = (self.api.create(daily=True, **{"class": class_}) for class_ in ("mage", "fighter"))
        if first.last["seed"] != second.last["seed"]:
            self.skipTest("midnight has come between them")
        day = "{}{}{}{}-{}{}-{}{}".format(*str(first.last["seed"]))
        self.assertEqual(self.send(wait_for_death(first))["board"], f"daily-{day}")
        second.do("skill brace")
        again = wait_for_death(second)
        self.assertEqual(self.send(again, 409)["reason"], "second_daily")
        self.assertEqual(self.send(again.replace("# daily\n", ""), 422)["reason"], "not_fair")
        self.send(again, client=self.guest.with_key())
        self.assertEqual([entry["place"] for entry in self.entries(f"daily?date={day}")], [1, 2])
        self.assertEqual(self.entries("daily?date=2001-01-01"), [])
        self.assertGreaterEqual(self.api.get("/api/boards/daily")["board"], f"daily-{day}")
        for date in ("2027-02-30", "today", "2027-1-4"):
            self.api.ask("GET", f"/api/boards/daily?date={date}").expect(400)

    def test_a_board_keeps_the_best_ten_of_a_key(self) -> None:
        self.send(self.short_run(1))
        self.server.stop()
        for number in range(9):
            self.server.sql(
                "INSERT INTO runs (id, board, version, score, key, commands, entry, recording) "
                "SELECT ?1, board, version, score + 1000, key, ?1, entry, recording FROM runs WHERE number = 1",
                f"copy {number}",
            )
        self.server.sql("UPDATE runs SET score = score + 999 WHERE number = 1")
        self.server.start()
        low = self.short_run(2)
        self.assertEqual(self.send(low, 422)["reason"], "too_low")
        self.assertEqual(self.send(low, client=self.guest.with_key())["place"], 11)
        self.assertEqual(self.send(won_recording())["place"], 1)
        self.assertEqual(len(self.entries()), 11)
