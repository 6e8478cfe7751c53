"""Frames against docs/frame.schema.json and docs/programs/frames.md, and the lines that are there for programs."""

from __future__ import annotations

import importlib
import json
import re
from collections.abc import Iterable
from typing import Any

import frame_schema
from frame_schema import DEFINITIONS, SCHEMA
from program import LANGUAGES, ROOT, Frame, ProgramTest, goblin
from rooms import YARD, RoomTest

Validator = importlib.import_module("jsonschema").Draft202012Validator

MENUS = (
    *("inventory", "item a", "character", "overview", "journal", "bestiary", "discoveries", "history", "menu", "help"),
    *("settings", "slots", "examine", "travel", "cast", "skill", "use", "equip", "remove", "throw", "drop", "last battle"),
)


def outline(value: Any) -> str:
    """Values with the same outline are equally valid, since the schema bounds no number."""
    return re.sub(r"\d+", "0", json.dumps(value))


class Checker:
    """Validates each part of a frame, but for those whose outline it has met. A whole game would take minutes."""

    def __init__(self) -> None:
        self.met: set[tuple[str, str]] = set()
        self.whole = Validator(SCHEMA)

    def is_new(self, where: str, value: Any) -> bool:
        before = len(self.met)
        self.met.add((where, outline(value)))
        return len(self.met) > before

    def check(self, frames: Iterable[Frame]) -> None:
        for frame in frames:
            if self.is_new("", list(frame)):
                self.whole.validate(frame)
            for name, value in frame.items():
                schema = SCHEMA["properties"][name]
                if schema.get("items") == {"type": "string"}:
                    assert isinstance(value, list) and all(isinstance(one, str) for one in value), name
                    continue
                for part in self.parts_of(name, value):
                    if self.is_new(name, part):
                        self.whole.evolve(schema=schema).validate(part)

    @staticmethod
    def parts_of(name: str, value: Any) -> list[Any]:
        if name == "legend":
            return [{sign: ground} for sign, ground in value.items()]
        return [[one] for one in value] if isinstance(value, list) else [value]


class Reference(ProgramTest):
    def test_the_guide_is_made_from_the_schema(self) -> None:
        written = frame_schema.GUIDE.read_text(encoding="utf-8")
        self.assertTrue(written == frame_schema.guide(), "run tests/golden/frame_schema.py")

    def test_the_schema_is_strict_and_describes_everything(self) -> None:
        Validator.check_schema(SCHEMA)
        for name, schema in {"frame": SCHEMA, **DEFINITIONS}.items():
            with self.subTest(name):
                self.assertTrue(schema["description"])
                self.assertEqual(list(schema.get("x-enumDescriptions", [])), schema.get("enum", []))
                if "properties" in schema:
                    self.assertIs(schema["additionalProperties"], False)
                    bare = [key for key, field in schema["properties"].items() if not field.get("description")]
                    self.assertEqual(bare, ["type"] if name.startswith("event_") else [])

    def test_the_schema_has_every_field_that_the_sources_write(self) -> None:
        sources = [*(ROOT / "src/observe").glob("*.?pp"), ROOT / "src/ui/json_frame.cpp"]
        text = "".join(path.read_text(encoding="utf-8") for path in sources)
        written = set(re.findall(r'\b(?:key|named|names|member)\(\s*"(\w+)"', text))
        self.assertGreater(len(written), 150)
        described = {key for schema in [SCHEMA, *DEFINITIONS.values()] for key in schema.get("properties", [])}
        self.assertEqual(written - described, set())

    def test_the_schema_has_every_screen(self) -> None:
        text = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "src/ui").rglob("*.?pp"))
        named = set(re.findall(r'name\(\) const override \{ return "(\w+)"', text))
        named = named.union(*re.findall(r'name\(\) const override \{ return [\w.]+ \? "(\w+)" : "(\w+)"', text))
        named |= set(re.findall(r'Screen(?:<\w+>)?>\(\s*session,\s*"(\w+)"', text))
        named |= set(re.findall(r'\{"(\w+)", \'\w\', \[\]\(Letter', text))
        named |= set(re.findall(r'session,\s*"(flags|variables|problems)"', text))
        self.assertEqual(named, set(DEFINITIONS["screen"]["enum"]))

    def test_a_frame_with_a_stray_field_or_value_is_caught(self) -> None:
        frame = self.last([], "--new")
        strays: list[Frame] = [
            {"hero": {**frame["hero"], "luck": 1}},
            {"screens": ["attic"]},
            {"events": [{"type": "sneezed"}]},
        ]
        for stray in strays:
            checker = Checker()
            checker.check([frame])
            with self.assertRaisesRegex(Exception, "luck|attic|sneezed"):
                checker.check([{**frame, **stray}])


