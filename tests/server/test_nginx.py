"""The recipe in packaging/nginx.conf, run by a real nginx with TLS. $ARKANUM_NGINX may name the program."""

from __future__ import annotations

import contextlib
import http.client
import os
import shutil
import socket
import ssl
import subprocess
from dataclasses import replace

from program import ROOT, binary
from runs import wait_for_death
from servers import UNLIMITED, ServerTest, wait_until
from wires import LOOPBACK, PATIENCE

AROUND = """
daemon off;
master_process off;
pid nginx.pid;
events {{ worker_connections 1000; }}
http {{
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path other; scgi_temp_path other; uwsgi_temp_path other;
    access_log off;
    {recipe}
}}
"""


def nginx_binary() -> str:
    # The last is where ./run unpacks it.
    folders = [os.environ["PATH"], "/usr/sbin", str(ROOT / "build/nginx/usr/sbin")]
    found = os.environ.get("ARKANUM_NGINX") or shutil.which("nginx", path=os.pathsep.join(folders))
    assert found, "install nginx, or name it in ARKANUM_NGINX"
    return found


class Nginx(ServerTest):
    def setUp(self) -> None:
        super().setUp()
        with socket.create_server((LOOPBACK, 0)) as free:
            self.port: int = free.getsockname()[1]
            self.serve(*UNLIMITED, "--url", f"https://localhost:{self.port}", "--proxy", LOOPBACK)
        certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem"
        name = "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
        subprocess.run(["openssl", *certificate.split(), *name.split()], cwd=self.folder, capture_output=True, check=True)
        self.start_nginx()
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        self.guest = replace(self.guest, connect=self.connect)
        self.api = self.guest.with_key()

    def start_nginx(self) -> None:
        recipe = (ROOT / "packaging/nginx.conf").read_text(encoding="utf-8")
        changes = {
            "listen 443": f"listen {LOOPBACK}:{self.port}",
            "listen [::]:443 ssl;": "",
            "127.0.0.1:8080": f"{LOOPBACK}:{self.server.port}",
            "arkanum.example.org": "localhost",
            "/etc/ssl/arkanum": str(self.folder),
            "/var/log/nginx": str(self.folder),
            "limit_conn arkanum 256": "limit_conn arkanum 8",
        }
        for written, here in changes.items():
            self.assertIn(written, recipe)
            recipe = recipe.replace(written, here)
        whole = self.file("nginx.conf", AROUND.format(recipe=recipe))
        self.nginx = subprocess.Popen([nginx_binary(), "-p", self.folder, "-c", whole])
        self.addCleanup(self.stop_nginx)
        wait_until(lambda: self.nginx.poll() is not None or (self.folder / "nginx.pid").exists())
        self.assertIsNone(self.nginx.poll())

    def stop_nginx(self) -> None:
        self.nginx.terminate()
        self.nginx.wait(PATIENCE)

    def connect(self) -> http.client.HTTPConnection:
        connection = http.client.HTTPConnection("localhost", self.port)
        plain = socket.create_connection((LOOPBACK, self.port), PATIENCE, ("127.0.0.2", 0))
        connection.sock = self.tls.wrap_socket(plain, server_hostname="localhost")
        return connection

    def test_a_terminal_joins_and_watches_over_wss(self) -> None:
        ada = self.yard(seats=2, name="Ada")
        self.assertTrue(ada.invite.startswith(f"https://localhost:{self.port}/"))
        self.assertIn("certificate", self.refusal("join", ada.invite, "--json", status=1))
        self.environment["SSL_CERT_FILE"] = str(self.folder / "fullchain.pem")
        bo = self.launch(binary(), "Bo", "join", ada.invite)
        wyn = self.launch(binary(), "Wyn", "watch", ada.watch.replace("https:", "wss:"))
        self.assertEqual([member.link("watch") for member in (bo, wyn)], [ada.watch] * 2)
        ada.do("absent wait", "start", "wait")
        bo.do("sync", "chat safely", "south")
        ada.hears("Bo: safely")
        self.assertEqual(self.assert_agree(bo, wyn)["hash"], ada.do("sync")["hash"])

    def test_polls_held_commands_and_long_bodies_pass(self) -> None:
        ada, bo = self.party_in_danger()
        turn = ada.frame()["turn"]
        held = bo.begin("wait")
        poll = ada.poll()
        self.let_requests_arrive()
        ada.do("wait")
        self.assertEqual((held.frame()["turn"], poll.frame()["ok"]), (turn + 1, True))
        self.api.ask("POST", "/api/runs", wait_for_death(self.api.create()).encode().ljust(2 << 20, b"#")).expect(201)
        self.api.ask("POST", "/api/runs", b"#" * ((2 << 20) + 1)).expect(413)

    def test_an_address_has_only_so_many_connections(self) -> None:
        seat = self.yard()
        polls = [seat.poll() for _ in range(8)]
        wait_until(lambda: self.guest.ask("GET", "/healthz").status == 429)
        self.server.stop()
        self.assertLessEqual({poll.answer().status for poll in polls}, {429, 503})

    def test_what_is_private_stays_so(self) -> None:
        self.guest.sending(X_Forwarded_For="192.0.2.1").with_key()
        for path in ("/metrics", "/metrics?x", "/api/../metrics", "//metrics", "/%6detrics"):
            with contextlib.closing(self.connect()) as connection:
                connection.request("GET", path)
                self.assertEqual(connection.getresponse().status, 404, path)
        seat = self.yard()
        code = seat.invite.rpartition("/")[2]
        browser = self.guest.sending(Referer=seat.invite)
        browser.ask("GET", f"/{code}").expect(200)
        self.server.stop()
        browser.ask("GET", f"/{code}").expect(503)
        seat.begin("wait").answer().expect(503)
        self.stop_nginx()
        logs = "".join(path.read_text(encoding="utf-8") for path in self.folder.glob("*.log"))
        self.assertIn("127.0.0.2 POST /api/games 201", logs)
        self.assertEqual([secret for secret in (code[-14:], seat.token, self.api.key) if secret in logs], [])
        self.assertEqual([event["client"] for event in self.server.events("key_issued")][1:], ["127.0.0.2"] * 2)
