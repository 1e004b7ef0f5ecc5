#include "kernel/internal/mint.hpp"

#include "kernel/internal/abbreviation.hpp"

#include <map>

namespace pagoda {
namespace {

void require_one_meaning(const Fact& fact, std::map<char, const Abbreviation*>& meanings,
                         std::set<const Statement*>& seen) {
    if (const auto* name = fact.as<Abbreviation>()) {
        if (!meanings.emplace(name->letter, name).first->second->means_the_same(*name)) {
            throw Refusal(fact.statement().sentence() +
                          " But that letter has another meaning here.");
        }
    }
    for (const Fact& premise : fact.premises()) {
        if (seen.insert(&premise.statement()).second) {
            require_one_meaning(premise, meanings, seen);
        }
    }
}

} // namespace

Fact Mint::seal(Fact::Node node) {
    for (const Fact& premise : node.premises) {
        node.caveats.add(premise.caveats());
    }
    Fact fact(std::move(node));
    std::map<char, const Abbreviation*> meanings;
    std::set<const Statement*> seen;
    require_one_meaning(fact, meanings, seen);
    return fact;
}

} // namespace pagoda
