"""`solve` on army boards and graphs."""

import json
import os
import signal
import subprocess
import time

from harness import PAGODA, ROOT, CommandTest

KNIGHT = {"steps": [[a * x, b * y] for x, y in [(1, 2), (2, 1)] for a in (1, -1) for b in (1, -1)]}
LEVEL_3_ARMY = "(0,0) (1,0) (2,0) (-1,0) (-2,0) (0,-1) (1,-1) (2,-1)"


class ArmyTest(CommandTest):
    def solved(self, board, *arguments):
        """The certificate that `solve` writes, and the verdict of `check` on it."""
        self.pagoda("solve", "--board", board, *arguments, "-o", "army.json")
        verdict = self.json("check", "army.json")
        self.assertEqual((verdict["verdict"], verdict["goal"]), ("accepted", "reached"))
        return json.loads((self.folder / "army.json").read_text()), verdict

    def undecided(self, board, *arguments, reason):
        result = self.json("solve", "--board", board, *arguments, "-o", "army.json", code=3)
        self.assertEqual(result["result"], "undecided")
        self.assertIn(reason, " ".join(result["notes"]))
        return result


class Levels(ArmyTest):
    def test_the_highest_level_of_each_board(self):
        for board, level in [("conway", 4), ("hexagonal", 4), ("diagonal", 8), ("skew", 6),
                             ("triangular:6", 6), ("six-way", 7), ("orthogonal:1", 1),
                             ("orthogonal:3", 7), ("orthogonal:4", 10), ("orthogonal:5", 13)]:
            with self.subTest(board):
                self.assertEqual(self.solved(board, "--level", level)[1]["level"], level)

    def test_a_small_army_is_the_smallest_without_being_asked(self):
        for board, level, pegs in [("conway", 4, 20), ("hexagonal", 4, 20), ("skew", 5, 19),
                                   ("six-way", 5, 17), ("triangular:5", 5, 19)]:
            with self.subTest(board):
                self.assertEqual(self.solved(board, "--level", level)[1]["pegs"], pegs)

    def test_a_quarter_of_a_million_jumps(self):
        _, verdict = self.solved("orthogonal:6", "--level", 16)
        self.assertEqual(verdict["level"], 16)
        self.assertLess(verdict["jumps"], 250_000)

    def test_three_dimensions_with_diagonals(self):
        self.assertEqual(self.solved("diagonal:3", "--level", 16)[1]["level"], 16)

    def test_a_low_level_in_many_dimensions(self):
        for board in ["orthogonal:40", "diagonal:9"]:
            with self.subTest(board):
                self.assertEqual(self.solved(board, "--level", 3)[1]["level"], 3)

    def test_a_level_below_the_apex(self):
        self.assertEqual(self.solved("triangular:12", "--level", 6)[1]["level"], 6)

    def test_above_the_bound_the_answer_is_a_proof(self):
        result = self.json("solve", "--board", "diagonal", "--level", 9, "--pegs", 500,
                           "-o", "no.json", code=1)
        self.assertEqual(result["result"], "impossible")
        self.assertEqual(self.json("check", "no.json")["proves"], "impossible")

    def test_a_proof_ends_with_the_reason_for_its_verdict(self):
        army = self.write("army.txt", "-----\n.ooo.\n..o..\n")
        result = self.json("solve", "--board", "conway", "--army", army, "--level", 2,
                           "-o", "no.json", code=1)
        self.assertIn("The plays fall into 1 case.", result["notes"][-1])


