#include "boards/sliding_puzzle.hpp"
#include "kernel/games/obstacles.hpp"
#include "tests/kernel/finite_games.hpp"
#include "tests/refusals.hpp"

#include <algorithm>

BOOST_AUTO_TEST_SUITE(obstacle_rules)

using namespace pagoda;
using namespace pagoda::test;

CellWeights on_pegs(const std::vector<Q5>& weights) { return {{1, weights}}; }

/// Every cell of this line can be full and empty, so no goal falls for want of a value.
FiniteGame line_to(const std::vector<Pattern>& terminal) {
    return peg_line({1, 1, 0, 1}, terminal);
}

FiniteGame three_puzzle(const Position& start, const Pattern& goal) {
    Game game = SlidingPuzzle{2, 2, start, start}.game();
    game.terminal = {goal};
    return {"the puzzle", game};
}

BOOST_AUTO_TEST_CASE(an_invariant_modulo_two) {
    const FiniteGame game = line_to({whole({0, 0, 1, 0})});
    BOOST_CHECK_EQUAL(by_invariant(game, on_pegs({1, -1, 0, 3}), 2)->summary(),
                      "No move changes the total weight modulo 2. It is $1$ at the start, and $0$ "
                      "at the goal.");
    CHECK_REFUSED(by_invariant(game, on_pegs({1, 1, 0, 0}), 2), "rule 2 may change");
    CHECK_REFUSED(by_invariant(game, on_pegs({1, 1, 0, 1}), 3), "rule 0 may change");
    CHECK_REFUSED(by_invariant(game, on_pegs({1, 1, 0, 1}), 0), "rule 0 may change");
    BOOST_CHECK(by_invariant(game, on_pegs({1, 1, 0, 1}), 1)->terminals.empty());
    BOOST_CHECK(by_invariant(game, on_pegs({0, 1, 1, 0}), 2)->terminals.empty());
    CHECK_REFUSED(by_invariant(game, on_pegs({1, 1, 0, 1}), -1), "negative");
    CHECK_REFUSED(by_invariant(game, on_pegs({1, 1, 0}), 2), "one weight for each");
    CHECK_REFUSED(by_invariant(game, on_pegs({1, 1, 0, 1, 0}), 2), "one weight for each");
}

BOOST_AUTO_TEST_CASE(an_invariant_over_the_integers) {
    const FiniteGame game("", {{1, 0}, {{whole({1, 0}), whole({0, 1})}}, {whole({1, 1})}});
    BOOST_CHECK_EQUAL(by_invariant(game, on_pegs({-3, -3}), 0)->summary(),
                      "No move changes the total weight. It is $-3$ at the start, and $-6$ at the "
                      "goal.");
    CHECK_REFUSED(by_invariant(game, on_pegs({1, 2}), 0), "may change");
    BOOST_CHECK(by_invariant(game, on_pegs({3, 3}), 3)->terminals.empty());
}

BOOST_AUTO_TEST_CASE(an_obstacle_names_its_game_and_its_weights) {
    const FiniteGame game("the slide", {{1, 0}, {{whole({1, 0}), whole({0, 1})}}, {whole({1, 1})}});
    BOOST_TEST(by_pagoda(game, on_pegs({2, 1}))
                   ->sentence()
                   .starts_with(
                       "In the slide, let a 1 weigh $2, 1$ on the cells in order. No move raises"));
}

BOOST_AUTO_TEST_CASE(an_invariant_must_ignore_cells_that_are_not_given) {
    const Pattern without_third{{0, 1, 3}, {0, 0, 0}};
    BOOST_CHECK(
        by_invariant(line_to({without_third}), on_pegs({1, 1, 2, 1}), 2)->terminals.contains(0));
    const Pattern without_last{{0, 1, 2}, {0, 0, 0}};
    BOOST_CHECK(by_invariant(line_to({without_last}), on_pegs({1, 1, 0, 1}), 2)->terminals.empty());
    const FiniteGame erasing("", {{1}, {{{}, {{0}, {0}}}}, {whole({0})}});
    CHECK_REFUSED(by_invariant(erasing, on_pegs({1}), 2), "may change");
}

BOOST_AUTO_TEST_CASE(a_pagoda_function) {
    const FiniteGame game = line_to({whole({0, 1, 1, 0})});
    const CellWeights weights = on_pegs({-1, 1, 0, 1});
    BOOST_CHECK(by_pagoda(game, weights)->terminals.empty()); // equal weights
    CHECK_REFUSED(by_pagoda(game, on_pegs({-1, 1, 1, 0})), "rule 0 may raise");
    BOOST_CHECK_EQUAL(by_pagoda(line_to({whole({0, 1, 0, 1})}), weights)->summary(),
                      "No move raises the total weight. It is $1$ at the start, and $2$ at the "
                      "goal.");
    BOOST_CHECK(by_pagoda(line_to({whole({1, 0, 0, 0})}), weights)->terminals.empty());
}

