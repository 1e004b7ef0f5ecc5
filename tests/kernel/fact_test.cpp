#include "kernel/comparison.hpp"
#include "kernel/goal.hpp"
#include "kernel/logic.hpp"
#include "tests/refusals.hpp"

using namespace pagoda;

BOOST_AUTO_TEST_SUITE(facts_and_logic)

static_assert(!std::is_default_constructible_v<Fact>);
static_assert(!std::is_constructible_v<Fact, Sentence>);
static_assert(!std::is_constructible_v<FactOf<Unreachable>, Unreachable>);

BOOST_AUTO_TEST_CASE(a_fact_cannot_pass_for_another_kind) {
    const Fact fact = equal(1, 1);
    BOOST_CHECK(FactOf<Comparison>(fact)->relation == Relation::equal);
    CHECK_REFUSED(FactOf<Unreachable>(fact), "another kind");
}

BOOST_AUTO_TEST_CASE(a_conjunction_says_what_its_parts_say) {
    const Fact both = all_of({less(1, 2), equal(3, 3)});
    BOOST_TEST(both.statement().sentence() == "$1 < 2$. $3 = 3$.");
    BOOST_CHECK(both.is_proved() && both.statement().value() == Q5(1));
    CHECK_REFUSED(all_of({}), "nothing to conjoin");
}

BOOST_AUTO_TEST_CASE(a_range_tries_every_case_and_is_never_a_proof) {
    std::vector<std::int64_t> tried;
    const Fact fact = for_range("All small.", "n", 2, 4, [&](std::int64_t n) {
        tried.push_back(n);
        return n == 4 ? assuming("a step", "Four.", {less(n, 5)}) : Fact(less(n, 5));
    });
    BOOST_CHECK((tried == std::vector<std::int64_t>{2, 3, 4}));
    BOOST_CHECK(!fact.is_proved() && fact.caveats().ranges == std::vector{interval("n", 2, 4)});
    BOOST_CHECK(fact.caveats().assumptions.contains("a step"));
    const auto small = [](std::int64_t n) { return less(n, 5); };
    BOOST_CHECK(!for_range("", "n", 1, 1, small).is_proved());
    CHECK_REFUSED(for_range("", "n", 1, 5, small), "cannot prove");
    CHECK_REFUSED(for_range("", "n", 2, 1, small), "is empty");
}

BOOST_AUTO_TEST_CASE(cases_without_a_range_would_pass_for_a_proof) {
    const std::vector ranges{interval("n", -2, 0)};
    CHECK_REFUSED(for_each_case("", {}, {equal(1, 1)}), "no range");
    const Fact fact = for_each_case("", ranges, {less(1, 2), equal(1, 1)});
    BOOST_TEST(fact.reason() == "Each case $-2 ≤ n ≤ 0$ is checked like the first.");
    BOOST_TEST(fact.premises().at(0).statement().sentence() == "$1 < 2$.");
    BOOST_CHECK(all_of({fact, fact}).caveats().ranges == ranges);
}

BOOST_AUTO_TEST_CASE(caveats_are_inherited) {
    const Fact assumed = assuming("induction", "It always holds.", {equal(1, 1)});
    const Fact ranged = for_range("", "n", 1, 1, [](std::int64_t) { return equal(1, 1); });
    BOOST_CHECK(all_of({equal(2, 2), assumed}).caveats().assumptions.contains("induction"));
    BOOST_CHECK(!all_of({equal(2, 2), assumed}).is_proved());
    const Fact valued = all_of({equal(2, 2), ranged});
    BOOST_CHECK(!equal(Term::value_of(valued) + 1, 3).is_proved());
    BOOST_CHECK(!with_value(equal(2, 2), Term::value_of(valued)).is_proved());
    CHECK_REFUSED(assuming("", "Anything.", {assumed}), "no name");
    CHECK_REFUSED(assuming("all of it", "Anything.", {}), "nothing was checked");
    CHECK_REFUSED(Term::value_of(assumed), "no value");
}

BOOST_AUTO_TEST_SUITE_END()
