#include "kernel/products.hpp"
#include "wording/core/formula.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(formulas)

std::string closed(const Term& term) { return wording::markup(wording::closed(term.form())); }

std::vector<std::string> stages_of(const Term& term) {
    std::vector<std::string> stages;
    std::ranges::transform(wording::working(term), std::back_inserter(stages), wording::markup);
    return stages;
}

BOOST_AUTO_TEST_CASE(closed_forms_are_in_powers_of_sigma) {
    const Term sigma = Term::sigma();
    const Term n = Term::variable("n");
    BOOST_TEST(closed((1 + sigma) / (1 - sigma)) == "σ^{-3}");
    BOOST_TEST(closed(half_space_weight(Norm::chebyshev, 2, 9)) == "19σ^{7} + 4σ^{6}");
    BOOST_TEST(closed(pow(Term::phi(), 3 * n) * sigma * -2) == "-2σ^{1 - 3n}");
    BOOST_TEST(closed(1 - n * n / 2 + pow(Term(-1), n)) == "(-1)^{n} - n^{2}/2 + 1");
    BOOST_TEST(closed(n * (Q5::root5() / 7 + 1)) == "((7 + √5)/7)·n");
    BOOST_TEST(closed(n - n) == "0");
}

BOOST_AUTO_TEST_CASE(a_number_is_shown_as_it_is_stored) {
    for (const Rational& a : {ratio(0, 1), ratio(-3, 1), ratio(1, 2)}) {
        for (const Rational& b : {ratio(0, 1), ratio(1, 1), ratio(-1, 1), ratio(-5, 6)}) {
            BOOST_TEST(wording::markup(wording::number({a, b})) == to_string(Q5(a, b)));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_sum_is_worked_out_in_stages) {
    const Term sigma = Term::sigma();
    const Term j = Term::variable("j");
    const Term row = series(j, 0, pow(sigma, j)) + series(j, 1, pow(sigma, j));
    const Term whole = pow(row, Term(2) - 1) * series(j, Term(2) + 3, pow(sigma, j));
    const std::vector<std::string> stages{
        "(Σ_{j=0}^{∞} σ^{j} + Σ_{j=1}^{∞} σ^{j})·Σ_{j=5}^{∞} σ^{j}",
        "(1 + σ)/(1 - σ)·(σ^{5}/(1 - σ))", "σ^{-3}·σ^{3}", "1"};
    BOOST_TEST(stages_of(whole) == stages);
    BOOST_TEST(stages_of(sum(j, 2, 4, pow(Term(3), j)))[1] == "(3^{2} - 3^{5})/(1 - 3)");
    BOOST_TEST(stages_of(sum(j, 2, 4, pow(Term(1), j)))[1] == "3");
}

BOOST_AUTO_TEST_CASE(a_region_has_a_star_only_where_it_is_to_be_typed) {
    using enum Piecewise::Kind;
    const Piecewise slope{multiple, -2, {{absolute, 0, {{coordinate, 0, {}}}}}};
    const Piecewise cone = Piecewise::of(at_most, {coordinate, 1, {}}, slope);
    BOOST_TEST(cone.text(2) == "y ≤ -2|x|");
    BOOST_TEST(cone.text(4, true) == "x2 <= -2*|x1|");
}

BOOST_AUTO_TEST_CASE(a_long_sum_keeps_one_closed_form_and_needs_no_brackets) {
    Term total = 0;
    for (int i = 0; i < 2000; ++i) {
        total = total - 1;
    }
    BOOST_CHECK(total.tree()[0].means<ClosedForm>() == nullptr);
    BOOST_TEST(total.written().size() == 1 + (4 * 2000));
    BOOST_TEST(stages_of(total)[0] == "-2000");
}

BOOST_AUTO_TEST_SUITE_END()
