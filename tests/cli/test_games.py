"""Pebbles, piles, repulsion and achievement games, through `solve`, `check` and `verify`."""

import itertools
import json
import random
import re
import shutil

from harness import ROOT, CommandTest

SHIPPED = ROOT / "certificates" / "games"
BLOCK = "(0,0) (1,0) (0,1) (1,1)"


def shipped(name):
    return json.loads((SHIPPED / f"{name}.json").read_text())


def typed(cells):
    return " ".join(",".join(map(str, cell)) for cell in cells)


class GameTest(CommandTest):
    def solve(self, board, *flags, code=0):
        """The summary, once `check` has accepted the certificate, which is in out.json."""
        summary = self.json("solve", "--board", board, *flags, "-o", "out.json", code=code)
        verdict = self.json("check", "out.json")
        self.assertEqual(verdict["proves"], "impossible" if code == 1 else "reachable")
        return summary

    def found(self):
        return json.loads((self.folder / "out.json").read_text())

    def rejected(self, certificate, reason, code=1):
        verdict = self.json("check", self.write("bad.json", certificate), code=code)
        self.assertIn(reason, verdict["error"]["message"])
        return verdict


def shortest_clearing(covers, least, cells, most_moves):
    """By breadth-first search, which knows nothing of forced firings."""
    positions = {frozenset([least])}
    for moves in range(most_moves + 1):
        if any(not position & cells for position in positions):
            return moves
        positions = {position - {cell} | covers(cell) for position in positions
                     for cell in position if covers(cell) and not covers(cell) & position}
    return None


