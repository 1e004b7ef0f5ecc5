#include "syntax/parser.hpp"
#include "wording/core/formula.hpp"
#include "wording/markup.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(reading_back)

using Kind = Formula::Kind;
using wording::letter;

class RandomTrees {
public:
    Proposition proposition() {
        Proposition whole{{}, {}, {}, Kind::number};
        if (below(3) == 0) {
            names_ = {"m", "k"};
            whole.lets.push_back({wording::called("b", {letter("m"), letter("k")}), term(2)});
        }
        has_function_ = !whole.lets.empty();
        names_.clear();
        if (below(3) == 0) {
            whole.lets.push_back({letter("w"), term(2)});
            names_.emplace_back("w");
        }
        for (const char* name : {"n", "x1", "ω", "a"}) {
            if (below(2) == 0) {
                add_variable(whole, name);
            }
        }
        whole.body = statement(4);
        has_function_ = false;
        return whole;
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    template <class Item> Item one_of(const std::vector<Item>& items) {
        return items[below(items.size())];
    }

    void add_variable(Proposition& whole, const std::string& name) {
        using enum Relation;
        for (const std::vector<Relation>& side :
             {std::vector{at_least, greater}, {at_most, less}}) {
            if (below(2) == 0) {
                whole.bounds.emplace_back(letter(name), one_of(side),
                                          below(2) == 0 ? leaf()
                                                        : Formula(Kind::minus, {leaf(), leaf()}));
            }
        }
        whole.variables.push_back(name);
        names_.push_back(name);
    }

    Formula leaf() {
        if (!names_.empty() && below(2) == 0) {
            return letter(one_of(names_));
        }
        return below(3) == 0
                   ? Formula(one_of<Kind>({Kind::sigma, Kind::phi, Kind::root5}))
                   : Formula(Kind::number, {}, one_of<std::string>({"0", "1", "2", "12", "0.5"}));
    }

    Formula sum(std::size_t depth) {
        const auto limit = [&] { return below(3) == 0 ? Kind::unbounded : term(depth / 2); };
        std::vector<Formula> parts{limit(), limit()};
        const std::string index(1, "hijl"[depth]);
        names_.push_back(index);
        parts.push_back(term(depth));
        names_.pop_back();
        return {Kind::sum, parts, index};
    }

    Formula term(std::size_t depth) {
        using enum Formula::Kind;
        if (depth-- == 0 || below(8) == 0) {
            return leaf();
        }
        switch (below(10)) {
        case 0:
        case 1:
        case 2:
            return {one_of<Kind>({negative, negative, absolute, absolute, factorial, fibonacci}),
                    {term(depth)}};
        case 3:
            return this->sum(depth);
        case 4:
            return has_function_ ? wording::called("b", {term(depth), leaf()})
                                 : Formula(indicator, {statement(depth)});
        default:
            return {one_of<Kind>(
                        {plus, minus, times, times, times, over, over, power, binomial, max, min}),
                    {term(depth), term(depth)}};
        }
    }

    Formula statement(std::size_t depth) {
        const auto relation = [&] { return static_cast<Relation>(below(7)); };
        if (depth == 0 || below(3) > 0) {
            const Formula one{term(depth), relation(), term(depth)};
            return below(5) == 0 ? wording::chained(one, relation(), leaf()) : one;
        }
        if (below(3) == 0) {
            return {Kind::negation, {statement(depth - 1)}};
        }
        return {one_of<Kind>({Kind::both, Kind::either}),
                {statement(depth - 1), statement(depth - 1)}};
    }

    std::mt19937 random_{1};
    std::vector<std::string> names_;
    bool has_function_ = false;
};

BOOST_AUTO_TEST_CASE(what_is_printed_reads_back_as_the_same_tree) {
    RandomTrees trees;
    for (int trial = 0; trial < 400; ++trial) {
        const Proposition whole = trees.proposition();
        const Prose sentence = wording::sentence_of(whole);
        for (const std::string& text : {plain_text(sentence), readable_text(sentence),
                                        latex_text(sentence), latex_paragraph(sentence)}) {
            try {
                BOOST_CHECK_MESSAGE(text.size() > max_formula_length ||
                                        TypedFormula::parse("", text).proposition == whole,
                                    text);
            } catch (const FormulaError& slip) {
                BOOST_ERROR(text + slip.what());
            }
        }
    }
}

Proposition read(const std::string& text) { return TypedFormula::parse("", text).proposition; }

BOOST_AUTO_TEST_CASE(brackets_and_dots_stand_only_where_they_are_needed) {
    for (const auto& [typed, text, latex] : std::vector<std::array<std::string, 3>>{
             {"a - (b + c)", "a - (b + c)", "a-(b+c)"},
             {"(a + b) + (c + d)", "a + b + (c + d)", "a+b+(c+d)"},
             {"-(a*b) + -2*x1", "-(a·b) + (-2x_{1})", R"(-(a\cdot b)+(-2x_{1}))"},
             {"2*(1/2)", "2·(1/2)", R"(2\cdot \frac{1}{2})"},
             {"(a/2)*c", "(a/2)·c", R"(\frac{a}{2}\cdot c)"},
             {"a*(b + 1)*2*c", "a·(b + 1)·2c", R"(a\cdot (b+1)\cdot 2c)"},
             {"2*|3*|x||", "2|3·|x||", R"(2|3\cdot |x||)"},
             {"(n!)! = binom(n, 2)", "(n!)! = binom(n, 2)", R"((n!)! =\binom{n}{2})"},
             {"2*sum(j >= 0, s^j)*3 + 1", "(2Σ_{j=0}^{∞} σ^{j})·3 + 1",
              R"((2\sum _{j=0}^{\infty }\sigma ^{j})\cdot 3+1)"},
             {"0 <= x and x < 5 and y > 1", "0 ≤ x < 5 and y > 1", R"(0\le x<5\land y>1)"}}) {
        BOOST_TEST(wording::markup(read(typed).body) == text);
        BOOST_TEST(wording::latex(read(typed).body) == latex);
    }
}

BOOST_AUTO_TEST_CASE(a_free_variable_shares_no_bound) {
    const auto said = [](const std::string& typed) {
        return plain_text(wording::sentence_of(read(typed)));
    };
    BOOST_TEST(said("let w = 2; for n: w^n > 0") == "Let w = 2. w^n > 0 for every integer n.");
    BOOST_TEST(said("for a in Z, b >= 0: a = b") == "a = b for all integers a ∈ ℤ, b ≥ 0.");
    BOOST_TEST(said("for n = 1..9, k >= n: k > 0") == "k > 0 for all integers 1 ≤ n ≤ 9, k ≥ n.");
}

BOOST_AUTO_TEST_SUITE_END()
