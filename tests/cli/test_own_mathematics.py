"""--region, bound --weight and theorem files, as a user meets them."""

import html
import json
import random
import shutil
from xml.etree import ElementTree

from harness import ROOT, CommandTest

DESERTS = ROOT / "certificates" / "deserts"
CORNER = """id = "corner"
title = "A <corner> & its army"

[[claim]]
id = "golden"
formula = "s + s^2 = 1"

[[claim]]
id = "unreachable"
board = "conway"
region = "x <= -2 and y <= -2"
target = "0,0"
expect = "impossible"
"""


def on(region):
    return ["--board", "conway", "--region", region, "--target", "0,0"]


class Regions(CommandTest):
    def test_bound(self):
        for region, total, possible in [("x <= -2 and y <= -2", "1.000000", False),
                                        ("x + y <= -7", "0.978714", False),
                                        ("max(|x|,|y|) > 6", "1.495342", True),
                                        ("|x| <= 1 and y <= -4", "0.854102", False),
                                        ("x = 0 and -2 <= y <= -1", "1.000000", True)]:
            answer = self.json("bound", *on(region))
            self.assertEqual((answer["total"]["decimal"], answer["possible"]), (total, possible))
        self.refused("bound", "--board", "conway", "--region", "x < y", reason="needs --target")
        self.refused("bound", "--board", "english", "--region", "x < y", reason="for army boards")

    def test_the_smallest_armies_round_small_deserts(self):
        for shape, sizes in [("max(|x|,|y|)", [4, 8, 16, 40]), ("|x| + |y|", [3, 5, 8, 14])]:
            for radius, pegs in enumerate(sizes, 1):
                self.pagoda("solve", *on(f"{shape} > {radius}"), "--minimal", "-o", "least.json")
                self.assertIn(f"exactly {pegs} pegs", self.json("check", "least.json")["statement"])

    def test_solve_and_check(self):
        for flags, code, kind in [(on("max(|x|,|y|) > 3"), 0, None),
                                  (on("x <= -1 and y <= -2"), 0, None),
                                  (on("x + y <= -7"), 1, "weight"),
                                  (on("max(|x|,|y|) > 6"), 1, "cases"),
                                  (on("|x| + |y| > 2") + ["--minimal"], 0, "lower-bound")]:
            self.pagoda("solve", *flags, "-o", "out.json", code=code)
            self.assertEqual(json.loads((self.folder / "out.json").read_bytes()).get("kind"), kind)
            verdict = self.json("check", "out.json", *flags[:6], "--expect", "either")
            self.assertIn("soldiers start where", verdict["statement"])
            shown = self.pagoda("check", "out.json", "--region", verdict["region"]).stdout
            self.assertNotIn("left, level", shown)
            self.refused("check", "out.json", "--board", "conway", reason="add --region")

    def test_a_level_from_a_strip(self):
        strip = ["--board", "conway", "--region", "|x| <= 2 and y <= 0", "-o", "out.json"]
        self.pagoda("solve", *strip, "--level", 3)
        self.pagoda("solve", *strip, "--level", 5, code=1)
        self.pagoda("solve", "--board", "conway", "--region", "y <= 1", "--level", 5, "-o",
                    "5.json")

    def test_a_list_of_moves(self):
        flags = ["check", "-", "--board", "conway", "--target", "0,0", "--region"]
        self.pagoda(*flags, "x >= 1", stdin="(2,0) -> (0,0)\n")
        self.pagoda(*flags, "x >= 1", stdin='{"board": "conway", "moves": [[[2,0],[0,0]]]}')
        result = self.pagoda(*flags, "x >= 2", stdin="(2,0) -> (0,0)\n", code=1)
        self.assertIn("outside the region", result.stdout)

    def test_a_list_that_states_its_region(self):
        for text in ['{"board": "conway", "region": "x >= 1", "moves": [[[2,0],[0,0]]]}',
                     "board: conway\nregion: x >= 1\n(2,0) -> (0,0)\n"]:
            flags = ["check", "-", "--target", "0,0"]
            self.pagoda(*flags, "--region", "x > 0", stdin=text)
            for other in [], ["--region", "x >= -5"]:
                result = self.pagoda(*flags, *other, stdin=text, code=2)
                self.assertIn("give --region", result.stderr)

    def test_a_desert_that_can_be_crossed_is_never_refuted(self):
        for name, crossed in [("square-13", ["max(|x|,|y|) > 4", "max(|x|,|y|) > 5"]),
                              ("rhombus-17", ["|x| + |y| > 6", "|x| + |y| > 7"])]:
            tree = json.loads((DESERTS / f"{name}.json").read_bytes())
            for region in crossed:
                self.pagoda("check", self.write("moved.json", tree | {"region": region}), code=1)
            for change in [{"nodes": tree["nodes"][:-1]}, {"rules": ["sideways"]},
                           {"goal": {"cells": [[3, 0]]}}, {"board": "diagonal"}]:
                self.pagoda("check", self.write("changed.json", tree | change), code=1)

    def test_small_armies_agree_with_brute_force(self):
        def cells_reached(pegs, seen):
            if pegs not in seen:
                seen.add(pegs)
                for x, y in pegs:
                    for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
                        over, to = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
                        if over in pegs and to not in pegs:
                            cells_reached(pegs - {(x, y), over} | {to}, seen)
            return set().union(*seen) if len(pegs) == 6 else None

        rng = random.Random(1)
        codes = []
        for turn in range(12):
            army = rng.sample([(x, y) for x in range(-2, 3) for y in range(-2, 1)], 6)
            reached = cells_reached(frozenset(army), set())
            goal, wins = [(["--level", 2], any(y >= 2 for _, y in reached)),
                          (["--target", "0,1"], (0, 1) in reached)][turn % 2]
            codes.append(0 if wins else 1)
            self.pagoda("solve", "--board", "conway", "--army", json.dumps(army), *goal,
                        "-o", "out.json", code=codes[-1])
        self.assertEqual(set(codes), {0, 1})


