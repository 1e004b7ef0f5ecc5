// Abbreviations such as b(n, m). Whatever uses one rests on a fact that spells it out.
#pragma once

#include "kernel/internal/abbreviation.hpp"
#include "kernel/series/identity.hpp"

namespace pagoda::algebra {

/// Within `domain` a function is `start` plus multiples of its own earlier values, and elsewhere 0.
struct Recurrence {
    Sum start;
    Conditions domain = {};
    std::vector<EarlierCase> earlier = {};
    Index measure = 0; ///< which each earlier case lowers
};

struct Meaning : Abbreviation {
    Meaning(char letter, std::vector<Index> parameters, Recurrence rule, Sum solution)
        : Abbreviation(letter), parameters(std::move(parameters)), rule(std::move(rule)),
          solution(std::move(solution)) {}
    bool means_the_same(const Abbreviation& other) const override;
    Prose sentence() const;
    static Prose reason();
    void expound(Exposition& text) const;

    std::vector<Index> parameters;
    Recurrence rule;
    Sum solution; ///< equal to the function everywhere
};

/// The reason why a function is equal to the solution of its recurrence.
struct DefinitionIsMet {
    bool is_recursive;
    Prose reason() const;
};

class Definition {
public:
    Definition(char name, const std::vector<Index>& parameters, const Sum& body);

    /// The function that `rule` defines. `proof` shows that `solution` obeys the rule too, so the
    /// two are equal within its domain, and proofs may work with the terms of the solution.
    Definition(char name, const std::vector<Index>& parameters, const Recurrence& rule,
               const Sum& solution, const std::vector<Calculation>& proof);

    Sum operator()(const std::vector<Index>& arguments) const;
    /// The meaning, or that the function is equal to its solution.
    const Fact& fact() const { return body_.premises_.front(); }

private:
    Fact meaning(const Recurrence& rule) const;

    char name_;
    std::vector<Index> parameters_;
    Sum body_;
};

} // namespace pagoda::algebra
