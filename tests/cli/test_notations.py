"""Every style of list, with every way of naming cells, gives the verdict of the play it records."""

import json

from cli import styles
from cli.plays import (
    CONWAY,
    ENGLISH,
    ENGLISH_CELLS,
    TRIANGLE,
    TRIANGLE_CELLS,
    algebraic,
    direction,
    shipped,
)
from harness import CommandTest

MIRROR = "abcdefghijklmnopxPONMLKJIHGFEDCBA"
ALL_STYLES = styles.LINES + styles.TABLES + styles.LITERALS


class NotationTest(CommandTest):
    def verdicts(self, board, texts, code):
        names = [self.write(f"{index}.txt", text) for index, text in enumerate(texts)]
        result = self.pagoda("check", *names, "--board", board, "--format", "json", code=code)
        lines = [json.loads(line) for line in result.stdout.splitlines()]
        return [[line for line in lines if line["file"] == name] for name in names]

    def assert_read(self, play, texts, spoilt=None):
        """Each text is accepted with the play's counts, or rejected at jump number `spoilt`."""
        wanted = {"verdict": "rejected", "jumps": spoilt - 1} if spoilt else play.tally()
        misread = [
            f"{text[:150]!r}\n   {[line.get('error', line) for line in lines][:2]}"
            for text, lines in zip(texts, self.verdicts(play.board, texts, 1 if spoilt else 0))
            if [{key: line.get(key) for key in wanted} for line in lines] != [wanted]
        ]
        self.assertFalse(misread, "\n" + "\n".join(misread))

    def assert_styles(self, play, name, writers):
        self.assert_read(play, [write(play, name) for write in writers])
        repeated = play.with_jump(7, play.jumps[6])
        self.assert_read(repeated, [write(repeated, name) for write in writers], spoilt=8)

    def test_coordinates_in_round_brackets(self):
        self.assert_styles(CONWAY, tuple, ALL_STYLES + styles.DIRECTIONS)

    def test_coordinates_in_square_brackets(self):
        self.assert_styles(CONWAY, list, ALL_STYLES[::2])

    def test_coordinates_in_three_dimensions(self):
        self.assert_styles(shipped("armies/orthogonal-3/level-5.json"), tuple, ALL_STYLES[::3])

    def test_coordinates_on_a_finite_board(self):
        self.assert_styles(ENGLISH, lambda cell: cell[::-1], (ALL_STYLES + styles.DIRECTIONS)[::4])

    def test_algebraic_cells(self):
        own = [
            styles.each("{a}{c}"),
            styles.each("{a}x{c}"),
            styles.each("{a}-{c} ({b})"),
            styles.each("{a}-{c} x {b}"),
            styles.each("{a}{W}"),
            styles.each("{a} nach {c}"),
            styles.each("{a}-{c}", head="English 7x7, d4 to d4\nStart: d4, finish: d4\n"),
        ]
        self.assert_styles(ENGLISH, algebraic, ALL_STYLES + styles.DIRECTIONS + own)

    def test_hole_numbers_from_0(self):
        self.assert_styles(ENGLISH, ENGLISH_CELLS.index, ALL_STYLES[2::4] + styles.DIRECTIONS)

    def test_hole_numbers_from_1(self):
        own = [
            styles.each("{a},{c}", between=",", tail=""),
            styles.each("{n},{a},{b},{c}"),
            styles.each("{a}-{c}", head="  1\n 2 3\n4 5 6\n7 8 9 10\n11 12 13 14 15\n\n"),
        ]
        self.assert_styles(TRIANGLE, lambda cell: TRIANGLE_CELLS.index(cell) + 1, ALL_STYLES + own)

    def test_two_digit_cells(self):
        self.assert_styles(ENGLISH, lambda cell: 10 * cell[1] + cell[0] + 11, ALL_STYLES[1::4])

    def test_other_numberings(self):
        for name in (
            lambda cell: 7 * cell[1] + cell[0],
            lambda cell: f"{cell[0]}{cell[1]}",
            lambda cell: (cell[0] - 3, 3 - cell[1]),
            lambda cell: (cell[0] + 1, cell[1] + 1),
        ):
            self.assert_styles(ENGLISH, name, styles.LINES[:3])

    def test_letters(self):
        writers = [
            styles.each("{a}-{c}"),
            styles.chains("-", between=", "),
            styles.each("{a} to {c}"),
            styles.each("{n}. {a} over {b} to {c}", head="A solution that I found\n"),
        ]
        words = [
            styles.each("{a}{c}", head="x:x=", between=","),
            styles.chains("", between=" / "),
            styles.each("{a}{c}"),
        ]
        self.assert_styles(ENGLISH, lambda cell: MIRROR[ENGLISH_CELLS.index(cell)], writers + words)
        self.assert_styles(TRIANGLE, lambda cell: chr(65 + TRIANGLE_CELLS.index(cell)), writers)

    def test_coordinates_without_brackets(self):
        each = styles.each
        writers = [
            each("{a[0]},{a[1]} -> {c[0]},{c[1]}"),
            each("{a[0]} {a[1]} {c[0]} {c[1]}"),
            each("{a[0]},{a[1]} {b[0]},{b[1]} {c[0]},{c[1]}"),
            each("{n},{a[0]},{a[1]},{c[0]},{c[1]}"),
            each("{a[0]:2},{a[1]:2},{c[0]:2},{c[1]:2}"),
            each("{n}. {a[0]}, {a[1]} to {c[0]}, {c[1]}"),
            each("{a[0]}.0,{a[1]}.0,{c[0]}.0,{c[1]}.0", head="x1,y1,x2,y2\n"),
            each(
                "{a[1]};{a[0]};{c[1]};{c[0]};{left}", head="From row;From col;To row;To col;Left\n"
            ),
            each("{n},{a[0]},{a[1]},{way}", head="move,x,y,direction\n"),
            each("{a[0]} {a[1]} {W}"),
            each("[{a[0]},{a[1]},{c[0]},{c[1]}]", head="[", between=",", tail="]"),
            each("({a[0]}, {a[1]}, '{way}')", head="[", between=", ", tail="]"),
            each("{{fromX: {a[0]}, toX: {c[0]}, fromY: {a[1]}, toY: {c[1]}}},"),
            each('{{"from": {{"x": {a[0]}, "y": {a[1]}}}, "to": {{"y": {c[1]}, "x": {c[0]}}}}}'),
            each('{{"dir": "{way}", "x": {a[0]}, "y": {a[1]}}}'),
            each("row {a[1]}, column {a[0]} to row {c[1]}, column {c[0]}"),
            each("x={a[0]} y={a[1]} -> x={c[0]} y={c[1]}"),
            each("({a[0]};{a[1]})-({c[0]};{c[1]})"),
            each("(np.int64({a[0]}), np.int64({a[1]})) -> ({c[0]}, np.int32({c[1]}))"),
            each("Point(x={a[0]}, y={a[1]}) -> Point(x={c[0]}, y={c[1]})"),
            each("- from:\n  - {a[0]}\n  - {a[1]}\n  to:\n  - {c[0]}\n  - {c[1]}"),
            lambda play, _: "\n".join(
                json.dumps({"x": a[0], "y": a[1], "dx": b[0] - a[0], "dy": b[1] - a[1]})
                for a, b, _ in play.jumps
            ),
            lambda play, _: "\n".join(
                f"{jump[0]} "
                + {"up": "+y", "down": "-y", "left": "-x", "right": "+x"}[direction(jump)]
                for jump in play.jumps
            ),
        ]
        self.assert_styles(CONWAY, tuple, writers)

    def test_long_lists_read_like_short_ones(self):
        """The reading is chosen from the first moves, and the rest are streamed through it."""
        columns = (
            [20 * copy for copy in range(12)]
            + [-20, 10**14, -999_999_999, -100, 10**8]
            + [-500, 990]
        )
        play = CONWAY.repeated(columns)
        writers = [
            write
            for write in (ALL_STYLES + styles.DIRECTIONS)[::2]
            if "12:00" not in write(CONWAY, tuple)
        ]
        self.assert_read(play, [write(play, list) for write in writers])
        spoilt = play.with_jump(340, play.jumps[339])
        texts = [write(spoilt, list) for write in writers]
        for text, (line,) in zip(texts, self.verdicts("conway", texts, 1)):
            self.assertEqual(line["error"]["jump"], 341, text[:80])
            column = line["error"]["column"] - 1
            rest = text.split("\n", line["error"]["line"] - 1)[-1][column:]
            self.assertIn(
                "".join(rest[:60].split()).split("]")[0] + "]",
                [str(list(cell)).replace(" ", "") for cell in play.jumps[339]],
                text[:80],
            )

    def test_pairs_on_every_kind_of_army_board(self):
        for path in (
            "diagonal/level-6",
            "skew/level-4",
            "six-way/level-4",
            "hexagonal/level-3",
            "triangular/level-4",
            "orthogonal-1/level-1",
        ):
            play = shipped(f"armies/{path}.json")
            self.assert_read(
                play,
                [styles.each("{a} -> {c}")(play, tuple), styles.each("{a} {b} {c}")(play, list)],
            )

    def test_files_as_people_save_them(self):
        for clean in (
            styles.each("{n}. {a} -> {c}")(CONWAY, tuple),
            styles.TABLES[1](CONWAY, tuple),
            styles.LITERALS[4](CONWAY, list),
        ):
            self.assert_read(
                CONWAY,
                [
                    clean.replace("\n", "\r\n"),
                    clean.replace("\n", "\r"),
                    "\ufeff" + clean,
                    clean.encode("utf-16"),
                    ("\ufeff" + clean).encode("utf-16-be"),
                    clean.encode("utf-32"),
                    clean.replace("->", "⟶").replace("-", "−"),
                    clean.replace(",", ";"),
                    clean.upper(),
                    clean.replace("-", "–").replace(" ", "\u00a0"),
                    ("Lösung\n" + clean).encode("cp1252"),
                    clean.rstrip(),
                    clean.replace(" ", "\t") if "step" not in clean else clean,
                    clean.replace("\n", " \n\n"),
                    clean.replace("\n", "\n# a solution, 2 ways\n"),
                    "Conway's soldiers: 20 pegs to level 4\n\n" + clean,
                ],
            )

    def test_a_sign_in_another_encoding_is_not_lost(self):
        text = "–2,0,0,0\n–2,–1,0,–1\n".encode("cp1252")
        ((verdict,),) = self.verdicts("conway", [text], 2)
        self.assertIn("not in UTF-8", verdict["error"]["message"])
