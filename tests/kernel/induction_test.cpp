#include "kernel/induction.hpp"

#include "tests/refusals.hpp"

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(induction)

const Term natural = Term::variable("n", 0);
const Term falling = pow(Term::sigma(), natural);

BOOST_AUTO_TEST_CASE(the_premises_must_be_the_base_and_the_step) {
    const Q5 sigma = Q5::sigma();
    const Comparison claim{falling, Relation::at_most, 1};
    const auto base = at_most(0, 0);
    const auto step = at_most(sigma, 1);
    BOOST_CHECK(by_induction(claim, "n", sigma, base, step).is_proved());
    CHECK_REFUSED(by_induction(claim, "n", sigma, at_most(0, 1), step), "other terms");
    CHECK_REFUSED(by_induction(claim, "n", 1, base, step), "other terms");
    CHECK_REFUSED(by_induction({falling, Relation::less, 1}, "n", sigma, base, step), "not strict");
    CHECK_REFUSED(by_induction({falling, Relation::equal, 1}, "n", sigma, base, step),
                  "not an inequality");
    CHECK_REFUSED(by_induction(claim, "n", sigma, base, differ(sigma, 1)), "not an inequality");
    CHECK_REFUSED(by_induction(claim, "k", sigma, base, step), "no least value");
    CHECK_REFUSED(by_induction({pow(Term::sigma(), Term::variable("n")), Relation::at_most, 1}, "n",
                               sigma, base, step),
                  "no least value");
    CHECK_REFUSED(
        by_induction({0, Relation::at_most, pow(Term(-1), natural)}, "n", -1, at_most(0, 1), base),
        "negative");
}

BOOST_AUTO_TEST_CASE(the_step_must_hold_from_the_base_on) {
    // (n − 1)² − 1 is 0 at n = 0 and −1 at n = 1, and rises only from there.
    const Comparison claim{1, Relation::at_most, (natural - 1) * (natural - 1)};
    CHECK_REFUSED(
        by_induction(claim, "n", 1, at_most(0, 0), at_most(1, 2 * Term::variable("n", 1))),
        "leaves out values of n");
    // With the factor 0 the step alone carries the strictness.
    const Comparison square{0, Relation::less, (natural - 1) * (natural - 1)};
    CHECK_REFUSED(by_induction(square, "n", 0, less(0, 1), at_most(0, natural * natural)),
                  "not strict");
}

BOOST_AUTO_TEST_CASE(no_more_is_asked_of_a_premise_than_the_claim_needs) {
    const Term later = Term::variable("n", 1);
    BOOST_CHECK(by_induction({0, Relation::less, falling}, "n", Q5::sigma(), less(0, 1),
                             at_most(later, later))
                    .is_proved());
    BOOST_CHECK(by_induction({0, Relation::at_most, (natural - 1) * (natural - 1)}, "n", 0,
                             at_most(0, 1), at_most(0, natural * natural))
                    .is_proved());
}

BOOST_AUTO_TEST_SUITE_END()
