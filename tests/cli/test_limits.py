"""The limits on problems that are awkward for them. scripts/bench/limits has the timings."""

import itertools
import os
import random
import signal
import subprocess
import sys
import unittest

from harness import PAGODA, ROOT, CommandTest

# A child's peak starts from its parent's, so a small Python of its own measures it.
MEASURE = """
import resource, subprocess, sys
code = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=False).returncode
print(code, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)
"""


def is_sanitized():
    result = subprocess.run([PAGODA, "--version"], env={**os.environ, "ASAN_OPTIONS": "help=1"},
                            capture_output=True, check=False)
    return b"AddressSanitizer" in result.stderr


class Limits(CommandTest):
    def odd_steps(self):
        dice = random.Random(1)
        return self.write("odd.json", {"steps": [[dice.randint(-3, 3) for _ in range(8)]
                                                 for _ in range(60)]})

    def complete_graph(self):
        return self.write("complete.json", {"edges": list(itertools.combinations(range(60), 2))})

    def test_a_deadline_that_has_passed_stops_every_command(self):
        for command in [["bound", "--board", self.odd_steps()],
                        ["solve", "--board", self.odd_steps(), "--level", 30],
                        ["solve", "--board", "six-way", "--level", 7, "--minimal"],
                        ["solve", "--board", "square:9"],
                        ["solve", "--board", "pebbles", "--clear", "(0,0) (1,0)"],
                        ["solve", "--board", "repulsion", "--particles", 20],
                        ["solve", "--board", "achievement", "--creature", "1,2,4"],
                        ["survey", "--board", "square:30"],
                        ["bound", "--board", "square:5", "--weight", "sum(j=1..900, 1/(j+x))"],
                        ["check", ROOT / "certificates/minimal/six-way/level-7.json"],
                        ["check", ROOT / "certificates/deserts/square-13.json"],
                        ["count", "--board", "english"]]:
            self.refused(*command, "--time-limit", "0.000001", reason="time limit ran out", code=3)

    def test_a_survey_that_is_told_to_stop_lists_no_more(self):
        with subprocess.Popen([PAGODA, "survey", "--board", "square:40", "--jobs", "1",
                               "--time-limit-each", "0.01"],
                              stdout=subprocess.PIPE, encoding="utf-8") as survey:
            survey.stdout.readline()
            survey.terminate()
            rows = survey.stdout.readlines()
        self.assertIn(survey.returncode, (3, -signal.SIGTERM))  # the latter in the midst of a row
        self.assertLess(len(rows), 10_000)  # of 320,400

    @unittest.skipIf(is_sanitized(), "the sanitizer keeps freed memory")
    def test_memory_stays_within_a_quarter_of_the_limit(self):
        for command in [["solve", "--board", self.complete_graph()],
                        ["count", "--board", "square:49"],
                        ["solve", "--board", "square:49", "--no-refute", "--method", "bfs"]]:
            result = subprocess.run(
                [sys.executable, "-c", MEASURE, PAGODA, *command, "--memory-limit", "70M"],
                cwd=self.folder, capture_output=True, text=True, check=True)
            code, megabytes = map(int, result.stdout.split())
            self.assertEqual(code, 3, command)
            self.assertLess(megabytes, 70 * 1.25, command)

    def test_running_out_while_the_game_is_built_still_gives_a_result(self):
        result = self.json("solve", "--board", self.complete_graph(), "--memory-limit", "20M",
                           code=3)
        self.assertEqual(result["result"], "undecided")
        self.assertIn("the memory limit ran out", result["notes"][0])
