"""`solve --minimal`, the lower-bound certificates, and the theorem that rests on them."""

import json
import random
import shutil
import subprocess
import unittest

from harness import PAGODA, ROOT, CommandTest

CERTIFICATES = ROOT / "certificates"


def shipped(path):
    return json.loads((CERTIFICATES / f"{path}.json").read_text(encoding="utf-8"))


def leaves(certificate):
    return [node for tree in certificate["trees"] for node in tree["nodes"] if "weights" in node]


def question(board, level):
    return ["solve", "--board", board, "--level", level, "--minimal"]


def padded(army, pegs):
    """The same play, with idle pegs far behind the line."""
    return {**army, "army": army["army"] + [[0, -50 - i] for i in range(pegs)]}


class Checking(CommandTest):
    def setUp(self):
        super().setUp()
        self.bound = shipped("minimal/conway/level-4")
        self.tree = self.bound["trees"][0]

    def assert_fails(self, reason, *flags, code=1):
        name = self.write("bound.json", self.bound)
        self.refused("check", name, *flags, reason=reason, code=code)

    def add_army(self, extra_pegs=0):
        army = padded(shipped("armies/conway/level-4"), extra_pegs)
        self.bound.update(army=army["army"], jumps=army["jumps"])

    def test_a_bound_alone_is_not_a_solution(self):
        verdict = self.json("check", self.write("bound.json", self.bound))
        self.assertEqual((verdict["proves"], verdict["at_least"], verdict["goal_level"]),
                         ("lower-bound", 20, 4))
        self.assertNotIn("minimal", verdict)
        self.assert_fails("only a lower bound", "--level", 4)

    def test_the_example_in_the_manual(self):
        page = (ROOT / "docs/minimality.md").read_text(encoding="utf-8")
        example = page.split("```json")[1].split("```")[0]
        self.assertEqual(self.json("check", "-", stdin=example)["at_least"], 2)

    def test_only_an_army_that_meets_the_bound_is_minimal(self):
        self.add_army()
        self.assertIs(self.json("check", self.write("a.json", self.bound))["minimal"], True)
        self.add_army(extra_pegs=1)
        verdict = self.json("check", self.write("a.json", self.bound))
        self.assertEqual((verdict["pegs"], verdict["at_least"]), (21, 20))
        self.assertNotIn("minimal", verdict)

    def test_the_army_is_replayed(self):
        self.add_army()
        self.bound["jumps"].pop()
        self.assert_fails("goal not reached")
        del self.bound["jumps"]
        self.assert_fails('"jumps" is missing', code=2)

    def test_an_army_needs_jumps(self):
        self.add_army()
        self.bound["jumps"] = []
        self.assert_fails("there are no jumps", code=2)

    def test_flags_do_not_give_way(self):
        self.add_army()
        self.pagoda("check", self.write("a.json", self.bound), "--level", 4, "--board", "conway")
        self.assert_fails("but level 5 was asked for", "--level", 5)
        self.assert_fails("asked about is skew", "--board", "skew", code=2)
        self.assert_fails("do not apply to a lower bound", "--target", "0,4", code=2)

    def test_a_missing_branch(self):
        self.tree["nodes"].pop()
        self.assert_fails("a branch is missing")

    def test_a_negative_multiplier(self):
        leaves(self.bound)[0]["weights"][3] = -1
        self.assert_fails("a weight is -1")

    def test_a_jump_left_out_of_a_split(self):
        first = next(node for node in self.tree["nodes"] if "split" in node)
        first["split"].clear()
        self.assert_fails("does not rule out an army of 19")

    def test_another_board_or_level(self):
        self.bound["board"] = "diagonal"
        self.assert_fails("does not rule out an army of 19")
        self.bound.update(board="conway", goal={"level": 3})
        self.assert_fails("the trees must be for these targets")
        self.tree["target"] = [0, 3]
        self.assert_fails("does not rule out an army of 19")

    def test_nothing_proves_21_for_conway(self):
        chance = random.Random(21)
        names = []
        for number in range(200):
            bound = {**shipped("minimal/conway/level-4"), "at_least": 21}
            for leaf in leaves(bound) * (number > 0):
                numbers = chance.choice([leaf["weights"], leaf["cases"]])
                place = chance.randrange(len(numbers))
                numbers[place] = chance.choice([0, numbers[place] + 1, 10**12])
            names.append(self.write(f"{number}.json", bound))
        lines = self.pagoda("check", *names, "--format", "json", code=1).stdout.splitlines()
        self.assertEqual(len(lines), len(names))
        for line in lines:
            self.assertIn("does not rule out an army of 20", json.loads(line)["error"]["message"])

    def test_malformed_trees_are_not_judged(self):
        for node, reason in [({"weights": [1.5]}, "whole number"),
                             ({"weights": [10**12 + 1]}, "whole number"),
                             ({"weights": [1], "at_most": 0}, "unknown key"),
                             ({"split": [], "at_most": 0, "weights": []}, "unknown key"),
                             ({"split": []}, '"at_most" is missing'),
                             ({}, '"weights" is missing')]:
            self.tree["nodes"][0] = node
            self.assert_fails(reason, code=2)
        self.bound["goal"] = {"level": 4, "left": 1}
        self.assert_fails("a level and nothing else", code=2)


