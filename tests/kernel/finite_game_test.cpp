#include "kernel/games/exhaustion.hpp"
#include "kernel/games/items.hpp"
#include "tests/kernel/finite_games.hpp"
#include "tests/refusals.hpp"

#include <algorithm>

BOOST_AUTO_TEST_SUITE(finite_game_rules)

using namespace pagoda;
using namespace pagoda::test;

FactOf<Unsolvable> exhaust(const FiniteGame& game, std::size_t bytes = 1'000'000) {
    return by_exhaustion(game, bytes, [](std::size_t) {});
}

BOOST_AUTO_TEST_CASE(a_value_is_possible_only_once_all_that_its_move_reads_is) {
    Game game{{0, 0}, {{{{0, 1}, {900, 1}}, {{1}, {2}}}, {{{0, 1}, {900, 0}}, {{1}, {3}}}}, {{}}};
    for (int step = 0; step < 1000; ++step) {
        const int value = step * 7 % 1000; // in no useful order
        game.moves.push_back({{{0}, {value}}, {{0}, {value + 1}}});
    }
    const FiniteGame counter("a counter", game);
    BOOST_CHECK_EQUAL(counter.values(0).size(), 1001U);
    BOOST_CHECK(counter.values(1) == (std::set{0, 3}));
}

BOOST_AUTO_TEST_CASE(malformed_games_are_refused) {
    const Pattern good{{1}, {0}};
    const std::vector<std::pair<Pattern, std::string>> faults{{{{0, 1}, {1}}, "one value for each"},
                                                              {{{0}, {1, 1}}, "one value for each"},
                                                              {{{1, 1}, {0, 0}}, "twice"},
                                                              {{{0, 2}, {0, 0}}, "off the board"}};
    for (const auto& fault : faults) {
        const Pattern& bad = fault.first;
        CHECK_BAD_INPUT((FiniteGame{"", {{0, 0}, {}, {good, bad}}}), fault.second);
        CHECK_BAD_INPUT((FiniteGame{"", {{0, 0}, {{bad, good}}, {good}}}), fault.second);
        CHECK_BAD_INPUT((FiniteGame{"", {{0, 0}, {{good, bad}}, {good}}}), fault.second);
    }
    CHECK_BAD_INPUT((FiniteGame{"", {{0, 0}, {}, {}}}), "no terminal pattern");
}

BOOST_AUTO_TEST_CASE(values_follow_chains_and_skip_dead_moves) {
    const FiniteGame game("", {{0, -1, 7},
                               {{{{0}, {2}}, {{0}, {3}}},
                                {{{0}, {1}}, {{2, 0}, {7, 2}}},
                                {{{0}, {0}}, {{0, 2}, {1, 7}}},
                                {{{0, 1}, {0, 1}}, {{1}, {0}}}},
                               {{}}});
    BOOST_CHECK((game.values(0) == std::set{0, 1, 2, 3}));
    BOOST_CHECK(game.values(1) == std::set{-1});
    const FiniteGame looser("", *game, nullptr, {1});
    BOOST_CHECK((looser.values(1) == std::set{-1, 0, 1}));
}

BOOST_AUTO_TEST_CASE(a_solution_is_replayed) {
    const FiniteGame game = peg_line({1, 1, 0, 1}, {whole({0, 0, 0, 1}), whole({0, 1, 0, 0})});
    const FactOf<Solvable> fact = replay(game, {0, 3});
    BOOST_CHECK(fact.is_proved());
    BOOST_CHECK(fact->end == (Position{0, 1, 0, 0}));
    BOOST_CHECK(fact->value() == Q5(2));
    BOOST_CHECK_EQUAL(fact->sentence(), "A play of 2 legal moves wins the line.");
}

BOOST_AUTO_TEST_CASE(a_wrong_play_is_refused_at_its_move) {
    const FiniteGame game = peg_line({1, 1, 0, 1}, {whole({0, 1, 0, 0})});
    CHECK_REFUSED(replay(game, {3, 0}), "move 1 is not legal");
    CHECK_REFUSED(replay(game, {0, 4}), "move 2 is not legal");
    CHECK_REFUSED(replay(game, {0, 3, 3}), "move 3 is not legal");
    CHECK_REFUSED(replay(game, {0}), "goal not reached");
    BOOST_CHECK_EXCEPTION(replay(game, {0, 0}), WrongItem,
                          [](const WrongItem& wrong) { return wrong.index == 1; });
    BOOST_CHECK_EXCEPTION(replay(game, {}), Refusal, [](const Refusal& refusal) {
        return dynamic_cast<const WrongItem*>(&refusal) == nullptr; // no move is to blame
    });
}

BOOST_AUTO_TEST_CASE(a_closed_set_must_be_closed_and_lose) {
    const FiniteGame game = peg_line({1, 1, 0, 1}, {whole({1, 0, 0, 0})});
    const Position second{0, 0, 1, 1};
    const Position last{0, 1, 0, 0};
    const auto fact = by_closed_set(game, {game->start, second, last});
    BOOST_CHECK_EQUAL(fact->sentence(), "No play wins the line.");
    BOOST_TEST(fact.reason().starts_with("The start is in a set of 3 positions"));
    CHECK_REFUSED(by_closed_set(game, {second, last}), "lacks the start");
    CHECK_REFUSED(by_closed_set(game, {game->start, second}), "leads out");
    CHECK_REFUSED(by_closed_set(game, {game->start, second, last, {1, 0, 0, 0}}), "wins");
    CHECK_REFUSED(by_closed_set(game, {game->start, second, last, {0}}), "wrong size");
    CHECK_REFUSED(by_closed_set(game, {game->start, second, last, {0, 0, 0, 0, 0}}), "wrong size");
}

