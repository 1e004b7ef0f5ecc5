#include "kernel/laws/law.hpp"

#include "exact/size_limit.hpp"
#include "formula/inequality.hpp"
#include "kernel/laws/evaluator.hpp"
#include "kernel/logic.hpp"
#include "syntax/parser.hpp"
#include "tests/refusals.hpp"

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(laws)

Proposition typed(const std::string& text) { return TypedFormula::parse("it", text).proposition; }
Fact proved(const Proposition& law) { return algebra::prove_law(law, prove_positive); }
Fact proved(const char* text) { return proved(typed(text)); }

void check_proved(const std::vector<const char*>& texts) {
    for (const char* text : texts) {
        BOOST_TEST_CONTEXT(text) { BOOST_CHECK_NO_THROW(proved(text)); }
    }
}

void check_refused(const std::string& reason, const std::vector<const char*>& texts) {
    for (const char* text : texts) {
        BOOST_TEST_CONTEXT(text) { CHECK_REFUSED(proved(text), reason); }
    }
}

BOOST_AUTO_TEST_CASE(each_form_has_its_rule) {
    check_proved(
        {"for n >= 1: n/n = 1",
         "for n != 0: n^2/n = n",
         "for n: (4n^2 - 1)/(2n + 1) = 2n - 1",
         "for n >= 1: (1 - s^(2n))/(1 - s^n) = 1 + s^n",
         "sum(j >= 1, j/2^j) = 2",
         "for n >= 1: 1/(n + 1) < 1/n",
         "for n >= 1: sum(j = 1..n, 1/(j(j + 1))) = n/(n + 1)",
         "for c >= 0: sum(j >= 0, s^((c + 1)j)) = 1/(1 - s^(c + 1))",
         "for c >= 1: sum(x in Z, sum(y <= 0, s^(c*|x| - y))) = phi^2*(1 + s^c)/(1 - s^c)",
         "for x >= 2, n >= 0: sum(j = 0..n, x^j) = (x^(n + 1) - 1)/(x - 1)",
         "for x >= 2: sum(j >= 1, j/x^j) = x/(x - 1)^2",
         "for n >= 1: sum(i = 1..n, sum(j = i..n, 1)) = n(n + 1)/2",
         "for n <= 0: sum(j = 1..n, j) = 0",
         "for x: s^|x + 2| <= s^|x + 1| + s^|x|",
         "for a, b: |a + b| <= |a| + |b|",
         "for a, b: max(a, b) + min(a, b) = a + b",
         "for n: max(s^n, 1) >= 1",
         "for a, b: a^2 + b^2 >= 2a*b",
         "sum(j >= 0, max(s^j, 1/10) - 1/10) > 1",
         "for n >= 0: (n + 1)! = (n + 1)*n!",
         "for n >= 1: n! >= 2^(n - 1)",
         "for n >= 0: sum(j = 0..n, j*j!) = (n + 1)! - 1",
         "for n, k: binom(n, k) = binom(n - 1, k) + binom(n - 1, k - 1)",
         "for k >= 0, n >= k: sum(j = k..n, binom(j, k)) = binom(n + 1, k + 1)",
         "binom(1/2, 2) = -1/8 and binom(3, -1) = 0 and binom(-1, 3) = -1",
         "for n: fib(n + 1)*fib(n - 1) - fib(n)^2 = (-1)^n",
         "for n >= 1: fib(n) >= 1",
         "for n >= 1: fib(n) < phi^n",
         "for n >= 0: 2^n != 100",
         "for n: 2n != 1",
         "for a, b: |a*b| = |a|*|b|",
         "for n = 1..1000000: 2^n > n",
         "for a, b: max(s^a, s^b) = s^min(a, b)",
         "for n >= 0: sum(j = n^2..n^2 + n, j) = (n + 1)*n*(2n + 1)/2",
         ("for c >= 1: sum(x in Z, sum(y <= -c*|x|, s^(|x| + 2 - y))) = (1 + s^(c + 1))/(1 "
          "- s^(c + 1))"),
         "s ≈ 0.62 and -s ~= -0.6 and 1.618 ≈ phi and phi ≈ 2",
         "for n >= 20: s^n ≈ 0.000"});
}

