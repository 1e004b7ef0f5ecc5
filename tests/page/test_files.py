"""What `play`, `show` and `report` write and refuse, as far as that needs no browser."""

import html
import json
import math
import re
from xml.etree import ElementTree

from harness import ROOT, CommandTest

ARMIES = ROOT / "certificates" / "armies"
LEVEL_4 = ARMIES / "conway" / "level-4.json"
SVG = "{http://www.w3.org/2000/svg}"


def page_data(page):
    return [json.loads(text) for text in re.findall(r'data-part="data">(.*?)</script>', page)]


def native(board, army, jumps, **more):
    return {"format": "pagoda-certificate", "version": 1, "board": board, "army": army,
            "jumps": jumps, **more}


class PlayTest(CommandTest):
    def data(self, board, *flags):
        return page_data(self.pagoda("play", "--board", board, *flags).stdout)[0]

    def test_boards_are_drawn_in_their_true_geometry(self):
        # Each step is 100 long, so the span of a jump gives the angle between its steps.
        for board, span in [("conway", 200), ("six-way", 200), ("triangular:5", 200),
                            ("hexagonal", 100 * math.sqrt(3)), ("triangle:4", 200),
                            ("hexagon:2", 200), ("english", 200)]:
            data = self.data(board)
            points = list(zip(data["scene"]["x"], data["scene"]["y"]))
            self.assertGreater(len(data["jumps"]), 0)
            for start, over, end in data["jumps"]:
                self.assertAlmostEqual(math.dist(points[start], points[over]), 100, delta=2)
                self.assertAlmostEqual(math.dist(points[start], points[end]), span, delta=2)

    def test_no_two_cells_overlap_where_there_is_no_flat_picture(self):
        complete = {"edges": [[i, j] for i in range(20) for j in range(i)]}
        for board in ["cube", "box:2x2x2x2", self.write("complete.json", complete),
                      self.write("apart.json", {"edges": [[0, 1], [1, 2], [5, 6]]})]:
            scene = self.data(board)["scene"]
            points = list(zip(scene["x"], scene["y"]))
            self.assertGreater(min(math.dist(one, other) for i, one in enumerate(points)
                                   for other in points[:i]), 90, board)

    def test_a_glued_edge_names_the_cell_beyond_it(self):
        self.pagoda("play", "--board", "mobius:5x3", "-o", "strip.svg")
        labels = ElementTree.parse(self.folder / "strip.svg").iter(SVG + "text")
        places = {label.text: (int(label.get("x")), int(label.get("y"))) for label in labels}
        self.assertLess(places["e3"], places["a3"])
        self.assertEqual(places["e3"][1], places["a3"][1])
        self.assertLess(places["e3"][1], places["e1"][1])

    def test_the_levels_end_with_the_first_that_is_ruled_out(self):
        for board in ["conway", "diagonal", "skew", "six-way", "hexagonal"]:
            solved = [each["solution"] is not None for each in self.data(board)["challenges"]]
            excluded = self.json("bound", "--board", board)["unreachable"]
            self.assertEqual(solved, [True] * (excluded - 1) + [False], board)

    def test_a_board_that_never_climbs_and_a_very_tall_wedge(self):
        flat = self.write("flat.json", {"steps": [[1, 0], [-1, 0]]})
        self.assertIn("Level 1 is impossible", self.pagoda("play", "--board", flat).stdout)
        self.assertLess(len(self.data("triangular:1000")["scene"]["cells"]), 1000)

    def test_levels_that_take_too_long_to_weigh_are_offered_without_a_verdict(self):
        huge = self.write("huge.json", {"steps": [[1000, 1], [-999, 2], [3, 997], [-5, -1000]]})
        page = self.pagoda("play", "--board", huge).stdout
        self.assertEqual(len(page_data(page)[0]["challenges"]), 30)
        self.assertRegex(page, 'data-challenge="29" hidden><p>[^<]* takes too long to weigh')
        self.assertNotIn('class="excluded"', page)

    def test_the_usual_start_gives_way_if_it_has_no_jump(self):
        for flags, hole, has_jump in [(["star:4"], "1", True), (["square:3"], "a1", True),
                                      (["star:4", "--vacate", 0], None, False),
                                      (["path:2"], None, False), (["english"], None, True)]:
            result = self.pagoda("play", "--board", *flags)
            data = page_data(result.stdout)[0]
            pegs = set(data["army"])
            self.assertEqual(any({start, over} <= pegs and end not in pegs
                                 for start, over, end in data["jumps"]), has_jump, flags)
            self.assertEqual(re.findall(r"assumed: --vacate (\w+)", result.stderr),
                             [hole] if hole else [])

    def test_each_board_states_its_own_rule_and_its_own_distance(self):
        knight = self.write("knight.json", {"steps": [[1, 2], [-1, 2], [2, 1], [-2, 1]]})
        steps = "least number of steps"
        for flags, rule, distance in [
                (["conway"], "along a row or a column.", steps),
                (["conway", "--rules", "long"], "several in a row", steps),
                (["diagonal"], "a column or a diagonal", steps),
                (["skew"], "never a row or a column", steps),
                (["six-way"], "three families of lines", steps),
                (["hexagonal"], "any two edges", "rows plus the number of columns"),
                ([knight], "(-1, 2)", "measured straight"),
                (["square:3", "--rules", "left-sideways"], "but turning left", steps)]:
            page = self.pagoda("play", "--board", *flags).stdout
            self.assertIn(rule, re.search('class="lead">(.*)', page)[1])
            self.assertIn(distance, page, flags)

    def test_only_the_honeycomb_points_to_six_way(self):
        for board in ["hexagonal", "conway"]:
            page = self.pagoda("play", "--board", board).stdout
            self.assertEqual("hexagonal army is the board six-way" in page, board == "hexagonal")

    def test_the_weights_are_the_distance_that_the_text_describes(self):
        for flags, distance in [(["hexagonal"], lambda x, y: abs(x) + abs(y)),
                                (["square:5", "--rules", "diagonal"], lambda *d: max(map(abs, d)))]:
            data = self.data(*flags)
            cells, weights = data["scene"]["cells"], data["challenges"][0]["weights"]
            ring_x, ring_y = cells[weights["targets"][0]]
            self.assertEqual(weights["exponents"],
                             [distance(x - ring_x, y - ring_y) for x, y in cells])

    def test_refusals(self):
        for flags, reason in [(["orthogonal:3"], "more than two dimensions"),
                              (["8-puzzle"], "not a peg board"),
                              (["conwey"], 'did you mean "conway"'),
                              (["conway", "--level", 31], "levels 1 to 30"),
                              (["triangular:3", "--level", 4], "levels 1 to 3"),
                              (["conway", "--target", "0,300"], "too far"),
                              (["conway", "--region", "x < 0"], "give --target"),
                              (["conway", "--region", "x > 99", "--target", "0,0"], "too far"),
                              (["conway", "--rules", "stacking"], "no pennies or stacking"),
                              (["english", "--rules", "pennies"], "no pennies or stacking"),
                              (["hexagonal", "--rules", "long"], "a long jump is straight"),
                              (["conway", "--vacate", "a1"], "for finite boards"),
                              (["conway", "--army", "(0,1)"], "ahead of the line"),
                              (["conway", "--army", "(0,0) (9000,0)"], "too far"),
                              (["english", "--level", 1], "has no levels"),
                              (["conway", "-o", "missing/page.html"], "missing/page.html")]:
            self.refused("play", "--board", *flags, reason=reason)