class Pebbles(GameTest):
    def test_a_set_is_cleared_or_refuted(self):
        self.assertEqual(self.solve("pebbles", "--clear", BLOCK)["moves"], 8)
        for fifth in ("(2,0)", "(0,2)", "(2,1)", "(1,2)"):
            self.solve("pebbles", "--clear", f"{BLOCK} {fifth}", code=1)
        self.solve("pebbles", "--clear", f"{BLOCK} (3,0)")

    def test_other_dimensions(self):
        self.assertEqual(self.solve("pebbles:1", "--clear", "0,1,2")["moves"], 3)
        self.solve("pebbles", "--clear", "0,0,0 1,0,0 0,1,0")
        self.solve("pebbles:4", "--clear", "0,0,0,0 0,1,0,0 0,0,1,0 0,0,0,1", code=1)
        self.refused("solve", "--board", "pebbles", "--clear", "(5,5)", reason="before any move")

    def test_random_sets_agree_with_plain_search(self):
        def covers(cell):
            return {(cell[0] + 1, cell[1]), (cell[0], cell[1] + 1)}

        generator = random.Random(1)
        for _ in range(12):
            cells = {(0, 0)} | {(x, y) for x in range(3) for y in range(3)
                                if generator.random() < 0.55}
            self.compare(shortest_clearing(covers, (0, 0), cells, 9), 9, "--clear", typed(cells))

    def test_random_posets_agree_with_plain_search(self):
        generator = random.Random(2)
        for _ in range(20):
            layers = [[0], [1, 2], [3, 4], [5, 6], [7, 8, 9]]
            pairs = {(generator.choice(lower), high) for lower, upper in zip(layers, layers[1:])
                     for high in upper + [generator.choice(upper)]}
            cells = {0} | {cell for cell in range(6) if generator.random() < 0.4}
            moves = shortest_clearing(lambda cell: {b for a, b in pairs if a == cell}, 0, cells, 40)
            self.compare(moves, 40, "--clear", ",".join(map(str, cells)),
                         "--poset", " ".join(f"{a}<{b}" for a, b in pairs))

    def compare(self, expected, horizon, *flags):
        if expected is not None:
            self.assertEqual(self.solve("pebbles", *flags)["moves"], expected)
            return
        try:
            self.solve("pebbles", *flags, code=1)
        except AssertionError:
            self.assertGreater(self.solve("pebbles", *flags)["moves"], horizon)

    def test_only_covers_count_in_a_poset(self):
        self.solve("pebbles", "--poset", "1<2<4, 1<4", "--clear", "1,2")
        self.assertEqual(self.found()["poset"], [[1, 2], [2, 4]])
        self.solve("pebbles", "--poset", "0<1<3, 0<2<3", "--clear", "0,1,2", code=1)

    def test_cells_may_be_typed_in_many_ways(self):
        for text in ("0,0; 1,0; 0,1; 1,1", "[[0, 0], [1, 0], [0, 1], [1, 1]]",
                     "{(0,0), (1,0), (0,1), (1,1)}", "0;0\n1;0\n0;1\n1;1\n",
                     "\ufeff# a block\r\n0 0\r\n1\t0\r\n0 1\r\n1 1"):
            summary = self.solve("pebbles", "--clear", self.write("set.txt", text))
            self.assertEqual(summary["moves"], 8)

    def test_bad_problems(self):
        for flags, reason in [
                ([], "needs --clear"),
                (["--clear", "(0,0) (1,0"], "--clear:1:11: the list is cut short"),
                (["--clear", "0,0 1,0,0"], "--clear:1:5: a cell has 2 coordinates"),
                (["--clear", "0\n1"], "a cell has 2 coordinates"),
                (["--clear", "0,0\n#N/A,1"], '--clear:2:1: "#N/A" is no whole number'),
                (["--clear", "0,0 0,0"], "(0, 0) is listed twice"),
                (["--clear", "0,-1"], "(0, -1) is not on the board"),
                (["--clear", "0,1.5"], 'not "1.5"'),
                (["--clear", "0,,1"], "a number is missing"),
                (["--clear", "0-1"], 'not "0-1"'),
                (["--clear", "1,000"], "may not begin with 0"),
                (["--clear", "0," + "9" * 30], "--clear:1:3"),
                (["--clear", ""], "there are no numbers"),
                (["--clear", "missing.txt"], "missing.txt"),
                (["--clear", "0,0", "--level", 2], "--level does not apply to pebbles"),
                (["--clear", "0", "--poset", "0<1<0"], "below itself"),
                (["--clear", "0", "--poset", "0<2, 1<2"], "no least element"),
                (["--clear", "0", "--poset", "0>1"], 'not ">1"'),
                (["--clear", "0", "--poset", "0<,1"], "expected a number after"),
                (["--clear", "0", "--poset", "0<1,<2"], "expected a number before"),
                (["--clear", "0", "--poset", "<".join(map(str, range(1025)))], "at most 1024"),
                (["--clear", "7", "--poset", "0<1"], "7 is not on the board")]:
            self.refused("solve", "--board", "pebbles", *flags, reason=reason)
        self.refused("solve", "--board", "conway", "--clear", "0,0", reason="does not apply")
        self.refused("solve", "--board", "pebbels", "--clear", "0,0", reason='mean "pebbles"')

    def test_the_memory_limit_holds(self):
        self.refused("solve", "--board", "pebbles", "--clear", BLOCK, "--memory-limit", "1K",
                     reason="memory limit", code=3)

    def test_a_certificate_that_leaves_something_out(self):
        play = shipped("pebbles/block")
        self.rejected(play | {"moves": play["moves"][:-1]}, "a pebble is left on (1, 1)")
        verdict = self.rejected(play | {"moves": [[0, 0], [1, 0], [0, 1]]},
                                "move 3: (1, 1) is occupied")
        self.assertEqual((verdict["board"], verdict["error"]["jump"]), ("pebbles:2", 3))
        trap = shipped("pebbles/five-cells")
        self.rejected(trap | {"clear": play["clear"]}, "entry 5: (2, 0) receives 1")
        self.rejected(trap | {"repeat": 3}, "receives")

    def test_a_malformed_certificate(self):
        play = shipped("pebbles/block")
        for change, reason in [({"forced": []}, 'unknown key "moves"'),
                               ({"repeat": 1}, 'unknown key "repeat"'),
                               ({"clear": []}, "nothing to clear"),
                               ({"clear": [[0, -1]]}, "not on the board"),
                               ({"board": "conway"}, "the board of this kind"),
                               ({"board": "pebbles:65"}, "the dimension of pebbles"),
                               ({"poset": [[0, 1]]}, "a poset has no dimension")]:
            self.rejected(play | change, reason, code=2)

    def test_flags_never_give_way_to_the_file(self):
        path = SHIPPED / "pebbles" / "block.json"
        for board in ("pebbles", "pebbles:2"):
            self.pagoda("check", path, "--board", board)
        for board in ("pebbles:3", "piles", "conway"):
            self.refused("check", path, "--board", board, reason="the file is for pebbles:2")
        for flag in ("--level=1", "--rules=long", "--army=0,0", "--vacate=a1"):
            self.refused("check", path, flag, reason="does not apply to pebbles")


def fire_at_random(arcs, chips, generator):
    """The final chips and the firings, or nothing if a position comes back."""
    heads = [[head for tail, head in arcs if tail == vertex] for vertex in range(len(chips))]
    chips, fired, seen = list(chips), [0] * len(chips), set()
    while ready := [v for v, out in enumerate(heads) if out and chips[v] >= len(out)]:
        if tuple(chips) in seen:
            return None
        seen.add(tuple(chips))
        vertex = generator.choice(ready)
        fired[vertex] += 1
        chips[vertex] -= len(heads[vertex])
        for head in heads[vertex]:
            chips[head] += 1
    return chips, fired


