"""Packs in zip files, as people make them and as nobody should."""

from __future__ import annotations

import random
import warnings
import zipfile
from collections.abc import Iterable
from pathlib import Path

from program import ROOT, ProgramTest

YARD = ROOT / "golden/packs/yard"
FILES = [(path.relative_to(YARD).as_posix(), path.read_bytes()) for path in sorted(YARD.rglob("*")) if path.is_file()]
Entries = Iterable[tuple["str | zipfile.ZipInfo", bytes]]


def below(top: str) -> list[tuple[str, bytes]]:
    return [(top + name, data) for name, data in FILES]


class ZippedPacks(ProgramTest):
    def zip(self, entries: Entries, name: str = "yard.zip", method: int = zipfile.ZIP_DEFLATED) -> Path:
        with zipfile.ZipFile(self.folder / name, "w", method) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for entry, data in entries:
                archive.writestr(entry, data)
        return self.folder / name

    def test_every_usual_shape_plays_as_the_folder_does(self) -> None:
        expected = self.text(["wait"], "--pack", YARD, "--new")
        clutter = [("yard/", b""), ("__MACOSX/yard/._pack.toml", b"\0\5"), ("yard/.DS_Store", b"\0"), ("README", b"")]
        for archive in (
            self.zip(FILES, "flat.zip", zipfile.ZIP_STORED),
            self.zip(below("./"), "dotted.zip"),
            self.zip(clutter + below("yard/"), "Mac.ZIP"),
            self.zip([(name.replace("/", "\\"), data) for name, data in below("My Yard/")], "windows.zip"),
            self.zip(reversed(below("repository-main/yard/")), "nested.zip"),
        ):
            with self.subTest(archive.name):
                self.assertEqual(self.text(["wait"], "--pack", archive, "--new"), expected)
        self.assertEqual(self.text([], "check", self.zip(below("tutorial/"))), self.text([], "check", YARD))

    def test_a_mistake_is_named_by_its_place_in_the_zip(self) -> None:
        self.zip([*below("yard/"), ("yard/more/bad.toml", b"\n[monster")])
        self.assertIn("yard.zip/more/bad.toml:2:", self.refusal("check", "yard.zip", status=1))

    def test_what_is_no_sound_pack_is_refused(self) -> None:
        link = zipfile.ZipInfo("secret.toml")
        link.external_attr = 0o120777 << 16
        cases: list[tuple[Entries, str]] = [
            *(([*FILES, (name, b"")], "leads out") for name in ("../a.toml", "b\\..\\..\\a", "/etc/a", "C:\\a.toml")),
            ([*FILES, (link, b"/etc/passwd")], "symbolic link"),
            ([*FILES, FILES[0]], "twice"),
            (below("a/") + below("b/"), "several packs"),
            ([("notes.txt", b"")], "holds no pack.toml"),
            ([*FILES, *((f"{n}.txt", b"") for n in range(5000))], "more than 4096 files"),
            ([*FILES, ("a/" * 20 + "b.toml", b"")], "deep"),
            ([*FILES, ("large.toml", bytes(2 << 20))], "larger than"),
            ([*FILES, ("bomb.png", bytes(65 << 20))], "expands to more than"),
        ]
        for entries, cause in cases:
            with self.subTest(cause):
                self.assertIn(cause, self.refusal("--pack", self.zip(entries), status=1))
        self.assertIn("not a zip file", self.refusal("--pack", self.file("page.zip", "<html>"), status=1))
        self.assertIn("not deflated", self.refusal("--pack", self.zip(FILES, method=zipfile.ZIP_LZMA), status=1))

    def test_damage_is_refused_or_harmless(self) -> None:
        archive = self.zip(FILES)
        whole = archive.read_bytes()
        dice = random.Random(2026)
        for _ in range(12):
            archive.write_bytes(whole[: dice.randrange(len(whole))])
            self.refusal("--pack", archive, status=1)
        stored = self.zip(FILES, method=zipfile.ZIP_STORED).read_bytes()
        archive.write_bytes(stored.replace(b'id = "yard"', b'id = "ward"'))
        self.assertIn("damaged", self.refusal("--pack", archive, status=1))

    def test_an_imported_pack_stays_until_it_is_removed(self) -> None:
        saves = ("--save-dir", "saves")
        self.assertIn("bad.toml:1:", self.refusal("import", self.zip([*FILES, ("bad.toml", b"=")]), *saves, status=1))
        self.assertFalse((self.folder / "saves").exists())

        frames = self.frames(["pack yard", f"import {self.zip(FILES)}", "pack yard", "start"], *saves)
        self.assertEqual([frame["ok"] for frame in frames[1:]], [False, True, True, True])
        (self.folder / "yard.zip").unlink()
        self.assertEqual(self.last(["pack yard", "start"], *saves)["hash"], frames[-1]["hash"])

        self.assertFalse(self.last(["import", "uninstall yard", "yes", "back", "pack yard"], *saves)["ok"])
        self.assertEqual(list((self.folder / "saves/imported-packs").iterdir()), [])
        self.assertEqual(self.frames([], "--continue", *saves)[0]["hash"], frames[-1]["hash"])

    def test_a_newer_version_takes_the_place_of_the_loaded_one(self) -> None:
        old = self.zip(FILES, "old.zip")
        new = self.zip([*FILES, ("more.toml", b"[extend.class.fighter]\nhealth = 777")], "new.zip")
        lines = [f"import {old}", "pack yard", "back", f"import {new}", "pack yard", "start"]
        self.assertEqual(self.last(lines)["hash"], self.last([], "--pack", new, "--new")["hash"])
        self.assertNotEqual(self.last(lines)["hash"], self.last([], "--pack", old, "--new")["hash"])
