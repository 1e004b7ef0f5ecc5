// The value of a formula without variables, found one term of its sums at a time.
#pragma once

#include "kernel/series/sum.hpp"

namespace pagoda::algebra {

/// In each nest of sums, one may run upward to infinity.
Q5 value_of(const Sum& formula);

struct Evaluation {
    Sum formula;
    Q5 number;

    Prose sentence() const;
    std::optional<Q5> value() const { return number; }
    static Prose reason();
    void expound(Exposition& text) const;
};

FactOf<Evaluation> evaluation(const Sum& formula);
/// The same number, written as the formula.
Term evaluated(const Sum& formula);

/// The values of `entry`, with both `row` and `column` counted from 1.
struct Tabulation {
    Sum entry;
    Index row;
    Index column;
    std::vector<Cell> rows;

    Prose sentence() const;
    static Prose reason();
    void expound(Exposition& text) const;
};

FactOf<Tabulation> tabulated(const Tabulation& table);

} // namespace pagoda::algebra
