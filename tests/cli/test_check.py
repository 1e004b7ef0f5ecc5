"""`check` on native certificates: the faults, the flags and the output."""

import json

from cli.plays import CONWAY, ENGLISH, shipped
from harness import CommandTest

LEVEL_2 = shipped("armies/conway/level-2.json")
TURN = {"army": [[-1, 0], [0, 0]], "jumps": [[[-1, 0], [0, 0], [0, 1]]]}


class NativeTest(CommandTest):
    def file(self, play=LEVEL_2, **members):
        return self.write("c.json", play.certificate(**members))

    def test_the_fields_of_a_verdict(self):
        verdict = self.json("check", self.file(CONWAY, goal={"level": 4}))
        wanted = {
            **CONWAY.tally(),
            "file": "c.json",
            "board": "conway",
            "rules": [],
            "left": 1,
            "level": 4,
            "goal": "reached",
            "proves": "reachable",
            "assumed": [],
        }
        self.assertEqual({key: verdict[key] for key in wanted}, wanted)
        self.assertEqual(self.json("check", self.file())["goal"], "none")
        self.assertIn("legal, no goal checked", self.pagoda("check", "c.json").stdout)

    def test_keys_in_any_order_and_text_in_any_encoding(self):
        text = json.dumps(dict(reversed(LEVEL_2.certificate(title="x").items())), indent=1)
        for content in (text, "\ufeff" + text.replace("\n", "\r\n"), text.encode("utf-16")):
            self.assertEqual(self.json("check", self.write("c.json", content))["jumps"], 3)
        self.assertEqual(self.json("check", "-", stdin=text)["file"], "-")

    def test_each_fault_is_named(self):
        first = LEVEL_2.jumps[0]
        for members, jump, reason in [
            ({"army": LEVEL_2.army + [(5, 1)]}, None, "(5, 1) starts ahead of the line"),
            ({"army": LEVEL_2.army * 2}, None, "is listed twice"),
            ({"board": "triangular:1"}, None, "is off the board"),
            ({"jumps": [first, first]}, 2, "no peg to move on (0, -1)"),
            ({"army": [first[0]]}, 1, "no peg to jump over on (0, 0)"),
            ({"jumps": [[[0, 0], [1, 0], [2, 0]]]}, 1, "the landing cell (2, 0) is occupied"),
            (TURN, 1, "is not a jump on this board: it turns"),
            ({"jumps": [first[::2]]}, 1, "is not a jump on this board"),
            ({"goal": {"level": 3}}, None, "goal not reached"),
            ({"goal": {"cells": [[0, 1]]}}, None, "(0, 1) is empty at the end"),
        ]:
            error = self.json("check", self.file(**members), code=1)["error"]
            self.assertIn(reason, error["message"])
            self.assertEqual(error["jump"], jump)

    def test_a_rejection_has_a_place_and_a_picture(self):
        head = json.dumps(LEVEL_2.certificate(jumps=[]))[:-2]
        self.write("c.json", head + "\n[[0,-1],[0,0],[0,1]],\n  [[1,0],[0,0],[-1,0]]]}")
        lines = self.pagoda("check", "c.json", code=1).stdout.splitlines()
        self.assertTrue(
            lines[0].startswith("c.json:3:3: rejected: jump 2: no peg to jump over"), lines[0]
        )
        self.assertEqual(lines[2], "    |   ^" + "~" * 19)
        self.assertEqual(sum("(.)[.](o) o " in line for line in lines), 1)

    def test_what_cannot_be_read_is_not_judged(self):
        for members, reason in [
            ({"version": 2}, "later release"),
            ({"rule": "long"}, 'did you mean "rules"'),
            ({"format": "pagoa-certificate"}, "the format is"),
            ({"kind": "proof"}, "unknown kind"),
            ({"army": [[0, 1.0]]}, "whole number"),
            ({"army": [[0, True]]}, "whole number"),
            ({"army": [[2**64, 0]]}, "whole number"),
            ({"army": [[0, 0, 0]]}, "2 coordinates"),
            ({"goal": {}}, "asks for nothing"),
            ({"board": "c.json"}, "there is no board"),
            ({"jumps": [], "goal": {"level": 0}}, "no jumps"),
            ({"jumps": [[], [[0, "x"]]]}, "whole number"),
        ]:
            self.refused("check", self.file(**members), reason=reason)
        text = json.dumps(LEVEL_2.certificate())
        self.refused(
            "check", self.write("c.json", text[:-1] + ', "army": []}'), reason="appears twice"
        )
        self.refused("check", self.write("c.json", ""), reason="empty")

    def test_a_file_that_is_cut_short_anywhere_is_unreadable(self):
        text = json.dumps(LEVEL_2.certificate(goal={"level": 2}), sort_keys=True)
        names = [self.write(str(size), text[:size]) for size in range(len(text))]
        output = self.pagoda(
            "check", *names, "--board", "conway", "--format", "json", code=2
        ).stdout
        self.assertEqual(
            [json.loads(line)["verdict"] for line in output.splitlines()],
            ["unreadable"] * len(text),
        )

    def test_a_flag_never_gives_way_to_the_file(self):
        self.file(goal={"level": 2})
        self.pagoda("check", "c.json", "--level", 1, "--board", "orthogonal:2", "--target", "0,2")
        self.refused("check", "c.json", "--level", 3, reason="level 3", code=1)
        self.refused("check", "c.json", "--target", "0,1", reason="empty at the end", code=1)
        self.refused("check", "c.json", "--board", "diagonal", reason="the file is for conway")
        self.refused("check", "c.json", "--army", "(0,0) (0,-1)", reason="asked for has none")
        self.refused("check", "c.json", "--finish", "any", reason="finite boards")
        self.refused("check", "c.json", "--line", 3, reason="native certificate")
        self.refused("check", self.file(goal={"level": 3}), "--level", 2, reason="level 3", code=1)

    def test_a_start_given_by_flag_is_played_from(self):
        self.file(army=[[0, 0], [1, 0]], jumps=[[[0, 0], [1, 0], [2, 0]]])
        self.assertEqual(self.json("check", "c.json", "--army", "0,0; 1,0; 5,0")["pegs"], 3)
        self.refused("check", "c.json", "--army", "0,0; 1,0; 2,0", reason="occupied", code=1)
        self.refused("check", "c.json", "--start", "full", reason="occupied", code=1)
        self.pagoda("check", self.file(ENGLISH), "--vacate", "d4", "--finish", "d4")
        self.refused("check", "c.json", "--vacate", "d1", reason="starts with a peg on d1")
        self.refused("check", "c.json", "--finish", "d1", reason="d1 is empty", code=1)
        self.refused(
            "check",
            self.file(ENGLISH, jumps=ENGLISH.jumps[:-1]),
            "--finish",
            "any",
            reason="2 pegs left",
            code=1,
        )

    def test_looser_rules_are_named_or_refused(self):
        self.file(rules=["sideways"], **TURN)
        self.assertEqual(self.json("check", "c.json")["rules"], ["sideways"])
        self.assertIn("sideways", self.pagoda("check", "c.json").stdout.splitlines()[0])
        for flags in (
            ["--rules", "long"],
            ["--rules", "plain"],
            ["--board", "conway"],
            ["--level", 1],
        ):
            self.refused("check", "c.json", *flags, reason="looser")
        self.assertEqual(
            self.json("check", self.file(**TURN), "--rules", "sideways")["rules"], ["sideways"]
        )

    def test_every_file_is_judged_and_the_highest_code_wins(self):
        self.write("wrong.json", LEVEL_2.certificate(goal={"level": 3}))
        output = self.pagoda(
            "check", "missing", "wrong.json", self.file(), "--format", "json", code=2
        ).stdout
        self.assertEqual(
            [json.loads(line)["verdict"] for line in output.splitlines()],
            ["unreadable", "rejected", "accepted"],
        )
        self.pagoda("check", "wrong.json", "c.json", code=1)

    def test_trace_shows_every_jump(self):
        output = self.pagoda("check", self.file(), "--trace").stdout
        self.assertEqual(
            [line[:6] for line in output.splitlines() if line.startswith("jump")],
            ["jump 1", "jump 2", "jump 3"],
        )
        self.assertIn("(o)", output)
