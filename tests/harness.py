"""Runs the built program for the end-to-end tests."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGODA = os.environ.get("PAGODA", str(ROOT / "build" / "pagoda"))


class CommandTest(unittest.TestCase):
    """Each test runs in an empty folder of its own, `self.folder`."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        """Saves bytes, text, or anything else as JSON, and returns the name."""
        if not isinstance(content, (str, bytes)):
            content = json.dumps(content)
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def pagoda(self, *arguments, code=0, stdin=""):
        """Runs the program and asserts its exit code."""
        result = subprocess.run(
            [PAGODA, *map(str, arguments)], cwd=self.folder, input=stdin,
            capture_output=True, encoding="utf-8", timeout=600, check=False)
        self.assertEqual(result.returncode, code,
                         f"{arguments}\n{result.stdout[-2000:]}\n{result.stderr[-2000:]}")
        return result

    def json(self, *arguments, code=0, stdin=""):
        result = self.pagoda(*arguments, "--format", "json", code=code, stdin=stdin)
        return json.loads(result.stdout)

    def command_names(self):
        """Those that --help lists. Versions of CLI11 write its headings in different cases."""
        listing = self.pagoda("--help").stdout.lower().split("subcommands:")[1]
        return [line.split()[0] for line in listing.split("examples:")[0].splitlines()
                if line[2:3].isalpha()]

    def refused(self, *arguments, reason, code=2):
        result = self.pagoda(*arguments, code=code)
        self.assertIn(reason, result.stdout + result.stderr)