class OwnProblems(ArmyTest):
    def test_a_lattice_whose_jumps_skip_levels(self):
        certificate, verdict = self.solved(self.write("knight.json", KNIGHT), "--level", 11)
        self.assertGreaterEqual(verdict["level"], 11)
        self.assertCountEqual(certificate["board"]["steps"], KNIGHT["steps"])

    def test_one_way_steps_are_not_reversed(self):
        steps = [[0, 1], [1, 0]]
        certificate, _ = self.solved(self.write("up.json", {"steps": steps}), "--level", 3)
        for start, over, _ in certificate["jumps"]:
            self.assertIn([over[0] - start[0], over[1] - start[1]], steps)

    def test_several_targets(self):
        certificate, _ = self.solved("conway", "--target", "0,4", "--target", "3,4")
        self.assertEqual(certificate["goal"], {"cells": [[0, 4], [3, 4]]})

    def test_a_desert_is_crossed_by_the_same_army_on_any_number_of_jobs(self):
        flags = ["--region", "max(|x|, |y|) > 4", "--target", "0,0"]
        certificate, verdict = self.solved("conway", *flags, "--jobs", 1)
        self.assertEqual(verdict["pegs"], 40)
        self.assertEqual(self.solved("conway", *flags, "--jobs", 3)[0], certificate)

    def test_targets_far_apart_and_behind_the_line(self):
        _, verdict = self.solved("conway", "--target", "0,2", "--target", "1000,-7")
        self.assertEqual((verdict["pegs"], verdict["left"]), (5, 2))
        _, verdict = self.solved("conway", "--target", "0,2", "--target", f"{10**12},2")
        self.assertEqual(verdict["pegs"], 8)

    def test_a_target_that_stands_in_the_way_of_another(self):
        for board, *cells in [("conway", "0,1", "0,0"), ("conway", "0,1", "0,-1"),
                              ("conway", "0,3", "0,2", "0,1", "0,0", "0,-1"),
                              ("orthogonal:3", "0,0,5", "0,0,-1"), ("skew", "0,4", "0,0"),
                              ("orthogonal:3", "0,0,5", "0,0,3", "0,0,1"),
                              ("orthogonal:4", "0,0,0,6", "0,0,0,2")]:
            with self.subTest(cells):
                targets = [f"--target={cell}" for cell in cells]
                self.assertEqual(self.solved(board, *targets)[1]["left"], len(cells))

    def test_a_target_at_the_edge_of_the_coordinates(self):
        self.assertEqual(self.solved("conway", "--target", f"{10**15},3")[1]["level"], 3)

    def test_a_long_sum_leaves_time_for_the_search(self):
        board = self.write("long.json", {"steps": [[97, 100], [-99, 98], [3, 1]]})
        self.assertEqual(self.solved(board, "--level", 100, "--time-limit", 2)[1]["pegs"], 2)

    def test_a_lost_game_on_a_graph_is_refuted_where_the_weight_cannot(self):
        star = self.write("star.json", {"edges": [[0, 1], [0, 2], [0, 3], [0, 4]]})
        problem = ["--board", star, "--army", "1 2 3", "--target", 4]
        self.assertTrue(self.json("bound", *problem)["possible"])
        self.pagoda("solve", *problem, "-o", "no.json", code=1)
        self.assertEqual(self.json("check", "no.json")["proves"], "impossible")

    def test_a_given_army_is_the_whole_start(self):
        certificate, _ = self.solved("conway", "--army", LEVEL_3_ARMY + " (9,-9)", "--level", 3)
        self.assertEqual(len(certificate["army"]), 9)
        self.assertIn([9, -9], certificate["army"])

    def test_a_given_army_may_have_to_arrive_beside_itself(self):
        certificate, _ = self.solved("conway", "--army", "(0,0) (1,0) (3,-1) (4,-1)", "--level", 1)
        self.assertEqual(certificate["jumps"][-1][-1], [2, 1])

    def test_the_jumps_of_a_shipped_army_are_found_again(self):
        for board, level in [("conway", 4), ("hexagonal", 4), ("skew", 6), ("six-way", 7)]:
            with self.subTest(board):
                shipped = ROOT / "certificates" / "armies" / board / f"level-{level}.json"
                army = json.loads(shipped.read_text())["army"]
                certificate, _ = self.solved(
                    board, "--army", self.write("cells.json", army), "--level", level)
                self.assertEqual(certificate["army"], army)

    def test_a_graph_where_a_peg_must_first_go_the_other_way(self):
        # 1 can only be reached over 2 from 3, and 3 only from the far end of the path.
        graph = self.write("path.json", {"edges": [[n, n + 1] for n in range(6)]})
        certificate, _ = self.solved(graph, "--army", "2 4 5", "--target", 1)
        self.assertEqual(len(certificate["jumps"]), 2)

    def test_rules_are_used_and_recorded(self):
        corner = ["--army", "(0,0) (1,0)", "--level", 1]
        certificate, _ = self.solved("conway", *corner, "--rules", "sideways")
        self.assertEqual(certificate["rules"], ["sideways"])
        self.assertEqual(self.solved("conway", "--level", 4, "--rules", "long,stacking")[1]["pegs"],
                         20)

    def test_failing_to_find_is_not_called_a_proof(self):
        self.undecided("conway", "--level", 3, "--pegs", 7, reason="not proved")

    def test_an_army_that_is_heavy_enough_but_stuck_is_refuted(self):
        flags = ["--board", "conway", "--army", "(0,0) (1,0) (2,0) (3,0)", "--target", "1,1"]
        self.pagoda("solve", *flags, "-o", "army.json", code=1)
        self.pagoda("check", "army.json", *flags, "--expect", "impossible")

    def test_bad_usage(self):
        self.refused("solve", "--board", "conway", reason="--level or --target")
        self.refused("solve", "--board", "conway", "--level", 3, "--army", LEVEL_3_ARMY,
                     "--pegs", 8, reason="--army already gives one")
        self.refused("solve", "--board", "conway", "--level", 3, "--pegs", 0, reason="--pegs")
        self.refused("solve", "--board", "triangular:5000", "--level", 3, "--minimal",
                     reason="at most 200 cells")
        self.refused("solve", "--board", "conway", "--target", "0,-1", reason="before any jump")
        self.refused("solve", "--board", "triangular:3", "--target", "5,1", reason="(5, 1)")


