// What can be decided about a formula by looking at one term of its sums at a time.
#pragma once

#include "kernel/series/sum.hpp"

namespace pagoda::algebra {

/// Refuses unless the pieces with the same indices add up to zero at every integer point.
void require_termwise_zero(const Sum& formula);

/// A formula without variables as a number. In each nest of sums, one may run upward to infinity.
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
