"""A hosting player's game gives browsers the web page."""

from __future__ import annotations

from sites import INVITE, SiteChecks
from wires import port_of


class RoomSite(SiteChecks):
    behind = "room"

    def test_the_site_is_served(self) -> None:
        self.build_site()
        room = self.host()
        self.port = port_of(room.link())
        self.check_site()
        self.assertNotIn("only in terminals", " ".join(room.do("invite")["messages"]))

    def test_without_it_the_host_and_the_browser_are_told(self) -> None:
        room = self.host()
        self.port = port_of(room.link())
        self.assertIn("only in terminals", " ".join(room.do("invite")["messages"]))
        self.assertIn(b"arkanum join", self.fetch(INVITE).body)