BOOST_AUTO_TEST_CASE(a_finite_range_is_checked_and_not_proved) {
    for (const char* text :
         {"for n = 1..12: sum(k = 0..n, binom(n, k)) = 2^n", "for n = 1..12: n > 0"}) {
        BOOST_CHECK(proved(text).caveats().ranges == std::vector{interval("n", 1, 12)});
    }
    BOOST_TEST(proved("for n >= 1, k = 1..n: k <= n").is_proved());
}

BOOST_AUTO_TEST_CASE(sums_without_a_closed_form_agree_term_by_term) {
    check_proved(
        {("for n >= 0, k: sum(j >= k, j^n*s^j) - sum(i >= k + 3, i^n*s^i) = sum(j = k..k + 2, "
          "j^n*s^j)"),
         "for n >= 0: sum(j >= 1, (2j - 1)^n*s^j) = sum(j >= 0, (2j + 1)^n*s^(j + 1))",
         "for n >= 0: sum(j <= 0, (1 - 3j)^n*phi^j) = sum(j >= 1, (3j - 2)^n*s^(j - 1))",
         "for n >= 0, k >= 0: sum(j = 0..k, (k - j)^n) = sum(j = 0..k, j^n)",
         "for n >= 0: sum(l >= 0, sum(j >= l, j^n*s^j)) = sum(j >= 0, (j + 1)*j^n*s^j)",
         "for n: sum(i = 1..n, 1/i)*sum(j = 1..n, j!) = sum(i = 1..n, sum(j = 1..n, i!/j))",
         "for n >= 0: sum(j >= 1, j^n*s^j) > 0", "for n >= 1: sum(j = 1..n, 1/j) != 0",
         "for n >= 1: -sum(j = 1..n, 1/j) != 0", "for n: sum(j = 1..n, 1/j) >= 0",
         "sum(j >= 0, 1/j!*s^j) > 0"});
}

BOOST_AUTO_TEST_CASE(false_equations_are_refused) {
    check_refused(
        "do not cancel",
        {"1 = 2", "for n: |n| = n", "for n >= 0: min(n, 1) = 1", "for n >= 0: n! = 1",
         "for n = 0..3: n! = max(n, 1)", "for n: sum(j = 1..n, j) = n(n + 1)/2",
         "for n >= 0: sum(j = 0..n, j*j!) = (n + 1)!", "for n >= 0: sum(j = 0..n, j*j!) = n",
         "for n >= 0: sum(j >= 0, j^n*s^j) = sum(j >= 1, j^n*s^j)",
         "for n >= 0: sum(j >= 1, (2j + 1)^n*s^j) = sum(j >= 1, (2j)^n*s^j)",
         "for n >= 0, k >= 0: binom(n, k) = binom(n, k + 1)", "for c, n: s^(c*n) = s^(c + n)",
         "for n >= 0: [n = 9] = 0", "for n != 0: [n < 0] = 0"});
}

