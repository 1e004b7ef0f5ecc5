// Looks for a proof by induction of an inequality between closed forms. The kernel checks each
// step.
#pragma once

#include "kernel/comparison.hpp"

namespace pagoda {

/// That `form` is ≥ 0, or > 0. Each variable has a least value. Nothing if no proof is found.
std::optional<FactOf<Comparison>> prove_positive(const ClosedForm& form, const Term::Domain& domain,
                                                 bool is_strict);

} // namespace pagoda