class DistanceFromTheMinimum(CommandTest):
    def verdict(self, path, extra_pegs, *flags, **members):
        army = {**padded(shipped(path), extra_pegs), **members}
        return self.json("check", self.write("army.json", army), *flags)

    def test_a_proved_minimum(self):
        for extra in (0, 3):
            verdict = self.verdict("armies/conway/level-4", extra)
            self.assertEqual((verdict["minimum"], verdict["excess"], verdict["minimal"]),
                             (20, extra, extra == 0))
        self.assertIn("3 pegs more than the minimum for level 4, which is 20",
                      self.pagoda("check", "army.json").stdout)

    def test_an_interval_claims_no_more_than_is_proved(self):
        verdict = self.verdict("armies/six-way/level-7", 0)
        self.assertEqual(verdict["at_least"], 144)
        self.assertFalse({"minimum", "excess", "minimal"} & set(verdict))
        self.assertIs(self.verdict("armies/six-way/level-7", 1)["minimal"], False)

    def test_nothing_is_said_where_the_proof_does_not_apply(self):
        self.assertNotIn("at_least", self.verdict("armies/conway/level-4", 0, rules=["sideways"]))
        self.assertNotIn("at_least", self.verdict("armies/triangular/level-3", 0,
                                                  board="triangular:4"))