FiniteGame row_of_three(Position start, std::vector<Pattern> goals) {
    return {"a row",
            {std::move(start), {{whole({1, 1, 0}), whole({0, 0, 1})}}, std::move(goals)},
            nullptr,
            {0, 1}};
}

BOOST_AUTO_TEST_CASE(a_pagoda_function_may_be_irrational) {
    const Q5 sigma = Q5::sigma();
    const Pattern last{{2}, {1}};
    const auto refute = [&](const Position& start, const std::vector<Q5>& weights) {
        const FiniteGame game = row_of_three(start, {last});
        return unsolvable(game, {by_pagoda(game, on_pegs(weights))});
    };
    BOOST_CHECK(refute({0, 1, 0}, {sigma * sigma, sigma, 1}).is_proved());
    CHECK_REFUSED(refute({1, 1, 0}, {sigma * sigma, sigma, 1}), "nothing rules out");
    CHECK_REFUSED(refute({0, 1, 0}, {sigma * sigma, sigma, ratio(1001, 1000)}), "may raise");
    CHECK_REFUSED(refute({0, 1, 0}, {1, 1}), "one weight for each");
    // This start wins already: a peg that the goal leaves open may weigh less than nothing.
    CHECK_REFUSED(refute({1, 0, 1}, {-1, 2, 1}), "nothing rules out");
}

BOOST_AUTO_TEST_CASE(each_goal_is_read_even_if_none_is_ruled_out) {
    const auto fact =
        by_pagoda(row_of_three({1, 1, 0}, {{{2}, {1}}, {{0, 2}, {0, 1}}}), on_pegs({-1, 5, 3}));
    BOOST_CHECK(fact->start == 4 && fact->ends.at(0).least == 2 && fact->ends.at(1).least == 3);
    BOOST_TEST(
        fact->sentence().ends_with("$4$ at the start, and at least $2$ in a position that wins."));
}

BOOST_AUTO_TEST_CASE(cells_that_are_not_given_weigh_their_least) {
    const CellWeights weights = on_pegs({-1, 1, 0, 1});
    BOOST_CHECK(by_pagoda(line_to({{{1, 3}, {1, 1}}}), weights)->terminals.empty());
    const auto fact = by_pagoda(line_to({{{3, 1, 2}, {1, 1, 1}}}), on_pegs({0, 1, 1, 1}));
    BOOST_TEST(fact->summary().ends_with("and $3$ at the goal."));
    BOOST_TEST(by_pagoda(line_to({{{3, 1, 0}, {1, 1, 0}}}), on_pegs({-1, 2, 1, 2}))
                   ->summary()
                   .ends_with("and at least $4$ at the goal."));
    const FiniteGame filling("", {{0}, {{{}, {{0}, {1}}}}, {whole({1})}});
    CHECK_REFUSED(by_pagoda(filling, on_pegs({1})), "may raise");
}

BOOST_AUTO_TEST_CASE(moves_that_can_never_be_played_are_passed_over) {
    const FiniteGame game = peg_line({1, 1, 0, -1}, {whole({1, 0, 0, -1})});
    BOOST_CHECK(by_invariant(game, on_pegs({1, 1, 0, 0}), 2)->terminals.contains(0));
    CHECK_REFUSED(by_invariant({"", *game, nullptr, {0, 1}}, on_pegs({1, 1, 0, 0}), 2),
                  "may change");
}

BOOST_AUTO_TEST_CASE(parity_separates_the_two_halves_of_the_three_puzzle) {
    const Position start{1, 2, 3, 0};
    const std::set<Position> half = reachable(three_puzzle(start, {}));
    Position goal{0, 1, 2, 3};
    do {
        const Pattern tiles_but_one{{3, 1, 0}, {goal[3], goal[1], goal[0]}};
        for (const Pattern& pattern : {whole(goal), tiles_but_one}) {
            if (half.contains(goal)) {
                BOOST_CHECK(by_parity(three_puzzle(start, pattern), 0, {1, 2})->terminals.empty());
            } else {
                BOOST_CHECK(
                    by_parity(three_puzzle(start, pattern), 0, {1, 2})->terminals.contains(0));
            }
        }
    } while (std::ranges::next_permutation(goal).found);
    const FiniteGame swapped = three_puzzle(start, whole({2, 1, 3, 0}));
    BOOST_CHECK(by_parity(swapped, 0, {1, 2})
                    ->sentence()
                    .ends_with("It is odd at the start, and even at the goal."));
    BOOST_CHECK(by_parity(swapped, 0, {1, 2})->start == 1);
    BOOST_CHECK(by_parity(swapped, 0, {0, 3})->ends.at(0).least == 1);
    BOOST_CHECK(by_parity(swapped, 0, {0, 3})
                    ->sentence()
                    .ends_with("It is even at the start, and odd at the goal."));
    BOOST_CHECK(by_parity(three_puzzle(start, {{0, 1}, {2, 1}}), 0, {1, 2})->terminals.empty());
}