class Piles(GameTest):
    def test_random_games_agree_with_any_order_of_firing(self):
        generator = random.Random(3)
        outcomes = set()
        for _ in range(30):
            arcs = [(generator.randrange(5), generator.randrange(5)) for _ in range(9)]
            chips = [generator.randrange(3) for _ in range(5)]
            expected = fire_at_random(arcs, chips, generator)
            outcomes.add(expected is None)
            summary = self.solve("piles", "--arcs", typed(arcs), "--chips", typed([chips]),
                                 code=0 if expected else 1)
            if expected:
                self.assertEqual((summary["chips"], summary["fired"]), expected)
        self.assertEqual(outcomes, {True, False})

    def test_many_chips_and_many_vertices(self):
        summary = self.solve("piles", "--arcs", "0-1, 1->2", "--chips", "1000000000,0,0")
        self.assertEqual(summary["chips"], [0, 1, 999999999])
        self.solve("piles", "--arcs", "0-1-2-0", "--chips", "1000000000,0,0", code=1)
        chain = ">".join(map(str, range(30)))
        self.solve("piles", "--arcs", chain, "--chips", "7" + ",0" * 29)
        self.assertIn("0, 0, 7)", self.pagoda("check", "out.json").stdout)

    def test_bad_problems(self):
        for arcs, chips, reason in [("1>2", "1,1", "an arc names vertex 2"),
                                    ("0>1", "1,-1", "negative"),
                                    ("0>1", "1000000000,1", "above 10^9"),
                                    ("0 1 2", "0,0,0", "expected two numbers"),
                                    ("0>1>", "0,0", "cut short")]:
            self.refused("solve", "--board", "piles", "--arcs", arcs, "--chips", chips,
                         reason=reason)
        self.refused("solve", "--board", "piles", reason="needs --arcs and --chips")
        self.refused("solve", "--board", "piles:2", reason="piles has no dimension")
        self.refused("solve", "--board", "piles", "--arcs", "0-1, 1>2", "--chips", "99999,0,0",
                     "--memory-limit", "1K", reason="memory limit", code=3)

    def test_a_certificate_that_leaves_a_firing_out(self):
        self.rejected(shipped("piles/ends") | {"firings": [2]}, "vertex 3 can still fire")
        self.rejected(shipped("piles/ends") | {"firings": [[2, 2]]}, "firing 1: vertex 2 holds 2")
        self.rejected(shipped("piles/endless") | {"repeat": 3}, "does not come back")


class Repulsion(GameTest):
    def test_the_search_finds_the_known_maxima(self):
        lengths = [self.solve("repulsion", "--particles", pegs)["moves"] for pegs in range(1, 7)]
        self.assertEqual(lengths, [0, 1, 2, 4, 7, 11])

    def test_a_start_of_the_users_own(self):
        self.assertEqual(self.solve("repulsion", "--army", BLOCK)["moves"], 4)
        self.assertEqual(self.found()["pegs"], [[0, 0], [0, 1], [1, 0], [1, 1]])

    def test_the_best_play_so_far_is_kept(self):
        self.solve("repulsion", "--particles", 12, "--memory-limit", "100K", code=3)

    def test_a_users_play_in_space(self):
        play = shipped("repulsion/pegs-2") | {
            "board": "repulsion:3", "pegs": [[0, 0, 0], [0, 0, 1], [0, 1, 2]],
            "moves": [[[0, 0, 1], [0, 0, 0]], [[0, 0, 2], [0, 1, 2]]]}
        verdict = self.json("check", self.write("play.json", play))
        self.assertEqual((verdict["pegs"], verdict["moves"]), (3, 2))
        self.rejected(play | {"moves": play["moves"][1:]}, "move 1: there is no peg on (0, 0, 2)")
        self.rejected(play | {"pegs": play["pegs"] + [[0, 0, -1]]}, "(0, 0, -1) is occupied")
        self.rejected(play | {"pegs": play["pegs"] * 2}, "listed twice", code=2)

    def test_bad_problems(self):
        for flags, reason in [([], "either --particles or --army"),
                              (["--particles", 2, "--army", "0,0"], "either --particles or --army"),
                              (["--army", "0,10001"], "coordinates up to")]:
            self.refused("solve", "--board", "repulsion", *flags, reason=reason)
        self.refused("solve", "--board", "repulsion:3", "--particles", 2, reason="for the plane")