BOOST_AUTO_TEST_CASE(false_inequalities_are_refused) {
    check_refused("no rule", {"1 < 1",
                              "1 > 1",
                              "2 <= 1",
                              "1 >= 2",
                              "1 != 1",
                              "for n: n != 5",
                              "for n: n^2 > 0",
                              "for n: n^2 != 4",
                              "for n >= 0: 2^n != 128",
                              "for n >= 0: (-1)^n > 0",
                              "for n >= 0: (-2)^n >= 0",
                              "for n >= 0: fib(n) > 0",
                              "for a, b: a^2 + b^2 > 2a*b",
                              "for a >= 0, b >= 0: a^2 >= b^2",
                              "for a >= 0, b >= 0: b^2 >= a^2",
                              "for n >= 0: n! > 1",
                              "for n >= 1: n! > 2^(n - 1)",
                              "for n >= 0: n! >= 2^n",
                              "for n >= 0: n! != 2",
                              "for n >= 0: 1/(2n - 1) > 0",
                              "for n <= -1, k >= 0: n^k > 0",
                              "for n >= 0, k >= 0: n^k != 0",
                              "for n >= 0: sum(j = 1..n, 1/j) > 0",
                              "for n >= 0: sum(j = 1..n, 1/j) != 0",
                              "for n >= 1: sum(j = 1..n, (j - 2)/j!) >= 0",
                              "for x: s^|x + 2| < s^|x + 1| + s^|x|",
                              "for n = 1..5: n! < 120",
                              "for n = 1..1000000: n^2 > 1",
                              "for n = 1..5: n! > 1",
                              "s ≈ 0.617",
                              "s ≈ 0.619",
                              "1 < 2 < 2",
                              "2 < 1 < 2"});
}

BOOST_AUTO_TEST_CASE(nothing_is_cancelled_that_may_have_no_value) {
    check_refused("may be zero", {"for n >= 0: n/n = 1", "for n: 0*(1/(n - 3)) = 0",
                                  "for n >= 0: 1/(1 - s^n) != 0", "for n >= 0, k >= 0: n^k/n^k = 1",
                                  "for n: n^-1 = n^-1"});
    check_refused("may be negative", {"for n >= -1: n! = n!", "for n >= 0, k: n^k = n^k"});
    check_refused("divides by zero", {"1/0 = 1/0", "0^-1 = 0", "sum(j = -9..9, 1/j) = 0"});
    check_refused("no factorial", {"(-1)! = 1"});
    check_refused("whole number",
                  {"4^(1/2) = 2", "(1/2)! > 0", "sum(j = s..2, 1) = 2", "fib(s) = 1"});
    check_refused("whole coefficients",
                  {"for n: 4^(n/2) = 2^n", "for n: 2^(n^3) > 0", "for n: 2^(2^n) > 0",
                   "for n >= 0: (n/2)! > 0", "for n: fib(n^2) >= 0",
                   "for n: sum(j >= n^2/2, s^j) > 0", "for n: sum(j >= 2^n, 0) = 0"});
    check_refused("diverges",
                  {"sum(j >= 0, 1) > 0", "sum(j <= 0, s^j) > 0", "sum(j in Z, s^j) > 0",
                   "sum(j in Z, 1) > 0", "sum(j >= 0, (-1)^j) = 1/2", "sum(j >= 0, s^j + 1) > 0"});
    check_refused("shows that a sum converges",
                  {"sum(j >= 1, 1/j) > 0", "for c >= 0: sum(j >= 0, s^(c*j)) > 0",
                   "for x >= 1: sum(j >= 0, 1/x^j) > 0", "sum(j >= 0, j!*s^j) > 0",
                   "for n >= 0: sum(j >= 0, (1 + 2^j)^n*s^j) > 0",
                   "for n >= 0: sum(l <= 0, sum(j >= l, j^n*s^j)) != 0"});
    check_refused("", {"for x >= 1, n >= 0: (x - 1)*sum(j = 0..n, x^j) = x^(n + 1)",
                       "for x >= 0, n >= 0: sum(j = 0..n, x^(n - j)) = 0"});
}

