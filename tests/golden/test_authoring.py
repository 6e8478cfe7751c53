"""What an author of packs meets: `check` on ordinary mistakes, conditions that count, `ids` and translations."""

import os
import shutil
import subprocess
from pathlib import Path

from program import PATIENCE, ROOT, ProgramTest, binary

# In some file of the pack, the first text becomes the second. With no first text, the second is added to the
# definitions; a first text that starts with `/` names the file or folder that is moved there.
Edit = tuple[str, str]

BUCKET = 'legend.b = { item = "bucket" }'
BOTTOM_ROW = "#.@...+~~t.b#"
WALLED_ROW = "#.@...#~~t.b#"
YARD_ROW = "#.@..n..v.#"
NEIGHBOUR = 'legend.n = { monster = "neighbour", state = "wander" }'
CARRIES = 'when = { carries = ["bucket"] }, effects = ['
TOAD = 'like = "goblin"'
ON_HIT = 'on = "hit"'
BROWN = 'colour = "brown"'
WAY_DOWN = 'exit = { to = "well_bottom", arrive = "rope_end" }'
WAY_UP = 'exit = { to = "well_yard", arrive = "well_rope" }'
CLASSES = '["fighter", "stalker", "mage"]'
FIGHTER = (CLASSES, '["fighter"]')
OPEN_GATE = '{ do = "open", at = "gate" }'


def bottom(row: str, *legend: str) -> list[Edit]:
    return [(BOTTOM_ROW, row), (BUCKET, "\n".join([BUCKET, *(f"legend.{entry}" for entry in legend)]))]


def yard(row: str, *legend: str) -> list[Edit]:
    return [(YARD_ROW, row), (NEIGHBOUR, "\n".join([NEIGHBOUR, *(f"legend.{entry}" for entry in legend)]))]


def spot(name: str, keys: str = "") -> Edit:
    return ("", f"[spot.{name}]\nhidden = true\n{keys}")


def lever(trigger: str = "") -> list[Edit]:
    return [spot("gate"), spot("lever", f"triggers = [{{ {trigger} effects = [{OPEN_GATE}] }}]")]


def asks(condition: str, *effects: str) -> Edit:
    return (CARRIES, f"when = {{ {condition} }}, effects = [" + "".join(f"{effect}, " for effect in effects))


def buckets(count: int) -> str:
    return f'carries = [{{ item = "bucket", count = {count} }}]'


LOCK = 'L = { terrain = "locked_door" }'
KEY = 'k = { item = "iron_key" }'
GATE = 'G = { terrain = "stone_door", spot = "gate" }'
LEVER = 'l = { terrain = "lever", spot = "lever" }'
TAKE_THREE = '{ do = "take", item = "bucket", count = 3 }'

