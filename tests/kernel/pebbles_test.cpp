#include "kernel/games/pebbles.hpp"
#include "tests/refusals.hpp"

BOOST_AUTO_TEST_SUITE(pebbles_rules)

using namespace pagoda;
using namespace pagoda::pebbles;

namespace {

const Poset plane = Poset::orthant(2);
const Poset diamond{{0}, {{{0}, {{1}, {2}}}, {{1}, {{3}}}, {{2}, {{3}}}, {{3}, {}}}};
const CellSet five{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 1}};
// (1, 1) fires twice, which gives (2, 1) and (1, 2) two pebbles each.
const Trap five_trap{{{{0, 0}, 1},
                      {{0, 1}, 1},
                      {{1, 0}, 1},
                      {{1, 1}, 2},
                      {{1, 2}, 1},
                      {{2, 1}, 2},
                      {{2, 2}, 2},
                      {{3, 1}, 1}},
                     4,
                     {1, 1}};

Trap changed(const std::function<void(Trap&)>& change) {
    Trap trap = five_trap;
    change(trap);
    return trap;
}

} // namespace

BOOST_AUTO_TEST_CASE(a_play_clears_a_set) {
    const auto fact = clears(plane, {{0, 0}, {1, 0}}, {{0, 0}, {1, 0}});
    BOOST_TEST(fact.is_proved());
    BOOST_TEST(
        fact->sentence() ==
        "A play of 2 moves from one pebble on (0, 0) clears the set {(0, 0), (1, 0)} in $ℕ^{2}$.");
    BOOST_TEST(clears(diamond, {{0}, {1}}, {{0}, {1}})->sentence() ==
               "A play of 2 moves from one pebble on 0 clears the set {0, 1} in the given poset of "
               "4 elements.");
}

BOOST_AUTO_TEST_CASE(a_wrong_play_is_refused) {
    CHECK_REFUSED(clears(plane, {{0, 0}}, {{1, 0}}), "there is no pebble on (1, 0)");
    CHECK_REFUSED(clears(plane, {{0, 0}}, {{0, 0}, {0, 0}}), "there is no pebble on (0, 0)");
    CHECK_REFUSED(clears(plane, {{0, 0}}, {{0, 0}, {1, 0}, {0, 1}}), "(1, 1) is occupied");
    CHECK_REFUSED(clears(plane, {{0, 0}, {0, 1}}, {{0, 0}}), "a pebble is left on (0, 1)");
    CHECK_REFUSED(clears(diamond, {{3}}, {{0}, {1}, {3}}), "maximal element cannot move");
}

BOOST_AUTO_TEST_CASE(the_set_is_on_the_board) {
    CHECK_REFUSED(clears(plane, {{0, -1}}, {}), "(0, -1) is not on the board");
    CHECK_REFUSED(clears(plane, {{0, 0, 1}}, {}), "(0, 0, 1) is not on the board");
    CHECK_REFUSED(clears(diamond, {{4}}, {}), "4 is not on the board");
    CHECK_REFUSED(clears(Poset{{1, 1}, {}}, {{2, 2}}, {}), "starts at the origin");
}

BOOST_AUTO_TEST_CASE(the_wrong_move_is_blamed) {
    BOOST_CHECK_EXCEPTION(clears(plane, five, {{0, 0}, {1, 0}, {0, 1}}), WrongItem,
                          [](const WrongItem& wrong) { return wrong.index == 2; });
}

BOOST_AUTO_TEST_CASE(only_a_short_set_is_listed) {
    CellSet cells;
    for (Coord x = 1; cells.size() < most_listed; ++x) {
        cells.insert({x});
    }
    BOOST_TEST(set_text(cells).ends_with("23, 24}"));
    cells.insert({0});
    BOOST_TEST(set_text(cells) == "of 25 listed cells");
}

BOOST_AUTO_TEST_CASE(a_trap_shows_a_set_unavoidable) {
    const auto fact = unavoidable(plane, five, five_trap);
    BOOST_TEST(fact.is_proved());
    BOOST_TEST(!fact->moves);
    BOOST_TEST(
        fact->sentence() ==
        "No play from one pebble on (0, 0) clears the set {(0, 0), (0, 1), (1, 0), (1, 1), (2, 1)} "
        "in $ℕ^{2}$, or in any higher dimension.");
}

BOOST_AUTO_TEST_CASE(every_cell_of_the_set_and_every_entry_is_needed) {
    for (const Cell& cell : five) {
        CellSet fewer = five;
        fewer.erase(cell);
        CHECK_REFUSED(unavoidable(plane, fewer, five_trap), cell_text(cell) + " receives");
    }
    for (std::ptrdiff_t left_out = 0; left_out < std::ssize(five_trap.forced); ++left_out) {
        const Trap trap = changed([&](Trap& t) {
            t.forced.erase(t.forced.begin() + left_out);
            t.repeat -= left_out >= 4 ? 1 : 0;
        });
        BOOST_CHECK_THROW(unavoidable(plane, five, trap), Refusal);
    }
}

