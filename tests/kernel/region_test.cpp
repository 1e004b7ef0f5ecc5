#include "kernel/bound.hpp"
#include "kernel/case_tree.hpp"
#include "kernel/dimensions.hpp"
#include "tests/kernel/formulas.hpp"
#include "tests/refusals.hpp"

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(regions)

using namespace test::formulas;

FactOf<Total> against(const Board& board, const Cell& target) {
    return total(prove_pagoda(board, {{target}, Norm::taxicab}));
}

/// Shares nothing with `Piecewise::at`.
Coord plainly(const Piecewise& formula, const Cell& cell) {
    const Coord a = formula.parts.empty() ? 0 : plainly(formula.parts.front(), cell);
    const Coord b = formula.parts.empty() ? 0 : plainly(formula.parts.back(), cell);
    const std::map<Op, Coord> values{{Op::number, formula.number},
                                     {Op::coordinate, cell[formula.number == 1 ? 1 : 0]},
                                     {Op::multiple, formula.number * a},
                                     {Op::absolute, std::abs(a)},
                                     {Op::negation, a <= 0},
                                     {Op::plus, a + b},
                                     {Op::minus, a - b},
                                     {Op::max, std::max(a, b)},
                                     {Op::min, std::min(a, b)},
                                     {Op::less, a < b},
                                     {Op::at_most, a <= b},
                                     {Op::equal, a == b},
                                     {Op::unequal, a != b},
                                     {Op::at_least, a >= b},
                                     {Op::greater, a > b},
                                     {Op::both, a > 0 && b > 0},
                                     {Op::either, a > 0 || b > 0}};
    return values.at(formula.kind);
}

