"""A verdict answers the question that was asked, and says what that was."""

import json
import os
import re

from harness import ROOT, CommandTest

LEVEL_2 = ROOT / "certificates/armies/conway/level-2.json"
ENDGAME = "start: d2 d3\nd2-d4\n"


def certificate(kind, board, **members):
    return {"format": "pagoda-certificate", "version": 1, "kind": kind, "board": board, **members}


def theorem(name="mine", **claim):
    keys = "".join(f"{key} = {json.dumps(value)}\n" for key, value in claim.items())
    return f'id = "{name}"\n[[claim]]\nid = "total"\n{keys}'


class WholeProblems(CommandTest):
    def test_expect_poses_the_whole_problem_without_a_board(self):
        self.pagoda("solve", "--board", "conway", "--army", "0,0", "--level", 4, "-o", "one.json",
                    code=1)
        self.refused("check", "one.json", "--level", 4, "--expect", "impossible",
                     reason="start is not", code=1)
        self.pagoda("check", "one.json", "--level", 4, "--army", "0,0", "--expect", "impossible")
        self.pagoda("check", "one.json", "--expect", "impossible")
        self.pagoda("solve", "--board", "english", "--army", "a3 g5", "--finish", "d4",
                    "-o", "two.json", code=1)
        self.refused("check", "two.json", "--finish", "d4", "--expect", "impossible",
                     reason="start is not", code=1)
        listed = self.write("list", "board: english\n" + ENDGAME)
        self.refused("check", listed, "--finish", "d4", "--expect", "reachable",
                     reason="31 pegs left", code=1)

    def test_a_certificate_cannot_supply_what_a_claim_leaves_out(self):
        for board, flags, reason in [
                ("piles", ["--arcs", "0-1", "--chips", "0,0"], "needs --arcs"),
                ("pebbles", ["--clear", "(0,0)"], "needs --clear"),
                ("achievement", ["--creature", "1"], "needs --creature"),
                ("repulsion", ["--particles", 2], "needs either")]:
            self.pagoda("solve", "--board", board, *flags, "-o", "found.json")
            claim = {"board": board, "expect": "reachable", "certificate": "found.json"}
            self.refused("verify", self.write("t.toml", theorem(**claim)), reason=reason)
            self.refused("check", "found.json", "--board", board, "--expect", "reachable",
                         reason=reason)
            claim.update((flag[2:], value) for flag, value in zip(flags[::2], flags[1::2]))
            self.pagoda("verify", self.write("t.toml", theorem(**claim)))

    def test_a_file_does_not_stand_in_for_a_built_in_claim(self):
        shadow = self.write("shadow.toml", theorem("half-plane", formula="1 = 1"))
        self.pagoda("verify", shadow)
        for command in ["verify"], ["explain"], ["report", "-o", "page"], ["coq", "-o", "proof"]:
            for named in "half-plane", "half-plane/total":
                self.refused(*command, shadow, named, reason="another theorem of this run")

    def test_a_cell_given_twice(self):
        self.refused("solve", "--board", "conway", "--rules", "stacking", "--target", "0,4",
                     "--target", "(0, 4)", reason="--target: (0, 4) is listed twice")
        for flag in "--army", "--vacate", "--finish":
            self.refused("solve", "--board", "english", flag, "d4 d4", reason="d4 is listed twice")
        stored = certificate("jumps", "conway", goal={"cells": [[0, 1], [0, 1]]},
                             army=[[0, -1], [0, 0]], jumps=[[[0, -1], [0, 0], [0, 1]]])
        self.assertIn("reaches (0, 1) in", self.json("check", self.write("a", stored))["statement"])

    def test_the_army_of_a_weight_certificate_is_read(self):
        flat = certificate("weight", {"steps": [[1, 0], [-1, 0]]}, goal={"level": 1}, weights=[])
        self.pagoda("check", self.write("a.json", flat | {"army": [[0, 0]]}))
        self.refused("check", self.write("a.json", flat | {"army": [[0, 3]]}),
                     reason="ahead of the line", code=1)

    def test_a_position_with_no_jump_is_lost_under_every_rule(self):
        for problem in (["--board", "path:3", "--army", "0 2", "--target", 1],
                        ["--board", "orthogonal:4", "--army", "0,0,0,0;2,0,0,0", "--level", 1]):
            for rules in "plain", "long", "sideways", "long,stacking":
                self.pagoda("solve", *problem, "--rules", rules, "-o", "no.json", code=1)
                self.pagoda("check", "no.json", *problem, "--rules", rules,
                            "--expect", "impossible")
        stuck = certificate("weight", "path:3", goal={"cells": [2]}, stuck=True, weights=[])
        self.refused("check", self.write("a", stuck), reason='goes with an "army"')
        self.refused("check", self.write("a", stuck | {"army": [0, 1]}), reason="can jump", code=1)

    def test_a_slip_in_a_flag_is_not_blamed_on_the_file(self):
        error = self.json("check", LEVEL_2, "--board", "repulsion", "--army", "a1", code=2)["error"]
        self.assertEqual((error["line"], error["message"][:10]), (None, "--army:1:1"))

    def test_an_empty_shard(self):
        self.refused("survey", "--board", "triangle:3", "--shard", "50/50", reason="settle nothing")
        graphs = self.write("graphs", "Ch\nBw\n")
        self.pagoda("survey", "--graphs", graphs, "--shard", "2/3")
        self.refused("survey", "--graphs", graphs, "--shard", "3/3", reason="only 2 graphs")


