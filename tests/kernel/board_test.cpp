#include "boards/named.hpp"
#include "kernel/goal.hpp"
#include "tests/refusals.hpp"

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(boards_and_levels)

const Board conway = Board::orthogonal(2);

BOOST_AUTO_TEST_CASE(cell_arithmetic_never_wraps) {
    CHECK_BAD_INPUT(plus(Cell{INT64_MAX}, Cell{1}), "64 bits");
    CHECK_BAD_INPUT(minus(Cell{0}, Cell{INT64_MIN}), "64 bits");
    CHECK_BAD_INPUT(dot(Cell{1LL << 32}, Cell{1LL << 32}), "64 bits");
    CHECK_REFUSED(plus(Cell{1}, Cell{1, 2}), "differ in dimension");
    CHECK_REFUSED(dot(Cell{1}, Cell{1, 2}), "differ in dimension");
    BOOST_CHECK(divide_up(7, 3) == 3 && divide_up(6, 3) == 2 && divide_up(-7, 3) == -2);
    BOOST_CHECK((residue({7, -7, -6, -1, 0}, Cell{3, 3, 3, 5, 2}) == Cell{1, 2, 0, 4, 0}));
}

BOOST_AUTO_TEST_CASE(jumps_come_from_the_geometry) {
    for (const auto& [name, count] : {std::pair{"conway", 4U},
                                      {"diagonal", 8U},
                                      {"skew", 4U},
                                      {"six-way", 6U},
                                      {"hexagonal", 6U},
                                      {"orthogonal:3", 6U},
                                      {"diagonal:3", 26U}}) {
        const Board board = named_board(name);
        BOOST_TEST(board.jumps_onto(on_axis(board.dimension(), 0)).size() == count);
    }
    BOOST_TEST(conway.jumps_onto(Cell{0, 0}, {.sideways = true}).size() == 12U);
    BOOST_TEST(named_board("triangular:5").jumps_onto(Cell{0, 5}).size() == 2U);
    BOOST_TEST(Board::diagonal(2).steps().size() == 8U);
    BOOST_CHECK(Board::diagonal(1).steps() == Board::orthogonal(1).steps());
    BOOST_TEST(Board::honeycomb().predecessors(Cell{0, 0}).size() == 3U);
    std::size_t jumps = 0;
    const Board english = named_board("english");
    for (const Cell& cell : english.cells()) {
        jumps += english.jumps_onto(cell).size();
    }
    BOOST_TEST(jumps == 76U);
    BOOST_TEST(english.in_army(Cell{3, 6}));
    CHECK_REFUSED(english.predecessors(Cell{0, 0}), "not on the board");
    CHECK_REFUSED(english.steps(), "edges, not steps");
}

BOOST_AUTO_TEST_CASE(a_jump_is_as_long_and_bent_as_the_rules_allow) {
    const Jump bent{{0, 0}, {0, 1}, {1, 1}};
    const Jump longer{{0, 0}, {0, 1}, {0, 2}, {0, 3}};
    BOOST_CHECK(!conway.is_jump(bent, {}) && conway.is_jump(bent, {.sideways = true}));
    BOOST_CHECK(!conway.is_jump(longer, {}) && conway.is_jump(longer, {.long_jumps = true}));
    BOOST_CHECK(!conway.is_jump({{0, 0}, {0, 1}, {0, 2}, {1, 2}}, {.long_jumps = true}));
    for (const Jump& path : std::vector<Jump>{{{0, 0}, {0, 1}},
                                              {{0, 0}, {0, 1}, {0, 0}},
                                              {{0, 0}, {0, 2}, {0, 3}},
                                              {{0, 0}, {0, 1}, {0, 3}},
                                              {{0, 0}, {1, 1}, {2, 2}},
                                              {{0}, {1}, {2}},
                                              {{0, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 0}, {-1, 0}}}) {
        BOOST_CHECK(!conway.is_jump(path, Rules::loosest()));
    }
}

BOOST_AUTO_TEST_CASE(steps_of_each_kind) {
    const Board honeycomb = Board::honeycomb();
    BOOST_CHECK(honeycomb.is_step(Cell{0, 0}, Cell{1, 0}) &&
                honeycomb.is_step(Cell{0, -1}, Cell{-1, -1}));
    BOOST_CHECK(!honeycomb.is_step(Cell{0, 0}, Cell{-1, 0}) &&
                !honeycomb.is_step(Cell{0, 1}, Cell{1, 1}));
    const Board one_way = Board::lattice("up", {{0, 1}});
    BOOST_CHECK((one_way.neighbours(Cell{0, 0}) == std::vector<Cell>{{0, 1}}));
    BOOST_CHECK((one_way.predecessors(Cell{0, 0}) == std::vector<Cell>{{0, -1}}));
    const Board wide = Board::diagonal(11);
    BOOST_CHECK(wide.is_step(Cell(11, 0), Cell(11, -1)));
    BOOST_CHECK(!wide.is_step(Cell(11, 0), Cell(11, 0)) && !wide.is_step(Cell(11, 0), Cell(11, 2)));
    CHECK_THROWS_WITH(OutOfBudget, wide.steps(), "too many steps");
    const Board wedge = named_board("triangular:3");
    BOOST_CHECK(!wedge.is_step(Cell{0, 0}, Cell{-1, 0}) && !wedge.is_step(Cell{-1, 0}, Cell{0, 0}));
    BOOST_CHECK(wedge.in_army(Cell{3, 0}) && !wedge.in_army(Cell{4, 0}) &&
                !wedge.in_army(Cell{0, 1}));
    BOOST_CHECK(conway.contains(Cell{max_coordinate, -max_coordinate}));
    BOOST_CHECK(!conway.contains(Cell{max_coordinate + 1, 0}) &&
                !conway.contains(Cell{0, -max_coordinate - 1}));
}

