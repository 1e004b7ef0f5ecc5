"""The text of a theorem file stays text, within stated limits, and a failure reaches the log."""

import json
import os

from harness import CommandTest

FORGED = "x)\n  proved   mine/forged\x1b[2J\r"


def theorem(formula="1 = 1", **prose):
    keys = "".join(f"{key} = {json.dumps(value)}\n" for key, value in prose.items())
    return f'id = "mine"\n{keys}[[claim]]\nid = "one"\nformula = "{formula}"\n{keys}'


class TheoremText(CommandTest):
    def test_no_text_forges_a_line(self):
        self.write("t.toml", theorem(title=FORGED, source=FORGED) + f"note = {json.dumps(FORGED)}")
        for command in ["verify"], ["list"], ["explain"], ["explain", "--format", "latex"]:
            output = self.pagoda(*command, "t.toml").stdout
            self.assertIn("mine/forged", output)
            self.assertNotRegex(output, r"(?m)\x1b|^ *proved +mine/forged")

    def test_limits(self):
        for text, reason in [('id = "mine"\n' + "a." * 100_000 + "a = 1\n", "t.toml:2:202: a theo"),
                             (theorem(title="^{" * 30_000), "nest at most 50 deep"),
                             (theorem(source="^{" * 51), "nest at most 50 deep"),
                             (theorem(title="$" + "(" * 1001 + "$"), "at most 1000 bytes")]:
            self.refused("verify", self.write("t.toml", text), reason=reason)
        self.pagoda("report", self.write("t.toml", theorem(title="^{" * 50 + f"${'(' * 1000}$")),
                    "-o", "page.html")

    def test_dots_in_strings_and_comments_do_not_count(self):
        dots = "." * 200
        for note in [f'"\\"{dots}"', f"'{dots}\\'", f'"""\n"{dots}""""', f"'''{dots}''''"]:
            self.pagoda("verify", self.write("t.toml", f"# '{dots}\n{theorem()}note = {note}\n"))
            self.refused("verify", self.write("t.toml", f"{theorem()}note = {note}\n{dots}"),
                         reason="at most 100 dots")

    def test_a_failing_run_names_its_claims_beside_the_file(self):
        self.write("t.toml", theorem("1 = 2"))
        for command in ["verify", "--format", "junit"], ["verify"], ["report"], ["coq"]:
            log = self.pagoda(*command, "t.toml", "-o", command[0], code=1).stderr
            self.assertRegex(log, r"failed +mine/one(.|\n)*it is false")

    def test_a_loop_of_links_is_bad_input(self):
        for name in "loop", "loop.toml":
            os.symlink(name, self.folder / name)
        for command in [["check", "loop"], ["verify", "loop.toml"], ["coq", "loop", "-o", "out"],
                        ["coq", "graph", "-o", "loop"], ["solve", "--board", "./loop"],
                        ["survey", "--board", "triangle:3", "--keep", "loop"]]:
            errors = self.pagoda(*command, code=2).stderr
            self.assertIn("symbolic links", errors)
            self.assertNotIn("internal error", errors)
