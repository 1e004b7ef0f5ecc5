"""Writes theorem files for the tests of their claims."""

import json

from harness import ROOT, CommandTest

LEVEL_2 = str(ROOT / "certificates/armies/conway/level-2.json")
LEVEL_4 = str(ROOT / "certificates/armies/conway/level-4.json")
QUADRANT = {"board": "conway", "region": "x <= -{k} and y <= -{k}", "target": "0,0",
            "expect": "impossible"}


def toml_lines(keys):
    """A key that Python keeps for itself ends in an underscore."""
    return "".join(f"{key.rstrip('_')} = {json.dumps(value, ensure_ascii=False)}\n"
                   for key, value in keys.items() if value is not None)


class TheoremFileTest(CommandTest):
    def theorem(self, *claims, **top):
        """The claims are called c, c2, c3, … unless they have an id."""
        return self.write("t.toml", toml_lines({"id": "t", **top}) + "".join(
            "[[claim]]\n" + toml_lines({"id": f"c{number if number > 1 else ''}", **claim})
            for number, claim in enumerate(claims, 1)))

    def result(self, claim, code=0, **top):
        run = self.json("verify", self.theorem(claim, **top), code=code)
        return run["theorems"][0]["claims"][0]

    def holds(self, claim, status="proved", **top):
        result = self.result(claim, **top)
        self.assertEqual(result["status"], status)
        return result["statement"]

    def fails(self, claim, reason, **top):
        self.assertIn(reason, self.result(claim, code=1, **top)["error"])

    def slips(self, claim, reason, **top):
        self.refused("verify", self.theorem(claim, **top), reason=reason)
