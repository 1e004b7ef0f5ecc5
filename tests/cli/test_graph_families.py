"""The graphs with a name, against Beeler and Hoilman, "Peg solitaire on graphs"."""

from harness import CommandTest


class GraphFamilies(CommandTest):
    def settle(self, board, hole, wins):
        game = ["--board", board, "--vacate", hole, "--finish", "any"]
        self.pagoda("solve", *game, "-o", "game.json", code=0 if wins else 1)
        verdict = self.json("check", "game.json", *game,
                            "--expect", "reachable" if wins else "impossible")
        self.assertEqual(verdict["board"], board)

    def test_a_path_is_solvable_if_it_is_even_or_has_three_vertices(self):
        self.settle("path:3", 0, True)
        for order in 2, 4, 6, 14:
            self.settle(f"path:{order}", 1, True)
        for order in 1, 5, 7, 15:
            for hole in range((order + 1) // 2):
                self.settle(f"path:{order}", hole, False)

    def test_a_cycle_is_freely_solvable_if_it_is_even_or_a_triangle(self):
        for order in range(3, 16):
            self.settle(f"cycle:{order}", order - 1, order == 3 or order % 2 == 0)

    def test_complete_graphs_are_freely_solvable(self):
        for order in 2, 3, 4, 15:
            self.settle(f"complete:{order}", order - 1, True)
        for first, second in (1, 1), (2, 2), (3, 2), (2, 13), (7, 8):
            for hole in 0, first:
                self.settle(f"complete:{first}x{second}", hole, True)

    def test_a_star_with_three_leaves_or_more_is_not_solvable(self):
        for leaves in 1, 2, 3, 4, 14:
            self.settle(f"star:{leaves}", 0, leaves == 1)
            self.settle(f"star:{leaves}", leaves, leaves <= 2)

    def test_a_jump_follows_edges(self):
        game = [self.write("moves.txt", "0 over 1 to 3\n"), "--vacate", 3]
        self.pagoda("check", *game, "--board", "complete:4")
        self.pagoda("check", *game, "--board", "complete:2x2", code=1)

    def test_other_commands_take_them(self):
        listed = self.pagoda("list", "--boards").stdout
        for pattern, board in [("complete:N", "complete:4"), ("complete:MxN", "complete:2x3"),
                               ("star:N", "star:3")]:
            self.assertIn(pattern, listed)
            self.assertIn(board.split(":")[0], self.pagoda("completion", "bash").stdout)
            self.pagoda("play", "--board", board, "-o", "board.html")
            self.pagoda("survey", "--board", board)
        self.settle("complete:2x3", 0, True)
        self.pagoda("show", "game.json", "-o", "game.html")
        self.pagoda("coq", "game.json", "-o", "project")

    def test_sizes_beyond_the_limits_are_refused(self):
        for board in "complete:1415", "complete:1001x1000", "complete:1000000", "star:100000":
            self.refused("solve", "--board", board, reason=f"{board} is too large")
        self.refused("solve", "--board", "star:0", reason="from 1 to")
        self.refused("solve", "--board", "complete:2x2x2", reason="complete:N or complete:MxN")
