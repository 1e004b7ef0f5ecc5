"""`solve` on finite games, and `check` on what it writes."""

import json
import random
import shutil

from harness import ROOT, CommandTest

THEOREMS = ["central-solitaire", "position-classes", "board-sizes", "sideways", "pennies",
            "nonplanar"]
FOUR_HOLES = ["english", "--vacate", "c1 e1 c2 e2", "--finish", "c1 e1 c2 e2"]
SWAPPED = ["15-puzzle", "--start", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"]


def matches(pattern, position):
    return all(position[cell] == value for cell, value in zip(*pattern))


def least_length(game):
    """By brute force; None if the game cannot be won."""
    layer = {tuple(game["start"])}
    seen, length = set(layer), 0
    while layer:
        if any(matches(goal, position) for goal in game["terminal"] for position in layer):
            return length
        layer = {tuple(dict(zip(*write)).get(cell, value) for cell, value in enumerate(position))
                 for position in layer for match, write in game["moves"]
                 if matches(match, position)} - seen
        seen |= layer
        length += 1
    return None


def random_game(rng):
    """Jumps of pegs along random triples, or any rewrites of three values."""
    cells = rng.randint(4, 8)

    def pattern(size):
        return [rng.sample(range(cells), size), rng.choices([-1, 0, 1], k=size)]

    if rng.random() < 0.5:
        start = rng.choices([0, 1, 1], k=cells)
        triples = [rng.sample(range(cells), 3) for _ in range(rng.randint(4, 14))]
        moves = [[[triple, [1, 1, 0]], [triple, [0, 0, 1]]] for triple in triples]
        terminal = [[list(range(cells)), [int(cell == last) for cell in range(cells)]]
                    for last in rng.sample(range(cells), 2)]
    else:
        start = pattern(cells)[1]
        moves = [[pattern(rng.randint(1, 2)), pattern(rng.randint(1, 3))] for _ in range(10)]
        terminal = [pattern(rng.randint(2, 4)) for _ in range(rng.randint(1, 2))]
    return {"format": "pagoda-game", "version": 1, "start": start, "moves": moves,
            "terminal": terminal}


class FiniteTest(CommandTest):
    def solve(self, *flags, code=0):
        """The result and the certificate, which `check` must accept."""
        result = self.json("solve", "-o", "found.json", "--board", *flags, code=code)
        verdict = self.json("check", "found.json")
        self.assertEqual(verdict["proves"], "impossible" if code else "reachable")
        return result, json.loads((self.folder / "found.json").read_text())

    def rejects(self, certificate, reason, *flags, code=1):
        self.refused("check", self.write("altered.json", certificate), *flags, reason=reason,
                     code=code)


class Solving(FiniteTest):
    def test_a_plain_solution_is_a_list_of_jumps(self):
        _, certificate = self.solve("english")
        self.assertNotIn("kind", certificate)
        self.assertEqual(len(certificate["jumps"]), 31)
        self.pagoda("check", "found.json", "--board", "english", "--vacate", "d4", "--finish", "d4")

    def test_other_boards_and_rules(self):
        graph = self.write("path.json", {"edges": [[0, 1], [1, 2], [2, 3]]})
        for flags in [["square:9", "--method", "auto"], ["klein:4x4"],
                      ["box:3x3x2", "--finish", "any", "--rules", "sideways"],
                      ["square:4", "--rules", "diagonal", "--finish", "any"],
                      ["rubik", "--rules", "pennies"], [graph, "--vacate", "1", "--finish", "any"],
                      ["square:3", "--start", "xx./..x/...", "--goal", ".../.../..x"],
                      ["square:3", "--army", "a1 b1", "--target", "c1"], ["8-puzzle"],
                      ["square:3", "--army", "a1", "--finish", "a1"]]:
            with self.subTest(flags=flags):
                self.solve(*flags)

    def test_every_method(self):
        for method in ["dfs", "bfs", "ida", "beam", "bitmap"]:
            result, _ = self.solve("triangle:5", "--method", method)
            self.assertEqual((result["method"], result["length"]), (method, 13))

    def test_shortest(self):
        result, _ = self.solve("8-puzzle", "--start", "8 6 7/2 5 4/3 0 1", "--shortest")
        self.assertEqual((result["length"], result["shortest"]), (31, True))
        self.solve("triangle:5", "--fewest-moves")
        self.assertEqual(self.json("check", "found.json")["moves"], 10)
        self.refused("solve", "--board", "8-puzzle", "--fewest-moves", reason="--shortest")

    def test_each_kind_of_refutation(self):
        for flags, reasons, words in [
                (["french"], {"invariant"}, "modulo 2"),
                (["french", "--finish", "any"], {"invariant"}, "of the 37 goals"),
                (["english", "--rules", "pennies"], {"invariant"}, "the total weight. It is"),
                (FOUR_HOLES, {"pagoda"}, "No move raises"), (SWAPPED, {"parity"}, "out of order"),
                (["square:3"], set(), "would empty a1"),
                (["triangle:5", "--vacate", "b3"], {"closed_set"}, "lists all"),
                (["rectangle:5x4", "--no-refute"], {"exhaustion"}, "of its own")]:
            with self.subTest(flags=flags):
                result, _ = self.solve(*flags, code=1)
                self.assertEqual(set(result["reasons"]), reasons)
                self.assertIn(words, " ".join(result["notes"]))

    def test_no_reason_is_given_that_the_others_cover(self):
        result, _ = self.solve("english", "--rules", "pennies", "--finish", "any", code=1)
        self.assertEqual(result["reasons"], ["invariant"])

    def test_a_pagoda_function_with_large_weights(self):
        """Conway's soldiers, on a board of 231 cells."""
        start = "/".join(["." * 21] * 5 + ["x" * 21] * 6)
        result, _ = self.solve("rectangle:21x11", "--start", start, "--target", "k1", code=1)
        self.assertEqual(result["reasons"], ["pagoda"])

    def test_running_out_is_not_impossible(self):
        for limit in [["--time-limit", "0.2"], ["--memory-limit", "1M"]]:
            result = self.json("solve", "--board", "french", "--no-refute", "--method", "bfs",
                               *limit, code=3)
            self.assertEqual(result["result"], "undecided")

    def test_an_exhaustion_that_cannot_be_checked_is_undecided(self):
        flags = ["--board", "rectangle:5x4", "--no-refute"]
        positions = int(self.json("count", "--board", "rectangle:5x4")["positions"])
        for bytes_each, words in [(20, "needs a --memory-limit above")]:
            result = self.json("solve", *flags, "--memory-limit",
                               f"{positions * bytes_each // 1024}k", "-o", "out.json", code=3)
            self.assertEqual((result["result"], result["statement"]), ("undecided", ""))
            self.assertIn(words, " ".join(result["notes"]))
            self.assertFalse((self.folder / "out.json").exists())

    def test_a_flag_of_another_game_is_named(self):
        for board in ["english", "8-puzzle", "pebbles"]:
            self.refused("solve", "--board", board, "--creature", "1,2",
                         reason="--creature does not apply to")

    def test_random_games_agree_with_brute_force(self):
        rng = random.Random(1)
        answers = set()
        for _ in range(80):
            game = random_game(rng)
            length = least_length(game)
            with self.subTest(game=game):
                result, certificate = self.solve(self.write("game.json", game), "--shortest",
                                                 code=int(length is None))
                self.assertEqual(result.get("length"), length)
                answers.update(result.get("reasons", ["solved"]))
                if length is None:
                    certificate["game"]["terminal"].append([[0], game["start"][:1]])
                    self.rejects(certificate, "rejected")
                elif length > 0:
                    self.rejects(certificate | {"moves": certificate["moves"][:-1]}, "not reached")
        self.assertEqual(answers, {"solved", "invariant", "pagoda", "closed_set"})


class Checking(FiniteTest):
    def test_altered_moves(self):
        _, good = self.solve("english", "--rules", "left-sideways")
        moves = good["moves"]
        self.rejects(good | {"moves": moves[:1] + moves}, "jump 2: no peg to move on")
        self.assertEqual(self.json("check", "altered.json", code=1)["error"]["jump"], 2)
        self.rejects(good | {"moves": [[[3, 1], [3, 2], [3, 3]]]}, "no such move")
        self.rejects(good | {"rules": "pennies"}, "no such move")
        self.rejects(good | {"goal": {"cells": [[3, 0]]}}, "goal not reached")
        _, good = self.solve("3-puzzle", "--start", "1 2/0 3")
        self.assertEqual(good["moves"], [3])
        self.rejects(good | {"moves": [2]}, "not next to the gap")

    def test_pennies_merge_from_either_end(self):
        _, good = self.solve("cube", "--rules", "pennies")
        turned = good | {"moves": [move[::-1] for move in good["moves"]]}
        self.assertEqual(self.json("check", self.write("turned.json", turned))["jumps"], 4)

    def test_a_refused_obstacle_names_its_move_in_cells(self):
        for arguments, cell, reason in [
                (["english"], 16, r"the jump from (b4 over c4|d2 over d3) to d4 may raise"),
                (["english", "--rules", "pennies"], 16, r"merging \w\d and \w\d on d4 may raise")]:
            _, good = self.solve(*arguments, "--finish", "a3 a4 a5 b3", code=1)
            weights = [int(place == cell) for place in range(33)]
            bad = {key: good[key] for key in good if key != "exhaustion"}
            bad["obstacles"] = [{"type": "pagoda", "weights": {"1": weights}}]
            result = self.pagoda("check", self.write("bad.json", bad), code=1)
            self.assertRegex(result.stdout, reason)

    def test_altered_obstacles(self):
        _, good = self.solve(*FOUR_HOLES, code=1)
        weights = good["obstacles"][0]["weights"]["1"]
        for obstacle, reason, code in [
                ({"type": "pagoda", "weights": {"1": [99] + weights[1:]}}, "may raise", 1),
                ({"type": "invariant", "modulus": 0, "weights": {"1": weights}}, "may change", 1),
                ({"type": "invariant", "modulus": 1, "weights": {"1": weights}}, "no goal", 1),
                ({"type": "parity", "gap": 0, "dark": [0]}, "does not slide", 1),
                ({"type": "pagoda", "weights": {"1": weights[1:]}}, "33 weights", 2),
                ({"type": "pagoda", "weights": {"01": weights}}, "not the value of a cell", 2),
                ({"type": "luck"}, "the types are", 2)]:
            self.rejects(good | {"obstacles": [obstacle]}, reason, code=code)
        self.rejects(good | {"obstacles": []}, "nothing rules out")
        self.rejects(good | {"rules": "sideways"}, "may raise")
        self.rejects(good | {"exhaustion": True}, "exactly one of", code=2)
        self.rejects(good | {"army": good["army"] * 2}, "listed twice", code=2)
        self.rejects(good | {"board": "conway"}, "at most 2500", code=2)
        _, good = self.solve(*SWAPPED, code=1)
        self.rejects(good | {"start": good["goal"]}, "no goal")

    def test_a_named_board_is_never_taken_from_the_file(self):
        _, good = self.solve("french", code=1)
        game = json.loads(self.pagoda("export", "--board", "french").stdout)
        self.rejects(good | {"game": game}, "unknown key", code=2)

    def test_altered_closed_set_and_exhaustion(self):
        _, good = self.solve("triangle:5", "--vacate", "b3", code=1)
        positions = good.pop("closed_set")
        self.rejects(good | {"closed_set": positions[1:]}, "leads out")
        claim = good | {"exhaustion": True}
        self.assertIn("own search", self.pagoda("check", self.write("claim.json", claim)).stdout)
        self.rejects(claim | {"goal": {"left": 1}}, "found a way to win")
        self.rejects(claim, "out of memory", "--memory-limit", "10k", code=3)

    def test_flags_never_give_way(self):
        _, refutation = self.solve("french", "--rules", "pennies", code=1)
        self.pagoda("check", "found.json", "--board", "continental", "--rules", "pennies",
                    "--vacate", "d4")
        for flags, reason, code in [
                (["--board", "english"], "asked about is", 2),
                (["--board", "8-puzzle"], "asked about is", 2),
                (["--board", "french"], "add --rules pennies", 2),
                (["--rules", "straight"], "not about --rules plain", 2),
                (["--level", "1"], "no levels", 2),
                (["--rules", "straight,pennies"], "does not cover", 1),
                (["--vacate", "c1"], "start is not", 1), (["--finish", "d4"], "a refutation", 1)]:
            self.rejects(refutation, reason, *flags, code=code)
        _, solution = self.solve("english", "--rules", "left-sideways")
        self.pagoda("check", "found.json", "--rules", "sideways", "--finish", "any")
        self.rejects(solution, "d1 is empty at the end", "--rules", "sideways", "--finish", "d1")
        self.rejects(solution, "rules", "--board", "english", code=2)

    def test_diagonal_jumps_are_never_rewritten_as_jumps_on_the_plain_board(self):
        for board in ["square:4", "torus:4x4", "box:4x4x1"]:
            self.solve(board, "--rules", "diagonal", "--finish", "any")
            self.pagoda("check", "found.json", "-o", "copy.json")
            self.refused("check", "copy.json", "--board", board, reason="add --rules diagonal")
            self.pagoda("show", "found.json", "-o", "page.html")

    def test_a_game_file_must_be_the_flagged_one(self):
        self.pagoda("export", "--board", "cube", "-o", "cube.json")
        self.pagoda("export", "--board", "cube", "--finish", "any", "-o", "other.json")
        _, certificate = self.solve("cube.json")
        self.pagoda("check", "found.json", "--board", "cube.json")
        self.rejects(certificate, "another game", "--board", "other.json", code=2)
        self.rejects(certificate, "does not apply", "--finish", "any", code=2)

    def test_the_examples_in_the_manual(self):
        page = (ROOT / "docs" / "solitaire.md").read_text()
        game, certificate = (part for part in page.split("\n\n") if part.startswith("    {"))
        self.solve(self.write("game.json", game))
        self.assertEqual(self.json("check", "-", stdin=certificate)["proves"], "impossible")
        reason = self.pagoda("solve", "--board", "french", "-o", "out", code=1).stdout
        for line in reason.splitlines():
            self.assertIn(line, page)


class Theorems(CommandTest):
    def test_only_these_claims_need_an_assumption(self):
        claims = [claim for theorem in self.json("verify", *THEOREMS)["theorems"]
                  for claim in theorem["claims"]]
        self.assertEqual([claim["id"] for claim in claims if claim["status"] == "checked"],
                         ["board-sizes/larger", "pennies/minimal", "nonplanar/platonic",
                          "nonplanar/larger-tori"])

    def test_the_printed_weights(self):
        for claim, words in [("pennies/english", "−9 at the start, and 1 at the goal"),
                             ("position-classes/pagoda", "8 at the start, and 10 at the goal")]:
            self.assertIn(words, " ".join(self.pagoda("explain", claim).stdout.split()))

    def test_every_certificate_is_needed(self):
        copy = self.folder / "copy" / "solitaire"
        shutil.copytree(ROOT / "certificates" / "solitaire", copy)
        paths = list(copy.rglob("*.json"))
        for path in paths:
            certificate = json.loads(path.read_text())
            certificate.get("jumps", certificate.get("moves")).pop()
            whole = path.read_text()
            path.write_text(json.dumps(certificate))
            result = self.pagoda("verify", *THEOREMS, "--certificates", "copy", code=1)
            self.assertRegex(result.stdout, rf"{path.name}[:\d]*: goal not reached")
            path.write_text(whole)
        self.assertGreater(len(paths), 20)

    def test_a_solution_of_another_game_fails_the_claim(self):
        (self.folder / "solitaire").mkdir()
        self.pagoda("solve", "--board", "english", "--vacate", "d1", "--finish", "d4",
                    "-o", "solitaire/english.json")
        self.refused("verify", "central-solitaire/english", "--certificates", ".", code=1,
                     reason="the file starts with a peg on d4")
