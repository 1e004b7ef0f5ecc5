"""How sentences name a user's board: by its author's name, and with its region as mathematics."""

import html
import json

from harness import CommandTest

KNIGHT = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]]
ROOK = [[0, 2], [2, 0], [0, -2], [-2, 0]]
LATTICE = "the lattice with steps"


class Sentences(CommandTest):
    def theorem(self, *claims):
        tables = ["[[claim]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in
                                          ({"id": f"c{number}"} | claim).items())
                  for number, claim in enumerate(claims)]
        return self.write("paper.toml", 'id = "paper"\ntitle = "A paper"\n' + "".join(tables))

    def bounded(self, name, steps, level=30):
        """A claim that needs no certificate."""
        file = self.write(f"board{len(list(self.folder.iterdir()))}.json",
                          {"name": name, "steps": steps})
        return {"board": file, "level": level, "expect": "impossible"}

    def report(self, theorem):
        self.pagoda("report", theorem, "-o", "report.html")
        return (self.folder / "report.html").read_text()


class Titles(Sentences):
    def statement(self, name):
        board = self.write("board.json", {"name": name, "steps": ROOK})
        return self.json("bound", "--board", board, "--level", 30)["statement"]

    def test_a_verdict_has_the_name_beside_the_definition(self):
        self.assertTrue(self.statement("rook").startswith(f'On "rook" ({LATTICE} (0, 2), '))
        verified = self.pagoda("verify", self.theorem(self.bounded("rook", ROOK))).stdout
        self.assertIn(f'"rook" ({LATTICE} ', verified)

    def test_a_document_defines_it_once(self):
        theorem = self.theorem(self.bounded("knight", KNIGHT),
                               self.bounded("knight", sorted(KNIGHT), 31))
        for form in "text", "latex":
            text = self.pagoda("explain", theorem, "--format", form).stdout
            self.assertEqual((text.count(LATTICE), text.count("the steps are")), (1, 1), text)
            self.assertLess(text.index(f"knight is {LATTICE}"), text.index("On knight, "))
        page = self.report(theorem)
        self.assertLess(page.index(f"knight is {LATTICE}"), page.index("On knight, no finite"))
        self.assertNotIn(f"({LATTICE}", page)

    def test_a_certificate_keeps_it_and_no_comparison_reads_it(self):
        for shape, goal, code in [
                ({"steps": ROOK}, ["--level", 2], 0), ({"steps": ROOK}, ["--level", 30], 1),
                ({"edges": [[0, 1], [1, 2], [2, 3]]}, ["--vacate", 0, "--finish", "any"], 1),
                ({"picture": ["oo."]}, ["--finish", "any"], 0)]:
            self.pagoda("solve", "--board", self.write("a.json", {"name": "one"} | shape), *goal,
                        "-o", "proof.json", code=code)
            self.assertIn('"one" (', self.json("check", "proof.json")["statement"])
            other = ["--board", self.write("b.json", {"name": "two"} | shape), *goal,
                     "--expect", "either"]
            self.assertIn('"two" (', self.json("check", "proof.json", *other)["statement"])
            namesake = self.write("c.json", {"name": "one", "steps": KNIGHT})
            self.refused("check", "proof.json", "--board", namesake, reason="the file is for")

    def test_some_names_are_only_remarks(self):
        for name in "conway", " Con way", "ENGLISH", "path:3", "cylinder:x", "", "x" * 61, 7, None:
            self.assertTrue(self.statement(name).startswith(f"On {LATTICE} "), name)

    def test_only_a_plain_word_loses_its_quotation_marks(self):
        for name in "c\u043enway", "conway, too":
            text = self.pagoda("explain", self.theorem(self.bounded(name, ROOK))).stdout
            self.assertIn(f'On "{name}", no finite army', text)

    def test_two_boards_of_one_name_keep_their_definitions(self):
        theorem = self.theorem(self.bounded("piece", KNIGHT), self.bounded("Piece", ROOK),
                               self.bounded("piece", KNIGHT, 31))
        text = self.pagoda("explain", theorem).stdout
        later = text[text.index('More than one board is called "piece"'):]
        self.assertNotIn("on piece", later.lower())
        self.assertIn(f'Claim. On "Piece" ({LATTICE} (0, 2)', later)
        self.assertIn(f'On "piece" ({LATTICE} (1, 2)', html.unescape(self.report(theorem)))

    def test_two_graphs_of_one_name_and_size_share_no_step(self):
        claims = []
        for file, edges in ("a", [[0, 1], [1, 2], [2, 3]]), ("b", [[0, 1], [1, 2], [1, 3]]):
            board = self.write(f"{file}.json", {"name": "tree", "edges": edges})
            self.pagoda("solve", "--board", board, "--vacate", 0, "--finish", "any",
                        "-o", f"{file}-proof.json", code=1)
            claims.append({"board": board, "vacate": "0", "finish": "any", "expect": "impossible",
                           "certificate": f"{file}-proof.json"})
        text = self.pagoda("explain", self.theorem(*claims)).stdout
        self.assertIn("tree is a graph with 3 edges.", text)
        self.assertIn("No play wins the game on tree from", text)
        self.assertIn('More than one board is called "tree"', text)
        self.assertNotIn("See step", text)

    def test_a_name_stays_text(self):
        name = "$x$ a_{1} $ <b>"
        self.assertIn(f'"{name}" (', self.statement(name))
        self.assertIn(r'"a\x1b[2J\x0ab" (', self.statement("a\x1b[2J\nb"))
        theorem = self.theorem(self.bounded(name, ROOK))
        self.assertIn(f'On "{name}", no finite', self.pagoda("explain", theorem).stdout)
        self.assertIn(r"\$x\$ a\_\{1\} \$ ",
                      self.pagoda("explain", theorem, "--format", "latex").stdout)
        self.assertIn("$x$ a_{1} $ &#60;b&#62;", self.report(theorem))
        graph = self.write("graph.json", {"name": name, "edges": [[0, 1], [1, 2]]})
        for command in "count", "export":
            self.assertIn(name, self.pagoda(command, "--board", graph).stdout)


class Regions(Sentences):
    def test_constants_are_folded_in_sentences_and_kept_where_they_are_typed(self):
        self.pagoda("solve", "--board", "conway", "--region", "2y <= x - 1 - 2", "--target", "0,9",
                    "-o", "proof.json", code=1)
        verdict = self.json("check", "proof.json")
        self.assertIn("(soldiers start where 2y ≤ x - 3)", verdict["statement"])
        self.assertEqual(verdict["region"], "2y <= x - 1 - 2")

    def test_a_region_is_set_as_mathematics(self):
        theorem = self.theorem({"board": "conway", "region": "y <= -2*|x|", "target": "0,9",
                                "expect": "impossible"})
        self.assertIn("where y ≤ −2|x|)", self.pagoda("explain", theorem).stdout)
        self.assertIn(r"where \(y\le -2|x|\))",
                      self.pagoda("explain", theorem, "--format", "latex").stdout)
        self.assertIn("soldiers start where <span class=\"whole\"><math>", self.report(theorem))
