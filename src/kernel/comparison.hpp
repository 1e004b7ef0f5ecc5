// Rules that compare two terms, for every value of their variables.
#pragma once

#include "kernel/term.hpp"

namespace pagoda {

struct Comparison {
    Term left;
    Relation relation;
    Term right;

    Prose sentence() const;
    void expound(Exposition& text) const;
    std::optional<Q5> value() const { return left.form().constant(); }
};

FactOf<Comparison> equal(const Term& left, const Term& right);
FactOf<Comparison> at_most(const Term& left, const Term& right);
FactOf<Comparison> less(const Term& left, const Term& right);

/// Two numbers are not equal: the counterexample to a misprinted formula.
FactOf<Comparison> differ(const Term& left, const Term& right);

/// `fact`, once its value is found equal to the printed one.
Fact with_value(const Fact& fact, const Term& printed);

/// A printed decimal such as "0.9819" is the number rounded to that many places.
Fact rounds_to(const Term& number, const std::string& printed);

/// A printed decimal is the number cut off after that many places.
Fact truncates_to(const Term& number, const std::string& printed);

} // namespace pagoda
