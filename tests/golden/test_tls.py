"""Rooms and requests over TLS: they work with a certificate that holds, and send nothing with one that does not."""

from __future__ import annotations

from pathlib import Path

from online import Mock, OnlineTest, TlsProxy, answer, certificate, said
from rooms import YARD, seats
from wires import LOOPBACK, port_of, relinked


class Tls(OnlineTest):
    scheme = "https"

    def setUp(self) -> None:
        super().setUp()
        self.authority, self.tls = certificate(self.folder, "right", f"IP:{LOOPBACK}")
        self.environment["SSL_CERT_FILE"] = str(self.authority)

    def test_a_guest_and_a_spectator_play_through_a_proxy_and_come_back_after_a_drop(self) -> None:
        host = self.host(*YARD)
        proxy = TlsProxy(self.tls, port_of(host.link()))
        self.addCleanup(proxy.close)
        guest = self.join(relinked(host.link(), port=proxy.port))
        self.assertEqual(guest.link(), relinked(host.link(), "https", proxy.port))
        host.do("absent wait", "start")
        self.scheme = "wss"
        watcher = self.watch(relinked(host.link("watch"), port=proxy.port))
        guest.do("sync", "wait", "chat through the tunnel")
        self.assert_agree(host, guest, watcher)

        proxy.cut()
        guest.says("back in the room")
        watcher.says("back in the room")
        guest.do("wait")
        self.assert_agree(host, guest, watcher)
        children = [path.read_text() for path in Path(f"/proc/{guest.process.pid}/task").glob("*/children")]
        self.assertEqual(len(" ".join(children).split()), 1)
        guest.end()
        host.sees(lambda frame: seats(frame, "away") == [False, True])

    def test_a_request(self) -> None:
        server = Mock(self.tls)
        self.addCleanup(server.close)
        server.answers["/api/live"] = answer({"games": []})
        self.assertEqual(self.last(["online", "live"], "--server", server.url)["screens"][-1], "live")

    def test_a_certificate_that_does_not_hold(self) -> None:
        misnamed, misnamed_tls = certificate(self.folder, "misnamed", "DNS:other.example")
        host = self.host()
        for tls, trusted, cause in (
            (self.tls, "", "self.signed"),
            (self.tls, misnamed, "self.signed"),
            (misnamed_tls, misnamed, "subject name"),
            (self.tls, self.folder / "missing.pem", "missing.pem"),
        ):
            self.environment["SSL_CERT_FILE"] = str(trusted)
            server, proxy = Mock(tls), TlsProxy(tls, port_of(host.link()))
            self.addCleanup(server.close)
            self.addCleanup(proxy.close)
            told = said(self.last(["online", "live"], "--server", server.url))
            self.assertRegex(told, f"cannot be trusted.*{cause}")
            for command in ("join", "watch"):
                told = self.refusal(command, relinked(host.link(), "https", proxy.port), status=1)
                self.assertRegex(told, f"cannot be trusted.*{cause}.*SSL_CERT_FILE")
            self.assertEqual((server.asked, proxy.passed), ([], b""))

    def test_a_port_without_tls(self) -> None:
        self.assertIn("cannot be reached", self.refusal("join", relinked(self.host().link(), "https"), status=1))