class ShowTest(CommandTest):
    def still(self, *arguments, code=0):
        self.pagoda("show", *arguments, "-o", "still.svg", code=code)
        self.assertNotIn("var(", (self.folder / "still.svg").read_text())
        drawing = ElementTree.parse(self.folder / "still.svg")
        return {each.get("class"): each for each in drawing.iter()}

    def test_a_still_shows_the_army_a_later_position_or_the_weights(self):
        self.assertEqual(len(self.still(LEVEL_4)["pegs"]), 20)
        end = self.still(LEVEL_4, "--after", 19, "--weights")
        self.assertEqual([peg.get("cx") for peg in end["pegs"]], [end["target"][0].get("cx")])
        self.assertEqual(end["on-peg"].text, "1")

    def test_a_still_of_a_rejected_list_marks_the_jump(self):
        name = self.write("a<&>.json", native("conway", [[0, 0]], [[[0, -1], [0, 0], [0, 1]]]))
        self.assertIn("fault", self.still(name, code=1))

    def test_a_list_in_a_users_notation_keeps_its_names(self):
        name = self.write("moves.txt", "d2-d4\nf3-d3\n")
        data, = page_data(self.pagoda("show", name, "--board", "english", "--vacate", "d4").stdout)
        self.assertEqual([[data["scene"]["names"][cell] for cell in jump]
                          for jump in data["play"]["jumps"]],
                         [["d2", "d3", "d4"], ["f3", "e3", "d3"]])

    def test_numbered_holes_are_labelled_with_their_numbers(self):
        name = self.write("moves.txt", "4-1\n6-4\n")
        labels = self.still(name, "--board", "triangle:5", "--vacate", 1)["names"]
        self.assertEqual(sorted(int(label.text) for label in labels), list(range(1, 16)))

    def test_the_verdict_names_cells_as_the_list_does(self):
        page = self.pagoda("show", self.write("moves.txt", "4-1\n6-4\n"), "--board", "triangle:5",
                           "--vacate", 1, "--target", 4).stdout
        self.assertNotRegex(re.search('class="lead">.*', page)[0], r"\b[a-e][1-5]\b")

    def test_a_still_without_a_goal_has_no_ring(self):
        army = [self.write("moves.txt", "(0,-1) -> (0,1)\n"), "--board", "conway"]
        self.assertEqual(len(self.still(*army, "--weights")["target"]), 0)
        self.assertEqual(len(self.still(*army, "--level", 1)["target"]), 1)

    def test_what_solve_writes_can_be_shown(self):
        for flags, jumps in [(["conway", "--level", 3, "--minimal"], 7), (["triangle:5"], 13)]:
            self.pagoda("solve", "--board", *flags, "-o", "found.json")
            data, = page_data(self.pagoda("show", "found.json").stdout)
            self.assertEqual(len(data["play"]["jumps"]), jumps)

    def test_pegs_far_apart_are_drawn_close_and_without_weights(self):
        play = native("conway", [[0, -1], [0, 0], [10 ** 15, 0]], [[[0, -1], [0, 0], [0, 1]]])
        data, = page_data(self.pagoda("show", "-", stdin=json.dumps(play)).stdout)
        self.assertLess(data["scene"]["box"][2], 1000)
        self.assertIsNone(data["weights"])

    def test_a_jump_off_the_board_is_shown_as_far_as_it_is_on_it(self):
        play = native("triangular:2", [[0, 0], [1, 0]], [[[1, 0], [0, 0], [-1, 0]]])
        data, = page_data(self.pagoda("show", self.write("off.json", play), code=1).stdout)
        self.assertEqual([data["scene"]["cells"][cell] for cell in data["fault"]["path"]],
                         [[1, 0], [0, 0]])

    def test_just_the_cells_of_a_region_are_shaded(self):
        desert = ROOT / "certificates" / "deserts" / "square-9.json"
        scene = page_data(self.pagoda("show", desert).stdout)[0]["scene"]
        outline = self.still(desert)["region"].get("d")
        shaded = {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", outline)}
        places = zip(scene["cells"], scene["x"], scene["y"])
        self.assertEqual(shaded, {(x, y) for cell, x, y in places if max(map(abs, cell)) > 4})
        for side in [5, 0], [-5, 0], [0, 5], [0, -5]:
            self.assertIn(side, scene["cells"], "the desert is drawn whole")

    def test_refusals_write_nothing(self):
        self.pagoda("solve", "--board", "conway", "--level", 5, "-o", "no.json", code=1)
        for arguments, reason in [([self.write("cut.json", '{"format":')], "cut.json"),
                                  (["absent.json"], "absent.json"),
                                  (["no.json"], "no list of jumps"),
                                  ([LEVEL_4, "--after", 20], "only 19 legal jumps")]:
            self.refused("show", *arguments, "-o", "out.svg", reason=reason)
            self.assertFalse((self.folder / "out.svg").exists())
        self.refused("show", "no.json", "-o", self.write("old.html", "accepted"),
                     reason='"old.html" is left as it was')
        self.refused("show", LEVEL_4, "--after", 1, reason="still diagram")
        own = self.write("own.json", LEVEL_4.read_bytes())
        self.refused("show", own, "-o", own, reason="would replace")


class ReportTest(CommandTest):
    def test_the_report_holds_the_whole_run(self):
        page = self.pagoda("report").stdout
        run = self.json("verify-all")
        claims = [claim for theorem in run["theorems"] for claim in theorem["claims"]]
        self.assertEqual(re.findall(r'class="claim" id="(.*?)"><span class="badge (\w+)', page),
                         [(claim["id"], claim["status"]) for claim in claims])
        for section, status in [("errata", "erratum"), ("open-questions", "open")]:
            listed = self.section(page, section)
            self.assertEqual(listed.count("<li>"), run["counts"][status])
        self.assertNotIn('id="failures"', page)
        self.assertRegex(self.section(page, "hexagonal"), "hexagonal army is the board six-way")
        self.assertLessEqual(set(re.findall(r'href="#(.*?)"', page)),
                             set(re.findall(r'id="(.*?)"', page)))
        for formula in set(re.findall("<math>.*?</math>", page)):
            self.assertNotIn("^", "".join(ElementTree.fromstring(formula).itertext()))
        prose = html.unescape(re.sub(r"(?s)<(script|style).*?</\1>", "", page))
        self.assertNotRegex(prose, r"\$|\^\{|_\{")
        for row in self.json("table", "fnk", "--rows", 7)["rows"]:
            self.assertIn(f"<td>{row['k']}</td><td>{row['f_before']['decimal']}</td>",
                          self.section(page, "fnk-table"))
        for row in self.json("table", "eulerian", "--rows", 7)["rows"]:
            self.assertIn("".join(f"<td>{entry}</td>" for entry in row),
                          self.section(page, "eulerian"))
        without_a_work = re.findall(r'class="aside">\s*([^<]*) · <a class="id"', page)
        self.assertEqual([each for each in without_a_work if "this project" not in each], [],
                         "these sources need a line in src/page/assets/bibliography.txt")

    def section(self, page, name):
        return re.search(f'(?s)<section id="{name}">.*?</section>', page)[0]

    def test_it_opens_with_the_game_its_boards_and_its_sources(self):
        page = self.pagoda("report", "minimal-armies/skew-level-2", "half-plane/level-1",
                           "central-solitaire").stdout
        self.assertEqual(re.findall('<section id="(.*?)"', page)[:4],
                         ["report.game", "report.boards", "report.sources", "report.theorems"])
        for word in ("In a jump", "level of a cell", "<mi>σ</mi>"):
            self.assertIn(word, self.section(page, "report.game"))
        figures = dict(re.findall(r"</svg>\s*<figcaption><code>(.*?)</code>(.*?)</fig",
                                  self.section(page, "report.boards")))
        self.assertLessEqual({"conway", "skew", "english"}, set(figures))
        self.assertNotIn("hexagonal", figures)
        self.assertIn("diagonal steps only", figures["skew"])
        self.assertIn("Minimum Size Required", self.section(page, "report.sources"))
        self.assertNotIn("Suetsugu", page)
        self.assertNotIn("Eulerian", page)

    def test_an_erratum_shows_both_statements_and_links_to_its_correction(self):
        page = self.pagoda("report", "half-plane").stdout
        errata = [claim for claim in self.json("verify", "half-plane")["theorems"][0]["claims"]
                  if claim["status"] == "erratum"]
        self.assertTrue(errata)
        for claim in errata:
            block = re.search(f'(?s)class="claim" id="{claim["id"]}".*?</div></div>', page)[0]
            self.assertRegex(block, r'(?s)Printed: .*Should be: .*\(See <a class="id" href="#half')
        self.assertIn("corrected in <a", self.section(page, "errata"))
        alone = self.pagoda("report", errata[0]["id"]).stdout
        self.assertLessEqual(set(re.findall(r'href="#(.*?)"', alone)),
                             set(re.findall(r'id="(.*?)"', alone)))

    def test_a_title_heads_only_a_theorem_that_the_run_bears_out(self):
        title = "soldiers reach level 4 and no higher"
        self.assertIn(title, self.pagoda("report", "half-plane").stdout)
        page = self.pagoda("report", "half-plane/sigma").stdout
        self.assertNotIn(title, page)
        self.assertEqual(page.count("half-plane (only 1 claim of it)"), 3)
        self.assertIn("covers only part of 1 theorem", page)
        (self.folder / "none").mkdir()
        page = self.pagoda("report", "half-plane", "--certificates", "none", code=1).stdout
        self.assertNotIn(title, page)
        self.assertIn("<h2>half-plane (FAILED: ", page)

    def test_the_errata_say_which_may_be_the_transcriptions(self):
        claims = ["half-plane/two-armies", "eulerian/table-2-order", "eulerian/shell-count"]
        doubts = [("transcription" in self.pagoda("verify", each).stdout) for each in claims]
        self.assertEqual(set(doubts), {True, False})
        errata = self.section(self.pagoda("report", *claims).stdout, "errata")
        opening, *items = errata.split("<li>")
        self.assertIn(f"In {sum(doubts)} of 3, the slip may be the transcription", opening)
        self.assertEqual(["transcription" in item for item in items], doubts)

    def test_each_play_has_a_player_even_if_another_board_has_the_same_jumps(self):
        claims = ["deserts/square-9", "deserts/quadrant-1"]
        claims += [f"triangular/{board}level-{n}" for board in ("", "six-way-") for n in (1, 2, 3)]
        blocks = self.pagoda("report", *claims).stdout.split('<div class="claim"')[1:]
        self.assertEqual([len(page_data(block)) for block in blocks], [1] * len(claims))

    def test_a_finite_games_player_shows_the_moves_that_were_checked(self):
        for claim, jumps in [("nonplanar/torus-3", [7]), ("nonplanar/cube-pennies", [])]:
            players = page_data(self.pagoda("report", claim).stdout)
            self.assertEqual([len(each["play"]["jumps"]) for each in players], jumps)

    def test_the_plot_of_levels_leaves_out_armies_that_start_in_a_region(self):
        def dots(*claims):
            page = self.pagoda("report", "n-dimensional/1d-level-1", *claims).stdout
            return page.count("class='reached'")
        self.assertEqual((dots("deserts/square-9"), dots("half-plane/level-4")), (1, 2))

    def test_captions_call_a_board_by_its_title(self):
        board = self.write("board.json", {"name": "Tall <T>", "steps": [[0, 1], [0, -1]]})
        self.pagoda("solve", "--board", board, "--level", 1, "-o", "one.json")
        report = self.pagoda("report", self.write("tall.toml", f"""
            id = "tall"
            title = "Tall"
            [[claim]]
            id = "one"
            board = "{board}"
            level = 1
            expect = "reachable"
            certificate = "one.json"
            """)).stdout
        shown = self.pagoda("show", "one.json").stdout
        for page, caption in [(report, 'Play 1 jump on {}</summary>'), (report, "<figcaption>{}: "),
                              (shown, 'class="label">{}</p>'), (shown, "The rule on {}. ")]:
            self.assertIn(caption.format('"Tall <T>"'), html.unescape(page))
            self.assertNotIn("<T>", page)

    def test_a_users_own_theorem_stands_alone(self):
        name = self.write("corner.toml", """
            id = "corner"
            title = "An <army> in a quadrant"
            [[claim]]
            id = "golden"
            formula = "s + s^2 = 1"
            [[claim]]
            id = "short"
            board = "conway"
            region = "x <= -2 and y <= -2"
            target = "0,0"
            expect = "impossible"
            """)
        page = self.pagoda("report", name).stdout
        self.assertEqual(re.findall('<section id="(.*?)"', page),
                         ["report.game", "report.boards", "report.theorems", "corner"])
        self.assertIn("An <army> in", html.unescape(page))
        self.assertNotIn("<army>", page)
        theorem = self.section(page, "corner")
        self.assertIn("class='region'", theorem)
        self.assertNotIn("class='front'", theorem)

    def test_formulas_become_mathml(self):
        page = self.pagoda("report", "half-plane/recurrence").stdout
        self.assertIn('<msup><mi>σ</mi><mrow><mi>n</mi><mo form="infix">+</mo><mn>2</mn></mrow>',
                      page)
        self.assertNotRegex(self.pagoda("report", "half-plane/unreachable").stdout, "<mi>&")
        self.assertIn("<mn>215</mn><msqrt><mn>5</mn></msqrt>",
                      self.pagoda("report", "fnk-table/pagoda").stdout)

    def test_refusals(self):
        self.refused("report", "half-plain", reason='did you mean "half-plane"')
        self.refused("report", "-o", "report.svg", reason="HTML page")