BOOST_AUTO_TEST_CASE(exhaustion_keeps_to_its_budget) {
    const FiniteGame game = peg_line({1, 1, 0, 1}, {whole({1, 0, 0, 0})});
    constexpr std::size_t three_positions = 3 * exhaustion_bytes_per_word;
    BOOST_CHECK(exhaust(game, three_positions).is_proved());
    CHECK_THROWS_WITH(OutOfBudget, exhaust(game, three_positions - 1), "out of memory");
    CHECK_THROWS_WITH(OutOfBudget,
                      by_exhaustion(game, 1000, [](std::size_t) { throw OutOfBudget("stop"); }),
                      "stop");
}

BOOST_AUTO_TEST_CASE(exhaustion_tells_apart_positions_that_differ_only_in_a_later_word) {
    // A token walks along 150 cells, and marks each; on four of them it has a choice.
    Game game{Position(150), {}, {{{149, 148}, {9, 0}}}};
    game.start[0] = 9;
    for (std::size_t cell = 0; cell < 149; ++cell) {
        for (const int mark : cell % 40 == 28 ? std::vector{1, 2, 3} : std::vector{1}) {
            game.moves.push_back({{{cell}, {9}}, {{cell + 1, cell}, {9, mark}}});
        }
    }
    const std::size_t positions = 29 + 3 * 40 + 9 * 40 + 27 * 40 + 81;
    BOOST_CHECK(exhaust({"", game}).reason().find(" " + std::to_string(positions) + " ") !=
                std::string::npos);
    game.terminal = {{{149, 148, 108, 68, 28}, {9, 2, 3, 1, 2}}};
    CHECK_REFUSED(exhaust({"", game}), "a way to win");
}

BOOST_AUTO_TEST_CASE(exhaustion_polls_as_it_goes) {
    Game switches{Position(11), {}, {{{0}, {2}}}};
    for (std::size_t cell = 0; cell < switches.start.size(); ++cell) {
        switches.moves.push_back({{}, {{cell}, {1}}});
    }
    std::vector<std::size_t> counts;
    by_exhaustion({"", switches}, 1'000'000, [&](std::size_t count) { counts.push_back(count); });
    BOOST_CHECK((counts == std::vector<std::size_t>{0, 1333, 1646, 2031})); // of 2048
}

BOOST_AUTO_TEST_CASE(exhaustion_misses_no_position_of_a_wide_search) {
    // Any one of 300 cells may be marked, in two ways. That takes several words and batches.
    Game game{Position(301), {}, {{{0, 1}, {1, 1}}}};
    for (std::size_t move = 0; move < 600; ++move) {
        game.moves.push_back({{{300}, {0}}, {{move % 300, 300}, {1, 1}}});
    }
    BOOST_TEST(exhaust({"", game}).reason().find("found 301 ") != std::string::npos);
    for (std::size_t cell = 0; cell < 300; cell += cell < 230 ? 23 : 1) {
        game.terminal = {{{cell}, {1}}};
        CHECK_REFUSED(exhaust({"", game}), "a way to win");
    }
}

BOOST_AUTO_TEST_CASE(exhaustion_finds_a_deep_win_long_before_it_has_seen_everything) {
    Game switches{Position(24), {}, {whole(Position(24, 1))}};
    for (std::size_t cell = 0; cell < switches.start.size(); ++cell) {
        switches.moves.push_back({{}, {{cell}, {1}}});
    }
    CHECK_REFUSED(exhaust({"", switches}), "a way to win");
}

BOOST_AUTO_TEST_CASE(exhaustion_agrees_with_brute_force) {
    std::mt19937 random(1);
    int lost = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const FiniteGame game = random_game(random);
        const std::set<Position> positions = reachable(game);
        if (std::ranges::any_of(positions, [&](const Position& at) { return game.is_won(at); })) {
            CHECK_REFUSED(exhaust(game), "found a way to win");
            continue;
        }
        ++lost;
        const std::string count = "found " + std::to_string(positions.size()) + " reachable";
        BOOST_CHECK(exhaust(game).reason().find(count) != std::string::npos);
        BOOST_CHECK(by_closed_set(game, positions).is_proved());
    }
    BOOST_CHECK(lost > 20 && lost < 180);
}

BOOST_AUTO_TEST_CASE(exhaustion_counts_across_the_end_of_a_word_and_as_its_tables_grow) {
    Game filling{Position(64), {{{{0}, {0}}, {{0}, {1}}}}, {{{63}, {1}}}}; // the last cell stays 0
    for (std::size_t cell = 1; cell < 63; ++cell) {
        filling.moves.push_back({{{cell - 1, cell}, {1, 0}}, {{cell}, {1}}});
    }
    BOOST_TEST(exhaust({"", filling}).reason().find("found 64 ") != std::string::npos);
    Game switches{Position(12), {}, {{{0}, {2}}}};
    for (std::size_t cell = 0; cell < 12; ++cell) {
        switches.moves.push_back({{{cell}, {0}}, {{cell}, {1}}});
        switches.moves.push_back({{{cell}, {1}}, {{cell}, {0}}});
    }
    BOOST_TEST(exhaust({"", switches}, 1'000'000).reason().find("found 4096 ") !=
               std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
