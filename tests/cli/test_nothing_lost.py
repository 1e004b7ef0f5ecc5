"""Whatever a command writes over, the user's earlier work is still there or was meant to go."""

import os
import re
import shutil
import subprocess
import unittest

from harness import PAGODA, ROOT, CommandTest

LEVEL_2 = ROOT / "certificates/armies/conway/level-2.json"
MINIMAL = ["solve", "--board", "skew", "--level", 5, "--minimal", "-o", "min.json"]
UNFINISHED = ["--resume", ROOT / "certificates/armies/skew/level-5.json", "--time-limit", "0.001ms"]
NOBODY = 65534
WORK = "my own work\n"
# Each takes the path to write as its last word.
FILE_WRITERS = [["verify", "half-plane/sigma", "-o"], ["verify-all", "--shard", "1/20", "-o"],
                ["check", LEVEL_2, "-o"], ["solve", "--board", "conway", "--level", 2, "-o"],
                ["export", "--board", "square:3", "-o"], ["show", LEVEL_2, "-o"],
                ["play", "--board", "square:3", "-o"], ["report", "half-plane/sigma", "-o"],
                ["explain", "half-plane/sigma", "-o"]]
FOLDER_WRITERS = [["coq", LEVEL_2, "-o"], ["survey", "--board", "triangle:3", "--keep"]]


class Drill(CommandTest):
    def read(self, name):
        return (self.folder / name).read_text()

    def files(self, folder="."):
        return {path.name: path.read_bytes() for path in (self.folder / folder).iterdir()}

    def run_with(self, *arguments, **options):
        return subprocess.run([PAGODA, *map(str, arguments)], cwd=self.folder, check=False,
                              capture_output=True, encoding="utf-8", **options)


class EveryCommand(Drill):
    def test_these_are_all_the_commands_that_write(self):
        writers = [name for name in self.command_names()
                   if re.search(r"-o, *--output |--keep ", self.pagoda(name, "--help").stdout)]
        self.assertCountEqual(writers, [words[0] for words in FILE_WRITERS + FOLDER_WRITERS])

    def test_writing_over_what_exists(self):
        for command in FILE_WRITERS:
            with self.subTest(command[0]):
                self.write("log", WORK)
                with open(self.folder / "log", "a", encoding="utf-8") as log:
                    self.run_with(*command, f"/dev/fd/{log.fileno()}", pass_fds=[log.fileno()])
                self.refused(*command[:-1], "--output=", "log", reason="--output needs a value")
                logged = self.read("log")
                self.pagoda(*command, "log")  # named outright, it is meant to be replaced
                self.assertNotIn(WORK, self.read("log"))
                self.assertTrue(logged.startswith(WORK + self.read("log")[:20]))
        for command in FOLDER_WRITERS:
            with self.subTest(command[0]):
                self.pagoda(*command, command[0])
                self.write(f"{command[0]}/Part2.v", WORK)
                before = self.files(command[0])
                self.pagoda(*command, command[0])
                self.assertEqual(self.files(command[0]), before)
                for name in before.keys() - {".pagoda"}:
                    self.write(f"{command[0]}/{name}", WORK)
                before = self.files(command[0])
                self.pagoda(*command, command[0], code=2)
                self.assertEqual(self.files(command[0]), before)

    def test_a_flag_is_not_taken_for_a_path(self):
        self.refused("solve", "--board", "conway", "--level", 2, "-o", "--minimal",
                     reason="--output needs a value")
        self.assertEqual(self.files(), {})


class EarlierResults(Drill):
    def test_a_coq_project_keeps_edits_and_drops_only_its_own_files(self):
        self.pagoda("coq", LEVEL_2, "-o", "proof")
        self.write("proof/Part2.v", WORK)
        statements = self.read("proof/Statements.v")
        self.write("proof/Statements.v", statements + WORK)
        self.refused("coq", "graph/pagoda", "-o", "proof", reason="lose your work in Statements.v")
        self.write("proof/Statements.v", statements)
        self.pagoda("coq", "graph/pagoda", "-o", "proof")
        self.assertEqual([name for name in self.files("proof") if "Part" in name], ["Part2.v"])

    def test_an_unfinished_search_keeps_a_finished_proof(self):
        self.pagoda(*MINIMAL)
        proof = self.read("min.json")
        for weaker, code, name in [(UNFINISHED, 3, "min.json.partial"),
                                   (["--at-least", 18], 0, "min.json.partial.2")]:
            self.assertEqual(self.json(*MINIMAL, *weaker, code=code)["output"], name)
            self.assertEqual(self.read("min.json"), proof)
            self.pagoda("check", name)

    def test_a_better_answer_or_another_question_replaces_it(self):
        self.pagoda("solve", "--board", "conway", "--level", 2, "-o", "min.json")
        self.pagoda(*MINIMAL, *UNFINISHED, code=3)
        self.pagoda(*MINIMAL, "--at-least", 18)
        self.pagoda(*MINIMAL)
        self.assertTrue(self.json("check", "min.json")["minimal"])
        self.assertEqual(list(self.files()), ["min.json"])

    def test_two_surveys_in_one_folder(self):
        for shard in "1/2", "2/2":
            self.pagoda("survey", "--board", "triangle:4", "--keep", "kept", "--shard", shard)
        before = self.files("kept")
        self.refused("survey", "--board", "triangle:3", "--keep", "kept", reason="of its own")
        self.assertEqual(self.files("kept"), before)

    def test_a_result_that_cannot_be_saved_is_printed(self):
        result = self.pagoda("solve", "--board", "conway", "--level", 2, "-o", "/dev/full", code=2)
        self.pagoda("check", "-", "--level", 2, stdin=result.stdout)


class Owners(Drill):
    def test_a_writable_file_in_a_folder_that_is_not(self):
        self.write("out", WORK * 1000)
        program = shutil.copy(PAGODA, self.folder)
        os.chmod(self.folder / "out", 0o666)
        os.chmod(self.folder, 0o555)
        self.addCleanup(os.chmod, self.folder, 0o755)
        subprocess.run([program, "solve", "--board", "conway", "--level", "2", "-o", "out"],
                       cwd=self.folder, capture_output=True, check=True,
                       user=NOBODY if os.geteuid() == 0 else None)
        self.pagoda("check", "out", "--level", 2)

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file away")
    def test_a_replaced_file_keeps_its_owner(self):
        os.chown(self.folder / self.write("out", WORK), NOBODY, NOBODY)
        self.pagoda("export", "--board", "square:3", "-o", "out")
        status = os.stat(self.folder / "out")
        self.assertEqual((status.st_uid, status.st_gid), (NOBODY, NOBODY))
        self.assertNotEqual(self.read("out"), WORK)
