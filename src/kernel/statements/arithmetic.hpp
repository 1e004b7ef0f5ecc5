// What the rules of logic and comparison establish, and why. Worded in wording/core/arithmetic.cpp.
#pragma once

#include "kernel/comparison.hpp"

namespace pagoda {

/// All of the parts hold. It needs no reason: a proof shows just the parts.
struct Conjunction {
    std::vector<Fact> parts;

    Prose sentence() const;
    std::optional<Q5> value() const;
    static Prose reason() { return {}; }
};

/// `fact` holds, and its value is also written as the right side of `agreement`.
struct Valued {
    Fact fact;
    FactOf<Comparison> agreement;

    Prose sentence() const;
    std::optional<Q5> value() const { return agreement->value(); }
    static Prose reason() { return {}; }
};

/// `printed` is `number`, rounded or cut off.
struct Digits {
    Term number;
    std::string printed;
    bool is_rounded;

    Prose sentence() const;
    std::optional<Q5> value() const { return number.number(); }
    static Prose reason();
};

namespace because {

struct ClosedFormsCompare {
    bool is_constant;
    bool is_equation;
    Prose reason() const;
};

struct EachCaseIsChecked {
    std::vector<Formula> ranges;
    Prose reason() const;
};

struct Assumed {
    std::string step;
    Prose reason() const;
};

} // namespace because
} // namespace pagoda
