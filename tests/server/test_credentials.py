"""Every documented route against every kind of credential, and where credentials must not turn up."""

from __future__ import annotations

import json
import time

from clients import Body, Client, Seat
from contract import Route, Validator
from frame_schema import SCHEMA
from program import ROOT
from runs import wait_for_death
from servers import UNLIMITED, ServerTest, digest

DAY = 86_400

# A route's status for each kind of caller. `-` is the status that means success.
#   none       no key, a wrong one, one that has lapsed, or something else in its place
#   stranger   a good key that has nothing to do with the game, whatever token it shows
#   no seat    the key that created the game, without a token of its own for it
#   friend     another key with a seat in the game, and its token
#   owner      the key that created the game, and its token
TABLE = """
method  path                        -    none  stranger  no_seat  friend  owner
GET     /api/openapi.json           200  -     -         -        -       -
POST    /api/keys                   201  -     -         -        -       -
GET     /healthz                    200  -     -         -        -       -
GET     /metrics                    200  -     -         -        -       -
GET     /                           200  -     -         -        -       -
GET     /{code}                     200  -     -         -        -       -
GET     /api/campaigns              200  401   -         -        -       -
GET     /api/games                  200  401   -         -        -       -
POST    /api/games                  201  401   -         -        -       -
GET     /api/rooms                  200  401   -         -        -       -
GET     /api/live                   200  401   -         -        -       -
GET     /api/boards/daily           200  401   -         -        -       -
GET     /api/boards/rank/{rank}     200  401   -         -        -       -
POST    /api/runs                   409  401   -         -        -       -
GET     /api/runs/{id}/recording    200  401   -         -        -       -
GET     /api/games/{id}             200  401   404       403      -       -
POST    /api/games/{id}/commands    200  401   404       403      -       -
GET     /api/games/{id}/recording   200  401   404       403      -       -
POST    /api/games/{id}/seats       201  401   -         -        -       -
DELETE  /api/games/{id}             204  401   404       -        403     -
"""


def statuses() -> dict[Route, dict[str, int]]:
    names, *rows = (line.split() for line in TABLE.strip().splitlines())
    return {
        (method, path): {kind: int(success if cell == "-" else cell) for kind, cell in zip(names[3:], cells)}
        for method, path, success, *cells in rows
    }


