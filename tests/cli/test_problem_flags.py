"""A flag that states a problem means the same to every command."""

import json
import random
import subprocess

from harness import PAGODA, ROOT, CommandTest

FINITE_RULES = ["plain", "sideways", "sideways-only", "left-sideways", "pennies", "diagonal",
                "long", "straight,pennies", "diagonal,long"]


def finite_flags(rng):
    width, height = rng.randint(3, 4), rng.randint(2, 3)
    cells = [(x, y) for y in range(height) for x in range(width)]

    def named(chosen):
        style = rng.choice(["{letter}{row}", "({x},{y})"])
        return " ".join(style.format(letter="abcd"[x], row=y + 1, x=x, y=y) for x, y in chosen)

    def drawn(chosen):
        return "/".join("".join("x" if (x, y) in chosen else "." for x in range(width))
                        for y in range(height))

    pegs = rng.sample(cells, rng.randint(3, len(cells) - 1))
    end = rng.sample(cells, rng.randint(1, 2))
    start = rng.choice([[], ["--army", named(pegs)], ["--start", drawn(pegs)],
                        ["--vacate", named([cell for cell in cells if cell not in pegs])]])
    goal = rng.choice([[], ["--finish", "any"], ["--finish", named(end)], ["--goal", drawn(end)],
                       [word for cell in end for word in ("--target", named([cell]))]])
    return ["--board", f"rectangle:{width}x{height}", "--rules", rng.choice(FINITE_RULES),
            *start, *goal]


def army_flags(rng):
    goal = rng.choice([["--level", rng.choice([1, 2, 9])],
                       ["--target", f"{rng.randint(-2, 2)},{rng.choice([1, 2, 9])}"]])
    start = rng.choice([[], ["--start", "least"], ["--start", "full"],
                        ["--army", "(0,0) (0,-1) (1,0) (2,0) (-1,0) (-2,0) (1,-1) (-1,-1)"]])
    return ["--board", rng.choice(["conway", "skew", "diagonal"]), *start, *goal,
            *rng.choice([[], ["--rules", "long"], ["--rules", "sideways,stacking"]])]


class SolveThenCheck(CommandTest):
    def solved_and_checked(self, flags):
        """The exit code of `solve`, whose certificate `check` has then accepted."""
        code = subprocess.run([PAGODA, "solve", *map(str, flags), "-o", "out.json"],
                              cwd=self.folder, capture_output=True, check=False).returncode
        self.assertNotEqual(code, 2, flags)
        if code == 0:
            self.assertEqual(self.json("check", "out.json", *flags)["proves"], "reachable")
        if code in (0, 1):
            right, wrong = ["reachable", "impossible"][::1 if code == 0 else -1]
            self.pagoda("check", "out.json", *flags, "--expect", right)
            self.pagoda("check", "out.json", *flags, "--expect", wrong, code=1)
        return code

    def test_random_problems(self):
        rng = random.Random(1)
        for make, count in [(finite_flags, 60), (army_flags, 16)]:
            codes = [self.solved_and_checked(make(rng)) for _ in range(count)]
            self.assertGreater(min(codes.count(0), codes.count(1)), 2)

    def test_a_finish_of_several_cells(self):
        flags = ["--board", "rectangle:4x1", "--army", "a1 b1 d1", "--finish"]
        self.assertEqual(self.solved_and_checked([*flags, "c1 d1"]), 0)
        self.pagoda("check", "out.json", *flags, "a1 d1", code=1)

    def test_the_games_without_pegs(self):
        for board, flags, other in [
                ("pebbles", ["--clear", "(0,0) (1,0)"], ["--clear", "(0,0) (0,1)"]),
                ("piles", ["--arcs", "0-1-2", "--chips", "0,1,0"],
                 ["--arcs", "0-1-2", "--chips", "1,0,0"]),
                ("achievement", ["--creature", "1,1"], ["--creature", "1,2"]),
                ("repulsion", ["--particles", 3], ["--particles", 4]),
                ("repulsion", ["--army", "(0,0) (0,1)"], ["--army", "(0,0) (1,0)"])]:
            self.assertIn(self.solved_and_checked(["--board", board, *flags]), (0, 1))
            self.refused("check", "out.json", *other, reason="another problem", code=1)
        self.assertEqual(self.solved_and_checked(["--board", "sliding:2x2", "--start", "12/03"]), 0)
        self.refused("check", "out.json", "--start", "02/13", reason="another game")

    def test_a_refutation_answers_only_its_own_question(self):
        self.pagoda("solve", "--board", "triangle:4", "--vacate", "a1", "-o", "no.json", code=1)
        asked = ["check", "no.json", "--board", "triangle:4", "--expect", "impossible"]
        self.pagoda(*asked, "--vacate", "a1")
        self.refused(*asked, "--vacate", "a2", reason="start is not", code=1)
        self.refused(*asked, "--vacate", "a1", "--finish", "any", reason="goal is not", code=1)
        self.refused(*asked, "--vacate", "a1", "--rules", "sideways", reason="not cover", code=1)
        self.pagoda("solve", "--board", "conway", "--army", "(0,0) (0,-1)", "--target", "0,2",
                    "-o", "few.json", code=1)
        self.refused("check", "few.json", "--board", "conway", "--target", "0,2",
                     "--expect", "impossible", reason="start is not", code=1)

    def test_a_lower_bound_is_checked_under_the_rules_asked_for(self):
        self.refused("check", ROOT / "certificates/minimal/conway/level-4.json",
                     "--rules", "sideways", reason="does not rule out an army of 19", code=1)