class WholeGames(ProgramTest):
    def played(self, seed: int, *options: str) -> list[str]:
        self.text([], "--simulate", "1", "--seed", str(seed), "--keep", "runs", *options)
        return (self.folder / "runs" / f"{seed}.txt").read_text(encoding="utf-8").splitlines()

    def test_every_frame_of_bots_games_is_valid(self) -> None:
        checker = Checker()
        types = set()
        for seed, options in enumerate([(), ("--bot", "brawler"), ("--party", "2", "--rank", "10")]):
            frames = self.frames([*self.played(seed, *options), "story", "back", "last turns", "quit"])
            checker.check(frames)
            types |= {event["type"] for frame in frames for event in frame["events"]}
            self.assertIsNotNone(frames[-3]["outcome"])
        self.assertGreaterEqual(len(types), 20)

    def test_every_frame_of_the_adventures_is_valid(self) -> None:
        for pack in ("saltlight", "tutorial"):
            lines = (ROOT / "golden" / f"win_{pack}.txt").read_text(encoding="utf-8").splitlines()
            frames = self.frames(lines, "--pack", ROOT / "data/packs" / pack)
            Checker().check(frames)
            self.assertEqual(frames[-1]["outcome"], "won")
            self.assertEqual(any("dialogue" in frame for frame in frames), pack == "saltlight")

    def test_every_menu_is_valid_and_restart_leaves_it(self) -> None:
        fresh = self.last([], "--new", "--seed", "9", "--class", "mage")["hash"]
        lines = [*self.played(1, "--bot", "brawler", "--class", "mage")[:150], "save 1"]
        for menu in (*MENUS, "cast bolt fire"):
            lines += ["load 1", menu, "restart 9"]
        frames = self.frames(lines)[-3 * (len(MENUS) + 1) :]
        Checker().check(frames)
        self.assertGreaterEqual(len({frame["screens"][-1] for frame in frames[1::3]}), len(MENUS) - 2)
        for frame in frames[2::3]:
            self.assertEqual((frame["ok"], frame["screens"], frame["hash"]), (True, ["map"], fresh))

    def test_the_menus_before_a_run_are_valid_and_restart_leaves_them(self) -> None:
        fresh = self.last([], "--new", "--seed", "9")["hash"]
        for menu in ("new", "new; rank", "together", "adventures", "slots", "hall", "records", "settings; keys", "help"):
            frames = self.frames([menu, "restart 9"])
            Checker().check(frames)
            self.assertEqual((frames[-1]["screens"], frames[-1]["hash"]), (["map"], fresh), menu)


class Numbers(ProgramTest):
    def test_a_client_lights_the_oil_with_the_code_of_the_guide(self) -> None:
        client: dict[str, Any] = {}
        exec(re.findall(r"^```python\n(.*?)^```$", frame_schema.guide(), re.M | re.S)[0], client)
        for kit in ('items = ["firepot"]', 'items = ["flame_wand"]', 'forms = ["bolt"]\nelements = ["fire"]'):
            level = self.scenario("........", "@...oo..", "........", rest=f'legend.o = {{ terrain = "oil" }}\n[hero]\n{kit}')
            before = self.last([], *level)
            line = client["line_that_lights"](before, "oil")
            self.assertNotIn(line, before["legal"])
            after = self.last([line], *level)
            reactions = [(event["was"], event.get("now")) for event in after["events"] if event["type"] == "reacted"]
            self.assertIn(({"terrain": "oil"}, "blaze"), reactions, kit)
            self.assertNotEqual(after["legend"][after["terrain"][2][5]]["kind"], "oil")

    def test_the_numbers_are_those_on_the_screen(self) -> None:
        level = self.scenario("@g..>", rest="[hero]\neffects = { bleed = 6 }\n" + goblin("chase"))
        frame, screen = self.last(["wait"], *level), self.text(["wait"], *level).split("> wait")[1]
        (foe,) = frame["actors"]
        for who, odds in (("you", foe["odds"]["mine"]), ("g", foe["odds"]["theirs"])):
            self.assertIn(f"{who} {odds['percent']}% {odds['least']}-{odds['most']}", screen.lower())
        self.assertEqual(frame["hero"]["statuses"], [{"kind": "bleed", "turns": 5, "harmful": True}])
        self.assertEqual(frame["battle"]["order"], [frame["hero"]["id"], foe["id"]] * 4)

    def test_costs_and_cooldowns_are_what_is_then_paid(self) -> None:
        level = self.scenario("@g...>", rest='[hero]\nforms = ["bolt"]\nelements = ["fire"]\n' + goblin("chase"))
        start, shoved, cast = self.frames(["skill shove 2 1", "cast bolt fire 6 1!"], *level)
        self.assertEqual(shoved["hero"]["skills"][0]["ready_in"], start["hero"]["skills"][0]["cooldown"] - 1)
        self.assertNotIn("skill shove", [aim["line"] for aim in shoved["aims"]])
        (spell,) = (one for one in start["hero"]["spells"] if (one["form"], one["element"]) == ("bolt", "fire"))
        self.assertEqual(cast["hero"]["mana"], shoved["hero"]["mana"] - spell["mana"])

    def test_a_threat_names_the_actor_whose_intent_it_is(self) -> None:
        level = self.scenario("@t..>", rest='legend.t = { monster = "pallbearer", state = "chase" }')
        frame = next(one for one in self.frames(["wait"] * 4, *level) if one["threats"])
        (foe,) = frame["actors"]
        self.assertEqual((foe["intent"], {threat["from"] for threat in frame["threats"]}), ("strike", {foe["id"]}))

    def test_the_time_allowed_runs_down(self) -> None:
        before, after = self.frames(["wait"], "--new")
        self.assertEqual(after["turns_left"], before["turns_left"] - 1)

    def test_the_target_screen_tells_what_the_aim_covers(self) -> None:
        level = self.scenario("@....", rest='[hero]\nforms = ["bolt"]\nelements = ["fire"]')
        page = self.last(["cast bolt fire", "east 3"], *level)["page"]
        self.assertEqual(page["cursor"], {"x": 4, "y": 1})
        self.assertIn([4, 1], page["covers"])


