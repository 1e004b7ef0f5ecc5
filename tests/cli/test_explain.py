"""explain, read as a student would, and compiled as LaTeX."""

import re
import subprocess

from harness import CommandTest


class Explain(CommandTest):
    def test_the_main_theorem_defines_its_game_and_does_its_sum(self):
        text = " ".join(self.pagoda("explain", "half-plane/unreachable").stdout.split())
        steps = ["In a jump", "ℤ²", "σ = (√5 − 1)/2", "1 ≤ σ + σ²", "No jump increases",
                 "= (1 + σ)/(1 − σ)·(σ⁵/(1 − σ)) = σ⁻³·σ³ = 1", "together weigh 1",
                 "weighs less than 1"]
        positions = [text.index(step) for step in steps]
        self.assertEqual(positions, sorted(positions))
        self.assertNotIn("2 − 1", text)
        [claim] = self.json("explain", "half-plane/unreachable")["theorems"][0]["claims"]
        self.assertEqual(claim["steps"][-1]["statement"], claim["statement"])
        self.assertEqual(claim["steps"][2]["figures"][0]["rows"][0][-2:], ["σ^(-3)·σ^3", "1"])

    def test_a_shared_lemma_is_stated_once_and_cited_backwards(self):
        text = self.pagoda("explain", "half-plane", "hexagonal").stdout
        self.assertEqual(text.count("On every graph"), 1)
        steps = re.findall(r"(?m)^ *(\d+)\. .*\n +(?:From ([\d, ]+)\.)?", text)
        self.assertEqual([int(number) for number, _ in steps], list(range(1, len(steps) + 1)))
        for number, cited in steps:
            self.assertLess(max(map(int, re.findall(r"\d+", cited)), default=0), int(number))

    def test_every_proof_compiles_as_latex_and_fits_the_page(self):
        ids = [theorem["id"] for theorem in self.json("list")["theorems"]]
        latex = self.pagoda("explain", *ids, "--format", "latex").stdout
        self.assertEqual({letter for letter in latex if not letter.isascii()}, set())
        labels = re.findall(r"\\label\{(.*?)\}", latex)
        self.assertEqual(len(labels), len(set(labels)))
        self.assertLessEqual(set(re.findall(r"\\ref\{(.*?)\}", latex)), set(labels))
        for part in ("``Conway's Soldiers''", r"\frac{1+\sigma }{1-\sigma }", r"\[", "{tabular}"):
            self.assertIn(part, latex)
        result = subprocess.run(
            ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape",
             self.write("proofs.tex", latex)],
            cwd=self.folder, capture_output=True, encoding="latin-1", timeout=600, check=False)
        self.assertEqual(result.returncode, 0, result.stdout[-2000:])
        overhangs = re.findall(r"Overfull \\hbox \((\d+)\.\d+pt too wide\)(.*)", result.stdout)
        margin_points = 70
        self.assertEqual([place for width, place in overhangs if int(width) > margin_points], [])
