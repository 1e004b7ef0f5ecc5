#include "kernel/series/definition.hpp"

#include "kernel/internal/mint.hpp"

#include <algorithm>
#include <cctype>

namespace pagoda::algebra {

bool Meaning::means_the_same(const Abbreviation& other) const {
    const auto& second = dynamic_cast<const Meaning&>(other);
    return parameters == second.parameters && solution.pieces() == second.solution.pieces();
}

Fact Definition::meaning(const Recurrence& rule) const {
    require(std::isalpha(static_cast<unsigned char>(name_)) != 0,
            "a definition is named by a letter");
    Index::Values zeros;
    for (const Index& parameter : parameters_) {
        require(zeros.emplace(parameter.letter(), 0).second, "a parameter is repeated");
    }
    Sum mentioned = rule.start;
    for (const auto& [factor, values] : rule.earlier) {
        mentioned = mentioned + factor;
        for (const auto& [letter, value] : values) {
            mentioned = mentioned + Index::variable(letter) + value;
        }
    }
    require((mentioned + body_ + rule.measure).at(zeros).variables().empty(),
            "a variable of the definition is not a parameter");
    return Mint::fact(Meaning(name_, parameters_, rule, body_), mentioned.premises());
}

Definition::Definition(char name, const std::vector<Index>& parameters, const Sum& body)
    : name_(name), parameters_(parameters), body_(body) {
    body_.premises_ = {meaning({body})};
}

// Two functions that obey the rule agree at a point if they agree at all of lower measure.
Definition::Definition(char name, const std::vector<Index>& parameters, const Recurrence& rule,
                       const Sum& solution, const std::vector<Calculation>& proof)
    : name_(name), parameters_(parameters), body_(solution.within(rule.domain)) {
    require_well_founded(rule.domain, rule.measure, rule.earlier);
    Sum right = rule.start;
    for (const auto& [factor, values] : rule.earlier) {
        right = right + factor * body_.at(values);
    }
    body_.premises_ = {meaning(rule), by_cases({right, solution, rule.domain}, proof)};
    body_.premises_ = {Mint::fact(Identity{(*this)(parameters), solution, rule.domain},
                                  DefinitionIsMet{!rule.earlier.empty()}, body_.premises_)};
}

Sum Definition::operator()(const std::vector<Index>& arguments) const {
    require(arguments.size() == parameters_.size(), "the number of arguments is wrong");
    Index::Values values;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        values[parameters_[i].letter()] = arguments[i];
    }
    std::vector<Formula> leaves;
    std::ranges::transform(arguments, std::back_inserter(leaves), leaf);
    return body_.at(values).shown_as({Formula::Kind::call, leaves, {name_}});
}

} // namespace pagoda::algebra
