#include "kernel/logic.hpp"

#include "kernel/internal/mint.hpp"
#include "kernel/statements/arithmetic.hpp"

namespace pagoda {

std::optional<Q5> Conjunction::value() const {
    for (const Fact& part : parts) {
        if (std::optional<Q5> value = part.statement().value()) {
            return value;
        }
    }
    return std::nullopt;
}

Fact all_of(const std::vector<Fact>& parts) {
    require(!parts.empty(), "there is nothing to conjoin");
    return Mint::fact(Conjunction{parts}, parts);
}

Formula interval(const std::string& variable, std::int64_t first, std::int64_t last) {
    using enum Formula::Kind;
    const auto whole = [](std::int64_t count) {
        const Formula size(number, {}, std::to_string(std::abs(count)));
        return count < 0 ? Formula(negative, {size}) : size;
    };
    const Formula x(name, {}, variable);
    return {both, {{whole(first), Relation::at_most, x}, {x, Relation::at_most, whole(last)}}};
}

Fact for_each_case(const Prose& sentence, const std::vector<Formula>& ranges,
                   const std::vector<Fact>& cases) {
    require(!ranges.empty(), "the cases have no range");
    require(!cases.empty(), "the range is empty");
    Caveats caveats{ranges, {}};
    for (const Fact& one : cases) {
        caveats.add(one.caveats());
    }
    return Mint::fact(Sentence{sentence}, because::EachCaseIsChecked{ranges}, {cases[0]}, caveats);
}

Fact for_range(const std::string& sentence, const std::string& variable, std::int64_t first,
               std::int64_t last, const std::function<Fact(std::int64_t)>& instance) {
    std::vector<Fact> cases;
    for (std::int64_t value = first; value <= last; ++value) {
        cases.push_back(instance(value));
    }
    return for_each_case(sentence, {interval(variable, first, last)}, cases);
}

Fact assuming(const std::string& assumption, const std::string& sentence,
              const std::vector<Fact>& premises) {
    require(!assumption.empty(), "the assumed step has no name");
    require(!premises.empty(), "nothing was checked");
    return Mint::fact(Sentence{sentence}, because::Assumed{assumption}, premises,
                      {{}, {assumption}});
}

} // namespace pagoda
