"""A line that cannot be read spoils its own solution, and no other."""

import json

from harness import CommandTest

WON, LOST, DAMAGED = "d2-d4\nf3-d3\ne1-e3\n", "d2-d4\nd2-d4\n", "d2-d4\nf3-\ne1-e3\n"


def headed(*lists, heading="Solution {}:\n"):
    return "".join(heading.format(number) + text for number, text in enumerate(lists, 1))


class DamagedSolutions(CommandTest):
    def verdicts(self, text, *flags, code=2):
        result = self.pagoda("check", self.write("list.txt", text), "--board", "english",
                             "--vacate", "d4", "--format", "json", *flags, code=code)
        self.results = [json.loads(line) for line in result.stdout.splitlines()]
        return [each["verdict"] for each in self.results]

    def test_the_others_are_judged_in_their_places(self):
        for heading in "Solution {}:\n", "# Game {}\n", "Solution {}: ":
            self.assertEqual(self.verdicts(headed(DAMAGED, WON, LOST, DAMAGED, heading=heading)),
                             ["unreadable", "accepted", "rejected", "unreadable"], heading)
        self.assertEqual([each["error"]["line"] for each in self.results if "error" in each],
                         [2, 8, 10])

    def test_a_solution_without_moves_is_not_passed_over(self):
        for empty in "", "the same, but mirrored\n":
            for place in range(3):
                lists, expected = [WON] * 3, ["accepted"] * 3
                lists[place], expected[place] = empty, "unreadable"
                self.assertEqual(self.verdicts(headed(*lists)), expected)
                self.assertIn(f'"Solution {place + 1}" has no moves',
                              self.results[place]["error"]["message"])

    def test_a_remark_on_an_earlier_solution_may_stand_below_a_heading(self):
        text = headed(WON, "Solution 1 was quicker\n" + WON)
        self.assertEqual(self.verdicts(text, code=0), ["accepted"] * 2)

    def test_the_numbering_does_not_hide_a_solution_without_moves(self):
        for heading in "Solution {}\n", "== Game {} ==\n", "Solution {}: \n":
            for numbers in (0, 1, 2), (3, 2, 1), (1, 2, 1), (2, 1, 2):
                for place in range(3):
                    text = "".join(heading.format(number) + ("" if at == place else WON)
                                   for at, number in enumerate(numbers))
                    self.assertEqual(self.verdicts(text).index("unreadable"), place, text)
        self.verdicts(headed(WON, WON) + headed("\n", WON, heading="Solution {}: "))
        self.verdicts(headed(WON, "") + "Game 3\n" + WON)

    def test_an_outer_heading_or_a_remark_promises_no_moves(self):
        for text in ["Game 2\n" + headed(WON), "Game 1\nSolution 2\n" + WON,
                     headed(WON) + "Solution 1 was found quickly\n", WON + "Solution 1: fine\n",
                     "Solution 7\n" + WON + "Solution 7 was found quickly\n"]:
            self.assertEqual(self.verdicts(text, code=0), ["accepted"], text)
        text = "".join(f"Game {number}\n" + headed(WON, WON) for number in (1, 2))
        self.assertEqual(self.verdicts(text, code=0), ["accepted"] * 4)

    def test_one_can_be_picked(self):
        text = headed(WON, DAMAGED)
        self.assertEqual(self.verdicts(text, "--solution", 1, code=0), ["accepted"])
        self.assertEqual(self.verdicts(text, "--solution", 2), ["unreadable"])

    def test_a_goal_above_the_moves_still_holds(self):
        self.assertEqual(self.verdicts("Goal: a3, d1, d2\n" + headed(DAMAGED, WON)),
                         ["unreadable", "rejected"])
        self.assertEqual(self.verdicts(headed("Goal: d2\n" + DAMAGED, "Goal: e3\n" + WON)),
                         ["unreadable", "accepted"])

    def test_the_whole_file_is_unreadable_where_the_damage_may_reach_further(self):
        for text in [headed(DAMAGED, DAMAGED), DAMAGED + headed(WON, WON),
                     headed(WON, DAMAGED) + "Goal: d2\n", "Moves: 7\n" + headed(DAMAGED, WON)]:
            self.assertEqual(self.verdicts(text), ["unreadable"], text)
        self.assertEqual(self.verdicts(headed(WON, DAMAGED), "--split", "never"), ["unreadable"])
