"""Several players in one game, over HTTP, WebSocket and TCP, and the lists that lead to them."""

from __future__ import annotations

from contract import Json
from rooms import seats
from servers import UNLIMITED, ServerTest
from wires import relinked


class Parties(ServerTest):
    def setUp(self) -> None:
        super().setUp()
        self.serve(*UNLIMITED)

    def test_seats_of_every_kind_play_one_game(self) -> None:
        ada = self.yard(seats=4, name="Ada")
        bo = self.join(ada.invite, name="Bo")
        bo.answer(0)
        self.scheme = "tcp"
        cy = self.join(ada.invite, name="Cy")
        cy.answer(0)
        wyn = self.watch(ada.watch)
        self.assertNotIn("invite", wyn.answer(0)["room"])
        ada.client.ask("GET", f"{ada.path}/recording").expect(409)
        self.assertFalse(bo.ask("start")["ok"])
        self.assertEqual(seats(ada.do("absent wait", "start"), "name"), ["Ada", "Bo", "Cy"])
        di = self.guest.with_key().join(ada.invite, name="Di", lang="de")
        self.assertEqual((di.last["room"]["seat"], di.last["hero"]["name"]), (3, "Di"))

        ada.do("chat Grüße, всички")
        cy.do("sync", "chat hello", "wait")
        bo.says("Ada: Grüße, всички")
        wyn.says("Cy: hello")
        di.hears("Cy: hello")
        self.assertEqual(di.messages.count("Ada: Grüße, всички"), 1)
        bo.do("sync", "pause")
        self.assertFalse(ada.ask("wait")["ok"])
        di.do("resume")

        ada.do("travel stairs", "descend")
        self.assertIsNone(bo.do("sync", "agree")["outcome"])
        self.assertEqual(di.do("agree")["outcome"], "won")
        end = self.assert_agree(bo, cy, wyn)
        self.assertEqual({ada.sees(lambda frame: frame["outcome"])["hash"], di.last["hash"]}, {end["hash"]})
        self.assertEqual(ada.recording(), di.recording())
        self.assertIn("over", self.api.ask("POST", f"{ada.path}/seats", {"invite": ada.invite}).expect(409).json["detail"])

    def test_whoever_is_turned_away_learns_why(self) -> None:
        ada = self.yard(seats=2)
        wish: Json = {"invite": ada.invite, "class": "juggler"}
        self.api.ask("POST", f"{ada.path}/seats", wish).expect(422)
        self.api.ask("POST", f"{ada.path}/seats", {}).expect(422)
        self.api.join(ada.invite)
        self.assertIn("taken", self.api.ask("POST", f"{ada.path}/seats", {"invite": ada.invite}).expect(409).json["detail"])
        causes = {ada.invite: "full", ada.watch: "only for watching", ada.invite.replace(ada.game, "0" * 8): "does not know"}
        for link, cause in causes.items():
            self.assertIn(cause, self.refusal("join", link, "--json", status=1))

    def test_the_first_to_enter_an_empty_room_leads_it(self) -> None:
        game = self.api.ask("POST", "/api/games", {"campaign": "yard", "seats": 2, "empty": True}).expect(201).json
        first = self.join(game["invite"])
        self.assertEqual(first.answer(0)["room"]["seat"], 0)
        second = self.api.join(game["invite"], name="Ada")
        self.assertFalse(second.ask("start")["ok"])
        first.do("start")
        second.sees(lambda frame: frame["room"]["state"] == "playing")

    def test_a_poll_waits_for_news_and_takes_nothing_away(self) -> None:
        ada, bo = self.party()
        seen = ada.frame()
        polls = [ada.poll() for _ in range(2)]
        self.let_requests_arrive()
        self.assertEqual([poll.is_answered() for poll in polls], [False] * 2)
        bo.do("chat psst")
        news = polls[0].frame()
        self.assertEqual((news["messages"], news["push"]), (["Bo: psst"], True))
        self.assertEqual([polls[1].frame(), ada.poll().frame(), ada.frame()], [news] * 3)
        self.assertGreater(news["sequence"], seen["sequence"])
        bo.do("chat one", "chat two")
        self.assertEqual(ada.do("sync")["messages"], ["Bo: one", "Bo: two"])

    def test_a_command_is_held_and_chat_passes_it(self) -> None:
        ada, bo = self.party_in_danger()
        turn = bo.frame()["turn"]
        held = bo.begin("wait", "held")
        self.let_requests_arrive()
        self.assertTrue(bo.ask("chat hurry")["ok"])
        ada.hears("Bo: hurry")
        again = bo.begin("wait", "held")
        ada.do("chat coming")
        bo.hears("Ada: coming")
        self.assertFalse(held.is_answered())
        ada.do("wait")
        frame = held.frame()
        self.assertEqual((frame["ok"], frame["turn"], seats(frame, "awaited")), (True, turn + 1, [True, False]))
        self.assertEqual(again.frame(), frame)

    def test_a_pause_refuses_a_held_command(self) -> None:
        _, bo = self.party_in_danger()
        held = bo.begin("wait")
        self.let_requests_arrive()
        bo.do("pause")
        self.assertFalse(held.frame()["ok"])

    def test_an_expelled_seat_loses_its_token_and_its_invite(self) -> None:
        ada, bo = self.party()
        poll = bo.poll()
        self.let_requests_arrive()
        new_invite = ada.do("expel Bo")["room"]["invite"]
        self.assertNotEqual(new_invite, bo.invite)
        self.assertNotIn(new_invite, poll.answer().text)
        for _ in range(2):
            bo.begin("wait").answer().expect(404)
            bo.owner.ask("POST", f"{bo.path}/seats", {"invite": bo.invite}).expect(404)
            self.server.kill_and_start()

    def test_a_terminal_player_is_back_unasked_after_a_kill(self) -> None:
        ada = self.yard(seats=2, name="Ada")
        bo = self.join(ada.invite)
        bo.answer(0)
        ada.do("absent wait", "start")
        shown = bo.do("sync", "south")["hash"]
        self.server.kill()
        bo.sees(lambda frame: not frame["room"]["connected"])
        self.server.start()
        self.assertEqual(bo.sees(lambda frame: frame["room"]["connected"])["hash"], shown)
        self.assertEqual(bo.do("wait")["hash"], ada.do("sync")["hash"])

    def test_only_games_that_chose_it_are_listed(self) -> None:
        def listed() -> tuple[list[str], list[str]]:
            rooms, live = self.api.get("/api/rooms")["rooms"], self.guest.with_key().get("/api/live")["games"]
            return [room["invite"] for room in rooms], [game["watch"] for game in live]

        self.party()
        open_, shown = self.yard(seats=2, open=True, name="Ada"), self.yard(seats=2, watchable=True)
        self.assertEqual(listed(), ([open_.invite], []))
        room = self.api.get("/api/rooms")["rooms"][0]
        self.assertEqual((room["state"], room["seats"], room["players"][0]["name"]), ("lobby", 2, "Ada"))
        open_.do("start")
        shown.do("start", "wait")
        self.assertEqual(listed(), ([open_.invite], [shown.watch]))
        self.assertEqual(self.api.get("/api/live")["games"][0]["turn"], 1)
        self.assertEqual(relinked(self.watch(shown.watch).link("watch")), shown.watch)
        self.guest.with_key().join(room["invite"])
        shown.do("travel stairs", "descend")
        self.assertEqual(listed(), ([], []))
