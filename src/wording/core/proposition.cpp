// Definitions and quantifiers in words, in a form that the parser reads back.

#include "wording/core/sentence.hpp"

#include <algorithm>

namespace pagoda::wording {
namespace {

using Names = std::vector<std::string>;

/// Those of `unlisted` that the formula mentions, in order.
Names mentioned(const Formula& formula, const Names& unlisted, Names found = {}) {
    if (formula.kind == Formula::Kind::name && std::ranges::count(unlisted, formula.text) > 0 &&
        std::ranges::count(found, formula.text) == 0) {
        found.push_back(formula.text);
    }
    for (const Formula& part : formula.parts()) {
        found = mentioned(part, unlisted, std::move(found));
    }
    return found;
}

/// A lower bound and then an upper bound on one thing make one chain.
bool is_range(const Formula& lower, const Formula& upper) {
    using enum Relation;
    return (lower.relation == at_least || lower.relation == greater) &&
           (upper.relation == at_most || upper.relation == less) && lower[0] == upper[0];
}

} // namespace

// A variable is listed by the first bound that mentions it, and otherwise as "m ∈ ℤ": a bare letter
// would seem to share the bound that follows it.
std::vector<Formula> ranges_of(const Names& variables, const std::vector<Formula>& bounds) {
    std::vector<Formula> ranges;
    Names unlisted = variables;
    for (const Formula& bound : bounds) {
        Names found = mentioned(bound, unlisted);
        while (!std::equal(found.begin(), found.end(), unlisted.begin())) {
            ranges.push_back(any_integer(letter(unlisted[0])));
            std::erase(found, unlisted[0]);
            unlisted.erase(unlisted.begin());
        }
        unlisted.erase(unlisted.begin(), unlisted.begin() + std::ssize(found));
        if (found.empty() && !ranges.empty() && is_range(ranges.back(), bound)) {
            const Relation by =
                ranges.back().relation == Relation::greater ? Relation::less : Relation::at_most;
            ranges.back() = {Shape::both, {{ranges.back()[1], by, bound[0]}, bound}};
        } else {
            ranges.push_back(bound);
        }
    }
    for (const std::string& name : unlisted) {
        ranges.push_back(variables.size() == 1 ? letter(name) : any_integer(letter(name)));
    }
    return ranges;
}

Prose quantifier_of(const Names& variables, const std::vector<Formula>& bounds) {
    const Prose ranges = separated(each_math(ranges_of(variables, bounds)), ", ");
    const char* opening = variables.size() == 1 ? " for every integer " : " for all integers ";
    return ranges.empty() ? ranges : opening + ranges;
}

Prose definitions_of(const std::vector<Let>& lets) {
    Prose text;
    for (const auto& [head, body] : lets) {
        text += prose("Let {}. ", equation(head, body));
    }
    return text;
}

Prose sentence_of(const Proposition& proposition) {
    return definitions_of(proposition.lets) + math(proposition.body) +
           quantifier_of(proposition.variables, proposition.bounds) + ".";
}

} // namespace pagoda::wording
