"""What a claim in a theorem file can say, and that each part of it is held to the evidence."""

import shutil
from pathlib import Path

from harness import ROOT

from cli.theorem_files import LEVEL_2, LEVEL_4, TheoremFileTest

PLAY = {"board": "conway", "level": 2, "expect": "reachable", "certificate": LEVEL_2}
BOUND = str(ROOT / "certificates/minimal/conway/level-2.json")
ERRATUM = {"formula": "(1 + s)/(1 - s) = 1/s^2", "expect": "false"}


class Figures(TheoremFileTest):
    def test_each_figure_is_exact(self):
        right = {"pegs": 4, "jumps": 3, "left": 1, "moves": self.json("check", LEVEL_2)["moves"]}
        self.holds({**PLAY, **right})
        for key, value in right.items():
            for wrong in (value - 1, value + 1):
                self.fails({**PLAY, key: wrong}, f"{key} = {wrong}, and the evidence {value}")

    def test_a_figure_may_have_limits(self):
        self.holds({**PLAY, "pegs": "4..9"})
        self.fails({**PLAY, "pegs": "1..3"}, "pegs = 1..3")
        self.slips({**PLAY, "pegs": "many"}, "pegs")

    def test_a_refutation_has_none(self):
        claim = {"board": "conway", "level": 5, "expect": "impossible"}
        for key, value in {"pegs": 4, "minimal": True, "stuck": True}.items():
            self.slips({**claim, key: value}, "there is none")

    def test_a_puzzle_has_only_moves(self):
        claim = {"board": "3-puzzle", "start": "1 2/0 3", "expect": "reachable",
                 "certificate": "p.json", "moves": 1}
        self.pagoda("solve", self.theorem(claim))
        self.fails({**claim, "moves": 2}, "moves = 2")
        self.fails({**claim, "pegs": 3}, "no figure")

    def test_a_play_that_ends_stuck(self):
        claim = {"board": "path:6", "vacate": 0, "expect": "reachable", "stuck": True}
        self.write("short.txt", "2-0\n")
        self.write("whole.txt", "2-0\n4-2\n")
        self.holds({**claim, "certificate": "whole.txt", "left": 3})
        self.assertIn("no move possible", self.pagoda("verify", "t.toml").stdout)
        self.fails({**claim, "certificate": "short.txt"}, "does not end stuck")
        self.fails({**claim, "certificate": "whole.txt", "finish": "any"}, "goal")
        self.slips({**PLAY, "stuck": True}, "finite board")

    def test_a_start_that_is_stuck_needs_no_certificate(self):
        army = {"board": "conway", "level": 1, "expect": "impossible"}
        self.assertIn("given 3 pegs", self.holds({**army, "army": "(0,0) (2,0) (4,0)"}))
        self.fails({**army, "army": "(0,0) (0,-1)"}, "pagoda solve t.toml")
        self.holds({**army, "army": "(0,0) (0,-1)", "level": 5})
        pegs = {"board": "path:5", "finish": "any", "expect": "impossible"}
        self.holds({**pegs, "army": "0 2 4"})
        self.fails({**pegs, "army": "0 1"}, "pagoda solve t.toml")
        self.fails({**pegs, "army": "2"}, "pagoda solve t.toml")


class Extremes(TheoremFileTest):
    def test_a_minimum_needs_a_lower_bound(self):
        claim = {**PLAY, "minimal": True, "pegs": 4}
        self.fails(claim, "does not show that no smaller army")
        self.assertIn("exactly 4 pegs", self.holds({**claim, "bound": BOUND}))
        self.fails({**claim, "bound": LEVEL_2}, "no lower bound")
        self.fails({**claim, "bound": BOUND.replace("level-2", "level-1")}, "level 1")
        self.slips({**PLAY, "bound": BOUND}, '"bound" goes with')

    def test_a_larger_army_is_no_minimum(self):
        self.write("five.txt", "army: (0,0) (0,-1) (1,0) (2,0) (5,0)\n"
                               "(0,-1) (0,1)\n(2,0) (0,0)\n(0,0) (0,2)\n")
        claim = {**PLAY, "certificate": "five.txt", "minimal": True, "bound": BOUND}
        self.fails(claim, "leaves the minimum open: 4..5")
        self.fails({**claim, "pegs": 5}, "the evidence 4..5")
        self.assertIn("from 4 to 5", self.holds({**claim, "pegs": "4..5"}))

    def test_a_highest_level(self):
        claim = {"board": "conway", "highest": 4, "certificate": LEVEL_4}
        self.assertIn("on conway is 4", self.holds(claim))
        self.fails({**claim, "highest": 3}, "does not rule this out")
        self.fails({**claim, "highest": 5}, "level")
        self.fails({**claim, "bound": LEVEL_4}, "level")
        self.slips({**claim, "level": 4}, "takes no")
        self.slips({**claim, "expect": "impossible"}, "takes no")
        self.slips({**claim, "board": "english"}, "no levels")
        self.slips({**claim, "certificate": None}, "pagoda solve t.toml")


