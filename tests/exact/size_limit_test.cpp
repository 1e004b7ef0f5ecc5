#include "exact/size_limit.hpp"

#include "exact/closed_form.hpp"
#include "tests/refusals.hpp"

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(size_limit)

constexpr std::size_t plenty = 1'000'000;

BOOST_AUTO_TEST_CASE(exponents_are_limited_only_while_a_limit_lives) {
    {
        const SizeLimit limit(plenty);
        BOOST_CHECK(power(Q5(2), 10'000) * power(Q5(2), -10'000) == 1);
        BOOST_CHECK(power(Q5(1), 10'001) == -power(Q5(-1), 10'001));
        CHECK_BAD_INPUT(power(Q5(2), 10'001), "at most 10000");
        CHECK_BAD_INPUT(power(Q5(2), -10'001), "at most 10000");
    }
    BOOST_CHECK(power(Q5(2), 10'001) > 0);
}

BOOST_AUTO_TEST_CASE(each_part_of_a_number_is_limited) {
    const Integer largest = power(Integer(2), 200'000) - 1;
    const SizeLimit limit(plenty);
    BOOST_CHECK(ClosedForm(Q5(largest, ratio(1, largest))).constant());
    CHECK_BAD_INPUT(ClosedForm(Q5(Integer(largest + 1))), "at most 200000 bits");
    CHECK_BAD_INPUT(ClosedForm(Q5(0, ratio(1, largest + 1))), "at most 200000 bits");
    CHECK_BAD_INPUT(power(Q5(largest), 2), "at most 200000 bits");
    BOOST_CHECK(power(Q5(largest), 1) == largest);
    const ClosedForm growing = ClosedForm::exponential(largest, ClosedForm::variable("n"));
    CHECK_BAD_INPUT(growing * growing, "at most 200000 bits");
}

BOOST_AUTO_TEST_CASE(a_closed_form_is_limited) {
    const ClosedForm n = ClosedForm::variable("n");
    const SizeLimit limit(plenty);
    const ClosedForm highest = n.raised(50);
    CHECK_BAD_INPUT(highest * n, "degree of a formula is at most 50");
    ClosedForm longest;
    for (int base = 1; base <= 2'000; ++base) {
        longest += ClosedForm::exponential(base, n);
    }
    CHECK_BAD_INPUT(longest + n, "at most 2000 terms");
}

BOOST_AUTO_TEST_CASE(effort_is_counted_by_size) {
    const SizeLimit limit(5);
    SizeLimit::check_bits(127);
    SizeLimit::check_bits(256);
    SizeLimit::spend(1);
    CHECK_THROWS_WITH(EffortSpent, SizeLimit::spend(1), "effort is spent");
}

BOOST_AUTO_TEST_SUITE_END()