class Starts(CommandTest):
    def headline(self, *arguments, code=0):
        return self.pagoda(*arguments, code=code).stdout.splitlines()[0]

    def test_the_first_line_names_the_start(self):
        check = ["check", self.write("list", ENDGAME), "--board", "french", "--finish"]
        self.assertIn("a play from d2, d3 alone reaches d4 alone", self.headline(*check, "d4"))
        self.assertIn("the start is d2, d3 alone", self.headline(*check, "d5", code=1))
        self.assertIn("a play from d2, d3 alone", self.headline(
            "check", self.write("bare", "d2-d4"), "--board", "english", "--start", "least"))
        self.assertIn("from one pebble on (0, 0)",
                      self.headline("solve", "--board", "pebbles", "--clear", "0,0", "-o", "out"))

    def test_each_solution_has_its_own_start(self):
        text = "Solution 1\nd2-d4\nSolution 2\nd3-d1\nSolution 3\nf4-d4\n"
        output = self.pagoda("check", self.write("list", text), "--board", "english",
                             "--format", "json").stdout
        for line, hole in zip(output.splitlines(), ["d4", "d1", "d4"], strict=True):
            self.assertIn(f"from all but {hole} makes", json.loads(line)["statement"])

    def test_strict_lets_the_file_choose_only_one_vacancy(self):
        strict = ["check", self.write("list", ENDGAME), "--board", "french", "--strict"]
        self.refused(*strict, "--finish", "d4", reason="choose its own start")
        self.pagoda(*strict, "--finish", "d4", "--army", "d2 d3")
        self.pagoda(*strict[:-1], "--finish", "d4", "-o", "native.json")
        self.refused("check", "native.json", "--strict", "--target", "d4", reason="own start")
        self.pagoda("check", "native.json", "--strict")
        self.pagoda("check", self.write("one", "d2-d4"), "--board", "french", "--target", "d4",
                    "--strict")
        self.pagoda("solve", "--board", "sliding:2x2", "--start", "12/03", "-o", "tiles.json")
        tiles = ["check", "tiles.json", "--goal", "12/30", "--strict"]
        self.refused(*tiles, reason="own start")
        self.pagoda(*tiles, "--start", "12/03")

    def test_cells_keep_the_names_that_the_user_gave(self):
        for typed, name in [("b3", "b3"), ("5", "5"), ("1,2", "(1, 2)")]:
            solve = ["solve", "--board", "triangle:5", "-o", "out", "--vacate", typed]
            self.assertIn(f"from all but {name} to {name} alone", self.headline(*solve, code=1))
            self.assertIn(f"from all but {name} reaches", self.headline(*solve, "--finish", "any"))
        self.assertIn("from all but 1 reaches the cell 1 in", self.headline(
            "check", self.write("list", "4-1"), "--board", "triangle:5", "--target", "a1"))

    def test_a_reading_that_does_not_fit_names_no_cell(self):
        for typed, name in [("3 3", "(3, 3)"), ("3 3 4 3", "(3, 3), (4, 3)"),
                            ("4 3 17", "3, 4, 17")]:
            self.assertIn(f"from all but {name} to", self.pagoda(
                "export", "--board", "english", "--vacate", typed).stdout)


class Help(CommandTest):
    def groups(self, command):
        """The flags under each heading."""
        blocks = self.pagoda(command, "--help").stdout.split("Examples:")[0].split("\n\n")
        found = [(block.strip().split(":\n")[0].replace("OPTIONS", "Options"),
                  re.findall(r"^  (?:-\w,)? {0,8}(--[\w-]+)", block, re.MULTILINE))
                 for block in blocks]
        headings = [heading for heading, flags in found if flags]
        self.assertCountEqual(headings, set(headings))
        return {heading: flags for heading, flags in found if flags}

    def test_the_flags_of_solve_are_grouped_by_game(self):
        groups = self.groups("solve")
        self.assertEqual(list(groups)[0], "Options")
        self.assertLessEqual({"--board", "--time-limit", "--output"}, set(groups.pop("Options")))
        self.assertIn("--base", groups.pop("To read the list of --after"))
        self.assertLessEqual({"--level", "--minimal"}, set(groups.pop("On an army board")))
        self.assertLessEqual({"--vacate", "--after", "--shortest"},
                             set(groups.pop("On a finite board, and in a puzzle or a game file")))
        self.assertEqual(groups, {"With --board achievement": ["--creature"],
                                  "With --board pebbles": ["--clear", "--poset"],
                                  "With --board piles": ["--arcs", "--chips"],
                                  "With --board repulsion": ["--particles", "--breadth"]})

    def test_the_manual_has_each_heading_once_for_a_command(self):
        section = self.pagoda("manual").stdout.split("pagoda solve\n")[1].split(".SS")[0]
        headings = re.findall(r"^\.I \\&(.*)", section.replace("\\-", "-"), re.MULTILINE)
        self.assertEqual(headings, list(self.groups("solve"))[1:])