class ErrataAndQuestions(TheoremFileTest):
    def test_a_false_formula_is_an_erratum(self):
        result = self.result({**ERRATUM, "title": "A label"})
        self.assertEqual((result["status"], result["printed"]),
                         ("erratum", "(1 + σ)/(1 - σ) = 1/σ^2."))
        self.assertIn("≠", result["statement"])
        self.fails({"formula": "s + s^2 = 1", "expect": "false"}, "it is true")
        self.fails({"formula": "for n >= 0: sum(k = 0..n, binom(n, k)) = 2^n", "expect": "false"},
                   "undecided")
        self.slips({**ERRATUM, "expect": "impossible"}, '"true", "false" or "open"')

    def test_its_correction_comes_along(self):
        right = {"formula": "(1 + s)/(1 - s) = 1/s^3"}
        self.theorem({**ERRATUM, "correction": "c2"}, right)
        self.assertIn("Should be: (1 + σ)/(1 - σ) = 1/σ^3",
                      self.pagoda("verify", "t.toml:c").stdout)
        self.slips({**ERRATUM, "correction": "c2"}, "id of a claim")
        self.slips({**right, "correction": "c"}, "goes with")

    def test_a_question_is_never_an_answer(self):
        self.theorem({"title": "Is it so?", "expect": "open"},
                     {"formula": "1 = 2", "expect": "open"},
                     {"board": "diagonal:4", "level": 27, "expect": "open"})
        claims = self.json("verify", "t.toml", code=3)["theorems"][0]["claims"]
        self.assertEqual([(claim["status"], claim["question"]) for claim in claims], [
            ("open", "Is it so?"), ("open", "Is this true? 1 = 2."),
            ("open", "Is this true? On diagonal:4, level 27 can be reached.")])
        self.slips({**PLAY, "expect": "open"}, "no evidence")
        self.slips({"expect": "open"}, '"formula" or a "board"')

    def test_a_title_is_only_a_label(self):
        self.theorem({"title": "Level 9 is reached", **PLAY}, title="Level 9 is reached")
        self.assertRegex(self.pagoda("verify", "-q", "t.toml").stdout, r"\nt +1 +0  1 proved\n")
        failed = self.result({"title": "Level 9 is reached", **PLAY, "pegs": 5}, code=1)
        self.assertEqual(failed["statement"], "On conway, level 2 can be reached, by a play that "
                                              "starts with 5 pegs.")


class Files(TheoremFileTest):
    def test_one_claim_is_named_after_a_colon(self):
        self.theorem({"formula": "1 = 1"}, {"formula": "1 = 2"}, {**PLAY, "certificate": "no.json"})
        self.assertIn("only 1 claim", self.pagoda("verify", "t.toml:c").stdout)
        self.pagoda("verify", "t.toml:c", "t.toml:c2", code=1)
        self.refused("verify", "t.toml:c3", reason="run `pagoda solve t.toml`")
        self.refused("verify", "t.toml:c9", reason="no theorem or claim")
        self.refused("verify", "t.toml:", reason="no theorem or claim")
        for command in ("list", "explain", "report"):
            self.assertNotIn("t/c2", self.pagoda(command, "t.toml:c").stdout)

    def test_definitions_are_shared_and_shown_where_they_are_used(self):
        lets = ["t(n) = n(n + 1)/2", "u = t(3)", "let r = 7;"]
        self.assertEqual(self.holds({"formula": "u = 6 and sqrt5 > 2"}, let=lets).count("Let"), 2)
        self.holds({"formula": "let v = r + u; v = q", "let": "q = 13"}, let=lets)
        self.holds({**PLAY, "level": "{r - 5}", "pegs": "{u - 2}"}, let=lets)
        self.assertEqual(self.holds({"formula": "let a = 1; a = 1"}, let=["t = n"]).count("Let"), 1)
        self.slips({"formula": "1 = 1"}, "t.toml:2: let", let=["a = "])
        self.slips({"formula": "1 = 1"}, "a string of its own", let=["a = 1; let b = 2"])

    def test_latex_between_double_quotes_is_not_taken_for_an_escape(self):
        text = r"""
            id = "t"
            [[claim]]
            id = "c"
            title = "$a \to b \times c$,\nand \u00e9"
            formula = "\frac{1}{2} \le \binom{2}{1} \neq \\sigma"
            """
        claim = self.json("verify", self.write("t.toml", text))["theorems"][0]["claims"][0]
        self.assertEqual(claim["statement"], "1/2 ≤ binom(2, 1) and binom(2, 1) ≠ σ.")
        self.assertEqual(claim["title"], "a \\to b \\times c,\nand é")
        self.write("t.toml", 'id = "t"\ntitle = "o\\to"\n[[claim]]\nid = "c"\nformula = "1 = 1"')
        self.assertEqual(self.json("list", "t.toml")["theorems"][0]["title"], "o\to")

    def test_a_file_that_has_a_built_in_id_gets_none_of_its_figures(self):
        self.theorem({"formula": "1 = 1"}, id="eulerian")
        self.assertNotIn("Eulerian-type", self.pagoda("report", "t.toml").stdout)

    def test_the_headlines_of_four_theorems(self):
        shutil.copy(LEVEL_4, self.folder)
        shutil.copy(Path(__file__).with_name("headlines.toml"), self.folder)
        claims = self.json("verify", "headlines.toml")["theorems"][0]["claims"]
        self.assertEqual([claim["status"] for claim in claims], ["proved"] * 6)
        for own, built_in in [(1, "half-plane/unreachable"), (2, "half-plane/highest-level"),
                              (3, "n-dimensional/unreachable")]:
            self.assertEqual(claims[own]["statement"],
                             self.json("verify", built_in)["theorems"][0]["claims"][0]["statement"])
