"""verify-all, verify, list and explain."""

import contextlib
import json
import os
import pty
import shutil
import subprocess
from xml.etree import ElementTree

from harness import PAGODA, ROOT, CommandTest

PASSING = {"proved", "checked", "erratum", "open", "cited", "skipped"}


def claims_of(report):
    return [claim for theorem in report["theorems"] for claim in theorem["claims"]]


class Runner(CommandTest):
    def test_everything_holds_and_says_how_strongly(self):
        report = self.json("verify-all")
        self.assertTrue(report["ok"])
        claims = claims_of(report)
        ids = [claim["id"] for claim in claims]
        self.assertEqual(len(ids), len(set(ids)))
        self.assertEqual(ids, [claim["id"] for claim in claims_of(self.json("list"))])
        for claim in claims:
            self.assertIn(claim["status"], PASSING)
            if claim["status"] in ("proved", "checked"):
                self.assertEqual("range" in claim or "assumes" in claim,
                                 claim["status"] == "checked", claim["id"])
            if claim["status"] == "erratum":
                self.assertTrue(claim["printed"] and claim["should_be"], claim["id"])
            if claim["status"] in ("open", "cited"):
                self.assertIn("?", claim["question"], claim["id"])
            self.assertIn(claim.get("repeats", claim["id"]), ids)
        self.assertEqual(sum(report["counts"].values()) + report["repeats"], len(claims))

    def test_one_claim_with_its_exact_value(self):
        [claim] = claims_of(self.json("verify", "diagonal/total", "diagonal/total"))
        self.assertEqual(claim["status"], "proved")
        self.assertEqual(claim["value"], {"a": "-479/2", "b": "215/2", "decimal": "0.877308"})

    def test_junit_counts_match_its_cases(self):
        self.pagoda("verify", "half-plane", "graph", "--format", "junit", "-o", "results.xml")
        suites = ElementTree.parse(self.folder / "results.xml").getroot()
        self.assertEqual(int(suites.get("tests")), len(suites.findall(".//testcase")))
        self.assertEqual((len(suites), suites.get("failures")), (2, "0"))

    def test_shards_cover_each_claim_exactly_once(self):
        parts = [claim["id"] for index in (1, 2, 3)
                 for claim in claims_of(self.json("verify-all", "--shard", f"{index}/3"))]
        self.assertCountEqual(parts, [claim["id"] for claim in claims_of(self.json("list"))])

    def on_a_terminal(self, *arguments):
        screen, terminal = pty.openpty()
        with subprocess.Popen([PAGODA, *arguments], stdout=terminal,
                              env=os.environ | {"NO_COLOR": "1"}):
            os.close(terminal)
            shown = b""
            with contextlib.suppress(OSError):  # how a terminal ends
                while chunk := os.read(screen, 4096):
                    shown += chunk
        os.close(screen)
        return shown.decode().replace("\r\n", "\n")

    def test_quiet_is_the_closing_table_and_the_default_on_a_terminal(self):
        quiet = self.pagoda("verify", "hexagonal", "--quiet").stdout
        self.assertRegex(quiet, r"^theorem +proved +other +answer\nhexagonal +8 +0 +The honeycomb.*"
                                r"level 4\n1 theorem: 8 proved, 0 failed.\n$")
        full = self.pagoda("verify", "hexagonal").stdout
        self.assertIn("hexagonal/total", full)
        self.assertTrue(full.endswith(quiet))
        self.assertEqual(self.on_a_terminal("verify", "hexagonal"), quiet)
        self.assertEqual(self.on_a_terminal("verify", "hexagonal", "--verbose"), full)
        self.assertIn("together weigh 1", self.on_a_terminal("verify", "hexagonal/total"))
        self.refused("verify", "hexagonal", "--quiet", "--verbose", reason="not both")