class Credentials(ServerTest):
    def setUp(self) -> None:
        super().setUp()
        self.serve(*UNLIMITED)

    def unused_for(self, client: Client, seconds: int) -> None:
        self.server.stop()
        self.server.sql("UPDATE keys SET used = ? WHERE digest = ?", int(time.time()) - seconds, digest(client.key))
        self.server.start()

    def callers(self, ada: Seat, bo: Seat, lapsed: Client, stranger: Seat, other: Seat) -> dict[str, dict[str, Client]]:
        right = self.guest.sending(Arkanum_Seat=ada.token)
        return {
            "none": {
                "nothing": self.guest,
                "only the token": right,
                "garbage": right.with_key("' OR 1 = 1 --"),
                "an empty key": right.sending(Authorization="Bearer"),
                "another scheme": right.sending(Authorization=f"Basic {self.api.key}"),
                "a lapsed key": right.with_key(lapsed.key),
                "the token as a key": right.with_key(ada.token),
                "the key's digest": right.with_key(digest(self.api.key)),
                "the watch link": right.with_key(ada.watch),
            },
            "stranger": {
                "no token": stranger.owner,
                "a token of its own": stranger.client,
                "the right token": stranger.owner.sending(Arkanum_Seat=ada.token),
                "the watch link": stranger.owner.sending(Arkanum_Seat=ada.watch),
            },
            "no_seat": {
                "no token": self.api,
                "a wrong token": self.api.sending(Arkanum_Seat="0" * len(ada.token)),
                "another seat's token": self.api.sending(Arkanum_Seat=bo.token),
                "another game's token": other.client,
                "the token's digest": self.api.sending(Arkanum_Seat=digest(ada.token)),
                "the watch link": self.api.sending(Arkanum_Seat=ada.watch),
            },
            "friend": {"its token": bo.client},
            "owner": {"its token": ada.client},
        }

    def test_every_route_against_every_credential(self) -> None:
        table = statuses()
        self.assertEqual(set(table), set(self.guest.contract.routes))
        lapsed = self.guest.with_key()
        self.unused_for(lapsed, 31 * DAY)
        recording = wait_for_death(self.api.create()).encode()
        run = self.api.ask("POST", "/api/runs", recording).expect(201).json["id"]
        others = lapsed, self.guest.with_key().create(campaign="yard"), self.yard()
        ada, bo = self.party()
        everyone = [(kind, name) for kind, names in self.callers(ada, bo, *others).items() for name in names]
        for (method, path), wanted in table.items():
            operation = self.guest.contract.routes[method, path]
            self.assertEqual(operation.get("security") == [], wanted["none"] != 401, path)
            for kind, name in everyone:
                bodies: dict[str, Body] = {"commands": {"line": "wait"}, "seats": {"invite": ada.invite}, "runs": recording}
                body = bodies.get(path.rpartition("/")[2])
                target = path.format(id=run if "runs" in path else ada.game, rank=0, code=ada.invite.rpartition("/")[2])
                before = ada.do("sync")["hash"] if "games/" in path else None
                answer = self.callers(ada, bo, *others)[kind][name].ask(method, target, body)
                self.assertEqual(answer.status, wanted[kind], f"{method} {path}, {kind} with {name}: {answer.text[:300]}")
                if before and answer.status >= 400:
                    self.assertEqual(ada.do("sync")["hash"], before)
                elif before and answer.status != 200:
                    ada, bo = self.party()

    def test_only_the_invite_gives_a_seat(self) -> None:
        ada, stranger = self.yard(seats=4), self.guest.with_key()
        wrong = ada.invite[:-1] + ("0" if ada.invite[-1] != "0" else "2")
        cases = {ada.watch: 403, wrong: 404, self.yard(seats=2).invite: 404, "": 404, ada.token: 404}
        for invite, status in cases.items():
            stranger.ask("POST", f"{ada.path}/seats", {"invite": invite}).expect(status)
            self.api.ask("POST", f"{ada.path}/seats", {"invite": invite}).expect(403)
        self.assertEqual(len(ada.frame()["room"]["seats"]), 1)
        self.assertEqual(stranger.get("/api/games"), {"games": []})
        # Nothing tells a stranger whether a game is there.
        self.assertEqual(stranger.ask("GET", ada.path).body, stranger.ask("GET", "/api/games/00000000").body)
        self.assertEqual(*(self.guest.ask("GET", link.removeprefix(self.server.url)).body for link in (wrong, ada.invite)))

    def test_a_stored_digest_takes_no_seat_over_a_socket(self) -> None:
        ada = self.yard(seats=2)
        hello = self.hello(ada.watch)["hello"]
        secret = ada.invite.rpartition("/")[2].partition("-")[2].replace("-", "")
        for token in (digest(ada.token), digest(digest(ada.token))):
            socket = self.client(ada.invite)
            socket.send({"hello": {**hello, "secret": secret[::-1], "token": token, "watches": False}})
            self.assertEqual(socket.read()["farewell"]["why"], "wrong_invite")
        self.assertEqual(ada.do("sync")["room"]["seats"][0]["away"], False)

    def test_a_key_lasts_while_it_is_used(self) -> None:
        self.unused_for(self.api, 30 * DAY - 3600)
        self.api.get("/api/games")
        self.server.stop()
        ((used,),) = self.server.sql("SELECT used FROM keys WHERE digest = ?", digest(self.api.key))
        self.assertGreater(used, time.time() - 3600)
        self.server.start()
        self.unused_for(self.api, 30 * DAY + 3600)
        self.assertIn("lapsed", self.api.ask("GET", "/api/games").expect(401).json["detail"])

    def test_the_games_of_a_lapsed_key_go_unless_a_friend_still_has_one(self) -> None:
        alone, (ada, bo) = self.yard(), self.party()
        self.server.stop()
        self.server.sql("UPDATE games SET played = played - ?", 40 * DAY)
        self.server.sql("DELETE FROM keys WHERE digest = ?", digest(self.api.key))
        self.server.start()
        bo.do("sync")
        self.server.stop()
        self.assertEqual(self.server.sql("SELECT id FROM games"), [(ada.game,)])
        self.assertEqual([event["game"] for event in self.server.events("game_deleted")], [alone.game])

    def test_no_key_or_token_is_stored_or_logged(self) -> None:
        ada, bo = self.party()
        ada.ask("wait", "my own idempotency key")
        for target in (ada.invite.removeprefix(self.server.url), f"/api/{ada.token}?key={self.api.key}", ada.path):
            self.guest.with_key(ada.token).ask("GET", target)
        self.join(ada.invite, name="Cy").do("wait")
        secrets = [self.api.key, bo.owner.key, ada.token, bo.token, "my own idempotency key"]
        stored = b"".join(path.read_bytes() for path in self.server.data.iterdir())
        self.server.stop()
        stored += self.server.database.read_bytes()
        log = "".join(self.server.log)
        self.assertIn(digest(self.api.key).encode(), stored)
        self.assertEqual([secret for secret in secrets if secret.encode() in stored], [])
        self.assertIn(ada.game, log)
        codes = [link[-14:] for link in (ada.invite, ada.watch)]
        self.assertEqual([one for one in (*secrets, *codes, *(code.replace("-", "") for code in codes)) if one in log], [])
        self.assertEqual(self.server.database.stat().st_mode & 0o077, 0)

    def test_the_served_document_is_the_one_in_the_docs_with_the_frames_schema(self) -> None:
        served = self.guest.get("/api/openapi.json")
        written = json.loads((ROOT / "docs/openapi.json").read_text(encoding="utf-8"))
        frame = json.loads(json.dumps(SCHEMA).replace("#/$defs/", "#/components/schemas/"))
        definitions = frame.pop("$defs")
        del frame["$schema"]
        self.assertEqual(definitions.keys() & written["components"]["schemas"].keys(), set())
        for schema in written["components"]["schemas"].values():
            Validator.check_schema(schema)
        written["components"]["schemas"] |= {**definitions, "Frame": frame}
        self.assertEqual(served, {**written, "servers": [{"url": self.server.url}]})

    def test_an_answer_that_breaks_the_contract_is_noticed(self) -> None:
        seat = self.yard()
        for name, value in {"surprise": 1, "hero": {**seat.last["hero"], "hp": "full"}, "room": None}.items():
            answer = seat.client.ask("GET", seat.path)
            answer.json[name] = value
            with self.assertRaises(AssertionError):
                self.guest.contract.check("GET", seat.path, None, answer)
