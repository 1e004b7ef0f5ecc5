"""Every release reads version-1/ as the first did. Add files there; never change one."""

import json

from harness import ROOT, CommandTest

FOLDER = ROOT / "tests" / "compatibility" / "version-1"
PROVES = {
    "reachable": """achievement-strategy game-file game-pennies game-sliding jumps-cells
        jumps-finite jumps-graph jumps-lattice jumps-level jumps-no-goal jumps-picture jumps-rules
        jumps-region lower-bound-target
        lower-bound-with-army pebbles-play pebbles-poset-play piles-ending repulsion""",
    "impossible": """cases-cells cases-level weight-region
        achievement-paving game-closed-set game-exhaustion game-invariant game-pagoda
        game-parity pebbles-poset-trap pebbles-trap piles-endless weight-army weight-chebyshev
        weight-forms weight-hollow weight-level weight-stuck""",
    "lower-bound": "lower-bound",
    None: "game-open-set jumps-illegal jumps-missed lower-bound-too-high weight-too-low",
}
# A jump on each board.
JUMPS = {
    "lattice.json": [[1, -2], [0, 0], [-1, 2]],
    "graph.json": [[0], [1], [2]],
    "edges.txt": [[0], [1], [2]],
    "path.g6": [[0], [1], [2]],
    "square.json": [[0, 0], [1, 0], [2, 0]],
    "picture.txt": [[0, 0], [1, 0], [2, 0]],
    "triangular.json": [[0, 0], [1, 1], [2, 2]],
}


class Version1(CommandTest):
    def verdicts(self, *arguments, code):
        output = self.pagoda("check", "--format", "json", *arguments, code=code).stdout
        return [json.loads(line) for line in output.splitlines()]

    def test_certificates(self):
        expected = {name: ("accepted" if proves else "rejected", proves)
                    for proves, names in PROVES.items() for name in names.split()}
        paths = sorted((FOLDER / "certificates").iterdir())
        self.assertEqual({path.stem: (verdict["verdict"], verdict.get("proves"))
                          for path, verdict in zip(paths, self.verdicts(*paths, code=1))}, expected)

    def test_a_later_version_is_refused(self):
        names = [self.write(path.name, json.loads(path.read_bytes()) | {"version": 2})
                 for path in (FOLDER / "certificates").iterdir()]
        verdicts = self.verdicts(*names, code=2)
        self.assertEqual(len(verdicts), len(names))
        for verdict in verdicts:
            self.assertEqual(verdict["verdict"], "unreadable")
            self.assertIn("version", verdict["error"]["message"])

    def test_boards(self):
        self.assertCountEqual(JUMPS, [path.name for path in (FOLDER / "boards").iterdir()])
        for name, (start, over, end) in JUMPS.items():
            with self.subTest(name):
                play = self.json("solve", "--board", FOLDER / "boards" / name, "-o", "play.json",
                                 "--army", json.dumps([start, over]),
                                 "--target", ",".join(map(str, end)))
                self.assertEqual(play["result"], "solved")
                self.assertEqual(json.loads((self.folder / "play.json").read_bytes())["jumps"],
                                 [[start, over, end]])

    def test_the_theorem_file(self):
        report = self.json("verify", FOLDER / "theorems" / "small.toml")
        self.assertEqual([claim["status"] for claim in report["theorems"][0]["claims"]],
                         ["proved"] * 4)

    def test_the_game_file(self):
        game = FOLDER / "games" / "one-jump.json"
        count = self.json("count", "--board", game)
        self.assertEqual((count["positions"], count["solutions"]), ("2", "1"))
        later = self.write("later.json", json.loads(game.read_bytes()) | {"version": 2})
        self.refused("count", "--board", later, reason="version")
