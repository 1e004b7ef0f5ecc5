#include "boards/named.hpp"
#include "kernel/replay.hpp"
#include "tests/refusals.hpp"

#include <random>

BOOST_AUTO_TEST_SUITE(replay_rule)

using namespace pagoda;
using Fault = IllegalPlay::Fault;

const Jump upward{{0, -1}, {0, 0}, {0, 1}};

Replay placed(const std::vector<Cell>& army, const Board& board = Board::orthogonal(2),
              const Rules& rules = {}, Reserves reserves = Reserves::none) {
    Replay game(board, rules, reserves);
    for (const Cell& soldier : army) {
        game.place(soldier);
    }
    return game;
}

std::optional<IllegalPlay> refusal_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const IllegalPlay& refusal) {
        return refusal;
    }
    return std::nullopt;
}

void check_refusal(const std::function<void()>& action, const IllegalPlay& expected) {
    const IllegalPlay found = refusal_of(action).value();
    BOOST_TEST(found.what() == expected.what());
    BOOST_CHECK(found.fault == expected.fault && found.cell == expected.cell &&
                found.jump == expected.jump);
}

BOOST_AUTO_TEST_CASE(a_soldier_starts_alone_and_behind_the_line) {
    Replay game = placed({{0, 0}, {0, -1}});
    check_refusal([&] { game.place({0}); },
                  {Fault::off_board, {0}, 0, "the soldier on 0 is off the board"});
    check_refusal(
        [&] { game.place(upward[2]); },
        {Fault::ahead_of_line, {0, 1}, 0, "the soldier on (0, 1) starts ahead of the line"});
    check_refusal([&] { game.place(upward[1]); },
                  {Fault::listed_twice, {0, 0}, 0, "the soldier on (0, 0) is listed twice"});
    game.jump(upward);
    CHECK_REFUSED(game.place({5, 0}), "joined after the first jump");
}

BOOST_AUTO_TEST_CASE(a_late_soldier_takes_a_cell_that_no_jump_has_touched) {
    Replay game = placed({}, Board::orthogonal(2), {}, Reserves::as_needed);
    game.jump(upward);
    game.place({1, 0});
    game.place({500, 0});
    BOOST_TEST(game.tally().pegs == 4U);
    CHECK_REFUSED(game.place({0, 0}), "joined after the first jump");
}

BOOST_AUTO_TEST_CASE(a_bad_jump_is_named_with_its_cell) {
    Replay game = placed({{0, 0}, {0, -1}, {1, 0}, {2, 0}, {3, 0}});
    game.jump(upward);
    const auto jumping = [&](const Jump& path) { return [&game, path] { game.jump(path); }; };
    check_refusal(jumping({{1, 0}, {2, 0}}),
                  {Fault::not_a_jump, {}, 2, "jump 2: (1, 0), (2, 0) is not a jump on this board"});
    check_refusal(jumping(upward),
                  {Fault::no_peg_to_move, {0, -1}, 2, "jump 2: no peg to move on (0, -1)"});
    check_refusal(jumping({{1, 0}, {0, 0}, {-1, 0}}),
                  {Fault::no_peg_to_jump, {0, 0}, 2, "jump 2: no peg to jump over on (0, 0)"});
    check_refusal(
        jumping({{1, 0}, {2, 0}, {3, 0}}),
        {Fault::landing_occupied, {3, 0}, 2, "jump 2: the landing cell (3, 0) is occupied"});
    CHECK_REFUSED(game.jump({}), "is not a jump");
}

