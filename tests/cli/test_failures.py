"""When the machine fails a command: a clear error, a nonzero exit, and no file half written."""

import contextlib
import fcntl
import json
import os
import resource
import signal
import subprocess
import time
from pathlib import Path

from harness import PAGODA, ROOT, CommandTest

ARMY = str(ROOT / "certificates/armies/conway/level-3.json")
OLD = "what was here before\n"
MIB = 1 << 20

# Every command that takes -o, and then those that only print.
WRITERS = [
    ["verify", "half-plane"],
    ["verify-all", "--shard", "1/20", "--format", "junit"],
    ["check", ARMY],
    ["solve", "--board", "conway", "--level", "3"],
    ["solve", "--board", "triangle:5", "--vacate", "a1"],
    ["export", "--board", "english"],
    ["show", ARMY],
    ["play", "--board", "english"],
    ["report", "half-plane"],
]
PRINTERS = [
    ["list"], ["explain", "half-plane/total"], ["bound", "--board", "conway", "--level", "5"],
    ["table", "eulerian"], ["count", "--board", "triangle:4"], ["manual"], ["completion", "bash"],
    ["--help"], ["--version"],
]


def limit(kind, size):
    return lambda: resource.setrlimit(kind, (size, size))


class Drill(CommandTest):
    def start(self, *arguments, **options):
        options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, **options}
        process = subprocess.Popen([PAGODA, *arguments], cwd=self.folder, stderr=subprocess.PIPE,
                                   encoding="utf-8", **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def assert_ends(self, process, code, message):
        errors = process.communicate(timeout=120)[1]
        self.assertEqual(process.returncode, code, errors)
        self.assertIn(message, errors)

    def assert_untouched(self):
        self.assertEqual(os.listdir(self.folder), ["out"])
        self.assertEqual((self.folder / "out").read_text(), OLD)


class FullDisk(Drill):
    def test_standard_output(self):
        for command in WRITERS + PRINTERS:
            with self.subTest(command), open("/dev/full", "wb") as full:
                self.assert_ends(self.start(*command, stdout=full), 2,
                                 "standard output: cannot write: No space left on device")

    def test_a_device_as_the_output(self):
        for command in WRITERS:
            with self.subTest(command):
                self.assert_ends(self.start(*command, "-o", "/dev/full"), 2,
                                 "/dev/full: cannot write: No space left on device")

    def test_a_file_that_cannot_grow(self):
        self.write("out", OLD)
        for command in WRITERS:
            for name in ("out", "new"):
                with self.subTest(command, name=name):
                    process = self.start(*command, "-o", name,
                                         preexec_fn=limit(resource.RLIMIT_FSIZE, 100))
                    self.assert_ends(process, 2, f"{name}: cannot write: File too large")
                    self.assert_untouched()


class Pipes(Drill):
    def test_a_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for command in WRITERS + PRINTERS:
            with self.subTest(command):
                process = self.start(*command, stdout=writer)
                self.assertEqual((process.stderr.read(), process.wait()), ("", 2))

    def test_standard_output_by_name_is_not_replaced(self):
        with open(self.folder / self.write("log", OLD), "a", encoding="utf-8") as log:
            self.assert_ends(self.start("verify", "half-plane", "-o", "/dev/stdout", stdout=log),
                             0, "")
        self.assertRegex((self.folder / "log").read_text(), f"(?s)^{OLD}.*half-plane")

    def test_a_board_can_be_read_only_once(self):
        moves = self.write("moves.txt", "a1-c1\n")
        game = self.pagoda("export", "--board", self.write("row.txt", "xx.\n"), "--finish", "c1")
        for name in ("-", "/dev/stdin"):
            board = ["--board", name]
            with self.subTest(name):
                checked = self.pagoda("check", moves, moves, *board, "--finish", "c1", stdin="xx.")
                self.assertEqual(checked.stdout.count("accepted"), 2)
                for text in ("xx.\n", game.stdout):
                    self.assertIn("solved", self.pagoda("solve", *board, stdin=text).stderr)
                    self.pagoda("count", *board, stdin=text)
                self.pagoda("play", *board, stdin="xx.\n")
                self.pagoda("show", moves, *board, stdin="xx.\n")
                lattice = json.dumps({"steps": [[1], [-1]]})
                self.assertIn("solved",
                              self.pagoda("solve", *board, "--level", 1, stdin=lattice).stderr)

    def test_an_army_can_be_read_only_once(self):
        moves = self.write("moves.txt", "(0,-1) -> (0,1)\n")
        self.pagoda("check", moves, moves, "--board", "conway", "--army", "/dev/stdin",
                    stdin="(0,0) (0,-1)")


class Interruptions(Drill):
    def signal_on_first_write(self, number, ignored=False):
        """Options under which the system signals the program as it writes in the folder."""
        def arrange():
            signal.signal(number, signal.SIG_IGN if ignored else signal.SIG_DFL)
            folder = os.open(self.folder, os.O_RDONLY)
            os.set_inheritable(folder, True)
            fcntl.fcntl(folder, fcntl.F_SETSIG, number)
            fcntl.fcntl(folder, fcntl.F_NOTIFY, fcntl.DN_MODIFY)
        if not Path("/proc/sys/fs/dir-notify-enable").exists():
            self.skipTest("this system has no dnotify")
        return {"preexec_fn": arrange, "close_fds": False}

    def test_in_the_middle_of_a_file(self):
        self.write("out", OLD)
        cases = [(command, signal.SIGINT) for command in WRITERS]
        cases += [(WRITERS[3], signal.SIGTERM), (WRITERS[3], signal.SIGHUP)]
        for command, number in cases:
            with self.subTest(command, signal=number):
                process = self.start(*command, "-o", "out", **self.signal_on_first_write(number))
                self.assert_ends(process, -number, "pagoda: interrupted")
                self.assert_untouched()

    def test_an_ignored_hangup_stays_ignored(self):
        options = self.signal_on_first_write(signal.SIGHUP, ignored=True)
        self.assert_ends(self.start("check", ARMY, "-o", "out", **options), 0, "")
        self.pagoda("check", "out")

    def test_while_waiting_on_a_full_pipe(self):
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        os.write(writer, bytes(fcntl.fcntl(writer, fcntl.F_GETPIPE_SZ)))
        for command in WRITERS + PRINTERS:
            with self.subTest(command):
                process = self.start(
                    *command, stdout=writer,
                    preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
                while process.poll() is None and not self.is_writing(process):
                    time.sleep(0.005)
                process.send_signal(signal.SIGINT)
                self.assert_ends(process, -signal.SIGINT, "pagoda: interrupted")

    def is_writing(self, process):
        """Whether it waits in a system call on descriptor 1."""
        try:
            call = Path(f"/proc/{process.pid}/syscall").read_text().split()
        except (FileNotFoundError, PermissionError):
            self.skipTest("this system does not show system calls")
        return call[1:2] == ["0x1"]


class ShrinkingInput(Drill):
    def test_a_file_is_truncated_while_it_is_mapped(self):
        moves = self.folder / self.write("moves.txt", "a1-c1\n" * 5000)
        os.mkfifo(self.folder / "board")
        process = self.start("check", "moves.txt", "--board", "board")
        with open(self.folder / "board", "w", encoding="utf-8") as board:
            os.truncate(moves, 0)  # the program has mapped the moves, and waits for the board
            board.write("xx.\n")
        self.assert_ends(process, 2, "moves.txt: cannot read: the file shrank while it was open")


class MemoryCap(Drill):
    def capped(self, size, *arguments):
        process = self.start(*arguments, preexec_fn=limit(resource.RLIMIT_AS, size))
        text = "".join(process.communicate(timeout=120))
        return process.returncode, text

    def least_cap(self):
        """With less, the system cannot even load the program."""
        low, high = MIB, 512 * MIB
        while high - low > MIB // 16:
            middle = (low + high) // 2
            with contextlib.suppress(OSError):
                if self.capped(middle, "--version")[0] == 0:
                    high = middle
                    continue
            low = middle
        return high

    def test_each_command_finishes_or_says_why_not(self):
        least = self.least_cap()
        shortages = 0
        for command in WRITERS + [["verify-all"], ["solve", "--board", "english"]]:
            for spare in (0, MIB // 4, MIB, 4 * MIB):
                with self.subTest(command, spare=spare):
                    self.write("out", OLD)
                    code, text = self.capped(least + spare, *command, "-o", "out")
                    if code == 0:
                        break
                    shortages += 1
                    self.assertEqual(code, 3, text)
                    self.assertIn("memory", text)
                    self.assert_untouched()
        self.assertGreater(shortages, 0)

    def test_one_file_too_large_does_not_hide_the_next(self):
        with open(self.folder / "large.txt", "wb") as large:
            large.truncate(1024 * MIB)
        code, text = self.capped(self.least_cap() + 16 * MIB, "check", "large.txt", ARMY)
        self.assertEqual(code, 3, text)
        self.assertIn("large.txt: undecided: out of memory", text)
        self.assertIn("level-3.json: accepted", text)
