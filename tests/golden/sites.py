"""What holds of the web page's files, whether a server or a hosting player's game sends them."""

from __future__ import annotations

import contextlib
import gzip
import http.client
import random
import socket
from typing import NamedTuple

from rooms import RoomTest
from wires import LOOPBACK, PATIENCE, upgrade

INDEX = "<!doctype html><title>Arkanum</title>"
MODULE = "assets/arkanum-5F2KQ7ZD.wasm"
INVITE = "/k3f9-7hq2-m4xw-9c1d"


class Fetched(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes


class SiteChecks(RoomTest):
    """A subclass starts its program after `build_site`, and sets these."""

    port = 0
    behind = ""

    def build_site(self) -> None:
        self.file("site/index.html", INDEX)
        self.file("site/sw.js", "// worker")
        self.file("site/host.json", '{"host":"static"}')
        self.file(f"site/{MODULE}", "module " * 1000)
        self.file(f"site/{MODULE}.br", "as brotli")
        self.file("site/.hidden", "private")
        (self.folder / "site/leak.txt").symlink_to(self.file("outside.txt", "private"))

    def fetch(self, path: str, method: str = "GET", **headers: str) -> Fetched:
        with contextlib.closing(http.client.HTTPConnection(LOOPBACK, self.port, PATIENCE)) as browser:
            browser.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
            response = browser.getresponse()
            return Fetched(response.status, response.headers, response.read())

    def check_pages(self) -> None:
        for path in ("/", "/?from=chat", "/index.html", INVITE):
            page = self.fetch(path)
            self.assertEqual((page.status, page.body.decode()), (200, INDEX))
            self.assertEqual(page.headers["Content-Type"], "text/html; charset=utf-8")
            self.assertEqual(page.headers.get_all("Cache-Control"), ["no-cache"])
            self.assertEqual(page.headers["Content-Security-Policy"], "frame-ancestors 'self'")
        self.assertEqual(self.fetch(INVITE + "/").headers["Location"], ".." + INVITE)
        self.assertEqual(self.fetch("/host.json").body.decode(), f'{{"host":"{self.behind}"}}\n')
        self.assertEqual(self.fetch("/sw.js").headers["Cache-Control"], "no-cache")

    def check_codings(self) -> None:
        plain = self.fetch(f"/{MODULE}", Accept_Encoding="br;q=0")
        zipped = self.fetch(f"/{MODULE}", Accept_Encoding="gzip, deflate")
        best = self.fetch(f"/{MODULE}", Accept_Encoding="gzip, BR")
        self.assertEqual([plain.body, gzip.decompress(zipped.body), best.body], [b"module " * 1000] * 2 + [b"as brotli"])
        self.assertEqual([one.headers["Content-Encoding"] for one in (plain, zipped, best)], [None, "gzip", "br"])
        self.assertEqual(len({one.headers["ETag"] for one in (plain, zipped, best)}), 3)
        self.assertEqual(best.headers["Content-Type"], "application/wasm")
        self.assertIn("immutable", best.headers["Cache-Control"])
        self.file("site/words.bin", "words " * 1000)
        self.assertEqual(self.fetch("/words.bin", Accept_Encoding="gzip").headers["Content-Encoding"], "gzip")
        head = self.fetch(f"/{MODULE}", "HEAD")
        self.assertEqual((head.body, head.headers["Content-Length"]), (b"", "7000"))

    def check_a_new_build(self) -> None:
        tag = self.fetch("/").headers["ETag"]
        self.assertEqual(self.fetch("/", If_None_Match=f"W/{tag}").status, 304)
        self.file("site/index.html", INDEX + "<p>New")
        self.assertEqual(self.fetch("/", If_None_Match=tag).body.decode(), INDEX + "<p>New")

    def check_no_way_out(self) -> None:
        outside = str(self.folder / "outside.txt")
        for path in ("/../outside.txt", "/%2e%2e/outside.txt", "/assets/../../outside.txt", "/..\\outside.txt",
                     f"/{outside}", outside, "/leak.txt", "/.hidden", "/assets/gone-5F2KQ7ZD.js"):
            with self.subTest(path):
                self.assertEqual(self.fetch(path).status, 404)

    def check_origins(self) -> None:
        for origin, status in ((f"http://{LOOPBACK}", b"101"), ("https://other.example", b"403"), ("null", b"403")):
            with socket.create_connection((LOOPBACK, self.port), PATIENCE) as page:
                page.sendall(upgrade(f"Connection: Upgrade\r\nOrigin: {origin}"))
                self.assertEqual(page.recv(100).split()[1], status)

    def check_a_large_file_holds_nothing_up(self) -> None:
        large = random.Random(1).randbytes(12 << 20)
        (self.folder / "site/large.wasm").write_bytes(large)
        with contextlib.closing(http.client.HTTPConnection(LOOPBACK, self.port, PATIENCE)) as slow:
            slow.request("GET", "/large.wasm", headers={"Accept-Encoding": "gzip"})
            assert slow.sock
            self.assertEqual(self.fetch("/host.json").status, 200)
            with self.assertRaises(BlockingIOError), slow.sock.dup() as peeking:
                peeking.setblocking(False)
                peeking.recv(1, socket.MSG_PEEK)
            response = slow.getresponse()
            self.assertEqual(self.fetch("/").status, 200)
            self.assertEqual(gzip.decompress(response.read()), large)

    def check_site(self) -> None:
        for check in (self.check_pages, self.check_codings, self.check_no_way_out, self.check_origins,
                      self.check_a_large_file_holds_nothing_up, self.check_a_new_build):
            with self.subTest(check.__name__):
                check()
