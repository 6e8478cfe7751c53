"""The server gives browsers the web page."""

from __future__ import annotations

from servers import ServerTest
from sites import INVITE, SiteChecks


class ServerSite(SiteChecks, ServerTest):
    behind = "server"

    def test_the_site_is_served(self) -> None:
        self.build_site()
        self.file("site/healthz", "shadow")
        self.port = self.serve().port
        self.check_site()
        self.assertEqual(self.fetch("/healthz").body, b"ok\n")
        self.assertEqual(self.fetch("/api/keys", "POST", Origin=self.server.url).status, 201)
        self.assertEqual(self.fetch("/", Host="other.example").status, 421)

    def test_without_it_a_browser_is_told_how_to_join(self) -> None:
        self.port = self.serve().port
        self.assertIn(b"arkanum join", self.fetch(INVITE).body)
        self.assertEqual(self.fetch("/host.json").status, 404)