# Each is made in the pack of `new-pack`, and must be reported once, in these words.
MISTAKES: list[tuple[list[Edit], str]] = [
    # Things that cannot be had.
    ([(BOTTOM_ROW, "#.@...+~~t..#")], 'this needs item "bucket", but no map, creature or effect'),
    ([(BOTTOM_ROW, WALLED_ROW)], 'adventure.toml:24:12: place.well_bottom: item "bucket" is walled off'),
    ([(BUCKET, 'legend.b = { item = "bucket", terrain = "statue" }')], "where the hero cannot stand"),
    ([FIGHTER, *bottom("#.@...B~~t.b#", 'B = { terrain = "bars" }')], 'item "bucket" is walled off'),
    ([FIGHTER, (BOTTOM_ROW, "#.@...:~~t.b#")], 'item "bucket" is walled off'),
    ([(BOTTOM_ROW, "#.@...:~~t.b#")], 'a hero of class "fighter" can never win it'),
    ([asks(buckets(5))], 'needs 5 of item "bucket", but the hero can get only 1'),
    ([asks("gold = 500")], "needs 500 gold, but the hero can get only"),
    ([asks('carries = ["gold"]')], "goes to the purse"),
    # Locks and levers.
    (bottom("#.@...L~~t.b#", LOCK), 'this lock needs item "iron_key", but no map'),
    (bottom("#.@...L~kt.b#", LOCK, KEY), 'this lock needs item "iron_key", but the hero cannot get it first'),
    ([*yard("#.@.kn..v.#", KEY), *bottom("#.@...L~~t.b#", LOCK), ("#.........#\n#.@.kn..v.#\n#.........#",
      "#......#..#\n#.@.kn.Lv.#\n#......#..#"), (NEIGHBOUR, f"{NEIGHBOUR}\nlegend.{LOCK}")], "uses one up"),
    ([*yard("#.@..n..v#k", KEY), ("#.........#", "#........##"), *bottom("#.@...L~~t.b#", LOCK)],
     'item "iron_key" is walled off'),
    ([*bottom("#.@...G~~t.b#", GATE), spot("gate")], 'item "bucket" is walled off'),
    ([*bottom("#.@...Gl~t.b#", GATE, LEVER), *lever()], 'spot "lever" cannot be reached'),
    ([*bottom("#.@...G~~t.b#", GATE), *yard("#.@.ln..v.#", LEVER), *lever()], "is not in the place where this happens"),
    ([*bottom("#.@.l.G~~t.b#", GATE, LEVER), *lever('on = "enter",')], 'spot "lever" is on terrain "lever"'),
    ([("", '[extend.terrain.bars]\nneeds = "iron_key"')], 'a lock also needs the terrain that it "opens_to"'),
    # Ways between places.
    ([("#.........#", "#......#..#"), (YARD_ROW, "#.@..n.#v.#")], 'spot "well_rope" is walled off'),
    ([(WAY_DOWN, "")], 'unreachable place "well_bottom"'),
    ([(WAY_UP, ""), ('{ terrain = "stairs", spot = "rope_end" }', '{ spot = "rope_end" }')], "a dead end"),
    ([(WAY_DOWN, WAY_DOWN.replace("rope_end", "well_rope"))], 'has no spot "well_rope" to arrive at'),
    ([asks("", '{ do = "travel", to = "well_yard", arrive = "rope_end" }')], 'has no spot "rope_end" to arrive at'),
    ([(WAY_DOWN, WAY_DOWN.replace(" }", ', when = { carries = ["bucket"] } }'))], "the hero cannot get it first"),
    ([(YARD_ROW, "#.@..n....#")], 'spot "well_rope" is never drawn'),
    ([spot("plate", 'triggers = [{ on = "enter" }]')], 'spot "plate" is never drawn'),
    ([("#.........#", "#...###...#"), (YARD_ROW, "#v@.#n#...#")], 'monster "neighbour" is walled off'),
    # Maps.
    ([(YARD_ROW, "#.@..n.v.#")], "adventure.toml:13:10: place.well_yard: this row is 10 cells long, and most are 11"),
    ([(YARD_ROW, "#.@..n..v..#")], "this row is 12 cells long, and most are 11"),
    ([(YARD_ROW, "#.@..n..v.")], "this row is 10 cells long"),
    ([(YARD_ROW, "#....n..v.#")], 'the map has no "@"'),
    ([(YARD_ROW, "#.@..n.xv.#")], 'unknown map character "x"'),
    ([("'''", '"""'), (YARD_ROW, '#.@"""n.v.#')], "put a map between ''' quotes"),
    # Triggers and conditions.
    ([(ON_HIT, 'on = "pickup"')], 'a trigger on "pickup" never fires: this monster has only'),
    ([(ON_HIT, 'on = "use"')], "a creature is only used with an item"),
    ([(ON_HIT, 'on = "kill", when = { using = "sword" }')], '"using" cannot hold'),
    ([(WAY_UP, WAY_UP + '\ntriggers = [{ on = "step" }]')], "this spot has only use, enter, look"),
    ([(BUCKET, BUCKET + '\ntriggers = [{ on = "kill" }]')], "this place has only enter, look, turn"),
    ([(BROWN, BROWN + '\ntriggers = [{ on = "hit" }]')], "this item cannot be worn"),
    ([(BROWN, BROWN + "\nstats = { armour = 2 }")], '"stats" does nothing'),
    ([asks('carries = ["bucket"]', TAKE_THREE)], 'item "bucket" is asked for as 1, but 3 are taken'),
    ([asks("gold = 5", '{ do = "gold", amount = -50 }')], "asks for 5 gold, but 50 are taken"),
    ([asks('has = ["asked_for_bucket"], lacks = ["asked_for_bucket"]')], "so this never holds"),
    ([('do = "set"', 'do = "clear"')], 'flag "asked_for_bucket" is tested but never set'),
    ([asks('has = ["thanked"]', '{ do = "set", flag = "thanked" }'), ("", "[flag.thanked]")],
     'this needs flag "thanked", but nothing that sets it can happen first'),
    ([FIGHTER, (BOTTOM_ROW, "#.@...+~~t..#"),
      (TOAD, TOAD + '\nonly_hurt_by = ["frost"]\ndrops = [{ item = "bucket" }]')],
     'only element "frost" hurts it'),
    ([('done = { carries = ["bucket"] }', "")], "it is done at once"),
    ([('dialogue = "neighbour_asks"', "")], 'unreachable dialogue "neighbour_asks"'),
    # Ids and words.
    ([('campaign = "old_well"', "")], 'pack.toml must say campaign = "old_well"'),
    ([('campaign = "old_well"', 'campaign = "old_wel"')], 'did you mean "old_well"?'),
    ([asks('has = ["paid"]')], 'unknown flag "paid"; declare it with [flag.paid]'),
    ([(TOAD, 'like = "dragon"')], "`arkanum ids monster` lists the built-in ones"),
    ([(TOAD, TOAD + '\nname = "toad"')], 'write monster.well_toad.name = "..." in locales/en/text.toml'),
    ([(BROWN, BROWN + '\ndescription = "Old."')], "write item.bucket.description"),
    ([("/locales", "locale")], "move this file to locales/en/text.toml"),
    ([("/locales/en", "en")], "move this file to locales/en/text.toml"),
    ([("/locales/en", "locales/english")], '"english" is not a language code'),
    ([("[monster.well_toad]", "[monsters.well_toad]")], 'did you mean "monster"?'),
    ([("on_my_way =", "on_my_wya =")], 'no language has the message "well.on_my_way"'),
    ([("{hero}", "{name}")], "unknown argument {name}"),
    # One syntax error, and nothing that follows from it.
    ([('glyph = "t"', 'glyph = "t')], "adventure.toml:40:"),
    ([("[item.bucket]", "[item.bucket")], "adventure.toml:52:"),
    ([('name = "bucket",', 'name = "bucket"')], "text.toml:17:"),
]  # fmt: skip

