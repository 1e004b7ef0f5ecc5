#include "io/region.hpp"

#include <boost/test/unit_test.hpp>

namespace pagoda {

BOOST_AUTO_TEST_SUITE(typed_regions)

BOOST_AUTO_TEST_CASE(arithmetic_on_numbers_is_worked_out) {
    for (const auto& [typed, stored] : {std::pair{"y <= -1½", "2y <= -3"},
                                        {"y <= 1/2 + 1/2", "y <= 1"},
                                        {"y <= max(1, |2 - 5|)", "y <= 3"},
                                        {"1½ * y <= x", "3y <= 2x"},
                                        {"y <= x + 1 + 2", "y <= x + 1 + 2"},
                                        {"y <= 1000000 + 1", "y <= 1000000 + 1"}}) {
        const Board board = with_typed_region(Board::orthogonal(2), "--region", typed);
        BOOST_CHECK_EQUAL(board.region().value().text(2, true), stored);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace pagoda
