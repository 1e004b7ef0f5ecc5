#include "exact/closed_form.hpp"
#include "tests/refusals.hpp"

#include <random>

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(closed_forms)

const ClosedForm n = ClosedForm::variable("n");
const ClosedForm k = ClosedForm::variable("k");

Q5 value_at(const ClosedForm& form, int value) {
    return form.substituted("n", Q5(value)).constant().value();
}

ClosedForm random_form(std::mt19937& random) {
    const std::vector<Q5> bases{1, Q5::sigma(), -Q5::sigma(), 2, ratio(1, 3)};
    ClosedForm form;
    for (int term = 0; term < 3; ++term) {
        const Q5 coefficient = static_cast<int>(random() % 9) - 4;
        const ClosedForm polynomial = n.raised(static_cast<unsigned>(random() % 4)) * coefficient;
        form += polynomial * ClosedForm::exponential(bases[random() % bases.size()], n);
    }
    return form;
}

BOOST_AUTO_TEST_CASE(operations_agree_with_their_values) {
    std::mt19937 random(2);
    for (int round = 0; round < 30; ++round) {
        const ClosedForm f = random_form(random);
        const ClosedForm g = random_form(random);
        const ClosedForm sums = f.antidifference("n");
        const int at = static_cast<int>(random() % 11) - 5;
        BOOST_CHECK(value_at(f * g, at) == value_at(f, at) * value_at(g, at));
        BOOST_CHECK(value_at(f - g, at) == value_at(f, at) - value_at(g, at));
        BOOST_CHECK(value_at(f.substituted("n", n * Q5(2) + Q5(1)), at) ==
                    value_at(f, (2 * at) + 1));
        BOOST_CHECK(value_at(sums, at + 1) - value_at(sums, at) == value_at(f, at));
    }
}

BOOST_AUTO_TEST_CASE(values_are_put_in_all_at_once) {
    const auto form = [](const ClosedForm& x, const ClosedForm& y) {
        return x * x * y + ClosedForm::exponential(2, x) + y;
    };
    BOOST_CHECK(form(n, k).substituted({{"k", n}, {"m", k}, {"n", n + k}}) == form(n + k, n));
    CHECK_REFUSED(form(n, k).substituted("n", k * k), "not linear");
}

BOOST_AUTO_TEST_CASE(the_normal_form_is_unique) {
    BOOST_CHECK(ClosedForm::exponential(2, n) * ClosedForm::exponential(ratio(1, 2), n) == Q5(1));
    BOOST_CHECK(ClosedForm::exponential(2, n + k + Q5(3)) ==
                ClosedForm::exponential(2, k) * ClosedForm::exponential(2, n) * Q5(8));
    BOOST_CHECK((n + k) * (n - k) + k * k == n.raised(2));
    BOOST_CHECK(ClosedForm::exponential(Q5::sigma(), n) != ClosedForm::exponential(-Q5::phi(), n));
    BOOST_CHECK(!(n + Q5(1)).constant() && ClosedForm().constant() == Q5());
    BOOST_CHECK((n * k).mentions("k") && !(n + k - k).mentions("k"));
}

BOOST_AUTO_TEST_CASE(exponents_are_linear_and_whole) {
    for (const ClosedForm& exponent :
         {n * n, n * k, n * Q5(ratio(1, 2)), ClosedForm(Q5::sigma()), ClosedForm::exponential(2, n),
          n * ClosedForm::exponential(2, n)}) {
        CHECK_REFUSED(ClosedForm::exponential(2, exponent), "not linear");
    }
    CHECK_REFUSED(ClosedForm::exponential(0, n), "is zero");
}

BOOST_AUTO_TEST_CASE(series_converge_or_are_refused) {
    const ClosedForm halves = ClosedForm::exponential(ratio(1, 2), n);
    BOOST_CHECK(((n + Q5(1)) * halves).series("n", Q5(0)) == Q5(4));
    BOOST_CHECK(halves.series("n", k) == ClosedForm::exponential(ratio(1, 2), k - Q5(1)));
    for (const Q5& base : {Q5(1), Q5(-1), Q5::phi(), Q5(-2)}) {
        CHECK_REFUSED((halves + ClosedForm::exponential(base, n)).series("n", Q5(0)), "diverges");
    }
    CHECK_REFUSED(halves.series("k", Q5(0)), "diverges");
}

BOOST_AUTO_TEST_CASE(positive_terms) {
    BOOST_CHECK((n * ClosedForm::exponential(Q5::sigma(), n) + Q5::sigma()).has_positive_terms());
    BOOST_CHECK(!(n - Q5::sigma()).has_positive_terms());
    BOOST_CHECK(!ClosedForm::exponential(-Q5::sigma(), n).has_positive_terms());
}

BOOST_AUTO_TEST_SUITE_END()
