"""The questions of solitaire players: readable lists, --after, pegs left, and named boards."""

import functools
import json
import os
import pty
import random
import subprocess

from harness import PAGODA, CommandTest

NOTATIONS = ["algebraic", "coordinates", "numbers", "two-digit", "letters", "mirror"]


class Grid:
    """Plain search on a rectangle or a triangle, sharing nothing with the program."""

    def __init__(self, name):
        self.name = name
        kind, size = name.split(":")
        width, height = map(int, (size if "x" in size else f"{size}x{size}").split("x"))
        self.cells = [(x, y) for y in range(height) for x in range(width)
                      if kind != "triangle" or x <= y]
        steps = [(1, 0), (0, 1)] + [(1, 1)] * (kind == "triangle")
        lines = [tuple((x + i * dx, y + i * dy) for i in range(3))
                 for x, y in self.cells for dx, dy in steps]
        lines = [line for line in lines if set(line) <= set(self.cells)]
        self.jumps = lines + [line[::-1] for line in lines]
        self.ends = functools.cache(self.find_ends)

    def legal(self, pegs):
        return [jump for jump in self.jumps if pegs & set(jump) == set(jump[:2])]

    def find_ends(self, pegs):
        """The positions with no jump that play can reach."""
        later = [self.ends(pegs ^ set(jump)) for jump in self.legal(pegs)]
        return frozenset().union(*later) if later else frozenset([pegs])

    def fewest_moves(self, pegs, finish):
        @functools.cache
        def least(pegs, moving):
            return 0 if pegs == finish else min(
                (least(pegs ^ set(jump), jump[2]) + (jump[0] != moving)
                 for jump in self.legal(pegs)), default=100)
        return least(pegs, None)


def named(cells):
    return " ".join(f"{chr(ord('a') + x)}{y + 1}" for x, y in sorted(cells))


GRIDS = [Grid("rectangle:4x3"), Grid("triangle:4"), Grid("triangle:5"), Grid("rectangle:5x3")]


def random_games(seed, count):
    dice = random.Random(seed)
    for _ in range(count):
        grid = dice.choice(GRIDS)
        yield dice, grid, frozenset(dice.sample(grid.cells, len(grid.cells) - dice.randint(1, 4)))


class Lists(CommandTest):
    def round_trip(self, notation, *problem):
        """What `solve` writes is accepted, under the same flags, as the same play."""
        result = self.json("solve", *problem, "--notation", notation, "-o", "list.txt")
        self.assertTrue((self.folder / "list.txt").read_text().startswith("# "), problem)
        flags = [note.split("needs ")[1].rstrip(".").split()
                 for note in result["notes"] if "needs --" in note]
        verdict = self.json("check", "list.txt", *problem, *sum(flags, []), "--expect", "reachable")
        self.assertEqual((verdict["moves"], verdict["goal"]), (result["moves"], "reached"),
                         problem)
        return flags

    def test_the_central_game_in_every_notation_needs_only_its_board(self):
        for notation in set(NOTATIONS) - {"letters"}:
            self.assertEqual(self.round_trip(notation, "--board", "english"), [])
            self.assertEqual(self.json("check", "list.txt", "--board", "english")["left"], 1)

    def test_hexadecimal_holes(self):
        self.round_trip("hex", "--board", "triangle:5")

    def test_random_problems_in_random_notations(self):
        for dice, grid, pegs in random_games(1, 40):
            end = dice.choice(sorted(grid.ends(pegs), key=sorted))
            if end != pegs:
                self.round_trip(dice.choice(NOTATIONS[:5]), "--board", grid.name,
                                "--army", named(pegs), "--finish", named(end))

    def test_other_boards_and_rules(self):
        for problem in ["conway --level 4", "hexagonal --level 3", "orthogonal:3 --level 4",
                        "conway --level 3 --rules sideways", "cycle:8 --finish any", "torus:4x4",
                        "torus:3x3", "rubik", "square:4 --rules diagonal",
                        "square:4 --rules sideways --finish any", "mobius:4x3 --finish any",
                        "torus:4x4 --rules pennies --finish any", "conway --level 2 --start full",
                        "rectangle:4x3 --rules long --finish any",
                        "rectangle:4x3 --rules left-sideways --finish any"]:
            self.round_trip("coordinates", "--board", *problem.split())
        self.round_trip("numbers", "--board",
                        self.write("wheel.txt", "0 1\n0 2\n0 3\n0 4\n1 2\n2 3\n3 4\n4 1\n"))

    def test_a_list_has_chains_and_its_number_of_moves(self):
        result = self.pagoda("solve", "--board", "triangle:5", "--vacate", "a1", "--fewest-moves",
                             "--notation", "algebraic")
        lines = result.stdout.splitlines()
        self.assertEqual(lines[0], "# 10 moves (13 jumps) on triangle:5")
        self.assertEqual((len(lines), result.stdout.count("-")), (11, 13))
        self.assertIn("It takes 10 moves", result.stderr)
        result = self.json("solve", "--board", "square:4", "--rules", "diagonal", "--fewest-moves",
                           "-o", "out.json")
        self.assertIn(f"14 legal jumps, in {result['moves']} moves", result["statement"])

    def test_a_notation_that_does_not_suit_is_refused_before_the_search(self):
        for board, notation in [("french", "mirror"), ("english", "letters"),
                                ("square:10", "two-digit"), ("conway", "algebraic")]:
            self.refused("solve", "--board", board, "--notation", notation, reason="has no names")
        self.refused("solve", "--board", "8-puzzle", "--notation", "numbers", reason="play of pegs")

    def on_terminal(self, *arguments):
        screen, terminal = pty.openpty()
        subprocess.run([PAGODA, "solve", *arguments], stdout=terminal, stderr=terminal,
                       env={**os.environ, "NO_COLOR": "1"}, timeout=600, check=False)
        text = os.read(screen, 65536).decode()
        os.close(terminal)
        os.close(screen)
        return text

    def test_a_terminal_gets_the_list_or_the_reason(self):
        self.assertRegex(self.on_terminal("--board", "triangle:5"), r"\n +1\. [a-e]3-a1")
        lost = self.on_terminal("--board", "french")
        self.assertIn("An invariant", lost)
        self.assertNotIn("pagoda-certificate", lost)
        self.assertIn("pagoda-certificate", self.on_terminal("--board", "triangle:5", "-o", "-"))


