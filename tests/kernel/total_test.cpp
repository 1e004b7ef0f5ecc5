#include "boards/named.hpp"
#include "exact/polling.hpp"
#include "kernel/comparison.hpp"
#include "kernel/products.hpp"
#include "kernel/total.hpp"
#include "tests/refusals.hpp"
#include "wording/core/exposition.hpp"

#include <random>

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(totals)

const Board conway = Board::orthogonal(2);

/// Counts cell by cell, in a square that holds every cell up to that exponent.
std::vector<Integer> counted_shells(const Pagoda& weight, Coord last, Coord radius) {
    std::vector<Integer> shells(static_cast<std::size_t>(last) + 1);
    for (Coord x = -radius; x <= radius; ++x) {
        for (Coord y = -radius; y <= 0; ++y) {
            const auto exponent = weight.exponent({x, y});
            if (exponent && *exponent <= last && weight.board.contains(Cell{x, y})) {
                ++shells[static_cast<std::size_t>(*exponent)];
            }
        }
    }
    return shells;
}

void check_against_counting(const FactOf<Pagoda>& weight, Coord radius) {
    const FactOf<Total> sum = total_by_splitting(weight);
    BOOST_CHECK(sum->shells(6) == counted_shells(*weight, 6, radius));
    Q5 partial;
    Q5 each = 1;
    for (const Integer& count : sum->shells(60)) {
        partial += each * count;
        each *= Q5::sigma();
    }
    BOOST_CHECK(partial < sum->weight && sum->weight < partial + ratio(1, 1'000'000));
}