def beats_every_reply(certificate):
    """Plays a strategy on the line against every opponent, without the kernel's reasoning."""
    nodes, stones = certificate["strategy"], certificate["creature"]
    copies = [{sign * (stone - anchor) for stone in stones}
              for sign in (1, -1) for anchor in stones]

    def zone(index):
        return {nodes[index]["play"]}.union(*map(zone, nodes[index].get("then", [])))

    zones = [zone(index) for index in range(len(nodes))]

    def wins(index, hers, his):
        play = nodes[index]["play"]
        hers = hers | {play}
        if play in his or "then" not in nodes[index]:
            return play not in his and any(all(play + x in hers for x in copy) for copy in copies)
        far_away = max(zones[0]) + 1
        return all(any(wins(child, hers, his | {reply}) for child in nodes[index]["then"]
                       if reply not in zones[child])
                   for reply in (zones[index] | {far_away}) - hers)

    return wins(0, set(), set())


class Achievement(GameTest):
    def test_three_stones(self):
        for n, m in itertools.product((1, 2, 5), repeat=2):
            self.solve("achievement", "--creature", f"({n},{m})", code=1 if n == m else 0)
        self.solve("achievement", "--creature", "3000,3000", code=1)
        self.solve("achievement", "--creature", "512,512,1", code=1)

    def test_the_plane_and_space(self):
        self.assertEqual(self.solve("achievement", "--creature", BLOCK, code=1)["period"], [2, 2])
        self.solve("achievement", "--creature", "0,0 1,0 2,0 3,0")
        self.solve("achievement:2", "--creature", "0,0")
        self.solve("achievement", "--creature", "0,0,0 1,0,0 0,1,0 1,1,0")

    def test_a_strategy_really_wins(self):
        self.solve("achievement", "--creature", "3,1,6")
        self.assertTrue(beats_every_reply(self.found()))

    def test_undecided(self):
        summary = self.json("solve", "--board", "achievement", "--creature", "1,3,1",
                            "--time-limit", "0.2", code=3)
        self.assertIn("Neither a strategy nor a paving", summary["notes"][0])

    def test_a_strategy_that_leaves_any_one_case_out(self):
        whole = shipped("achievement/line/1-2-4")
        files = []
        for index, node in enumerate(whole["strategy"]):
            for left_out in node.get("then", []):
                nodes = list(whole["strategy"])
                nodes[index] = node | {"then": [n for n in node["then"] if n != left_out]}
                files.append(self.write(f"{index}-{left_out}.json", whole | {"strategy": nodes}))
        lines = self.pagoda("check", *files, "--format", "json", code=1).stdout.splitlines()
        self.assertEqual(len(lines), len(files))
        for line in lines:
            self.assertIn("is not answered", json.loads(line)["error"]["message"])

    def test_a_paving_that_leaves_any_one_pair_out(self):
        whole = shipped("achievement/plane/pentomino-i")
        for left_out in whole["pairs"]:
            pairs = [pair for pair in whole["pairs"] if pair != left_out]
            self.rejected(whole | {"pairs": pairs}, "no pair blocks the copy")

    def test_malformed(self):
        paving = shipped("achievement/plane/square")
        self.rejected(paving | {"period": [2000, 2000]}, "a period must have", code=2)
        self.rejected(paving | {"board": "achievement"}, "needs its dimension", code=2)
        self.rejected(paving | {"strategy": []}, 'unknown key "period"', code=2)
        for creature, reason in [("1,0", "a gap must be positive"), ("1\n2", "2 coordinates"),
                                 ("10001", "span at most"), (",".join("1" * 64), "1 to 64 stones")]:
            self.refused("solve", "--board", "achievement", "--creature", creature, reason=reason)
        self.refused("solve", "--board", "achievement", reason="needs --creature")


class Theorems(CommandTest):
    def test_the_certificates_in_the_manual_are_accepted(self):
        page = (ROOT / "docs" / "games.md").read_text("utf-8")
        examples = re.findall(r'^    (\{"format".*?\})\n\n', page, flags=re.MULTILINE | re.DOTALL)
        self.assertEqual(len(examples), page.count('"pagoda-certificate"'))
        for example in examples:
            self.pagoda("check", "-", stdin=example)

    def test_a_true_certificate_of_something_else_fails_its_claim(self):
        copy = self.folder / "copy" / "games"
        shutil.copytree(SHIPPED, copy)
        for claim, needed, other in [
                ("pebbles/five-cells", "pebbles/five-cells", "pebbles/six-cells"),
                ("piles/ends", "piles/ends", "piles/endless"),
                ("repulsion/play-9", "repulsion/pegs-9", "repulsion/pegs-10"),
                ("achievement/four-stone-winners", "achievement/line/4-5-6",
                 "achievement/line/1-2-4"),
                ("achievement/polyominoes", "achievement/plane/pentomino-x",
                 "achievement/plane/square")]:
            self.pagoda("verify", claim, "--certificates", "copy")
            shutil.copy(SHIPPED / f"{other}.json", copy / f"{needed}.json")
            self.refused("verify", claim, "--certificates", "copy",
                         reason="it shows something else", code=1)
