"""Pictures and lists of cells, as the commands read and report them."""

import json

from harness import CommandTest

WIKIPEDIA = "\n".join(["    · · ·"] * 2 + ["· · · · · · ·", "· · · o · · ·", "· · · · · · ·"]
                      + ["    · · ·"] * 2)


class PictureTest(CommandTest):
    def start(self, *flags):
        return self.json_of("export", "--board", *flags)["start"]

    def json_of(self, *arguments):
        return json.loads(self.pagoda(*arguments).stdout)

    def test_every_command_takes_symbols_and_says_what_they_meant(self):
        self.write("list", "a1-c1")
        board = ["--board", self.write("board", "aaba"), "--symbols", "peg=a,hole=b"]
        legend = '"a" is a peg, "b" is an empty hole (--symbols peg=a,hole=b)'
        for command in (["check", "list"], ["solve", "--finish", "any"], ["count"], ["export"],
                        ["play"], ["bound", "--target", "c1"]):
            with self.subTest(command=command):
                result = self.pagoda(*command, *board)
                self.assertIn("assumed: in the picture of --board, " + legend,
                              result.stdout + result.stderr)
        self.assertIn("(--symbols peg=a,hole=b)", self.pagoda("show", "list", *board).stdout)
        for command in (["check", "list"], ["solve", "--finish", "any", "-o", "out"]):
            self.assertIn(legend, self.json(*command, *board)["assumed"][0])

    def test_a_doubt_in_a_theorem_file_draws_each_reading(self):
        self.write("board", " o o\no o o\n")
        theorem = self.write("t.toml", 'id = "t"\n[[claim]]\nid = "c"\nboard = "board"\n'
                             'expect = "impossible"\n')
        self.refused("verify", theorem,
                     reason="with --symbols peg=o,hole=blank:\n      .\n     o o\n    o o o\n")

    def test_a_page_draws_the_picture_as_read(self):
        page = self.pagoda("show", self.write("list", "a1-c1"), "--board", self.write("b", "xx.x"))
        self.assertIn("--board as read (o is a peg):\n  o o . o\n", page.stdout)

    def test_split_says_what_lists_of_one_move_are(self):
        check = ["check", self.write("list", "[[[4,1]], [[6,4]]]"), "--board", "triangle:5"]
        self.refused(*check, reason="give --split always or --split never")
        self.assertEqual(self.json(*check, "--split", "never")["jumps"], 2)
        self.assertEqual(self.pagoda(*check, "--split", "always").stdout.count("accepted"), 2)

    def test_no_more_moves_is_held_to_the_rules(self):
        check = ["check", self.write("list", "Pegs: a1 b1 b2\na1-c1\nNo more moves"),
                 "--board", "square:3"]
        self.pagoda(*check)
        self.assertIn("can be played", self.pagoda(*check, "--rules", "diagonal", code=1).stdout)
        self.write("list", "Pegs: a1 b1 c2 c3\na1-c1\nNo more moves")
        self.pagoda(*check)
        for rules in ("sideways", "stacking"):
            self.assertIn("can be played", self.pagoda(*check, "--rules", rules, code=1).stdout)

    def test_pictures_alone_show_no_long_jumps(self):
        check = ["check", self.write("list", "oo.o.\n..oo.\n"), "--board", "rectangle:5x1"]
        self.pagoda(*check)
        self.refused(*check, "--rules", "long", reason="write the moves")

    def test_every_flag_takes_symbols(self):
        self.write("picture", "aaba")
        for flag in ("--start", "--army", "--goal", "--finish", "--vacate"):
            result = self.pagoda("export", "--board", "rectangle:4x1", flag, "picture",
                                 "--symbols", "peg=a,hole=b")
            self.assertIn(f'in the picture of {flag}, "a" is a peg', result.stderr)
        typed = self.start("rectangle:4x1", "--start", "aaba", "--symbols", "peg=a,hole=b")
        self.assertEqual(typed, [1, 1, 0, 1])
        self.refused("export", "--board", "english", "--symbols", "peg", reason="--symbols: write")
        self.refused("export", "--board", "8-puzzle", "--symbols", "peg=o", reason="does not apply")

    def test_dots_for_pegs_are_not_taken_for_a_finished_game(self):
        self.write("board", WIKIPEDIA)
        for flags in (["board"], ["english", "--start", "board"], ["english", "--army", "board"],
                      ["english", "--start", WIKIPEDIA]):
            self.refused("solve", "--board", *flags, reason="give --symbols peg=·")
            self.assertEqual(self.start(*flags, "--symbols", "peg=·"), self.start("english"))
        self.assertEqual(self.start("board", "--vacate", "d4"), self.start("english"))

    def test_every_text_answer_shows_the_board_as_it_was_read(self):
        self.write("list", "a1-c1")
        self.write("board", "XXOX\n--X-")
        for command in (["check", "list"], ["solve", "--target", "c1"], ["count"], ["export"],
                        ["bound", "--target", "c1"], ["survey"]):
            with self.subTest(command=command):
                result = self.pagoda(*command, "--board", "board")
                self.assertRegex(result.stdout + result.stderr,
                                 r"--board as read \(o is a peg\):\n( +)o o \. o\n\1    o\n")
        result = self.pagoda("solve", "--board", "triangle:3", "--start", "x/xx/.xx", "--goal",
                             "./../x.x", code=1)
        self.assertIn("--goal as read (o is a peg):\n      .\n     . .\n    o . o\n", result.stderr)

    def test_a_doubt_draws_each_reading_under_its_flags(self):
        self.write("list", "a1-c1")
        self.write("levels", "[0, 2, 2, 1, 0],\n[1, 1, 1, 2, 1],\n[0, 1, 1, 1, 0],")
        for command in (["solve"], ["check", "list"]):
            self.refused(*command, "--board", "levels", reason="""
  with --symbols peg=2,hole=1,off=0:
      o o .
    . . . o .
      . . .
  with --symbols peg=1,hole=2,off=0:
      . . o
    o o o . o
      o o o
""")
        solved = self.json("solve", "--board", "levels", "--symbols", "peg=2,hole=1,off=0",
                           "-o", "out")
        self.assertEqual(solved["length"], 2)
        for flag in ("--start", "--goal", "--army", "--vacate", "--finish"):
            self.refused("solve", "--board", "rectangle:5x1", flag, self.write("row", "22121"),
                         reason="--symbols peg=2 or --symbols peg=1")

    def test_a_triangle_whose_rows_are_not_staggered(self):
        self.write("board", "0\n1 1\n1 1 1\n1 1 1 1\n1 1 1 1 1")
        self.refused("solve", "--board", "board", reason="hole=0,grid=triangular:\n        .\n")
        game = self.json_of("export", "--board", "board", "--symbols", "grid=triangular")
        self.assertCountEqual(game["moves"],
                              self.json_of("export", "--board", "triangle:5")["moves"])

    def test_an_army_under_its_line(self):
        army = ["--army", self.write("army", "-----\n..ooo\n..o..")]
        solved = self.json("solve", "--board", "conway", *army, "--level", 2, "-o", "out")
        self.assertEqual(solved["pegs"], 4)
        self.write("list", "(0,-1) -> (0,1)")
        for question in (["solve", "--board", "conway", "--target", "0,2"],
                         ["solve", "--board", "hexagonal", "--level", 2],
                         ["check", "list", "--board", "conway", "--level", 1]):
            self.refused(*question, *army, reason="put a + in its line")
        self.write("army", "--+--\n..ooo\n..o..")
        self.pagoda("solve", "--board", "conway", *army, "--target", "0,2")
        self.pagoda("check", "list", "--board", "conway", *army, "--level", 1)

    def test_a_message_speaks_of_the_kind_of_file_that_was_meant(self):
        for flags, text, reason in [
            (["file"], "1,1,0,1\n1,NaN,1,1\n1,1,1,1", 'file:2:3: "N" is not part of a board'),
            (["file"], "d2-d4\nf3-d3", "this is no board"),
            (["file"], "x,y\n0,1\n1,2", "this is a list of cells"),
            (["english", "--start", "file"], "d2 d3 d5", "a list of cells goes after --army"),
            (["english", "--army", "file"], "ooo\no.o", "the picture has 2 rows"),
            (["square:4", "--army", "file"], "1 1 0 1\n1 0 1 2", "the picture has 2 rows"),
            (["conway", "--army", "file"], "..ooo\n..o..", "needs its line"),
            (["orthogonal:3", "--army", "file"], "---\nooo", "is a list of cells"),
        ]:
            self.write("file", text)
            self.refused("solve", "--board", *flags, reason=reason)

    def test_a_row_that_is_also_graph6(self):
        self.write("board", "X" * 25 + "O" + "X" * 25)
        self.refused("export", "--board", "board", reason="graph6")
        self.assertEqual(self.start("board", "--symbols", "peg=X"), [1] * 25 + [0] + [1] * 25)
        self.refused("export", "--board", self.write("two", "Ch\nCl\n"), reason="one whole graph")

    def test_the_kind_of_a_file_is_what_all_of_it_reads_as(self):
        path = self.start(self.write("path", "Ch"))
        for text in ("0-1 1-2 2-3", "0 1 1.0\n1 2 1.0\n2 3 1.0", "{0,1}, {1,2}, {2,3}"):
            self.assertEqual(self.start(self.write("board", text)), path)
        for text in ("4 1\noo.o", "4 1\n1101", "1,1,0,1", "4x1:PPHP"):
            self.assertEqual(self.start(self.write("board", text)), [1, 1, 0, 1])
        self.assertEqual(self.start("4x1:PPHP"), [1, 1, 0, 1])
        self.refused("export", "--board", self.write("board", "O 1\n1 2\n2 3"),
                     reason="board:1:1: expected an edge")
        fenced = self.write("board", '```json\n{"edges": [[0,1], [1,2], [2,3]]}\n```')
        self.refused("export", "--board", fenced, reason="board:1:1: expected a value")

    def test_a_trace_can_be_pasted_back(self):
        for board, move, holes in [("english", "a3-a5", "a3 a4"), ("triangle:5", "a3-a1", "a2 a3")]:
            trace = self.pagoda("check", self.write("list", move), "--board", board, "--trace")
            self.write("pasted", trace.stdout)
            expected = self.json_of("export", "--board", board, "--vacate", holes)
            for flags in (["pasted"], [board, "--start", "pasted"]):
                game = self.json_of("export", "--board", *flags)
                self.assertEqual(game["start"], expected["start"])
                self.assertCountEqual(game["moves"], expected["moves"])

    def test_a_part_of_a_trace_is_no_board(self):
        trace = self.pagoda("check", self.write("list", "a1-c1"), "--board", "square:20", "--trace")
        self.refused("export", "--board", self.write("pasted", trace.stdout), reason='"…" is not')

    def test_a_name_means_one_cell_on_every_flag(self):
        self.write("list", "3-1")
        for flag in ("--target", "--finish"):
            for name in ("a1", "1", "0,0", "(0, 0)"):
                for command in (["solve"], ["check", "list"]):
                    self.pagoda(*command, "--board", "rectangle:3x1", "--vacate", name, flag, name)
        # Beside a list of coordinates from 1, brackets change nothing.
        self.write("list", "(3,1) -> (1,1)")
        for name in ("1,1", "(1,1)"):
            self.pagoda("check", "list", "--board", "rectangle:3x1", "--base", 1, "--target", name)

    def test_a_fault_in_a_list_of_cells_has_its_place(self):
        self.refused("export", "--board", "english", "--army", self.write("army", "x,y\n3,3\n0,0"),
                     reason="army:3:1: (0, 0) is not on english")
