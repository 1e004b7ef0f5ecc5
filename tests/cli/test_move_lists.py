"""What `check` infers about a list of moves, and what it refuses to."""

import json
import re

from cli import styles
from cli.plays import CONWAY, ENGLISH, ENGLISH_CELLS, algebraic
from harness import ROOT, CommandTest

LEVEL_2 = "(0,-1) -> (0,1)\n(2,0) -> (0,0)\n(0,0) -> (0,2)\n"
ARROWS = styles.each("{a} -> {c}")


class ListTest(CommandTest):
    def verdicts(self, text, board, *flags, code=0):
        output = self.pagoda(
            "check",
            self.write("list", text),
            "--board",
            board,
            *flags,
            "--format",
            "json",
            code=code,
        ).stdout
        return [json.loads(line) for line in output.splitlines()]

    def fails(self, text, board, *flags, reason, code):
        (verdict,) = self.verdicts(text, board, *flags, code=code)
        self.assertIn(reason, verdict["error"]["message"], text[:100])
        return verdict

    def test_the_cells_of_an_illegal_jump_are_named_beside_the_board(self):
        shown = self.pagoda("check", "-", "--board", "english", stdin="d2-d4\nd4-d2\n", code=1)
        self.assertIn("o (.) o        ← d2\n      o  o  o [.] o  o  o  ← d3\n", shown.stdout)

    def test_the_examples_in_the_manual(self):
        page = (ROOT / "docs" / "move-lists.md").read_text("utf-8")
        examples = re.findall(r"```text\n(# --board (.*): (\d+) (jump|solution)s?\n[^`]*)```", page)
        self.assertEqual(len(examples), page.count("```text"))
        for text, flags, count, unit in examples:
            verdicts = self.verdicts(text, *flags.split())
            self.assertEqual(
                [len(verdicts)] if unit == "solution" else [one["jumps"] for one in verdicts],
                [int(count)],
                text,
            )
        page = (ROOT / "docs" / "certificates.md").read_text("utf-8")
        (native,) = re.findall(r"```json\n([^`]*)```", page)
        self.assertEqual(self.json("check", "-", stdin=native)["goal"], "reached")

    def test_the_line_and_the_way_up_are_never_inferred(self):
        for name, hint in [
            (lambda cell: (cell[0], cell[1] + 3), "--line 3"),
            (lambda cell: (cell[0], -cell[1]), "--rows down"),
            (lambda cell: (cell[1], cell[0] + 9), "--axes yx"),
            (lambda cell: algebraic((cell[0] + 9, cell[1] + 5)), "--line 6"),
        ]:
            text = ARROWS(CONWAY, name)
            verdict = self.fails(text, "conway", "--level", 4, reason="ahead of the line", code=1)
            self.assertEqual(verdict["hints"], [f"it would pass with {hint}, and reach level 4"])
            self.assertEqual(self.verdicts(text, "conway", *hint.split())[0]["level"], 4)

    def test_the_army_is_the_least_or_the_listed_or_the_full_one(self):
        text = "(2,0) -> (0,0)\n"
        self.assertEqual(self.verdicts(text, "conway")[0]["pegs"], 2)
        self.fails(text, "conway", "--start", "full", reason="occupied", code=1)
        self.fails(
            LEVEL_2 + "(0,-2) -> (0,0)", "conway", reason="no peg to jump over on (0, -1)", code=1
        )
        for listed in (
            "Army: (2,0) (0,0) (1,0)\n" + text,
            "Soldiers:\n2 0\n1 0\n0 0\n\n" + text,
            "moves = [((2,0), (0,0))]\narmy = {(2,0), (1,0), (0,0)}",
            '{"moves": [[[2,0], [0,0]]], "army": [[2,0], [1,0], [0,0]]}',
        ):
            self.fails(listed, "conway", reason="occupied", code=1)
        self.fails(
            '{"army": [], "moves": [[[2,0], [0,0]]]}', "conway", reason="no peg to move", code=1
        )
        self.fails("army = [(0,1), (0,0)]\n(0,0) up", "conway", reason="ahead of the line", code=1)

    def test_a_level_counts_in_any_column_at_any_time(self):
        text = "(7,-1) up\n(9,0) left\n(7,1) down"
        self.assertEqual(self.verdicts(text, "conway", "--level", 1)[0]["goal"], "reached")

    def test_the_vacancy_is_inferred_unless_it_is_given(self):
        self.assertIn(
            "every hole but e5 starts full (--vacate e5)",
            self.verdicts("e3-e5", "english")[0]["assumed"],
        )
        self.fails("e3-e5", "english", "--vacate", "d4", reason="e5 is occupied", code=1)
        self.fails("Empty: d4\ne3-e5", "english", reason="e5 is occupied", code=1)
        self.fails(
            "Start with hole 4 empty.\n4 to 1", "triangle:5", reason="no peg to move on 4", code=1
        )
        text = ARROWS(ENGLISH, ENGLISH_CELLS.index)
        self.assertEqual(
            self.verdicts(text, "english", "--vacate", 16, "--finish", "d4")[0]["ends"], ["16"]
        )

    def test_readings_that_differ_are_refused(self):
        self.fails("1-3", "square:5", "--finish", "any", "--base", 0, reason="23 pegs left", code=1)
        self.fails("1-3", "square:5", "--vacate", "c1", reason="give --base 1 or --base 0", code=2)
        self.verdicts("1-3", "square:5", "--vacate", "c1", "--base", 1)
        graph = self.write("graph", "0 1\n1 2\n0 2\n2 3\n1 3\n0 3\n")
        self.fails("0 1 2", graph, reason="--grouping", code=2)
        self.fails("0 -> 2", graph, reason="write all its cells", code=2)
        self.assertEqual(self.verdicts("0 -> 2", graph, "--army", "0 3")[0]["ends"], ["2"])

    def test_a_stated_jumped_cell_is_checked(self):
        for text in (
            "d2 over e3 to d4",
            "d2-d4 (over c3)",
            "from,over,to\nd2,d5,d4",
            "f4 e4 d4\nd2 c3 d4",
        ):
            self.fails(text, "english", reason="is not next to", code=1)

    def test_a_rejection_uses_the_notation_of_the_list(self):
        verdict = self.fails(
            "1. 24 → 44\n2. 36 → 34 → 54", "english", reason="54 is occupied, in 34 → 54", code=1
        )
        self.assertEqual([verdict["error"][key] for key in ("line", "column", "jump")], [2, 9, 3])
        self.fails(
            "d2-d4\nd5-d9",
            "english",
            reason='"d5-d9" is not a jump on this board: d9 is off',
            code=1,
        )
        self.fails("4-1\n6-4\n1-99", "triangle:5", reason="off the board", code=1)

    def test_a_broken_jump_is_never_passed_over(self):
        for broken in (
            "(4,0) ->",
            "(4,0) -> (2,",
            "(4,0) -> (2,x)",
            "(4,0)",
            "(4.5,0) -> (2.5,0)",
            "(4,0) to",
            "(4,0,0) -> (2,0,0)",
            "d2-d4",
            "4 0 2",
            "[[4,0],[3],[2,0]]",
            '{"from": [4,0]}',
            "[[4,0],[null,0],[2,0]]",
            f"({2**64},0) -> ({2**64 + 2},0)",
            "4.5 0.5 2.5 0.5",
        ):
            self.assertEqual(
                self.verdicts(LEVEL_2 + broken, "conway", code=2)[0]["error"]["line"], 4, broken
            )
        for broken in (
            "f3-",
            "f3-qq",
            "ff-d3",
            "f3",
            "11-9",
            "(5,2) -> (3,2)",
            "f3 over",
            "f3-d3, e1",
        ):
            self.assertEqual(
                self.verdicts("d2-d4\n" + broken, "english", code=2)[0]["error"]["line"], 2, broken
            )

    def test_a_damaged_row_of_a_table_is_never_passed_over(self):
        for row in ("NaN,9", "#N/A,9", "11,", "１１,９"):
            (verdict,) = self.verdicts(f"from,to\n4,16\n{row}\n2,10", "english", code=2)
            self.assertEqual(verdict["error"]["line"], 3, row)

    def test_a_typing_slip_is_refused(self):
        for slip in ("1 O", "q to 6", "From: , To: 6", "[1 6 q]"):
            (verdict,) = self.verdicts("4 1\n6 4\n" + slip, "triangle:5", code=2)
            self.assertEqual(verdict["error"]["line"], 3, slip)

    def test_a_jump_in_a_comment_is_reported(self):
        (verdict,) = self.verdicts("d2-d4\n# f3-d3\n", "english")
        self.assertEqual(
            (verdict["jumps"], verdict["assumed"][-1]), (1, 'no jump is meant by "f3-d3" on line 2')
        )

    def test_strict_asks_for_a_goal_and_ignores_nothing(self):
        text = "d2-d4\n# f3-d3\n"
        self.assertEqual(self.verdicts(text, "english", "--target", "d4")[0]["ignored"], [2])
        shown = self.pagoda("check", self.write("list", text), "--board", "english").stdout
        self.assertIn("ignored: line 2", shown)
        self.fails(text, "english", "--strict", "--target", "d4", reason="ignored line", code=2)
        self.fails("d2-d4", "english", "--strict", reason="asks for a goal", code=2)
        self.verdicts("My game\nGoal: d4\nd2-d4\nTime: 3 s", "english", "--strict")

    def test_an_endgame_gets_its_hint(self):
        verdict = self.fails("4 to 6, 10 to 3, 1 to 6", "triangle:5", reason="jump 2", code=1)
        self.assertEqual(verdict["hints"], ["it would pass with --start least"])

    def test_no_jumps_is_no_verdict(self):
        for text in ("[]", "No solution found.\n", '{"army": [[0,0]], "moves": []}', "# (0,-1) up"):
            self.fails(text, "conway", reason="no jumps", code=2)
        self.refused("check", self.write("list", LEVEL_2), reason="give --board")
        self.fails("moves=18,8,15,13,13,3,28,18,20,18,30,20", "conway", reason="--width", code=2)

    def test_a_row_that_is_not_all_jumps_is_not_rejected_on_a_guess(self):
        clicks = "[1, 4, 1, 6, 4, 1, 6, 7, 2, 13, 4]"
        self.fails(clicks, "triangle:5", reason="--grouping clicks", code=2)
        self.assertEqual(self.verdicts(clicks, "triangle:5", "--grouping", "clicks")[0]["jumps"], 5)

    def test_several_solutions_are_judged_apart(self):
        whole = ARROWS(ENGLISH, algebraic)
        spoilt = "".join(whole.splitlines(keepends=True)[:9] + whole.splitlines(keepends=True)[10:])
        for between in ("\n", "Another search:\n", "Solution 7\n"):
            verdicts = self.verdicts(spoilt + between + whole, "english", code=1)
            self.assertEqual(
                [(one["solution"], one["verdict"]) for one in verdicts],
                [(1, "rejected"), (2, "accepted")],
            )
        numbered = styles.each("{n}. {a} -> {c}")(CONWAY, tuple)
        jumps = CONWAY.jumps
        for text in (
            numbered * 2,
            json.dumps([jumps, jumps]),
            json.dumps({"solutions": [jumps[:1], jumps]}),
            (json.dumps({"moves": jumps, "army": CONWAY.army}) + "\n") * 2,
            "## Level 1\n(0,-1) -> (0,1)\n## Level 2\n" + LEVEL_2,
        ):
            self.assertEqual(len(self.verdicts(text, "conway")), 2, text[:100])
        self.assertEqual(
            self.verdicts(LEVEL_2 + "Game 2: " + numbered, "conway", "--solution", 2)[0]["level"], 4
        )

    def test_other_text_does_not_part_one_solution(self):
        self.fails(
            ARROWS(ENGLISH, algebraic) + "\nDone\nd2 -> d4", "english", reason="jump 32", code=1
        )
        verdict = self.fails(LEVEL_2 + "\nAgain\n" + LEVEL_2, "conway", reason="jump 4", code=1)
        self.assertIn("--split always", verdict["hints"][0])

    def test_long_jumps_and_glued_boards(self):
        self.assertEqual(
            self.verdicts("(0,-2) -> (0,1)", "conway", "--rules", "long")[0]["pegs"], 3
        )
        self.assertEqual(self.verdicts("a1-d1", "square:5", "--rules", "long")[0]["left"], 22)
        for board, text in (
            ("torus:5x5", "e1-b1"),
            ("mobius:5x3", "e1-b3"),
            ("rubik", "e2-e4"),
            ("box:3x3x3", "(0,0,0) -> (0,0,2)"),
            ("hexagon:3", "a1 SE"),
        ):
            self.assertEqual(self.verdicts(text, board)[0]["jumps"], 1)

    def test_the_list_is_written_as_a_certificate(self):
        self.verdicts(ARROWS(CONWAY, tuple), "conway", "--level", 4, "-o", "out.json")
        written = json.loads((self.folder / "out.json").read_text())
        self.assertEqual(
            (written["jumps"], written["goal"]),
            (json.loads(json.dumps(CONWAY.jumps)), {"level": 4}),
        )
        self.assertEqual(self.json("check", "out.json")["pegs"], 20)
        self.verdicts(LEVEL_2, "conway", "--level", 3, "-o", "wrong.json", code=1)
        self.assertFalse((self.folder / "wrong.json").exists())

    def test_limits(self):
        self.fails("[" * 100_000, "conway", reason="nested too deeply", code=2)
        self.fails(b"(0,-1) up\n\0\0", "conway", reason="not a text file", code=2)
        self.assertEqual(
            self.verdicts(f"({10**15},-1) up\n({-10**15},-1) up", "conway")[0]["pegs"], 4
        )
        self.fails(f"({10**15 + 1},-1) up", "conway", reason="10^15", code=2)