BOOST_AUTO_TEST_CASE(boards_are_equal_by_shape) {
    BOOST_CHECK(conway == Board::lattice("mine", {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {0, 1}}));
    BOOST_CHECK(conway != Board::honeycomb() && conway != Board::diagonal(2));
    BOOST_CHECK(Board::diagonal(11) != Board::diagonal(12));
    BOOST_CHECK(named_board("triangular:5") != named_board("triangular:6"));
    BOOST_CHECK(named_board("french") == named_board("continental") &&
                named_board("french") != named_board("english"));
    BOOST_CHECK(Rules{.long_jumps = true}.within(Rules::loosest()));
    for (const Rules& rules :
         {Rules{.long_jumps = true}, Rules{.sideways = true}, Rules{.stacking = true}}) {
        BOOST_CHECK(Rules().within(rules) && rules.within(rules) && !rules.within({}));
    }
}

BOOST_AUTO_TEST_CASE(malformed_boards) {
    CHECK_BAD_INPUT(Board::orthogonal(0), "1 to 64 dimensions");
    CHECK_BAD_INPUT(Board::orthogonal(max_dimension + 1), "1 to 64 dimensions");
    BOOST_TEST(Board::orthogonal(max_dimension).steps().size() == 2 * max_dimension);
    CHECK_BAD_INPUT(Board::lattice("", {}), "at least one step");
    CHECK_BAD_INPUT(Board::lattice("", {{1, 0}, {1}}), "differ in dimension");
    CHECK_BAD_INPUT(Board::lattice("", {{0, 0}}), "is zero");
    CHECK_BAD_INPUT(Board::lattice("", {{max_step + 1}}), "longer than 1000000");
    CHECK_BAD_INPUT(Board::lattice("", {{1, 0}}, {{{1}, 0}}), "wrong dimension");
    CHECK_BAD_INPUT(Board::graph("", {}), "no cells");
    CHECK_BAD_INPUT(Board::graph("", {{Cell{1}, Cell{1}}}), "to itself");
    CHECK_BAD_INPUT(Board::graph("", {{Cell{1}, Cell{1, 2}}}), "differ in dimension");
    CHECK_BAD_INPUT(Board::graph("", {{Cell{1}, Cell{max_coordinate + 1}}}), "too large");
    CHECK_BAD_INPUT(Board::finite("", {{1}, {1}}, {}, {}), "listed twice");
    CHECK_BAD_INPUT(Board::finite("", {{1}}, {{Cell{1}, Cell{2}}}, {}), "leaves the board");
    CHECK_BAD_INPUT(Board::finite("", {{1}}, {{Cell{2}, Cell{1}}}, {}), "leaves the board");
}

BOOST_AUTO_TEST_CASE(the_cells_that_stand_for_a_level) {
    using Cells = std::vector<Cell>;
    const std::vector<Cell>& steps = conway.steps();
    BOOST_CHECK((level_targets(conway, 5) == Cells{{0, 5}}));
    BOOST_CHECK((level_targets(Board::honeycomb(), 5) == Cells{{0, 5}, {1, 5}}));
    BOOST_CHECK((level_targets(named_board("triangular:7"), 5) == Cells{{0, 5}, {1, 5}, {2, 5}}));
    BOOST_CHECK(level_targets(named_board("triangular:7"), 8).empty());
    const Board roofed = Board::lattice("", steps, {{{2, 0}, 3}, {{-2, 0}, 3}, {{0, -1}, 2}});
    BOOST_CHECK((level_targets(roofed, 2) == Cells{{-1, 2}, {0, 2}, {1, 2}}));
    BOOST_CHECK(level_targets(roofed, 3).empty());
    CHECK_REFUSED(level_targets(Board::lattice("", steps, {{{0, 1}, 9}}), 1), "off the board");
    CHECK_THROWS_WITH(OutOfBudget, level_targets(Board::lattice("", steps, {{{1, 0}, 0}}), 1),
                      "too many");
    CHECK_REFUSED(level_targets(Board::lattice("", {{0, 0, 1}}, {{{1, 0, 0}, 0}}), 1),
                  "only in the plane");
    CHECK_REFUSED(level_targets(named_board("english"), 1), "no levels");
    CHECK_REFUSED(level_targets(conway, max_coordinate + 1), "out of range");
    CHECK_REFUSED(level_targets(conway, -max_coordinate - 1), "out of range");
}

BOOST_AUTO_TEST_CASE(the_limits_of_a_level) {
    const auto strip = [](Coord last) {
        return Board::lattice("", conway.steps(), {{{1, 0}}, {{-1, 0}, last}, {{-1, 0}, last + 1}});
    };
    BOOST_TEST(level_targets(strip(99'999), 1).size() == 100'000U);
    CHECK_THROWS_WITH(OutOfBudget, level_targets(strip(100'000), 1), "too many");
    for (const Coord level : {-max_coordinate, max_coordinate}) {
        BOOST_CHECK(level_targets(conway, level).at(0) == on_axis(2, level));
    }
}

BOOST_AUTO_TEST_CASE(the_standard_lattices) {
    const std::vector<Cell> six{{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}};
    BOOST_CHECK(Board::six_way() == Board::lattice("", six));
    BOOST_CHECK(Board::triangular(3) == Board::lattice("", six, {{{1, 0}, 0}, {{-1, -1}, 3}}));
    BOOST_CHECK(Board::skew() == Board::lattice("", {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}));
}

BOOST_AUTO_TEST_SUITE_END()
