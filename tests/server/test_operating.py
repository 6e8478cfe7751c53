"""The server as its operator meets it: options, names, proxies, the log and the metrics."""

from __future__ import annotations

import re
import subprocess

from program import ROOT, Argument
from servers import UNLIMITED, ServerTest, head, server_binary, wait_until
from wires import KEY, LOOPBACK, PATIENCE

UPGRADE = ("Connection: Upgrade", "Upgrade: websocket", f"Sec-WebSocket-Key: {KEY}", "Sec-WebSocket-Version: 13")


def guide() -> str:
    return (ROOT / "docs/operators/server.md").read_text(encoding="utf-8")


class Operating(ServerTest):
    def run_server(self, *options: Argument, status: int) -> str:
        command = [server_binary(), *options]
        result = subprocess.run(command, capture_output=True, text=True, env=self.environment, timeout=PATIENCE, check=False)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stderr if status else result.stdout

    def refused_start(self, *options: Argument, status: int = 1) -> str:
        return self.run_server("--listen", f"{LOOPBACK}:0", *options, status=status)

    def test_bad_options_are_refused_with_their_name(self) -> None:
        for option, value in {"--rate": "-1", "--url": "example", "--proxy": "nginx", "--origin": "*", "--disk": "0"}.items():
            self.assertIn(option, self.refused_start(option, value, status=2))
        self.assertIn("--listen", self.run_server("--listen", "a b", status=2))
        self.assertIn("nowhere", self.refused_start("--pack", self.folder / "nowhere"))
        self.assertIn("arkanum.db", self.run_server("--data", self.folder / "nowhere", "--backup", self.folder / "b", status=1))

    def test_two_servers_share_neither_a_folder_nor_a_port(self) -> None:
        server = self.serve()
        self.assertIn("another server", self.refused_start("--data", server.data))
        self.assertIn("cannot listen", self.run_server("--listen", f"{LOOPBACK}:{server.port}", status=1))
        self.yard()

    def test_a_newer_or_foreign_database_is_left_alone(self) -> None:
        server = self.serve()
        server.stop()
        for change, cause in {"user_version = 999": "version 999", "application_id = 7": "not a database of this"}.items():
            server.sql(f"PRAGMA {change}")
            before = server.database.read_bytes()
            self.assertIn(cause, self.refused_start("--data", server.data))
            self.assertEqual(server.database.read_bytes(), before)
        server.database.write_text("My diary. " * 100, encoding="utf-8")
        self.assertIn("not a database", self.refused_start("--data", server.data))

    def test_a_game_goes_on_when_its_pack_is_no_longer_offered(self) -> None:
        server = self.serve()
        seat = self.yard()
        shown = seat.do("wait")["hash"]
        server.options = ()
        server.kill_and_start()
        self.api.ask("POST", "/api/games", {"campaign": "yard"}).expect(422)
        self.assertEqual(seat.do("look")["hash"], shown)
        self.assertEqual(seat.do("travel stairs", "descend")["outcome"], "won")

    def test_it_answers_only_to_its_names(self) -> None:
        self.serve("--url", "https://game.test/arkanum")
        hosts = {"localhost:1": 200, "[::1]": 200, "GAME.test": 200, "other.test": 421, "game.test.other.test": 421, "a b": 400}
        for host, status in hosts.items():
            self.guest.sending(Host=host).ask("GET", "/healthz").expect(status)
            upgrade = head("GET /room", *UPGRADE).replace(LOOPBACK.encode(), host.encode())
            self.wire(upgrade).answer().expect(101 if status == 200 else status)
        self.wire(b"GET /healthz HTTP/1.1\r\n\r\n").answer().expect(400)
        answer = self.api.sending(Host="localhost").ask("POST", "/api/games").expect(201)
        self.assertRegex(answer.json["invite"], r"^https://game\.test/arkanum/\w{8}(-\w{4}){3}$")
        self.assertEqual(answer.headers["Location"], f"/arkanum/api/games/{answer.json['id']}")

    def test_only_its_own_and_named_sites_may_call_it(self) -> None:
        named = "https://club.test"
        self.serve("--url", "https://game.test/arkanum", "--origin", f"{named}/")
        for origin in (named, f"http://{LOOPBACK}", "https://game.test"):
            answer = self.api.sending(Origin=origin, Host=LOOPBACK).ask("GET", "/api/games").expect(200)
            self.assertEqual(answer.headers["Access-Control-Allow-Origin"], named if origin == named else None)
            self.wire(head("GET /room", *UPGRADE, f"Origin: {origin}")).answer().expect(101)
        for origin in ("https://other.test", "null", "http://club.test", f"{named}.other.test", f"http://{LOOPBACK}:1"):
            for method, path in (("POST", "/api/keys"), ("POST", "/api/runs"), ("OPTIONS", "/api/games")):
                answer = self.api.sending(Origin=origin).ask(method, path).expect(403)
                self.assertNotIn("Access-Control-Allow-Origin", answer.headers)
            self.wire(head("GET /room", *UPGRADE, f"Origin: {origin}")).answer().expect(403)
        page = self.guest.sending(Origin=named)
        preflight = page.ask("OPTIONS", "/api/games/x/commands").expect(204)
        self.assertIn("Arkanum-Seat", preflight.headers["Access-Control-Allow-Headers"])
        for path in ("/api/games", "/api/runs"):
            self.assertEqual(page.ask("POST", path).expect(401).headers["Access-Control-Allow-Origin"], named)

    def test_a_forwarded_address_counts_only_from_a_named_proxy(self) -> None:
        server = self.serve("--proxy", "127.0.0.2")
        cases = [
            ("127.0.0.3", "192.0.2.1", "127.0.0.3"),
            ("127.0.0.2", "192.0.2.1", "192.0.2.1"),
            ("127.0.0.2", "192.0.2.9, 192.0.2.2", "192.0.2.2"),
            ("127.0.0.2", "2001:db8:0:1::5", "2001:db8:0:1::/64"),
            ("127.0.0.2", "x event=forged", "127.0.0.2"),
        ]
        for source, claim, _ in cases:
            server.client(source).sending(X_Forwarded_For=claim).with_key()
        server.stop()
        self.assertEqual([event["client"] for event in server.events("key_issued")][1:], [case[2] for case in cases])

    def test_the_log_has_a_line_for_each_event(self) -> None:
        server = self.serve(*UNLIMITED, "--idle", "1")
        ada, _ = self.party()
        wait_until(lambda: server.events("game_put_away"))
        ada.frame()
        self.api.ask("DELETE", ada.path)
        self.guest.ask("GET", ada.path)
        server.stop()
        for line in server.log:
            self.assertRegex(line, r'^time=[-\d]{10}T[:\d]{8}Z event=\w+( \w+=("([^"\\]|\\.)*"|[^ "=]+))*\n$')
        for name in ("game_created", "seat_taken", "game_put_away", "game_loaded", "game_deleted"):
            self.assertEqual({event["game"] for event in server.events(name)}, {ada.game})
        (refused,) = server.events("refused")
        self.assertEqual((refused["status"], refused["route"]), ("401", '"GET /api/games/{id}"'))

    def test_the_metrics_count_what_happens(self) -> None:
        self.serve()
        self.assertEqual(self.guest.ask("GET", "/healthz").expect(200).text, "ok\n")
        self.yard().do("wait", "look", "3 wait")
        self.guest.ask("GET", "/api/games")
        wanted = {"commands_total": 4, "games_created_total": 1, "games_in_memory": 1, "failed_commits_total": 0}
        wanted['requests_total{route="POST /api/games/{id}/commands",status="200"}'] = 3
        wanted['requests_total{route="GET /api/games",status="401"}'] = 1
        self.assertEqual({name: self.metric(name) for name in wanted}, wanted)
        text = self.guest.ask("GET", "/metrics").text
        for line in text.splitlines():
            self.assertRegex(line, r'^(# (HELP|TYPE) \w+ .+|\w+(\{\w+="[^"]*"(,\w+="[^"]*")*\})? [-+.e\d]+)$')
        buckets = [int(count) for count in re.findall(r"_seconds_(?:bucket\S+|count) (\d+)", text)]
        self.assertEqual((sorted(buckets), buckets[-2]), (buckets, buckets[-1]))
        self.assertEqual([name for name in re.findall(r"# TYPE (\w+)", text) if f"`{name}`" not in guide()], [])

    def test_the_guide_has_every_option_and_event(self) -> None:
        options = set(re.findall(r"--[a-z-]+", self.run_server("--help", status=0))) - {"--help"}
        self.assertEqual(options, set(re.findall(r"^\| `(--[a-z-]+)(?: [A-Z:]+)?` \|", guide(), re.M)))
        sources = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "src/server").rglob("*.cpp"))
        events = set(re.findall(r'log_event\(\s*"(\w+)"', sources))
        self.assertIn("started", events)
        self.assertEqual([name for name in events if f"`{name}`" not in guide()], [])
