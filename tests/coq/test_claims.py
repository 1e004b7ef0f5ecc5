"""Each claim that names a Coq theorem says what that theorem says.

The kernel's sentence and Coq's statement are each reduced to a board, rules, a goal and numbers.
scripts/verify-coq compiles these same statements.
"""

import re

from harness import CommandTest

BOARD = r"conway|skew|six_way|hexagonal|board_of_\w+|\((?:orthogonal|diagonal|triangular) \w+\)"
RULES = r"plain|\{\|.*?\|\}"
STATEMENT = re.compile(
    rf"highest_level (?P<top_board>{BOARD}) (?P<top>\d+|\(.*\))|"
    rf"(?P<relation>reachable_with|unreachable|needs|smallest_army|wins) (?P<board>{BOARD}) "
    rf"(?P<rules>{RULES}) (?P<start>\w+|\(among \w+\)) "
    r"\((?P<goal>at_level (?:\w+|\(.*?\))|(?:occupying|leaving \d+) \[.*?\]\])\)"
    r"(?: (?P<pegs>\d+))?")
OF_NO_ONE_BOARD = ["graph_pagoda", "n_dimensional_pile_step", "fnk_table_pagoda",
                   "nonplanar_platonic"]


def board_phrase(term):
    name = term.strip("()").removeprefix("board_of_").replace(" ", ":")
    return {"diagonal:2": "diagonal", "six_way": "six-way", "orthogonal:n": "ℤ^n with steps along",
            "triangular:l": "triangular:7 moved up", "file": "the fork"}.get(
                name, name.replace("_", ":"))


def level_phrase(term):
    return term.strip("()").replace(" * Z.of_nat ", "")


def goal_phrase(goal):
    if goal.startswith("at_level"):
        return "level " + level_phrase(goal.removeprefix("at_level "))
    cells = [cell.split("; ") for cell in re.findall(r"\[([-\d; ]+)\]", goal)]
    if goal.startswith("leaving 1 "):
        (x, y), = cells
        return f"{chr(ord('a') + int(x))}{int(y) + 1} alone"
    if len(cells[0]) == 1:
        return ("the cell " if len(cells) == 1 else "the cells ") + ", ".join(x for x, in cells)
    return ", ".join(f"({', '.join(cell)})" for cell in cells)


def phrases(part):
    """What the kernel's sentence must contain, for one part of a Coq statement."""
    if part["top"]:
        top = level_phrase(part["top"])
        return [board_phrase(part["top_board"]),
                f"is {top}" if top.isdigit() else f"some army reaches level {top}"]
    goal, pegs = goal_phrase(part["goal"]), part["pegs"]
    said = {"reachable_with": rf"(an army of {pegs} pegs reaches {re.escape(goal)}|"
                              rf"{re.escape(goal)} has from \d+ to {pegs} pegs)",
            "needs": rf"{re.escape(goal)} has from {pegs} to",
            "smallest_army": rf"reaches {re.escape(goal)} has exactly {pegs} pegs",
            "unreachable": r"no (finite army|play from the given \d+ pegs|play from all but .*) "
                           rf"reaches {re.escape(goal)}",
            "wins": r"(wins the game .* to|a play from .* reaches) "
                    + re.escape(goal)}[part["relation"]]
    return [board_phrase(part["board"]), re.compile(said + r"(?!\d)"),
            *re.findall(r"(\w+) := true", part["rules"])]


def formula_tokens(text):
    """The numbers, variables and comparisons of a region, in order."""
    for coq, plain in [("<=?", "≤"), (">=?", "≥"), (">?", ">"), ("<?", "<")]:
        text = text.replace(coq, plain)
    return re.findall(r"-?\d+|\b[xy]\b|[<>≤≥+]|max|min", text)


class Claims(CommandTest):
    def test_each_name_is_a_theorem_with_the_same_board_and_numbers(self):
        listed = [claim for theorem in self.json("list")["theorems"]
                  for claim in theorem["claims"] if "coq" in claim]
        run = self.json("verify", *(claim["id"] for claim in listed))
        claims = [claim for theorem in run["theorems"] for claim in theorem["claims"]]
        self.pagoda("coq", "-o", "proof")
        text = " ".join((self.folder / "proof" / "Statements.v").read_text().split())
        theorems = dict(re.findall(r"Theorem (\w+) : (.*?)\. Proof\.", text))
        regions = dict(re.findall(r"Definition (start_region\w*) := .*?\] => (.*?) \| _ =>", text))
        self.assertEqual([claim["coq"] for claim in listed], list(theorems))
        self.assertEqual([claim["coq"] for claim in claims], list(theorems))
        self.assertEqual(len(theorems), 196)  # so that none is lost when a claim is renamed
        in_other_words = re.findall(r"Import \w+\. Theorem (\w+)", text) + OF_NO_ONE_BOARD
        for claim in claims:
            if claim["coq"] not in in_other_words:
                with self.subTest(claim["id"]):
                    self.assert_same(claim["statement"], theorems[claim["coq"]], regions)

    def assert_same(self, sentence, statement, regions):
        parts = list(STATEMENT.finditer(statement))
        self.assertEqual(len(parts), statement.count("/\\") + 1, statement)
        sentences = re.split(r"(?<=\.) (?=On|In|For)", sentence)
        for part, said in zip(parts, sentences if len(sentences) > 1 else sentences * len(parts),
                              strict=True):
            for phrase in phrases(part):
                self.assertRegex(said, re.escape(phrase) + r"(?![\d:])"
                                 if isinstance(phrase, str) else phrase, statement)
            where = re.search(r"soldiers start where (.*?)\), (an army|no finite)", said)
            self.assertEqual(formula_tokens(where[1] if where else ""),
                             formula_tokens(regions.get(part["start"], "")))

    def test_the_name_is_shown(self):
        claim, name = "half-plane/unreachable", "half_plane_unreachable"
        self.assertIn(f"(Coq: {name})", self.pagoda("list", claim).stdout)
        self.assertNotIn("Coq", self.pagoda("list", "half-plane/sigma").stdout)
        self.pagoda("report", claim, "-o", "report.html")
        self.assertIn(f"<code>{name}</code>", (self.folder / "report.html").read_text())

    def test_only_finite_tables_are_checked_and_have_no_counterpart(self):
        claims = [claim for theorem in self.json("verify-all")["theorems"]
                  for claim in theorem["claims"]]
        self.assertEqual(
            [each["id"] for each in claims if each["status"] == "checked" and "coq" not in each],
            ["pebbles/minimal-sets", "pebbles/positions", "repulsion/bounds", "repulsion/longest",
             "achievement/four-stone-winners"])

    def test_without_the_flag_the_status_is_that_of_the_kernel(self):
        claim = self.json("verify", "n-dimensional/reachable")["theorems"][0]["claims"][0]
        self.assertEqual((claim["status"], claim["coq"]), ("checked", "n_dimensional_reachable"))
