#include "formula/decide.hpp"
#include "tests/kernel/random_formulas.hpp"

#include <boost/test/unit_test.hpp>

using namespace pagoda;
using namespace pagoda::plain;

BOOST_AUTO_TEST_SUITE(differential)

BOOST_AUTO_TEST_CASE(no_verdict_is_wrong) {
    Writer writer;
    std::array<int, 2> verdicts{};
    for (int round = 0; round < rounds(); ++round) {
        const std::string text = writer.statement(round % 3);
        const TypedFormula formula = TypedFormula::parse("it", text);
        Decision decision;
        try {
            decision = decide(formula, effort);
        } catch (const BadInput&) {
            continue;
        }
        BOOST_TEST_CONTEXT(text) {
            if (decision.counterexample) {
                const Values& values = decision.counterexample->values;
                const plain::Point point(values.begin(), values.end());
                BOOST_REQUIRE(plain::value(formula.body(), point) == 0);
                for (const Formula& bound : formula.proposition.bounds) {
                    BOOST_REQUIRE(plain::value(bound, point) == 1);
                }
                ++verdicts[0];
            }
            for (const auto& point : points_of(formula.proposition, decision.proof ? 5 : -1)) {
                BOOST_REQUIRE(plain::value(formula.body(), point) == 1);
            }
            verdicts[1] += decision.proof ? 1 : 0;
        }
    }
    BOOST_TEST_MESSAGE(verdicts[0] << " false, " << verdicts[1] << " proved");
    BOOST_TEST(std::ranges::min(verdicts) > rounds() / 20);
}

BOOST_AUTO_TEST_SUITE_END()