class ListsUnderEveryRule(CommandTest):
    def test_legal_and_illegal_moves(self):
        for rules, army, legal, illegal in [
                ("diagonal", "a1 b2", "a1-c3", "b2-a1"),
                ("pennies", "a1 c1", "a1 b1 c1", "a1 a2 a3"),
                ("left-sideways", "a2 b2", "a2 over b2 to b1", "a2 over b2 to b3"),
                ("sideways-only", "a2 b2", "a2 over b2 to b3", "a2 over b2 to c2")]:
            flags = ["--board", "square:3", "--rules", rules, "--army", army, "--finish", "any"]
            verdict = self.json("check", "-", *flags, "-o", "out.json", stdin=legal)
            self.assertEqual((verdict["jumps"], verdict["rules"]), (1, [rules]))
            self.assertEqual(self.json("check", "out.json")["left"], 1)
            result = subprocess.run([PAGODA, "check", "-", *flags], input=illegal.encode(),
                                    capture_output=True, check=False)
            self.assertIn(result.returncode, (1, 2), rules)

    def test_pennies_start_from_the_first_middle(self):
        result = self.pagoda("check", "-", "--board", "square:3", "--rules", "pennies", "--trace",
                             stdin="a2-c2\n")
        self.assertIn("a2 and c2 merge on b2", result.stdout)
        self.assertIn("--vacate b2", result.stdout)

    def test_bound_and_play_take_the_rules(self):
        flags = ["bound", "--board", "square:3", "--army", "a1 b2", "--target", "c3"]
        self.assertFalse(self.json(*flags)["possible"])
        self.assertTrue(self.json(*flags, "--rules", "diagonal")["possible"])
        page = self.pagoda("play", "--board", "square:3", "--rules", "diagonal", "--army", "a1 b2")
        self.assertIn('"solution":{"army":[0,4],"jumps":[[0,4,8]]}', page.stdout)


class GamesThatACommandLacks(CommandTest):
    def test_the_refusal_names_the_game_and_no_flag_that_is_not_offered(self):
        for command in ("bound", "count", "export", "play", "survey"):
            for game in ("pebbles", "piles", "repulsion", "achievement"):
                with self.subTest(command=command, game=game):
                    self.refused(command, "--board", game, reason=f'"{game}" is not a peg board')


class Limits(CommandTest):
    def test_a_list_stops_at_the_time_limit(self):
        jumps = [[[x, -1], [x, 0], [x, 1]] for x in range(20_000)]
        listed = self.write("list.txt", "".join(f"({x},-1) -> ({x},1)\n" for x in range(20_000)))
        native = self.write("native.json", json.dumps({
            "format": "pagoda-certificate", "version": 1, "board": "conway",
            "army": [cell for jump in jumps for cell in jump[:2]], "jumps": jumps}))
        for name in listed, native:
            self.refused("check", name, "--board", "conway", "--time-limit", "0.000001",
                         reason="undecided", code=3)