class Answers(CommandTest):
    def solve(self, board, *flags, code=0):
        return self.json("solve", "--board", board, *flags, "-o", "out.json", code=code)

    def test_pegs_left_and_fewest_moves_agree_with_brute_force(self):
        for _, grid, pegs in random_games(2, 25):
            ends = sorted(grid.ends(pegs), key=lambda end: (len(end), sorted(end)))
            for flag, end in [("--fewest-left", ends[0]), ("--most-left", ends[-1])]:
                result = self.solve(grid.name, "--army", named(pegs), flag)
                self.assertEqual(result["left"], len(end), (grid.name, named(pegs), flag))
                self.assertEqual(result["best"] == "certified",
                                 flag == "--fewest-left" and len(end) <= 2)
                self.assertEqual(self.json("check", "out.json")["left"], len(end))
            result = self.solve(grid.name, "--army", named(pegs), "--finish", named(ends[0]),
                                "--fewest-moves")
            self.assertEqual(result["moves"], grid.fewest_moves(pegs, ends[0]))

    def test_published_figures(self):
        most = self.solve("triangle:5", "--vacate", "b3", "--most-left")
        self.assertEqual((most["left"], most["best"]), (10, "searched"))
        self.assertIn("rests on the search", most["notes"][-1])
        self.assertEqual(self.solve("english", "--most-left")["left"], 26)
        fewest = self.solve("french", "--fewest-left")
        self.assertEqual((fewest["left"], fewest["best"]), (2, "certified"))
        # OEIS A127500
        self.assertEqual(min(self.solve("triangle:6", "--vacate", hole, "--finish", "any",
                                        "--fewest-moves")["moves"] for hole in ["a1", "a3"]), 9)

    def test_pegs_left_take_no_goal(self):
        self.refused("solve", "--board", "english", "--most-left", "--finish", "d4",
                     reason="take no goal")
        self.refused("solve", "--board", "english", "--most-left", "--fewest-left",
                     reason="no other way to search")

    def test_the_losing_jump_agrees_with_brute_force(self):
        outcomes = set()
        for dice, grid, pegs in random_games(3, 30):
            goal = min(grid.ends(pegs), key=lambda end: (len(end), sorted(end)))
            positions, jumps = [pegs], []
            while grid.legal(positions[-1]) and (not jumps or dice.random() < 0.8):
                jumps.append(dice.choice(grid.legal(positions[-1])))
                positions.append(positions[-1] ^ set(jumps[-1]))
            if not jumps:
                continue
            lost = next((i for i, at in enumerate(positions) if goal not in grid.ends(at)), None)
            self.write("game.txt", "".join(f"{named([a])}-{named([c])}\n" for a, _, c in jumps))
            result = self.solve(grid.name, "--army", named(pegs), "--finish", named(goal),
                                "--after", "game.txt", code=int(lost is not None))
            self.assertEqual(result.get("lost_after"), lost)
            written = json.loads((self.folder / "out.json").read_text())
            self.assertEqual(set(map(tuple, written["army"])), positions[-1])
            outcomes.add(lost)
        self.assertLessEqual({None, 1, 2}, outcomes)

    def test_after_keeps_the_goal_of_the_first_position(self):
        self.write("game.txt", "d2-d4 d5-d3 b4-d4\n")
        self.pagoda("solve", "--board", "english", "--after", "game.txt", "--notation", "algebraic",
                    "-o", "rest.txt")
        verdict = self.json("check", "rest.txt", "--board", "english")
        self.assertEqual((verdict["jumps"], verdict["ends"]), (28, ["d4"]))
        self.assertEqual(self.solve("french", "--after", "game.txt", code=1)["lost_after"], 0)

    def test_the_quickest_way_to_lose_the_central_game(self):
        result = self.solve("english", "--after", self.write("lost.txt", "d2-d4 d5-d3 b4-d4 d3-d5"),
                            "--memory-limit", "500M", code=1)
        self.assertEqual((result["lost_after"], result["reasons"]), (4, ["exhaustion"]))

    def test_after_refuses_what_is_not_one_legal_play(self):
        for text, reason in [("d2-d4\nd2-d4\n", "game.txt:2"), ("", "empty"),
                             ("Solution 1\nd2-d4\nSolution 2\nd6-d4\n", "2 games")]:
            self.refused("solve", "--board", "english", "--after", self.write("game.txt", text),
                         reason=reason)
        self.refused("solve", "--board", "conway", "--after", "game.txt", reason="finite board")

    def test_advice(self):
        def advice(*flags):
            return " ".join(self.solve(*flags, code=1)["notes"])
        self.assertIn("try --finish any", advice("triangle:5", "--vacate", "b3"))
        self.assertNotIn("--finish any", advice("triangle:5", "--vacate", "b3", "--finish", "b3"))
        self.assertNotIn("another hole", advice("french", "--vacate", "d4"))
        self.assertIn("try --vacate c1 --finish any", advice("french"))
        self.assertIn("try --vacate 1 --finish any", advice("path:6"))
        self.assertIn("survey", advice("path:5"))
        for flags in [[], ["--no-refute"]]:
            self.assertIn("No jump is possible", advice("english", "--army", "a3 d4", *flags))
        self.refused("solve", "--board", "english", "--vacate", "any", reason="survey")

    def test_an_answer_that_the_checker_cannot_confirm_is_told(self):
        # Positions of two words take the checker twice what the solver allows for.
        problem = ["--board", "square:9", "--army", "d4 e4 f4 d5 e5 f5 d6 e6 f6 c5 g5",
                   "--finish", "a1", "--jobs", 1]
        positions = int(self.json("count", *problem)["positions"])
        result = self.json("solve", *problem, "--no-refute", "--memory-limit",
                           f"{positions * 30}b", code=3)
        self.assertRegex(result["notes"][0], "found that no play wins .* did not confirm")

    def test_named_boards_and_figures(self):
        for board, holes in [("wiegleb", 45), ("diamond:5", 41), ("european", 37), ("path:6", 6),
                             ("cycle:7", 7)]:
            game = json.loads(self.pagoda("export", "--board", board).stdout)
            self.assertEqual(len(game["start"]), holes)
        for figure, pegs in [("cross", 6), ("plus", 9), ("fireplace", 11), ("pyramid", 16),
                             ("lamp", 17)]:
            self.solve("english", "--start", figure)
            verdict = self.json("check", "out.json", "--start", figure)
            self.assertEqual((verdict["pegs"], verdict["ends"]), (pegs, ["d4"]))
        self.refused("solve", "--board", "french", "--start", "cross", reason="board english")
        self.refused("solve", "--board", "cycle:2", reason="at least 3")
