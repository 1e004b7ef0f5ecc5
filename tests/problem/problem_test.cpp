#include "problem/problem.hpp"

#include <boost/test/unit_test.hpp>

namespace pagoda {

BOOST_AUTO_TEST_CASE(pegs_follow_short_and_long_jumps) {
    const Play play{{{0}, {1}, {3}, {4}}, {{{0}, {1}, {2}}, {{2}, {3}, {4}, {5}}}};
    BOOST_CHECK((pegs_after(play, 0) == std::multiset<Cell>{{0}, {1}, {3}, {4}}));
    BOOST_CHECK((pegs_after(play, 1) == std::multiset<Cell>{{2}, {3}, {4}}));
    BOOST_CHECK((pegs_after(play, 2) == std::multiset<Cell>{Cell{5}}));
}

BOOST_AUTO_TEST_CASE(pennies_merge_on_the_middle_cell) {
    const Play play{{{0}, {2}, {7}}, {{{0}, {1}, {2}}}};
    BOOST_CHECK((pegs_after(play, 1) == std::multiset<Cell>{Cell{1}, Cell{7}}));
}

BOOST_AUTO_TEST_CASE(a_jump_lifts_one_peg_of_a_stack) {
    const Play play{{{0}, {1}, {2}, {3}}, {{{0}, {1}, {2}}, {{2}, {3}, {4}}}};
    BOOST_CHECK((pegs_after(play, 1) == std::multiset<Cell>{{2}, {2}, {3}}));
    BOOST_CHECK((pegs_after(play, 2) == std::multiset<Cell>{Cell{2}, Cell{4}}));
}

} // namespace pagoda
