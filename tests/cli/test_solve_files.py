"""`solve FILE.toml` finds what is missing, and replaces nothing."""

from cli.theorem_files import LEVEL_2, TheoremFileTest

PLAY = {"board": "conway", "level": 2, "expect": "reachable", "certificate": "found/a.json"}


class SolveFiles(TheoremFileTest):
    def written(self):
        return {str(path.relative_to(self.folder)): path.read_bytes()
                for path in self.folder.rglob("*.*") if path.suffix != ".toml"}

    def test_each_kind_of_claim_gets_its_files(self):
        self.theorem(
            {"for_": "l = 1..3", **PLAY, "level": "{l}", "pegs": "{2^l}", "minimal": True,
             "certificate": "least/{l}.json"},
            {"board": "skew", "highest": 6, "certificate": "top.json", "bound": "above.json"},
            {**PLAY, "certificate": LEVEL_2, "minimal": True, "bound": "lower.json"},
            {"board": "french", "expect": "impossible", "certificate": "french.json"},
            {"board": "triangle:5", "vacate": "b3", "expect": "reachable", "stuck": True,
             "left": 10, "certificate": "fool.json"},
            {"board": "path:7", "vacate": 1, "expect": "reachable", "left": 2,
             "certificate": "two.json"},
            {"board": "repulsion", "particles": 3, "expect": "reachable", "certificate": "r.json"},
            {**PLAY, "level": 4, "pegs": 20}, {**PLAY, "level": 4})
        self.refused("verify", "t.toml", reason="pagoda solve t.toml")
        self.assertEqual(self.written(), {})
        self.assertIn("Wrote 11 certificates", self.pagoda("solve", "t.toml").stdout)
        before = self.written()
        self.assertEqual(self.json("solve", "t.toml")["certificates"], [])
        self.assertEqual(self.written(), before)
        self.pagoda("verify", "t.toml")

    def test_a_file_that_fails_is_kept(self):
        self.theorem({**PLAY, "certificate": self.write("mine.txt", "(0,0) (0,3)\n")})
        self.refused("solve", "t.toml", code=1, reason="no file is replaced")
        self.assertEqual(self.written(), {"mine.txt": b"(0,0) (0,3)\n"})

    def test_a_false_claim_gets_no_file_and_the_rest_do(self):
        self.theorem({**PLAY, "level": 5}, {**PLAY, "expect": "impossible"},
                     {**PLAY, "minimal": True, "pegs": 3}, {**PLAY, "certificate": "b.json"})
        result = self.json("solve", "t.toml", code=1)
        self.assertEqual([each["result"] for each in result["certificates"]],
                         ["false", "false", "false", "found"])
        self.assertEqual(list(self.written()), ["b.json"])

    def test_another_figure_is_undecided(self):
        self.theorem({**PLAY, "jumps": 30})
        self.refused("solve", "t.toml", code=3, reason="jumps = 30")
        self.assertEqual(self.written(), {})

    def test_it_keeps_to_its_limits(self):
        self.theorem({**PLAY, "board": "diagonal:4", "level": 27},
                     {**PLAY, "certificate": "b.json"})
        self.refused("solve", "t.toml", "--time-limit", 0.2, code=3, reason="2 still missing")
        self.pagoda("solve", "t.toml:c2")
        self.assertEqual(list(self.written()), ["b.json"])

    def test_it_takes_no_problem_beside_the_file(self):
        self.theorem(PLAY)
        for flags in (["--board", "conway"], ["-o", "x.json"], ["--minimal"]):
            self.refused("solve", "t.toml", *flags, reason="only limits")
        self.refused("solve", "english", reason="--board english")