BOOST_AUTO_TEST_CASE(a_wrong_entry_is_refused) {
    const auto judge = [](auto change) { return unavoidable(plane, five, changed(change)); };
    CHECK_REFUSED(judge([](Trap& t) { t.forced[0].times = 2; }), "(0, 0) receives 1");
    CHECK_REFUSED(judge([](Trap& t) { t.forced[4].times = 2; }), "(1, 2) receives 2");
    CHECK_REFUSED(judge([](Trap& t) { t.forced[0].times = 0; }), "to fire 0 times");
    CHECK_REFUSED(judge([](Trap& t) { t.forced[2] = t.forced[1]; }), "(0, 1) is counted twice");
}

BOOST_AUTO_TEST_CASE(the_block_must_force_itself) {
    const auto judge = [](auto change) { return unavoidable(plane, five, changed(change)); };
    CHECK_REFUSED(judge([](Trap& t) { t.repeat = 0; }), "nothing repeats");
    CHECK_REFUSED(judge([](Trap& t) { t.repeat = 9; }), "nothing repeats");
    CHECK_REFUSED(judge([](Trap& t) { t.repeat = 8; }), "(1, 1) is counted twice");
    CHECK_REFUSED(judge([](Trap& t) { t.repeat = 1; }), "(4, 2) receives 0");
    CHECK_REFUSED(judge([](Trap& t) { t.shift = {2, 2}; }), "(3, 4) receives 0");
    CHECK_REFUSED(judge([](Trap& t) { t.shift = {-1, 1}; }), "the shift must be");
    CHECK_REFUSED(judge([](Trap& t) { t.shift = {0, 0}; }), "(1, 2) receives 0");
    // Beyond the set a cell keeps a pebble, so a single pebble does not go on for ever.
    CHECK_REFUSED(unavoidable(plane, {{0, 0}}, {{{{0, 0}, 1}}, 1, {1, 0}}), "(1, 0) receives 1");
}

BOOST_AUTO_TEST_CASE(in_a_finite_poset_the_top_must_be_forced) {
    const CellSet lower{{0}, {1}, {2}};
    Trap trap{{{{0}, 1}, {{1}, 1}, {{2}, 1}, {{3}, 1}}, 0, {}};
    BOOST_TEST(unavoidable(diamond, lower, trap)->sentence() ==
               "No play from one pebble on 0 clears the set {0, 1, 2} in the given poset of 4 "
               "elements, where a pebble on a "
               "maximal element cannot move.");
    trap.forced.pop_back();
    CHECK_REFUSED(unavoidable(diamond, lower, trap), "not a maximal element");
    CHECK_REFUSED(unavoidable(diamond, lower, {}), "not a maximal element");
}

BOOST_AUTO_TEST_CASE(a_finite_poset_may_start_anywhere) {
    const Poset chain{{7}, {{{7}, {{8}}}, {{8}, {}}}};
    BOOST_CHECK(clears(chain, {{7}}, {{7}})->moves == 1U);
}

BOOST_AUTO_TEST_CASE(a_weight_is_kept_if_the_covers_share_it) {
    const Term x = Term::variable("x", 0);
    const Term y = Term::variable("y", 0);
    const Term third = Term(1) / 3;
    const auto kept = keeps_weight(5 * pow(third, x) * pow(2 * third, y));
    BOOST_CHECK(kept->value() == Q5(5));
    BOOST_CHECK(kept->at({0, 1}) == ratio(10, 3));
    CHECK_REFUSED(keeps_weight(pow(third, x + y)), "a move changes the weight");
    CHECK_REFUSED(keeps_weight(0), "no coordinates");
    CHECK_REFUSED(keeps_weight(pow(Term(2), -x - Term::variable("y", 1))), "does not start at 0");

    BOOST_CHECK(weigh_region(kept, {0, 0}, {})->value() == Q5(ratio(45, 2)));
    BOOST_CHECK(weigh_region(kept, {0, 1}, {{0, 1}})->value() == Q5(15) - ratio(10, 3));
    CHECK_REFUSED(weigh_region(kept, {0, -1}, {}), "not on the board");
    CHECK_REFUSED(weigh_region(kept, {0, 1}, {{1, 0}}), "not in the region");
    CHECK_REFUSED(kept->at({0}), "not on the board");
    BOOST_CHECK_THROW(weigh_region(keeps_weight(1 + 0 * x), {0}, {}), Refusal);
}

BOOST_AUTO_TEST_SUITE_END()
