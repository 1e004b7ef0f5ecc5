#include "formula/decide.hpp"

#include "io/region.hpp"
#include "tests/refusals.hpp"

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(typed_formulas)

Decision decided(const std::string& text) { return decide(TypedFormula::parse("it", text)); }

BOOST_AUTO_TEST_CASE(true_statements_are_proved) {
    for (const char* text : {"σ² + σ = 1",
                             "phi = (1 + √5)/2",
                             "sqrt(5)^2 = 5 = sqrt5 * sqrt5",
                             "0.1 + .2 = 3/10",
                             "-2^2 = -4",
                             "2^3^2 = 512",
                             "8/4/2 = 1",
                             "1 - 2 - 3 = −4",
                             "σ⁻¹ = φ",
                             "2|1 - |-3|| = 4",
                             "max(1, 3, 2) = 3 and min(s, 1) = s",
                             "010 = 10",
                             "s != 0.618",
                             "sum(j = 1..0, j) = 0",
                             "sum(j = 1..5, 1/j) = 137/60",
                             "sum(j = 0..inf, (-s)^j) = s",
                             "sum(j >= -2, s^|j|) = s + s^2 + phi^2",
                             "sum(i >= 0, sum(j >= i, s^j)) = phi^4",
                             "sum(j = 1..10^9, j) > 10^17",
                             "for n >= 0: sum(j = 1..n, j) = n(n + 1)/2",
                             "for n > 0: s^n < 1",
                             "for n: s^n + phi^n >= 2",
                             "for n: n^2 >= n",
                             "for n >= 4: 2^n >= n^2",
                             "for n: 2^n != 0",
                             "for n >= 1, k >= 0: s^(n + k) < 1",
                             "for n >= 2: max(n, 1) = |n|"}) {
        BOOST_CHECK_MESSAGE(decided(text).proof.has_value(), text);
    }
}

void check_proved(const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
        BOOST_TEST_CONTEXT(text) { BOOST_CHECK(decided(text).proof.has_value()); }
    }
}

BOOST_AUTO_TEST_CASE(text_is_read_as_people_mean_it) {
    check_proved({"1½ = 3/2 = 1 ½",
                  "-1½ = -1.5",
                  "2½^2 = 6¼",
                  "for n: ½n = n/2",
                  "4! = 24",
                  "4 != 25",
                  "4 !=25",
                  "s!=0.618",
                  "for a, b >= 0: a + b >= 0",
                  "for a, b = 1..3: a*b <= 9",
                  "for n, k >= n: k - n >= 0",
                  "for n, k: 2nk = k*n*2",
                  "for n, k >= 1: k*(n + 1) >= 2",
                  "let q = c(c + 1)^2; for c >= 0: q >= c^3",
                  "let q = 2nk; q = k*n*2 for all integers n, k",
                  "let N = 5; let q = n(N - n); for n = 0..N: q >= 0",
                  "let t = sum(j = 1..3, j); for j >= 0: t + j >= 6",
                  "for n >= 1: n 2^n = 2^n*n",
                  "n^2 >= 0 for every integer n.",
                  "a*b >= 0 for all integers a ≥ 0, b ≥ 0.",
                  "Let w = 2. Let t(n) = n + w. t(m) > m for every integer m.",
                  "let phi = (sqrt5 - 1)/2; φ^3 + 2φ^2 = 1",
                  "let sigma = 2; s = 2",
                  "let a_n = n^2; for n: a_{n+1} - a_n = 2n + 1",
                  "let q = s^(c + 1); for c >= 0: q < 1",
                  "let f(n) = n + 1\nfor n: f(n) > n",
                  "for x1, x2: x₁ + x_{2} = x_2 + x1",
                  "for n: σⁿ⁺² = σⁿ - σⁿ⁺¹",
                  "for n: σ²ⁿ = (σ²)ⁿ",
                  "Σ_(j=3)^∞ σ^j = σ",
                  "sum(s = 1..3, s) = 6",
                  "for n >= 0: Σ_(j=0)^n j + 1 = n(n + 1)/2 + 1",
                  "sum(j = 1, ..., 4, j) = 10",
                  "sum(0 < j < 4, j) = 6",
                  "[1 + 2]*3 = 9",
                  "for n: [n = 1] + [n != 1] = 1",
                  "||-3| - 5| = 2"});
}

BOOST_AUTO_TEST_CASE(latex_is_read_as_pasted) {
    check_proved(
        {R"($\frac12 + \tfrac{1}{2} = 1$)", R"(\[\sqrt5^2 = \sqrt{5}\,\sqrt{5} = 5.\])",
         R"(\sum\limits_{k=3}^\infty \sigma^k = \frac{\sigma^3}{1-\sigma})",
         R"(\varphi - \phi^{-1} = 1)", R"(\left|1 - 2\left|-3\right|\right| = \lvert -5 \rvert)",
         R"({5 \choose 2} = \binom52 = {20 \over 2})", R"(\max\{1, 2\} = \operatorname{min}(2, 3))",
         R"(\forall n \in \mathbb{Z}: n^2 \ge 0)", R"(\sigma^n > 0 \quad \text{for all } n \geq 1)",
         R"(2 \cdot \frac{1}{2} = 1)",
         R"(\begin{align*} 1 &= \sigma + \sigma^2 = \\ &= \sigma(1 + \sigma) \label{eq:1} \end{align*})"});
}