BOOST_AUTO_TEST_CASE(sums_over_random_regions_agree_with_a_count_and_a_bounded_tail) {
    constexpr Coord radius = 14;
    const Q5 whole_plane = power(Q5::phi(), 6);
    std::mt19937 random(1);
    for (int round = 0; round < 30; ++round) {
        const Piecewise region = random_formula(random, 1 + (round % 2), true);
        const Board board = plane.with_region(region);
        std::vector<Integer> shells(radius + 1);
        Q5 inside;
        Q5 tail = whole_plane;
        for (Coord x = -radius; x <= radius; ++x) {
            for (Coord y = std::abs(x) - radius; y <= radius - std::abs(x); ++y) {
                const bool holds = plainly(region, {x, y}) > 0;
                BOOST_REQUIRE(region.at(Cell{x, y}) == plainly(region, {x, y}));
                BOOST_REQUIRE(board.in_army(Cell{x, y}) == holds);
                shells[static_cast<std::size_t>(std::abs(x) + std::abs(y))] += holds ? 1 : 0;
            }
        }
        for (Coord d = 0; d <= radius; ++d) {
            inside += sigma_to(d) * shells[static_cast<std::size_t>(d)];
            tail -= sigma_to(d) * std::max<Coord>(4 * d, 1);
        }
        const auto sum = against(board, {0, 0});
        BOOST_TEST_CONTEXT(region.text(2)) {
            BOOST_CHECK(sum->shells(radius) == shells);
            BOOST_CHECK(inside <= sum->weight && sum->weight <= inside + tail);
            BOOST_CHECK(region.example(2).has_value() == (sum->weight > 0));
            const auto own = total(prove_pagoda(board, {}, {1, Q5::sigma(), taxicab_to(0)}));
            BOOST_CHECK(own->weight == sum->weight && own->is_infinite == sum->is_infinite);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_formula_names_only_the_axes_that_a_cell_has) {
    BOOST_TEST(Piecewise().at(Cell{7}) == 0);
    CHECK_REFUSED(up.at(Cell{7}), "no such axis");
    CHECK_REFUSED((Piecewise{Op::coordinate, -1, {}}.at(Cell{7})), "no such axis");
    BOOST_CHECK(Piecewise::of(Op::max, across, up) == (Piecewise{Op::max, 0, {across, up}}));
    BOOST_TEST(held(Op::at_least, up, 1).text(2) == "y ≥ 1");
}

BOOST_AUTO_TEST_CASE(an_example_is_the_nearest_of_a_few_cells) {
    const auto at = [](Coord x) { return held(Op::equal, across, x); };
    const Piecewise three =
        Piecewise::of(Op::either, at(40), Piecewise::of(Op::either, at(2), at(-30)));
    BOOST_CHECK(three.example(1) == Cell{2});
    // Two sides that face each other, with normals of different lengths.
    BOOST_CHECK(held(Op::at_least, across, -3).example(1, {{{-2}, -6}}) == Cell{-3});
}

BOOST_AUTO_TEST_CASE(a_formula_of_too_many_cases_is_given_up) {
    Piecewise sum;
    for (Coord slope = 1; slope <= 15; ++slope) {
        sum = Piecewise::of(Op::plus, sum,
                            size_of(Piecewise::of(Op::plus, across, {Op::multiple, slope, {up}})));
    }
    CHECK_THROWS_WITH(OutOfBudget, sum.cases(2), "too many cases");
}

BOOST_AUTO_TEST_CASE(no_rule_about_the_line_takes_a_region) {
    const Board high = plane.with_region(held(Op::at_most, up, 3));
    const Goal five = Goal::at_level(5);
    const auto plain = unreachable(plane, {}, five, {against(plane, {0, 5})});
    BOOST_CHECK(high != plane && high.without_region() == plane);
    BOOST_CHECK(against(high, {0, 8})->weight == 1);
    CHECK_REFUSED(unreachable(high, {}, Goal::at_level(8), {against(high, {0, 8})}),
                  "from a region");
    CHECK_REFUSED(unreachable(high, {}, Goal::on_cells({{0, 5}}), {against(plane, {0, 5})}),
                  "another board");
    CHECK_REFUSED(harder_goal(plain, high, five), "not all behind the line");
    CHECK_REFUSED(total_by_products(prove_pagoda(high, {{{0, 8}}, Norm::taxicab})),
                  "not a product");
    CHECK_REFUSED(
        never_climbs(Board::lattice("flat", {{1, 0}}).with_region(held(Op::at_most, up, 3)), {}),
        "level 1");
    CHECK_REFUSED(
        unreachable_in_every_dimension(against(high, {0, 8}), {}, Goal::on_cells({{0, 8}}), 3), "");
    const auto low = harder_goal(plain, plane.with_region(held(Op::less, up, 0)), five);
    BOOST_TEST(low->sentence().find("start where $y < 0$") != std::string::npos);
    BOOST_CHECK(harder_goal(low, low->board, Goal::at_level(6))->board == low->board);
    CHECK_REFUSED(on_every_raised_board(low), "not just a level");
    const Board edge = Board::graph("edge", {{Cell{0}, Cell{1}}});
    CHECK_BAD_INPUT(edge.with_region(up), "no region");
    CHECK_REFUSED(edge.army_polyhedra(), "no line");
    CHECK_REFUSED(total_by_splitting(prove_pagoda(edge, {{{0}}, std::nullopt})), "no line");
}

BOOST_AUTO_TEST_CASE(soldiers_start_in_the_region) {
    const Board high = plane.with_region(held(Op::at_least, up, 1));
    const Jump down{{0, 2}, {0, 1}, {0, 0}};
    const auto play = replay(high, {}, Goal::on_cells({{0, 0}}), {{{0, 2}, {0, 1}}, {down}});
    CHECK_REFUSED(replay(high, {}, {}, {{{0, 0}}, {}}), "outside the region");
    Replay lazy(high, {}, Reserves::as_needed);
    CHECK_REFUSED(lazy.jump({{0, -1}, {0, 0}, {0, 1}}), "no peg to move");
    lazy.jump(down);

    const CaseTree tree{{0, 0}, {{0, 0}}, {CaseTree::Leaf{{1}, {}}}};
    BOOST_TEST(smallest_army(target_needs_pegs(high, {}, 2, tree), play)->is_exact());
    BOOST_TEST(target_needs_pegs(high, {}, 2, tree).reason().find("translation") ==
               std::string::npos);
    BOOST_TEST(needs_pegs_by_cases(plane, {}, 1, 2, {{{0, 1}, {{0, 1}}, tree.nodes}})
                   .reason()
                   .find("translation") != std::string::npos);
    CHECK_REFUSED(target_needs_pegs(high, {}, 0, tree), "the number of pegs");
    CHECK_REFUSED(target_needs_pegs(high, {}, 3, tree), "does not rule out an army of 2");
    CHECK_REFUSED(target_needs_pegs(high, {}, 1, {{0}, {}, {CaseTree::Leaf{}}}), "off the board");
    CHECK_REFUSED(
        smallest_army(target_needs_pegs(high, {}, 2, {{5, 0}, {{5, 0}}, tree.nodes}), play),
        "the bound's target");
}

BOOST_AUTO_TEST_SUITE_END()