class Restarting(ProgramTest):
    def test_it_keeps_the_hero_and_the_rank_and_is_recorded(self) -> None:
        options = ("--new", "--class", "mage", "--name", "Ada", "--rank", "2")
        frame = self.last(["wait", "restart 7; wait"], *options, "--record", "lines.txt")
        self.assertEqual(frame["hash"], self.last(["wait"], *options, "--seed", "7")["hash"])
        lines = (self.folder / "lines.txt").read_text(encoding="utf-8").splitlines()
        self.assertEqual(self.last(lines, *options)["hash"], frame["hash"])

    def test_it_takes_what_the_new_game_screen_has(self) -> None:
        self.assertEqual(self.last(["new", "class mage", "restart 7"])["hero"]["class"], "mage")
        self.assertEqual(self.last(["menu; title; new; class mage; restart 7"], "--new")["hero"]["class"], "mage")

    def test_it_plays_a_scenario_again_from_the_end_screen(self) -> None:
        level = self.scenario("@>")
        *_, end, again = self.frames(["east", "descend", "restart 7"], *level)
        self.assertEqual(end["screens"][-1], "end")
        self.assertEqual((again["screens"], again["hash"]), (["map"], self.last([], *level, "--seed", "7")["hash"]))

    def test_the_run_that_it_leaves_stays_saved(self) -> None:
        frames = self.frames(["wait", "restart 7", "menu", "title", "runs"], "--new")
        self.assertEqual(len([line for line in frames[-1]["legal"] if line != "back"]), 2)

    def test_a_bad_seed_changes_nothing(self) -> None:
        start, *frames = self.frames(["restart", "restart -1", "restart 4294967296", "restart soon"], "--new")
        self.assertEqual({(frame["ok"], frame["hash"]) for frame in frames}, {(False, start["hash"])})

    def test_get_gameid_and_get_playername_answer_like_info(self) -> None:
        for language in LANGUAGES:
            _, info, *others = self.frames(["info", "get gameid", "GET PlayerName"], "--new", "--lang", language)
            self.assertEqual(others, [info, info])
            self.assertIn(info["hero"]["name"], info["messages"][0])


class InARoom(RoomTest):
    def test_frames_are_valid_and_the_game_is_known_by_its_room(self) -> None:
        host = self.host(*YARD)
        guest, watcher = self.join(host.link()), self.watch(host.link("watch"))
        room = host.answer(0)["room"]["id"]
        self.assertIn(f"/{room}-", host.link())
        self.assertEqual(guest.do("get gameid")["messages"][-1], f"Bo: room {room}.")
        self.assertFalse(guest.ask("restart 7")["ok"])
        watcher.answer(0)
        host.do("absent wait", "start", "wait", "mark", "party", "back", "manage", "back", "pause")
        self.assertEqual(host.last["aims"], [])
        host.do("resume")
        for member, name in ((host, "Ada"), (guest, "Bo"), (watcher, "Wyn")):
            before = member.do("sync")
            self.assertEqual(member.do("get playername")["messages"][-1], f"{name}: seed {before['seed']}, room {room}.")
            refused = member.ask("restart 7")
            self.assertEqual((refused["ok"], refused["hash"]), (False, before["hash"]))
            Checker().check([*member.answers, *member.pushes])
        self.assertEqual(watcher.last["aims"], [])

    def test_a_fallen_hero_is_shown_what_a_friend_sees(self) -> None:
        host, guest = self.pair(*YARD)
        host.do("travel 7 2", "descend")
        guest.do("sync", "agree")
        for _ in range(100):
            frames = {member: member.do("sync") for member in (host, guest)}
            if any(frame["hero"]["hp"] == 0 for frame in frames.values()):
                break
            next(member for member, frame in frames.items() if frame["may_act"]).do("wait!")
        fallen, standing = sorted(frames.values(), key=lambda frame: int(frame["hero"]["hp"]))
        self.assertEqual((fallen["hero"]["hp"], fallen["aims"]), (0, []))
        self.assertEqual(fallen["seen_through"], standing["hero"]["id"])
        self.assertEqual((fallen["visible"], fallen["actors"]), (standing["visible"], standing["actors"]))
        Checker().check([*host.answers, *host.pushes, *guest.answers])
