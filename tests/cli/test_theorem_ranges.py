"""Claims with a "for": each case of a finite range, and the rules for an infinite one."""

from harness import ROOT

from cli.theorem_files import QUADRANT, TheoremFileTest

SPACE = {"board": "orthogonal:{n}", "expect": "impossible", "for_": "n >= 1"}
PLANE = {"board": "conway", "expect": "impossible"}


class FiniteRanges(TheoremFileTest):
    def test_it_is_checked_and_says_its_range(self):
        result = self.result({**QUADRANT, "for_": "k = 2..6"})
        self.assertEqual((result["status"], result["range"]), ("checked", "2 ≤ k ≤ 6"))
        self.assertIn("x ≤ -k and y ≤ -k, no play reaches", result["statement"])

    def test_the_first_case_that_fails_is_named(self):
        for jobs in (1, 2):
            self.theorem({**QUADRANT, "for_": "j = 1..4", "region": "x <= -{4 - j} and y <= -2"})
            said = self.pagoda("verify", "t.toml", "--jobs", jobs, code=1).stdout
            self.assertRegex(said, r"Error: for j = 3: .*Cases that fail: 2 of 4")

    def test_every_value_is_a_case_once(self):
        for ranges, count in [("k = 2..4, j = 1..k^2", 29), ("2 <= k <= j, j <= 4", 6),
                              ("k = 2..9, k != 5", 7), ("k = 2..t(3)", 5), ("k = 3", 1),
                              ("for k = 2..9, j = 1..9, k*j <= 6", 8), ("k = 2..3, j = -1..1", 6)]:
            self.theorem({**QUADRANT, "for_": ranges}, let=["t(n) = n(n + 1)/2"])
            self.assertRegex(self.pagoda("verify", "t.toml").stdout, f"first of {count} cases?:")

    def test_figures_and_paths_follow_the_variables(self):
        claim = {"board": "conway", "level": "{l}", "expect": "reachable", "pegs": "{2^l}",
                 "certificate": f"{ROOT}/certificates/armies/conway/level-{{l}}.json"}
        self.holds({**claim, "for_": "l = 1..3"}, "checked")
        self.fails({**claim, "for_": "l = 1..4"}, "for l = 4")

    def test_a_value_stays_in_one_piece(self):
        for region, ranges in [("x <= -2{k} and y <= -2", "k = 1..2"),
                               ("x <= 2 - {k}{k} and y <= -2", "k = -3..-2"),
                               (r"x \le -\frac{k}{2} and y \le -2", "k = 4..5"),
                               ("x <= -{k/2} and y <= -2", "k = 3..5")]:
            self.holds({**QUADRANT, "region": region, "for_": ranges}, "checked")
        self.fails({**QUADRANT, "region": "x <= -1{k} and y <= -1", "for_": "k = 1"}, "k = 1")
        self.slips({**PLANE, "level": "1{k}", "for_": "k = 1..2"}, "would run together")
        self.slips({**PLANE, "level": "{k/2}", "for_": "k = 10..11"}, "no whole number for k = 11")

    def test_a_slip_is_told_before_anything_is_checked(self):
        for ranges, reason in [("k = 3..2", "no values"), ("k = 2..", "t.toml:8: for"),
                               ("k = 2..100002", "at most 100000 cases"),
                               ("k = 2..10^15, j = 1..10^15", "at most 100000 cases"),
                               ("j = 2..3", "between braces, as in {j}")]:
            self.slips({**QUADRANT, "for_": ranges}, reason)
        self.slips({**PLANE, "level": "{m}", "for_": "k = 5..6"}, '"m" means nothing')
        self.slips({**SPACE, "level": 9, "for_": "n = 0..2"}, "for n = 0")

    def test_ranges_and_values_keep_the_limits_of_formulas(self):
        slow = "sum(a = 1..900, sum(b = 1..900, sum(c = 1..900, 1/(a + b + c))))"
        for number, reason in [("3^99999999", "at most"), (slow, "takes too long")]:
            self.slips({**QUADRANT, "for_": f"k = 2..{number}"}, reason)
            self.slips({**QUADRANT, "for_": f"j = 2..3, k = 2..j*{number}"}, reason)
            self.slips({**PLANE, "level": f"{{k + {number}}}", "for_": "k = 5..6"}, reason)

    def test_a_formula_takes_the_key_too(self):
        self.holds({"formula": "2^n >= n^2", "for_": "n = 4..9"}, "checked")
        self.holds({"formula": "let q = n(n + 1); q >= {n}", "for_": "n >= 0"})
        self.fails({"formula": "2^n >= n^2", "for_": "n >= 0"}, "for n = 3")
        self.slips({"formula": "for k: k = k", "for_": "n >= 0"}, "of its own")


class InfiniteRanges(TheoremFileTest):
    def test_every_dimension(self):
        self.assertNotIn("≥ 3", self.holds({**SPACE, "level": "{3n - 1}", "rules": "long"}))
        self.assertIn("4n ≥ 3n - 1", self.holds({**SPACE, "level": "{4n}"}))
        self.holds({**SPACE, "level": "{L}", "for_": "n >= 1, L >= 3n"})
        self.fails({**SPACE, "level": "{3n - 2}"}, "for n = 1")
        self.fails({**SPACE, "level": "{2n + 5}"}, "for n = 7")
        self.slips({**SPACE, "level": "{2n + 500}"}, "range")
        self.slips({**SPACE, "level": "{3n - 1}", "for_": "n >= 0"}, "for n = 0")

    def test_every_triangle(self):
        claim = {"board": "triangular:{l}", "expect": "impossible", "for_": "l >= 7"}
        self.holds({**claim, "level": "{l}"})
        self.holds({**claim, "target": "0,{l}"})
        self.fails({**claim, "level": "{l}", "for_": "l >= 6"}, "for l = 6")
        self.fails({**claim, "level": "{l - 1}"}, "for l = 7")

    def test_every_high_level_of_one_board(self):
        self.holds({**PLANE, "level": "{L}", "for_": "L >= 5"})
        self.holds({**PLANE, "target": "({a}, {b})", "for_": "b >= 5, a in Z"})
        self.fails({**PLANE, "level": "{L}", "for_": "L >= 4"}, "for L = 4")
        self.fails({**PLANE, "level": "{|L - 100|+4}", "for_": "L >= 0"}, "for L = 100")
        self.fails({**PLANE, "target": "{b},4", "for_": "b >= 5"}, "for b = 5")

    def test_without_a_rule_it_is_never_proved(self):
        advice = "give each variable a range"
        self.slips({**QUADRANT, "for_": "k >= 2"}, advice)
        self.fails({**QUADRANT, "for_": "k >= 1"}, "for k = 1")
        self.slips({**SPACE, "board": "diagonal:{n}", "level": "{100n}"}, advice)
        self.slips({**SPACE, "level": "{2n}", "expect": "reachable", "certificate": "{n}.json"},
                   advice)
        self.fails({**PLANE, "region": "y <= 3", "target": "0,{L}", "for_": "L >= 5"}, "for L = 5")
