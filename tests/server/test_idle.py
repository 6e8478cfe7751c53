"""Games that leave memory, by idling or with the server, and come back as they were."""

from __future__ import annotations

from clients import Seat
from rooms import seats
from runs import wait_for_death
from servers import UNLIMITED, ServerTest, commands_in, wait_until


class Stopped(ServerTest):
    idle = 3600

    def setUp(self) -> None:
        super().setUp()
        self.serve(*UNLIMITED, "--idle", str(self.idle))

    def leave_memory(self) -> None:
        self.server.stop()
        self.server.start()

    def test_a_game_comes_back_unnoticed(self) -> None:
        # What is played before, and what after. A twin plays both at once.
        cases = [
            (["explore", "look"], ["explore", "rest"]),
            (["inventory", "item a"], ["back", "back", "wait"]),
            (["set language de", "set auto_pickup off"], ["look", "explore", "explore"]),
            (["throw c"], ["back", "wait"]),
            (["wait", "look"], ["again"]),
            (["explore", "look", "look"], ["history", "back", "wait", "history"]),
            (["explore", "history"], ["back", "history"]),
            (["examine c"], ["drop it", "get it"]),
            (["explore", "exits"], ["examine 1"]),
            (["pause"], ["wait", "resume", "wait"]),
        ]
        games = [self.api.create(seed=7) for _ in cases]
        for seat, (before, _) in zip(games, cases):
            seat.do(*before)
        lobby = self.yard(seats=3, name="Ada")
        friend = self.guest.with_key().join(lobby.invite, **{"class": "fighter"})
        lobby.do("class mage", "bot stalker", "timer 60")
        self.leave_memory()
        for seat in (*games, lobby):
            shown = seat.last
            self.assertEqual(seat.frame(), shown)
        for seat, (before, after) in zip(games, cases):
            twin = self.api.create(seed=7)
            twin.do(*before)
            for line in after:
                self.assertEqual(self.shown(seat, line), self.shown(twin, line), (before, line))
            self.assertEqual(commands_in(seat.recording()), commands_in(twin.recording()))
        started = lobby.do("start")
        self.assertEqual((seats(started, "class"), started["room"]["turn_timer"]), (["mage", "fighter", "stalker"], 60))
        self.assertEqual(friend.do("sync")["hero"]["class"], "fighter")
        self.assertGreaterEqual(self.metric("games_loaded_total"), len(cases) + 1)

    def test_a_seat_remembers_what_it_stands_for(self) -> None:
        seat = self.api.create(seed=7)
        named = seat.do("examine c")["inventory"][2]
        self.leave_memory()
        self.assertIn(named["kind"], [item["kind"] for item in seat.do("drop it")["items"]])

    @staticmethod
    def shown(seat: Seat, line: str) -> object:
        return {name: value for name, value in seat.ask(line).items() if name not in ("room", "sequence")}

    def test_nobody_plays_for_a_party_that_is_not_there(self) -> None:
        ada, bo = self.party_in_danger("bot")
        shown = ada.do("sync")["hash"]
        for _ in range(2):
            self.leave_memory()
            self.assertEqual([ada.frame()["hash"], bo.frame()["hash"]], [shown] * 2)

    def test_an_ended_game_still_has_its_frame_and_recording(self) -> None:
        seat = self.yard()
        end, recording = seat.do("travel stairs", "descend"), seat.recording()
        self.leave_memory()
        self.assertEqual((seat.frame(), commands_in(seat.recording())), (end, commands_in(recording)))
        self.assertEqual(seat.do("story")["outcome"], "won")

    def test_news_that_was_not_fetched_is_kept(self) -> None:
        ada, bo = self.party()
        bo.do("chat back tomorrow")
        self.leave_memory()
        self.assertIn("Bo: back tomorrow", ada.frame()["messages"])


class Idle(Stopped):
    idle = 1

    def leave_memory(self) -> None:
        wait_until(lambda: self.metric("games_in_memory") == 0)

    def test_a_silent_seat_is_away_until_its_next_request(self) -> None:
        ada, bo = self.party()
        ada.sees(lambda frame: seats(frame, "away") == [False, True])
        self.assertFalse(seats(bo.do("wait"), "away")[1])

    def test_a_watched_player_may_think_for_long(self) -> None:
        seat = self.api.create(watchable=True)
        watcher = self.watch(seat.watch)
        watcher.answer(0)
        # A seat that is silent from now on is away only after this one would be.
        ada, _ = self.party()
        ada.sees(lambda frame: seats(frame, "away") == [False, True])
        self.assertEqual(seat.do("look")["turn"], 0)
        self.api.ask("POST", "/api/runs", wait_for_death(seat).encode()).expect(201)
        self.assertEqual(watcher.do("sync")["hash"], seat.last["hash"])