BOOST_AUTO_TEST_CASE(every_part_of_the_goal_is_checked) {
    Replay game = placed({{0, 0}, {0, -1}});
    game.jump(upward);
    const auto finishing = [&](const Goal& goal) { return [&game, goal] { game.finish(goal); }; };
    const auto missed = [](const Cell& cell, const std::string& cause) {
        return IllegalPlay(Fault::goal_missed, cell, 0, "goal not reached: " + cause);
    };
    BOOST_TEST(game.finish({1, {{0, 1}}, 1})->sentence() ==
               "On conway, an army of 2 pegs reaches level 1 and $(0, 1)$ and a position of 1 peg "
               "in 1 legal jump.");
    BOOST_TEST(game.finish({})->sentence() == "On conway, an army of 2 pegs plays 1 legal jump.");
    check_refusal(finishing({2, {}, {}}), missed({}, "no peg gets to level 2; the highest is 1"));
    check_refusal(finishing({1, {{0, 1}, {0, 0}}, {}}),
                  missed({0, 0}, "(0, 0) is empty at the end"));
    check_refusal(finishing({1, {{0, 1}}, 2}), missed({}, "1 peg left, not 2"));
    CHECK_REFUSED(game.finish(Goal::on_cells({{500, 0}})), "is empty at the end");
    CHECK_REFUSED(placed({}).finish(Goal::at_level(-9)), "no peg gets to level -9");
}

BOOST_AUTO_TEST_CASE(a_stack_is_taken_down_one_peg_at_a_time) {
    Replay game = placed({}, Board::diagonal(2), Rules::loosest(), Reserves::full);
    game.jump({{2, 0}, {1, 0}, {0, 0}});
    game.jump({{0, -2}, {0, -1}, {0, 0}});
    BOOST_TEST(game.pegs_on({0, 0}) == 3U);
    game.jump({{0, 0}, {-1, 0}, {-1, -1}});
    BOOST_TEST(game.pegs_on({0, 0}) == 2U);
    game.jump({{-1, -1}, {0, 0}, {1, 1}});
    BOOST_TEST(game.pegs_on({0, 0}) == 1U);
    game.jump({{0, 0}, {1, 1}, {2, 2}});
    BOOST_TEST(game.pegs_on({0, 0}) == 0U);
    CHECK_REFUSED(game.jump({{0, 0}, {0, -1}, {0, -2}}), "no peg to move");
    BOOST_TEST(game.tally().moves == 3U);
}

BOOST_AUTO_TEST_CASE(a_jump_does_not_vouch_for_others_of_its_shape) {
    const auto after = [](const Board& board, const Jump& legal, const Jump& illegal) {
        Replay game(board, {}, Reserves::as_needed);
        game.jump(legal);
        CHECK_REFUSED(game.jump(illegal), "is not a jump");
    };
    const Jump shifted{{2, -1}, {2, 0}, {2, 1}};
    after(Board::orthogonal(2), upward, {{1, -2}, {2, -1}, {3, 0}});
    after(Board::orthogonal(2), upward, {{2, -3}, {2, 0}, {2, 1}});
    after(Board::honeycomb(), {{0, 0}, {1, 0}, {1, 1}}, {{3, 0}, {4, 0}, {4, 1}});
    after(Board::lattice("", {{0, 1}}, {{{-1, 0}, 1}}), upward, shifted);
    after(Board::lattice("", {{0, 1}}, {{{0, -1}, 1}}), upward, {{1, 0}, {1, 1}, {1, 2}});
    after(Board::graph("", {{upward[0], upward[1]}, {upward[1], upward[2]}}, shifted), upward,
          shifted);
}

