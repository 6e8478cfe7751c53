"""The game's screens against the real server, which `arkanum serve` starts."""

from __future__ import annotations

import json
import subprocess
import urllib.request
from typing import Any

from online import OnlineTest, labels, said
from program import binary
from rooms import seats
from wires import LOOPBACK, PATIENCE


class WithServer(OnlineTest):
    def setUp(self) -> None:
        super().setUp()
        options = ["--listen", f"{LOOPBACK}:0", "--data", str(self.folder / "server"), "--rate", "0"]
        server = subprocess.Popen([binary(), "serve", *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.addCleanup(server.__exit__, None, None, None)
        self.addCleanup(server.kill)
        assert server.stdout
        self.url = server.stdout.readline().split()[-1]

    def post(self, path: str, body: Any, key: str = "") -> Any:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {key}"}
        request = urllib.request.Request(self.url + path, json.dumps(body).encode(), headers)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return json.load(response)

    def test_a_run_is_sent_in_listed_and_watched_to_its_end(self) -> None:
        player = self.player("--server", self.url)
        end = self.play_fair_run(player, "Zoë")
        self.assertIn(f"Board of rank 0: place 1, with {end['score']} point", said(player.do("send", "yes")))
        player.do("hall", "morgue 1", "send")
        self.assertEqual(said(player.ask("yes")), "The server has this run already.")

        *_, board, _, last = self.frames(["online", "rank 0", "watch 1", "end"], "--server", self.url)
        self.assertEqual(labels(board)[0].split(), ["#1", str(end["score"]), "Zoë,", "fighter"])
        self.assertEqual((last["screens"][-1], last["hash"]), ("replay", end["hash"]))

    def test_a_daily_run_is_on_the_days_board(self) -> None:
        player = self.player("--server", self.url)
        player.do("daily", "name Ada", "start")
        for _ in range(10_000):
            if player.ask("wait!")["screens"][-1] == "end":
                break
        day = said(player.do("send", "yes")).removeprefix("Daily run of ").split(":")[0]
        self.assertIn("Ada", labels(player.do("title", "online", f"daily {day}"))[0])

    def test_a_room_is_joined_and_watched_from_the_lists(self) -> None:
        self.post("/api/games", {"seats": 2, "open": True, "watchable": True, "empty": True}, self.post("/api/keys", {})["key"])
        first, second, watcher = (self.player("--server", self.url, "--save-dir", self.folder / name) for name in "abc")
        self.assertEqual(labels(first.do("together", "name Ada", "class mage", "online", "rooms"))[0], "Nobody yet")
        first.do("join 1")
        first.sees(lambda frame: "room" in frame)
        self.assertEqual(labels(second.do("together", "name Bo", "online", "rooms"))[0], "Ada")
        second.do("1")
        second.sees(lambda frame: "room" in frame)
        started = first.do("sync", "start")
        self.assertEqual((seats(started, "name"), seats(started, "class")[0]), (["Ada", "Bo"], "mage"))

        self.assertEqual(labels(watcher.do("online", "rooms")), ["Refresh"])
        self.assertEqual(labels(watcher.do("back", "live"))[0], "Ada and Bo")
        watcher.do("watch 1")
        self.assertNotIn("seat", watcher.sees(lambda frame: "hash" in frame)["room"])
        second.do("sync", "wait")
        self.assert_agree(first, second, watcher)
