"""Coq proves what `pagoda coq` writes for true certificates, and refuses it for false ones."""

import json
import random
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from coq import samples
from harness import PAGODA, CommandTest

CLOSED = "Closed under the global context"


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8",
                          timeout=1800, check=False, **options)


class Proofs(CommandTest):
    @classmethod
    def setUpClass(cls):
        """Compiles the whole library once; each test starts from a copy."""
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.library = Path(scratch.name) / "library"
        run(PAGODA, "coq", "graph/pagoda", "-o", cls.library).check_returncode()
        made = run("make", "-C", cls.library, "-j2",
                   *(path.name + "o" for path in cls.library.glob("*.v")))
        assert made.returncode == 0, made.stdout + made.stderr

    def setUp(self):
        super().setUp()
        self.project = shutil.copytree(self.library, self.folder / "proof")

    def export(self, *arguments):
        self.pagoda("coq", *arguments, "-o", "proof")
        return " ".join((self.project / "Statements.v").read_text().split())

    def assert_proved(self, count):
        made = run("make", "-C", self.project)
        self.assertEqual(made.returncode, 0, made.stdout + made.stderr)
        self.assertEqual(made.stdout.count(CLOSED), count)

    def assert_refused(self, file):
        """By the kernel, and by the checker's own run in Coq."""
        self.pagoda("check", self.write("false.json", file), code=1)
        self.export("false.json", "--unchecked")
        made = run("make", "-C", self.project)
        self.assertNotEqual(made.returncode, 0)
        self.assertIn('has type "true = true"', " ".join(made.stderr.split()))
        self.assertNotIn(CLOSED, made.stdout)

    def solved(self, name, *question, code):
        self.pagoda("solve", *question, "-o", f"{name}.json", code=code)
        return f"{name}.json"

    def test_a_certificate_of_each_kind_is_proved(self):
        files = [self.write(f"{name}.json", file) for name, file in samples.written().items()]
        statements = self.export(*files)
        for expected in [
                "reachable_with conway plain behind_the_line (at_level 3) 8.",
                "needs (triangular 4) plain behind_the_line (at_level 4) 9.",
                "unreachable (diagonal 3) plain behind_the_line (at_level 18).",
                "unreachable (triangular 100) plain behind_the_line (at_level 9).",
                "[x; y] => (x <=? -2) && (y <=? -2) |"]:
            self.assertIn(expected, statements)
        self.assert_proved(len(files))

    def test_what_solve_finds_is_proved(self):
        knight = self.write("knight-board.json", samples.KNIGHT)
        flat = self.write("flat-board.json", {"steps": [[1, 0], [-1, 0], [0, -1]]})
        sparse = self.write("sparse-board.json", {"steps": [[1, 1], [-1, -1], [4, 4]]})
        steep = self.write("steep-board.json", {"steps": [[0, 2], [0, 1], [1, 2], [4, 2]]})
        stuck = "(0,0) (0,-1) (2,0) (2,-1) (-2,0)"
        refuted = [
            ("--board", knight, "--level", 21),
            ("--board", "diagonal:5", "--level", 39),  # this and the next two by the last jump
            ("--board", "triangular:10", "--level", 7),
            ("--board", steep, "--level", 23),
            ("--board", flat, "--level", 2),
            ("--board", sparse, "--level", 99),
            ("--board", "conway", "--target", "0,4", "--target", "1,4", "--target", "0,3"),
            ("--board", "conway", "--region", "y <= -1 and not x = 3", "--target", "0,5"),
            ("--board", "conway", "--region", "x + y <= -7", "--target", "0,0"),
            ("--board", "conway", "--region", "y - (0 - |x| - 3) <= 0", "--target", "0,2"),
            ("--board", "conway", "--army", stuck, "--target", "0,2"),
            ("--board", "conway", "--army", stuck, "--level", 2),
            ("--board", "french"),
            ("--board", "french", "--finish", "any"),
            ("--board", "square:3"),
            ("--board", "english", "--army", "c4,d4", "--target", "g4")]
        files = [self.solved(f"no-{i}", *question, code=1) for i, question in enumerate(refuted)]
        files.append(self.solved("least", "--board", "conway", "--region", "x <= -1 and y <= -1",
                                 "--target", "0,0", "--minimal", code=0))
        statements = self.export(*files)
        self.assertIn("Theorem file_least : smallest_army conway plain start_region", statements)
        self.assert_proved(len(files))

    def test_move_lists_claims_and_theorem_files_are_proved(self):
        self.write("moves.txt", "(0,-1) -> (0,1)\n")
        self.write("mine.toml", 'id = "at"\n[[claim]]\nid = "level"\nboard = "skew"\nlevel = 8\n'
                   'expect = "impossible"\n[[claim]]\nid = "sum"\nformula = "s + s^2 = 1"\n')
        claims = ["n-dimensional/reachable", "graph/sideways", "hexagonal/highest-level",
                  "minimal-armies/conway-level-4"]
        statements = self.export("moves.txt", "mine.toml", *claims, "--board", "conway",
                                 "--level", 1)
        self.assertIn("file_moves : reachable_with conway plain behind_the_line (at_level 1) 2.",
                      statements)
        self.assertIn("file_at_level : unreachable skew plain behind_the_line (at_level 8).",
                      statements)
        self.assert_proved(2 + len(claims))

    def test_a_given_army_is_in_the_statement(self):
        claim = '[[claim]]\nid = "{}"\nboard = "conway"\narmy = "0,0 0,-1"\n{}\n'
        self.write("moves.txt", "(0,-1) -> (0,1)\n")
        every = self.solved("every", "--board", "conway", "--level", 6, code=1)
        claims = [("far", 'target = "0,5"\nexpect = "impossible"'),
                  ("near", 'level = 1\nexpect = "reachable"\ncertificate = "moves.txt"'),
                  ("all", f'level = 6\nexpect = "impossible"\ncertificate = "{every}"')]
        self.write("mine.toml", 'id = "my"\n' + "".join(claim.format(*each) for each in claims))
        flat = self.write("flat.json", samples.weight({"steps": [[1, 0], [-1, 0]]}, {"level": 1},
                                                      [], "taxicab")
                          | {"army": [[0, 0], [0, -1]], "weights": []})
        statements = self.export("mine.toml", flat)
        for expected in ["far : unreachable conway plain (among start) (occupying [[0; 5]]).",
                         "near : reachable_with conway plain (among start) (at_level 1) 2.",
                         "all : unreachable conway plain (among start) (at_level 6).",
                         "flat : unreachable board_of_steps plain (among start) (at_level 1)."]:
            self.assertIn(expected, statements)
        self.assert_proved(4)

    def test_a_missing_peg_is_refused(self):
        file = samples.shipped("armies/conway/level-4")
        file["army"].pop()
        self.assert_refused(file)

    def test_a_bound_one_too_high_is_refused(self):
        file = samples.shipped("minimal/conway/level-4")
        file["at_least"] += 1
        self.assert_refused(file)

    def test_a_level_one_too_low_is_refused(self):
        self.assert_refused(samples.weight("conway", {"level": 4}, [[0, 4]], "taxicab"))
        self.assert_refused(samples.weight("diagonal", {"level": 8}, [[0, 8]], "chebyshev"))
        for board, level, distance in [("conway", 4, "taxicab"), ("diagonal", 8, "chebyshev")]:
            self.assert_refused(samples.weight(board, {"level": level}, [[0, level - 1]], distance,
                                               via={"level": level, "last_jump": True}))

    def test_a_tree_with_a_branch_gone_is_refused(self):
        file = samples.shipped("minimal/triangular/level-4")
        self.assertIn("split", file["trees"][0]["nodes"][0])
        file["trees"][0]["nodes"].pop()
        self.assert_refused(file)

    def test_make_fails_on_an_axiom_or_an_unfinished_proof(self):
        self.export("graph/pagoda")
        proofs = self.project / "Proofs.v"
        honest = proofs.read_text()
        proof = "Proof. exact Sigma.weight_never_rises. Qed."
        self.assertIn(proof, honest)
        for text, complaint in [
                (honest.replace(proof, "Admitted."), "Admitted"),
                ("Local Axiom faith : False.\n" + honest.replace(proof, "destruct faith. Qed."),
                 "Proved with no axiom: 0 of 1.")]:
            proofs.write_text(text)
            made = run("make", "-C", self.project)
            self.assertNotEqual(made.returncode, 0)
            self.assertIn(complaint, made.stdout)

    def theorems_proved(self):
        """The names of those that Coq proves, in one session that goes on after a failure."""
        parts = sorted(self.project.glob("Part*.v"))
        text = "".join(path.read_text() for path in [self.project / "Terms.v", *parts,
                                                     self.project / "Proofs.v"])
        text = re.sub(r" Terms\.", ".", re.sub(r"From Pagoda Require Import Part\d+\.", "", text))
        names = re.findall(r"^Theorem (\w+)", text, re.MULTILINE)
        text = text.replace("Qed.", "Qed.\nAbort All.") + "".join(f"Locate {n}.\n" for n in names)
        session = run("coqtop", "-q", "-Q", ".", "Pagoda", cwd=self.project, input=text)
        return set(re.findall(r"Constant Top\.(\w+)", session.stdout))

    def test_the_two_checkers_agree_on_mutated_certificates(self):
        rng = random.Random(17)
        originals = list(samples.written().values())
        stuck = ("--board", "conway", "--army", "(0,0) (0,-1) (2,0) (2,-1) (-2,0)")
        for goal in [("--target", "0,2"), ("--level", 2)]:
            path = self.folder / self.solved("cases", *stuck, *goal, code=1)
            originals.append(json.loads(path.read_text()))
        names = [self.write(f"m{i}.json", samples.mutated(file, rng))
                 for i, file in enumerate(originals * 5)]
        checked = run(PAGODA, "check", *names, "--format", "json", cwd=self.folder)
        verdicts = dict(zip(names, (json.loads(line)["verdict"]
                                    for line in checked.stdout.splitlines()), strict=True))
        judged = [name for name in names if verdicts[name] != "unreadable"]
        while (written := run(PAGODA, "coq", "--unchecked", *judged, "-o", "proof",
                              cwd=self.folder)).returncode != 0:
            unwritten = re.search(r"m\d+\.json", written.stderr).group()
            self.assertEqual(verdicts[unwritten], "rejected", written.stderr)
            judged.remove(unwritten)
        proved = self.theorems_proved()
        accepted = {"file_" + name.removesuffix(".json") for name in judged
                    if verdicts[name] == "accepted"}
        self.assertEqual(proved, accepted)
        self.assertGreater(len(accepted), 15)
        self.assertGreater(len(judged) - len(accepted), 50)
