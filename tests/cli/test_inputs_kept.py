"""An output never costs the user an input."""

import json
import os
import subprocess

from harness import PAGODA, CommandTest

BOARD = "oo.o\n"


class InputsKeptTest(CommandTest):
    def read(self, name):
        return (self.folder / name).read_text()

    def test_every_command_keeps_the_board_that_it_writes_over(self):
        self.write("list", "a1-c1")
        for command in (["play"], ["solve", "--finish", "any"], ["export"], ["check", "list"],
                        ["show", "list"]):
            with self.subTest(command=command):
                name = self.write(command[0] + "-board", BOARD)
                result = self.pagoda(*command, "--board", name, "-o", name)
                self.assertIn(f"kept as {name}.orig", result.stderr)
                self.assertEqual(self.read(name + ".orig"), BOARD)
                self.assertNotEqual(self.read(name), BOARD)

    def test_every_flag_that_reads_a_file(self):
        for number, (text, *flags) in enumerate([
                ("a1-c1", "check", "--board", "rectangle:4x1"),
                ("a1 b1", "export", "--board", "rectangle:4x1", "--army"),
                (BOARD, "export", "--board", "rectangle:4x1", "--start"),
                ("0,0", "solve", "--board", "pebbles", "--clear")]):
            name = self.write(f"input{number}", text)
            self.pagoda(*flags, name, "-o", name)
            self.assertEqual(self.read(name + ".orig"), text)

    def test_other_names_of_the_input(self):
        self.write("board", BOARD)
        os.symlink("board", self.folder / "link")
        self.pagoda("export", "--board", "./board", "-o", "link")
        self.assertEqual(self.read("board.orig"), BOARD)
        self.assertTrue((self.folder / "link").is_symlink())

        self.write("board", "oo.\n")
        with open(self.folder / "board", encoding="utf-8") as board:
            subprocess.run([PAGODA, "export", "--board", "-", "-o", "board"], cwd=self.folder,
                           stdin=board, capture_output=True, check=True)
        self.assertEqual((self.read("board.orig"), self.read("board.orig.2")), (BOARD, "oo.\n"))

    def test_a_file_that_was_not_read_is_just_replaced(self):
        self.pagoda("export", "--board", "square:3", "-o", self.write("old", "text"))
        self.assertEqual(os.listdir(self.folder), ["old"])

    def test_a_resumed_search_replaces_its_own_file(self):
        search = ["solve", "--board", "conway", "--level", 2, "--minimal", "-o", "bound.json"]
        self.pagoda(*search)
        self.pagoda(*search, "--resume", "bound.json")
        self.assertEqual(os.listdir(self.folder), ["bound.json"])

    def test_a_dangling_link_is_written_through(self):
        (self.folder / "links").mkdir()
        os.symlink("second", self.folder / "links" / "first")
        os.symlink("../game.json", self.folder / "links" / "second")
        self.pagoda("export", "--board", "square:3", "-o", "links/first")
        self.assertTrue((self.folder / "links" / "first").is_symlink())
        self.assertEqual(json.loads(self.read("game.json"))["format"], "pagoda-game")

    def test_a_link_that_leads_nowhere_is_refused(self):
        for name, target, reason in [("loop", "loop", "symbolic links"),
                                     ("lost", "missing/file", "No such file")]:
            os.symlink(target, self.folder / name)
            self.refused("export", "--board", "square:3", "-o", name, reason=reason)
            self.assertTrue((self.folder / name).is_symlink())