BOOST_AUTO_TEST_CASE(splitting_and_products_agree) {
    for (std::size_t dimension = 1; dimension <= 3; ++dimension) {
        for (const Norm norm : {Norm::taxicab, Norm::chebyshev}) {
            for (const Coord level : {0, 1, 6}) {
                Cell centre(dimension, -3);
                centre.back() = level;
                const auto weight = prove_pagoda(Board::orthogonal(dimension), {{centre}, norm});
                const auto split = total_by_splitting(weight);
                const auto product = total_by_products(weight);
                BOOST_CHECK(split->weight == product->weight &&
                            split->shells(9) == product->shells(9));
                BOOST_CHECK(split->is_infinite && product->is_infinite);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(splitting_agrees_with_counting) {
    check_against_counting(prove_pagoda(conway, {{{3, 2}}, Norm::taxicab, true}), 10);
    check_against_counting(prove_pagoda(conway, {{{0, 2}, {3, 1}, {-2, -1}}, Norm::taxicab}), 10);
    check_against_counting(prove_pagoda(named_board("skew"), {{{1, 2}}, Norm::chebyshev}), 8);
    check_against_counting(prove_pagoda(named_board("triangular:4"), {{{1, 2}}, Norm::chebyshev}),
                           8);
    std::mt19937 random(3);
    const auto pick = [&](Coord size) {
        return (static_cast<Coord>(random()) % (2 * size + 1)) - size;
    };
    for (int round = 0; round < 8; ++round) {
        const Distance distance({{{1, 0}, 2},
                                 {{-1, 0}, 3},
                                 {{0, 1}, 3},
                                 {{0, -1}, 2},
                                 {{pick(2), pick(2)}, 8},
                                 {{pick(2), pick(2)}, 9}});
        const Board board = Board::lattice("", {{2, pick(1)}, {pick(1), 2}, {pick(2), 1}});
        check_against_counting(prove_pagoda(board, {{{pick(2), pick(3)}}, distance}), 22);
    }
}

BOOST_AUTO_TEST_CASE(a_divergent_sum_is_refused) {
    const Distance flat_rows({{{0, -1}}, {{0, 1}}});
    CHECK_REFUSED(total(prove_pagoda(conway, {{{0, 5}}, flat_rows})), "diverges");
    const Distance growing({LinearForm{{1}}});
    CHECK_REFUSED(total(prove_pagoda(Board::orthogonal(1), {{{-3}}, growing})), "diverges");
    const Board walled = Board::lattice("", {{1}}, {{{1}, 2}});
    CHECK_REFUSED(total(prove_pagoda(walled, {{{0}}, growing})), "negative distance");
}

BOOST_AUTO_TEST_CASE(a_finite_region_is_not_infinite) {
    const auto sum =
        total(prove_pagoda(Board::lattice("", {{1}}, {{{1}, 1}}), {{{1}}, Norm::taxicab}));
    BOOST_CHECK(sum->weight == 1 && !sum->is_infinite);
}

BOOST_AUTO_TEST_CASE(long_numbers_count_against_the_budget) {
    const auto split = [](Coord level) {
        return total_by_splitting(prove_pagoda(Board::orthogonal(1), {{{level}}, Norm::taxicab}),
                                  1000);
    };
    BOOST_CHECK(split(10'000)->weight == sigma_to(9'998));
    CHECK_THROWS_WITH(OutOfBudget, split(20'000), "too many steps");
}

BOOST_AUTO_TEST_CASE(each_way_knows_its_limits) {
    CHECK_THROWS_WITH(OutOfBudget,
                      total_by_splitting(prove_pagoda(conway, {{{0, 5}}, Norm::taxicab}), 50),
                      "too many steps");
    CHECK_THROWS_WITH(OutOfBudget,
                      total(prove_pagoda(conway, {{{0, max_coordinate}}, Norm::taxicab})),
                      "too far");
    const auto finite = prove_pagoda(named_board("english"), {{{3, 3}}, {}});
    CHECK_REFUSED(total(finite), "no line");
    for (const auto& weight : {finite, prove_pagoda(conway, {{{0, -1}}, Norm::taxicab}),
                               prove_pagoda(conway, {{{0, 4}}, Norm::taxicab, true}),
                               prove_pagoda(conway, {{{0, 4}, {1, 4}}, Norm::taxicab}),
                               prove_pagoda(conway, {{{0, 4}}, Distance({{{0, 1}}})}),
                               prove_pagoda(named_board("skew"), {{{0, 7}}, Norm::chebyshev})}) {
        CHECK_REFUSED(total_by_products(weight), "not a product");
    }
}

BOOST_AUTO_TEST_CASE(boxes_agree_with_their_cells) {
    for (const Cell& centre : std::vector<Cell>{{0, 3}, {2, 0}, {-1, -1}}) {
        std::vector<Cell> cells;
        for (Coord index = 0; index < 15; ++index) {
            cells.push_back({(index % 5) - 2, -(index / 5)});
        }
        BOOST_CHECK(box_weight({{-2, 2}, {-2, 0}}, {centre[0], centre[1]}).number() ==
                    total_of(prove_pagoda(conway, {{centre}, Norm::taxicab}), cells)->weight);
    }
    BOOST_TEST(box_weight({{1, {}}, {}}, {2, 0}).written() ==
               "Σ_{1 ≤ x_{1}, x_{2} ∈ ℤ} σ^{|x_{1} - 2| + |x_{2}|}");
    CHECK_REFUSED(box_weight({{3, 5}}, {0}), "run backwards");
    CHECK_REFUSED(box_weight({{0, 5}}, {Term::variable("c")}), "run backwards");
    CHECK_REFUSED(box_weight({{}}, {Term(1) / 2}), "not a cell");
    CHECK_REFUSED(box_weight({{}, {}}, {0}), "differ in dimension");
    CHECK_REFUSED(box_weight({}, {}), "differ in dimension");
}

BOOST_AUTO_TEST_CASE(half_spaces_need_a_dimension_and_a_level_above_the_line) {
    const Term n = Term::variable("n", 1);
    BOOST_CHECK(equal(half_space_weight(Norm::taxicab, n, 3 * n - 1), 1).is_proved());
    CHECK_REFUSED(equal(half_space_weight(Norm::taxicab, n, 3 * n - 2), 1), "cannot prove");
    CHECK_REFUSED(half_space_weight(Norm::taxicab, n - 1, 5), "positive integer");
    CHECK_REFUSED(half_space_weight(Norm::taxicab, Term(3) / 2, 5), "positive integer");
    CHECK_REFUSED(half_space_weight(Norm::chebyshev, 2, n - 2), "below the line");
    CHECK_REFUSED(half_space_weight(Norm::chebyshev, n, 5), "not a number");
}

BOOST_AUTO_TEST_CASE(a_long_splitting_can_be_stopped) {
    const auto weight = prove_pagoda(Board::orthogonal(5), {{on_axis(5, 1)}, Norm::taxicab});
    {
        const Polling stop([] { throw OutOfBudget("stopped"); });
        CHECK_THROWS_WITH(OutOfBudget, total_by_splitting(weight), "stopped");
    }
    const auto slow = prove_pagoda(Board::lattice("", {{1}, {-1}}),
                                   {{{0}}, Distance({{{1}, 100'000}, {{-1}, 100'000}})});
    int polls = 0;
    const Polling count([&] { ++polls; });
    total_by_splitting(slow);
    BOOST_TEST(polls > 2);
}

BOOST_AUTO_TEST_CASE(a_proof_lists_the_cones_if_they_are_few) {
    const auto listed = [](Coord cells) -> std::size_t { // of a line, each a cone of its own
        const Board line = Board::lattice("line", {{1}, {-1}}, {{{1}, cells - 1}});
        Exposition text;
        total_by_splitting(prove_pagoda(line, {{{1}}, Norm::taxicab})).expound(text);
        const auto table = std::ranges::find(text.figures, Exposition::Figure::Kind::table,
                                             &Exposition::Figure::kind);
        return table == text.figures.end() ? 0 : table->rows.size() - 1;
    };
    BOOST_TEST(listed(1) == 1U);
    BOOST_TEST(listed(24) == 24U);
    BOOST_TEST(listed(25) == 0U);
}

BOOST_AUTO_TEST_SUITE_END()