BOOST_AUTO_TEST_CASE(what_is_beyond_the_rules_is_refused) {
    check_refused("is not known", {"for n: |n^2 - 9| >= 0"});
    check_refused("closed form",
                  {"for n >= 0: |n!| > 0", "for n >= 0: 2^(n!) > 0", "for n >= 0: 1/(n! + 1) > 0",
                   "for n >= 1: 1/sum(j = 1..n, 1/j) > 0"});
    check_refused("beyond the rules",
                  {"for n >= 1: (n!)^n > 0", "for n >= 1: n^(n^2) > 0",
                   "for n >= 1: (n! + 1)^n > 0", "for n >= 1: sum(j = 1..n, 1/j)^n > 0",
                   "for n >= 1: 0^n = 0"});
    check_refused("must be linear", {"for n: [n^2 > 1] >= 0", "[1 ≈ 1] = 1"});
    check_refused("not defined",
                  {"n = n", "f(1) = 1", "let f(n) = f(n); f(1) = 1", "let f(n) = n; f(1, 2) = 1",
                   "let f(n) = j; sum(j = 1..1, f(1)) = 1"});
    check_refused("joined by", {"1 = 1 or 1 = 1", "1"});
    check_refused("must be a decimal", {"s ≈ s"});
    check_refused("too many", {"for a, b, c, d, e, f, g, h, i, j, k, l, m, n: 1 = 1",
                               "for a, b, c, d, e, f, g, h, i, j, k, l, m: sum(n >= 0, s^n) > 0"});
    check_refused("at most 13", {"for a, b, c, d, e, f, g, h, i, j, k, l, m, n: 1 = 1"});
    check_refused("too many sums are multiplied", {"for n: sum(j = 1..n, 1/j)^14 >= 0"});
}

BOOST_AUTO_TEST_CASE(a_divisor_has_its_part_in_the_sign) {
    check_proved({"for n <= -1: 1/n < 0", "for n: 1/(2n + 1)^2 > 0", "for n <= -1: 1/n^3 < 0"});
    check_refused("no rule", {"for n <= -1: 1/n > 0", "for n <= -1: 1/n^2 < 0",
                              "for n <= -1: 1/(2n + 1)^3 > 0"});
}

BOOST_AUTO_TEST_CASE(powers_are_joined_only_with_their_own_base) {
    check_proved({"for a, n, k: (2a + 1)^n*(2a + 1)^k = (2a + 1)^(n + k)",
                  "for n >= 1, k: (1/n)^k*n^k = 1"});
    check_refused("do not cancel", {"for a >= 0, n >= 0: (a + 1)^(n + 1) = (a + 1)*(a + 2)^n",
                                    "for a, b: 2^(a*b) = 1"});
}

BOOST_AUTO_TEST_CASE(the_cones_cover_the_domain) {
    check_proved({"for ω >= 1: ω^2 > 0", "for n <= 100000: n^2 >= 0"});
    check_refused("no rule", {"for a >= 0, b = 0..a: (2b - a)^2 <= 0", "for a, b: a*2^b != 0",
                              "for n = 1..1000000: (n - 2)^2 > 0", "for n <= 100000: n^3 >= 0",
                              "for n = -100000..100000: n^3 >= 0", "for n >= 0: n^2 != 10001"});
    check_refused("too many cases",
                  {"for a, b, c, d, e, f, g, h, i, j, k, l: (a*b*c*d*e*f*g*h*i*j*k*l)^2 >= 0"});
}

BOOST_AUTO_TEST_CASE(each_kind_of_sum_has_its_guard) {
    check_proved({"sum(j = 1..20, 1/j) ≈ 3.598", "sum(j = 1..20, j! + 1) > 10^18",
                  "sum(j = 1..10^15, j) > 0",
                  "for c >= 1, n >= 0: sum(j >= 1, j^n*s^j/(1 - s^c)) > 0",
                  "for a, b, c, d, e, f, g, h, i, j, k, l, m: a = a",
                  "for a, b, c, d, e, f, g, h, i, j, k, l: sum(n >= 0, s^n) > 0"});
    check_refused("diverges", {"sum(j in Z, phi^j) = 0"});
    check_refused("do not cancel", {"for x = 1..1, n >= 0: sum(j = 0..n, x^j) = 0",
                                    "for n <= -1: sum(j = n..-1, 1/(j(j - 1))) = 5 - 1/(1 - n)"});
    check_refused("whole coefficients",
                  {"for n: sum(j = n^2/2..n^2/2, 1) = 1", "sum(j = 1..10^15 + 2, j) > 0"});
    check_refused("too many sums", {"for n: sum(i = 1..n, sum(j = 1..n, 1/j)^13/i) >= 0"});
    check_refused("is not known", {"for n = 1..20000: |n^2 - 9| >= 0"});
}

