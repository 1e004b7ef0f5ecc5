"""What `pagoda coq` writes and refuses. None of this runs Coq."""

import re

from coq import samples
from harness import ROOT, CommandTest


class Command(CommandTest):
    def army(self, name="army.json"):
        return self.write(name, samples.shipped("armies/conway/level-2"))

    def statements(self):
        return (self.folder / "proof" / "Statements.v").read_text()

    def test_the_definitions_take_at_most_100_lines(self):
        code = re.sub(r"\(\*.*?\*\)", "", (ROOT / "theorems/coq/Game.v").read_text(), flags=re.S)
        lines = [line for line in code.splitlines() if line.strip()]
        self.assertLessEqual(len(lines), 100)
        self.assertLessEqual(max(map(len, lines)), 100)

    def test_the_project_holds_the_library_and_imports_only_the_definitions(self):
        result = self.pagoda("coq", self.army(), "-o", "proof")
        self.assertIn("army.json: file_army", result.stdout)
        self.assertIn("make -C proof", result.stdout)
        for source in (ROOT / "theorems" / "coq").iterdir():
            self.assertEqual((self.folder / "proof" / source.name).read_text(), source.read_text())
        self.assertEqual(re.findall(r"Require Import (.*)\.", self.statements()), ["Game"])

    def test_a_name_cannot_become_code_or_clash(self):
        names = [self.army("a*). Axiom é.json"), self.army("a-axiom.json")]
        self.pagoda("coq", *names, "-o", "proof")
        self.assertEqual(re.findall(r"^Theorem (.*) :", self.statements(), re.M),
                         ["file_a_axiom", "file_a_axiom_2"])

    def test_standard_input(self):
        self.pagoda("coq", "-", "--board", "conway", "--level", 1, "-o", "proof",
                    stdin="(0,-1) -> (0,1)\n")
        self.assertIn("(at_level 1) 2.", self.statements())

    def test_a_region_keeps_the_brackets_that_it_needs(self):
        self.write("moves.txt", "(0,-1) -> (0,1)\n")
        for typed, stated in [
                ("y - (|x| + 3) <= -3", "y - (Z.abs x + 3) <=? -3"),
                ("y - (max(x, 0) - x) - |x| <= 0", "y - (Z.max x 0 - x) - Z.abs x <=? 0"),
                ("not (y > 0 or x != 0)", "negb ((y >? 0) || (negb (x =? 0)))")]:
            self.pagoda("coq", "moves.txt", "--board", "conway", "--level", 1, "--region", typed,
                        "-o", "proof")
            self.assertIn(f"[x; y] => {stated} | _", " ".join(self.statements().split()))

    def test_a_claim_that_coq_takes_only_in_part_leaves_nothing_behind(self):
        def claim(name, army, more=""):
            return (f'[[claim]]\nid = "{name}"\nboard = "conway"\narmy = "(0,0) (0,-1) {army}"\n'
                    f'target = "0,3"\nexpect = "impossible"\n{more}\n')
        projects = []
        for first in ["", claim("far", "({30000k + 1},0)", 'for = "k = 0..1"')]:
            self.write("mine.toml", 'id = "mine"\n' + first + claim("near", "(2,0)"))
            result = self.pagoda("coq", "mine.toml", "-o", "proof")
            self.assertEqual("mine/far: Coq cannot yet take a peg" in result.stdout, bool(first))
            projects.append({path: path.read_text() for path in self.folder.glob("proof/*.v")})
        self.assertEqual(*projects)

    def test_a_rejected_file_writes_nothing(self):
        self.refused("coq", self.army(), "--level", 3, "-o", "proof", reason="rejected", code=1)
        self.assertFalse((self.folder / "proof").exists())

    def test_a_theorem_file_with_a_false_claim_writes_nothing(self):
        text = ('id = "mine"\n[[claim]]\nid = "far"\nboard = "conway"\nlevel = 5\n'
                'expect = "impossible"\n[[claim]]\nid = "sum"\nformula = "1 = 2"\n')
        self.refused("coq", self.write("t.toml", text), "-o", "proof", reason="mine/sum", code=1)
        self.assertFalse((self.folder / "proof").exists())

    def test_what_coq_cannot_take_is_exit_2(self):
        for name, reason in [
                ("pebbles-play", 'a certificate of the kind "pebbles"'),
                ("game-exhaustion", "a refutation by a closed set or by exhaustion"),
                ("game-pennies", "the rules pennies"),
                ("game-sliding", "a sliding puzzle or a game file"),
                ("weight-stuck", "a refutation by having no jump"),
                ("weight-hollow", "a hollow weight")]:
            with self.subTest(name):
                self.refused("coq", self.write("a.json", samples.compatible(name)), "-o", "proof",
                             reason="a.json: Coq cannot yet take " + reason)
        tie = samples.weight({"steps": [[2], [-2]]}, {"level": 4}, [[4]], [
            {"coefficients": [sign], "denominator": 2} for sign in (1, -1)])
        self.refused("coq", self.write("a.json", tie), "-o", "proof", reason="exactly the goal's")
        for claims, one in [("position-classes", "position-classes/reversal"),
                            ("half-plane/sigma",) * 2]:
            self.refused("coq", claims, "-o", "proof", reason=one + ": Coq cannot yet take")
        self.assertFalse((self.folder / "proof").exists())

    def test_claims_that_it_cannot_take_are_listed_and_the_rest_stated(self):
        problem = '[[claim]]\nid = "{}"\nexpect = "impossible"\n'
        self.write("t.toml", 'id = "t"\n[[claim]]\nid = "sum"\nformula = "1 = 1"\n'
                   + problem.format("stuck") + 'board = "path:3"\narmy = "0 2"\nfinish = "any"\n'
                   + problem.format("high") + 'board = "conway"\nlevel = "{l}"\nfor = "l = 5..6"\n')
        said = self.pagoda("coq", "t.toml", "half-plane/sigma", "-o", "proof").stdout
        self.assertEqual(re.findall(r"(\S+): Coq cannot yet take", said),
                         ["half-plane/sigma", "t/sum", "t/stuck"])
        statements = (self.folder / "proof/Statements.v").read_text()
        self.assertEqual(re.findall(r"Theorem (\w+)", statements),
                         ["file_t_high_l_5", "file_t_high_l_6"])

    def test_a_claim_that_it_takes_only_in_part_leaves_nothing_behind(self):
        self.write("t.toml", 'id = "t"\n[[claim]]\nid = "far"\nboard = "conway"\n'
                   'army = "0,0 0,-1"\ntarget = "{5 + 20000k},0"\nfor = "k = 0..1"\n'
                   'expect = "impossible"\n')
        said = self.pagoda("coq", "t.toml", "graph/pagoda", "-o", "proof").stdout
        self.assertIn("t/far: Coq cannot yet take a peg more than", said)
        self.assertNotIn("Definition", self.statements())
        self.assertFalse((self.folder / "proof" / "Part1.v").exists())

    def test_bad_usage(self):
        self.refused("coq", "half-plan", "-o", "proof", reason='did you mean "half-plane"')
        self.refused("coq", "missing.json", "-o", "proof", reason="missing.json")
        self.refused("coq", "graph", "--level", 1, "-o", "proof", reason="apply only to files")
        self.refused("coq", "graph", "-o", "-", reason="must name the folder")

    def test_only_its_own_folder_is_written_over(self):
        self.refused("coq", self.army(), "-o", ".", reason="holds files that pagoda did not write")
        self.refused("coq", "army.json", "-o", "army.json", reason="is a file")
        self.pagoda("coq", "army.json", "-o", "proof")
        self.pagoda("coq", "graph/pagoda", "-o", "proof")
        self.assertNotIn("file_army", self.statements())
        self.assertFalse((self.folder / "proof" / "Part1.v").exists())
