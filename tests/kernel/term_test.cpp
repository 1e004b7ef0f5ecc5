#include "kernel/comparison.hpp"
#include "tests/refusals.hpp"

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(terms)

const Term sigma = Term::sigma();
const Term n = Term::variable("n");
const Term j = Term::variable("j");
const Term k = Term::variable("k", 1);

BOOST_AUTO_TEST_CASE(identities_hold_for_all_values_or_are_refused) {
    BOOST_TEST(equal(pow(sigma, n), pow(sigma, n + 1) + pow(sigma, n + 2))->sentence() ==
               "$σ^{n} = σ^{n + 1} + σ^{n + 2}$ for every integer $n$.");
    BOOST_TEST(equal(n * k, k * n)->sentence() == "$n·k = k·n$ for all integers $k ≥ 1$, $n ∈ ℤ$.");
    CHECK_REFUSED(equal(pow(sigma, n), 2 * pow(sigma, n + 1)), "cannot prove");
    CHECK_REFUSED(equal(n * (n - 1) * (n - 2), 0), "cannot prove");
    CHECK_REFUSED(equal(sigma, 1), "The left side is $(-1 + √5)/2$");
}

BOOST_AUTO_TEST_CASE(the_written_form_keeps_its_brackets) {
    BOOST_TEST((n - (k - 1)).written() == "n - (k - 1)");
    BOOST_TEST((n + -k).written() == "n + (-k)");
    BOOST_TEST((-(n + 1) * (2 * k)).written() == "-(n + 1)·2k");
    BOOST_TEST((Term(2) * 3).written() == "2·3");
    BOOST_TEST((n / (Term(2) * 3)).written() == "n/(2·3)");
    BOOST_TEST((pow(pow(n, 2), 3) * 0).written() == "(n^{2})^{3}·0");
    BOOST_TEST(pow(Term(-2), n).written() == "(-2)^{n}");
    BOOST_TEST(pow(Term(Q5::phi()), n).written() == "((1 + √5)/2)^{n}");
}

BOOST_AUTO_TEST_CASE(inequalities_respect_the_domain) {
    BOOST_CHECK(at_most(1, k).is_proved() && less(0, k).is_proved() && at_most(n, n).is_proved());
    BOOST_CHECK(less(n, n + 1).is_proved());
    CHECK_REFUSED(less(1, k), "cannot prove");
    CHECK_REFUSED(less(2, k), "cannot prove");
    CHECK_REFUSED(at_most(2, k), "cannot prove");
    CHECK_REFUSED(at_most(0, n), "cannot prove");
    CHECK_REFUSED(at_most(0, pow(Term(-1), k + 1)), "cannot prove");
    CHECK_REFUSED(less(1, 1), "cannot prove");
    BOOST_TEST(at_most(k, 2 * Term::variable("k", 3))->sentence() ==
               "$k ≤ 2k$ for every integer $k ≥ 3$.");
}

BOOST_AUTO_TEST_CASE(only_numbers_differ) {
    BOOST_CHECK(differ(sigma, 1).is_proved());
    CHECK_REFUSED(differ(sigma + pow(sigma, 2), 1), "cannot prove");
    CHECK_REFUSED(differ(n, 1), "not a number");
}

BOOST_AUTO_TEST_CASE(powers_quotients_and_sizes) {
    BOOST_CHECK(equal(pow(n + 1, 2), n * n + 2 * n + 1).is_proved() &&
                pow(Term(0), 2).number() == 0);
    CHECK_REFUSED(pow(n, -1), "only whole powers");
    CHECK_REFUSED(pow(n, Term(1) / 2), "only whole powers");
    CHECK_REFUSED(pow(n, n), "not a number");
    CHECK_REFUSED(1 / n, "not a number");
    BOOST_CHECK(equal(abs(1 - k), k - 1).is_proved() && equal(abs(k), k).is_proved());
    CHECK_REFUSED(abs(k - 2), "is not known");
    CHECK_REFUSED(Term::variable("n + 1"), "one letter");
    CHECK_REFUSED(Term::variable("2"), "one letter");
}

BOOST_AUTO_TEST_CASE(sums) {
    BOOST_CHECK(equal(sum(j, 1, k - 1, j), k * (k - 1) / 2).is_proved());
    BOOST_CHECK(equal(series(j, n, pow(sigma, j)), pow(sigma, n - 2)).is_proved());
    BOOST_CHECK(sum(k, 1, 3, k).domain().empty());
    CHECK_REFUSED(sum(j, 1, k - 2, j), "run backwards");
    CHECK_REFUSED(sum(j, 1, k / 2, j), "run backwards");
    CHECK_REFUSED(sum(j, Term(1) / 2, Term(3) / 2, j), "integer");
    CHECK_REFUSED(at(n, j, Term(1) / 2), "integer");
    CHECK_REFUSED(at(0 * j, j, Term(1) / 2), "may not be an integer");
    CHECK_REFUSED(sum(k, 1, k, k), "mention its index");
    CHECK_REFUSED(series(j, j, pow(sigma, j)), "mention its index");
    CHECK_REFUSED(series(j, 0, pow(Term::phi(), j)), "diverges");
    CHECK_REFUSED(series(j + 1, 0, pow(sigma, j)), "not a variable");
}

BOOST_AUTO_TEST_CASE(a_variable_is_not_taken_outside_its_domain) {
    BOOST_CHECK(equal(at(abs(k - 1), k, k + 1), k).is_proved() && at(abs(k), k, 1).number() == 1);
    CHECK_REFUSED(at(abs(k - 1), k, 0), "outside the domain");
    CHECK_REFUSED(sum(k, 0, 3, abs(k - 1)), "outside the domain");
    CHECK_REFUSED(series(k, n, pow(sigma, abs(k))), "outside the domain");
}

BOOST_AUTO_TEST_CASE(printed_values) {
    BOOST_CHECK(rounds_to(sigma, "0.62").is_proved() && truncates_to(sigma, "0.61").is_proved());
    BOOST_CHECK(rounds_to(Term(49) / 200, "0.25").is_proved() &&
                rounds_to(Term(61) / 250, "0.24").is_proved());
    CHECK_REFUSED(rounds_to(sigma, "0.61"), "It is 0.618034");
    CHECK_REFUSED(truncates_to(sigma, "0.62"), "cannot prove");
    CHECK_REFUSED(rounds_to(sigma, "1"), "no decimal point");
    BOOST_TEST(with_value(less(1, 2), 1).statement().sentence() == "$1 < 2$.");
    BOOST_TEST(with_value(less(1, 2), pow(sigma, 0)).statement().sentence() ==
               "$1 < 2$. Here $1 = σ^{0}$.");
    CHECK_REFUSED(with_value(less(1, 2), 2), "cannot prove");
}

BOOST_AUTO_TEST_SUITE_END()