BOOST_AUTO_TEST_CASE(another_notation_is_named_only_if_it_makes_the_statement_true) {
    BOOST_CHECK(decided("φ^3 + 2φ^2 = 1").hint.find("0.618") != std::string::npos);
    BOOST_CHECK(decided("s = 0.618").hint.find("≈") != std::string::npos);
    BOOST_TEST(decided("φ^3 + 2φ^2 = 2").hint.empty());
    BOOST_TEST(decided("s = 0.619").hint.empty());
}

BOOST_AUTO_TEST_CASE(false_statements_get_a_counterexample) {
    for (const auto& [text, says] :
         {std::pair{"1 < 1", "the left side is 1 and the right side is 1"},
          {"1 < 2 < 2", "the left side is 2"},
          {"s != 1/phi", "the left side is"},
          {"for n: n >= 0", "for n = -1,"},
          {"for n >= 0: 2^n >= n^2", "for n = 3,"},
          {"for n >= 0: s^n < 1", "for n = 0,"},
          {"for n: |n| = n", "for n = -1,"},
          {"1½ < 1", "the left side is 3/2"},
          {"19s^7 + 4s^6 ≈ 0.878", "the left side is"},
          {"for n >= 0: n != 101", "for n = 101,"},
          {"for n >= 0: n != 1499", "for n = 1499,"},
          {"for n >= 0: n != 123456", "for n = 123456,"},
          {"for n <= 5: n > 2", "for n = 2,"},
          {"for a >= 0, b: a + b >= 0", "for a = 0, b = -1,"},
          {"for n >= 3, k >= n: k > n", "for n = 3, k = 3,"},
          {"for n = 1..9: n! < 1000", "for n = 7,"},
          {"for n: sum(j = 1..n, j) = n(n + 1)/2", "for n = -2,"},
          {"for n >= 0: n < 10^6", "for n = "},
          {"for n >= 0: (-1)^n > 0", "for n = 1,"},
          {"for n >= 0, k >= 0: n k <= n + k", "for n = 2, k = 3,"}}) {
        const Decision decision = decided(text);
        BOOST_REQUIRE_MESSAGE(decision.counterexample && !decision.proof, text);
        BOOST_CHECK_MESSAGE(decision.counterexample->text().starts_with(says),
                            decision.counterexample->text());
    }
}