BOOST_AUTO_TEST_CASE(a_finite_sum_with_a_varying_ratio_needs_no_induction) {
    check_proved({"for x <= 0, n = 0..-x: sum(j = 0..n, x^j) = (x^(n + 1) - 1)/(x - 1)",
                  "for x <= 0, n = 0..-x: sum(j = 0..n, x^(n - j)) = sum(j = 0..n, x^(n - j))"});
}

BOOST_AUTO_TEST_CASE(an_induction_starts_on_its_wall) {
    check_refused("no rule", {"for k in Z, 3n >= k: [3n - k != 1] >= 1"});
}

BOOST_AUTO_TEST_CASE(names_and_connectives_mean_what_they_say) {
    check_proved({"let a = 1; let b = 2; b = 2", "for n: [not n > 0] = [n < 0 or n = 0]",
                  "binom(-1, -1) = 0"});
    const Formula n(Formula::Kind::name, {}, "n");
    const Formula call(Formula::Kind::call, {n}, "n");
    const Formula one(Formula::Kind::number, {}, "1");
    CHECK_REFUSED(proved({{}, {"n"}, {}, {call, Relation::equal, n}}), "not defined");
    CHECK_REFUSED(
        proved({{}, {}, {}, {{Formula::Kind::sum, {one, one, call}, "n"}, Relation::equal, one}}),
        "not defined");
    BOOST_CHECK(typed("1 + 1 = 2") != typed("1 - 1 = 2") && typed("1 < 2") != typed("1 > 2"));
}

BOOST_AUTO_TEST_CASE(a_limit_is_told_apart_from_a_slip) {
    const SizeLimit limit(1'000);
    using algebra::Meaningless;
    BOOST_CHECK_EXCEPTION(proved("2^10001 > 0"), Meaningless,
                          std::mem_fn(&Meaningless::is_too_large));
    BOOST_CHECK_EXCEPTION(proved("1/0 > 0"), Meaningless, std::not_fn(&Meaningless::is_too_large));
}

BOOST_AUTO_TEST_CASE(a_tree_that_no_parser_made_is_still_checked) {
    Proposition law = typed("let f(a, b) = a; for n: f(n, 1) = n");
    BOOST_TEST(proved(law).is_proved());
    law.variables.emplace_back("n");
    CHECK_REFUSED(proved(law), "variable is repeated");
    law.variables.back() = "f";
    CHECK_REFUSED(proved(law), "two meanings");
    law.variables.pop_back();
    const Formula a = law.lets[0].head[0];
    law.lets[0].head = {Formula::Kind::call, {a, a}, "f"};
    CHECK_REFUSED(proved(law), "parameter is repeated");
    CHECK_REFUSED(proved({{}, {}, {}, {Formula::Kind::unbounded, Relation::equal, a}}), "no value");
}

BOOST_AUTO_TEST_CASE(the_prover_is_not_trusted) {
    const Proposition law = typed("for n >= 0: n^2 > 0");
    const auto offering = [&](const FactOf<Comparison>& fact) {
        return algebra::prove_law(law, [&](const auto&...) { return std::optional(fact); });
    };
    const Term n = Term::variable("n", 0);
    const Term later = Term::variable("n", 1);
    CHECK_REFUSED(offering(less(0, 1)), "other terms");
    CHECK_REFUSED(offering(at_most(0, n * n)), "not strict");
    CHECK_REFUSED(offering(less(0, later * later)), "leaves out values");
}

BOOST_AUTO_TEST_SUITE_END()
