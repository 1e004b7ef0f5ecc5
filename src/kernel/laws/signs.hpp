// The sign of a closed form on a polyhedron. The polyhedron is cut into cones, and on each the form
// becomes one in variables with a least value, which the rules for terms can judge.
#pragma once

#include "kernel/comparison.hpp"
#include "kernel/series/index.hpp"

namespace pagoda::algebra {

/// Looks for a fact that a form is ≥ 0, or > 0, throughout a domain. It is not trusted.
using Prover = std::function<std::optional<FactOf<Comparison>>(
    const ClosedForm&, const Term::Domain&, bool is_strict)>;

enum class Sign : std::uint8_t { nonnegative, positive, nonzero };

class Signs {
public:
    explicit Signs(Prover prover) : prover_(std::move(prover)) {}

    /// True only if the form has that sign at every integer point of `cell`.
    bool shows(Sign sign, const ClosedForm& form, const Conditions& cell);

    std::map<char, std::string> names; ///< of the letters, for the premises
    std::vector<Fact> premises;

private:
    bool on_cone(Sign sign, const ClosedForm& form, const std::string& letters, const Cone& cone,
                 int cuts_left);

    Prover prover_;
};

} // namespace pagoda::algebra