BOOST_AUTO_TEST_CASE(what_no_rule_decides_is_neither) {
    for (const char* text :
         {"for n >= 0: sum(k = 0..n, binom(n, k)) = 2^n", "sum(j >= 1, 1/j^2) < 2"}) {
        const Decision decision = decide(TypedFormula::parse("it", text), 50'000);
        BOOST_CHECK_MESSAGE(
            !decision.proof && !decision.counterexample && !decision.obstacle.empty(), text);
    }
}

BOOST_AUTO_TEST_CASE(long_work_ends_with_the_effort) {
    const char* text = "sum(i = 1..999, sum(j = 1..999, 1/(i + j))) > 0";
    BOOST_TEST(decide(TypedFormula::parse("it", text), 50'000).lacked_effort);
}

BOOST_AUTO_TEST_CASE(a_slip_is_named_with_its_column) {
    for (const auto& [text, says] : std::vector<std::pair<std::string, std::string>>{
             {"", "column 1: expected a number"},
             {"σ + = 1", "column 5: expected a number"},
             {"(1 = 1", "column 7: expected \")\""},
             {"1 2 = 12", "column 3: expected an operator"},
             {"1,5 = 1.5", "column 2"},
             {"s + s", "expected a comparison"},
             {"(1 = 1) + 1 = 2", "not a comparison"},
             {"1 = 1 or 1 = 2", "are for regions"},
             {"n = n", "begin with \"for n:\""},
             {"sigam > 0", "did you mean \"sigma\""},
             {"n = n", "with \"let n ="},
             {"for phi: phi = phi", "expected a variable"},
             {"4!=25", "a factorial or \"not equal\""},
             {"for n: (n + 1)!= 2", "a factorial or \"not equal\""},
             {"5!! = 15", "no double factorial"},
             {"2^3! = 64", "in the exponent or after"},
             {R"(1\frac{1}{2} < 1)", "added to the number before it"},
             {"for n: F(n + 2) = F(n + 1) + F(n)", "are fib(n)"},
             {"for F, n: F(n + 2) = F(n + 1) + F(n)", "a function or a factor"},
             {"for a, n >= 1: a(n + 1) > a(n)", "a function or a factor"},
             {"for a, n >= 1: a(n + 2) > 0", "a function or a factor"},
             {"let q = a(n + 2); for a, n >= 1: q > 0", "a function or a factor"},
             {"let q = s^2; for s: q >= 0", "may be σ or the variable"},
             {"let a = sum(j = 3..1, j); a = 0", "runs backwards"},
             {"for n >= sum(j = 3..1, j): n >= 0", "runs backwards"},
             {"for n, k: C(n, k) > 0", "are binom(n, k)"},
             {"for 0 <= a, b <= 5: a <= 5", "may be its own too"},
             {"for n in N: n > 0", "at 0 or at 1"},
             {"for n = 5..1: n < 0", "no values meet"},
             {"for n >= 0, k >= n^2: k >= 0", "must be linear"},
             {"let n = 3; for n >= 0: n = 3", "cannot vary"},
             {"let a = 1; let a = 2; a = 1", "defined twice"},
             {"let f(n, n) = n; f(1, 2) = 1", "listed twice"},
             {"let f(n) = f(n - 1); f(1) = 0", "only those before it"},
             {"let f(n) = n; f(1, 2) = 1", "does not fit its definition"},
             {"s = 1/phi\nphi = 1/s", "may begin anew"},
             {"1 - \n - 1 = 0", "repeat the one before"},
             {"1 + 2 + ... + 5 = 15", "write a sum"},
             {"s ≈ 1/phi", "must be a decimal"},
             {"for n >= 0: n/n = 1", "divides by zero for n = 0"},
             {"for n: 0*(1/(n - 3)) = 0", "divides by zero for n = 3"},
             {"for n: n! = n!", "no factorial for n = -1"},
             {"for n: 2^(n/2) > 0", "whole number for n = 1"},
             {"for n >= 999999999: max(s^n, 1) = 1", "at most 10000"},
             {"for n >= 999999999: |s^n| > 0 and |1 - s^n| < 1", "at most 10000"},
             {"10001! > 0", "at most 10000"},
             {"fib(10001) > 0", "at most 10000"},
             {"for n, n: n = n", "twice"},
             {"1/2s = 1", "above the line or below"},
             {"for n: s^2n > 0", "in the exponent or after"},
             {"sqrt(2) > 1", "only root"},
             {"1/(s + s^2 - 1) = 0", "column 3: this divides by zero"},
             {"0^-1 = 0", "divides by zero"},
             {"s^(1/2) > 0", "whole number"},
             {"sum(j >= 0, 1) = 1", "diverges"},
             {"sum(j >= 0, (-1)^j) = 1/2", "diverges"},
             {"sum(j = 3..1, j) = 0", "backwards"},
             {"for n: sum(n >= 0, s^n) > 0", "another meaning"},
             {"sum(j >= j, s^j) > 0", "means nothing"},
             {"s^10001 > 0", "at most 10000"},
             {"(10^9999)^9999 > 0", "bits"},
             {"for n: n^51 = n*n^50", "degree"},
             {"sum(j = 1..10^9, s^j) > 0", "at most 10000"},
             {"for n >= 999999999: s^n < 1", "at most 10000"},
             {std::string(51, '(') + "1", "nests"},
             {std::string(2001, '1'), "at most 2000"}}) {
        BOOST_TEST_CONTEXT(text) { CHECK_BAD_INPUT(decided(text), says); }
    }
}

BOOST_AUTO_TEST_CASE(a_region_reads_back_as_it_is_printed) {
    const Board conway = Board::orthogonal(2);
    for (const auto& [typed, printed] :
         {std::pair{"max(|x|,|y|)>6", "max(|x|, |y|) > 6"},
          {"x2 ≤ x1/2", "2y <= x"},
          {"-1 <= x <= 1 and y<0", "-1 <= x <= 1 and y < 0"},
          {"not (x > 0 or y > 0)", "not (x > 0 or y > 0)"},
          {"x - (y - -2) != 3|x|", "x - (y - (-2)) != 3*|x|"},
          {"(x=0 or y=0) and -(x+y) > 0.5", "(x = 0 or y = 0) and -2*(x + y) > 1"}}) {
        const Board board = with_typed_region(conway, "it", typed);
        BOOST_TEST(board.region()->text(2, true) == printed);
        BOOST_CHECK_MESSAGE(with_typed_region(conway, "it", printed) == board, printed);
    }
    CHECK_BAD_INPUT(with_typed_region(conway, "it", "x^2 + y^2 > 25"),
                    "column 1: a region has straight sides");
    CHECK_BAD_INPUT(with_typed_region(conway, "it", "1 + x*y > 0"),
                    "column 5: a region has straight sides");
    BOOST_CHECK(with_typed_region(conway, "it", "y <= 1½") ==
                with_typed_region(conway, "it", "y <= (1 + 1/2)"));
    CHECK_BAD_INPUT(with_typed_region(conway, "it", "z > 0"), "are x and y");
    CHECK_BAD_INPUT(with_typed_region(conway, "it", "x + y"), "expected a comparison");
    CHECK_BAD_INPUT(with_typed_region(conway, "it", "x/0 > 1"), "divides by zero");
}

BOOST_AUTO_TEST_SUITE_END()
