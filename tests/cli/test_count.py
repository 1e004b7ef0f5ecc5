"""`count`: published figures, limits and errors."""

import os
import signal
import subprocess
import time
from pathlib import Path

from harness import PAGODA, CommandTest

ENDLESS = ("count", "--board", "square:9")


def processor_seconds(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def game(start, moves, terminal):
    return {"format": "pagoda-game", "version": 1,
            "start": start, "moves": moves, "terminal": terminal}


class PublishedFigures(CommandTest):
    def test_english_central_game(self):
        """Up to symmetry, the positions by move are OEIS A112737."""
        counts = self.json("count", "--board", "english", "--by-move", "--memory-limit", "1G")
        levels = counts.pop("by_move")
        self.assertEqual(counts, {"positions": "187636299", "positions_up_to_symmetry": "23475688",
                                  "solutions": "40861647040079968"})
        self.assertEqual([int(level["positions"]) for level in levels], [
            1, 4, 12, 60, 296, 1338, 5648, 21842, 77559, 249690, 717788, 1834379, 4138302, 8171208,
            14020166, 20773236, 26482824, 28994876, 27286330, 22106348, 15425572, 9274496, 4792664,
            2120101, 800152, 255544, 68236, 14727, 2529, 334, 32, 5])
        self.assertEqual([int(level["positions_up_to_symmetry"]) for level in levels], [
            1, 1, 2, 8, 39, 171, 719, 2757, 9751, 31312, 89927, 229614, 517854, 1022224, 1753737,
            2598215, 3312423, 3626632, 3413313, 2765623, 1930324, 1160977, 600372, 265865, 100565,
            32250, 8688, 1917, 348, 50, 7, 2])

    def test_triangle_of_fifteen_by_every_method(self):
        for hole, solutions in {"a1": 29760, "a2": 14880, "a3": 85258, "b3": 1550}.items():
            for method in ("auto", "bitmap", "layers", "graph"):
                with self.subTest(hole=hole, method=method):
                    counts = self.json("count", "--board", "triangle:5", "--vacate", hole,
                                       "--finish", "any", "--only", "solutions", "--method", method)
                    self.assertEqual(counts, {"solutions": str(solutions)})

    def test_eight_puzzle(self):
        counts = self.json("count", "--board", "8-puzzle", "--start", "1 2 3/4 5 6/7 8 0",
                           "--only", "positions", "--only", "depth", "--only", "solutions")
        self.assertEqual(counts, {"positions": "181440", "depth": "31", "solutions": "infinite"})

    def test_eighteen_moves_are_least_in_the_english_central_game(self):
        self.pagoda("solve", "--board", "english", "--fewest-moves", "-o", "least.json")
        self.assertEqual(self.json("check", "least.json")["moves"], 18)

    def test_a_farthest_eight_puzzle_takes_thirty_one_moves(self):
        for method in ("bfs", "ida"):
            result = self.json("solve", "--board", "8-puzzle", "--start", "8 6 7/2 5 4/3 0 1",
                               "--method", method, "-o", "puzzle.json")
            self.assertEqual(result["length"], 31)


class Counting(CommandTest):
    def test_text_names_the_game_and_the_figures(self):
        lines = self.pagoda("count", "--board", "triangle:5", "--finish", "any",
                            "--vacate", "a1").stdout.splitlines()
        self.assertIn("triangle:5", lines[0])
        self.assertEqual([line.rsplit(maxsplit=1)[0].strip() for line in lines[1:]],
                         ["positions", "positions up to symmetry", "solutions"])
        self.assertEqual(lines[3].split()[-1], "29760")

    def test_by_move_adds_a_table(self):
        lines = self.pagoda("count", "--board", "3-puzzle", "--only", "depth",
                            "--by-move").stdout.splitlines()
        self.assertEqual([" ".join(line.split()) for line in lines[1:]],
                         ["depth 6", "", "moves positions up to symmetry", "0 1 1",
                          *(f"{moves} 2 2" for moves in range(1, 6)), "6 1 1"])

    def test_a_game_without_solutions_is_still_counted(self):
        jump = [[[0, 1, 2], [1, 1, 0]], [[0, 1, 2], [0, 0, 1]]]
        name = self.write("game.json", game([1, 1, 0], [jump], [[[0, 1, 2], [1, 0, 0]]]))
        self.assertEqual(self.json("count", "--board", name),
                         {"positions": "2", "positions_up_to_symmetry": "2", "solutions": "0"})

    def test_the_portable_path_gives_the_same_figures(self):
        board = ("count", "--board", "square:5", "--vacate", "c1", "--finish", "any")
        expected = self.json(*board)
        self.assertNotEqual(expected["solutions"], "0")
        for method in ("bitmap", "layers"):
            self.assertEqual(self.json(*board, "--instructions", "portable", "--jobs", "1",
                                       "--method", method), expected)

    def test_running_out_gives_no_figure(self):
        self.assertEqual(self.json(*ENDLESS, "--time-limit", "0.1", code=3),
                         {"undecided": "the time limit ran out"})
        self.assertEqual(self.json(*ENDLESS, "--by-move", "--memory-limit", "8M", code=3),
                         {"undecided": "the memory limit ran out"})

    def test_ctrl_c_ends_cleanly(self):
        with subprocess.Popen([PAGODA, *ENDLESS], stdout=subprocess.PIPE, text=True) as process:
            while process.poll() is None and processor_seconds(process) < 0.5:  # past its start-up
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            self.assertIn("interrupted", process.communicate(timeout=60)[0])
        self.assertEqual(process.returncode, 3)

    def test_bad_requests_are_explained(self):
        self.refused("count", reason="--board is required")
        self.refused("count", "--board", "conway", reason="not a finite board")
        self.refused("count", "--board", "english", "--only", "pegs", reason="--only")
        self.refused("count", "--board", "8-puzzle", "--method", "layers", reason="same number")
        self.refused(*ENDLESS, "--method", "bitmap", reason="at most 64 cells")