class DamagedEvidence(CommandTest):
    def failures_after(self, damage):
        shutil.rmtree(self.folder / "copy", ignore_errors=True)
        shutil.copytree(ROOT / "certificates/armies", self.folder / "copy/armies")
        damage(self.folder / "copy/armies/conway/level-4.json")
        report = self.json("verify", "half-plane", "hexagonal", "--certificates", "copy", code=1)
        self.assertEqual([theorem["ok"] for theorem in report["theorems"]], [False, True])
        return {claim["id"]: claim["error"] for claim in claims_of(report) if "error" in claim}

    def test_each_kind_of_damage_fails_the_claim(self):
        def edited(**changes):
            return lambda path: path.write_text(json.dumps(json.loads(path.read_text()) | changes))

        level_three = json.loads((ROOT / "certificates/armies/conway/level-3.json").read_text())
        for reason, damage in [
            ("cannot read", lambda path: path.unlink()),
            ("cut short", lambda path: path.write_text(path.read_text()[:-20])),
            ("no peg gets to level 4", edited(**level_three)),
            ("goal not reached", edited(army=level_three["army"], jumps=level_three["jumps"])),
            ("is for diagonal", edited(board="diagonal")),
            ("looser", edited(rules=["stacking"])),
            ("no peg", edited(army=[[0, 0]])),
        ]:
            self.assertIn(reason, self.failures_after(damage)["half-plane/level-4"])

    def test_the_fork_is_played_and_weighed_with_one_army(self):
        shutil.copytree(ROOT / "certificates/armies/graph", self.folder / "copy/armies/graph")
        play = json.loads((ROOT / "certificates/armies/graph/fork.json").read_text())
        self.write("copy/armies/graph/fork.json",
                   play | {"army": [[2], [3]], "jumps": [[[3], [2], [1]]]})
        self.refused("verify", "graph/fork-unreachable", "--certificates", "copy", code=1,
                     reason="starts with a peg on 2")

    def test_a_valid_play_that_is_not_the_one_claimed(self):
        armies = self.folder / "copy/armies"
        shutil.copytree(ROOT / "certificates/armies", armies)
        for claim, source, level, place, reason in [
            ("graph/long-jump-played", "conway/level-2", 2, "graph/long-jumps", "pegs = 6"),
            ("half-plane/level-3", "conway/level-4", 3, "conway/level-3", "pegs = 8"),
        ]:
            play = json.loads((armies / f"{source}.json").read_text())
            self.write(f"copy/armies/{place}.json", play | {"goal": {"level": level}})
            self.refused("verify", claim, "--certificates", "copy", reason=reason, code=1)


class Usage(CommandTest):
    def test_mistakes_exit_with_2_and_a_hint(self):
        self.refused("verify", "half-plain", reason='did you mean "half-plane"')
        self.refused("explain", "total", reason='did you mean "half-plane/total"?')
        self.refused("list", "graph", "--boards", reason="not both")
        self.refused("verfy", reason='did you mean "verify"')
        self.refused("verify-all", "--depe", reason='did you mean "--deep"')
        self.refused("bound", "--board", "conwya", reason='did you mean "conway"')
        self.refused("verify-all", "--format", "xml", reason="text, json, junit")
        self.refused("verify", reason="required")
        self.refused(reason="pagoda [OPTIONS] [SUBCOMMAND]")

    def test_numbers_are_decimal_and_never_wrap(self):
        self.assertEqual(self.json("bound", "--board", "conway", "--level", "010")["level"], 10)
        for jobs in ("-1", "0", "1.5", "4294967297"):
            self.refused("verify-all", "--jobs", jobs, reason="whole number")
        for shard in ("0/2", "3/2", "2", "1/0"):
            self.refused("verify-all", "--shard", shard, reason="--shard")

    def test_every_command_shows_examples(self):
        names = self.command_names()
        self.assertIn("verify-all", names)
        for name in names:
            self.assertRegex(self.pagoda(name, "--help").stdout, f"Examples:\n *pagoda {name}")

    def test_a_failed_write_is_not_success(self):
        self.refused("verify", "graph", "-o", "absent/results.txt", reason="cannot write")
        with open("/dev/full", "wb") as full:
            result = subprocess.run([PAGODA, "list"], stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(result.returncode, 2)
        self.assertIn(b"No space left", result.stderr)
