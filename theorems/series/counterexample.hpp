#pragma once

#include "kernel/comparison.hpp"
#include "kernel/logic.hpp"
#include "kernel/series/summands.hpp"

namespace pagoda::algebra::thesis {

struct Side {
    Sum formula;
    Term value;
};

/// The two sides of a printed equation differ. Each is held to its value, so that the claim fails
/// if a formula is copied wrongly.
inline Fact all_differ(const Side& left, const std::vector<Side>& printed) {
    const auto worked_out = [](const Side& side) {
        const FactOf<Evaluation> fact = evaluation(side.formula);
        require(fact->number == side.value.number(), "in fact " + fact->sentence());
        return fact;
    };
    std::vector<Fact> facts{worked_out(left)};
    for (const Side& side : printed) {
        facts.push_back(worked_out(side));
        facts.push_back(differ(Term::value_of(facts.front()), Term::value_of(facts.back())));
    }
    return all_of(facts);
}

inline Fact sides_differ(const Side& left, const Side& right) { return all_differ(left, {right}); }

} // namespace pagoda::algebra::thesis
