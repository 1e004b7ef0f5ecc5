"""prove, as a user meets it."""

from concurrent.futures import ThreadPoolExecutor

from harness import ROOT, CommandTest


def paper_statements():
    """Each with the definitions of its section, and whether the rules are known to reach it."""
    lets = ""
    for line in (ROOT / "tests/formula/paper_statements.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            lets = ""
        elif line.endswith(";"):
            lets += line + " "
        elif line and not line.startswith("#"):
            yield lets + line.removeprefix("?"), not line.startswith("?")


class Prove(CommandTest):
    def test_each_answer(self):
        self.assertEqual(self.json("prove", "-s < 0")["result"], "proved")
        false = self.json("prove", "for n: s^n = s^(n+1)", code=1)
        self.assertEqual((false["counterexample"], false["left"]["a"], false["right"]["decimal"]),
                         ({"n": 0}, "1", "0.618034"))
        self.refused("prove", "sum(j >= 1, 1/j^2) < 2", reason="undecided", code=3)
        self.refused("prove", "sum(j >= 0, phi^j) = -phi", reason="diverges")
        self.refused("prove", "σ + * 2 = 1", reason="  σ + * 2 = 1\n      ^\n")
        self.assertNotIn("\x1b", self.pagoda("prove", "1 = \x1b[2J", code=2).stderr)

    def test_explain(self):
        steps = self.pagoda("prove", "for n >= 0: s^n <= 1", "--explain").stdout
        self.assertIn("By induction on n", steps)

    def test_explain_works_out_the_sides(self):
        steps = self.pagoda("prove", "for L: sum(j >= L, s^j)*phi = s^L/s^3", "--explain").stdout
        self.assertIn("= σ^(L − 3)", steps)
        cases = self.pagoda("prove", "for x: |x - 2| >= x - 2", "--explain").stdout
        self.assertRegex(cases, r"x ≤ 1 +2 − x +x − 2")

    def test_a_phi_of_your_own_is_not_called_the_golden_ratio(self):
        steps = self.pagoda("prove", "let phi = s; phi < 1", "--explain").stdout
        self.assertNotIn("golden", steps)

    def test_the_other_phi(self):
        self.assertIn("let phi", self.json("prove", "φ^3 + 2φ^2 = 1", code=1)["hint"])
        self.refused("prove", "φ^3 + 2φ^2 = 1", reason="0.618", code=1)

    def test_a_range_is_checked(self):
        answer = self.json("prove", "for n = 1..5: n! < 121")
        self.assertEqual(answer["result"], "checked")
        self.assertIn("1 ≤ n ≤ 5", answer["statement"])

    def test_standard_input(self):
        text = "\ufefflet t(n) = n(n + 1)/2\r\nfor n:\r\n  t(n) + t(n - 1) = n^2\r\n"
        self.assertEqual(self.json("prove", "-", stdin=text)["result"], "proved")
        self.refused("prove", "-", reason="standard input")

    def test_limits(self):
        slow = "sum(i = 1..9999, sum(j = 1..9999, 1/(i + j))) > 0"
        self.refused("prove", slow, reason="--time-limit gives", code=3)
        self.refused("prove", slow, "--time-limit", "0.1", reason="time limit ran out", code=3)
        wide = "for a, b, c: sum(j = 1..300, [a + j*b > 0] + [b + j*c > 0] + 9^9999) > 0"
        self.refused("prove", wide, "--memory-limit", "1M", "--time-limit", "300",
                     reason="memory limit", code=3)

    def test_the_papers(self):
        def examine(statement):
            text, is_reached = statement
            answer = self.json("prove", text, code=0 if is_reached else 3)
            if is_reached:
                self.assertEqual(self.json("prove", answer["statement"]), answer)
            return is_reached

        with ThreadPoolExecutor(2) as pool:
            reached = list(pool.map(examine, paper_statements()))
        self.assertGreaterEqual(len(reached), 60)
        self.assertLess(20 * reached.count(False), len(reached))