class Limits(ArmyTest):
    def test_the_seed_and_not_the_jobs_decides_the_army(self):
        def army(seed, jobs):
            return self.pagoda("solve", "--board", "six-way", "--level", 6, "--attempts", 9,
                               "--seed", seed, "--jobs", jobs).stdout
        self.assertEqual(army(7, 1), army(7, 4))
        self.assertNotEqual(army(7, 1), army(8, 1))

    def test_pegs_keeps_the_search_going(self):
        self.assertEqual(self.solved("orthogonal:3", "--level", 7, "--pegs", 196)[1]["pegs"], 196)

    def test_too_few_pegs_keeps_the_best_army(self):
        result = self.undecided("conway", "--level", 3, "--pegs", 7, reason="at most 7 pegs")
        self.assertEqual((result["pegs"], self.json("check", "army.json")["pegs"]), (8, 8))

    def test_out_of_attempts(self):
        result = self.undecided("six-way", "--level", 7, "--attempts", 1, reason="in 1 attempt")
        self.assertEqual(result["attempts"], 1)

    def test_out_of_time(self):
        self.undecided("diagonal:3", "--level", 17, "--time-limit", 0.3, reason="time limit")
        self.assertFalse((self.folder / "army.json").exists())

    def test_out_of_memory(self):
        self.undecided("orthogonal:6", "--level", 16, "--memory-limit", "10M", reason="memory")

    def test_ctrl_c_keeps_the_best_army_and_a_terminal_shows_progress(self):
        ours, terminal = os.openpty()
        self.addCleanup(os.close, ours)
        command = [PAGODA, "solve", "--board", "diagonal", "--level", "8", "--pegs", "100",
                   "--time-limit", "5m", "-o", "army.json"]
        environment = {"TERM": "xterm"}
        with subprocess.Popen(command, cwd=self.folder, env=environment, stderr=terminal,
                              stdout=subprocess.PIPE, encoding="utf-8") as process:
            os.close(terminal)
            shown, give_up = b"", time.monotonic() + 200
            while b"the best army has" not in shown and time.monotonic() < give_up:
                shown += os.read(ours, 1000)
            process.send_signal(signal.SIGINT)
            self.assertIn("was found: interrupted", process.communicate()[0])
        self.assertEqual(process.returncode, 3)
        self.assertEqual(self.json("check", "army.json")["level"], 8)


class Regeneration(CommandTest):
    def test_the_script_writes_certificates_that_check(self):
        script = ROOT / "scripts" / "regenerate" / "armies"
        subprocess.run([script, "hexagonal", "conway/pile", "conway/twenty-pegs-4", "--output",
                        self.folder], check=True, capture_output=True)
        self.assertEqual(self.json("check", "hexagonal/level-4.json")["pegs"], 20)
        self.assertEqual(self.json("check", "conway/twenty-pegs-4.json")["pegs"], 20)
        self.assertEqual(self.json("check", "conway/pile.json")["left"], 13)