# These only look like mistakes.
SOUND: list[list[Edit]] = [
    [],
    [*yard("#.@.kn..v.#", KEY), *bottom("#.@...L~~t.b#", LOCK)],
    [*bottom("#.@...L~~t.b#", LOCK), ('do = "set", flag = "asked_for_bucket" }',
                                     'do = "set", flag = "asked_for_bucket" }, { do = "give", item = "iron_key" }')],
    [*bottom("#.@.t.L~~..b#", LOCK), (TOAD, TOAD + '\ndrops = [{ item = "iron_key" }]')],
    [*bottom("#.@.l.G~~t.b#", GATE, LEVER), *lever()],
    [*bottom("#.@.l.G~~t.b#", GATE, LEVER), *lever('when = { has = ["asked_for_bucket"] },')],
    [*bottom("#.@.t.G~~..b#", GATE), spot("gate"),
     ("triggers = [", f'triggers = [{{ on = "kill", effects = [{OPEN_GATE}] }}, ')],
    [*bottom("#.@.l.W~~t.b#", 'W = { terrain = "wall", spot = "gate" }', LEVER), *lever(),
     (OPEN_GATE, '{ do = "terrain", terrain = "floor", at = "gate" }')],
    [FIGHTER, *bottom("#.@.f.I~~t.b#", 'I = { terrain = "old_ice" }', 'f = { item = "firepot" }')],
    bottom("#.@...I~~t.b#", 'I = { terrain = "ice_wall" }'),
    [(CLASSES, '["mage"]'), (BOTTOM_ROW, "#.@...:~~t.b#")],
    [asks(buckets(3), TAKE_THREE), (BOTTOM_ROW, "#.@...+~~tbb#"), (TOAD, TOAD + '\ndrops = [{ item = "bucket" }]')],
    [("###########\n#.........#", " #########\n#.........#")],
    bottom("#.@...+~~tb#p", 'p = { item = "healing_potion" }'),
]  # fmt: skip

# The same for a large pack.
SALTLIGHT_MISTAKES: list[tuple[list[Edit], str]] = [
    ([('{ do = "give", item = "brass_key" },', "")], 'this lock needs item "brass_key", but no map'),
    ([('G = { terrain = "grass", item = "goose" }', 'G = { terrain = "grass" }')], 'this needs item "goose"'),
    ([('t = { item = "pitch_torch" }', "t = {}")], 'this needs flag "has_light"'),
    ([("#...0...0...0...0...#", "#...0...0...0...0..#")], "this row is 20 cells long, and most are 21"),
    ([('{ on = "pickup", once = "met_ember"', '{ on = "enter", once = "met_ember"')], "this item has only"),
]