class OwnWeights(CommandTest):
    GRID = ["-1 0 -1", "1 1 1", "-1 1 0 1 0 1 -1", "0 1 1 2 1 1 0", "-1 1 0 1 0 1 -1", "1 1 1",
            "-1 0 -1"]

    def weigh(self, board, weight, *flags, code=0):
        return self.json("bound", "--board", board, "--weight", weight, *flags, code=code)

    def test_formulas(self):
        answer = self.weigh("conway", "s^(|x| + |y-5|)", "--target", "0,5")
        self.assertEqual((answer["total"]["a"], answer["possible"]), ("1", False))
        self.assertFalse(self.weigh("conway", "3 phi^y / phi^|x|", "--level", 5)["possible"])
        self.assertTrue(self.weigh("conway", "phi^y", "--level", 5)["diverges"])
        start, over, end = self.weigh("diagonal", "s^(|x| + |y-5|)", code=1)["jump"]
        distance = [abs(x) + abs(y - 5) for x, y in (start, over, end)]
        self.assertGreater(0.618 ** distance[2], 0.619 ** distance[1] + 0.619 ** distance[0])
        for weight in "1/(1 + x^2)", "s^(x*y)", "s^|x| + s^|y|", "s^(x/2)", "-s^x", "s^x*2^y":
            self.refused("bound", "--board", "conway", "--weight", weight, reason="take", code=3)
        self.refused("bound", "--board", "conway", "--weight", "s^w", reason="are x and y")

    def test_grids(self):
        padded = [row if len(row) > 9 else f". . {row} . ." for row in self.GRID]
        for text in ["\n".join(self.GRID), "# a note\r\n" + "\r\n".join(padded).replace("-", "−"),
                     "\n".join(row.replace(".", "").replace(" ", ";") for row in padded),
                     "\n".join(self.GRID).replace("2", "4/2").replace(" 0 ", " σ+σ²-1 ")]:
            answer = self.weigh("english", self.write("grid.txt", text))
            self.assertEqual((answer["total"]["a"], answer["needed"]["a"], answer["possible"]),
                             ("8", "2", True))
        self.assertFalse(self.weigh("english", "grid.txt", "--army", "c1 d1 d2 d3",
                                    "--finish", "d4")["possible"])
        heavy = self.write("heavy.txt", "\n".join(self.GRID).replace("2", "3"))
        self.assertEqual(self.weigh("english", heavy, code=1)["jump"][2], [3, 3])
        for rows, reason in [(self.GRID[1:], "has 6 rows"),
                             (["1 1"] + self.GRID[1:], "bad.txt:1:1: this row has 2 numbers"),
                             (self.GRID[:6] + ["-1 O -1"], "bad.txt:7:4:"),
                             (["1 1 1 1 1 1 1"] + self.GRID[1:], "no hole here")]:
            self.refused("bound", "--board", "english", "--weight",
                         self.write("bad.txt", "\n".join(rows)), reason=reason)

    def test_a_level_needs_the_weight_of_its_lightest_cell(self):
        answer = self.weigh("hexagonal", "s^x", "--level", 3)
        self.assertEqual((answer["needed"]["a"], answer["needed"]["b"]), ("-1/2", "1/2"))
        self.refused("bound", "--board", "triangular:7", "--weight", "s^x", "--level", 9,
                     reason="ends below")

    def test_a_jump_that_the_start_never_allows_is_weighed_too(self):
        stuck = ["--army", "a1", "--finish", "c1"]
        self.assertEqual(self.weigh("rectangle:3x1", "1 1 3", *stuck, code=1)["gain"]["a"], "1")
        self.assertTrue(self.weigh("rectangle:3x1", "1 1 1", *stuck)["possible"])

    def test_weights_as_programs_save_them(self):
        row = ["--army", "a1 b1", "--finish", "c1"]
        for text in ("1.000000000000000056e-01 2.000000000000000111e-01 2.999999999999999889e-01",
                     "0,1;0,2;0,3", "cell,weight\nc1,3E-01\na1,.1\nb1,1/5"):
            answer = self.weigh("rectangle:3x1", self.write("grid.txt", text), *row)
            self.assertEqual((answer["total"]["a"], answer["needed"]["a"]), ("3/10", "3/10"))
        self.assertEqual(self.weigh("rectangle:3x1", "2 -1 -1", *row, code=1)["gain"]["a"], "4")
        self.refused("bound", "--board", "english", "--weight", "2 -1 -1", reason="has 1 row")
        self.refused("bound", "--board", "english", "--weight",
                     self.write("bad.txt", "cell,weight\nd2,1\nd4,one"), reason="bad.txt:3:4:")


