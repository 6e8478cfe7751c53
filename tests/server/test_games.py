"""One player over HTTP: the same game as `--json`, and what a request may ask for."""

from __future__ import annotations

import time
from concurrent.futures import ThreadPoolExecutor

from contract import Json
from program import LANGUAGES, ROOT, Frame
from runs import golden_text, wait_for_death
from servers import UNLIMITED, ServerTest, commands_in, head


def game_part(frame: Frame) -> Frame:
    return {name: frame.get(name) for name in ("ok", "hash", "turn", "score", "hero", "actors", "map", "events", "outcome")}


class Games(ServerTest):
    def setUp(self) -> None:
        super().setUp()
        self.serve(*UNLIMITED)

    def test_a_won_game_is_the_same_as_through_a_pipe(self) -> None:
        lines = [line for line in golden_text("win_saltlight").splitlines() if line and not line.startswith("#")]
        opening = lines[: lines.index("start") + 1]
        first, *piped = self.frames(lines, "--pack", ROOT / "data/packs/saltlight")[len(opening) :]
        seat = self.api.create(campaign="saltlight", seed=first["seed"], **{key: first["hero"][key] for key in ("name", "class")})
        self.assertEqual(seat.last["hash"], first["hash"])
        for line, frame in zip(lines[len(opening) :], piped):
            self.assertEqual(game_part(seat.ask(line)), game_part(frame), line)
        self.assertEqual((seat.last["outcome"], seat.last["room"]["state"]), ("won", "ended"))
        recording = self.file("won.txt", seat.recording())
        self.run_game("replay", recording, "--verify")
        self.assertEqual(self.last([], "replay", recording)["hash"], seat.last["hash"])
        self.assertFalse(seat.ask("wait")["ok"])
        self.assertEqual([game["state"] for game in self.api.get("/api/games")["games"]], ["ended"])

    def test_each_game_is_its_own_world(self) -> None:
        one, two = (self.api.create(seed=7) for _ in range(2))
        start = two.last["hash"]
        moved = one.do("wait", "wait")["hash"]
        self.assertEqual(two.do("look")["hash"], start)
        self.assertEqual(two.do("wait. wait")["hash"], moved)
        self.assertNotEqual(moved, start)

    def test_all_that_is_listed_can_be_played(self) -> None:
        campaigns = self.api.get("/api/campaigns")["campaigns"]
        self.assertEqual(campaigns[0]["id"], "college")
        self.assertLessEqual({"tutorial", "saltlight", "yard"}, {one["id"] for one in campaigns})
        for one in campaigns:
            class_ = one["classes"][-1]["id"]
            frame = self.api.create(campaign=one["id"], rank=one["ranks"], **{"class": class_}).last
            self.assertEqual((frame["campaign"], frame["rank"], frame["hero"]["class"]), (one["id"], one["ranks"], class_))

    def test_each_seat_has_its_language(self) -> None:
        self.assertEqual(sorted(self.api.get("/api/campaigns")["languages"]), list(LANGUAGES))
        names = {self.api.get(f"/api/campaigns?lang={code}")["campaigns"][0]["name"] for code in LANGUAGES}
        pages = {self.guest.sending(Accept_Language=f"{code},fr;q=0.5").ask("GET", "/").text for code in LANGUAGES}
        self.assertEqual((len(names), len(pages)), (4, 4))
        for code in LANGUAGES:
            seat = self.api.create(seed=7, lang=code, name="Мира", **{"class": "mage"})
            piped = self.last(["look"], "--new", "--seed", "7", "--lang", code, "--name", "Мира", "--class", "mage")
            self.assertEqual(seat.do("look")["messages"], piped["messages"])
        self.assertEqual(self.yard(lang="de").do("warten")["turn"], 1)
        self.api.ask("GET", "/api/campaigns?lang=tlh").expect(422)

    def test_it_says_who_and_where_one_is(self) -> None:
        seat = self.yard(name="Mira")
        for line in ("info", "get gameid", "get playername"):
            self.assertRegex(seat.do(line)["messages"][0], f"Mira.*{seat.game}")

    def test_the_daily_run_is_the_days(self) -> None:
        days = [time.strftime("%Y%m%d", time.gmtime())]
        frame = self.api.create(daily=True).last
        self.assertIn(str(frame["seed"]), [*days, time.strftime("%Y%m%d", time.gmtime())])
        self.assertTrue(frame["twist"])

    def test_a_bad_wish_is_refused_with_its_cause(self) -> None:
        wishes: list[tuple[Json, str]] = [
            *(({"seed": seed}, "seed") for seed in (-1, 2**32, 2**64 - 1, 1.5, "7")),
            *(({"seats": seats}, "seats") for seats in (0, 5)),
            *(({"name": name}, "name") for name in ("\x1b[2J", "a\nb", "я" * 61, 7)),
            *(({"daily": True, name: value}, "daily") for name, value in {"seed": 1, "rank": 1, "campaign": "yard"}.items()),
            ({"campaign": "../yard"}, "campaign"),
            ({"class": "juggler"}, "fighter"),
            ({"lang": "tlh"}, "bg"),
            ({"rank": 11}, "rank"),
            ({"open": "yes"}, "open"),
            ({"sead": 1}, "sead"),
        ]
        for wish, cause in wishes:
            self.assertIn(cause, self.api.ask("POST", "/api/games", wish).expect(422).json["detail"])
        for body in (b"{", b"[]", b'{"name": "\xff"}', b"[" * 16_000, b"seed=1"):
            self.api.ask("POST", "/api/games", body).expect(400)
        self.assertEqual(self.api.get("/api/games"), {"games": []})
        for body in (b"", b'\xef\xbb\xbf{"seed": null}\r\n'):
            self.api.ask("POST", "/api/games", body).expect(201)

    def test_a_name_stays_text(self) -> None:
        name = "<b>\"x\"</b> {0} %s'); --"
        seat = self.yard(name=name, watchable=True)
        self.server.kill_and_start()
        self.assertEqual(seat.do("wait")["hero"]["name"], name)
        self.assertEqual(self.api.get("/api/live")["games"][0]["players"][0]["name"], name)

    def test_every_line_gets_its_one_answer(self) -> None:
        seat = self.yard()
        start = seat.last["hash"]
        for line, is_ok in {"": True, "# a note": True, "xyzzy": False, "x" * 5000: False, "\x00": False}.items():
            frame = seat.ask(line)
            self.assertEqual((frame["ok"], frame["hash"]), (is_ok, start), line[:20])
        self.assertEqual(seat.do(" wait\r\n")["turn"], 1)
        bodies: list[Json] = [{}, {"line": 1}, {"line": "wait\nwait"}, {"line": "wait", "seat": 0}]
        for body in bodies:
            seat.client.ask("POST", f"{seat.path}/commands", body).expect(422)
        seat.client.ask("GET", f"{seat.path}?after=soon").expect(400)
        self.assertEqual(seat.frame()["turn"], 1)

    def test_restart_begins_a_fresh_run_in_a_game_of_one_seat(self) -> None:
        wish = {"class": "stalker", "rank": 2, "name": "Mira", "lang": "de"}
        twin = self.api.create(seed=4_000_000_000, **wish)
        first = twin.last
        seat = self.api.create(seed=7, watchable=True, **wish)
        watcher = self.watch(seat.watch)
        watcher.answer(0)
        for before in (["wait"], ["inventory"], ["pause"], None):
            if before is None:
                wait_for_death(seat)
            seat.do(*(before or []))
            fresh = seat.do("restart 4000000000")
            self.assertEqual(game_part(fresh), game_part(first), before)
            told = first["messages"] + ["Das Spiel geht weiter."] * (before == ["pause"])
            self.assertEqual((fresh["screens"], fresh["messages"]), (first["screens"], told))
            self.assertEqual((fresh["room"]["state"], watcher.do("sync")["hash"]), ("playing", first["hash"]))
        self.assertFalse(seat.ask("restart")["ok"])
        # It replaces a run that has a snapshot on disk, and is played once.
        self.server.stop()
        self.server.start()
        self.assertEqual(seat.ask("restart 4000000000. wait", "a")["hash"], twin.do("wait")["hash"])
        self.server.kill_and_start()
        seat.ask("restart 4000000000. wait", "a")
        self.assertEqual((seat.frame()["hash"], commands_in(seat.recording())), (twin.last["hash"], ["wait!"]))
        self.assertIn("\nseed 4000000000\n", seat.recording())

    def test_restart_is_refused_with_more_seats_or_too_often(self) -> None:
        party = self.yard(seats=2)
        before = party.do("start", "wait")
        self.assertEqual((party.ask("restart 1")["ok"], party.last["hash"]), (False, before["hash"]))
        seat = self.yard()
        frames = [seat.ask(f"restart {seed}") for seed in range(40)]
        self.assertEqual([frame["seed"] for frame in frames[:10]], list(range(10)))
        self.assertEqual({frame["ok"] == (frame["seed"] == seed) for seed, frame in enumerate(frames)}, {True})
        self.assertIn(False, [frame["ok"] for frame in frames])

    def test_no_line_leads_out_of_the_game(self) -> None:
        here = self.server.url
        lines = ["quit", "q", "title", "new", "save 1", "load 1", "slots", "continue", "runs", "hall", "records"]
        lines += ["daily", "adventures", "together", "host", "lan", "rewind", "watch", "last turns", "online", "send"]
        lines += [f"server {here}", f"send {here}", f"set server {here}", f"join {self.yard(seats=2).invite}"]
        ended = self.api.create()
        wait_for_death(ended)
        for seat in (self.yard(seats=2), self.yard(), ended):
            before = seat.last
            for line in (*lines, "back"):
                frame = seat.ask(line)
                self.assertEqual((frame["ok"], frame["screens"]), (False, before["screens"]), line)
            # A number chooses an entry, whatever its command.
            for way in ("look", "menu", "party", "settings"):
                for number in range(1, 13):
                    for line in ("back", "back", way, str(number), "yes"):
                        self.assertEqual(seat.ask(line)["room"]["id"], seat.game)
                    self.assertIn(seat.last["screens"][0], ("lobby", "map"), (way, number))
        self.assertEqual(len(self.server.events("key_issued")), 1)
        self.assertEqual([path for path in self.files() if self.server.data not in path.parents], [])

    def test_a_repeat_plays_nothing_and_gives_the_first_answer(self) -> None:
        seat, other = self.yard(), self.yard()
        first = seat.ask("wait", "a")
        seat.ask("wait", "b")
        self.assertEqual(seat.ask("wait", "a"), first)
        seat.begin("north", "a").answer().expect(422)
        self.assertEqual(seat.frame()["turn"], 2)
        self.assertEqual(other.ask("wait. wait. wait", "a")["turn"], 3)
        with ThreadPoolExecutor(4) as pool:
            for number in range(10):
                frames = list(pool.map(seat.ask, ["3 wait"] * 4, [f"at once {number}"] * 4))
                self.assertEqual(frames, [frames[0]] * 4)
        self.assertEqual(len(commands_in(seat.recording())), 32)

    def test_a_seats_last_hundred_answers_are_kept(self) -> None:
        seat = self.yard()
        frames = [seat.ask("wait", f"name {number}") for number in range(101)]
        self.server.kill_and_start()
        self.assertEqual(seat.ask("wait", "name 1"), frames[1])
        self.assertEqual(seat.ask("wait", "name 0")["turn"], 102)
        seat.begin("wait", "k" * 255).frame()
        seat.begin("wait", "k" * 256).answer().expect(400)

    def test_games_are_listed_in_pages_and_deleted_for_good(self) -> None:
        seat = self.yard()
        made = [self.api.ask("POST", "/api/games", {"campaign": "yard", "empty": True}).expect(201) for _ in range(101)]
        ids = [answer.json["id"] for answer in made]
        self.assertEqual((made[0].headers["Location"], sorted(made[0].json)), (f"/api/games/{ids[0]}", ["id", "invite", "watch"]))
        first = [game["id"] for game in self.api.get("/api/games")["games"]]
        rest = [game["id"] for game in self.api.get(f"/api/games?before={first[-1]}")["games"]]
        self.assertEqual((len(first), first + rest), (100, [*ids[::-1], seat.game]))

        seat.ask("wait", "a")
        poll = seat.poll()
        self.let_requests_arrive()
        self.api.ask("DELETE", seat.path).expect(204)
        poll.answer().expect(404)
        self.server.kill_and_start()
        seat.client.ask("GET", seat.path).expect(404)
        self.api.ask("DELETE", seat.path).expect(404)
        for table in ("seats", "answers", "journal WHERE lines != ''", "chunks", "snapshots"):
            self.assertEqual(self.server.sql(f"SELECT * FROM {table}"), [], table)

    def test_it_speaks_http(self) -> None:
        for path in ("/api", "/api/games/x/y", "/api/../etc/passwd", "/favicon.ico", "/api/boards/rank/11"):
            self.api.ask("GET", path).expect(404)
        self.assertEqual(self.api.ask("PUT", "/api/games").expect(405).headers["Allow"], "POST, GET")
        self.assertEqual(self.guest.ask("HEAD", "/healthz").expect(200).headers["Content-Length"], "3")
        key = f"authorization: bearer {self.api.key}"
        chunked = head("POST /api/games", key, "Transfer-Encoding: chunked") + b'8\r\n{"seed":\r\n2\r\n7}\r\n0\r\n\r\n'
        asking = head("POST /api/games", key, "Content-Length: 2", "Expect: 100-continue")
        wire = self.wire(chunked + head("GET /healthz") + asking)
        self.assertEqual(wire.answer().expect(201).json["frame"]["seed"], 7)
        wire.answer().expect(200)
        wire.answer().expect(100)
        wire.socket.sendall(b"{}")
        wire.answer().expect(201)
        self.wire(b"\x16\x03\x01 hello\r\n\r\n").answer().expect(400)