BOOST_AUTO_TEST_CASE(parity_needs_true_slides) {
    const auto parity = [](const Position& start, const Rewrite& move, int gap = 0,
                           const std::set<std::size_t>& dark = {0}) {
        return by_parity({"", {start, {move}, {{{0, 1}, {start[1], 9}}, {{0, 1}, {1, 1}}}}}, gap,
                         dark);
    };
    const Rewrite slide{{{0, 1}, {1, 0}}, {{1, 0}, {1, 0}}};
    const std::string reason = "rule 0 does not slide";
    BOOST_CHECK(parity({1, 0, -1, -1}, slide)->start == 1);
    CHECK_REFUSED(parity({1, 0, 1}, slide), reason);
    CHECK_REFUSED(parity({1, 0, 0}, slide), reason);
    CHECK_REFUSED(parity({1, 0, 2}, slide, 2), reason);
    CHECK_REFUSED(parity({1, 0, 2}, slide, 0, {0, 1}), reason);
    CHECK_REFUSED(parity({1, 0, 2}, slide, 0, {2}), reason);
    CHECK_REFUSED(parity({1, 0, 2}, {slide.match, {{0, 1}, {0, 2}}}), reason);
    CHECK_REFUSED(parity({1, 0, 2}, {slide.match, whole({0, 1, 1})}), reason);
    CHECK_REFUSED(parity({1, 0, 2}, {whole({1, 0, 2}), slide.write}), reason);
}

BOOST_AUTO_TEST_CASE(every_goal_needs_a_reason) {
    const FiniteGame game = line_to({whole({0, 0, 0, 1}), whole({0, 0, 1, 0}), {{0}, {5}}});
    const auto first = by_invariant(game, on_pegs({0, 1, 1, 0}), 2);
    const auto second = by_invariant(game, on_pegs({1, 1, 0, 1}), 2);
    BOOST_CHECK(second->sentence().ends_with("numbered 1; this rules out 1 of the 3 goals."));
    BOOST_CHECK_EQUAL(unsolvable(game, {first, second}).premises().size(), 2U);
    BOOST_TEST(unsolvable(game, {first, second}).reason().ends_with("can put on its cell."));
    CHECK_REFUSED(unsolvable(game, {first}), "nothing rules out goal 1");
    CHECK_REFUSED(unsolvable(game, {second}), "nothing rules out goal 0");
    CHECK_REFUSED(unsolvable(line_to({whole({0, 1, 0, 0})}), {first}), "another game");
}

BOOST_AUTO_TEST_CASE(no_random_weights_rule_out_a_goal_that_can_be_reached) {
    std::mt19937 random(2);
    int accepted = 0;
    for (int trial = 0; trial < 600; ++trial) {
        const FiniteGame game = random_game(random);
        CellWeights weights;
        for (const int value : {-1, 1, -1, 1, -1, 1, -1, 1}) {
            weights[value].emplace_back(random() % 2 == 0 ? 0 : static_cast<int>(random() % 3) - 1);
        }
        try {
            const auto fact =
                trial % 2 == 0 ? by_pagoda(game, weights) : by_invariant(game, weights, trial % 3);
            for (const Position& position : reachable(game)) {
                for (const std::size_t goal : fact->terminals) {
                    BOOST_CHECK(!matches(game->terminal[goal], position));
                }
            }
            accepted += fact->terminals.empty() ? 0 : 1;
        } catch (const Refusal&) {
            continue;
        }
    }
    BOOST_CHECK_GT(accepted, 50);
}

FiniteGame one_slide(const Pattern& goal) {
    return {"one slide", {{0, 1, 2}, {{{{0, 1}, {0, 1}}, {{0, 1}, {1, 0}}}}, {goal}}};
}

BOOST_AUTO_TEST_CASE(the_gap_counts_on_the_first_cell) {
    BOOST_TEST(by_parity(one_slide({{0, 1, 2}, {0, 2, 1}}), 0, {0})
                   ->sentence()
                   .ends_with("It is odd at the start, and even at the goal."));
}

BOOST_AUTO_TEST_CASE(a_cell_with_two_values_is_open) {
    BOOST_CHECK(by_parity(one_slide({{0}, {1}}), 0, {0})->terminals.empty());
    BOOST_CHECK(by_parity(one_slide({{0}, {1}}), 0, {0})->ends.at(0).is_exact);
}

BOOST_AUTO_TEST_SUITE_END()
