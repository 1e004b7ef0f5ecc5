#include "kernel/series/piece.hpp"

#include <boost/test/unit_test.hpp>

using namespace pagoda;
using namespace pagoda::algebra;

BOOST_AUTO_TEST_SUITE(pieces)

const Index top = Index::variable('k');
const ClosedForm base = ClosedForm::variable("n");

std::vector<Factor> factors_of(const std::vector<Factor>& factors) {
    return collected({{Q5(1), factors}}, {top >= 0}).at(0).factors;
}

BOOST_AUTO_TEST_CASE(a_factorial_is_no_power_of_zero) {
    const std::vector<Factor> both{{Factor::Kind::factorial, top + 1}, Factor::power({}, top)};
    BOOST_CHECK(factors_of(both) == both);
}

BOOST_AUTO_TEST_CASE(a_base_is_a_unit_only_if_one_of_its_powers_said_so) {
    const Factor unit = Factor::power(base, top, true);
    const Factor other = Factor::power(base, top);
    BOOST_TEST(factors_of({unit, other}).at(0).is_unit);
    BOOST_TEST(factors_of({other, unit}).at(0).is_unit);
    BOOST_CHECK(
        factors_of({other, Factor::power(ClosedForm::exponential(2, base), top, true)}).at(0) ==
        other);
}

BOOST_AUTO_TEST_CASE(a_sum_is_no_closed_form) {
    BOOST_CHECK(!closed_form_of({{Q5(1), {}, {top >= 0, top <= 1}, "k"}}));
    BOOST_CHECK((Piece{Q5(1), {Factor::power(base, top)}}.mentions("k")));
}

BOOST_AUTO_TEST_CASE(a_region_too_intricate_to_cut_is_not_taken_to_converge) {
    BOOST_CHECK(!(Piece{{}, {}, {}, "abcdefghijklm"}.converges()));
    BOOST_CHECK((Piece{{}, {}, {}, "ab"}.converges()));
}

BOOST_AUTO_TEST_SUITE_END()
