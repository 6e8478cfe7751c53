"""The rules that the interface promises, seen from outside."""

from program import Frame, ProgramTest, goblin


def row(frame: Frame) -> str:
    """A corridor, with its creatures."""
    cells = list(frame["map"][1].ljust(14, "."))
    for actor in frame["actors"]:
        cells[actor["x"]] = "z" if actor["state"] == "asleep" else "g"
    cells[frame["hero"]["x"]] = "@"
    return "".join(cells[1:-1])


class CoreRules(ProgramTest):
    def test_a_chasing_goblin_keeps_pace(self) -> None:
        frames = self.frames("dax" + "d" * 7, *self.scenario("g...@......>", rest=goblin("chase")))
        self.assertEqual([row(frame) for frame in frames[1:4]], [".g...@.....>", "..g.@......>", "..g.@......>"])
        self.assertEqual((frames[3]["ok"], frames[3]["turn"], frames[3]["hash"]), (False, 2, frames[2]["hash"]))
        self.assertEqual((frames[-1]["hero"]["x"], frames[-1]["turn"]), (12, 9))

    def test_a_sleeper_wakes_in_place_at_three_cells(self) -> None:
        frames = self.frames("ddaaaa", *self.scenario("g...@......>", rest=goblin("asleep")))[4:]
        self.assertEqual(
            [(row(frame), frame["turn"], frame["screens"][-1]) for frame in frames],
            [("z...@......>", 4, "map"), ("g..@.......>", 5, "map"), (".g@........>", 6, "battle")],
        )

    def test_a_diagonal_counts_as_one_and_a_wall_keeps_a_sleeper_asleep(self) -> None:
        diagonal = self.last(["wait"], *self.scenario("g...", "....", "....", ">..@", rest=goblin("asleep")))
        self.assertEqual(diagonal["actors"][0]["state"], "chase")
        walled = self.last(["wait", "wait", "east"], *self.scenario("@+..g>", rest=goblin("asleep")))
        self.assertEqual((walled["map"][1][2], walled["actors"][0]["state"]), ("'", "asleep"))

    def test_wounds_cost_one_a_turn_and_stop_recovery(self) -> None:
        for effects, health in (
            ("", [5, 5, 6, 6, 6, 7]),
            ("bleed = 4", [4, 3, 2, 1, 1, 2]),
            ("bleed = 1, poison = 2", [3, 2, 3, 3, 3, 4]),
        ):
            frames = self.frames("......", *self.scenario("@>", rest=f"[hero]\nhp = 5\neffects = {{ {effects} }}"))
            self.assertEqual([frame["hero"]["hp"] for frame in frames[1:]], health)

    def test_the_heros_wounds_tick_before_enemies_act(self) -> None:
        rest = "[hero]\nhp = 1\neffects = { bleed = 1 }\n" + goblin("chase")
        frame = self.last(["wait"], *self.scenario("g...@......>", rest=rest))
        self.assertEqual((frame["outcome"], frame["actors"][0]["x"]), ("died", 1))

    def test_a_sleeper_bleeds_out_and_drops_nothing(self) -> None:
        frames = self.frames("..", *self.scenario("g....@>", rest=goblin("asleep", "hp = 2\neffects = { bleed = 3 }")))
        self.assertEqual([[actor["hp"] for actor in frame["actors"]] for frame in frames], [[2], [1], []])
        self.assertEqual((frames[-1]["items"], frames[-1]["hero"]["gold"]), ([], 0))

    def test_what_is_unseen_gives_no_message(self) -> None:
        frames = self.frames("..", *self.scenario("g+@>", rest=goblin("asleep", "hp = 2\neffects = { bleed = 3 }")))
        self.assertNotIn("goblin", str(frames))

    def test_sight_is_a_disc_of_radius_8_that_creatures_do_not_block(self) -> None:
        rows = ["." * 21] * 10 + ["." * 10 + "@g" + "." * 8 + ">"] + ["." * 21] * 10
        visible = self.last([], *self.scenario(*rows, rest=goblin("asleep")))["visible"]
        disc = ["".join(str(int((x - 11) ** 2 + (y - 11) ** 2 <= 64)) for x in range(23)) for y in range(23)]
        self.assertEqual(visible, disc)

    def test_beyond_the_map_is_wall(self) -> None:
        frames = self.frames("wasd", "--scenario", self.file("open.toml", "map = '@>'"))
        self.assertEqual([frame["ok"] for frame in frames[1:]], [False, False, False, True])

    def test_the_largest_scenario_plays(self) -> None:
        rows = ["." * 128] * 127 + ["." * 126 + "@>"]
        path = self.file("large.toml", "map = '''\n" + "\n".join(rows) + "'''")
        self.assertEqual(self.last(["east", "descend"], "--scenario", path)["outcome"], "won")

    def test_a_level_is_the_same_however_one_came_to_it(self) -> None:
        self.file("p/pack.toml", 'id = "p"\nversion = "1"\ncampaign = "c"')
        self.file(
            "p/c.toml",
            '[campaign.c]\nstart = "hall"\nclasses = "fighter"\n[place.hall]\nnext = "depth_1"\nmap = ">@g"\n'
            'legend.g = { monster = "goblin", state = "chase", hp = 9 }',
        )
        ways = (["west!", "descend!"], [*["east!"] * 2, "west!", "descend!"])
        hasty, fought = (self.last(lines, "--pack", "p", "--new") for lines in ways)
        self.assertEqual(hasty["place"], "depth_1")
        self.assertEqual((hasty["map"], hasty["items"]), (fought["map"], fought["items"]))
