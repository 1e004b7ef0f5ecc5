#include "kernel/laws/evaluator.hpp"

#include "exact/size_limit.hpp"
#include "formula/inequality.hpp"
#include "kernel/laws/law.hpp"
#include "syntax/parser.hpp"
#include "tests/kernel/random_formulas.hpp"

#include <boost/test/unit_test.hpp>

using namespace pagoda;
using namespace pagoda::plain;

BOOST_AUTO_TEST_SUITE(evaluator)

/// With each sum that is left added up term by term.
Q5 piece_at(const algebra::Piece& piece) {
    if (algebra::is_empty(piece.conditions)) {
        return 0;
    }
    if (piece.indices.empty()) {
        return algebra::closed_form_of(algebra::collected({piece}, {})).value().constant().value();
    }
    const char index = piece.indices[0];
    const auto [first, last] = algebra::range_of(piece.conditions, index);
    Q5 total;
    for (Coord j = first.value_or(-plain::horizon); j <= last.value_or(plain::horizon); ++j) {
        total += piece_at(piece.at({{index, j}}).without(index));
    }
    return total;
}

/// Just one of the cases must hold there.
Q5 value_at(const algebra::Cases& cases, const Point& point) {
    const algebra::Index::Values values{{'a', as_integer(point.at("n"))},
                                        {'b', as_integer(point.at("k"))}};
    Q5 found;
    Q5 holding;
    for (const auto& [cell, pieces] : cases) {
        const Q5 holds = piece_at(algebra::Piece{Q5(1), {}, cell}.at(values));
        holding += holds;
        for (const algebra::Piece& piece : holds == 1 ? pieces : algebra::Pieces()) {
            found += piece_at(piece.at(values));
        }
    }
    BOOST_REQUIRE(holding == 1);
    return found;
}

/// How many of the formulas had a normal form. It must have the plain value at each point.
int compare_normal_forms(const std::vector<std::string>& patterns, int depth, int count,
                         const Q5& error) {
    Writer writer;
    int compared = 0;
    for (int round = 0; round < count; ++round) {
        const std::string text =
            "for " + writer.bounds() + ": " + writer.filled(writer.pick(patterns), depth);
        const Proposition whole = TypedFormula::parse("it", text).proposition;
        algebra::Cases cases;
        try {
            const SizeLimit limit(effort);
            algebra::Evaluator evaluator(whole, prove_positive);
            for (const algebra::Conditions& cell : evaluator.domain()) {
                cases = algebra::concatenated(cases, evaluator.cases(whole.body, cell));
            }
        } catch (const std::runtime_error&) {
            continue;
        }
        ++compared;
        for (const plain::Point& point : points_of(whole, error == 0 ? 3 : 1)) {
            BOOST_TEST_CONTEXT(text << " at " << to_string(point.at("n")) << ", "
                                    << to_string(point.at("k"))) {
                const Q5 gap = value_at(cases, point) - value(whole.body, point);
                BOOST_REQUIRE(gap * gap <= error * error);
            }
        }
    }
    return compared;
}

BOOST_AUTO_TEST_CASE(a_normal_form_has_the_plain_value) {
    BOOST_TEST(compare_normal_forms({"E"}, 2, rounds(), 0) > rounds() / 5);
}

BOOST_AUTO_TEST_CASE(an_infinite_sum_is_the_limit_of_its_terms) {
    const std::vector<std::string> sums{
        "sum(J >= L, #E * s^J)", "sum(J <= L, #E * 2^J)", "sum(J in Z, #E * s^|J - V|)",
        "sum(J >= C, #E * s^(J * L))", "sum(J >= L, #E * s^max(J, L))"};
    BOOST_TEST(compare_normal_forms(sums, 0, rounds() / 5, ratio(1, 1'000'000)) > rounds() / 30);
}

BOOST_AUTO_TEST_CASE(a_law_holds_at_each_point) {
    Writer writer;
    int proved = 0;
    for (int round = 0; round < rounds(); ++round) {
        const std::string text = writer.statement(round % 2);
        const Proposition law = TypedFormula::parse("it", text).proposition;
        try {
            const SizeLimit limit(effort);
            algebra::prove_law(law, prove_positive);
        } catch (const std::runtime_error&) {
            continue;
        }
        ++proved;
        for (const Point& point : points_of(law, 5)) {
            BOOST_REQUIRE_MESSAGE(value(law.body, point) == 1, text);
        }
    }
    BOOST_TEST(proved > rounds() / 20);
}

BOOST_AUTO_TEST_SUITE_END()
