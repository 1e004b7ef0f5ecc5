// Lets a rule give a name, such as f(n, k), to a closed form that it has derived.
#pragma once

#include "kernel/internal/mint.hpp"
#include "kernel/term.hpp"

namespace pagoda {

class TermMint {
public:
    /// `value`, written as `tree`, which mentions `sources`. It must then rest on a fact that says
    /// why.
    static Term shown(const Term& value, Formula tree, std::vector<Term> sources = {});
    static Term resting_on(Term term, const Fact& definition);
};

} // namespace pagoda
