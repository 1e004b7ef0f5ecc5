// A sentence is all that a reader sees of a fact, so a slip in its wording is a false claim.
#include "kernel/comparison.hpp"
#include "kernel/dimensions.hpp"
#include "kernel/products.hpp"
#include "tests/refusals.hpp"
#include "wording/core/printer.hpp"

BOOST_AUTO_TEST_SUITE(sentences)

using namespace pagoda;

const Board conway = Board::orthogonal(2);

std::string said(const Fact& fact) { return fact.statement().sentence(); }

FactOf<Total> against(const Cell& target, const Board& board = conway) {
    return total(prove_pagoda(board, {{target}, Norm::taxicab}));
}

BOOST_AUTO_TEST_CASE(boards_and_goals) {
    BOOST_TEST(Board::diagonal(2).name() == "diagonal");
    BOOST_TEST(Board::diagonal(3).name() == "diagonal:3");
    const Goal pair = Goal::on_cells({{0, 4}, {3, 4}});
    const Goal last_peg{{}, {}, 1};
    BOOST_TEST(pair.phrase() == "$(0, 4), (3, 4)$ at once");
    BOOST_TEST(last_peg.phrase() == "a position of 1 peg");
    const NeedsPegs one{Board::orthogonal(2), {}, 0, 1};
    BOOST_CHECK(one.sentence().ends_with("least 1 peg."));
    BOOST_CHECK(pair.is_set() && last_peg.is_set() && !Goal().is_set());
}

BOOST_AUTO_TEST_CASE(a_comparison_gives_the_reason_that_applies) {
    const Term n = Term::variable("n", 0);
    BOOST_CHECK(equal(n, n).reason().starts_with("Both sides"));
    BOOST_CHECK(at_most(0, n).reason().ends_with("no term of the difference is negative."));
    BOOST_CHECK(at_most(0, 1).reason().starts_with("Exact arithmetic"));
}

BOOST_AUTO_TEST_CASE(a_distance_shows_every_sign) {
    BOOST_TEST(wording::markup(Distance({{{1, -2, 3}}, {{-1, 0, 1}, 2}, {{0, 0, 0}}}).formula(3)) ==
               "max(x_{1} - 2x_{2} + 3x_{3}, ⌈(-x_{1} + x_{3})/2⌉, 0)");
}

BOOST_AUTO_TEST_CASE(a_weight_says_where_it_is_zero) {
    const auto hollow = prove_pagoda(conway, {{{0, 4}}, Norm::taxicab, true});
    BOOST_TEST(said(hollow) ==
               "On conway, give each cell the weight $σ^{d}$, where $d = |x_{1}| + |x_{2}|$ for "
               "its offset $x$ from $(0, 4)$, but 0 where $x_{1} = 0$. No jump increases the total "
               "weight, even with long or stacking jumps.");
    BOOST_TEST(said(hollow.premises().back()) == "$σ^{2} ≤ 0 + σ$. $σ ≤ σ + 0$.");
    const auto column = prove_pagoda(Board::lattice("", {{0, 1}}), {{{0, 4}}, Norm::taxicab});
    BOOST_TEST(said(column).find("no combination of steps") != std::string::npos);
    BOOST_TEST(said(prove_pagoda(Board::graph("an edge", {{Cell{0}, Cell{1}}}), {{{0}}, {}})) ==
               "On an edge, give each cell the weight $σ^{d}$, where $d$ counts the edges to the "
               "cell $0$. "
               "No jump increases the total weight, even with long or sideways or stacking jumps.");
}

BOOST_AUTO_TEST_CASE(a_half_space_names_its_norm_and_dimension) {
    const auto name = [](Norm norm, int dimension) {
        return half_space_weight(norm, dimension, 5).written();
    };
    BOOST_TEST(name(Norm::taxicab, 1) == "Σ_{x_{1} ≤ 0} σ^{|x_{1} - 5|}");
    BOOST_TEST(name(Norm::taxicab, 2) == "Σ_{x_{2} ≤ 0} σ^{|x_{1}| + |x_{2} - 5|}");
    BOOST_TEST(name(Norm::chebyshev, 3) == "Σ_{x_{3} ≤ 0} σ^{max(|x_{1}|, …, |x_{3} - 5|)}");
    BOOST_TEST(said(pagoda_in_every_dimension(Norm::taxicab)) ==
               "In $ℤ^{n}$, for every $n$, with steps along the axes, $σ^{|x_{1}| + … + |x_{n}|}$ "
               "is a pagoda function: no jump increases its sum over the pegs.");
}

BOOST_AUTO_TEST_CASE(a_level_names_its_targets) {
    const Board honeycomb = Board::honeycomb();
    const Goal five = Goal::at_level(5);
    BOOST_TEST(
        unreachable(conway, {}, five, {against({0, 5})}).reason().ends_with("reach $(0, 5)$."));
    BOOST_TEST(
        unreachable(honeycomb, {}, five, {against({0, 5}, honeycomb), against({1, 5}, honeycomb)})
            .reason()
            .ends_with("reach one of $(0, 5), (1, 5)$."));
}

BOOST_AUTO_TEST_CASE(pairs_in_every_dimension) {
    const auto pair =
        unreachable_in_every_dimension(against({0, 4}), {}, Goal::on_cells({{0, 4}, {1, 4}}), 3);
    const std::string opening = "In $ℤ^{n}$ with steps along the axes, for every $n ≥ 2$, ";
    BOOST_TEST(said(pair) == opening + "no finite army occupies $(0, 0, …, 0, 3n - 2)$ and "
                                       "$(1, 0, …, 0, 3n - 2)$ at once.");
    BOOST_TEST(said(pegs_stand_apart({pair}, 2)) ==
               opening + "any two pegs that stand on level $3n - 2$ at once are at taxicab "
                         "distance at least 2.");
}

BOOST_AUTO_TEST_SUITE_END()
