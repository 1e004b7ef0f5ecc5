#include "wording/core/formula.hpp"
#include "wording/markup.hpp"
#include "wording/mathml.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(markup)

BOOST_AUTO_TEST_CASE(scripts_keep_their_extent_in_plain_text) {
    BOOST_TEST(plain_text("So $σ^{|x_{1}| + 10}·φ^{12}$.") == "So σ^(|x_1| + 10)·φ^12.");
    BOOST_TEST(plain_text("$x^{") == "x^");
}

BOOST_AUTO_TEST_CASE(latex_is_escaped) {
    BOOST_TEST(
        latex_text("N & N: $σ^{max(n)} ≤ √5$, {1} ≥") ==
        R"(N \& N: \(\sigma ^{\operatorname{max}(n)}\le \sqrt{5}\), \{1\} \ensuremath{\ge})");
}

BOOST_AUTO_TEST_CASE(whole_scripts_are_small_on_a_terminal) {
    BOOST_TEST(readable_text("six-way: $σ^{-3}·x_{1} - σ^{n - 1} + Σ_{j=0}^{9} j$") ==
               "six-way: σ⁻³·x₁ − σ^(n − 1) + Σ_(j=0)^9 j");
}

BOOST_AUTO_TEST_CASE(an_authors_formula_is_set_as_it_was_typed) {
    for (const auto& [formula, latex] : std::vector<std::pair<std::string, std::string>>{
             {"(1 + a)/(1 - a)", R"(\frac{1+a}{1-a})"},
             {"2a/(b + 1)^{2}", R"(\frac{2a}{(b+1)^{2}})"},
             {"(1 + 1/a)/n!", R"(\frac{1+\frac{1}{a}}{n!})"},
             {"a^{1/2}", "a^{1/2}"},
             {"c - (s)", "c-(s)"},
             {"2nD^{n - 1}", "2nD^{n-1}"},
             {"(±i, b_{n,m}, …)", R"((\pm i,b_{n,m},\dots ))"},
             {"x ∈ ℤ^{n}", R"(x\in \mathbb{Z}^{n})"},
             {"Σ(deg(v) - 1)", R"(\sum (\operatorname{deg}(v)-1))"},
             {"max|x_{i}| ≤ #({1})", R"(\operatorname{max}|x_{i}|\le \#(\{1\}))"}}) {
        BOOST_TEST(latex_text("$" + formula + "$") == "\\(" + latex + "\\)");
    }
    BOOST_CHECK(typeset("$(a + 1)/2$").find("</mn></mrow><mrow><mn>2</mn></mrow></mfrac>") !=
                std::string::npos);
}

BOOST_AUTO_TEST_CASE(what_is_no_formula_stays_words) {
    BOOST_TEST(latex_text("From $5 to $6, $a)/(b$, $a & b$, $Ξ$.") ==
               R"(From 5 to 6, \(a)/(b\), a \& b, \(\Xi \).)");
    BOOST_TEST(typeset("$level five$ $<b>$") == "level five &#60;b&#62;");
}

BOOST_AUTO_TEST_CASE(a_printed_formula_is_set_from_its_tree) {
    const Prose sentence =
        "So " + math(Formula(Formula::Kind::binomial, {wording::letter("n"), wording::number(2)})) +
        ".";
    BOOST_TEST(sentence == "So $binom(n, 2)$.");
    BOOST_TEST(latex_text(sentence) == R"(So \(\binom{n}{2}\).)");
    BOOST_CHECK(typeset(sentence).find("<mfrac linethickness") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(long_mathml_can_be_broken_after_its_signs) {
    BOOST_CHECK(typeset("$a + b$").find("</math><math>") == std::string::npos);
    BOOST_CHECK(typeset("$a + b + c + d + e + f + g$").find("+</mo></math><math>") !=
                std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_large_relation_is_displayed_with_its_full_stop) {
    BOOST_TEST(latex_paragraph("So $(1 + a)/(1 - a) = 1/b + c$.") ==
               "So \n\\[\\frac{1+a}{1-a}=\\frac{1}{b}+c.\\]\n");
    BOOST_TEST(latex_paragraph("So $a = b$.") == "So \\(a=b\\).");
}

BOOST_AUTO_TEST_CASE(any_text_stays_text) {
    BOOST_TEST(latex_text("\\input{x} 5$ ☃") ==
               R"(\ensuremath{\backslash}input\{x\} 5\$ \pagodachar{T1}{2603}{☃})");
    std::string tower = "$x";
    for (int i = 0; i < 2000; ++i) {
        tower += "^{(<";
    }
    BOOST_CHECK(typeset(tower + "$").find("<<") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(random_markup_gives_balanced_latex_and_html) {
    const std::vector<std::string> tokens{"$", "$", "(", ")", "/",  "^{",  "_{", "}",
                                          "{", "|", " ", "1", "x",  "max", "√",  "Σ",
                                          "=", "!", "-", ",", "\\", "<",   "%",  "\xff"};
    const auto count = [](const std::string& text, const std::string& part) {
        int found = 0;
        for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
            ++found;
        }
        return found;
    };
    std::mt19937 random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        std::string markup = "$";
        for (int i = 0; i < 14; ++i) {
            markup += tokens[random() % tokens.size()];
        }
        markup += "$";
        const std::string latex = latex_paragraph(markup);
        const std::string html = typeset(markup);
        BOOST_REQUIRE_MESSAGE(count(latex, "{") - count(latex, "\\{") ==
                                      count(latex, "}") - count(latex, "\\}") &&
                                  count(latex, "%") == count(latex, "\\%") &&
                                  count(html, "<") == 2 * count(html, "</"),
                              markup);
    }
}

BOOST_AUTO_TEST_SUITE_END()