BOOST_AUTO_TEST_CASE(a_shape_is_known_by_all_of_its_steps_and_not_by_its_hash) {
    for (std::size_t dimension = 1; dimension <= 3; ++dimension) {
        const Jump legal{on_axis(dimension, -1), on_axis(dimension, 0), on_axis(dimension, 1)};
        Replay game = placed({legal[0], legal[1]}, Board::orthogonal(dimension));
        game.jump(legal);
        for (std::size_t axis = 0; axis < dimension; ++axis) {
            for (const std::size_t place : {0U, 1U, 2U}) {
                Jump stretched = legal;
                stretched[place][axis] -= 1024;
                CHECK_REFUSED(game.jump(stretched), "is not a jump");
                Jump misshapen = legal;
                misshapen[place].push_back(0);
                CHECK_REFUSED(game.jump(misshapen), "is not a jump");
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_path_with_nothing_in_common_is_not_known_either) {
    Replay game = placed({upward[0], upward[1]});
    game.jump(upward);
    for (Coord level = 0; level < 300; ++level) {
        CHECK_REFUSED(game.jump({{1, -1}, {2, 5}, {3, level}}), "is not a jump");
    }
}

BOOST_AUTO_TEST_CASE(a_level_counts_once_a_peg_has_stood_on_it) {
    BOOST_CHECK(placed({{0, -3}, {0, -1}, {0, -2}}).finish(Goal::at_level(-1))->tally.level == -1);
}

BOOST_AUTO_TEST_CASE(the_board_ends_at_the_largest_coordinate) {
    for (const Coord side : {-1, 1}) {
        const Coord edge = side * max_coordinate;
        Replay game = placed({{edge, 0}}, Board::orthogonal(2), {}, Reserves::as_needed);
        CHECK_REFUSED(game.place({edge + side, 0}), "off the board");
        CHECK_REFUSED(game.place({0, edge + side}), "off the board");
        CHECK_REFUSED(game.place({0, 0, 0}), "off the board");
        BOOST_TEST(game.pegs_on({edge, 0}) == 1U);
        BOOST_TEST(game.pegs_on({edge}) == 0U);
        BOOST_TEST(game.pegs_on({side * std::numeric_limits<Coord>::max(), 0}) == 0U);
    }
}

BOOST_AUTO_TEST_CASE(a_finite_board_has_no_line_and_no_levels) {
    const Board path = Board::graph("", {{Cell{1}, Cell{2}}, {Cell{2}, Cell{3}}});
    Replay game = placed({{1}}, path, {}, Reserves::as_needed);
    CHECK_REFUSED(game.place({4}), "off the board");
    game.jump({{1}, {2}, {3}});
    CHECK_REFUSED(game.finish(Goal::at_level(1)), "no peg gets to level 1");
}

BOOST_AUTO_TEST_CASE(on_a_finite_board_a_path_is_known_by_all_of_its_cells) {
    constexpr Coord length = 3000; // enough to fill the table of known paths
    std::vector<Board::Edge> edges;
    for (Coord x = 0; x <= length; ++x) {
        edges.push_back({Cell{x}, Cell{x + 1}});
    }
    Replay game(Board::graph("", edges), {});
    CHECK_REFUSED(game.jump(Jump(3)), "is not a jump");
    for (Coord x = 0; x < length; ++x) {
        CHECK_REFUSED(game.jump({{x}, {x + 1}, {x + 2}}), "no peg to move");
    }
    for (Coord x = 0; x < length; x += 10) {
        CHECK_REFUSED(game.jump({{x}, {x + 1}, {x + 3}}), "is not a jump");
    }
    CHECK_REFUSED(game.jump({}), "is not a jump");
}

/// The same game by the plainest means, with every reserve on the board from the start.
struct PlainGame {
    Board board;
    Rules rules;
    Reserves reserves;
    std::map<Cell, std::size_t> touched = {};
    Tally tally = {};
    Cell last_landing = {};

    bool in_reserve(const Cell& cell) const {
        return reserves != Reserves::none && board.in_army(cell) && !touched.contains(cell);
    }
    std::size_t pegs_on(const Cell& cell) const {
        return touched.contains(cell) ? touched.at(cell) : 0;
    }
    std::optional<Fault> fault(const Jump& path) const {
        if (!board.is_jump(path, rules)) {
            return Fault::not_a_jump;
        }
        for (std::size_t i = 0; i + 1 < path.size(); ++i) {
            if (pegs_on(path[i]) == 0 && !in_reserve(path[i])) {
                return i == 0 ? Fault::no_peg_to_move : Fault::no_peg_to_jump;
            }
        }
        const bool is_full =
            pegs_on(path.back()) > 0 || (reserves == Reserves::full && in_reserve(path.back()));
        return is_full && !rules.stacking ? std::optional(Fault::landing_occupied) : std::nullopt;
    }
    void place(const Cell& cell) {
        touched[cell] = 1;
        ++tally.pegs;
        ++tally.left;
    }
    void jump(const Jump& path) {
        for (const Cell& cell : path) {
            if (in_reserve(cell) && (cell != path.back() || reserves == Reserves::full)) {
                place(cell);
            }
            cell == path.back() ? ++touched[cell] : --touched[cell];
        }
        tally.left -= path.size() - 2;
        ++tally.jumps;
        tally.moves += path.front() == std::exchange(last_landing, path.back()) ? 0U : 1U;
    }
};

/// Mostly straight, near the line.
Jump random_path(std::mt19937& random) {
    const std::vector<Cell> steps{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}};
    Jump path{{Coord(random() % 4), Coord(random() % 4) - 2}};
    Cell step = steps[random() % steps.size()];
    for (int left = random() % 4 == 0 ? 3 : 2; left > 0; --left) {
        path.push_back(plus(path.back(), step));
        step = random() % 4 == 0 ? steps[random() % steps.size()] : step;
    }
    return path;
}

std::size_t compare_random_play(PlainGame plain, std::mt19937& random) {
    Replay game(plain.board, plain.rules, plain.reserves);
    for (Coord index = 0; index < 12; ++index) {
        if (const Cell cell{index % 4, -(index / 4)}; random() % 4 != 0) {
            game.place(cell);
            plain.place(cell);
        }
    }
    for (int round = 0; round < 80; ++round) {
        const Jump path = random_path(random);
        const std::optional<IllegalPlay> refusal = refusal_of([&] { game.jump(path); });
        BOOST_REQUIRE(plain.fault(path) ==
                      (refusal ? std::optional(refusal->fault) : std::nullopt));
        if (!refusal) {
            plain.jump(path);
        }
        for (const Cell& cell : path) {
            BOOST_REQUIRE(game.pegs_on(cell) == plain.pegs_on(cell) &&
                          game.in_reserve(cell) == plain.in_reserve(cell));
        }
    }
    const Tally& tally = game.tally();
    BOOST_CHECK(tally.pegs == plain.tally.pegs && tally.left == plain.tally.left &&
                tally.jumps == plain.tally.jumps && tally.moves == plain.tally.moves);
    return tally.jumps;
}

BOOST_AUTO_TEST_CASE(the_fast_replay_agrees_with_a_plain_one) {
    std::mt19937 random(4);
    std::size_t jumps = 0;
    for (const Board& board : {Board::orthogonal(2), Board::honeycomb(), Board::diagonal(2)}) {
        for (const Rules& rules : {Rules(), Rules{.stacking = true}, Rules::loosest()}) {
            for (const Reserves reserves : {Reserves::none, Reserves::as_needed, Reserves::full}) {
                jumps += compare_random_play({board, rules, reserves}, random);
            }
        }
    }
    BOOST_TEST(jumps > 100U);
}

BOOST_AUTO_TEST_CASE(a_restart_remembers_only_the_jumps_of_the_same_game) {
    const Board board = named_board("square:3");
    const Jump turn{{0, 0}, {1, 0}, {1, 1}};
    const auto start = [&](Rules rules) {
        Replay game(board, rules);
        game.place({0, 0});
        game.place({1, 0});
        return game;
    };
    Replay game = start({.sideways = true});
    game.jump(turn);
    game.restart(start({.sideways = true}));
    BOOST_TEST(game.tally().jumps == 0U);
    game.jump(turn);
    Replay elsewhere = game;
    elsewhere.restart(Replay(named_board("rectangle:3x1"), {.sideways = true}));
    CHECK_REFUSED(elsewhere.jump(turn), "is not a jump");
    game.restart(start({}));
    CHECK_REFUSED(game.jump(turn), "is not a jump");
}

BOOST_AUTO_TEST_CASE(a_fact_keeps_its_own_start_on_a_finite_board) {
    Replay game = placed({{0}}, named_board("path:3"), {}, Reserves::as_needed);
    const FactOf<Reaches> before = game.finish({});
    game.jump({{0}, {1}, {2}});
    BOOST_CHECK(*before->start == std::set<Cell>{{0}});
    BOOST_CHECK(*game.finish({})->start == (std::set<Cell>{{0}, {1}}));
    BOOST_CHECK(!placed({{0, 0}}).finish({})->start);
}

BOOST_AUTO_TEST_SUITE_END()