class ReadingFlags(CommandTest):
    def test_every_command_that_reads_a_list_takes_them(self):
        flags = ["--notation", "--base", "--axes", "--rows", "--line", "--width", "--grouping",
                 "--split", "--strict", "--solution"]
        for command in "check", "show", "coq", "solve":
            offered = self.pagoda(command, "--help").stdout.split()
            self.assertEqual([flag for flag in flags if flag not in offered], [], command)

    def test_after(self):
        after = ["solve", "--board", "english", "-o", "out", "--after"]
        self.write("zero", "[(35,33),(32,34)]\n")
        self.assertEqual(self.json(*after, "zero", "--base", 0)["length"], 29)
        self.write("two", "Solution 1\nd2-d4\nSolution 2\nd2-d4 d5-d3\n")
        self.refused(*after, "two", reason="--solution N picks one")
        self.assertEqual(self.json(*after, "two", "--solution", 2, "--strict")["length"], 29)
        first = self.json(*after, "two", "--solution", 1, "--notation", "numbers")
        self.assertEqual(first["length"], 30)
        self.refused(*after, self.write("end", ENDGAME), "--finish", "d4", "--strict",
                     reason="own start")
        self.refused("solve", "--board", "english", "--base", 0, reason="--after")

    def test_a_theorem_file(self):
        claim = {"board": "conway", "level": 1, "expect": "reachable",
                 "certificate": self.write("list", "(0,4) -> (0,6)\n")}
        self.pagoda("verify", self.write("t.toml", theorem(**claim)), code=1)
        self.pagoda("verify", self.write("t.toml", theorem(**claim, line=5, strict=True)))
        self.refused("verify", self.write("t.toml", theorem(**claim, rows="sideways")),
                     reason="must be one of up, down")


class NamesThatAreFilesToo(CommandTest):
    def test_every_board_alike(self):
        for name in "english", "wiegleb", "path:6", "8-puzzle":
            built_in = self.pagoda("export", "--board", name).stdout
            self.write(name, "oo.\n")
            self.refused("export", "--board", name,
                         reason=f"write ./{name} for the file, or literal:{name}")
            self.assertEqual(self.pagoda("export", "--board", "literal:" + name).stdout, built_in)
            self.assertEqual(len(json.loads(self.pagoda("export", "--board", "./" + name).stdout)
                                 ["start"]), 3)

    def test_every_other_value_that_may_be_a_file(self):
        english = ["export", "--board", "english"]
        for *command, value in [[*english, "--start", "cross"], [*english, "--finish", "any"],
                                [*english, "--vacate", "d4"], [*english, "--army", "1"],
                                ["bound", "--board", "conway", "--level", 5, "--start", "full"],
                                ["bound", "--board", "square:3", "--weight", "2"],
                                ["solve", "--board", "pebbles", "--clear", "0,0"],
                                ["coq", "-o", "proof", "graph"]]:
            self.write(value, "c1\n")
            self.refused(*command, value, reason="is the name of a file too")
            self.pagoda(*command, "literal:" + value)

    def test_what_is_no_clash(self):
        os.mkdir(self.folder / "english")
        self.pagoda("export", "--board", "english")
        self.pagoda("export", "--board", self.write("path", "oo.\n"))

    def test_a_theorem_file_looks_only_beside_itself(self):
        os.mkdir(self.folder / "paper")
        self.write("paper/t.toml", theorem(board="conway", level=5, expect="impossible"))
        self.write("conway", "oo.\n")
        self.pagoda("verify", "paper/t.toml")
        self.write("paper/conway", "oo.\n")
        self.refused("verify", "paper/t.toml", reason="literal:conway")

    def test_a_word_is_taken_as_it_is(self):
        self.write("a", LEVEL_2.read_text())
        for name in "[a]", "[a,b]", "++", "%%", "{}":
            self.refused("check", name, reason=name + ": unreadable")
            self.write(name, LEVEL_2.read_text())
            self.assertEqual(self.json("check", name)["file"], name)