class Authoring(ProgramTest):
    def pack(self, edits: list[Edit], model: Path | None = None) -> Path:
        folder = self.folder / "p"
        shutil.rmtree(folder, ignore_errors=True)
        if model:
            shutil.copytree(model, folder)
        else:
            self.run_game("new-pack", "p")
        for old, new in edits:
            if old.startswith("/"):
                (folder / old[1:]).rename(folder / new)
            elif not old:
                self.file("p/adventure.toml", (folder / "adventure.toml").read_text(encoding="utf-8") + f"\n{new}\n")
            else:
                texts = {file: file.read_text(encoding="utf-8") for file in folder.rglob("*.toml")}
                self.assertTrue(any(old in text for text in texts.values()), old)
                for file, text in texts.items():
                    file.write_text(text.replace(old, new), encoding="utf-8")
        return folder

    def assert_reported_once(self, folder: Path, words: str) -> None:
        problems = self.refusal("check", folder.name, status=1)
        self.assertIn(words, problems)
        self.assertEqual(len(problems.splitlines()), 1, problems)


class Mistakes(Authoring):
    def test_each_ordinary_mistake_is_one_problem(self) -> None:
        for edits, words in MISTAKES:
            with self.subTest(words):
                self.assert_reported_once(self.pack(edits), words)

    def test_so_it_is_in_a_large_pack(self) -> None:
        for edits, words in SALTLIGHT_MISTAKES:
            with self.subTest(words):
                self.assert_reported_once(self.pack(edits, ROOT / "data" / "packs" / "saltlight"), words)

    def test_what_can_be_played_is_no_problem(self) -> None:
        for edits in SOUND:
            with self.subTest(edits):
                self.assertEqual(self.text([], "check", self.pack(edits)), "p: no problems found\n")

    def test_two_mistakes_are_both_found_though_one_hides_the_other(self) -> None:
        folder = self.pack([("#.........#", "#......#..#"), (YARD_ROW, "#.@..n.#v.#"), (BOTTOM_ROW, WALLED_ROW)])
        problems = self.refusal("check", folder, status=1).splitlines()
        self.assertEqual([problem.split('"')[1] for problem in problems], ["well_rope", "bucket"])

    def test_a_pack_that_only_check_objects_to_still_plays(self) -> None:
        folder = self.pack([(YARD_ROW, "#.@..n.v.#"), (BOTTOM_ROW, WALLED_ROW), (ON_HIT, 'on = "pickup"'), spot("x")])
        self.assertIn("The Yard", self.text(["east"], "--pack", folder, "--new", "--narrate"))


class Counting(Authoring):
    def talk_after_gathering(self, gathered: int, *edits: Edit) -> str:
        folder = self.pack([*yard("#@bbbbn.v.#", 'b = { item = "bucket" }'), *edits])
        lines = ["east", "pick up"] * gathered + ["southeast"] + ["east"] * (3 - gathered) + ["talk to neighbour", "1"]
        return self.text([*lines, "inventory"], "--pack", folder, "--new", "--narrate")

    def test_a_quest_for_three_is_not_paid_for_two(self) -> None:
        self.assertNotIn("Here it is", self.talk_after_gathering(2, asks(buckets(3))))
        self.assertIn("Here it is", self.talk_after_gathering(3, asks(buckets(3))))

    def test_without_holds_below_its_count(self) -> None:
        fewer = asks('without = { item = "bucket", count = 3 }')
        self.assertIn("Here it is", self.talk_after_gathering(2, fewer))
        self.assertNotIn("Here it is", self.talk_after_gathering(3, fewer))

    def test_take_gathers_what_does_not_stack(self) -> None:
        self.assertIn("You give up 3 buckets.", self.talk_after_gathering(3, asks(buckets(3), TAKE_THREE)))


class Ids(Authoring):
    def test_kinds_and_their_ids_are_listed(self) -> None:
        self.assertRegex(self.text([], "ids"), r"(?m)^monster +\d+$")
        self.assertRegex(self.text([], "ids", "item"), r"(?m)^iron_key +iron key$")
        self.assertRegex(self.text([], "ids", "terrain", "--lang", "de"), r"(?m)^door +Tür$")
        self.assertIn("well_toad", self.text([], "ids", "monster", "--pack", self.pack([])))
        self.assertIn('did you mean "monster"?', self.refusal("ids", "monsters", status=2))

    def test_an_id_that_the_game_has_gained_is_typed_and_recorded_as_the_packs_own(self) -> None:
        self.file("p/pack.toml", 'id = "p"\nversion = "1"')
        self.file("p/a.toml", "[class.botanist]\nlike = 'mage'\n[extend.campaign.college]\nclasses.add = ['botanist']")
        self.file("p/locales/en.toml", "class.botanist.name = 'herbalist'")
        for key in ("botanist", "core_botanist"):
            end = self.last(["new", f"class {key}", "start", "wait"], "--pack", "p", "--record", f"{key}.txt")
            self.assertEqual(end["hero"]["class"], key)
            recorded = (self.folder / f"{key}.txt").read_text().splitlines()
            self.assertEqual(self.last(recorded, "--pack", "p")["hash"], end["hash"])