class Solving(CommandTest):
    def solve(self, board, level, *flags, code=0, output="out.json"):
        return self.json(*question(board, level), *flags, "-o", output, code=code)

    def test_one_certificate_holds_the_army_and_the_proof(self):
        for board, level, pegs in [("conway", 4, 20), ("hexagonal", 4, 20), ("skew", 5, 19),
                                   ("triangular:6", 3, 5), ("orthogonal:3", 4, 14)]:
            self.assertIs(self.solve(board, level)["minimal"], True)
            verdict = self.json("check", "out.json")
            self.assertEqual((verdict["pegs"], verdict["minimal"], verdict["proves"]),
                             (pegs, True, "reachable"))

    def test_a_lattice_and_rules_of_ones_own(self):
        board = self.write("board.json", {"steps": [[1, 0], [-1, 0], [0, 1]]})
        self.assertEqual(self.solve(board, 3)["at_least"], 8)
        self.solve("conway", 4, "--rules", "sideways")
        verdict = self.json("check", "out.json")
        self.assertEqual((verdict["rules"], verdict["minimal"]), (["sideways"], True))

    def test_a_wasteful_army_is_replaced(self):
        army = self.write("army.json", padded(shipped("armies/conway/level-4"), 5))
        self.assertEqual(self.solve("conway", 4, "--resume", army)["pegs"], 20)

    def test_the_search_cannot_prove_21_for_conway(self):
        result = self.solve("conway", 4, "--at-least", 21, code=3)
        self.assertEqual(result["at_least"], 20)
        self.assertIn("cannot be proved", result["notes"][-1])

    def test_out_of_time_keeps_both_bounds(self):
        army = CERTIFICATES / "armies/six-way/level-7.json"
        result = self.solve("six-way", 7, "--resume", army, "--time-limit", 0.2, code=3)
        verdict = self.json("check", "out.json")
        self.assertEqual((verdict["pegs"], verdict["at_least"]), (145, result["at_least"]))
        self.assertIn(verdict["at_least"], range(90, 145))
        self.assertNotIn("minimal", verdict)

    def test_out_of_memory_keeps_both_bounds(self):
        army = CERTIFICATES / "armies/six-way/level-7.json"
        bound = CERTIFICATES / "minimal/six-way/level-7.json"
        result = self.solve("six-way", 7, "--resume", army, "--resume", bound,
                            "--memory-limit", "1M", code=3)
        self.assertEqual(result["at_least"], 144)
        self.assertIn("the memory limit ran out", result["notes"][-1])

    def test_a_weaker_bound_is_resumed(self):
        self.assertLess(self.solve("skew", 5, "--at-least", 17, output="a.json")["at_least"], 19)
        self.assertEqual(self.solve("skew", 5, "--resume", "a.json")["at_least"], 19)

    def assert_parts_merge(self):
        # With no time to search, only the parts can supply the proof.
        flags = ["triangular:6", 6, "--time-limit", "0.000001", "--resume"]
        self.assertNotIn("minimal", self.solve(*flags, "parts/2.json", code=3))
        self.assertIs(self.solve(*flags, "parts")["minimal"], True)

    def test_parts_are_merged(self):
        army = CERTIFICATES / "armies/triangular/level-6.json"
        self.solve("triangular:6", 6, "--resume", army, "--at-least", 40, output="seed.json")
        (self.folder / "parts").mkdir()
        for part in (1, 2):
            result = self.solve("triangular:6", 6, "--resume", "seed.json", "--part", f"{part}/2",
                                code=3, output=f"parts/{part}.json")
            self.assertIn("this part is done", result["notes"][-1])
        self.assert_parts_merge()

    @unittest.skipUnless(shutil.which("parallel"), "GNU parallel is not installed")
    def test_parts_run_under_gnu_parallel(self):
        (self.folder / "parts").mkdir()
        command = [PAGODA, *map(str, question("triangular:6", 6)), "--part", "{}/2",
                   "-o", "parts/{}.json"]
        subprocess.run(["parallel", "--quote", *command, ":::", "1", "2"], cwd=self.folder,
                       capture_output=True, timeout=600, check=False)
        self.assert_parts_merge()

    def test_an_impossible_level_is_refuted(self):
        self.assertEqual(self.solve("conway", 5, code=1)["result"], "impossible")

    def test_bad_usage(self):
        conway = ["solve", "--board", "conway"]
        self.refused(*conway, "--target", "0,2", "--target", "1,2", "--minimal",
                     reason="--minimal needs --level")
        self.refused(*conway, "--level", 2, "--part", "1/2", reason="need --minimal")
        self.refused(*question("conway", 2), "--army", "(0,0)", reason="--minimal needs --level")
        self.refused(*question("conway", 2), "--part", "3/2", reason="I in --part I/N")
        self.refused(*question("conway", 2), "--part", "3", reason="--part takes I/N")
        self.refused(*question("conway", 2), "--resume", ".", reason="holds no .json file")
        self.refused("solve", "--board", "english", "--minimal", reason="cannot be used on english")

    def test_only_a_true_answer_to_the_same_question_is_resumed(self):
        false = self.write("false.json", {**shipped("minimal/conway/level-4"), "at_least": 21})
        for path, reason in [(false, "does not rule out an army of 20"),
                             (CERTIFICATES / "minimal/skew/level-4.json", "it is for skew"),
                             (CERTIFICATES / "minimal/conway/level-3.json", "it is for level 3"),
                             (CERTIFICATES / "armies/conway/level-3.json", "goal not reached")]:
            self.refused(*question("conway", 4), "--resume", path, "-o", "out.json", reason=reason)
        self.assertFalse((self.folder / "out.json").exists())


class Theorem(CommandTest):
    def test_altered_evidence_fails_its_claim(self):
        bound, army = shipped("minimal/conway/level-4"), shipped("armies/conway/level-4")
        for folder in ("minimal", "armies"):
            (self.folder / folder / "conway").mkdir(parents=True)

        def verify(bound, army, code):
            self.write("minimal/conway/level-4.json", bound)
            self.write("armies/conway/level-4.json", army)
            return self.pagoda("verify", "minimal-armies/conway-level-4", "--certificates", ".",
                               code=code).stdout

        self.assertIn("has exactly 20 pegs", verify(bound, army, 0))
        self.assertIn("the evidence 19..20", verify({**bound, "at_least": 19}, army, 1))
        self.assertIn("pegs = 20, and the evidence 21", verify(bound, padded(army, 1), 1))
        self.assertIn("does not rule out", verify({**bound, "at_least": 21}, army, 1))
        self.assertIn("is for hexagonal", verify(shipped("minimal/hexagonal/level-4"), army, 1))
        self.assertIn("is for level 3", verify(shipped("minimal/conway/level-3"), army, 1))

    def test_the_script_finds_the_trees_again(self):
        subprocess.run([ROOT / "scripts/regenerate/minimal", "conway", "--output", self.folder],
                       capture_output=True, timeout=600, check=True)
        verdict = self.json("check", "conway/level-4.json")
        self.assertEqual((verdict["proves"], verdict["at_least"]), ("lower-bound", 20))