class TheoremFiles(CommandTest):
    def test_every_command_takes_one(self):
        name = self.write("corner.toml", CORNER)
        [theorem] = self.json("verify", name)["theorems"]
        self.assertEqual([(claim["id"], claim["status"]) for claim in theorem["claims"]],
                         [("corner/golden", "proved"), ("corner/unreachable", "proved")])
        junit = ElementTree.fromstring(self.pagoda("verify", name, "--format", "junit").stdout)
        self.assertEqual(len(list(junit.iter("testcase"))), 2)
        self.assertIn("no finite army reaches (0, 0)", self.pagoda("explain", name).stdout)
        page = self.pagoda("report", name).stdout
        self.assertIn("A <corner> & its army", html.unescape(page))
        self.assertNotIn("<corner>", page)
        self.pagoda("verify", ROOT / "theorems/files/deserts.toml")

    def test_a_typed_weight_is_explained_and_reported(self):
        name = self.write("typed.toml", CORNER + 'weight = "s^(|x| + |y|)"\n')
        self.assertIn("is a pagoda function", self.pagoda("explain", name).stdout)
        self.assertIn("is a pagoda function", self.pagoda("report", name).stdout)

    def test_a_false_claim_fails(self):
        for old, new, reason in [("s^2", "s^3", "it is false"), ("y <= -2", "y <= -1", "not rule"),
                                 ("s + s^2 = 1", "sum(j >= 1, 1/j^2) < 2", "undecided")]:
            self.refused("verify", self.write("t.toml", CORNER.replace(old, new)), reason=reason,
                         code=1)

    def test_a_certificate_must_answer_its_claim(self):
        (self.folder / "paper").mkdir()
        shutil.copy(DESERTS / "quadrant.json", self.folder / "paper")
        claim = CORNER.replace("-2", "-1") + 'certificate = "quadrant.json"\n'
        good = claim.replace("impossible", "reachable")
        self.pagoda("verify", self.write("paper/t.toml", good))
        for text in claim, good.replace("x <= -1", "x <= -2"), good.replace("0,0", "1,0"):
            self.pagoda("verify", self.write("paper/t.toml", text), code=1)
        self.refused("verify", self.write("t.toml", good), reason="relative to the theorem's file")

    def test_slips(self):
        for old, new, reason in [
                ("target", "targte", 't.toml:12:1: unknown key "targte"; did you mean "target"'),
                ("[[claim]]", "[[claims]]", 'did you mean "claim"'),
                ('"golden"', '"unreachable"', "another claim is called"),
                ('"golden"', "golden", "t.toml:5:"),
                ('expect = "impossible"', "", "needs expect"),
                ("impossible", "reachable", 'takes a "certificate"'),
                ('target = "0,0"', "", "needs a goal"),
                ('"0,0"', "0.5", "expected text"),
                ("conway", "conwy", 'did you mean "conway"'),
                ("s + s^2", "s + + *", "t.toml:6: formula, column"),
                ("x <= -2", "x <=", "t.toml:11: region, column"),
                ("its army", "$5", "dollar signs"),
                ('formula = "', 'level = 3\nformula = "', "not both"),
                (CORNER[CORNER.index("[["):], "", "nothing to check")]:
            self.refused("verify", self.write("t.toml", CORNER.replace(old, new)), reason=reason)