class Translations(Authoring):
    SLAVIC = ROOT / "tests" / "text" / "slavic"

    def portuguese(self, *codes: str) -> Path:
        shutil.rmtree(self.folder / "pt", ignore_errors=True)
        for code in codes:
            self.file(f"pt/locales/{code}/a.toml", f'refusal.no_stairs = "Sem escadas em {code}."')
        return self.file("pt/pack.toml", 'id = "pt"\nversion = "1"').parent

    def descend_in_terminal(self, **environment: str) -> str:
        keyboard, terminal = os.openpty()
        os.write(keyboard, b"descend\n\x04")
        options = ["--pack", "pt", "--new", "--seed", "1", "--narrate", "--memory-saves"]
        try:
            return subprocess.run(
                [binary(), *options],
                stdin=terminal,
                capture_output=True,
                cwd=self.folder,
                env={"HOME": str(self.folder), **environment},
                timeout=PATIENCE,
                check=True,
            ).stdout.decode()
        finally:
            os.close(keyboard)
            os.close(terminal)

    def test_polish_is_played_and_typed_in_its_cases(self) -> None:
        legend = 'legend.w = { monster = "wolf", hp = 1, state = "chase" }\nlegend.d = { item = "dart", count = 5 }'
        self.file("s.toml", f"map = 'd@w'\n{legend}")
        lines = ["zaatakuj wilka"] * 4 + ["west"]
        played = self.text(lines, "--pack", self.SLAVIC, "--lang", "pl", "--scenario", "s.toml", "--narrate")
        for words in ("Trafiasz szarego wilka", "Szary wilk padł.", "Podnosisz 5 rzutek"):
            self.assertIn(words, played)

    def test_check_tells_how_much_is_translated_and_what_is_not(self) -> None:
        self.assertRegex(self.text([], "check", self.SLAVIC), r"\nru: 2 of \d{4} messages of the game \(0%\)")
        self.assertRegex(self.text([], "check"), r"\nbg: (\d+) of \1 messages of the game \(100%\)\n")
        folder = self.pack([])
        self.file("p/locales/de/a.toml", 'item.bucket = { name = "Eimer", gender = "m" }')
        self.assertIn("\nde: 1 of 19 messages of p (5%); --lang de lists the rest\n", self.text([], "check", folder))
        missing = self.text([], "check", folder, "--lang", "de")
        self.assertIn("  missing: item.bucket.description\n", missing)
        self.assertEqual(missing.count("missing"), 18)

    def test_lang_takes_any_spelling_of_a_variant_and_falls_back_to_its_base(self) -> None:
        for codes, wish, chosen in (
            (["pt", "pt_BR"], "pt_BR", "pt_BR"),
            (["pt", "pt_BR"], "pt-br", "pt_BR"),
            (["pt", "pt_BR"], "PT", "pt"),
            (["pt", "pt_BR"], "pt_AO", "pt"),
            (["pt-BR"], "pt_BR", "pt-BR"),
            (["pt_BR"], "pt", "pt_BR"),
        ):
            played = self.text(["descend"], "--pack", self.portuguese(*codes), "--lang", wish, "--new", "--narrate")
            self.assertIn(f"Sem escadas em {chosen}.", played)

    def test_a_variant_has_the_commands_of_its_base(self) -> None:
        folder = self.portuguese("pt_BR")
        self.file("pt/locales/pt/a.toml", 'command.descend = "desce"')
        self.assertIn("Sem escadas", self.text(["desce"], "--pack", folder, "--lang", "pt_BR", "--new", "--narrate"))

    def test_the_locale_chooses_a_variant_and_the_c_locale_ignores_language(self) -> None:
        self.portuguese("pt", "pt_BR")
        self.assertIn("em pt_BR.", self.descend_in_terminal(LANG="pt_BR.UTF-8"))
        self.assertIn("em pt.", self.descend_in_terminal(LANG="pt_PT.UTF-8@euro"))
        self.assertIn("em pt_BR.", self.descend_in_terminal(LANG="de_DE.UTF-8", LANGUAGE="xx:pt_BR:de"))
        for locale in ("", "C", "POSIX", "C.UTF-8"):
            self.assertIn("no stairs", self.descend_in_terminal(LANGUAGE="pt", LANG=locale))
        self.assertIn("no stairs", self.descend_in_terminal(LANGUAGE="pt", LANG="pt_BR", LC_ALL="C"))
